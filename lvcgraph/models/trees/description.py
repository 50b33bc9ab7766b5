"""All that can be said of candidates without a trained model: numbers, and keys to look up."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.hashing import affix_keys, column_keys, folded_bytes
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.relations import RELATIONS, relations
from lvcgraph.models.trees import shape
from lvcgraph.util.arrays import Hashes, Ints, where

# Every feature is a small whole number, so that a large corpus's matrix stays small.
Int8Matrix = NDArray[np.int8]

NAMES = (
    *shape.NAMES,
    "noun_length",
    "with_adposition",
    *(f"relation_{name}" for name in RELATIONS),
)

_AFFIXES = {"ending2": -2, "ending3": -3, "ending4": -4, "stem": 5}


def small(rows: Sequence[np.ndarray]) -> Int8Matrix:
    matrix = np.empty((len(rows), len(rows[0])), np.int8)
    for target, row in zip(matrix, rows, strict=True):
        target[:] = row if row.itemsize == 1 else row.clip(-127, 127)
    return matrix


@dataclass(frozen=True, slots=True, eq=False)
class Description:
    """`values` has a column for each candidate. `lemmas` has its verb, its noun, and its verb
    with a separated particle put back on (*durch* + *führen*).
    """

    values: Int8Matrix
    keys: dict[str, Hashes]
    lemmas: dict[str, Column]

    def __len__(self) -> int:
        return self.values.shape[1]

    def take(self, items: Ints) -> "Description":
        return Description(
            self.values.take(items, axis=1),
            {name: column.take(items) for name, column in self.keys.items()},
            {name: column.take(items) for name, column in self.lemmas.items()},
        )

    @staticmethod
    def concatenate(parts: "Sequence[Description]") -> "Description":
        return Description(
            np.concatenate([part.values for part in parts], axis=1),
            {name: np.concatenate([part.keys[name] for part in parts]) for name in parts[0].keys},
            {name: Column.concatenate([p.lemmas[name] for p in parts]) for name in parts[0].lemmas},
        )


def describe_words(trees: Trees, candidates: Candidates) -> Description:
    """Only the two lemmas, which is enough to give most candidates up."""
    keys, verbs, nouns = _lemma_keys(trees), candidates.verb, candidates.noun
    lemmas = {
        "verb": trees.lemmas.take(verbs).compact(),
        "noun": trees.lemmas.take(nouns).compact(),
    }
    return Description(
        np.zeros((0, len(candidates)), np.int8),
        {"verb": keys.take(verbs), "noun": keys.take(nouns)},
        lemmas | {"phrasal": _phrasal(trees, verbs)},
    )


def _lemma_keys(trees: Trees) -> Hashes:
    """A last item of 0 gives the node -1 a key of its own."""
    return trees.remembered(
        "lemma keys", lambda: np.append(column_keys(trees.lemmas), np.uint64(0))
    )


def describe(trees: Trees, candidates: Candidates, words: Description | None = None) -> Description:
    """`words` is what `describe_words` gave. Any rows that it has gained since come last."""
    shapes, words = (
        shape.describe_shapes(trees, candidates),
        words or describe_words(trees, candidates),
    )
    lemma, nouns = _lemma_keys(trees), words.lemmas["noun"].compact()
    sizes = np.array(list(_AFFIXES.values()), np.int32)
    affixes, lengths = affix_keys(folded_bytes(nouns.values), len(nouns.values), sizes)
    keys = {
        **words.keys,
        "words": sum((lemma.take(nodes) for nodes in candidates.tokens.T), np.uint64(0)),
        "shape": shapes.path,
        "determiner": lemma.take(shapes.determiner),
        "adposition": lemma.take(shapes.adposition),
        **{name: row.take(nouns.codes) for name, row in zip(_AFFIXES, affixes, strict=True)},
    }
    with_adposition = np.logical_or.reduce(shapes.adposition == candidates.tokens.T) & (
        shapes.adposition >= 0
    )
    one_hot = relations(trees, candidates) == np.arange(len(RELATIONS))[:, None]
    values = small(
        [*shapes.values, lengths.take(nouns.codes), with_adposition, *one_hot, *words.values]
    )
    return Description(values, keys, words.lemmas)


def _phrasal(trees: Trees, verbs: Ints) -> Column:
    particles = where(trees.column("DEPREL").among(["compound:prt"]) & (trees.head >= 0))
    heads = trees.head[particles]
    joined = trees.lemmas.take(particles).combine(trees.lemmas.take(heads), str.__add__)
    codes = np.zeros(len(trees.head), np.int32)
    codes[heads] = joined.codes
    return Column(codes.take(verbs), joined.values)
