"""An edit shows in the very next run, with no retraining, and still on the fast engine."""

import re

import pytest

from tests.sentences import clause, conllu, marking_rule, passive

OBLIQUE = "take/VERB/0/root on/ADP/3/case speech/NOUN/1/obl"
TEXT = conllu(clause("take", "walk"), clause("see", "book"), passive("make", "choice"), OBLIQUE)
BEFORE = [("take walk", "VERB_obj_NOUN"), ("make choice", "VERB_nsubj_pass_NOUN")]
NEVER = """rule no { pattern { C [!never]; C -[v]-> V; C -[n]-> N; V [lemma=%s]; N [lemma=%s] }
  commands { C.never = yes } }
"""


@pytest.fixture
def folder(toy):
    return toy.parent.parent / "rules/toy"


@pytest.fixture
def run(cli, toy, folder):
    def run_with(custom="", *options, engine="columnar"):
        with (folder / "custom.grs").open("a", encoding="utf-8") as stream:
            stream.write(custom)
        outcome = cli("run", "--rules", toy, "--format", "jsonl", *options, stdin=TEXT)
        assert f"engine {engine}" in outcome.err
        return [(f"{row['verb']} {row['noun']}", row["rule"]) for row in outcome.rows]

    assert run_with() == BEFORE
    return run_with


def test_never(run):
    assert run(NEVER % ("take", "walk")) == BEFORE[1:]
    assert BEFORE[0] not in run("", "--no-filter")


def test_always(run):
    rule = marking_rule("keep", "V [lemma=see]; V -[obj]-> N", "always")
    assert run(rule) == [BEFORE[0], ("see book", "keep"), BEFORE[1]]


def test_never_wins_over_always(run):
    assert (
        run(marking_rule("keep", "V [lemma=see]; V -[obj]-> N", "always") + NEVER % ("see", "book"))
        == BEFORE
    )


def test_a_list_of_pairs(run):
    table = "#BEGIN p\nverb\tnoun\ntake\tchoice\nmake\tchoice\n#END\n"
    assert run(NEVER % ("p.verb", "p.noun") + table) == BEFORE[:1]


def test_a_new_pattern_goes_through_the_filter(run):
    rule = marking_rule("oblique", "V [upos=VERB]; N [upos=NOUN]; V -[obl|obj]-> N")
    assert run(rule) == [*BEFORE, ("take speech", "oblique")]


@pytest.mark.parametrize("edit", [r"  Onf\(VERB_obj_NOUN\),\n", r"rule VERB_obj_NOUN \{.*?\n\}\n"])
def test_deleting_a_mined_rule(run, folder, edit):
    mined = folder / "mined.grs"
    mined.write_text(re.sub(edit, "", mined.read_text(), count=1, flags=re.DOTALL))
    assert run() == BEFORE[1:]


def test_the_recipes_in_custom_grs_work(cli, toy, run, folder):
    custom = folder / "custom.grs"
    recipes = re.findall(r"^% rule .*?(?=\n\n|\Z)", custom.read_text(), re.DOTALL | re.MULTILINE)
    assert len(recipes) == 4
    custom.write_text("\n".join(re.sub(r"^% ?", "", recipe, flags=re.M) for recipe in recipes))
    assert cli("check", "--rules", toy).out == ""
    assert run() == BEFORE
    text = conllu(clause("pay", "visit"), clause("take", "place"), clause("make", "sense"))
    outcome = cli("run", "--rules", toy, "--threshold", 0, "--format", "jsonl", stdin=text)
    assert [(row["noun"], row["score"]) for row in outcome.rows] == [("visit", 1.0)]


def test_a_rule_that_rewrites_is_named_as_the_cause_of_the_slow_engine(cli, toy, run, folder):
    rule = "rule relabel { pattern { e: V -[obl]-> N } commands { e.1 = dep } }\n"
    assert run(rule, engine="networkx") == BEFORE
    assert re.search(
        r"custom.grs:\d+: rule relabel .*networkx", cli("run", "--rules", toy, stdin=TEXT).err
    )
    assert "relabel" in cli("run", "--rules", toy, "--engine", "columnar", stdin=TEXT, code=1).err


def test_a_copied_pack_is_never_copied_over(cli, tmp_path):
    cli("packs", "copy", "fr", "--into", tmp_path)
    custom = tmp_path / "rules/fr/custom.grs"
    custom.write_text("% mine")
    assert "would replace" in cli("packs", "copy", "fr", "--into", tmp_path, code=1).err
    assert custom.read_text() == "% mine"
