"""The engines against one another, on random rules and on the shipped packs."""

import os
from collections import Counter

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from lvcgraph.grs.parser import parse_request, parse_system
from lvcgraph.grs.printer import print_request, print_system
from lvcgraph.grs.words import quote
from lvcgraph.packs.shipped import shipped_languages
from lvcgraph.util.files import open_input
from tests.places import DATA, REWRITERS, ROOT, needs_grew, needs_shared
from tests.random_rules import Writer
from tests.sentences import clause, conllu

ROUNDS = int(os.environ.get("LVCGRAPH_RANDOM_ROUNDS", 150))
PACKS = yaml.safe_load((ROOT / "data_manifest.yaml").read_text(encoding="utf-8"))["packs"]
PACKS = {code: pack for code, pack in PACKS.items() if "train" in pack}
PACKS = {code: PACKS.get(code, PACKS["fr"]) for code in shipped_languages()}


@pytest.mark.parametrize("engine", REWRITERS)
def test_random_requests_match_alike(cli, engine):
    productive = 0
    for writer in map(Writer, range(ROUNDS)):
        request, corpus = writer.request(), writer.corpus()
        ours, theirs = (
            cli("grep", request, "--format", "jsonl", "--engine", each, stdin=corpus).out
            for each in ("columnar", engine)
        )
        assert Counter(ours.split("\n")) == Counter(theirs.split("\n")), request
        productive += bool(ours)
    assert productive > ROUNDS / 4


@pytest.mark.parametrize("engine", REWRITERS)
def test_random_marking_rules_mark_alike(cli, write, engine):
    productive = 0
    for writer in map(Writer, range(ROUNDS)):
        rules, corpus = write("random.grs", writer.marking_system()), writer.corpus()
        run = ["run", "--rules", rules, "--no-filter", "--format", "jsonl", "--engine"]
        ours = cli(*run, "columnar", stdin=corpus, code=None)
        if "columnar engine cannot run it" not in ours.err:
            assert ours.out == cli(*run, engine, stdin=corpus).out, rules.read_text()
            productive += bool(ours.out)
    assert productive > ROUNDS / 8


@needs_grew
def test_random_rewriting_is_that_of_grew(cli, write):
    for writer in map(Writer, range(ROUNDS)):
        rules, corpus = write("random.grs", writer.rewriting_system()), writer.corpus(4)
        ours, theirs = (
            cli("rewrite", "--rules", rules, "--engine", each, stdin=corpus, code=None)
            for each in ("networkx", "grew")
        )
        if not ours.code:
            assert "gave up" not in theirs.err, rules.read_text()
            assert ours.out == theirs.out, rules.read_text()


@given(st.integers())
def test_printing_then_parsing_gives_the_rules_back(seed):
    writer = Writer(seed)
    request = parse_request(writer.request())
    assert parse_request(print_request(request)) == request
    for text in (writer.marking_system(), writer.rewriting_system()):
        assert parse_system(print_system(parse_system(text))) == parse_system(text)


@given(st.text("a\\\"'%;|{}[]#é", min_size=1))
def test_any_lemma_is_written_into_a_rule_as_text(cli, lemma):
    corpus = conllu(clause("take", lemma), clause("take", f"{lemma}z"))
    request = f"pattern {{ N [upos=NOUN, lemma={quote(lemma)}] }}"
    assert cli("grep", request, "--count", stdin=corpus).out == "1\n"


@pytest.fixture
def training_text(language, write):
    """The start of a split, or all of it, which takes minutes, with LVCGRAPH_WHOLE_SPLITS=1."""
    with open_input(DATA / PACKS[language]["train"][0]) as stream:
        sentences = stream.read().split(b"\n\n")
    whole = os.environ.get("LVCGRAPH_WHOLE_SPLITS")
    return write("split.cupt", b"\n\n".join(sentences if whole else sentences[:100]))


@needs_shared
@pytest.mark.parametrize("engine", REWRITERS)
@pytest.mark.parametrize("language", PACKS)
def test_a_shipped_pack_gives_the_same_candidates(cli, training_text, language, engine):
    run = ["run", "--lang", language, training_text, "--no-filter", "--format", "jsonl", "--engine"]
    assert cli(*run, "columnar").rows == cli(*run, engine).rows != []


@needs_grew
@pytest.mark.parametrize("language", PACKS)
def test_real_grew_loads_a_shipped_pack_as_it_is(language):
    import grewpy

    grewpy.set_config("ud")
    corpus = grewpy.Corpus(str(ROOT / "examples/fr.conllu"))
    grewpy.GRS(str(ROOT / f"grs/{language}.grs")).apply(corpus)
    request = grewpy.Request("pattern { C [lvc]; C -[v]-> V; C -[n]-> N }")
    found = {(m["sent_id"], *map(m["matching"]["nodes"].get, "VN")) for m in corpus.search(request)}
    assert {("1", "4", "6"), ("2", "2", "4")} <= found
