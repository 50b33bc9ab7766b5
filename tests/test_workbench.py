"""`explain`, `lexicon`, `audit`, `suggest` and `eval --compare`."""

import csv
import io
import json
import math
import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lvcgraph
from tests.places import PARSEME, ROOT, needs_shared
from tests.sentences import (
    HEADER,
    MARKED,
    clause,
    conllu,
    cupt,
    marking_rule,
    passive,
    sentence,
    toy_gold,
)

WALK, CALL, BOOK = clause("take", "walk"), clause("make", "call"), clause("see", "book")
FAR = "walk/NOUN/2/nsubj easy/ADJ/0/root take/VERB/2/xcomp"


def add_rules(entry, text):
    with (entry.parent.parent / "rules" / entry.stem / "custom.grs").open("a") as stream:
        stream.write(text)


def switch_off(entry, rule):
    path = entry.parent.parent / "rules" / entry.stem / "mined.grs"
    path.write_text(path.read_text().replace(f"  Onf({rule}),\n", ""))


@pytest.mark.parametrize(
    "choice", [("--sentence", 2), ("--sent-id", "b"), ("--containing", "TAKE a  walk")]
)
def test_explain_agrees_with_run(cli, toy, choice):
    text = sentence(BOOK, sent_id="ab") + sentence(WALK, sent_id="b")
    [row] = cli("run", "--rules", toy, "--format", "jsonl", stdin=text).rows
    out = cli("explain", "--rules", toy, *choice, stdin=text).out
    assert "root take(2) VERB\n├─ nsubj she(1) PRON\n└─ obj walk(4) NOUN\n   └─ det a(3)" in out
    assert f"take(2) walk(4): score {row['score']:.2f}, kept" in out
    path, line = re.search(r"found by VERB_obj_NOUN \((.*):(\d+)\)", out).groups()
    assert (ROOT / path).read_text().split("\n")[int(line) - 1] == "rule VERB_obj_NOUN {"
    assert re.search(r"\+\d\.\d ", out)


def test_explain_gives_a_rule_that_finds_the_missed_pair(cli, toy):
    out = cli("explain", "--rules", toy, "--pair", "take", "1", stdin=conllu(FAR)).out
    assert "(ADJ) {-nsubj-> NOUN, -xcomp-> VERB}" in out
    add_rules(toy, out[out.index("\nrule ") :])
    rows = cli("run", "--rules", toy, "--no-filter", "--format", "jsonl", stdin=conllu(FAR)).rows
    assert [row["tokens"] for row in rows] == [[1, 3]]


@pytest.mark.parametrize(
    ("old", "new", "failed"),
    [("/obj", "/iobj", "V -[1=obj, !enhanced]-> N"), ("NOUN", "PROPN", "N [upos=NOUN]")],
)
def test_explain_names_the_constraint_that_failed(toy, write, old, new, failed):
    out = lvcgraph.load(toy).explain(
        write("a.conllu", conllu(WALK.replace(old, new))), pair=("2", "4")
    )
    assert re.search(rf"nearest rule is VERB_obj_NOUN .* fails at: {re.escape(failed)}\n", out)


def test_explain_names_the_never_rule(cli, toy):
    for noun in ("nap", "walk", "call"):
        pattern = f'C [!never]; C -[n]-> N; N [lemma="{noun}"]'
        add_rules(toy, f"rule no_{noun} {{ pattern {{ {pattern} }} commands {{ C.never=yes }} }}\n")
    assert "flagged never by no_walk (" in cli("explain", "--rules", toy, stdin=conllu(WALK)).out


def test_explain_refuses_what_is_not_there_and_shows_no_control_codes(cli, toy):
    explain, text = ["explain", "--rules", toy], conllu(WALK.replace("she", "\x1b[31m"))
    assert "1 sentence is number 2" in cli(*explain, "--sentence", 2, stdin=text, code=1).err
    assert "no word 'x'" in cli(*explain, "--pair", "take", "x", stdin=text, code=1).err
    assert "\x1b" not in cli(*explain, stdin=text).out


