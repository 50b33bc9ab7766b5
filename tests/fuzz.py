"""Coverage-guided fuzzing with atheris: any exception but our own errors is a crash.

    python -m tests.fuzz rules [-max_total_time=SECONDS]
    NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR=$(mktemp -d) python -m tests.fuzz corpus

With NUMBA_DISABLE_JIT=1 instead, the kernels run as Python and guide the search too.
"""

import os
import re
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import atheris

from tests.places import ROOT
from tests.random_rules import Writer

# Numba cannot compile instrumented code.
COMPILED = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in (ROOT / "lvcgraph").rglob("*.py")
    if not os.environ.get("NUMBA_DISABLE_JIT")
    and re.search(rb"@kernel|@inlined", path.read_bytes())
]

with atheris.instrument_imports(["lvcgraph"], COMPILED):
    from lvcgraph.errors import LvcgraphError
    from lvcgraph.packs.pack import Pack
    from lvcgraph.parallel.workers import Workers
    from lvcgraph.pipeline.annotator import Annotator
    from lvcgraph.pipeline.options import Options
    from lvcgraph.pipeline.run import Run
    from lvcgraph.reading.folders import Inputs
    from lvcgraph.workbench.rules.check import check_rules
    from tests.test_schemes import TREES, with_xpos


def rule_seeds():
    for writer in map(Writer, range(40)):
        yield from (writer.marking_system(), writer.rewriting_system())
    yield 'package p { include "other.grs" } import "other.grs" strat main { Onf(other) }'
    yield 'rule r (x from "list.tsv") { pattern { A [form=x.a] } commands { A.f = x.b } }'


def load_rules(data, folder):
    (folder / "other.grs").write_text("rule r { pattern { A [!f] } commands { A.f = g } }")
    (folder / "list.tsv").write_text("a\tb\nc\td\n")
    (folder / "main.grs").write_bytes(data)
    check_rules(folder / "main.grs")


def corpus_seeds():
    yield from (writer.corpus(2) for writer in map(Writer, range(20)))
    yield from (with_xpos(written) for written, _ in TREES.values())
    yield "\ufeff# global.columns = FORM ID HEAD\r\n#\t1\t0\t\r\n"


@cache
def annotator():
    return Annotator(Pack(ROOT / "rules/relations.grs"), Options(use_filter=False))


def annotate(data, folder):
    (folder / "in").write_bytes(data)
    for name in ("cupt", "conllu", "jsonl"):
        Run(annotator(), Workers()).into_one(Inputs([folder / "in"], []), Path(os.devnull), name)


TARGETS = {"rules": (rule_seeds, load_rules), "corpus": (corpus_seeds, annotate)}


def main(target, *options):
    seeds, function = TARGETS[target]
    with tempfile.TemporaryDirectory() as corpus, tempfile.TemporaryDirectory() as scratch:
        for number, seed in enumerate(seeds()):
            (Path(corpus) / str(number)).write_bytes(seed.encode())

        def attempt(data):
            with suppress(LvcgraphError):
                function(data, Path(scratch))

        atheris.Setup([sys.argv[0], corpus, "-timeout=60", *options], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
