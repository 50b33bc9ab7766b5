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
from lvcgraph.reading.sources import JUDGED, NEAR, OWN, PROPBANK, TREEBANK, UNPARSED
from lvcgraph.util.archives import Arrays, checked
from lvcgraph.util.arrays import Floats, Hashes, Ints, where

# Each key starts with this many examples' worth of the overall rate.
_PRIOR_WEIGHT = 2.0
_CANDIDATES_AN_LVC, _SPARE_KEY = 50, np.array([12345], np.uint64)
_HALF, _LOW_HALF = np.uint64(32), np.uint64(0xFFFFFFFF)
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
    only_from: tuple[int, ...] = ()

    @property
    def sources(self) -> tuple[int, ...]:
        """Whose labels it counts. Unparsed text can only tell of words."""
        needs_a_tree = {"shape", "adposition"} & {*self.parts}
        return self.only_from or ((OWN,) if needs_a_tree else (OWN, UNPARSED, NEAR))

    def keys(self, description: Description) -> Hashes:
        return reduce(combine, (description.keys[part] for part in self.parts))


STATISTICS = {
    "pair": Statistic(("verb", "noun"), Topic.COUNTED),
    "words": Statistic(("words",), Topic.COUNTED, only_from=(OWN, UNPARSED)),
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
    "stems": Statistic(("verb_start", "stem"), Topic.ENDING),
    "own_pair": Statistic(("verb", "noun"), Topic.COUNTED, only_from=(OWN, UNPARSED)),
    "treebank_pair": Statistic(("verb", "noun"), Topic.ELSEWHERE, only_from=(TREEBANK,)),
    "treebank_noun": Statistic(("noun",), Topic.ELSEWHERE, only_from=(TREEBANK,)),
    "propbank_pair": Statistic(("verb", "noun"), Topic.ELSEWHERE, only_from=(PROPBANK,)),
    "propbank_noun": Statistic(("noun",), Topic.ELSEWHERE, only_from=(PROPBANK,)),
    "verb_class_types": Statistic(("verb", "class"), Topic.CLASS, by_type=True),
    "judged_pair": Statistic(("verb", "noun"), Topic.JUDGED, only_from=(JUDGED,)),
    "judged_verb": Statistic(("verb",), Topic.LIGHTNESS, True, (JUDGED,)),
    "judged_noun": Statistic(("noun",), Topic.EVENTNESS, True, (JUDGED,)),
    "judged_verb_class": Statistic(("verb", "class"), Topic.CLASS, True, (JUDGED,)),
    "judged_verb_grade": Statistic(("verb", "grade"), Topic.LISTED, True, (JUDGED,)),
    "judged_verb_adposition": Statistic(("verb", "adposition"), Topic.WORDS, True, (JUDGED,)),
    "judged_shape": Statistic(("shape",), Topic.SHAPE, only_from=(JUDGED,)),
}

# The table of pairs for each set of sources.
_PAIRS_OF = {STATISTICS["shape"].sources: "own_pair"} | {
    STATISTICS[n].sources: n
    for n in ("pair", "own_pair", "treebank_pair", "propbank_pair", "judged_pair")
}


