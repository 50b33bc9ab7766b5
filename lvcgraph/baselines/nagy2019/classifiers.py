"""The second paper's decision tree and its dictionary baseline.

The paper used C4.5. This is scikit-learn's CART, split by entropy and pruned as C4.5 prunes.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Self

import msgspec
import numpy as np

from lvcgraph.baselines.attributes import Attributes, one_hot, used_values
from lvcgraph.baselines.base import MAX_VALUES, Baseline
from lvcgraph.baselines.nagy2019.features import GROUPS, describe
from lvcgraph.baselines.nagy2019.lexicon import LEARNED, Lexicon
from lvcgraph.models.examples import Examples
from lvcgraph.models.model import FitOptions, above_half
from lvcgraph.util.arrays import Floats, Mask

_CONFIDENCE, _LEAST_IN_LEAF = 0.25, 2


class _Nodes(msgspec.Struct):
    """A decision tree, as lists with an item for each node. A leaf's `feature` is -1.

    Features are numbered through `values`: one for each value, or one for a number.
    """

    groups: list[str] = []
    values: dict[str, Annotated[list[str], msgspec.Meta(max_length=MAX_VALUES)] | None] = {}
    feature: list[int] = []
    threshold: list[float] = []
    children: list[tuple[int, int]] = []
    share: list[Annotated[float, msgspec.Meta(ge=0, le=1)]] = []

    def __post_init__(self) -> None:
        for node, (feature, below) in enumerate(zip(self.feature, self.children, strict=True)):
            if feature >= 0 and min(below) <= node:
                raise ValueError("the tree has a cycle")


class _Nagy2019Model(Baseline):
    """A lexicon, and the tree that a classifier may learn on top of it."""

    describe = staticmethod(describe)

    def __init__(self, lexicon: Lexicon, tree: _Nodes) -> None:
        self.lexicon, self.tree = lexicon, tree

    def to_files(self) -> dict[str, bytes]:
        encode = msgspec.json.encode
        return {"lexicon.json": encode(self.lexicon), "tree.json": encode(self.tree)}

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        decode = msgspec.json.decode
        return cls(
            decode(files["lexicon.json"], type=Lexicon), decode(files["tree.json"], type=_Nodes)
        )


class Dictionary(_Nagy2019Model):
    """Accepts the pairs that are listed, or were LVCs in training."""

    @classmethod
    def fit(cls, examples: Examples, options: FitOptions) -> Self:
        return cls(Lexicon.of(examples.description, examples.is_lvc, options), _Nodes())

    def score(self, described: Attributes) -> Floats:
        return self.lexicon.columns(self.lexicon.with_listed(described))["pair_listed"].astype(
            float
        )


class Tree(_Nagy2019Model):
    """One pruned decision tree over the paper's groups of features."""

    feature_names = tuple(GROUPS)
    uses_frequencies = True

    @classmethod
    def fit(cls, examples: Examples, options: FitOptions) -> Self:
        from sklearn.tree import DecisionTreeClassifier

        lexicon = Lexicon.of(examples.description, examples.is_lvc, options)
        groups, listed = list(options.features or GROUPS), lexicon.with_listed(examples.description)
        names = [name for group in groups for name in GROUPS[group]]
        values = {n: None if n in LEARNED else used_values(listed[n]) for n in names}
        matrix = cls(lexicon, _Nodes(groups, values))._matrix(listed, examples.is_lvc)
        learner = DecisionTreeClassifier(
            criterion="entropy", min_samples_leaf=_LEAST_IN_LEAF, random_state=options.seed
        )
        tree = learner.fit(matrix[examples.proposed], examples.is_lvc[examples.proposed]).tree_
        shares = tree.value[:, 0, :] @ learner.classes_.astype(float)
        children = np.stack([tree.children_left, tree.children_right], axis=1)
        nodes = _pruned_features(tree, shares), tree.threshold.tolist(), children.tolist()
        return cls(lexicon, _Nodes(groups, values, *nodes, shares.tolist()))

    def _matrix(self, listed: Attributes, own_labels: Mask | None = None) -> Floats:
        learned = self.lexicon.columns(listed, own_labels)
        return np.hstack(
            [
                learned[name][:, None] if values is None else one_hot(listed[name], values)
                for name, values in self.tree.values.items()
            ]
        )

    def score(self, described: Attributes) -> Floats:
        tree, matrix = self.tree, self._matrix(self.lexicon.with_listed(described))
        feature, threshold, children = map(np.array, (tree.feature, tree.threshold, tree.children))
        node = np.zeros(len(described), int)
        while len(rows := np.flatnonzero(feature[node] >= 0)):
            at = node[rows]
            node[rows] = children[at, (matrix[rows, feature[at]] > threshold[at]).astype(int)]
        return above_half(np.array(tree.share)[node])

    def report(self) -> dict[str, Any]:
        return {"learner": "CART, with the pruning of C4.5", "groups": self.tree.groups}


def _pruned_features(tree: Any, shares: Floats) -> list[int]:
    """A node becomes a leaf, with feature -1, if that lowers the upper bound on its errors."""
    from scipy.stats import beta

    sizes, features = tree.n_node_samples, tree.feature.clip(-1)
    errors = np.rint(sizes * np.minimum(shares, 1 - shares))
    bound = sizes * beta.ppf(1 - _CONFIDENCE, errors + 1, sizes - errors)
    # Children have higher numbers than their parents.
    for node in np.flatnonzero(features >= 0)[::-1]:
        below = bound[tree.children_left[node]] + bound[tree.children_right[node]]
        features[node], bound[node] = (
            (-1, bound[node]) if bound[node] <= below else (features[node], below)
        )
    return features.tolist()
