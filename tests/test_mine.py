"""`mine`: the patterns of the first paper, as rules that find their own examples again."""

import re

import pytest

from tests.sentences import MARKED, blinded, clause, conllu, cupt, passive, toy_gold

LVC = clause("take", "walk", MARKED)
SERIES = "give/VERB/0/root/1:LVC.full series/NOUN/1/obj of/ADP/4/case talks/NOUN/2/nmod/1"
ACCOUNT = "take/VERB/0/root/1:LVC.full into/ADP/3/case/1 account/NOUN/1/obl:arg/1"
ONE_WORD = "the/DET/2/det decision-maker/NOUN/0/root/1:LVC.full"
TWO_ROOTS = "take/VERB/0/root/1:LVC.full walk/NOUN/0/root/1"


@pytest.fixture
def mine(cli, write, tmp_path):
    def run(text, *options, code=0):
        gold = write("gold.cupt", text)
        return cli(
            "mine", gold, "--lang", "xx", "--into", tmp_path, "--from-scratch", *options, code=code
        )

    return run


@pytest.fixture
def names(tmp_path):
    def read(file="mined"):
        return re.findall(r"^rule (\w+)", (tmp_path / f"rules/xx/{file}.grs").read_text(), re.M)

    return read


@pytest.fixture
def candidates(cli, tmp_path):
    def run(text):
        options = ["--rules", tmp_path / "grs/xx.grs", "--no-filter", "--format", "jsonl"]
        return [row["tokens"] for row in cli("run", *options, stdin=text).rows]

    return run


@pytest.mark.parametrize(
    ("words", "name", "tokens"),
    [
        (LVC, "VERB_obj_NOUN", [2, 4]),
        (passive("take", "walk", MARKED), "VERB_nsubj_pass_NOUN", [2, 4]),
        (SERIES, "VERB_obj_via_NOUN_nmod_NOUN", [1, 4]),
        (ACCOUNT, "VERB_obl_NOUN_case_ADP", [1, 2, 3]),
        (ONE_WORD, "NOUN", [2]),
    ],
)
def test_each_shape_gives_a_rule_that_finds_it(mine, names, candidates, words, name, tokens):
    mine(cupt(words, words, TWO_ROOTS, TWO_ROOTS))
    assert names() == [name]
    assert candidates(conllu(words)) == [tokens]


def test_a_rule_matches_any_subtype_and_version_1_labels(mine, candidates):
    mine(cupt(LVC, LVC))
    assert candidates(conllu(*(LVC.replace("obj", x) for x in ("obj:lvc", "dobj")))) == [[2, 4]] * 2


def test_version_1_nmod_under_a_verb_is_obl(mine, names):
    mine(cupt(*[ACCOUNT.replace("obl:arg", "nmod")] * 2))
    assert names() == ["VERB_obl_NOUN_case_ADP"]


def test_scheme_none_keeps_labels(mine, names, candidates):
    mine(cupt(*[LVC.replace("obj", "dobj")] * 2), "--scheme", "none")
    assert names() == ["VERB_dobj_NOUN"]
    assert candidates(conllu(LVC, LVC.replace("obj", "dobj"))) == [[2, 4]]


def test_coordination_variants(mine, names, candidates):
    both = conllu("make/VERB/0/root effort/NOUN/1/obj and/CCONJ/4/cc change/NOUN/2/conj")
    mine(cupt(LVC, LVC))
    assert names("conj") == ["VERB_obj_via_NOUN_conj_NOUN"]
    assert candidates(both) == [[1, 2], [1, 4]]
    mine(cupt(LVC, LVC), "--no-conj")
    assert candidates(both) == [[1, 2]]


@pytest.mark.parametrize(
    ("options", "count"),
    [([], 2), (["--min-count", 1], 3), (["--min-count", 3], 1), (["--top", 1], 1)],
)
def test_selection_by_count(mine, names, options, count):
    mine(cupt(ACCOUNT, SERIES, SERIES, LVC, LVC, LVC), *options)
    ranked = ["VERB_obj_NOUN", "VERB_obj_via_NOUN_nmod_NOUN", "VERB_obl_NOUN_case_ADP"]
    assert names() == ranked[:count]


def test_a_rule_states_its_count_precision_and_examples(mine, tmp_path):
    mine(cupt(LVC, LVC, clause("see", "book"), clause("see", "hat")))
    text = (tmp_path / "rules/xx/mined.grs").read_text()
    assert "2 LVCs of this shape; 2 of the rule's 4 candidates (50.0%)" in text
    assert "For example: take walk" in text


def test_another_category(mine, cli, tmp_path):
    mine(cupt(*[LVC.replace("LVC.full", "VID")] * 2), "--category", "VID")
    outcome = cli("run", "--rules", tmp_path / "grs/xx.grs", "--no-filter", stdin=conllu(LVC))
    assert "1:VID" in outcome.out


def test_unannotated_sentences_are_skipped_and_a_blind_file_refused(mine):
    assert "3 sentences skipped" in mine(cupt(LVC, LVC) + blinded(cupt(LVC, LVC, LVC))).err
    assert "no sentence is annotated" in mine(blinded(toy_gold(9)), code=1).err


def test_mining_again_never_loses_an_edit(mine, names, tmp_path):
    mine(cupt(LVC, LVC))
    mined, custom = tmp_path / "rules/xx/mined.grs", tmp_path / "rules/xx/custom.grs"
    custom.write_text("% mine\n")
    mine(cupt(SERIES, SERIES))
    mined.write_text(edited := mined.read_text().replace("upos=VERB", "upos=VERB|AUX"))
    assert "--force" in mine(cupt(LVC, LVC), code=1).err
    assert mined.read_text() == edited
    mine(cupt(LVC, LVC), "--force")
    assert names() == ["VERB_obj_NOUN"]
    assert mined.with_suffix(".grs.bak").read_text() == edited
    assert custom.read_text() == "% mine\n"
