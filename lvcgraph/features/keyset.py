"""A hash table over 64-bit keys: several times as fast as a binary search."""

import numpy as np

from lvcgraph.arrays import Hashes, Ints, inlined, kernel


class KeySet:
    """The distinct `keys`, numbered from 1 in order of appearance; `numbers` has one per item."""

    def __init__(self, keys: Hashes) -> None:
        self._table, self.numbers, self.firsts = _index(keys)
        self.keys = keys.take(self.firsts)

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, keys: Hashes) -> Ints:
        """The number of each key, or 0."""
        return _find(self._table, self.keys, keys)


@inlined
def _slot(table: Ints, known: Hashes, key: np.uint64) -> int:
    slot = np.int64(key >> np.uint64(33)) & (len(table) - 1)
    while table[slot] and known[table[slot] - 1] != key:
        slot = (slot + 1) & (len(table) - 1)
    return int(slot)


@kernel
def _index(keys: Hashes) -> tuple[Ints, Ints, Ints]:
    size = 4
    while size < 3 * len(keys):
        size *= 2
    table = np.zeros(size, np.int32)
    known = np.empty(len(keys), np.uint64)
    numbers, firsts = np.empty(len(keys), np.int32), np.empty(len(keys), np.int32)
    count = 0
    for item in range(len(keys)):
        slot = _slot(table, known, keys[item])
        if not table[slot]:
            known[count], firsts[count] = keys[item], item
            count += 1
            table[slot] = count
        numbers[item] = table[slot]
    return table, numbers, firsts[:count]


@kernel
def _find(table: Ints, known: Hashes, keys: Hashes) -> Ints:
    numbers = np.empty(len(keys), np.int32)
    for item in range(len(keys)):
        numbers[item] = table[_slot(table, known, keys[item])]
    return numbers
