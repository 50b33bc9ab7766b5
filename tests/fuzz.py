"""Coverage-guided fuzzing with atheris: any exception but our own errors is a crash.

python -m tests.fuzz rules [-max_total_time=SECONDS]
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

from tests.random_rules import Writer

with atheris.instrument_imports(include=["lvcgraph.grs"]):
    from lvcgraph.errors import LvcgraphError
    from lvcgraph.workbench.check import check_rules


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


TARGETS = {"rules": (rule_seeds, load_rules)}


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
