"""Static vectors of lemmas: fastText's, or else pooled from XLM-R's table of embeddings."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from lvcgraph.errors import InputError
from lvcgraph.models.hub import BASE_MODEL, embedding_table, model_folder
from lvcgraph.util.arrays import Floats
from lvcgraph.util.extras import require
from lvcgraph.util.files import require_files, split_format

Vectors = Callable[[Sequence[str]], Floats]


def is_pooled(source: str) -> bool:
    return source == BASE_MODEL or Path(source).is_dir()


def describe_source(source: str) -> str:
    return f"pooled from the embeddings of {source}" if is_pooled(source) else f"fastText, {source}"


@lru_cache(maxsize=2)
def load_vectors(source: str) -> Vectors:
    """`source` is a .vec or .bin file of fastText, the base model's name, or a folder with it."""
    return _pooled(model_folder(source)) if is_pooled(source) else _fasttext(Path(source))


def _fasttext(path: Path) -> Vectors:
    require_files([path])
    models = require("gensim.models", "reading fastText's files", "fasttext")
    try:
        if split_format(path.name)[1] == ".bin":
            table = models.fasttext.load_facebook_vectors(str(path))
        else:
            table = models.KeyedVectors.load_word2vec_format(str(path))
    except (ValueError, EOFError, AssertionError, NotImplementedError, MemoryError) as error:
        raise InputError(
            f"this is no .vec or .bin file of fastText ({error}). Get it again.", path
        ) from None

    def vector(word: str) -> Any:
        """A .bin file has every word, through its subwords."""
        known = next((each for each in (word, word.lower()) if each and each in table), None)
        return np.zeros(table.vector_size) if known is None else table[known]

    return lambda words: np.array(list(map(vector, words)), np.float32).reshape(
        -1, table.vector_size
    )


def _pooled(folder: Path) -> Vectors:
    tokenizer, table = embedding_table(folder)

    def vectors(words: Sequence[str]) -> Floats:
        found = np.zeros((len(words), table.shape[1]), np.float32)
        encoded = tokenizer.encode_batch(list(words), add_special_tokens=False)
        for row, subwords in zip(found, encoded, strict=True):
            # Longer subwords say more about the word.
            weights = np.array([len(subword.strip("▁")) for subword in subwords.tokens], np.float32)
            row[:] = weights @ table[subwords.ids] / max(weights.sum(), 1)
        return found

    return vectors
