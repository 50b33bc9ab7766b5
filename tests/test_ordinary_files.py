"""Files that people really have. Each is read, or refused with a cure that is followed here."""

import json
import shutil
from importlib.util import find_spec

import pytest

from tests.places import SHARED, needs_shared, shared_cases
from tests.sentences import clause, conllu, marking_rule, sentence

TEXT = sentence(clause("take", "walk"), text="she take a walk") + conllu(clause("make", "call"))


@pytest.fixture
def nouns(cli, toy):
    def run(*arguments, **more):
        outcome = cli("run", "--rules", toy, "--format", "jsonl", *arguments, **more)
        return outcome.err if outcome.code else [row["noun"] for row in outcome.rows]

    return run


@needs_shared
@pytest.mark.parametrize("case", shared_cases("cases/expected.jsonl"), ids=lambda c: c["folder"])
def test_recorded_cases(cli, monkeypatch, case):
    command = case["command"]
    if "--text" in command and not any(
        find_spec(f"{command[2]}_core_{g}_md") for g in ("web", "news")
    ):
        pytest.skip(f"needs spaCy's pipeline for {command[2]}")
    monkeypatch.chdir(SHARED / "cases" / case["folder"])
    outcome = cli(*command, code=None)
    if outcome.code == 1 and "or_refusal" in case:
        assert case["or_refusal"] in outcome.err
        return
    assert outcome.code == 0, outcome.err
    assert case.get("contains", "") in outcome.out
    assert {*case.get("prints", ())} <= {" ".join(line.split()) for line in outcome.out.split("\n")}
    if "lvcs" in case or "count" in case:
        found = [[row["verb"].lower(), row["noun"].lower()] for row in outcome.rows]
        assert (found, len(found)) == (case.get("lvcs", found), case.get("count", len(found)))


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar", "xztar"])
def test_an_archive(nouns, write, tmp_path, kind):
    archive = shutil.make_archive(tmp_path / "a/all", kind, write("in/a.conllu", TEXT).parent)
    for given in (archive, tmp_path / "a"):
        assert "archive. Unpack it, and name the folder" in nouns(given, code=1)
    shutil.unpack_archive(archive, tmp_path / "out")
    assert nouns(tmp_path / "out") == ["walk", "call"]


@pytest.mark.parametrize(
    ("content", "name", "cure"),
    [
        ('<doc id="1">\n<s>\nshe\tPRON\tshe\n</s>\n</doc>\n', "vertical", "CoNLL-U"),
        ("1\tshe\t_\t_\n2\ttake\tnsp\t1:LVC\n", "parsemetsv", ".conllu"),
        (b"%PDF-1.7\n\xff", "office", "--text"),
        ("<!DOCTYPE html><p>a", "HTML", "--text"),
    ],
)
def test_other_kinds_are_refused_by_name(nouns, content, name, cure):
    said = nouns(stdin=content, code=1)
    assert name in said and cure in said


def test_unknown_labels_get_a_cure_that_works(nouns, write):
    odd = TEXT.replace("\tobj", "\tpatient").replace("nsubj", "agens").replace("\tdet", "\tart")
    assert "YAML" in (said := nouns(stdin=odd, code=1)) and "--scheme none" not in said
    assert "Leave out --scheme none" in nouns("--scheme", "none", stdin=odd, code=1)
    scheme = write("own.yaml", "extends: ud2\nrename: {patient: obj, agens: nsubj, art: det}\n")
    assert nouns("--scheme", scheme, stdin=odd) == ["walk", "call"]


@pytest.mark.parametrize(
    "text", ["she\ntake a\nwalk", "she take  \r\n\r\na walk", "\nshe take\n1990"]
)
def test_a_text_comment_over_several_lines(cli, toy, text):
    wrapped = TEXT.replace("she take a walk", text) * 2
    outcome = cli("run", "--rules", toy, "--format", "jsonl", stdin=wrapped)
    assert [row["text"].split() for row in outcome.rows[::2]] == [text.split()] * 2
    assert [row["sentence"] for row in outcome.rows] == [1, 2, 3, 4]
    assert cli("run", "--rules", toy, stdin=wrapped).out.count("1:LVC.full") == 4


def test_the_seven_columns_of_corenlp(cli, nouns, toy):
    words = ["she PRP O 2 nsubj", "take VBP O 0 ROOT", "a DT O 4 det", "walk NN O 2 obj"]
    text = "".join(f"{n} {w.split()[0]} {w}\n" for n, w in enumerate(words, 1)).replace(" ", "\t")
    assert nouns(stdin=text) == nouns(stdin=cli("run", "--rules", toy, stdin=text).out) == ["walk"]


def test_a_lexicon_with_capitals_in_its_header(cli, write):
    write("pairs.tsv", "VERB\tNoun\nmake\tcall\n")
    rule = marking_rule(pattern="V [lemma=pairs.verb]; N [lemma=pairs.noun]; V -> N")
    rules = rule.replace("obj {", 'obj (pairs from "pairs.tsv") {') + "strat main { Onf(obj) }"
    given = ["--rules", write("a.grs", rules), "--no-filter", "--format", "jsonl"]
    assert json.loads(cli("run", *given, stdin=TEXT).out)["noun"] == "call"
