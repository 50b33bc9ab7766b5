"""The cases recorded from real Grew 1.19, on every engine."""

import hashlib
import re
from collections import Counter

import pytest

from lvcgraph.corpus.pieces import read_pieces
from lvcgraph.engines.choice import choose_marking
from lvcgraph.grs.loader import load_rules
from lvcgraph.reading.trees import read_trees
from lvcgraph.schemes.view import View
from tests.places import ENGINES, REWRITERS, SHARED, needs_shared, shared_cases

pytestmark = needs_shared

FOLDER = SHARED / "grew"
# Faults of Grew that we do not copy; test_language.py has our answers.
OUR_REGEXES = {
    "regex-dot-is-a-byte",
    "regex-first-alternative-wins",
    "pcre-ignore-case-ascii-only",
    "pcre-first-alternative-wins",
}


def cases(kind):
    found = [
        c
        for c in shared_cases("grew/cases.jsonl")
        if c["kind"] == kind and c["name"] != "error-bom"
    ]
    return pytest.mark.parametrize("case", found, ids=lambda case: case["name"])


@pytest.fixture
def entry(case, write):
    paths = {name: write(name, text) for name, text in case.get("files", {}).items()}
    return write("main.grs", case["grs"]) if "grs" in case else paths.get(case.get("entry"))


@cases("match")
@pytest.mark.parametrize("engine", ENGINES)
def test_match(cli, case, engine):
    def bag(matches):
        return Counter((match["sentence"], *sorted(match["nodes"].items())) for match in matches)

    options = ["--format", "jsonl", "--engine", engine]
    found = cli("grep", case["request"], FOLDER / case["input"], *options).rows
    agrees = bag(found) == bag(case["matches"])
    assert agrees == (engine == "grew" or case["name"] not in OUR_REGEXES)


@cases("rewrite")
@pytest.mark.parametrize("engine", REWRITERS)
def test_rewrite(cli, case, entry, engine):
    def rows(text):
        return [line for line in text.split("\n") if line and not line.startswith("#")]

    options = ["--rules", entry, "--strategy", case["strategy"], "--engine", engine]
    written = rows(cli("rewrite", *options, FOLDER / case["input"]).out)
    if "expected" in case:
        assert written == rows((FOLDER / case["expected"]).read_bytes().decode())
    assert hashlib.sha256("\n".join(written).encode()).hexdigest() == case["sha256"]


@cases("mark")
@pytest.mark.parametrize("engine", ["auto", *REWRITERS])
def test_mark(case, entry, engine):
    system, strategy = load_rules(entry), case["strategy"]
    marking, _ = choose_marking(system, system.program(strategy), engine, strategy)
    if engine == "auto":
        assert marking.name == ("networkx" if "edge-idiom" in case["name"] else "columnar")
    [piece] = read_pieces(FOLDER / case["input"])
    trees, _ = read_trees(piece, View("none"))
    markers, chunk, found = marking.mark(trees), trees.chunk, Counter()
    for at, row in enumerate(markers.tokens):
        nodes = sorted(row[row >= 0])
        flags = [flag for flag in ("always", "never") if getattr(markers, flag)[at]]
        ids = tuple(chunk.column("ID")[node] for node in nodes)
        found[chunk.sentence[nodes[0]] + 1, markers.rule[at], ids, *flags] += 1
    assert found == Counter(
        (m["sentence"], m["rule"], tuple(map(str, m["tokens"])), *m.get("flags", ()))
        for m in case["expected"]
    )


@cases("error")
def test_error(cli, case, entry):
    corpus = [FOLDER / case["input"]] if "input" in case else []
    if "request" in case:
        message = cli("grep", case["request"], *corpus, code=1).err
    else:
        options = ["--rules", entry, "--strategy", case.get("strategy", "main")]
        message = cli("rewrite", *options, *corpus, code=1).err
    if case.get("line"):
        assert re.match(rf".*{re.escape(case.get('file', ''))}:{case['line']}: ", message)
