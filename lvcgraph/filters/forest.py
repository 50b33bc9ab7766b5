"""LightGBM's trees, applied to small whole numbers by bit masks (Lucchese et al. 2015).

Importing LightGBM takes longer than annotating a million words, and its `predict` is ten times
slower than this on such features. It still does all the training.
"""

import math
import re

import numpy as np

from lvcgraph.arrays import Floats, Ints, kernel
from lvcgraph.features.description import Small

MOST_LEAVES = 16
# Times a single bit, this has a different number in its top four bits for each of the sixteen.
_DE_BRUIJN = 0x09AF
_BLOCK = 1024


class Forest:
    def __init__(self, model_text: str, n_features: int) -> None:
        self.text = model_text
        lines = (
            re.findall(rf"\n{name}=(.*)", model_text)
            for name in ("split_feature", "threshold", "left_child", "right_child", "leaf_value")
        )
        trees = [_read_tree(*map(str.split, tree)) for tree in zip(*lines, strict=True)]
        self._tests = np.array([t for tests, _ in trees for t in tests], np.int32).reshape(-1, 3)
        self._ends = np.cumsum([len(tests) for tests, _ in trees], dtype=np.int32)
        self._values = np.array([values for _, values in trees]).reshape(-1, MOST_LEAVES)
        if not trees or not all(0 <= row < n_features for row in self._tests[:, 0].tolist()):
            raise ValueError("not a model of these features")

    def __len__(self) -> int:
        return len(self._ends)

    def logits(self, features: Small) -> Floats:
        return _sum_of_leaves(self._tests, self._ends, self._values, features)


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
def _sum_of_leaves(tests: Ints, ends: Ints, values: Floats, features: Small) -> Floats:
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
