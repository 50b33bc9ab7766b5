"""Plain text, spaCy's documents and the component."""

import pickle
import sys
import unicodedata

import pytest

import lvcgraph
from tests.places import needs_french_pipeline

spacy = pytest.importorskip("spacy", reason="needs the extra `text`")

NOUNS = ("walk", "décision", "nap")


@spacy.Language.component("toy_parser")
def toy_parser(doc):
    """Each `take` opens a sentence and heads all that follows, so no model is needed."""
    verbs = [token.i for token in doc if token.text == "take"] or [0]
    heads = [max([v for v in verbs if v <= token.i], default=verbs[0]) for token in doc]
    roles = [
        ("VERB", "ROOT") if t.i in verbs else ("NOUN", "dobj") if t.text in NOUNS else ("X", "dep")
        for t in doc
    ]
    parsed = spacy.tokens.Doc(
        doc.vocab,
        [token.text for token in doc],
        [bool(token.whitespace_) for token in doc],
        lemmas=[token.text for token in doc],
        pos=[tag for tag, _ in roles],
        deps=[label for _, label in roles],
        heads=heads,
    )
    return doc.from_array(names := ["LEMMA", "POS", "HEAD", "DEP"], parsed.to_array(names))


@pytest.fixture(scope="module")
def nlp():
    pipeline = spacy.blank("en")
    pipeline.add_pipe("toy_parser")
    return pipeline


@pytest.fixture(scope="module")
def model(nlp, tmp_path_factory):
    nlp.to_disk(folder := tmp_path_factory.mktemp("model"))
    return folder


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
        in cli("run", "--lang", "fr", "--text", "--model", "fr_absent", code=1).err
    )
    assert "Stanza" in cli("run", "--lang", "fa", "--text", code=1).err
    monkeypatch.setitem(sys.modules, "spacy", None)
    assert "[text]" in cli("run", "--lang", "fr", "--text", code=1).err


def test_documents_and_spans(nlp, toy):
    finder, doc = lvcgraph.load(toy), nlp("take \n a walk take a nap")
    assert [(lvc.sentence, lvc.offsets) for lvc in finder.find(doc)] == [
        (1, ((0, 4), (9, 13))),
        (2, ((14, 18), (21, 24))),
    ]
    assert [lvc.offsets for lvc in finder.find(list(doc.sents)[1])] == [((14, 18), (21, 24))]
    with pytest.raises(lvcgraph.InputError, match="not parsed"):
        list(finder.find(nlp.make_doc("take a walk")))


def test_the_component(toy):
    nlp = spacy.blank("en")
    nlp.add_pipe("toy_parser")
    component = nlp.add_pipe("lvcgraph", config={"pack": str(toy)})
    texts = ["take a walk", "", "take a stone", "take a walk take a nap"]
    docs = list(nlp.pipe(texts, batch_size=3))
    assert [[lvc.noun for lvc in doc._.lvcs] for doc in docs] == [["walk"], [], [], ["walk", "nap"]]
    assert docs[3]._.lvcs == nlp(texts[3])._.lvcs
    assert spacy.tokens.Doc(nlp.vocab).from_bytes(docs[3].to_bytes())._.lvcs == docs[3]._.lvcs
    assert pickle.loads(pickle.dumps(component))(docs[0])._.lvcs[0].verb == "take"


@needs_french_pipeline
def test_real_french_text(cli):
    outcome = cli(
        "run", "--lang", "fr", "--text", "--format", "jsonl", stdin="Il a pris une décision."
    )
    assert [row["offsets"] for row in outcome.rows] == [[[5, 9], [14, 22]]]


def test_a_pack_of_ones_own_is_saved_with_the_pipeline(toy, tmp_path_factory):
    pipeline, saved = spacy.blank("en"), tmp_path_factory.mktemp("saved")
    pipeline.add_pipe("toy_parser")
    pipeline.add_pipe("lvcgraph", config={"pack": str(toy)})
    pipeline.to_disk(saved)
    toy.unlink()
    assert [lvc.noun for lvc in spacy.load(saved)("take a walk")._.lvcs] == ["walk"]
    assert pipeline.make_doc("take a walk")._.lvcs is None
