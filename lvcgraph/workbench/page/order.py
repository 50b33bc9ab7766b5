"""Which hits to decide first: those from which the filter would learn most.

Under the regression that learns from decisions, each hit's log odds are uncertain, and go together
with those of hits that share its relation, verb, noun or pair. The next hit is the one whose answer
would most reduce that uncertainty, on the hits near enough to the threshold to cross it.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.models.calibration import logit, sigmoid
from lvcgraph.models.feedback import SPREADS, SUREST
from lvcgraph.util.arrays import Floats, Ints, Mask

_MOST_WEIGHED, _MOST_DECIDED, _CHOSEN_IN_TURN = 5000, 500, 200
_VARIANCE = (SPREADS**2).sum()
# How near is near, in standard deviations; and what a hit's own uncertainty is worth on new text.
_WIDTH, _OWN_SHARE = 0.5, 0.3


def ranks(
    features: Sequence[Column], scores: Floats, is_open: Mask, is_decided: Mask, threshold: float
) -> Ints:
    """Each hit's place in the order, from 0. `features` are its relation, verb and noun."""
    logits = logit(scores).clip(-SUREST, SUREST)
    distance = abs(logit(scores) - logit(np.array(threshold))) + 100 * (is_decided | ~is_open)
    order = np.argsort(distance, kind="stable")
    asked = order[: min(_MOST_WEIGHED, np.count_nonzero(is_open & ~is_decided))]
    weighed = np.append(asked, np.flatnonzero(is_decided)[:_MOST_DECIDED])
    relation, verb, noun = (own.codes[weighed].astype(np.int64) for own in features)
    keys = [_numbered(own) for own in (0 * verb, relation, verb, noun, verb << 32 | noun)]
    if len(asked):
        order[: len(asked)] = asked[_best_first(keys, logits[weighed], len(asked), threshold)]
    return np.argsort(order)


def _numbered(keys: Ints) -> Ints:
    return np.unique(keys, return_inverse=True)[1]


def _best_first(keys: list[Ints], logits: Floats, n_open: int, threshold: float) -> Ints:
    """The hits after the first `n_open` have been answered. Each answer adds a row to `learned`."""
    chances = sigmoid(logits / np.sqrt(1 + np.pi / 8 * _VARIANCE))
    telling = chances * (1 - chances)
    nearness = np.exp(-((logits - logit(np.array(threshold))) ** 2) / (2 * _WIDTH**2 * _VARIANCE))
    turns = len(logits) - n_open + min(n_open, _CHOSEN_IN_TURN)
    learned, parts = (
        np.zeros((turns, len(logits)), np.float32),
        [*zip(keys, SPREADS**2, strict=True)],
    )

    def covariance_times(weights: Floats, turn: int) -> Floats:
        prior = sum(variance * np.bincount(own, weights)[own] for own, variance in parts)
        return prior - (learned[:turn] @ weights.astype(np.float32)) @ learned[:turn]

    # For each hit, its squared covariance with all hits, weighted by their nearness.
    reach, variances = np.zeros(len(logits)), np.full(len(logits), _VARIANCE)
    for (one, first), (other, second) in product(parts, parts):
        both = _numbered(one * len(logits) + other)
        reach += first * second * np.bincount(both, nearness)[both]
    answered, chosen = list(range(n_open, len(logits))), list[int]()
    for turn in range(turns):
        noise = 1 / telling + variances
        worth = (reach - (1 - _OWN_SHARE) * variances**2 * nearness) / noise
        worth[chosen] = -np.inf
        chosen.append(hit := answered.pop() if answered else int(worth[:n_open].argmax()))
        row = covariance_times(np.arange(len(logits)) == hit, turn) / np.sqrt(noise[hit])
        reach += row * (row * (row**2 @ nearness) - 2 * covariance_times(row * nearness, turn))
        learned[turn], variances = row, variances - row**2
    worth[chosen] = np.inf
    rest = np.argsort(-worth[:n_open], kind="stable")[min(n_open, _CHOSEN_IN_TURN) :]
    return np.append(chosen[len(logits) - n_open :], rest).astype(np.int64)
