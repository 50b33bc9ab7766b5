"""The first paper's baselines: Majority, kNN, and the two together."""

from typing import ClassVar, Self

import numpy as np

from lvcgraph.baselines.attributes import Attributes
from lvcgraph.baselines.cordeiro2019.space import Cordeiro2019Model, Space
from lvcgraph.models.examples import Examples
from lvcgraph.models.model import FitOptions, above_half
from lvcgraph.util.arrays import Floats


class _Counting(Cordeiro2019Model):
    """A classifier that learns nothing beyond the features that it `needs`."""

    needs: ClassVar[tuple[str, ...]]

    @classmethod
    def fit(cls, examples: Examples, options: FitOptions) -> Self:
        return cls(Space.fit(examples.description, examples.is_lvc, cls.needs, options))

    def _majority(self, described: Attributes) -> Floats:
        return above_half(self.space.memory.share(described).clip(0))

    def _neighbours(self, described: Attributes) -> Floats:
        votes = self.space.votes(described)[:, 1].astype(float)
        return above_half((1 + np.tanh(votes)) / 2)


class Majority(_Counting):
    """Accepts what was an LVC in most of its occurrences in training."""

    needs = ("F2",)
    uses_vectors = False

    def score(self, described: Attributes) -> Floats:
        return self._majority(described)


class Neighbours(_Counting):
    """Goes by the nearest nouns that the verb had in training."""

    needs = ("Fkc",)

    def score(self, described: Attributes) -> Floats:
        return self._neighbours(described)


class MajorityAndNeighbours(_Counting):
    """Majority for the LVCs that training had, and the neighbours for the rest."""

    needs = ("F2", "Fkc")

    def score(self, described: Attributes) -> Floats:
        is_seen = described["lemmas"].among(self.space.memory.seen)
        return np.where(is_seen, self._majority(described), self._neighbours(described))
