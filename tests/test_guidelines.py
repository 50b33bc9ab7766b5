"""The two conventions, the wider senses, and packs from a lexicon alone."""

import re
from importlib.util import find_spec

import pytest
import yaml

import lvcgraph
from tests.places import ROOT
from tests.sentences import MARKED, clause, conllu, cupt, mwe_column, toy_gold

TEXTBOOK = yaml.load((ROOT / "tests/textbook.yaml").read_bytes(), yaml.BaseLoader)
CARRY_OUT = "we/PRON/2/nsubj carry/VERB/0/root out/ADP/2/compound:prt tests=test/NOUN/2/obj"
CAUSE = clause("cause", "damage")


def oblique(verb, preposition, noun):
    return f"it/PRON/2/nsubj {verb}/VERB/0/root {preposition}/ADP/4/case {noun}/NOUN/2/obl"


def found(pack, *sentences, **options):
    lvcs = lvcgraph.load(pack, **options).find(conllu(*sentences))
    return [(lvc.category, lvc.expression) for lvc in lvcs]


@pytest.mark.parametrize("language", TEXTBOOK)
def test_textbook_sentences_come_out_right_from_raw_text(language):
    if not find_spec(name := f"{language}_core_{'web' if language == 'en' else 'news'}_md"):
        pytest.skip(f"needs spaCy's pipeline {name}")
    finder, wrong = lvcgraph.load(language), []
    sentences = re.findall(r"\S[^.]*\.", " ".join(TEXTBOOK[language].values()))
    for marked in sentences:
        nouns = re.findall(r"\b[A-ZÀ-Ý]{3,}\b", marked)
        plain = re.sub(
            r"\b[A-ZÀ-Ý]{3,}\b",
            lambda n: n[0].title() if language == "de" else n[0].lower(),
            marked,
        )
        words = [form.upper() for lvc in finder.find_in_text(plain) for form in lvc.forms]
        if not ({*nouns} <= {*words} if nouns else not words):
            wrong.append(plain)
    assert len(wrong) <= 0.05 * len(sentences), wrong


def test_the_default_finds_what_the_corpus_left_unmarked():
    sentences = [clause("have", noun) for noun in ("look", "chat", "argument", "fight", "swim")]
    assert len(found("en", *sentences)) == 5 > len(found("en", *sentences, convention="corpus"))
    assert found("en", *sentences) == found("en", *sentences, convention="guidelines")


@pytest.mark.parametrize("command", ["run", "lexicon", "report", "explain", "audit", "suggest"])
def test_a_pack_with_one_convention_says_so(cli, toy, write, command):
    arguments = [command, write("a.cupt", toy_gold(30)), "--rules", toy]
    arguments += ["--again"] * (command == "report")
    plain, asked = cli(*arguments), cli(*arguments, "--convention", "corpus")
    assert "only one convention" in asked.err and "convention" not in plain.err
    if command == "report":
        assert "only one convention" in asked.out and "only one convention" not in plain.out
    else:
        assert asked.out == plain.out


def test_a_trained_pack_follows_its_annotation(write, tmp_path):
    entry = lvcgraph.load("en").copy_pack(tmp_path)
    rejected = (f"{clause('have', 'look')} {n}/NUM/2/obl" for n in range(30))
    lvcgraph.train(entry, write("a.cupt", toy_gold(200) + cupt(*rejected)))
    assert found(entry, clause("have", "look"), clause("take", "walk")) == [
        ("LVC.full", "take walk")
    ]


def test_a_few_examples_keep_what_the_default_finds(write, tmp_path):
    entry = lvcgraph.load("en").copy_pack(tmp_path)
    lvcgraph.train(entry, write("a.cupt", cupt(clause("take", "walk", MARKED), clause("a", "b"))))
    assert found(entry, clause("have", "chat")) == [("LVC.full", "have chat")]


