"""`run`: its formats, its options and what it does to annotation that is already there."""

import csv
import io
import subprocess
import sys

import conllu as conllu_library
import pytest

from tests.places import PARSEME, ROOT, needs_shared
from tests.sentences import (
    HEADER,
    MARKED,
    blinded,
    clause,
    conllu,
    cupt,
    marking_rule,
    mwe_column,
    passive,
    sentence,
    toy_gold,
)

WALK = clause("took=take", "walk")


def found(outcome):
    return [(row["verb"], row["noun"]) for row in outcome.rows]


def test_the_filter_keeps_lvcs_and_drops_the_rest(cli, toy):
    text = conllu(WALK, clause("take", "book"), clause("see", "walk"), passive("make", "choice"))
    outcome = cli("run", "--rules", toy, "--format", "jsonl", stdin=text)
    assert found(outcome) == [("take", "walk"), ("make", "choice")]
    assert f"pack {toy}, engine columnar" in outcome.err


def test_a_row_has_every_field(cli, objects, write):
    text = sentence("hello/INTJ/0/root", **{"newdoc id": "d1"})
    path = write("a.conllu", text + sentence(WALK, sent_id="s2", text="She took a walk"))
    [row] = cli("run", *objects, path, "--format", "jsonl").rows
    assert row == {
        "file": str(path),
        "sentence": 2,
        "sent_id": "s2",
        "doc_id": "d1",
        "tokens": [2, 4],
        "forms": ["took", "walk"],
        "lemmas": ["take", "walk"],
        "verb": "take",
        "noun": "walk",
        "relation": "dobj",
        "type": "VERB",
        "rule": "obj",
        "score": None,
        "text": "She took a walk",
        "category": "LVC.full",
        "expression": "take walk",
    }


def test_csv_has_the_columns_of_jsonl_and_no_formulas(cli, objects):
    text = sentence(clause("take", "@walk"), text="=SUM(A1)")
    [row] = csv.DictReader(io.StringIO(cli("run", *objects, "--format", "csv", stdin=text).out))
    assert list(row) == list(cli("run", *objects, "--format", "jsonl", stdin=text).rows[0])
    assert (row["tokens"], row["noun"], row["text"]) == ("2 4", "'@walk", "'=SUM(A1)")


def test_conllu_output_has_the_result_in_misc(cli, objects):
    written = cli("run", *objects, "--format", "conllu", stdin=conllu(WALK)).out
    [words] = conllu_library.parse(written)
    marked = {"Mwe": "1:LVC.full"}
    assert [word["misc"] for word in words] == [None, marked, None, marked]
    assert cli("run", *objects, "--format", "conllu", stdin=written).out == written


@pytest.mark.parametrize("name", ["cupt", "conllu", "jsonl", "csv"])
def test_the_extension_chooses_the_format(cli, objects, tmp_path, name):
    cli("run", *objects, "-o", tmp_path / f"out.{name}", stdin=conllu(WALK))
    expected = cli("run", *objects, "--format", name, stdin=conllu(WALK)).out
    assert (tmp_path / f"out.{name}").read_bytes().decode() == expected


ANNOTATED = "she/PRON/2/nsubj/1:LVC.full took/VERB/0/root/1 a/DET/4/det/2:VID walk/NOUN/2/obj/2"


@pytest.mark.parametrize(
    ("words", "options", "expected"),
    [
        (ANNOTATED, [], ["*", "1:LVC.full", "2:VID", "1;2"]),
        (ANNOTATED, ["--keep-existing"], ["1:LVC.full", "1;2:LVC.full", "3:VID", "2;3"]),
        (ANNOTATED, ["--only-unannotated"], ["1:LVC.full", "1", "2:VID", "2"]),
        (clause("take", "place", ("1:VID", "1")), ["--keep-existing"], ["*", "1:VID", "*", "1"]),
        (WALK, ["--only-unannotated"], ["*"] * 4),
    ],
)
def test_existing_annotation(cli, objects, words, options, expected):
    assert mwe_column(cli("run", *objects, *options, stdin=cupt(words)).out) == expected


