"""Plain text, as people have it, through every command."""

import csv
import io
import json
import random
import re
import shutil
import stat
import subprocess
import sys
import unicodedata
from importlib.util import find_spec

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lvcgraph
from tests.places import ROOT, needs_french_pipeline
from tests.sentences import clause, sentence
from tests.toy_parser import pipeline


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    pipeline().to_disk(folder := tmp_path_factory.mktemp("model"))
    return folder


@pytest.fixture
def run(cli, objects, model):
    def rows(*arguments, **more):
        return cli(
            "run", *objects, "--text", "--model", model, "--format", "jsonl", *arguments, **more
        )

    return rows


@pytest.mark.parametrize(
    "text",
    [
        "take a walk. take a décision",
        "\ufeff  😀 take\r\n a\twalk.\r\n\r\n\r\ntake\u00a0a de\u0301cision\n",
        "word " * 9000 + "take a walk. " + "word. " * 9000 + "\n\ntake a décision",
    ],
    ids=["plain", "untidy", "long"],
)
def test_offsets_lead_into_the_users_text(cli, objects, model, text):
    outcome = cli("run", *objects, "--text", "--model", model, "--format", "jsonl", stdin=text)
    spans = [text[start:end] for row in outcome.rows for start, end in row["offsets"]]
    assert unicodedata.normalize("NFC", " ".join(spans)) == "take walk take décision"


def test_text_becomes_a_corpus_that_can_be_read_again(cli, objects, model):
    written = cli("run", *objects, "--text", "--model", model, stdin="take a walk").out
    assert "TokenRange=7:11\t1\n" in written
    assert cli("run", *objects, stdin=written).out == written
    assert (
        "Leave out --text"
        in cli("run", *objects, "--text", "--model", model, stdin=written, code=1).err
    )
    assert "UTF-8" in cli("run", *objects, "--text", "--model", model, stdin=b"caf\xe9", code=1).err


def test_what_is_missing_is_named(cli, monkeypatch):
    assert (
        "spacy download fr_absent"
        in cli("run", "--lang", "fr", "--text", "--model", "fr_absent", stdin="a", code=1).err
    )
    assert "stanza" in cli("run", "--lang", "fa", "--text", code=1).err
    monkeypatch.setitem(sys.modules, "spacy", None)
    assert (
        "[text]"
        in cli("run", "--lang", "fr", "--text", "--model", "fr_other", stdin="a", code=1).err
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("take a déci-\r\n  sion", ["take", "déci-\r\n  sion"]),
        ("so;--take a _walk_,--now", ["take", "walk"]),
        (
            "1\n00:00:01,000 --> 00:00:02,000\n<i>take</i>\n\n2\n00:00:02,000 --> 00:00:03,000\n"
            "nap",
            ["take", "nap"],
        ),
        (
            "WEBVTT\n\nNOTE take a walk\n\n00:01.000 --> 00:02.000 line:0\n<v Al>take a nap",
            ["take", "nap"],
        ),
    ],
)
def test_text_as_people_have_it(run, text, words):
    assert [
        text[start:end] for row in run(stdin=text).rows for start, end in row["offsets"]
    ] == words


def test_a_dictionary_tells_a_broken_word_from_a_compound():
    [lvc] = lvcgraph.load("en", use_filter=False).find_in_text(
        "take a rain-\nsoaked, pleas-\nant walk", pipeline()
    )
    assert lvc.text == "take a rain-soaked, pleasant walk"


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(
            ["take ", " walk ", " ", "\n", "\r\n", "_", "--", "e\u0301", "\u200b", "’", ";", "😀"]
        )
    )
)
def test_offsets_hold_whatever_lies_between(objects, parts):
    text = " take " + "".join(parts).replace("\n", "\n.") + " nap "
    found = lvcgraph.load(objects[1], use_filter=False).find_in_text(text, pipeline()).rows()
    assert found
    assert all(tuple(text[a:b] for a, b in row["offsets"]) == row["forms"] for row in found)


def test_lines_and_encodings(run):
    assert [len(run(*options, stdin="take\nwalk").rows) for options in ([], ["--lines"])] == [
        1,
        0,
    ]
    for encoding in ("cp1252", "utf-16"):
        text = "take a décision".encode(encoding)
        assert "--encoding" in run(stdin=text, code=1).err
        assert run("--encoding", encoding, stdin=text).rows[0]["offsets"] == [[0, 4], [7, 15]]


