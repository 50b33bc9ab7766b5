"""The learned part of the default filter: two linear gates, then LightGBM on what passes them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lvcgraph.models.trees import counts as statistics
from lvcgraph.models.trees import description
from lvcgraph.models.trees import lexical as knowledge
from lvcgraph.models.trees.description import Int8Matrix
from lvcgraph.models.trees.forest import Forest
from lvcgraph.packs.storage import pack_json
from lvcgraph.util.arrays import Floats, Mask
from lvcgraph.util.kernels import kernel

NAMES = (*description.NAMES, *knowledge.NAMES, *statistics.NAMES)
# The first gate sees only these, which cost least to work out.
_OF_WORDS = [NAMES.index(name) for name in (*knowledge.NAMES, *statistics.WORD_NAMES)]
_RISING = {*knowledge.RISING_NAMES, *statistics.RISING_NAMES}

_PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.07,
    "min_data_in_leaf": 20,
    "min_sum_hessian_in_leaf": 0.5,
    "feature_fraction": 0.3,
    "max_bin": 63,
    "monotone_constraints": [int(name in _RISING) for name in NAMES],
    # The same seed must give the same model, whatever the machine's number of cores.
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbosity": -1,
}
ONE_CORPUS = {"num_iterations": 120, "num_leaves": 12, "lambda_l2": 5}
ALL_CORPORA = {"num_iterations": 220, "num_leaves": 16, "lambda_l2": 5}
_ON_TOP_OF_ALL = {"num_leaves": 8, "lambda_l2": 15}
# A gate stops what has less than this chance. With few examples there are no gates.
WORDS_LOGIT, _GATE_LOGIT = -5.0, -5.0
_ROWS_FOR_A_GATE, _GATE_NEGATIVES, _MOST_STOPPED = 5000, 60_000, 0.02


@dataclass(frozen=True, slots=True, eq=False)
class Rows:
    """Training data: a column of `features` for each example."""

    features: Int8Matrix
    is_lvc: Mask
    weights: Floats

    @staticmethod
    def concatenate(parts: "Sequence[Rows]") -> "Rows":
        return Rows(*(np.hstack([getattr(p, name) for p in parts]) for name in Rows.__slots__))


@dataclass(frozen=True, slots=True, eq=False)
class Judge:
    """A gate has a weight for each feature that it sees, and then a bias."""

    words_gate: Floats
    gate: Floats
    forest: Forest

    @staticmethod
    def fit(rows: Rows, size: Mapping[str, int], seed: int) -> "Judge":
        words_gate = _fit_gate(replace(rows, features=rows.features[_OF_WORDS]), seed)
        gate = _fit_gate(rows, seed)
        return Judge(words_gate, gate, _grow(rows, _passing(gate, rows), {**size, "seed": seed}))

    def adapted(self, rows: Rows, n_trees: int, seed: int) -> "Judge":
        """The trees that all languages share, and new ones for what is special in these rows."""
        shared = self.booster().model_to_string(ALL_CORPORA["num_iterations"])
        settings = {**_ON_TOP_OF_ALL, "num_iterations": n_trees, "seed": seed}
        forest = _grow(rows, _passing(self.gate, rows), settings, shared)
        words_gate = _opened(self.words_gate, rows.features[_OF_WORDS][:, rows.is_lvc])
        return Judge(words_gate, self.gate, forest)

    def words_logits(self, word_features: Int8Matrix) -> Floats:
        return _gate_logits(self.words_gate, word_features).astype(np.float64)

    def logits(self, features: Int8Matrix) -> Floats:
        first = self.words_logits(features[_OF_WORDS])
        logits = np.where(first < WORDS_LOGIT, first, _gate_logits(self.gate, features))
        passing = np.flatnonzero(logits >= _GATE_LOGIT)
        logits[passing] = self.forest.logits(features.take(passing, axis=1))
        return logits

    def contributions(self, features: Sequence[int]) -> list[float]:
        return self.forest.contributions(features)

    def booster(self) -> Any:
        import lightgbm

        return lightgbm.Booster(model_str=self.forest.text)

    def to_files(self) -> dict[str, bytes]:
        gates = [self.words_gate.tolist(), self.gate.tolist()]
        return {"model.txt": self.forest.text.encode(), "gates.json": pack_json(gates)}

    @staticmethod
    def from_files(files: Mapping[str, bytes]) -> "Judge":
        first, second = (np.array(gate, np.float32) for gate in json.loads(files["gates.json"]))
        forest = Forest(files["model.txt"].decode(), len(NAMES))
        return Judge(first.reshape(len(_OF_WORDS) + 1), second.reshape(len(NAMES) + 1), forest)


def _opened(gate: Floats, lvcs: Int8Matrix) -> Floats:
    """In some languages the tree says much and the words little, so the gate must stop less."""
    logits = _gate_logits(gate, np.ascontiguousarray(lvcs))
    wider = WORDS_LOGIT - float(np.quantile(logits, _MOST_STOPPED)) if len(logits) else 0.0
    return np.append(gate[:-1], gate[-1] + np.float32(round(max(wider, 0), 2)))


def _passing(gate: Floats, rows: Rows) -> Mask:
    passing = _gate_logits(gate, rows.features) >= _GATE_LOGIT
    return passing if passing.any() else ~passing


def _grow(rows: Rows, used: Mask, settings: dict[str, int], start: str | None = None) -> Forest:
    import lightgbm

    data = lightgbm.Dataset(
        rows.features[:, used].T.astype(np.float32),
        rows.is_lvc[used],
        weight=rows.weights[used],
        feature_name=[*NAMES],
        free_raw_data=False,
    )
    first = lightgbm.Booster(model_str=start) if start else None
    booster = lightgbm.train(_PARAMETERS | settings, data, init_model=first)
    return Forest(booster.model_to_string(), len(NAMES))


@kernel
def _gate_logits(gate: Floats, features: Int8Matrix) -> Floats:
    """Not by BLAS, whose sums depend on the size of the chunk."""
    logits = np.full(features.shape[1], gate[-1], np.float32)
    for row in range(len(features)):
        weight, values = gate[row], features[row]
        for item in range(len(logits)):
            logits[item] += weight * np.float32(values[item])
    return logits


def _fit_gate(rows: Rows, seed: int) -> Floats:
    from sklearn.linear_model import LogisticRegression

    is_lvc = rows.is_lvc
    if len(is_lvc) < _ROWS_FOR_A_GATE or is_lvc.all() or not is_lvc.any():
        return np.zeros(len(rows.features) + 1, np.float32)
    share = min(1.0, _GATE_NEGATIVES / len(is_lvc))
    sample = is_lvc | (np.random.default_rng(seed).random(len(is_lvc)) < share)
    matrix = rows.features[:, sample].T.astype(np.float64)
    centre, scale = matrix.mean(axis=0), matrix.std(axis=0).clip(0.5)
    model = LogisticRegression(C=0.1, solver="newton-cholesky")
    model.fit((matrix - centre) / scale, is_lvc[sample], rows.weights[sample])
    slopes = model.coef_[0] / scale
    bias = model.intercept_[0] - slopes @ centre + np.log(share)
    return np.append(slopes, bias).round(4).astype(np.float32)