def test_only_unannotated_fills_in_blind_sentences(cli, objects):
    outcome = cli("run", *objects, "--only-unannotated", stdin=blinded(cupt(WALK)))
    assert mwe_column(outcome.out) == ["*", "1:LVC.full", "*", "1"]


def test_the_summary_counts_replaced_lvcs(cli, objects):
    assert "replacing 1 existing" in cli("run", *objects, stdin=cupt(ANNOTATED)).err


def test_rules_cannot_see_the_answers(cli, write):
    peek = marking_rule("peek", 'M [label="LVC.full"]; M -> V; M -> N; V << N')
    rules = write("peek.grs", peek + "strat main { Onf(peek) }")
    gold = cupt(clause("take", "walk", MARKED))
    assert not cli("run", "--rules", rules, "--no-filter", "--format", "jsonl", stdin=gold).rows


def test_gold_and_blind_copies_give_the_same_lvcs(cli, toy):
    gold = toy_gold(60, seed=1)
    written = cli("run", "--rules", toy, stdin=gold).out
    assert "1:LVC.full" in written
    assert written == cli("run", "--rules", toy, stdin=blinded(gold)).out


@needs_shared
def test_gold_and_blind_persian_give_the_same_lvcs(cli):
    def lvcs(name):
        outcome = cli("run", "--lang", "fa", PARSEME / "FA" / name, "--format", "jsonl")
        return [(row["sentence"], row["tokens"], row["score"]) for row in outcome.rows]

    assert lvcs("test.cupt") == lvcs("test.blind.cupt") != []


def test_threshold_and_no_filter(cli, toy):
    def run(*options):
        text = conllu(WALK, clause("see", "book"))
        return found(cli("run", "--rules", toy, "--format", "jsonl", *options, stdin=text))

    assert run("--threshold", 0) == run("--no-filter") == [("take", "walk"), ("see", "book")]
    assert run("--threshold", 1) == []


def test_sentences_are_numbered_across_pieces_and_afresh_in_each_file(cli, objects, write):
    filler = sentence("hello/INTJ/0/root", padding="x" * 100_000) * 140
    large = write("large.conllu", "# newdoc id = d\n" + conllu(WALK) + filler + conllu(WALK))
    small = write("small.conllu", conllu(WALK))
    outcomes = [
        cli("run", *objects, large, small, "--format", "jsonl", "--jobs", n) for n in (1, 3)
    ]
    numbers = [(row["sentence"], row["doc_id"]) for row in outcomes[0].rows]
    assert numbers == [(1, "d"), (142, "d"), (1, None)]
    assert outcomes[0] == outcomes[1]


def test_warnings_about_training_text_and_other_languages(cli, toy):
    assert "overlaps the training data" in cli("run", "--rules", toy, stdin=toy_gold(5)).err
    assert "vocabulary" in cli("run", "--lang", "fr", stdin=toy_gold(50)).err
    assert "warning" not in cli("run", "--lang", "fr", ROOT / "examples/fr.conllu").err


def test_a_pack_without_a_filter_names_the_cures(cli, objects):
    message = cli("run", *objects[:2], stdin=conllu(WALK), code=1).err
    assert "train" in message
    assert "--no-filter" in message


@pytest.mark.parametrize(
    "arguments", [[], ["--lang", "fr", "--rules", "x"], ["--lang", "fr", "--threshold", "2"]]
)
def test_wrong_usage_exits_2(cli, arguments):
    cli("run", *arguments, code=2)


def test_a_real_pipe(objects):
    command = [sys.executable, "-m", "lvcgraph", "run", *map(str, objects)]
    done = subprocess.run(command, input=conllu(WALK).encode(), capture_output=True, check=True)
    assert done.stdout.decode() == HEADER + sentence(clause("took=take", "walk", MARKED), mwe=True)


def test_annotation_moves_between_misc_and_the_mwe_column(cli, objects):
    plain = conllu(clause("take", "walk"))
    in_misc = cli("run", *objects, "--format", "conllu", stdin=plain).out
    in_column = cli("run", *objects, stdin=in_misc).out
    assert in_column == cli("run", *objects, stdin=plain).out
    stale = cupt("a/X/0/root").replace("_\t*", "Mwe=1:LVC.full\t*")
    assert "LVC" not in cli("run", *objects, "--format", "conllu", stdin=stale).out
