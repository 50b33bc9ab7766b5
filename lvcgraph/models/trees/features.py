"""What a feature is, and a matrix whose rows are known by their features' names."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from lvcgraph.util.arrays import Ints

# Every feature is a small whole number, so that a large corpus's matrix stays small.
Int8Matrix = NDArray[np.int8]
Source = TypeVar("Source")


class Topic(StrEnum):
    """How `explain` words a feature. It fills in the first two for each candidate."""

    LISTED = "{listed}"
    COUNTED = "{counted}"
    AFFINITY = "how like listed LVCs the pair is"
    LIGHTNESS = "how light the verb is known to be"
    EVENTNESS = "how like an event the noun is"
    ENDING = "the noun's stem and ending"
    TOGETHER = "verb, noun and shape together in training"
    SHAPE = "the shape of the tree"
    WORDS = "which words it includes"
    VERB_COUNTS = "how often the verb was in LVCs in training"
    NOUN_COUNTS = "how often the noun was in LVCs in training"
    ORDER = "the words' order and distance"
    NOUN_FORM = "the noun's form and its other dependents"
    VERB_FORM = "the verb's form and its other dependents"
    ELSEWHERE = "how corpora with other definitions mark its words"
    CLASS = "how the verb goes with this kind of noun"
    JUDGED = "how the pair was judged in other sentences"
    PRIOR = "how common LVCs were in training"


@dataclass(frozen=True, slots=True)
class Feature(Generic[Source]):
    """One number that a model may ask of each candidate.

    Stored models ask by name, so what a name computes must never change: give it a new one.
    A higher value of a `monotone` feature never lowers a score. One that is `of_lemmas` needs only
    the verb's and the noun's lemma, and so serves the first prefilter. One that is `retired` is
    computed only for the stored models that name it.
    """

    compute: Callable[[Source], np.ndarray]
    topic: Topic
    monotone: bool = False
    of_lemmas: bool = False
    retired: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class FeatureMatrix:
    """A row for each of `names`, and a column for each candidate."""

    names: tuple[str, ...]
    values: Int8Matrix

    @staticmethod
    def of(
        features: Mapping[str, Feature[Source]], names: Iterable[str], source: Source, size: int
    ) -> "FeatureMatrix":
        """Those of the `names` that are among the `features`."""
        own = tuple(name for name in names if name in features)
        values = np.empty((len(own), size), np.int8)
        for target, name in zip(values, own, strict=True):
            row = features[name].compute(source)
            target[:] = row if row.itemsize == 1 else row.clip(-127, 127)
        return FeatureMatrix(own, values)

    def __len__(self) -> int:
        return self.values.shape[1]

    def rows(self, names: Iterable[str]) -> Ints:
        row_of = {name: row for row, name in enumerate(self.names)}
        return np.array([row_of[name] for name in names], np.int32)

    def select(self, names: Sequence[str]) -> "FeatureMatrix":
        return FeatureMatrix(tuple(names), self.values[self.rows(names)])

    def take(self, items: Ints) -> "FeatureMatrix":
        return FeatureMatrix(self.names, self.values.take(items, axis=1))

    def beside(self, other: "FeatureMatrix") -> "FeatureMatrix":
        """More features of the same candidates."""
        return FeatureMatrix(self.names + other.names, np.vstack([self.values, other.values]))

    @staticmethod
    def concatenate(parts: "Sequence[FeatureMatrix]") -> "FeatureMatrix":
        return FeatureMatrix(parts[0].names, np.hstack([part.values for part in parts]))
