"""A logistic regression that stops the hopeless candidates before the trees see them."""

import msgspec
import numpy as np

from lvcgraph.models.trees.features import FeatureMatrix, Int8Matrix
from lvcgraph.util.arrays import Floats, Ints, Mask, where
from lvcgraph.util.kernels import kernel

_CUTOFF = -5.0
_FEWEST_EXAMPLES, _MOST_NEGATIVES, _MOST_LVCS_STOPPED = 5000, 60_000, 0.02


class Prefilter(msgspec.Struct, frozen=True):
    """It stops a candidate whose log odds are under `cutoff`. With no weights it stops none."""

    weights: dict[str, float]
    bias: float
    cutoff: float

    @staticmethod
    def fit(features: FeatureMatrix, is_lvc: Mask, weights: Floats, seed: int) -> "Prefilter":
        if len(is_lvc) < _FEWEST_EXAMPLES or is_lvc.all() or not is_lvc.any():
            return Prefilter({}, 0.0, _CUTOFF)
        from sklearn.linear_model import LogisticRegression

        share = min(1.0, _MOST_NEGATIVES / len(is_lvc))
        sample = where(is_lvc | (np.random.default_rng(seed).random(len(is_lvc)) < share))
        matrix = features.take(sample).values.T.astype(np.float64)
        centre, scale = matrix.mean(axis=0), matrix.std(axis=0).clip(0.5)
        model = LogisticRegression(C=0.1, solver="newton-cholesky")
        model.fit((matrix - centre) / scale, is_lvc[sample], weights[sample])
        slopes = model.coef_[0] / scale
        bias = model.intercept_[0] - slopes @ centre + np.log(share)
        named = {n: w for n, w in zip(features.names, slopes.round(4).tolist(), strict=True) if w}
        return Prefilter(named, round(float(bias), 4), _CUTOFF)

    def logits(self, features: FeatureMatrix) -> Floats:
        weights = np.array([*self.weights.values(), self.bias], np.float32)
        return _weighted_sums(weights, features.rows(self.weights), features.values).astype(float)

    def opened_for(self, lvcs: FeatureMatrix) -> "Prefilter":
        """In some languages the tree says much and the words little, so it must stop less."""
        if not len(lvcs):
            return self
        wider = self.cutoff - float(np.quantile(self.logits(lvcs), _MOST_LVCS_STOPPED))
        return msgspec.structs.replace(self, bias=self.bias + round(max(wider, 0), 2))

    def contributions(self, values: dict[str, int]) -> dict[str, float]:
        return {name: weight * values[name] for name, weight in self.weights.items()}


@kernel
def _weighted_sums(weights: Floats, rows: Ints, features: Int8Matrix) -> Floats:
    """The last weight is the bias. Not by BLAS, whose sums depend on the size of the chunk."""
    sums = np.full(features.shape[1], weights[-1], np.float32)
    for place in range(len(rows)):
        weight, values = weights[place], features[rows[place]]
        for item in range(len(sums)):
            sums[item] += weight * np.float32(values[item])
    return sums
