"""How often a candidate's words and shape were LVCs in training."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from lvcgraph.corpus.hashing import combine
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.models.trees.description import Description
from lvcgraph.util.arrays import Floats, Hashes, Ints, Mask

# Each key starts with this many examples' worth of the overall rate.
_PRIOR_WEIGHT = 2.0
_CANDIDATES_AN_LVC, _SPARE_KEY = 50, np.uint64(12345)


@dataclass(frozen=True, slots=True)
class Statistic:
    """Counts by `parts`. With `by_type`, a verb-noun pair counts once however often it occurs:
    that says better how a verb or a noun will do in a pair that was never seen.
    """

    parts: tuple[str, ...]
    by_type: bool = False

    def keys(self, description: Description) -> Hashes:
        return reduce(combine, (description.keys[part] for part in self.parts))


STATISTICS = {
    "pair": Statistic(("verb", "noun")),
    "words": Statistic(("words",)),
    "words_shape": Statistic(("words", "shape")),
    "verb": Statistic(("verb",)),
    "noun": Statistic(("noun",)),
    "shape": Statistic(("shape",)),
    "verb_shape": Statistic(("verb", "shape")),
    "noun_shape": Statistic(("noun", "shape")),
    "verb_stem": Statistic(("verb", "stem")),
    "determiner_shape": Statistic(("determiner", "shape")),
    "verb_adposition": Statistic(("verb", "adposition")),
    "adposition_shape": Statistic(("adposition", "shape")),
    "listed": Statistic(("listed",)),
    "listed_shape": Statistic(("listed", "shape")),
    "listed_verb": Statistic(("listed", "verb")),
    "verb_types": Statistic(("verb",), by_type=True),
    "noun_types": Statistic(("noun",), by_type=True),
    "verb_shape_types": Statistic(("verb", "shape"), by_type=True),
    "ending2_types": Statistic(("ending2",), by_type=True),
    "ending3_types": Statistic(("ending3",), by_type=True),
    "ending4_types": Statistic(("ending4",), by_type=True),
    "stem_types": Statistic(("stem",), by_type=True),
    "verb_ending2_types": Statistic(("verb", "ending2"), by_type=True),
}
_WITH_HITS = ("pair", "noun", "verb_types")
_WITH_TOTALS = ("pair", "noun", "verb")
# Trees approximate a product of rates badly when examples are few, so two are given outright.
_PRODUCTS = (
    ("verb_shape_types", "noun_types", "ending3_types"),
    ("verb_types", "shape", "stem_types"),
)

RISING_NAMES = (
    *(f"{name}_rate" for name in STATISTICS),
    *("_times_".join(names) for names in _PRODUCTS),
    *(f"{name}_lvcs" for name in _WITH_HITS),
)
NAMES = (
    *RISING_NAMES,
    *(f"{name}_candidates" for name in _WITH_TOTALS),
    "lvcs_in_training",
    "rate_in_training",
)
_OF_WORDS = ("pair", "verb", "noun", "verb_types", "noun_types")
WORD_NAMES = (*(f"{name}_rate" for name in _OF_WORDS), "lvcs_in_training", "rate_in_training")


class _Counts:
    """Item 0 of each array is for a key that was never seen."""

    def __init__(self, keys: KeySet, hits: Ints, totals: Ints) -> None:
        self.keys, self.hits, self.totals = keys, hits, totals
        overall = (hits.sum() + 0.5) / (totals.sum() + 1)
        rates = (hits + overall * _PRIOR_WEIGHT) / (totals + _PRIOR_WEIGHT)
        self.lift = np.log(rates / overall).astype(np.float32)


class Statistics:
    def __init__(self, counts: Mapping[str, _Counts]) -> None:
        self._counts = counts

    @staticmethod
    def none() -> "Statistics":
        nothing = _Counts(KeySet(np.zeros(0, np.uint64)), *np.zeros((2, 1), np.int32))
        return Statistics(dict.fromkeys(STATISTICS, nothing))

    @staticmethod
    def count(description: Description, is_lvc: Mask) -> "Statistics":
        pairs = STATISTICS["pair"].keys(description)
        counts = {}
        for name, statistic in STATISTICS.items():
            keys, positive = statistic.keys(description), is_lvc
            if statistic.by_type:
                types = KeySet(combine(keys, pairs))
                keys = keys.take(types.firsts)
                positive = np.bincount(types.numbers, is_lvc)[1:] > 0
            distinct = KeySet(keys)
            totals = np.bincount(distinct.numbers, minlength=1)
            hits = np.bincount(distinct.numbers[positive], minlength=len(totals))
            counts[name] = _Counts(distinct, hits, totals)
        return Statistics(counts)

    def look_up(self, description: Description) -> list[Floats]:
        """A row for each of `NAMES`.

        Values are coarse on purpose: from exact counts the model could work out which fold an
        example was in, and so its label.
        """
        counts = self._counts
        found = {n: counts[n].keys.find(s.keys(description)) for n, s in STATISTICS.items()}
        lifts = {name: counts[name].lift.take(found[name]) for name in STATISTICS}
        return [
            *map(_rate, lifts.values()),
            *(np.rint(2 * reduce(np.add, (lifts[name] for name in names))) for names in _PRODUCTS),
            *(_coarse(counts[name].hits.take(found[name])) for name in _WITH_HITS),
            *(_coarse(counts[name].totals.take(found[name])) for name in _WITH_TOTALS),
            *(np.full(len(description), value) for value in self._overall),
        ]

    def look_up_words(self, description: Description) -> list[Floats]:
        """The rows of `look_up` for `WORD_NAMES`, which need only the two lemmas."""
        own = ((self._counts[name], STATISTICS[name]) for name in _OF_WORDS)
        rates = [_rate(c.lift.take(c.keys.find(s.keys(description)))) for c, s in own]
        return [*rates, *(np.full(len(description), value) for value in self._overall)]

    @cached_property
    def _overall(self) -> tuple[int, int]:
        """Coarse, so that neither tells the model which language or fold this is."""
        hits, total = self._counts["pair"].hits.sum(), self._counts["pair"].totals.sum()
        return int(np.digitize(hits, [1, 100])), round(np.log((hits + 1) / (total + 100)))

    def of_pairs(self, description: Description) -> tuple[list[int], list[int]]:
        """How often each candidate's pair was an LVC, and how often it occurred."""
        counts = self._counts["pair"]
        found = counts.keys.find(STATISTICS["pair"].keys(description))
        return counts.hits[found].tolist(), counts.totals[found].tolist()

    def plus(self, other: "Statistics | None") -> "Statistics":
        if other is None or not len(other._counts["pair"].keys):
            return self
        merged = {}
        for name, own in self._counts.items():
            both = own, other._counts[name]
            keys = KeySet(np.concatenate([each.keys.keys for each in both]))
            hits, totals = (
                np.bincount(
                    keys.numbers, np.concatenate([getattr(e, part)[1:] for e in both]), 1
                ).astype(int)
                for part in ("hits", "totals")
            )
            merged[name] = _Counts(keys, hits, totals)
        return Statistics(merged)

    def diluted(self) -> "Statistics":
        """As if picked examples came with the other pairs of running text, under a spare key."""
        counts = dict(self._counts)
        for name in ("pair", "words", "words_shape"):
            own = counts[name]
            others = max(_CANDIDATES_AN_LVC * own.hits.sum() - own.totals.sum(), 0)
            keys = KeySet(np.append(own.keys.keys, _SPARE_KEY))
            counts[name] = _Counts(keys, np.append(own.hits, 0), np.append(own.totals, others))
        return Statistics(counts)

    def to_arrays(self) -> dict[str, Ints | Hashes]:
        arrays: dict[str, Ints | Hashes] = {}
        for name, counts in self._counts.items():
            arrays[f"{name}.keys"] = counts.keys.keys
            arrays[f"{name}.counts"] = np.array([counts.hits, counts.totals], np.int32)
        return arrays

    @staticmethod
    def from_arrays(arrays: Mapping[str, np.ndarray]) -> "Statistics":
        return Statistics(
            {n: _Counts(KeySet(arrays[f"{n}.keys"]), *arrays[f"{n}.counts"]) for n in STATISTICS}
        )


def _rate(lifts: Floats) -> Floats:
    return np.rint(3 * lifts)


def _coarse(counts: Ints) -> Floats:
    steps: Floats = np.floor(2 * np.log2(counts + 1, dtype=np.float32))
    return steps