def test_lexicon_counts_rates_and_association(cli, toy):
    text = conllu(WALK, WALK, passive("take", "walk"), CALL, clause("take", "book"))
    first, second = cli("lexicon", "--rules", toy, "--format", "jsonl", stdin=text).rows
    assert first == {
        **{"verb": "take", "noun": "walk", "count": 3, "per_million": 150_000},
        "log_dice": round(14 + math.log2(2 * 3 / (4 + 3)), 2),
        "variants": {"dobj": 2, "nsubjpass": 1},
        "examples": ["she take a walk", "a walk was take"],
        **{"category": "LVC.full", "expression": "take walk"},
    }
    assert second["count"] == 1


def groups(cli, toy, *options):
    rows = cli("lexicon", "--rules", toy, "--format", "jsonl", *options).rows
    totals = Counter()
    for row in rows:
        totals[row["group"], row["group_words"]] += row["count"]
    return dict(totals)


def test_lexicon_by_metadata_document_and_table(cli, toy, write, tmp_path):
    news = sentence(WALK, **{"newdoc id": "d1", "genre": "news"}) + sentence(CALL)
    aside = sentence(WALK, genre="quote") + sentence(WALK) + sentence(WALK, **{"newdoc id": "d2"})
    write("in/a.conllu", news + aside)
    write("in/sub/b.conllu", conllu(BOOK))
    folder = tmp_path / "in"
    by_genre = {("news", 12): 3, ("quote", 4): 1, ("", 8): 1}
    assert groups(cli, toy, folder, "--by", "genre") == by_genre
    assert groups(cli, toy, folder, "--by", "doc_id") == {("d1", 16): 4, ("d2", 4): 1, ("", 4): 0}
    for table in (
        "file,era\na.conllu,old\nsub/b,new\n",
        "\ufeffEra; File\r\nold;a\r\nnew; b.conllu\r\n",
        "sep=;\nMy corpus;;\nfile;era;title, place, year, more\na;old;\nb;new;\n",
    ):
        meta = ["--by", "era", "--meta", write("meta.csv", table)]
        assert groups(cli, toy, folder, *meta) == {("old", 20): 5, ("new", 4): 0}
    write("meta.csv", "name,era\na,old\n")
    assert "no column is named file" in cli("lexicon", "--rules", toy, folder, *meta, code=1).err


def test_lexicon_by_two_keys_and_by_comments_outside_documents(cli, toy, write):
    text = sentence(WALK, genre="a") + conllu(WALK) + sentence(WALK, genre="b") + conllu(BOOK)
    path, table = write("x.conllu", text), write("meta.csv", "file,era\nx,old\ntypo,new\n")
    options = [path, "--by", "genre", "--by", "era", "--meta", table]
    assert groups(cli, toy, *options) == {("a | old", 8): 2, ("b | old", 8): 1}
    assert "'typo'" in cli("lexicon", "--rules", toy, *options).err


def test_lexicon_counts_a_corpus_own_annotation(cli, toy, write):
    gold = write("a.cupt", cupt(WALK, clause("see", "book", MARKED)))
    [row] = cli("lexicon", "--rules", toy, "--gold", gold, "--format", "jsonl").rows
    assert (row["noun"], row["per_million"]) == ("book", 125_000)
    plain = write("b.conllu", conllu(WALK))
    assert "no sentence is annotated" in cli("lexicon", "--rules", toy, "--gold", plain, code=1).err


def test_a_suggested_always_rule_keeps_one_of_two_nested_candidates(cli, toy, write):
    custom = toy.parent.parent / "rules/toy/custom.grs"
    longer = marking_rule("longer", "V [upos=VERB]; V -[obj]-> N; N -[det]-> D")
    custom.write_text(longer.replace("-> N } }", "-> N; add_edge C -[w]-> D } }"))
    marked = clause("see", "book", MARKED).replace("/det", "/det/1")
    gold = write("more.cupt", cupt(*(f"{marked} w{n}/X/2/dep" for n in range(20)), WALK))
    custom.write_text(custom.read_text() + cli("suggest", "--rules", toy, gold).out)
    rows = cli("run", "--rules", toy, "--format", "jsonl", stdin=conllu(marked)).rows
    assert [row["forms"] for row in rows] == [["see", "a", "book"]]


def test_a_document_keeps_its_metadata_across_pieces(cli, toy, write):
    text = sentence(WALK, **{"newdoc id": "d", "genre": "long"}) + conllu(WALK) * 80_000
    assert groups(cli, toy, write("a.conllu", text), "--by", "genre") == {("long", 320_004): 80_001}


