"""Features from how often a candidate's words and shape were LVCs in training."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

import numpy as np

from lvcgraph.corpus.hashing import combine
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.models.examples import Examples
from lvcgraph.models.trees.description import Description
from lvcgraph.models.trees.features import Feature, Topic
from lvcgraph.util.archives import Arrays, checked
from lvcgraph.util.arrays import Floats, Hashes, Ints, Mask, where

# Each key starts with this many examples' worth of the overall rate.
_PRIOR_WEIGHT = 2.0
_CANDIDATES_AN_LVC, _SPARE_KEY = 50, np.array([12345], np.uint64)
_NO_KEYS = np.zeros(0, np.uint64)


@dataclass(frozen=True, slots=True)
class Statistic:
    """One way to count: by some keys of a description.

    With `by_type`, a verb-noun pair counts once however often it occurs: that says better how a
    verb or a noun will do in a pair that was never seen.
    """

    parts: tuple[str, ...]
    topic: Topic
    by_type: bool = False

    def keys(self, description: Description) -> Hashes:
        return reduce(combine, (description.keys[part] for part in self.parts))


STATISTICS = {
    "pair": Statistic(("verb", "noun"), Topic.COUNTED),
    "words": Statistic(("words",), Topic.COUNTED),
    "words_shape": Statistic(("words", "shape"), Topic.COUNTED),
    "verb": Statistic(("verb",), Topic.VERB_COUNTS),
    "noun": Statistic(("noun",), Topic.NOUN_COUNTS),
    "shape": Statistic(("shape",), Topic.SHAPE),
    "verb_shape": Statistic(("verb", "shape"), Topic.SHAPE),
    "noun_shape": Statistic(("noun", "shape"), Topic.SHAPE),
    "verb_stem": Statistic(("verb", "stem"), Topic.ENDING),
    "determiner_shape": Statistic(("determiner", "shape"), Topic.SHAPE),
    "verb_adposition": Statistic(("verb", "adposition"), Topic.WORDS),
    "adposition_shape": Statistic(("adposition", "shape"), Topic.SHAPE),
    "listed": Statistic(("listed",), Topic.LISTED),
    "listed_shape": Statistic(("listed", "shape"), Topic.SHAPE),
    "listed_verb": Statistic(("listed", "verb"), Topic.VERB_COUNTS),
    "verb_types": Statistic(("verb",), Topic.VERB_COUNTS, by_type=True),
    "noun_types": Statistic(("noun",), Topic.NOUN_COUNTS, by_type=True),
    "verb_shape_types": Statistic(("verb", "shape"), Topic.SHAPE, by_type=True),
    "ending2_types": Statistic(("ending2",), Topic.ENDING, by_type=True),
    "ending3_types": Statistic(("ending3",), Topic.ENDING, by_type=True),
    "ending4_types": Statistic(("ending4",), Topic.ENDING, by_type=True),
    "stem_types": Statistic(("stem",), Topic.ENDING, by_type=True),
    "verb_ending2_types": Statistic(("verb", "ending2"), Topic.ENDING, by_type=True),
}


class _Table:
    """For each key, how many candidates had it and how many were LVCs. Item 0 is for a new key."""

    def __init__(self, keys: KeySet, hits: Ints, totals: Ints) -> None:
        self.keys, self.hits, self.totals = keys, hits, totals

    @cached_property
    def lift(self) -> Floats:
        overall = (self.hits.sum() + 0.5) / (self.totals.sum() + 1)
        rates = (self.hits + overall * _PRIOR_WEIGHT) / (self.totals + _PRIOR_WEIGHT)
        return np.log(rates / overall).astype(np.float32)

    def plus(self, keys: Hashes, hits: Ints, totals: Ints) -> "_Table":
        """Negative counts take away. Other rules may propose what was never counted: hence clip."""
        joined = KeySet(np.concatenate([self.keys.keys, keys]))
        hits, totals = (
            np.bincount(joined.numbers, np.concatenate([old[1:], new]), 1).astype(int).clip(0)
            for old, new in ((self.hits, hits), (self.totals, totals))
        )
        return _Table(joined, hits, np.maximum(hits, totals))

    def narrowed(self, keys: Hashes) -> "_Table":
        """Only these keys, and the sum of all others under a spare one."""
        kept = np.unique(np.append(self.keys.find(keys), 0))
        hits, totals = (
            np.append(n[kept], n.sum() - n[kept].sum()) for n in (self.hits, self.totals)
        )
        return _Table(KeySet(np.append(self.keys.keys[kept[1:] - 1], _SPARE_KEY)), hits, totals)


@dataclass(frozen=True, eq=False)
class TrainingCounts:
    """A table for each statistic, and a record of what is in them, so that nothing counts twice.

    `sentences` are those that were counted, and `lvcs` the occurrences that counted as LVCs.
    """

    tables: Mapping[str, _Table] = field(default_factory=dict)
    sentences: Hashes = field(default_factory=_NO_KEYS.copy)
    lvcs: Hashes = field(default_factory=_NO_KEYS.copy)

    def table(self, name: str) -> _Table:
        """Empty for a statistic that is newer than these counts."""
        return self.tables.get(name) or _Table(KeySet(_NO_KEYS), *np.zeros((2, 1), np.int32))

    def plus(self, examples: Examples) -> "TrainingCounts":
        sentences, occurrences = examples.distinct_keys()
        return TrainingCounts(
            self.tables_plus(examples).tables,
            np.union1d(self.sentences, sentences),
            np.union1d(self.lvcs, occurrences[examples.is_lvc]),
        )

    def tables_plus(self, examples: Examples) -> "TrainingCounts":
        """With no record, for counts that are never stored."""
        return TrainingCounts(
            self._changed(examples.description, examples.is_lvc, 1, self.table("pair"))
        )

    def without(self, examples: Examples) -> "TrainingCounts":
        """Takes out those that were counted, with the labels that they had then.

        Counts with no record may hold any of them, and so all go.
        """
        if not len(self.sentences):
            return TrainingCounts()
        sentences, occurrences = examples.distinct_keys()
        was_lvc = np.isin(occurrences, self.lvcs)
        counted = where(np.isin(sentences, self.sentences) & (examples.proposed | was_lvc))
        if not len(counted):
            return self
        described, was_lvc = examples.description.take(counted), was_lvc[counted]
        pairs = STATISTICS["pair"].keys(described)
        rest = self.table("pair").plus(pairs, -1 * was_lvc, np.full(len(pairs), -1))
        return TrainingCounts(
            self._changed(described, was_lvc, -1, rest),
            np.setdiff1d(self.sentences, sentences),
            np.setdiff1d(self.lvcs, occurrences),
        )

    def _changed(
        self, described: Description, is_lvc: Mask, sign: int, other_pairs: _Table
    ) -> dict[str, _Table]:
        """A pair that is also among the `other_pairs` is no new type, and no lost one."""
        pairs = STATISTICS["pair"].keys(described)
        elsewhere, tables = other_pairs.keys.find(pairs), {}
        for name, statistic in STATISTICS.items():
            keys, hits, totals = statistic.keys(described), is_lvc, np.ones(len(pairs), np.bool_)
            if statistic.by_type:
                types = KeySet(combine(keys, pairs))
                keys, known = keys.take(types.firsts), elsewhere.take(types.firsts)
                hits = (np.bincount(types.numbers, is_lvc)[1:] > 0) & (other_pairs.hits[known] == 0)
                totals = other_pairs.totals[known] == 0
            tables[name] = self.table(name).plus(keys, sign * hits, sign * totals)
        return tables

    def narrowed(self, described: Description) -> "TrainingCounts":
        """The same features for these candidates, from tables that are quicker to add to."""
        tables = {n: self.table(n).narrowed(s.keys(described)) for n, s in STATISTICS.items()}
        return TrainingCounts(tables)

    def diluted(self, picked: Examples) -> "TrainingCounts":
        """As if picked examples came with the other pairs of running text, under a spare key."""
        others = max(_CANDIDATES_AN_LVC * int(picked.is_lvc.sum()) - len(picked), 0)
        tables = {
            name: self.table(name).plus(_SPARE_KEY, np.array([0]), np.array([others]))
            for name in ("pair", "words", "words_shape")
        }
        return replace(self, tables={**self.tables, **tables})

    def to_arrays(self) -> Arrays:
        arrays: dict[str, np.ndarray] = {"sentences": self.sentences, "lvcs": self.lvcs}
        for name, table in self.tables.items():
            arrays[f"{name}.keys"] = table.keys.keys
            arrays[f"{name}.counts"] = np.array([table.hits, table.totals], np.int32)
        return arrays

    @staticmethod
    def from_arrays(arrays: Arrays) -> "TrainingCounts":
        tables = {}
        for name in (name for name in STATISTICS if f"{name}.keys" in arrays):
            keys = KeySet(checked(arrays, f"{name}.keys", np.uint64, None))
            counts = checked(arrays, f"{name}.counts", np.int32, 2, len(keys) + 1)
            tables[name] = _Table(keys, *counts.clip(0))
        record = (checked(arrays, n, np.uint64, None) for n in ("sentences", "lvcs") if n in arrays)
        return TrainingCounts(tables, *record)


class CountLookup:
    """What the counts say of some candidates. Each table is searched once, if at all."""

    def __init__(self, counts: TrainingCounts, description: Description) -> None:
        self._counts, self._description = counts, description
        self._found: dict[str, tuple[_Table, Ints]] = {}

    def of(self, statistic: str, column: str) -> np.ndarray:
        """`column` is hits, totals or lift."""
        if statistic not in self._found:
            table, keys = (
                self._counts.table(statistic),
                STATISTICS[statistic].keys(self._description),
            )
            self._found[statistic] = table, table.keys.find(keys)
        table, numbers = self._found[statistic]
        return getattr(table, column).take(numbers)

    @cached_property
    def overall(self) -> tuple[np.ndarray, np.ndarray]:
        """How many LVCs were counted, and how rare they were."""
        table = self._counts.table("pair")
        hits, total = table.hits.sum(), table.totals.sum()
        return np.digitize([hits], [1, 100]), np.rint(np.log([(hits + 1) / (total + 100)]))


def _rate(name: str) -> Feature[CountLookup]:
    of_lemmas = {*STATISTICS[name].parts} <= {"verb", "noun"}
    return Feature(
        lambda c: np.rint(3 * c.of(name, "lift")), STATISTICS[name].topic, True, of_lemmas
    )


def _product(names: tuple[str, ...]) -> Feature[CountLookup]:
    def compute(counts: CountLookup) -> Floats:
        return np.rint(2 * reduce(np.add, (counts.of(name, "lift") for name in names)))

    return Feature(compute, Topic.TOGETHER, monotone=True)


def _count(name: str, column: str) -> Feature[CountLookup]:
    def compute(counts: CountLookup) -> Floats:
        return np.floor(2 * np.log2(counts.of(name, column) + 1, dtype=np.float32))

    return Feature(compute, STATISTICS[name].topic, monotone=column == "hits")


# Trees approximate a product of rates badly when examples are few, so two are given outright.
_PRODUCTS = (
    ("verb_shape_types", "noun_types", "ending3_types"),
    ("verb_types", "shape", "stem_types"),
)
# Values are coarse on purpose: from exact counts the model could work out which language or fold
# an example was in, and so its label.
FEATURES: dict[str, Feature[CountLookup]] = {
    **{f"{name}_rate": _rate(name) for name in STATISTICS},
    **{"_times_".join(names): _product(names) for names in _PRODUCTS},
    **{f"{name}_lvcs": _count(name, "hits") for name in ("pair", "noun", "verb_types")},
    **{f"{name}_candidates": _count(name, "totals") for name in ("pair", "noun", "verb")},
    "lvcs_in_training": Feature(lambda c: c.overall[0], Topic.PRIOR, of_lemmas=True),
    "rate_in_training": Feature(lambda c: c.overall[1], Topic.PRIOR, of_lemmas=True),
}