class _Table:
    """For each key, how many candidates had it and how many were LVCs. Item 0 is for a new key.

    Short keys take a quarter of the room on disk, and one lookup in 100,000 finds another's counts.
    """

    def __init__(self, keys: KeySet, hits: Ints, totals: Ints, is_short: bool = True) -> None:
        self.keys, self.hits, self.totals, self.is_short = keys, hits, totals, is_short

    def _own(self, keys: Hashes) -> Hashes:
        return (keys ^ keys >> _HALF) & _LOW_HALF if self.is_short else keys

    def find(self, keys: Hashes) -> Ints:
        return self.keys.find(self._own(keys))

    @cached_property
    def lift(self) -> Floats:
        overall = (self.hits.sum() + 0.5) / (self.totals.sum() + 1)
        rates = (self.hits + overall * _PRIOR_WEIGHT) / (self.totals + _PRIOR_WEIGHT)
        return np.log(rates / overall).astype(np.float32)

    def plus(self, keys: Hashes, hits: Ints, totals: Ints) -> "_Table":
        """Negative counts take away. Other rules may propose what was never counted: hence clip."""
        joined = KeySet(np.concatenate([self.keys.keys, self._own(keys)]))
        hits, totals = (
            np.bincount(joined.numbers, np.concatenate([old[1:], new]), 1).clip(0).astype(np.int32)
            for old, new in ((self.hits, hits), (self.totals, totals))
        )
        # A set has room for every item that it was made from, so repeats would fill memory.
        joined = KeySet(joined.keys) if len(joined.numbers) > 2 * len(joined) else joined
        return _Table(joined, hits, np.maximum(hits, totals), self.is_short)

    def narrowed(self, keys: Hashes) -> "_Table":
        """Only these keys, and the sum of all others under a spare one."""
        kept = where(np.bincount(np.append(self.find(keys), 0)) > 0)
        hits, totals = (
            np.append(n[kept], n.sum() - n[kept].sum()) for n in (self.hits, self.totals)
        )
        return _Table(
            KeySet(np.append(self.keys.keys[kept[1:] - 1], _SPARE_KEY)), hits, totals, self.is_short
        )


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
        return TrainingCounts(self._changed(examples, 1))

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
        return TrainingCounts(
            self._changed(replace(examples, is_lvc=was_lvc).take(counted), -1),
            np.setdiff1d(self.sentences, sentences),
            np.setdiff1d(self.lvcs, occurrences),
        )

    def unjudged(self) -> "TrainingCounts":
        tables = self.tables.items()
        return replace(
            self, tables={n: t for n, t in tables if JUDGED not in STATISTICS[n].sources}
        )

    def _changed(self, examples: Examples, sign: int) -> dict[str, _Table]:
        tables = dict(self.tables)
        for sources, pairs in _PAIRS_OF.items():
            if len(items := where(np.isin(examples.source, sources))):
                own = examples if len(items) == len(examples) else examples.take(items)
                tables |= self._changed_by(own, sign, sources, self.table(pairs))
        return tables

    def _changed_by(
        self, examples: Examples, sign: int, sources: tuple[int, ...], other_pairs: _Table
    ) -> dict[str, _Table]:
        """A pair that is also among the `other_pairs` is no new type, and no lost one."""
        described, is_lvc = examples.description, examples.is_lvc
        pairs, tables = STATISTICS["pair"].keys(described), {}
        if sign < 0:
            other_pairs = other_pairs.plus(pairs, -1 * is_lvc, np.full(len(pairs), -1))
        elsewhere = other_pairs.find(pairs)
        for name, statistic in STATISTICS.items():
            if statistic.sources != sources:
                continue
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
            for name in ("pair", "own_pair", "words", "words_shape")
        }
        return replace(self, tables={**self.tables, **tables})

    def to_arrays(self) -> Arrays:
        arrays: dict[str, np.ndarray] = {"sentences": self.sentences, "lvcs": self.lvcs}
        for name, table in self.tables.items():
            order = np.argsort(table.keys.keys)
            keys, counts = table.keys.keys[order], np.array([table.hits, table.totals], np.int32)
            arrays[f"{name}.counts"] = counts[:, np.append(0, order + 1)]
            if table.is_short:
                steps = np.diff(keys.astype(np.int64), prepend=0).astype("<u4")
                # Byte by byte, since the high ones are nearly all 0.
                arrays[f"{name}.steps"] = steps.view(np.uint8).reshape(-1, 4).T.copy()
            else:
                arrays[f"{name}.keys"] = keys
        return arrays

    @staticmethod
    def from_arrays(arrays: Arrays) -> "TrainingCounts":
        tables = {}
        for name in (name for name in STATISTICS if f"{name}.counts" in arrays):
            if is_short := f"{name}.steps" in arrays:
                steps = checked(arrays, f"{name}.steps", np.uint8, 4, None).T.copy().view("<u4")
                keys = KeySet(np.cumsum(steps, dtype=np.uint64))
            else:
                keys = KeySet(checked(arrays, f"{name}.keys", np.uint64, None))
            hits, totals = checked(arrays, f"{name}.counts", np.int32, 2, len(keys) + 1).clip(0)
            tables[name] = _Table(keys, hits, totals, is_short)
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
            self._found[statistic] = table, table.find(keys)
        table, numbers = self._found[statistic]
        return getattr(table, column).take(numbers)

    def preposition_fit(self) -> Ints:
        """1 if the noun has the preposition that its pair is listed with, and -1 if it lacks it."""
        listed, own = (self._description.keys[k] for k in ("listed_adposition", "adposition"))
        return (listed != 0) * np.where(listed == own, 1, -1)

    def grade_in_place(self) -> Ints:
        """The pair's grade, if the noun stands as it is listed: bare, or with its preposition."""
        keys, fit = self._description.keys, self.preposition_fit()
        is_in_place = np.where(fit, (fit > 0) & (keys["place"] == 2), keys["place"] == 1)
        return is_in_place * (keys["grade"].astype(np.int32) - 2).clip(0)

    @cached_property
    def overall(self) -> tuple[np.ndarray, np.ndarray]:
        """How many LVCs were counted, and how rare they were."""
        table = self._counts.table("pair")
        hits, total = table.hits.sum(), table.totals.sum()
        return np.digitize([hits], [1, 100]), np.rint(np.log([(hits + 1) / (total + 100)]))


def _rate(name: str) -> Feature[CountLookup]:
    of_lemmas = {*STATISTICS[name].parts} <= {"verb", "noun"} and NEAR in STATISTICS[name].sources
    of_lemmas |= name == "judged_pair"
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
    "preposition_listed": Feature(CountLookup.preposition_fit, Topic.WORDS, monotone=True),
    "grade_in_place": Feature(CountLookup.grade_in_place, Topic.LISTED, monotone=True),
    "lvcs_in_training": Feature(lambda c: c.overall[0], Topic.PRIOR, of_lemmas=True),
    "rate_in_training": Feature(lambda c: c.overall[1], Topic.PRIOR, of_lemmas=True),
}