@settings(max_examples=10)
@given(st.integers(0, 1000))
def test_lexicon_counts_are_those_of_run(cli, toy_folder, seed):
    options = {"stdin": toy_gold(60, seed)}
    pack = ["--rules", toy_folder / "grs/toy.grs", "--format", "jsonl"]
    expected = Counter((row["verb"], row["noun"]) for row in cli("run", *pack, **options).rows)
    rows = cli("lexicon", *pack, **options).rows
    assert {(row["verb"], row["noun"]): row["count"] for row in rows} == expected


def test_corpus_text_is_never_a_formula(cli, toy, write):
    gold = write("a.cupt", HEADER + sentence(WALK, mwe=True, text="=1+1", genre="@x") + toy_gold(9))
    for command in (["lexicon", "--again", "--by", "genre"], ["audit"]):
        table = cli(*command, gold, "--rules", toy, "--format", "csv").out
        cells = [cell for row in csv.reader(io.StringIO(table)) for cell in row]
        assert any(cell.startswith("'=1+1") for cell in cells)
        assert not any(cell.startswith(("=", "@")) for cell in cells)


def test_audit_finds_an_omission_and_a_wrong_lvc(cli, toy, write):
    odd = [WALK, clause("see", "book", MARKED), clause("take", "walk", ("1:VID", "1"))]
    gold = write("a.cupt", cupt(*odd) + toy_gold(100, seed=8))
    rows = cli("audit", gold, "--rules", toy, "--format", "jsonl").rows
    assert [(row["problem"], row["sentence"]) for row in rows[:2]] == [
        ("missed", 1),
        ("doubtful", 2),
    ]
    assert "elsewhere annotated" in rows[0]["evidence"] and rows[0]["tokens"] == [2, 4]
    assert 3 not in [row["sentence"] for row in rows]


def test_audit_does_not_recite_a_filter_trained_on_the_corpus(cli, toy, write):
    """The filter has learned this pair from its one example, and so would never doubt it."""
    slip = f"{clause('sell', 'zebra', MARKED)} a/X/2/dep b/X/2/dep c/X/2/dep"
    gold = write("a.cupt", cupt(*[slip] * 2) + toy_gold())
    cli("train", "--rules", toy, gold, "--from-scratch")
    [own] = cli("run", "--rules", toy, "--threshold", 0, "--format", "jsonl", stdin=cupt(slip)).rows
    outcome = cli("audit", gold, "--rules", toy, "--format", "jsonl")
    assert "cross-validation" in outcome.err
    assert next(r["score"] for r in outcome.rows if r["noun"] == "zebra") < own["score"] / 2


def erased(text, count, seed):
    """The corpus without some of its LVCs, and those, by sentence and word ids."""
    blocks = [[line.split("\t") for line in b.split("\n")] for b in text.strip().split("\n\n")]
    lvcs = [
        (number, code.partition(":")[0])
        for number, rows in enumerate(blocks)
        for row in rows
        for code in row[-1].split(";")
        if len(row) > 1 and code.endswith(":LVC.full")
    ]
    gone = set()
    for number, mwe in random.Random(seed).sample(lvcs, count):
        tokens = []
        for row in (row for row in blocks[number] if len(row) > 1):
            rest = [code for code in row[-1].split(";") if code.partition(":")[0] != mwe]
            if len(rest) < len(row[-1].split(";")):
                tokens.append(int(row[0]))
                row[-1] = ";".join(rest) or "*"
        gone.add((number + 1, tuple(tokens)))
    return "".join("\n".join(map("\t".join, rows)) + "\n\n" for rows in blocks), gone


def recovered(finder, gold, scratch, seed):
    text, gone = erased(gold.read_text(encoding="utf-8"), 40, seed)
    scratch.write_text(text, encoding="utf-8")
    missed = [each.lvc for each in finder.audit(scratch) if each.problem == "missed"][:80]
    return len(gone & {(lvc.sentence, lvc.tokens) for lvc in missed})


@needs_shared
@pytest.mark.parametrize("language", ["fr", "fa"])
def test_audit_recovers_erased_lvcs(language, tmp_path):
    gold = PARSEME / language.upper() / "dev.cupt"
    assert recovered(lvcgraph.load(language), gold, tmp_path / "erased.cupt", 0) >= 26


