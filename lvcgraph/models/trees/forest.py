"""LightGBM's trees, applied to small whole numbers by bit masks (Lucchese et al. 2015).

Importing LightGBM takes longer than annotating a million words, and its `predict` is ten times
slower than this on such features. It still does all the training.
"""

import math
import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from lvcgraph.models.trees.description import Int8Matrix
from lvcgraph.util.arrays import Floats, Ints
from lvcgraph.util.kernels import kernel

MOST_LEAVES = 16
# Times a single bit, this has a different number in its top four bits for each of the sixteen.
_DE_BRUIJN = 0x09AF
_BLOCK = 1024
_SHAPE = ("split_feature", "threshold", "left_child", "right_child")


class Forest:
    def __init__(self, model_text: str, n_features: int) -> None:
        self.text = model_text
        trees = [_read_tree(*tree) for tree in self._trees(*_SHAPE, "leaf_value")]
        self._tests = np.array([t for tests, _ in trees for t in tests], np.int32).reshape(-1, 3)
        self._ends = np.cumsum([len(tests) for tests, _ in trees], dtype=np.int32)
        self._values = np.array([values for _, values in trees]).reshape(-1, MOST_LEAVES)
        if not trees or not all(0 <= row < n_features for row in self._tests[:, 0].tolist()):
            raise ValueError("not a model of these features")

    def __len__(self) -> int:
        return len(self._ends)

    def logits(self, features: Int8Matrix) -> Floats:
        return _sum_of_leaves(self._tests, self._ends, self._values, features)

    def contributions(self, features: Sequence[int]) -> list[float]:
        """What each feature's tests add to the expected logit, on the way down each tree."""
        sums = [0.0] * len(features)
        for rows, limits, left, right, leaves, inner in self._with_values:
            node = 0 if rows else -1
            while node >= 0:
                row = int(rows[node])
                child = int((left if features[row] <= float(limits[node]) else right)[node])
                sums[row] += float(inner[child] if child >= 0 else leaves[~child]) - float(
                    inner[node]
                )
                node = child
        return sums

    @cached_property
    def _with_values(self) -> list[list[list[str]]]:
        return self._trees(*_SHAPE, "leaf_value", "internal_value")

    def _trees(self, *names: str) -> list[list[list[str]]]:
        lines = (re.findall(rf"\n{name}=(.*)", self.text) for name in names)
        return [list(map(str.split, tree)) for tree in zip(*lines, strict=True)]


def _read_tree(
    features: list[str], limits: list[str], left: list[str], right: list[str], leaves: list[str]
) -> tuple[list[tuple[int, int, int]], list[float]]:
    """Each test, with the leaves that are still possible when a value is above its limit."""
    if not len(features) == len(limits) == len(left) == len(right) == len(leaves) - 1 < MOST_LEAVES:
        raise ValueError("not one of our trees")
    tests: list[tuple[int, int, int]] = []
    values = [0.0] * MOST_LEAVES

    def read(node: int, bit: int) -> int:
        """Gives the leaves under `node` the bits from `bit` on, and returns the next free one."""
        if node < 0:
            values[(bit * _DE_BRUIJN & 0xFFFF) >> 12] = float(leaves[~node])
            return 2 * bit
        middle = read(int(left[node]), bit)
        tests.append((int(features[node]), math.floor(float(limits[node])), ~(middle - bit)))
        return read(int(right[node]), middle)

    read(0 if features else -1, 1)
    return tests, values


@kernel
def _sum_of_leaves(tests: Ints, ends: Ints, values: Floats, features: Int8Matrix) -> Floats:
    logits, possible = np.zeros(features.shape[1]), np.empty(_BLOCK, np.uint16)
    for start in range(0, len(logits), _BLOCK):
        sums = logits[start : start + _BLOCK]
        for tree in range(len(ends)):
            possible[:] = 0xFFFF
            for test in range(ends[tree - 1] if tree else 0, ends[tree]):
                row = features[tests[test, 0]][start : start + _BLOCK]
                limit, mask = np.int8(tests[test, 1]), np.uint16(tests[test, 2])
                for item in range(len(sums)):
                    possible[item] &= mask if row[item] > limit else np.uint16(0xFFFF)
            for item in range(len(sums)):
                first = np.int32(possible[item]) & -np.int32(possible[item])
                sums[item] += values[tree, np.uint16(first * _DE_BRUIJN) >> 12]
    return logits
