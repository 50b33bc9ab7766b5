"""A hash table over 64-bit keys: several times as fast as a binary search."""

import numpy as np

from lvcgraph.corpus.scanner import LF, hash_bytes
from lvcgraph.util.arrays import Bytes, Hashes, Ints, Mask
from lvcgraph.util.kernels import inlined, kernel

_LONGEST_WORD = 60
_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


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

    def longest_affix(self, text: Bytes, least: int, *, at_end: bool) -> tuple[Ints, Mask]:
        """For each line of `text`, the number of the longest known word that starts or ends it,
        and whether that is the whole line. A part needs `least` characters.
        """
        return _longest_affix(
            self._table, self.keys, text, np.flatnonzero(text == LF), least, at_end
        )


@inlined
def _first_slot(table: Ints, key: np.uint64) -> int:
    # Not every key is a hash, and small numbers would crowd into a few slots.
    return int(np.int64(key * _GOLDEN_RATIO >> np.uint64(32)) & (len(table) - 1))


@inlined
def _slot(table: Ints, known: Hashes, key: np.uint64) -> int:
    slot = _first_slot(table, key)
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
    """Most keys are settled by their first slot. With no branch there, many loads wait at once."""
    numbers, unsettled = np.zeros(len(keys), np.int32), np.empty(len(keys) + 1, np.uint32)
    count = np.uint64(0)
    for item in range(len(keys) if len(known) else 0):
        numbers[item] = number = table[np.uint64(_first_slot(table, keys[item]))]
        unsettled[count] = item
        count += np.uint64((number > 0) & (known[np.uint32(max(number - 1, 0))] != keys[item]))
    for item in unsettled[:count]:
        numbers[item] = table[_slot(table, known, keys[item])]
    return numbers


@kernel
def _longest_affix(
    table: Ints, known: Hashes, text: Bytes, ends: Ints, least: int, at_end: bool
) -> tuple[Ints, Mask]:
    numbers, whole = np.zeros(len(ends), np.int32), np.zeros(len(ends), np.bool_)
    for line in range(len(ends)):
        end = ends[line]
        start = ends[line - 1] + 1 if line else 0
        letters = 0
        for at in range(start, end):
            letters += (text[at] & 0xC0) != 0x80
        for cut in range(end - start if letters <= _LONGEST_WORD else 0):
            first, last = (start + cut, end) if at_end else (start, end - cut)
            if cut and (text[first if at_end else last] & 0xC0) == 0x80:
                continue
            if cut and letters < least:
                break
            numbers[line] = table[_slot(table, known, hash_bytes(text, first, last))]
            if numbers[line]:
                whole[line] = cut == 0
                break
            letters -= 1
    return numbers, whole
