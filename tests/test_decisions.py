"""Tables of decisions: every command obeys them, whatever a spreadsheet or a parser has done."""

import csv
import io
import re

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lvcgraph
from tests.places import ROOT
from tests.sentences import (
    MARKED,
    clause,
    conllu,
    cupt,
    marking_rule,
    mwe_column,
    sentence,
    toy_gold,
)

FRENCH = ROOT / "examples/fr.conllu"
TEXT = conllu(clause("take", "walk"), clause("make", "call"), clause("see", "book"))


def table(rows, delimiter=","):
    writer = csv.DictWriter(text := io.StringIO(), [*rows[0]], delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def nouns(outcome):
    return [row["noun"] for row in outcome.rows]


@pytest.fixture
def run(cli, toy, write):
    def obeying(decisions, text=TEXT, *options, code=0):
        given = ["--decisions", write("d.csv", decisions), "--format", "jsonl", *options]
        return cli("run", "--rules", toy, write("a.conllu", text), *given, code=code)

    return obeying


@pytest.fixture(scope="module")
def french_rows(cli):
    """Every candidate of the example: no to its first LVC, and yes to the train."""
    printed = cli("run", "--lang", "fr", FRENCH, "--format", "csv", "--no-filter").out
    said = {"pris décision": "no", "prend train": "yes"}
    return [
        r | {"decision": said.get(r["forms"], "")} for r in csv.DictReader(io.StringIO(printed))
    ]


def changed(rows, **changes):
    return [row | {name: change(row[name]) for name, change in changes.items()} for row in rows]


SAVED = {
    "plain": table,
    "semicolons under a title": lambda rows: "\ufeffMy hits;;\r\n\r\n" + table(rows, ";"),
    "tabs": lambda rows: table(rows, "\t"),
    "capitals": lambda rows: table(rows).upper(),
    "numbers": lambda rows: table(
        changed(
            rows,
            tokens=lambda t: t.replace(" ", ""),
            sentence="{}.0".format,
            sent_id="{},00".format,
        )
    ),
    "dates": lambda rows: table(changed(rows, tokens=lambda _: "2027-04-06 00:00:00")),
    "no text": lambda rows: table(changed(rows, text=lambda _: "", file=lambda _: "old.conllu")),
    "pasted twice": lambda rows: table(rows) * 2,
}


@pytest.mark.parametrize("how", SAVED)
def test_a_table_survives_a_spreadsheet(cli, write, french_rows, how):
    decisions = write("d.csv", SAVED[how](french_rows))
    outcome = cli("run", "--lang", "fr", FRENCH, "--decisions", decisions, "--format", "jsonl")
    assert nouns(outcome) == ["train", "enquête", "question"]
    assert "warning" not in outcome.err


def test_a_workbook_goes_round(cli, tmp_path):
    cli("run", "--lang", "fr", FRENCH, "-o", path := tmp_path / "hits.xlsx")
    sheet = (book := openpyxl.load_workbook(path)).active
    assert [cell.value for cell in sheet[2]][1:6] == [1, "1", "example", "4 6", "pris décision"]
    sheet["Q1"], sheet["Q2"], sheet["E2"] = "Decision", "No", 46
    sheet.insert_rows(1)
    book.save(path)
    assert [lvc.noun for lvc in lvcgraph.load("fr", decisions=path).find(FRENCH)] == [
        "enquête",
        "question",
    ]


@pytest.mark.parametrize("word", ["=1+1", "<r>x</r>", "http://x.org", "007"])
@pytest.mark.parametrize(
    "command", [["run"], ["lexicon"], ["grep", "pattern { N [] }", "--by", "N.form"]]
)
def test_text_in_a_workbook_is_text(cli, objects, write, tmp_path, command, word):
    text = conllu(clause("take", "WORD")).replace("WORD", word)
    if command == ["lexicon"]:
        objects = ["--lang", "en", "--threshold", 0]
    cli(
        *command,
        write("a.conllu", text),
        *objects * (command[0] != "grep"),
        "-o",
        tmp_path / "a.xlsx",
    )
    cells = [cell for row in openpyxl.load_workbook(tmp_path / "a.xlsx").active for cell in row]
    assert {cell.data_type for cell in cells if cell.value == word} == {"s"}


def test_a_new_parse_under_a_new_name(cli, write, french_rows):
    """It joins two sentences, numbers them anew, and has a word more."""
    words = (
        "Le/DET/2/det conseil/NOUN/4/nsubj a=avoir/AUX/4/aux pris=prendre/VERB/0/root un/DET/7/det "
        "e/X/5/goeswith décision/NOUN/4/obj difficile/ADJ/7/amod ./PUNCT/4/punct "
        "Elle/PRON/11/nsubj prend=prendre/VERB/4/parataxis le/DET/13/det train/NOUN/11/obj "
        "chaque/DET/15/det matin/NOUN/11/obl ./PUNCT/4/punct"
    )
    text = "Le conseil a pris une décision difficile. Elle prend le train chaque matin."
    corpus = write("new.conllu", sentence(words, sent_id="s9", text=text))
    given = ["--decisions", write("d.csv", table(french_rows)), "--format", "jsonl"]
    assert [row["tokens"] for row in cli("run", "--lang", "fr", corpus, *given).rows] == [[11, 13]]


def test_a_row_is_about_one_copy_and_about_no_other_text(run):
    decisions = "sentence,forms,text,decision\n4,take walk,she take a walk,no\n"
    assert [row["sentence"] for row in run(decisions, TEXT * 2).rows] == [1, 2, 5]
    longer = conllu(clause("take", "walk") + " today/ADV/2/advmod")
    outcome = run(decisions, longer)
    assert nouns(outcome) == ["walk"]
    assert "d.csv:2: this decision matches nothing" in outcome.err


def test_decisions_reach_into_folders_pipes_and_batches(cli, toy, write, tmp_path):
    for name in "abc":
        write(f"in/{name}.conllu", TEXT + conllu(clause("see", name)))
    decisions = write("d.csv", "file,sentence,tokens,decision\nb.conllu,1,2 4,no\n")
    given = ["run", "--rules", toy, "--decisions", decisions, "--format", "jsonl"]
    assert nouns(cli(*given, tmp_path / "in")) == ["walk", "call", "call", "walk", "call"]
    cli(*given, tmp_path / "in", "-o", tmp_path / "out")
    write("d.csv", "sentence,verb,noun,decision\n2,make,call,no\n")
    assert nouns(cli(*given, stdin=TEXT)) == ["walk"]
    assert "fits several places" in cli(*given, tmp_path / "in", "-o", tmp_path / "out").err
    assert "walk" in (tmp_path / "out/b.jsonl").read_text()


def test_the_order_of_authority(run, toy):
    with (toy.parent.parent / "rules/toy/custom.grs").open("a") as rules:
        for flag, noun in (("never", "call"), ("always", "book")):
            rules.write(marking_rule(flag + "_one", f'N [lemma="{noun}"]; V -[obj]-> N', flag))
    pairs = "sentence,verb,noun,decision\n,make,call,yes\n,TAKE,walk,no\n"
    assert nouns(run(pairs)) == ["book"]
    assert nouns(run(pairs + "1,take,walk,yes\n2,make,call,yes\n3,see,book,no")) == ["walk", "call"]


def test_a_yes_may_name_any_words(run, cli, toy, tmp_path):
    outcome = run("sentence,tokens,decision\n3,1 2,yes\n1,2 3 4,yes\n")
    found = [(row["tokens"], row["rule"], row["score"] == 1) for row in outcome.rows]
    assert (found[0], found[2]) == (([2, 3, 4], "", True), ([1, 2], "", True))
    given = ["--rules", toy, tmp_path / "a.conllu", "--decisions", tmp_path / "d.csv"]
    assert mwe_column(cli("run", *given).out)[:4] == ["*", "1:LVC.full", "1", "1"]
    assert "she(1) see(2): no candidate, kept" in cli("explain", *given, "--sentence", 3).out
    assert "dropped for other words: decided yes" in cli("explain", *given).out


@pytest.mark.parametrize(
    ("decisions", "said", "code"),
    [
        ("verb,noun,decision\ntake,wlak,no\n", "d.csv:2: no candidate", 0),
        ("verb,noun,decision\ntake,walk,no\ntake,walk,yes\n", "d.csv:2: this decision is overr", 0),
        ("verb,noun,decision\ntake,walk,maybe\n", "d.csv:2: the decision is 'maybe'", 1),
        ("verb,noun,decision\ntake,walk,\n", "no row of this table has a yes", 0),
        ("verb,noun,ok\ntake,walk,yes\n", "no column is named decision", 1),
        ("verb,noun,decision\ntake,walk,,no\n", "too long", 1),
        ('verb,noun,decision\n"take,walk,no\nmake,call,no\n', "d.csv:2: a quote", 1),
        ("tokens,decision\n2 4,no\n", "names no sentence", 1),
        ("verb,noun,decision\ntéke,walk,no\n".encode("cp1252"), "Save it as CSV UTF-8", 1),
    ],
)
def test_no_row_is_ignored_in_silence(run, decisions, said, code):
    assert said in run(decisions, code=code).err


@settings(max_examples=15)
@given(st.dictionaries(st.integers(1, 30), st.booleans(), min_size=1))
def test_run_gives_the_filters_hits_but_for_the_decided(toy_folder, tmp_path_factory, said):
    text, entry = toy_gold(30, seed=4), toy_folder / "grs/toy.grs"
    every = {lvc.sentence: lvc for lvc in lvcgraph.load(entry, use_filter=False).find(text)}
    rows = [
        {
            "text": every[n].text,
            "forms": " ".join(every[n].forms),
            "decision": "yes" if yes else "no",
        }
        for n, yes in said.items()
    ]
    (path := tmp_path_factory.mktemp("decided") / "d.csv").write_text(table(rows))
    usual = {lvc.sentence for lvc in lvcgraph.load(entry).find(text)}
    found = {lvc.sentence for lvc in lvcgraph.load(entry, decisions=path).find(text)}
    assert found == {n for n in range(1, 31) if said.get(n, n in usual)}


def test_annotation_counts_as_it_stands(cli, toy, write):
    corrected = cupt(clause("take", "walk"), clause("see", "book", MARKED))
    corpus = write("a.cupt", corrected + sentence(clause("make", "call")).replace("_\n", "_\t_\n"))
    given = ["--rules", toy, corpus, "--format", "jsonl"]
    outcome = cli("lexicon", *given, "--threshold", 0.5)
    assert nouns(outcome) == ["call", "book"]
    assert re.search("2 sentences counts as it stands.*--threshold. --again", outcome.err)
    assert nouns(cli("lexicon", *given, "--again")) == ["call", "walk"]
    rows = cli("run", *given, "--as-annotated").rows
    assert [(row["noun"], row["score"] is None) for row in rows] == [
        ("book", True),
        ("call", False),
    ]
    decisions = write("d.csv", "verb,noun,decision\nsee,book,no\n")
    assert nouns(cli("lexicon", *given, "--decisions", decisions)) == ["call"]


def test_training_moves_each_hit_as_decided_and_learns_the_pair(cli, toy, write):
    plain = re.sub(r"\t[^\t\n]*\n", "\n", toy_gold(300, seed=5)).partition("\n")[2]
    corpus, new = write("a.conllu", plain), conllu(clause("take", "nap"), clause("make", "call"))
    before = lvcgraph.load(toy, threshold=0).find(corpus).rows()
    said = {
        n: row["noun"] == "boat" for n, row in enumerate(before) if row["noun"] in ("nap", "boat")
    }
    rows = [
        {
            "text": before[n]["text"],
            "verb": before[n]["verb"],
            "noun": before[n]["noun"],
            "decision": yes,
        }
        for n, yes in said.items()
    ]
    cli("train", "--rules", toy, corpus, "--decisions", write("d.csv", table(rows)))
    after = lvcgraph.load(toy, threshold=0).find(corpus).rows()
    moves = {n: after[n]["score"] - before[n]["score"] for n in said}
    assert all(moves[n] > 0 if yes else moves[n] <= 0 for n, yes in said.items())
    assert [lvc.noun for lvc in lvcgraph.load(toy).find(new)] == ["call"]


def test_a_pack_trained_on_decisions_keeps_its_conventions(cli, write, tmp_path, french_rows):
    entry = lvcgraph.load("fr").copy_pack(tmp_path)
    decisions = write("d.csv", table(french_rows))
    lvcgraph.train(entry, FRENCH, decisions=decisions)
    scores = set()
    for convention in ("guidelines", "corpus"):
        found = lvcgraph.load(entry, convention=convention).find(FRENCH)
        rows = found.rows()
        assert ([row["noun"] for row in rows], found.warnings) == (
            ["train", "enquête", "question"],
            [],
        )
        scores.add(rows[-1]["score"])
    assert len(scores) == 2
    assert "decisions that it was trained on" in cli("explain", "--rules", entry, FRENCH).out
    other = write("e.csv", "verb,noun,decision\nposer,question,no\n")
    assert (
        "also learned from d.csv"
        in cli("train", "--rules", entry, FRENCH, "--decisions", other).err
    )


def test_decisions_outrank_the_annotation_in_training(cli, toy, write):
    gold = toy.parent.parent / "gold.cupt"
    naps = [lvc for lvc in lvcgraph.load(toy).find(gold) if lvc.noun == "nap"]
    rows = [
        {"sentence": lvc.sentence, "forms": " ".join(lvc.forms), "decision": "no"} for lvc in naps
    ]
    cli("train", "--rules", toy, gold, "--from-scratch", "--decisions", write("d.csv", table(rows)))
    new = conllu(clause("take", "nap"), clause("make", "call"))
    assert [lvc.noun for lvc in lvcgraph.load(toy).find(new)] == ["call"]


def test_a_yes_to_a_hopeless_pair_takes_its_two_words(write):
    finder = lvcgraph.load("fr", decisions=write("d.csv", "verb,noun,decision\nprendre,train,yes"))
    assert ("prend", "train") in [lvc.forms for lvc in finder.find(FRENCH)]


def test_a_row_with_no_text_leaves_its_file_only_if_that_is_gone(run, write):
    text, other = sentence(clause("take", "walk"), sent_id="1"), write("other.conllu", "")
    decisions = f"file,sent_id,forms,decision\n{other},1,take walk,no\n"
    outcome = run(decisions, text)
    assert nouns(outcome) == ["walk"] and "matches nothing" in outcome.err
    other.unlink()
    assert nouns(run(decisions, text)) == []


def test_a_yes_in_an_unknown_category_is_refused(run):
    decisions = "verb,noun,category,decision\nsee,book,{},yes\n"
    assert "d.csv:2: this pack has no category" in run(decisions.format("cause"), code=1).err
    assert "book" in nouns(run(decisions.format("lvc.full")))


def test_a_pair_in_a_skipped_sentence_is_not_called_absent(run):
    decisions, text = "verb,noun,decision\ntake,walk,no\n", toy_gold(30)
    assert "no candidate" not in run(decisions, text, "--only-unannotated").err


def test_training_keeps_a_yes_to_a_hopeless_pair(cli, write, tmp_path):
    entry, decisions = (
        lvcgraph.load("fr").copy_pack(tmp_path),
        "verb,noun,decision\nprendre,train,yes",
    )
    cli("train", "--rules", entry, FRENCH, "--decisions", write("d.csv", decisions))
    assert ("prend", "train") in [lvc.forms for lvc in lvcgraph.load(entry).find(FRENCH)]
