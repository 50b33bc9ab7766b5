"""Array types, and operations on arrays that NumPy lacks or does slowly."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lvcgraph.util.kernels import inlined, kernel

Bytes = NDArray[np.uint8]
Ints = NDArray[np.signedinteger[Any]]
Hashes = NDArray[np.uint64]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]


def where(mask: Mask) -> Ints:
    """Indexes of the true items. Kernels compile once per type, so all indexes are 32-bit."""
    return np.flatnonzero(mask).astype(np.int32)


@kernel
def gather(values: NDArray[Any], items: Ints) -> NDArray[Any]:
    """For indexes that are surely in range. `take` would copy them to 64 bits, and check each."""
    taken = np.empty(len(items), values.dtype)
    for place in range(len(items)):
        taken[place] = values[np.uint32(items[place])]
    return taken


def indexes(count: int) -> Ints:
    return np.arange(count, dtype=np.int32)


def stack_padded(matrices: Sequence[Ints]) -> Ints:
    """One under the other, with -1 after the rows that are short."""
    ends = np.cumsum([len(matrix) for matrix in matrices]).tolist()
    stacked = np.full((ends[-1], max(matrix.shape[1] for matrix in matrices)), -1, np.int32)
    for matrix, end in zip(matrices, ends, strict=True):
        stacked[end - len(matrix) : end, : matrix.shape[1]] = matrix
    return stacked


def spans(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Spell out half-open ranges: for each integer in them, its range and itself."""
    lengths = ends - starts
    owner = np.repeat(indexes(len(starts)), lengths)
    shift = (ends - np.cumsum(lengths)).astype(np.int32)
    return owner, indexes(len(owner)) + shift[owner]


@kernel
def group_by(keys: Ints, n_keys: int) -> tuple[Ints, Ints]:
    """Counting sort: `order[offsets[k]:offsets[k + 1]]` are the items with key k, ascending.

    Items with a negative key are left out.
    """
    offsets = np.zeros(n_keys + 2, np.int32)
    for key in keys:
        if key >= 0:
            offsets[key + 2] += 1
    for slot in range(2, n_keys + 2):
        offsets[slot] += offsets[slot - 1]
    order = np.empty(offsets[-1], np.int32)
    for item in range(len(keys)):
        if keys[item] >= 0:
            order[offsets[keys[item] + 1]] = item
            offsets[keys[item] + 1] += 1
    return offsets[:-1], order


@kernel
def sort_rows(rows: Ints) -> Ints:
    """The lexicographic order of the rows of a matrix whose first column is small and >= 0.

    Few rows share a first item (a sentence, a word), so this beats `np.lexsort` by far.
    """
    n_keys = 0
    for key in rows[:, 0]:
        n_keys = max(n_keys, key + 1)
    offsets, order = group_by(rows[:, 0].copy(), n_keys)
    for group in range(len(offsets) - 1):
        start, end = offsets[group], offsets[group + 1]
        gap = 1
        while gap < (end - start) // 3:  # Shell's sort, for the rare large group.
            gap = 3 * gap + 1
        while gap and end - start > 1:
            for item in range(start + gap, end):
                row, at = order[item], item
                while at - gap >= start and _is_before(rows, row, order[at - gap]):
                    order[at] = order[at - gap]
                    at -= gap
                order[at] = row
            gap //= 3
    return order


@inlined
def _is_before(rows: Ints, one: int, other: int) -> bool:
    for column in range(1, rows.shape[1]):
        if rows[one, column] != rows[other, column]:
            return bool(rows[one, column] < rows[other, column])
    return False
