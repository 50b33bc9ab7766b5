"""A spaCy pipeline that needs no model."""

import pytest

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


def pipeline():
    nlp = spacy.blank("en")
    nlp.add_pipe("toy_parser")
    return nlp