def test_a_parsed_file_may_have_an_encoding_too(cli, objects):
    text = sentence(clause("take", "décision")).encode("latin-1")
    assert "décision" in cli("run", *objects, "--encoding", "latin-1", stdin=text).out


RECORDS = [
    {"id": "d1", "year": 1990, "note": "take a nap", "Text": '"Ah", take a\nwalk'},
    {"id": "d2", "year": 1991, "note": "", "Text": ""},
    {"id": "d3", "year": 1992, "note": "", "Text": "take a décision"},
]


def as_table(delimiter):
    writer = csv.DictWriter(text := io.StringIO(), [*RECORDS[0]], delimiter=delimiter)
    writer.writeheader()
    writer.writerows(RECORDS)
    return text.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", "\n".join(map(json.dumps, RECORDS))),
        ("a.csv", "\ufeffMy texts\r\n" + as_table(";").replace("year", "Year")),
        ("a.tsv", as_table("\t")),
        ("a.tsv", 'id\tyear\ttext\nd1\t1990\t"Ah", take a walk\nd3\t1992\ttake a décision\n'),
    ],
)
def test_a_table_of_texts_brings_its_metadata(run, write, name, content):
    rows = run(write(name, content), "--add", "year").rows
    assert [(row["doc_id"], row["year"], row["offsets"][0]) for row in rows] == [
        ("d1", "1990", [6, 10]),
        ("d3", "1992", [0, 4]),
    ]
    assert "--text-field" in run(write(name, content), "--text-field", "body", code=1).err


def test_a_folder_of_texts_serves_every_command(cli, run, toy, model, write, tmp_path):
    write("in/a.txt", "take a walk")
    write("in/b.txt", "take a nap")
    meta, folder = write("in/meta.csv", "file,genre\na.cupt,x\nb.txt,y\n"), tmp_path / "in"
    run(folder, "--format", "csv", "-o", folder / "rows.csv")
    given, pack = [folder, "--text", "--model", model], ["--rules", toy, "--threshold", 0]
    assert "give --text" in cli("report", folder, *pack, code=1).err
    rows = cli("lexicon", *given, *pack, "--by", "genre", "--meta", meta, "--format", "jsonl").rows
    assert [(row["group"], row["noun"]) for row in rows] == [("x", "walk"), ("y", "nap")]
    assert cli("grep", "pattern { V -[obj]-> N }", *given, "--count").out == "2\n"
    assert "# sent_id = b-1" in cli("view", *given).out
    for command in (["report", *pack], ["stats", *pack], ["rewrite", "--rules", toy]):
        assert "nap" in cli(*command, *given).out
    assert "obj walk" in cli("explain", folder / "a.txt", *given[1:], *pack).out
    assert len(lvcgraph.load(toy, threshold=0, text=True, model=model).lexicon(folder)) == 2


def test_results_depend_on_neither_jobs_nor_the_cache(cli, run, write, monkeypatch, cache):
    chance = random.Random(0)
    texts = ["\n\n".join(f"take {chance.random()} walk" * 9 for _ in range(99)) for _ in "abc"]
    paths = [write(f"{n}.txt", text) for n, text in enumerate(texts)]
    cli("cache", "--clear")
    first = run(*paths, "--jobs", 1, "--no-cache").out
    assert not cache.exists()
    run(paths[1])
    assert run(*paths, "--jobs", 2).out == first
    kept = sorted(cache.iterdir())
    assert {stat.S_IMODE(path.stat().st_mode) for path in kept} == {0o600}
    with monkeypatch.context() as patch:
        patch.setattr("lvcgraph.reading.text.parsers.Model.load", None)
        assert run(*paths).out == first
    # One entry is of the second text on its own, which the next run does not ask for.
    for path in kept[:2]:
        path.write_bytes(path.read_bytes()[:50])
    monkeypatch.setenv("LVCGRAPH_CACHE_MB", "0")
    assert (run(*paths).out, [*cache.iterdir()]) == (first, [])


