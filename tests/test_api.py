"""The Python interface."""

import dataclasses
import io
import pickle
from concurrent.futures import ThreadPoolExecutor

import conllu as conllu_library
import pytest

import lvcgraph
from tests.places import ROOT
from tests.sentences import clause, conllu, toy_gold

EXAMPLE = ROOT / "examples/fr.conllu"
TEXT = EXAMPLE.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def finder():
    return lvcgraph.load("fr")


@pytest.mark.parametrize(
    "make",
    [
        lambda: EXAMPLE,
        lambda: str(EXAMPLE),
        lambda: TEXT,
        lambda: TEXT.encode(),
        lambda: io.StringIO(TEXT),
        lambda: conllu_library.parse(TEXT),
        lambda: conllu_library.parse_incr(io.StringIO(TEXT)),
    ],
)
def test_every_source_gives_the_rows_of_the_command(cli, finder, make, capfd):
    expected = cli("run", "--lang", "fr", EXAMPLE, "--format", "jsonl").rows
    rows = finder.find(make()).rows()
    assert len(rows) == len(expected) == 3
    for row, printed in zip(rows, expected, strict=True):
        own = {key: list(v) if isinstance(v, tuple) else v for key, v in row.items()}
        assert own == printed | {"file": row["file"], "offsets": None}
    assert capfd.readouterr() == ("", "")


def test_one_conllu_sentence(finder):
    [lvc] = finder.find(conllu_library.parse(TEXT)[0])
    assert (lvc.verb, lvc.noun) == ("prendre", "décision")
    with pytest.raises(dataclasses.FrozenInstanceError):
        lvc.verb = "faire"


def test_stanza_documents(finder):
    stanza = pytest.importorskip("stanza", reason="needs Stanza")
    names = ("id", "text", "lemma", "upos", "head", "deprel", "start_char", "end_char")
    words = [
        (1, "prend", "prendre", "VERB", 0, "root", 0, 5),
        (2, "décision", "décision", "NOUN", 1, "obj", 6, 14),
    ]
    document = stanza.Document([[dict(zip(names, word, strict=True)) for word in words]])
    document.sentences[0].sent_id = "s7"
    assert [lvc.sent_id for lvc in finder.find(document)] == ["s7"]
    found = [(lvc.doc_id, lvc.offsets) for lvc in finder.find([document, document])]
    assert found == [(number, ((0, 5), (6, 14))) for number in "01"]


def test_faults_are_exceptions_and_broken_sentences_are_warnings(finder):
    broken = conllu("a/X/2/dep b/X/1/dep") + TEXT
    results = finder.find(broken)
    assert len(list(results)) == 3
    assert results.warnings[0].startswith("<string>:1: the heads form a cycle")
    with pytest.raises(lvcgraph.InputError, match="cycle"):
        list(lvcgraph.load("fr", strict=True).find(broken))
    with pytest.raises(lvcgraph.InputError, match="no such file"):
        list(finder.find("absent.conllu"))
    with pytest.raises(lvcgraph.PackError, match="zz"):
        lvcgraph.load("zz")
    with pytest.raises(TypeError, match="int"):
        list(finder.find(3))
    assert list(finder.find("")) == list(finder.find([])) == []


def test_threads_share_a_finder(finder):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda text: list(finder.find(text)), [TEXT] * 20))
    assert results == [list(finder.find(TEXT))] * 20


def test_mining_training_and_scoring(write, tmp_path, capfd):
    gold, held = write("gold.cupt", toy_gold()), write("held.cupt", toy_gold(80, seed=3))
    entry = lvcgraph.mine(gold, "toy", tmp_path).entry
    assert lvcgraph.train(entry, [gold]).cross_validation.f1 > 0.9
    finder = lvcgraph.load(entry)
    finder.annotate(held, tmp_path / "predicted.cupt")
    assert lvcgraph.evaluate(held, tmp_path / "predicted.cupt", gold)["seen"].f1 > 0.9
    assert [lvc.noun for lvc in finder.find(conllu(clause("take", "nap")))] == ["nap"]
    assert capfd.readouterr() == ("", "")


def test_an_open_file_is_read_from_where_it_stands(finder, tmp_path):
    (path := tmp_path / "a.conllu").write_text(f"a title\n{TEXT}", encoding="latin-1")
    with path.open(encoding="latin-1") as file:
        file.readline()
        assert [lvc.noun for lvc in finder.find(file)] == ["décision", "enquête", "question"]


def test_a_finder_can_be_sent_to_another_process():
    finder = pickle.loads(pickle.dumps(lvcgraph.load("fr", threshold=0)))
    assert [lvc.noun for lvc in finder.find([EXAMPLE, EXAMPLE])].count("train") == 2


def test_plain_text_is_not_taken_for_a_path(finder):
    with pytest.raises(lvcgraph.InputError, match="find_in_text"):
        finder.find("Il a pris une décision. " * 30)


def test_results_come_with_their_sentences(finder):
    for lvc, sentence in (pairs := list(finder.find(TEXT).with_sentences())):
        assert tuple(sentence.filter(id=token)[0]["form"] for token in lvc.tokens) == lvc.forms
        assert sentence.metadata["text"] == lvc.text
    assert len(pairs) == 3
