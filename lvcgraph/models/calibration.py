"""Scores that mean what they say: of those near 0.9, about nine in ten are LVCs."""

from typing import NamedTuple

import numpy as np

from lvcgraph.util.arrays import Floats, Mask

# It holds the slope and the shift at no change, for when examples are few.
_L2_STRENGTH = np.array([30.0, 3.0])


class Calibration(NamedTuple):
    """A straight line from a model's log odds to those that hold on new text."""

    slope: float = 1.0
    shift: float = 0.0

    @staticmethod
    def fit(scores: Floats, is_lvc: Mask) -> "Calibration":
        """Platt scaling, on scores from models that never saw these examples."""
        slope, shift = fit_logistic(
            np.column_stack([logit(scores), np.ones(len(scores))]), is_lvc, [1, 0], _L2_STRENGTH
        )
        return Calibration(slope, shift)

    def then(self, other: "Calibration") -> "Calibration":
        return Calibration(other.slope * self.slope, other.slope * self.shift + other.shift)

    def apply(self, logits: Floats) -> Floats:
        return sigmoid(self.slope * logits + self.shift)


def fit_logistic(
    inputs: Floats, is_lvc: Mask, start: list[float], l2_strength: Floats
) -> list[float]:
    """Logistic regression, pulled towards `start` and not towards 0."""
    from scipy.optimize import minimize

    def cost(weights: Floats) -> tuple[float, Floats]:
        logits, pull = inputs @ weights, l2_strength * (weights - start)
        loss = (np.logaddexp(0, logits) - is_lvc * logits).sum() + pull @ (weights - start) / 2
        return loss, inputs.T @ (sigmoid(logits) - is_lvc) + pull

    return minimize(cost, np.array(start, float), jac=True).x.round(3).tolist()


def sigmoid(logits: Floats) -> Floats:
    return 1 / (1 + np.exp(-logits.clip(-30, 30)))


def logit(scores: Floats) -> Floats:
    scores = scores.clip(1e-9, 1 - 1e-9)
    return np.log(scores / (1 - scores))
