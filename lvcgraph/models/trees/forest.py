"""LightGBM's trees, applied to small whole numbers by bit masks (Lucchese et al. 2015).

Importing LightGBM takes longer than annotating a million words, and its `predict` is ten times
slower than this on such features. It still does all the training.
"""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec
import numpy as np

from lvcgraph.models.trees.features import FeatureMatrix, Int8Matrix
from lvcgraph.util.arrays import Floats, Ints
from lvcgraph.util.kernels import kernel

MOST_LEAVES = 16
# Times a single bit, this has a different number in its top four bits for each of the sixteen.
_DE_BRUIJN = 0x09AF
_BLOCK = 1024


class Tree(msgspec.Struct, frozen=True):
    """One decision tree. The first five lists have an item for each of its tests.

    A value up to the limit goes `left`, to a later test or, as ~n, to leaf n. `expected` is the
    mean of the leaves under a test.
    """

    features: Annotated[list[str], msgspec.Meta(max_length=MOST_LEAVES - 1)]
    limits: list[Annotated[int, msgspec.Meta(ge=-128, le=127)]]
    left: list[int]
    right: list[int]
    expected: list[float]
    leaves: list[float]

    def __post_init__(self) -> None:
        size = len(self.features)
        sizes = {len(self.limits), len(self.left), len(self.right), len(self.expected)}
        sizes.add(len(self.leaves) - 1)
        children = [*range(~size, 0), *range(1, size)] if size else []
        if sizes != {size} or sorted(self.left + self.right) != children:
            raise ValueError("this is no tree")


def read_lightgbm(text: str) -> list[Tree]:
    """The trees of LightGBM's `model_to_string`."""
    fields = ("split_feature", "threshold", "left_child", "right_child", "internal_value")
    [names], *parts = (
        [line.split() for line in re.findall(rf"\n{name}=(.*)", text)]
        for name in ("feature_names", *fields, "leaf_value")
    )
    return [
        Tree(
            [names[int(feature)] for feature in features],
            [math.floor(float(limit)) for limit in limits],
            list(map(int, left)),
            list(map(int, right)),
            list(map(float, expected)),
            list(map(float, leaves)),
        )
        for features, limits, left, right, expected, leaves in zip(*parts, strict=True)
    ]


class Forest:
    """Trees whose leaves add up to log odds, laid out for the kernel."""

    def __init__(self, trees: Sequence[Tree] = ()) -> None:
        self.trees = list(trees)
        laid_out = list(map(_lay_out, trees))
        tests = [test for tests, _ in laid_out for test in tests]
        self.features = {name: row for row, name in enumerate({t[0]: 0 for t in tests})}
        rows = [(self.features[name], limit, mask) for name, limit, mask in tests]
        self._tests = np.array(rows, np.int32).reshape(-1, 3)
        self._ends = np.cumsum([len(tests) for tests, _ in laid_out], dtype=np.int32)
        self._values = np.array([values for _, values in laid_out]).reshape(-1, MOST_LEAVES)

    def __len__(self) -> int:
        return len(self.trees)

    def logits(self, features: FeatureMatrix) -> Floats:
        tests = self._tests.copy()
        tests[:, 0] = features.rows(self.features).take(tests[:, 0])
        return _sum_of_leaves(tests, self._ends, self._values, features.values)

    def contributions(self, values: Mapping[str, int]) -> dict[str, float]:
        """What each feature's tests add to the expected log odds, on the way down each tree."""
        sums: dict[str, float] = defaultdict(float)
        for tree in self.trees:
            test = 0 if tree.features else -1
            while test >= 0:
                name = tree.features[test]
                child = (tree.left if values[name] <= tree.limits[test] else tree.right)[test]
                reached = tree.expected[child] if child >= 0 else tree.leaves[~child]
                sums[name] += reached - tree.expected[test]
                test = child
        return sums


def _lay_out(tree: Tree) -> tuple[list[tuple[str, int, int]], list[float]]:
    """Each test, with the leaves that are still possible when a value is above its limit."""
    tests: list[tuple[str, int, int]] = []
    values = [0.0] * MOST_LEAVES

    def read(node: int, bit: int) -> int:
        """Gives the leaves under `node` the bits from `bit` on, and returns the next free one."""
        if node < 0:
            values[(bit * _DE_BRUIJN & 0xFFFF) >> 12] = tree.leaves[~node]
            return 2 * bit
        middle = read(tree.left[node], bit)
        tests.append((tree.features[node], tree.limits[node], ~(middle - bit)))
        return read(tree.right[node], middle)

    read(0 if tree.features else -1, 1)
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
