"""The learned part of the default model: two prefilters, then boosted trees on what passes them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lvcgraph.errors import LvcgraphError
from lvcgraph.models.trees.catalogue import FEATURES
from lvcgraph.models.trees.features import FeatureMatrix
from lvcgraph.models.trees.forest import Forest, read_lightgbm
from lvcgraph.models.trees.prefilter import Prefilter
from lvcgraph.util.arrays import Floats, Mask, where

_PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.07,
    "min_data_in_leaf": 20,
    "min_sum_hessian_in_leaf": 0.5,
    "feature_fraction": 0.3,
    "max_bin": 63,
    # The same seed must give the same model, whatever the machine's number of cores.
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbosity": -1,
}
_ON_TOP = {"num_leaves": 8, "lambda_l2": 15}


@dataclass(frozen=True, slots=True, eq=False)
class LabelledMatrix:
    """What a cascade learns from: features, a label and a weight for each example."""

    features: FeatureMatrix
    is_lvc: Mask
    weights: Floats

    @staticmethod
    def concatenate(parts: "Sequence[LabelledMatrix]") -> "LabelledMatrix":
        return LabelledMatrix(
            FeatureMatrix.concatenate([part.features for part in parts]),
            np.concatenate([part.is_lvc for part in parts]),
            np.concatenate([part.weights for part in parts]),
        )


@dataclass(frozen=True, slots=True, eq=False)
class Cascade:
    """From features to log odds, spending the trees only on candidates that have a chance.

    `by_lemmas` sees the features that cost least, and `by_all` every one. The first `n_shared`
    trees were learned from all languages, and the rest are a pack's own.
    """

    by_lemmas: Prefilter
    by_all: Prefilter
    forest: Forest
    n_shared: int = 0

    @staticmethod
    def fit(data: LabelledMatrix, size: Mapping[str, int], seed: int) -> "Cascade":
        cheap = data.features.select([n for n in data.features.names if FEATURES[n].of_lemmas])
        by_lemmas, by_all = (
            Prefilter.fit(features, data.is_lvc, data.weights, seed)
            for features in (cheap, data.features)
        )
        return Cascade(by_lemmas, by_all, Forest())._grown(data, {**size, "seed": seed})

    def extended(self, data: LabelledMatrix, n_trees: int, seed: int) -> "Cascade":
        """With more trees, for what is special in this data."""
        opened = replace(
            self, by_lemmas=self.by_lemmas.opened_for(data.features.take(where(data.is_lvc)))
        )
        return opened._grown(data, {**_ON_TOP, "num_iterations": n_trees, "seed": seed})

    @property
    def features(self) -> set[str]:
        return {*self.by_lemmas.weights, *self.by_all.weights, *self.forest.features}

    def shared_part(self) -> "Cascade":
        return replace(self, forest=Forest(self.forest.trees[: self.n_shared]))

    def logits(self, features: FeatureMatrix) -> Floats:
        """A candidate that a prefilter stops has that prefilter's log odds."""
        logits = self.by_lemmas.logits(features)
        hopeful = logits >= self.by_lemmas.cutoff
        logits = np.where(hopeful, self.by_all.logits(features), logits)
        passing = where(hopeful & (logits >= self.by_all.cutoff))
        logits[passing] = self.forest.logits(features.take(passing))
        return logits

    def deciding_stage(self, candidate: FeatureMatrix) -> Prefilter | Forest:
        stopping = (p for p in (self.by_lemmas, self.by_all) if p.logits(candidate)[0] < p.cutoff)
        return next(stopping, self.forest)

    def _grown(self, data: LabelledMatrix, settings: dict[str, int]) -> "Cascade":
        lightgbm = _lightgbm()

        passing = self.by_all.logits(data.features) >= self.by_all.cutoff
        if not len(used := where(passing if passing.any() else ~passing)):
            return self
        features = data.features.take(used)
        dataset = lightgbm.Dataset(
            features.values.T.astype(np.float32),
            data.is_lvc[used],
            weight=data.weights[used],
            init_score=self.forest.logits(features) if len(self.forest) else None,
            feature_name=[*features.names],
        )
        monotone = {"monotone_constraints": [int(FEATURES[n].monotone) for n in features.names]}
        booster = lightgbm.train(_PARAMETERS | monotone | settings, dataset)
        trees = read_lightgbm(booster.model_to_string())
        return replace(self, forest=Forest([*self.forest.trees, *trees]))


def _lightgbm() -> Any:
    try:
        import lightgbm
    except OSError as error:
        raise LvcgraphError(
            f"LightGBM, which trains the filter, cannot start: {error}. Install OpenMP: "
            "`apt install libgomp1` on Debian and Ubuntu, or `brew install libomp` on macOS."
        ) from None
    return lightgbm
