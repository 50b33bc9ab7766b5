"""From scores to decisions: the threshold, and one winner among candidates that nest."""

import numpy as np

from lvcgraph.arrays import Floats, Ints, Mask, kernel, where
from lvcgraph.engines.candidates import Candidates
from lvcgraph.scoring.counts import Counts

_THRESHOLDS = np.arange(2, 37) / 40
# With few examples F1 jumps from one threshold to the next, so neighbours share their say.
_SMOOTHING = 0.08


def best_threshold(scores: Floats, is_lvc: Mask, n_gold: int) -> tuple[float, Counts]:
    """`scores` must come from models that never saw these examples."""
    counts = [
        Counts(int(is_lvc[scores >= t].sum()), int((scores >= t).sum()), n_gold)
        for t in _THRESHOLDS
    ]
    nearness = np.exp(-0.5 * ((_THRESHOLDS[:, None] - _THRESHOLDS) / _SMOOTHING) ** 2)
    smoothed = nearness @ np.array([each.f1 for each in counts]) / nearness.sum(axis=1)
    best = int(smoothed.argmax()) if smoothed.any() else int(np.searchsorted(_THRESHOLDS, 0.5))
    return float(_THRESHOLDS[best]), counts[best]


def select(candidates: Candidates, scores: Floats, threshold: float) -> Ints:
    """Of *prendre fuite* and *prendre la fuite* only one is right, so the lower one goes.

    What a person flagged `always` stays in any case.
    """
    passing = where((scores >= threshold) | candidates.always)
    ranked = passing[np.lexsort((-scores[passing], candidates.verb[passing]))]
    beaten = _nested_in_earlier(candidates.tokens[ranked], candidates.verb[ranked])
    return np.sort(ranked[~beaten | candidates.always[ranked]])


@kernel
def _nested_in_earlier(tokens: Ints, verbs: Ints) -> Mask:
    """Whether an earlier, unbeaten row with the same verb holds a row's words, or the reverse."""
    beaten = np.zeros(len(verbs), np.bool_)
    sizes = (tokens >= 0).sum(axis=1)
    for row in range(len(verbs)):
        rival = row - 1
        while rival >= 0 and verbs[rival] == verbs[row] and not beaten[row]:
            if sizes[rival] != sizes[row] and not beaten[rival]:
                shared = 0
                for mine in range(sizes[row]):
                    for theirs in range(sizes[rival]):
                        shared += tokens[row, mine] == tokens[rival, theirs]
                beaten[row] = shared == min(sizes[row], sizes[rival])
            rival -= 1
    return beaten