def validate(path):
    pytest.importorskip("udtools", reason="needs udtools, which has UD's validator")
    command = [sys.executable, "-m", "udtools.cli", "--lang", "ud", "--level", "2", path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "PASSED" in done.stderr + done.stdout, done.stderr


def test_parsed_output_is_valid_ud(cli, objects, model, write, tmp_path):
    paths = [write("a.txt", "take a walk.\n\ntake  a nap"), write("b c.csv", as_table(","))]
    cli("run", *objects, "--text", "--model", model, *paths, "-o", tmp_path / "out.conllu")
    validate(tmp_path / "out.conllu")


@needs_french_pipeline
def test_real_output_is_valid_ud(cli, write, tmp_path):
    text = write("a.txt", "Titre\n\nIl a pris -- enfin -- une décision ; qu’en dit-on au Maroc ?")
    cli("run", "--lang", "fr", "--text", text, "-o", tmp_path / "out.conllu")
    validate(tmp_path / "out.conllu")


def test_a_udpipe_model(cli, objects, tmp_path):
    """A tiny one, trained here."""
    udpipe = pytest.importorskip("ufal.udpipe", reason="needs the extra `udpipe`")
    words = clause("take", "walk") + " ./PUNCT/2/punct"
    reader, sentences = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences()
    reader.setText(sentence(words) * 40)
    while reader.nextSentence(each := udpipe.Sentence()):
        sentences.push_back(each)
    options = "epochs=3;batch_size=1;dimension=16", "iterations=2", "iterations=2;hidden_layer=20"
    trained = udpipe.Trainer.train("morphodita_parsito", sentences, udpipe.Sentences(), *options)
    (model := tmp_path / "toy.udpipe").write_bytes(trained)
    text = "é\n\nshe  take a walk ."
    rows = cli("run", *objects, "--text", "--model", model, "--format", "jsonl", stdin=text).rows
    assert [text[start:end] for start, end in rows[0]["offsets"]] == ["take", "walk"]


def test_the_three_commands_of_a_study(cli, model, tmp_path, monkeypatch):
    page = (ROOT / "docs/study.md").read_text(encoding="utf-8")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    stand_in = [] if find_spec("en_core_web_md") else ["--model", model]
    commands = re.findall(r"^lvcgraph (.*)", page, re.MULTILINE)
    assert len([cli(*command.split(), *stand_in) for command in commands]) == 3
    rates = [*openpyxl.load_workbook("stats.xlsx")["rates"].values][1:]
    folders = [row[-1] for row in openpyxl.load_workbook("lvcs.xlsx").active.values]
    assert [(row[0], row[3]) for row in rates] == [
        (f, folders.count(f)) for f in ("letters", "minutes")
    ]
    assert all((tmp_path / name).stat().st_size > 1000 for name in ("rates.pdf", "report.html"))


def test_results_and_decisions_among_texts_are_no_texts(cli, run, model, write, tmp_path):
    write("in/a.txt", "take a walk")
    request, folder = "pattern { V -[obj]-> N }", tmp_path / "in"
    cli(
        "grep",
        request,
        folder,
        "--text",
        "--model",
        model,
        "--format",
        "csv",
        "-o",
        folder / "g.csv",
    )
    write("in/d.csv", "Text,Verb,Noun,Decision\ntake a walk,take,walk,yes\n")
    write("in/cases.csv", "text,decision\ntake a nap,upheld\n")
    outcome = run(folder)
    assert [row["noun"] for row in outcome.rows] == ["walk", "nap"]
    assert "2 tables passed over" in outcome.err


def test_subtitles_by_line(cli, model, write):
    cues = "1\n00:00:01,000 --> 00:00:02,000\ntake a walk\n\n"
    cues += "2\n00:00:03,000 --> 00:00:04,000\ntake a nap\n"
    given = "view", write("a.srt", cues), "--text", "--model", model
    assert re.findall("# text = (.*)", cli(*given, "--lines").out) == ["take a walk", "take a nap"]


def test_a_column_named_file_and_a_key_that_nothing_has(run, write):
    outcome = run(write("t.csv", "file,text\nf1,take a walk\n"), "--add", "meta_file,contxt,")
    assert [*outcome.rows[0].items()][-2:] == [("meta_file", "f1"), ("contxt", "")]
    assert outcome.err.count("no row has a value") == 1 and "contxt" in outcome.err
