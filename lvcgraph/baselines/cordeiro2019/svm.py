"""The first paper's SVM: an RBF kernel, balanced classes, and a grid search for each language."""

from itertools import product
from typing import Any, Self

import numpy as np

from lvcgraph.baselines.attributes import Attributes
from lvcgraph.baselines.cordeiro2019.features import BEST_FEATURES, FEATURES
from lvcgraph.baselines.cordeiro2019.space import Cordeiro2019Model, Encoded, Space
from lvcgraph.errors import InputError
from lvcgraph.models.examples import Examples
from lvcgraph.models.model import FitOptions, above_half
from lvcgraph.util.arrays import Floats, Ints, Mask, where

DEFAULTS: dict[str, Any] = {
    "C": [1, 10, 20, 50, 100],
    "gamma": [0.5, 0.1, 0.05, 0.01],
    "search_examples": 6000,
}
_FOLDS = 3
_ROWS_AT_ONCE = 2000


class Svm(Cordeiro2019Model):
    """An SVM, kept as its support vectors and their weights."""

    feature_names = FEATURES

    @classmethod
    def fit(cls, examples: Examples, options: FitOptions) -> Self:
        from sklearn.svm import SVC

        labels = examples.is_lvc
        if min(labels.sum(), (~labels).sum()) < _FOLDS:
            raise InputError(
                f"the SVM needs {_FOLDS} LVCs and {_FOLDS} other candidates. Annotate more."
            )
        space = Space.fit(examples.description, labels, options.features or BEST_FEATURES, options)
        matrix = _matrix(space, space.encode(examples.description, labels))
        settings = options.settings_over(DEFAULTS)
        sample = _sample(labels, settings["search_examples"], options.seed)
        cost, gamma = _search(matrix[sample], labels[sample], labels, settings, options.seed)
        machine = SVC(C=cost, gamma=gamma, class_weight="balanced", cache_size=1000).fit(
            matrix, labels
        )
        arrays = {
            "support": machine.support_vectors_.astype(np.float32),
            "weights": machine.dual_coef_[0],
            "bias": machine.intercept_,
        }
        searched = f"on {len(sample):,} of {len(labels):,} examples"
        return cls(space, arrays, {"C": cost, "gamma": gamma, "grid_search": searched})

    def score(self, described: Attributes) -> Floats:
        matrix, margins = _matrix(self.space, self.space.encode(described)), []
        for start in range(0, len(matrix), _ROWS_AT_ONCE):
            distances = _distances(matrix[start : start + _ROWS_AT_ONCE], self.arrays["support"])
            margins.append(np.exp(-self.notes["gamma"] * distances) @ self.arrays["weights"])
        return above_half((1 + np.tanh(np.concatenate(margins) + self.arrays["bias"])) / 2)


def _matrix(space: Space, encoded: Encoded) -> Floats:
    sized = zip(encoded.categories.T, space.sizes, strict=True)
    one_hots = (places[:, None] == np.arange(size) for places, size in sized)
    vectors = (encoded.vectors[rows] for rows in encoded.lemmas.T)
    return np.hstack([*one_hots, encoded.numbers, *vectors], dtype=np.float32)


def _distances(rows: Floats, others: Floats) -> Floats:
    """Squared."""
    return ((rows**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * rows @ others.T).clip(0)


def _sample(labels: Mask, size: int, seed: int) -> Ints:
    """LVCs are rare, so they get up to a quarter of the places."""
    random = np.random.default_rng(seed)
    if len(labels) <= size:
        return np.arange(len(labels))
    positives = random.permutation(where(labels))[: size // 4]
    return np.concatenate([positives, random.permutation(where(~labels))[: size - len(positives)]])


def _search(
    matrix: Floats, labels: Mask, all_labels: Mask, settings: dict[str, Any], seed: int
) -> tuple[float, float]:
    """By the F1 of LVCs, with each sampled example standing for as many as it replaces."""
    from sklearn.metrics import f1_score
    from sklearn.model_selection import StratifiedKFold
    from sklearn.svm import SVC

    weights = (np.bincount(all_labels) / np.bincount(labels))[labels.astype(int)]
    distances = _distances(matrix, matrix)
    folds = list(StratifiedKFold(_FOLDS, shuffle=True, random_state=seed).split(matrix, labels))
    predicted = {pair: labels.copy() for pair in product(settings["C"], settings["gamma"])}
    for gamma, (rest, held) in product(settings["gamma"], folds):
        kernel = np.exp(-gamma * distances[:, rest]).astype(float)
        among_rest, of_held = kernel[rest], kernel[held]
        for cost in settings["C"]:
            machine = SVC(C=cost, kernel="precomputed", class_weight="balanced")
            predicted[cost, gamma][held] = machine.fit(among_rest, labels[rest]).predict(of_held)
    return max(predicted, key=lambda pair: f1_score(labels, predicted[pair], sample_weight=weights))
