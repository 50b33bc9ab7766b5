"""A column of strings, held as integer codes into a vocabulary."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, count

import numpy as np

from lvcgraph.util.arrays import Ints, Mask, gather


@dataclass(frozen=True, slots=True, eq=False)
class Column:
    """Item `i` is `values[codes[i]]`. Values are distinct, and code 0 is "", for no value.

    Functions are applied to each distinct value, never to each item.
    """

    codes: Ints
    values: Sequence[str]

    @staticmethod
    def of(items: Iterable[str]) -> "Column":
        code_of = {"": 0}
        codes = [code_of.setdefault(item, len(code_of)) for item in items]
        return Column(np.array(codes, np.int32), list(code_of))

    @staticmethod
    def constant(value: str, length: int) -> "Column":
        return Column.of([value]).take(np.zeros(length, np.int32))

    @staticmethod
    def concatenate(columns: Sequence["Column"]) -> "Column":
        """The first column's codes stay as they are, which spares a look at its every value."""
        if not columns:
            return Column.of([])
        first, others = columns[0], [value for column in columns[1:] for value in column.values]
        known = compress(count(), map(frozenset(others).__contains__, first.values))
        code_of = {first.values[code]: code for code in known}
        new = [value for value in dict.fromkeys(others) if value not in code_of]
        code_of |= zip(new, count(len(first.values)))
        parts = [first.codes]
        for column in columns[1:]:
            parts.append(np.array([code_of[v] for v in column.values], np.int32).take(column.codes))
        return Column(np.concatenate(parts, dtype=np.int32), [*first.values, *new])

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, item: int) -> str:
        return self.values[int(self.codes[item])]

    def tolist(self) -> list[str]:
        return [self.values[code] for code in self.codes.tolist()]

    def take(self, items: Ints) -> "Column":
        return Column(self.codes.take(items), self.values)

    def compact(self) -> "Column":
        """Drop the values that no item has, so that later functions skip them."""
        used = np.zeros(len(self.values), np.bool_)
        used[0] = used[self.codes] = True
        renumbered = np.cumsum(used, dtype=np.int32) - 1
        values = list(compress(self.values, used.tolist()))
        return Column(renumbered.take(self.codes), values)

    def map(self, function: Callable[[str], str]) -> "Column":
        return Column.of(map(function, self.values)).take(self.codes)

    def combine(self, other: "Column", function: Callable[[str, str], str]) -> "Column":
        """`map` for each distinct pair of this column's value and the other's."""
        width = len(other.values)
        pairs, codes = np.unique(
            self.codes.astype(np.int64) * width + other.codes, return_inverse=True
        )
        values = (
            function(self.values[p // width], other.values[p % width]) for p in pairs.tolist()
        )
        return Column.of(values).take(codes)

    def verdicts(self, predicate: Callable[[str], object]) -> Mask:
        """The predicate's answer for each code."""
        return np.fromiter(map(predicate, self.values), np.bool_, len(self.values))

    def test(self, predicate: Callable[[str], object]) -> Mask:
        return self.spread(self.verdicts(predicate))

    def spread(self, verdicts: Mask) -> Mask:
        """From an answer for each code to one for each item."""
        return gather(verdicts, self.codes)

    def among(self, wanted: Iterable[str]) -> Mask:
        return self.test(frozenset(wanted).__contains__)

    def replaced(self, items: Ints | Mask, new: "Column") -> "Column":
        """A copy in which `items` have the values of `new`, in order."""
        joined = Column.concatenate([self, new])
        codes = joined.codes[: len(self)]
        codes[items] = joined.codes[len(self) :]
        return Column(codes, joined.values)

    def otherwise(self, fallback: "Column") -> "Column":
        """Each item's value, or that of `fallback` where it has none."""
        gaps = np.flatnonzero((self.codes == 0) & (fallback.codes != 0))
        return self.replaced(gaps, fallback.take(gaps).compact()) if len(gaps) else self
