"""spaCy's documents, and the component."""

import pickle

import pytest

import lvcgraph
from lvcgraph.reading.text.parsers import Model
from tests.places import needs_french_pipeline
from tests.toy_parser import pipeline as toy_pipeline
from tests.toy_parser import spacy


def test_documents_and_spans(toy):
    nlp = toy_pipeline()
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


def test_a_span_as_a_document_has_only_its_own_lvcs(toy):
    nlp = toy_pipeline()
    nlp.add_pipe("lvcgraph", config={"pack": str(toy)})
    parts = [s.as_doc(copy_user_data=True) for s in nlp("take a walk take a nap take it").sents]
    assert [[(lvc.noun, lvc.offsets) for lvc in part._.lvcs] for part in parts] == [
        [("walk", ((0, 4), (7, 11)))],
        [("nap", ((0, 4), (7, 10)))],
        [],
    ]


def test_the_french_transformer_pipeline_is_found(monkeypatch):
    monkeypatch.setattr("lvcgraph.reading.text.parsers.find_spec", "fr_dep_news_trf".__eq__)
    assert Model.named(None, "fr").name == "fr_dep_news_trf"
