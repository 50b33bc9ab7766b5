"""The model-labelled judgements that come with lvcgraph: places in the corpora, and verdicts."""

from pathlib import Path

import numpy as np

from lvcgraph.models.examples import link_keys
from lvcgraph.models.trees.judged import DOUBTFUL, NO, YES, Judgements
from lvcgraph.util.files import read_text

_VERDICTS = {"full": YES, "doubtful": DOUBTFUL, "no": NO}


def judgements_of(language: str) -> Judgements:
    """A row has the key of a sentence's words, the places of a verb and a noun, and a verdict."""
    path = Path(__file__).with_name("labels") / f"{language}.tsv"
    lines = read_text(path).splitlines() if path.is_file() else []
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    sentences = np.array([int(row[0], 16) for row in rows], np.uint64)
    verbs, nouns = (np.array([int(row[n]) for row in rows], np.int32) for n in (1, 2))
    verdicts = np.array([_VERDICTS[row[3]] for row in rows], np.int32)
    return Judgements(link_keys(sentences, verbs, nouns), verdicts)
