"""Candidates that count as LVCs at some threshold, or that people have said something about."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.engines.candidates import Candidates
from lvcgraph.reading.decisions import Decision
from lvcgraph.reading.rulings import Local, concerned, preference
from lvcgraph.util.arrays import Floats, Ints, Mask, where

NO, UNDECIDED, YES = -1, 0, 1
# The score of an LVC that the input is annotated with, and the floors of any and of no threshold.
ANNOTATED, ALWAYS_IN_REACH, OUT_OF_REACH = 2.0, -1.0, 3.0


@dataclass(frozen=True, slots=True, eq=False)
class Hits:
    """Some `items` of a chunk's candidates, each in one category.

    Left to the filter, one counts at a threshold above its floor and up to its score. People
    outrank that: first `by_row`, a decision on this occurrence, and then `by_pair`.
    """

    items: Ints
    categories: Column
    scores: Floats
    floors: Floats
    by_row: Ints
    by_pair: Ints

    @staticmethod
    def of(items: Ints, categories: Column, scores: Floats, floors: Floats | float) -> "Hits":
        undecided = np.zeros((2, len(items)), np.int8)
        return Hits(items, categories, scores, np.zeros(len(items)) + floors, *undecided)

    def take(self, places: Ints) -> "Hits":
        arrays = (getattr(self, name)[places] for name in _ARRAYS)
        return Hits(self.items[places], self.categories.take(places), *arrays)

    def plus(self, other: "Hits") -> "Hits":
        return Hits(
            np.append(self.items, other.items),
            Column.concatenate([self.categories, other.categories]),
            *(np.append(getattr(self, name), getattr(other, name)) for name in _ARRAYS),
        )

    @property
    def decided(self) -> Ints:
        return np.where(self.by_row, self.by_row, self.by_pair)

    def count_at(self, threshold: float) -> Mask:
        passes = (self.floors < threshold) & (threshold <= self.scores)
        return np.where(self.decided, self.decided == YES, passes)

    def including(self, wanted: Iterable[tuple[int, str]], scores: Floats) -> "Hits":
        """With these items and categories too, which then count only if people say so."""
        known = {*self._keys()}
        new = [key for key in dict.fromkeys(wanted) if key not in known]
        items = np.array([item for item, _ in new], np.int32)
        return self.plus(Hits.of(items, Column.of(c for _, c in new), scores[items], OUT_OF_REACH))

    def decided_by(
        self,
        local: Sequence[Local],
        pairs: Sequence[Decision],
        pair_of: Ints,
        candidates: Candidates,
        scores: Floats,
        category_of: Callable[[Decision], str],
    ) -> "Hits":
        """A yes is for one candidate, and so a no for the others with its verb and noun.

        `pair_of` has a place among the `pairs` for each candidate, or -1.
        """
        ranks = np.where(candidates.never, -1, preference(candidates, scores))
        ranks[self.items[self.scores == ANNOTATED]] = ANNOTATED
        by_row, by_pair = np.zeros(len(candidates), np.int8), np.where(pair_of < 0, 0, NO)
        meant, accepted, favoured = [], set(), set()
        for each in local:
            decision, (items, item) = each[0].decision, concerned(candidates, each, ranks)
            by_row[items] = NO
            if item is not None:
                meant.append(key := (item, category_of(decision)))
                accepted |= {key} if decision.is_yes else set()
        is_favoured = np.array([*(pair.is_yes for pair in pairs), False])[pair_of] & (ranks >= 0)
        items = where(is_favoured)[np.argsort(-ranks[is_favoured], kind="stable")]
        for item in items[np.unique(candidates.links[items], return_index=True)[1]].tolist():
            favoured.add((item, category_of(pairs[pair_of[item]])))
        hits = self.including([*meant, *sorted(favoured)], scores)
        by_row, by_pair = (
            np.where([key in chosen for key in hits._keys()], YES, others[hits.items])
            for chosen, others in ((accepted, by_row), (favoured, by_pair))
        )
        return replace(hits, by_row=by_row, by_pair=by_pair)

    def _keys(self) -> list[tuple[int, str]]:
        return list(zip(self.items.tolist(), self.categories.tolist(), strict=True))


_ARRAYS = ("scores", "floors", "by_row", "by_pair")
