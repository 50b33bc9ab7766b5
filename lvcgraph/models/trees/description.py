"""All that can be said of candidates without a trained model: features, and keys to look up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.hashing import lemma_keys
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.relations import particles
from lvcgraph.models.trees import shape
from lvcgraph.models.trees.features import FeatureMatrix
from lvcgraph.util.arrays import Hashes, Ints, where

# Past this many candidates, memory matters more than a look-up.
_MOST_UNCODED = 400_000


class _CodedKeys(Mapping[str, Hashes]):
    """Keys as narrow numbers into their distinct values, which are few."""

    def __init__(self, keys: Iterable[tuple[str, Hashes]]) -> None:
        self._columns = {}
        for name, own in keys:
            distinct = KeySet(own)
            codes = (distinct.numbers - 1).astype(np.min_scalar_type(len(distinct)))
            self._columns[name] = distinct.keys, codes

    def __getitem__(self, name: str) -> Hashes:
        return np.take(*self._columns[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)


@dataclass(frozen=True, slots=True, eq=False)
class Description:
    """Candidates apart from their trees, so that they can be kept, joined and cut into folds.

    `keys` are what the counts go by. `lemmas` has the verb, the noun, and the verb with a separated
    particle put back on (*durch* + *führen*).
    """

    features: FeatureMatrix
    keys: Mapping[str, Hashes]
    lemmas: dict[str, Column]

    def __len__(self) -> int:
        return len(self.features)

    def take(self, items: Ints) -> "Description":
        return Description(
            self.features.take(items),
            {name: column.take(items) for name, column in self.keys.items()},
            {name: column.take(items) for name, column in self.lemmas.items()},
        )

    @staticmethod
    def concatenate(parts: "Sequence[Description]") -> "Description":
        keys = ((name, np.concatenate([p.keys[name] for p in parts])) for name in parts[0].keys)
        return Description(
            FeatureMatrix.concatenate([part.features for part in parts]),
            _CodedKeys(keys) if sum(map(len, parts)) > _MOST_UNCODED else dict(keys),
            {name: Column.concatenate([p.lemmas[name] for p in parts]) for name in parts[0].lemmas},
        )


def describe_lemmas(trees: Trees, candidates: Candidates) -> Description:
    """Only the two lemmas, which is enough to give most candidates up."""
    keys, verbs, nouns = lemma_keys(trees), candidates.verb, candidates.noun
    lemmas = {
        "verb": trees.lemmas.take(verbs).compact(),
        "noun": trees.lemmas.take(nouns).compact(),
    }
    return Description(
        FeatureMatrix((), np.zeros((0, len(candidates)), np.int8)),
        {"verb": keys.take(verbs), "noun": keys.take(nouns)},
        lemmas | {"phrasal": _phrasal(trees, verbs)},
    )


def describe(
    trees: Trees, candidates: Candidates, names: Iterable[str], begun: Description | None = None
) -> Description:
    """`begun` is what `describe_lemmas` gave, with anything that it has gained since."""
    begun = describe_lemmas(trees, candidates) if begun is None else begun
    shapes = shape.Shapes(trees, candidates, *(begun.lemmas[w].compact() for w in ("verb", "noun")))
    features = FeatureMatrix.of(shape.FEATURES, names, shapes, len(candidates))
    return Description(
        features.beside(begun.features), {**begun.keys, **shapes.keys()}, begun.lemmas
    )


def _phrasal(trees: Trees, verbs: Ints) -> Column:
    own = particles(trees, verbs)
    phrasal = where(own.codes != 0)
    joined = own.take(phrasal).combine(trees.lemmas.take(verbs[phrasal]), str.__add__)
    codes = np.zeros(len(verbs), np.int32)
    codes[phrasal] = joined.codes
    return Column(codes, joined.values)
