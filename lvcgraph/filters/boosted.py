"""The default filter: LightGBM over the shape of a candidate and its counts in training."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np

from lvcgraph.arrays import Floats, where
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.features import description, statistics
from lvcgraph.features.description import Description
from lvcgraph.features.statistics import Statistics
from lvcgraph.filters.examples import Examples
from lvcgraph.filters.model import Model, Training
from lvcgraph.filters.storage import pack_arrays, unpack_arrays

NAMES = (*description.NAMES, *statistics.NAMES)

_ROUNDS = 120
_PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.07,
    "num_leaves": 12,
    "min_data_in_leaf": 20,
    "min_sum_hessian_in_leaf": 0.5,
    "feature_fraction": 0.4,
    "lambda_l2": 5,
    "max_bin": 63,
    "monotone_constraints": [int(name in statistics.RISING_NAMES) for name in NAMES],
    # The same seed must give the same model, whatever the machine's number of cores.
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbosity": -1,
}
_COUNT_FOLDS, _COUNT_REPEATS = 10, 2
_SHARE_OF_NEGATIVES = 0.3


class Boosted(Model):
    feature_versions = {"shape": 1, "statistics": 1}  # noqa: RUF012
    is_tuned = True

    def __init__(self, booster: Any, counts: Statistics) -> None:
        self._booster = booster
        self._counts = counts

    @staticmethod
    def describe(trees: Trees, candidates: Candidates, language: str) -> Description:
        return description.describe(trees, candidates)

    @classmethod
    def fit(cls, examples: Examples, training: Training) -> Self:
        """Each example is described by counts from the other folds. With counts that included
        it, the model would never meet an unseen pair, and could not learn to judge one.
        """
        import lightgbm

        seed = training.seed
        random = np.random.default_rng(seed)
        share = _SHARE_OF_NEGATIVES if np.count_nonzero(~examples.is_lvc) > 1000 else 1.0
        matrices, labels = [], []
        for _ in range(_COUNT_REPEATS):
            folds = examples.folds(_COUNT_FOLDS, int(random.integers(1 << 31)))
            sampled = examples.is_lvc | (random.random(len(examples)) < share)
            for fold in range(_COUNT_FOLDS):
                rest = examples.take(where(folds != fold))
                held = examples.take(where((folds == fold) & examples.proposed & sampled))
                counts = Statistics.count(rest.description, rest.is_lvc)
                matrices.append(_matrix(held.description, counts))
                labels.append(held.is_lvc)
        is_lvc = np.concatenate(labels)
        weights = np.where(is_lvc, 1, 1 / share) / _COUNT_REPEATS
        data = lightgbm.Dataset(np.vstack(matrices), is_lvc, weight=weights, feature_name=[*NAMES])
        booster = lightgbm.train({**_PARAMETERS, "seed": seed}, data, _ROUNDS)
        return cls(booster, Statistics.count(examples.description, examples.is_lvc))

    def score(self, described: Description) -> Floats:
        scores: Floats = self._booster.predict(_matrix(described, self._counts), num_threads=1)
        return scores

    def to_files(self) -> dict[str, bytes]:
        return {
            "model.txt": self._booster.model_to_string().encode(),
            "counts.npz": pack_arrays(self._counts.to_arrays()),
        }

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        import lightgbm

        booster = lightgbm.Booster(model_str=files["model.txt"].decode())
        return cls(booster, Statistics.from_arrays(unpack_arrays(files["counts.npz"])))


def _matrix(described: Description, counts: Statistics) -> Floats:
    return np.vstack([described.values, *counts.look_up(described)], dtype=np.float32).T
