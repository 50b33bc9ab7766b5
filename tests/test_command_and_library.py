"""The command is a thin shell: the library has the same defaults, guards and warnings."""

import json

import pytest

import lvcgraph
from tests.sentences import MARKED, clause, conllu, cupt, marking_rule, passive, toy_gold
from tests.test_batch import PAGE, tree


def test_top_keeps_rare_patterns_in_both(cli, write, tmp_path):
    gold = write("a.cupt", cupt(clause("take", "walk", MARKED), passive("take", "nap", MARKED)))
    cli("mine", gold, "--lang", "xx", "--into", tmp_path / "command", "--top", 40)
    assert len(lvcgraph.mine(gold, "xx", tmp_path / "library", top=40).mined.rules) == 2
    assert tree(tmp_path / "command") == tree(tmp_path / "library")


@pytest.mark.parametrize("features", ["lexical, syntactic", ["lexical", "syntactic"]])
def test_features_are_read_alike(cli, toy, tmp_path, features):
    gold = tmp_path / "gold.cupt"
    cli("train", "--rules", toy, gold, "--classifier", "tree", "--features", "lexical,syntactic")
    assert lvcgraph.train(toy, gold, classifier="tree", features=features).backup is None


def test_a_warning_about_the_rules_reaches_everybody(cli, toy, write, tmp_path):
    write("rules/toy/custom.grs", marking_rule("old", "V -[dobj]-> N"))
    source, finder = write("a.conllu", PAGE), lvcgraph.load(toy)
    summary = cli("run", "--rules", toy, source, "-o", tmp_path / "a.csv", "--summary", "-").out
    gold = tmp_path / "gold.cupt"
    for warnings in (
        json.loads(summary)["warnings"],
        finder.annotate(source, tmp_path / "b.csv"),
        finder.find(source).warnings,
        finder.lexicon(source).warnings,
        finder.audit(gold).warnings,
        finder.suggest(gold).warnings,
        lvcgraph.train(toy, gold, from_scratch=True).warnings,
    ):
        assert "dobj" in warnings[0]


@pytest.mark.parametrize(
    "call",
    [
        lambda pack, path: lvcgraph.load(pack, threshold=float("nan")),
        lambda pack, path: lvcgraph.load(pack, base_model=path.parent),
        lambda pack, path: lvcgraph.load(pack, jobs=0),
        lambda pack, path: lvcgraph.load(pack).lexicon(path, meta=path),
        lambda pack, path: lvcgraph.load(pack).explain(path, 1, containing="walk"),
        lambda pack, path: lvcgraph.train(pack, path, unannotated=path),
        lambda pack, path: lvcgraph.train(pack, path, seed=-1),
        lambda pack, path: lvcgraph.mine(path, "xx", path.parent, min_count=0),
    ],
)
def test_the_library_refuses_what_the_command_does(toy, write, call):
    with pytest.raises(ValueError):
        call(toy, write("a.cupt", toy_gold(20)))


def test_explain_names_the_stage_that_decided(cli):
    def explained(verb, noun):
        return cli("explain", "--lang", "fr", stdin=conllu(clause(verb, noun))).out

    assert "stopped by the prefilter" in explained("manger", "pomme")
    assert "prefilter" not in explained("prendre", "décision")