@pytest.mark.parametrize(
    ("language", "words", "expression"),
    [
        ("en", ("come", "into", "force"), "come into force"),
        ("de", ("treten", "in", "Kraft"), "in Kraft treten"),
        ("de", ("stellen", "zu", "Verfügung"), "zur Verfügung stellen"),
        ("es", ("poner", "en", "marcha"), "poner en marcha"),
        ("fr", ("mettre", "en", "place"), "mettre en place"),
    ],
)
def test_the_wider_sense_comes_only_on_request(language, words, expression):
    assert found(language, oblique(*words)) == []
    assert found(language, oblique(*words), category="LVC.wide") == [("LVC.wide", expression)]


def test_categories_are_chosen_written_and_counted(cli):
    text = conllu(CARRY_OUT, CAUSE, oblique("come", "into", "force"))
    assert found("en", CARRY_OUT, CAUSE) == [("LVC.full", "carry out test")]
    assert found("en", CARRY_OUT, CAUSE, category="LVC.cause") == [("LVC.cause", "cause damage")]
    options = ["--lang", "en", "--category", "all"]
    written = cli("run", *options, stdin=text).out
    assert [code for code in mwe_column(written) if ":" in code] == [
        f"1:LVC.{name}" for name in ("full", "cause", "wide")
    ]
    assert cli("run", *options, stdin=written).out == written
    rows = cli("lexicon", *options, "--format", "jsonl", stdin=text).rows
    assert [row["expression"] for row in rows] == [
        "carry out test",
        "cause damage",
        "come into force",
    ]
    assert "LVC.cause" in cli("run", "--lang", "it", "--category", "VID", stdin=text, code=1).err


def test_explain_names_idioms_and_causatives(cli):
    for sentence, said in ((clause("take", "place"), "an idiom"), (CAUSE, "a causative")):
        assert (
            f"lexicon calls it {said}" in cli("explain", "--lang", "en", stdin=conllu(sentence)).out
        )


def test_a_run_with_ud_says_how_rough_it_is(cli):
    assert re.search(r"rough.*F1 was \d+", cli("run", "--lang", "ud", stdin=conllu(CAUSE)).err)


def test_dutch_has_a_pack_with_no_corpus():
    assert found("nl", clause("nemen", "beslissing"), clause("nemen", "trein")) == [
        ("LVC.full", "beslissing nemen")
    ]


@pytest.mark.parametrize(
    "table",
    [
        "fatta,beslut\nta,promenad\ngå,i konkurs\n",
        "\ufeffMy list;\r\nNoun;Verb\r\nbeslut;Fatta\r\n;\r\n promenad ;ta\r\ni konkurs;gå\r\n",
        "verb\tnoun\tgrade\nfatta\tbeslut\nta\tpromenad\tusually\nta\ttåg\trarely\ngå\ti konkurs\n",
    ],
)
def test_a_table_of_pairs_makes_a_pack(cli, write, tmp_path, table):
    cli("packs", "new", "sv", "--lexicon", write("pairs.csv", table), "--into", tmp_path)
    text = [clause("fatta", "beslut"), clause("ta", "tåg"), oblique("gå", "i", "konkurs")]
    assert [lvc[1] for lvc in found(tmp_path / "grs/sv.grs", *text)] == [
        "fatta beslut",
        "gå i konkurs",
    ]


def test_a_packs_own_lexicon_can_be_edited(cli, write, tmp_path):
    write("rules/nl/lexicon.yaml", "usually:\n  doen: zorglub\nidioms:\n  nemen: beslissing\n")
    lvcgraph.new_pack("nl", tmp_path)
    text = clause("doen", "zorglub"), clause("nemen", "beslissing"), clause("maken", "fout")
    assert [lvc[1] for lvc in found(tmp_path / "grs/nl.grs", *text)] == [
        "zorglub doen",
        "fout maken",
    ]


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("fatta beslut\n", ":1: this row lacks"),
        ("a,b,often\n", "one of sometimes"),
        ("", "no rows"),
    ],
)
def test_a_faulty_table_is_refused(cli, write, tmp_path, table, said):
    options = ["--lexicon", write("pairs.csv", table), "--into", tmp_path]
    assert said in cli("packs", "new", "sv", *options, code=1).err
    assert not (tmp_path / "grs").exists()
