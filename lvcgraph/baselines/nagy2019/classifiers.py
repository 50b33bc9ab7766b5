"""The second paper's decision tree and its dictionary baseline.

The paper used C4.5. This is scikit-learn's CART, split by entropy and pruned as C4.5 prunes.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, Self

import numpy as np

from lvcgraph.baselines.attributes import Attributes, one_hot, used_values
from lvcgraph.baselines.nagy2019 import features as second_paper
from lvcgraph.baselines.nagy2019.features import GROUPS, LEARNED, Lexicon
from lvcgraph.models.examples import Examples
from lvcgraph.models.model import FitOptions, Model, above_half
from lvcgraph.packs.storage import pack_json
from lvcgraph.util.arrays import Floats, Mask

_CONFIDENCE, _LEAST_IN_LEAF = 0.25, 2


class _SecondPaperModel(Model):
    feature_versions = {"second_paper": 1}  # noqa: RUF012
    describe = staticmethod(second_paper.describe)

    def __init__(self, lexicon: Lexicon, tree: dict[str, Any]) -> None:
        self.lexicon, self.tree = lexicon, tree

    @staticmethod
    def _lexicon(examples: Examples, training: FitOptions) -> Lexicon:
        known = examples.description, examples.is_lvc, training.languages, training.frequencies
        return Lexicon.of(*known, written=not training.from_scratch)

    def to_files(self) -> dict[str, bytes]:
        return {"lexicon.json": pack_json(asdict(self.lexicon)), "tree.json": pack_json(self.tree)}

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        return cls(Lexicon(**json.loads(files["lexicon.json"])), json.loads(files["tree.json"]))


class Dictionary(_SecondPaperModel):
    @classmethod
    def fit(cls, examples: Examples, training: FitOptions) -> Self:
        return cls(cls._lexicon(examples, training), {})

    def score(self, described: Attributes) -> Floats:
        return self.lexicon.columns(described)["pair_listed"].astype(float)


class Tree(_SecondPaperModel):
    feature_names = tuple(GROUPS)

    @classmethod
    def fit(cls, examples: Examples, training: FitOptions) -> Self:
        from sklearn.tree import DecisionTreeClassifier

        groups, described = list(training.features or GROUPS), examples.description
        names = [name for group in groups for name in GROUPS[group]]
        values = {n: None if n in LEARNED else used_values(described[n]) for n in names}
        model = cls(cls._lexicon(examples, training), {"groups": groups, "values": values})
        matrix = model._matrix(described, examples.is_lvc)[examples.proposed]
        labels = examples.is_lvc[examples.proposed]
        learner = DecisionTreeClassifier(
            criterion="entropy", min_samples_leaf=_LEAST_IN_LEAF, random_state=training.seed
        )
        tree = learner.fit(matrix, labels).tree_
        shares = tree.value[:, 0, :] @ learner.classes_.astype(float)
        model.tree |= {
            "feature": _pruned_features(tree, shares),
            "threshold": tree.threshold.tolist(),
            "children": np.stack([tree.children_left, tree.children_right], axis=1).tolist(),
            "share": shares.tolist(),
        }
        return model

    def _matrix(self, described: Attributes, own_labels: Mask | None = None) -> Floats:
        learned = self.lexicon.columns(described, own_labels)
        return np.hstack(
            [
                learned[name][:, None] if values is None else one_hot(described[name], values)
                for name, values in self.tree["values"].items()
            ]
        )

    def score(self, described: Attributes) -> Floats:
        feature, threshold, children, share = (
            np.array(self.tree[key]) for key in ("feature", "threshold", "children", "share")
        )
        matrix, node = self._matrix(described), np.zeros(len(described), int)
        while len(rows := np.flatnonzero(feature[node] >= 0)):
            at = node[rows]
            node[rows] = children[at, (matrix[rows, feature[at]] > threshold[at]).astype(int)]
        return above_half(share[node])

    def report(self) -> dict[str, Any]:
        return {"learner": "CART, with the pruning of C4.5", "groups": self.tree["groups"]}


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