def test_suggestions_mend_what_they_promise(cli, toy, write, tmp_path):
    odd = [
        *(f"{clause('sell', '=' + chr(34) + 'x', MARKED)} {n}/NUM/2/obl" for n in range(9)),
        *(f"{clause('give', 'nap')} {n}/NUM/2/obl" for n in range(30)),
    ]
    gold = write("a.cupt", cupt(*odd) + toy_gold(150, seed=9).replace("on\ton", "at\tat"))
    switch_off(toy, "VERB_nsubj_pass_NOUN")

    def counts():
        lvcgraph.load(toy).annotate(gold, tmp_path / "out.cupt")
        return lvcgraph.evaluate(gold, tmp_path / "out.cupt")["mwe"]

    before, suggestions = counts(), lvcgraph.load(toy).suggest(gold)
    assert {each.kind for each in suggestions} == {"pattern", "always", "never"}
    add_rules(toy, cli("suggest", gold, "--rules", toy, "--top", 1).out)
    assert counts().f1 - before.f1 == pytest.approx(suggestions[0].gain)
    add_rules(toy, "".join(each.text for each in suggestions[1:]))
    assert counts().f1 > before.f1 + suggestions[0].gain
    assert "columnar" in cli("run", "--rules", toy, gold).err


def test_one_error_is_no_ground_for_a_rule(cli, toy, write):
    gold = write("a.cupt", cupt(clause("sell", "zebra", MARKED), clause("take", "walk", MARKED)))
    assert cli("suggest", gold, "--rules", toy).out == ""


@needs_shared
def test_a_deleted_french_rule_is_suggested_and_explained(cli, tmp_path):
    cli("packs", "copy", "fr", "--into", tmp_path)
    switch_off(entry := tmp_path / "grs/fr.grs", "NOUN_acl_VERB")
    assert lvcgraph.load(entry).suggest(PARSEME / "FR/dev.cupt")[0].about == "NOUN -acl-> VERB"
    out = cli("explain", "--rules", entry, ROOT / "examples/fr.conllu", "--sentence", 3).out
    assert "path in the tree: NOUN -acl-> VERB" in out


def test_compare_names_the_changes_and_tests_them(cli, write):
    right, wrong = clause("take", "walk", MARKED), clause("see", "book", MARKED)
    gold = write("gold.cupt", cupt(*[right] * 40, BOOK, BOOK))
    first = write("first.cupt", cupt(right, *[WALK] * 39, wrong, BOOK))
    second = write("second.cupt", cupt(WALK, *[right] * 39, BOOK, wrong))
    found = json.loads(cli("eval", gold, first, "--compare", second, "--json").out)["comparison"]
    assert found["difference"] == pytest.approx(78 / 80 - 2 / 42)
    assert found["interval"][0] > 0.7 and found["p"] < 0.01
    assert Counter(change["change"] for change in found["changes"]) == {
        **{"gained": 39, "lost": 1, "false alarm gone": 1, "new false alarm": 1}
    }
    assert re.search(r"lost +1  take walk", cli("eval", gold, first, "--compare", second).out)
    same = lvcgraph.compare(gold, first, first)
    assert (same.interval, same.p, same.changes) == ((0, 0), 1, [])


def test_the_bootstrap_is_that_of_drawing_sentences(write):
    chance = random.Random(0)
    truth, one, other = ([chance.random() < p for _ in range(150)] for p in (0.5, 0.5, 0.7))
    files = [
        write(f"{n}.cupt", cupt(*(clause("a", "b", MARKED) if x else BOOK for x in flags)))
        for n, flags in enumerate((truth, one, other))
    ]

    def f1(flags, drawn):
        return 2 * sum(flags[n] & truth[n] for n in drawn) / sum(flags[n] + truth[n] for n in drawn)

    draws = (chance.choices(range(150), k=150) for _ in range(2000))
    plain = sorted(f1(other, drawn) - f1(one, drawn) for drawn in draws)
    assert lvcgraph.compare(*files).interval == pytest.approx((plain[50], plain[-50]), abs=0.015)


def test_audit_notices_another_language(cli, write):
    assert "not that of the pack" in cli("audit", "--lang", "fr", write("a.cupt", toy_gold())).err
