"""What people annotated survives every command and format."""

import pytest

import lvcgraph
from tests.sentences import MARKED, blinded, clause, conllu, cupt, mwe_column

WALK, BOOK = clause("take", "walk", MARKED), clause("see", "book")
LATE = clause("take", "walk", ("1", "1:LVC.full"))


@pytest.fixture
def rewrite(cli, write):
    rules = write("idle.grs", "rule r { pattern { X [form=z] } commands { X.form = y } }")
    options = ["--rules", rules, "--strategy", "Onf(r)", "--format", "cupt"]
    return lambda text: cli("rewrite", *options, stdin=text).out


def test_a_category_on_a_later_word_counts(cli, toy, rewrite, write):
    gold = write("late.cupt", cupt(LATE))
    assert [each.noun for each in lvcgraph.load(toy).lexicon(gold, gold=True)] == ["walk"]
    assert mwe_column(rewrite(cupt(LATE))) == ["*", "1:LVC.full", "*", "1"]
    idiom = cupt(LATE.replace("LVC.full", "VID"))
    assert mwe_column(cli("run", "--rules", toy, stdin=idiom).out)[1] == "1:VID;2:LVC.full"


def test_a_broken_sentence_keeps_its_lvcs(cli, toy):
    text = cupt(WALK.replace("VERB/0", "VERB/4"), WALK)
    assert cli("run", "--rules", toy, stdin=text).out == text


def test_rewrite_moves_misc_into_the_column_and_invents_no_annotation(cli, toy, rewrite):
    in_misc = cli("run", "--rules", toy, "--format", "conllu", stdin=conllu(WALK, BOOK)).out
    assert rewrite(in_misc) == cupt(WALK, BOOK)
    assert rewrite(conllu(WALK)) == blinded(cupt(WALK))


@pytest.mark.parametrize("first", [WALK, BOOK])
def test_stars_and_gaps_come_back_from_conllu(cli, toy, rewrite, first):
    text = cupt(first, clause("take", "nap", ("*", "_")), BOOK)
    options = ["--rules", toy, "--only-unannotated"]
    in_misc = cli("run", *options, "--format", "conllu", stdin=text).out
    assert cli("run", *options, stdin=in_misc).out == rewrite(in_misc) == text


def test_a_rejection_of_every_lvc_comes_back_from_conllu(cli, toy):
    text, options = cupt(clause("take", "walk")), ["--rules", toy, "--only-unannotated"]
    in_misc = cli("run", *options, "--format", "conllu", stdin=text).out
    assert cli("run", *options, stdin=in_misc).out == text


def test_not_mwe_is_no_gold_mwe(write):
    gold = write("gold.cupt", cupt(WALK, clause("see", "book", ("1:NotMWE", "1"))))
    found = write("found.cupt", cupt(WALK, BOOK))
    assert lvcgraph.evaluate(gold, found, category="all")["mwe"] == lvcgraph.Counts(1, 1, 1)
