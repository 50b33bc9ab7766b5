"""From scores to decisions: the threshold, and one winner among candidates that nest."""

import numpy as np

from lvcgraph.engines.candidates import Candidates
from lvcgraph.scoring.counts import Counts
from lvcgraph.util.arrays import Floats, Ints, Mask, where
from lvcgraph.util.kernels import kernel

_LOWEST_THRESHOLD = 0.15


def best_threshold(scores: Floats, is_lvc: Mask) -> tuple[float, Counts]:
    """`scores` must be calibrated, and come from models that never saw these examples.

    F1 is then highest at half its own value (Lipton et al. 2014). With few examples that is far
    steadier than the threshold that happened to score best.
    """
    threshold = 0.3
    for _ in range(4):
        half = Counts.of(scores >= threshold, is_lvc).f1 / 2
        threshold = max(round(half, 2), _LOWEST_THRESHOLD)
    return threshold, Counts.of(scores >= threshold, is_lvc)


def select(candidates: Candidates, scores: Floats, threshold: float) -> Ints:
    """Of *prendre fuite* and *prendre la fuite* only one is right, so the lower one goes.

    What a person flagged `always` stays in any case.
    """
    passing = where((scores >= threshold) | candidates.always)
    ranked = passing[np.lexsort((-scores[passing], candidates.verb[passing]))]
    tokens = candidates.tokens[ranked]
    beaten = _nested_in_earlier(tokens, (tokens >= 0).sum(axis=1), candidates.verb[ranked])
    return np.sort(ranked[~beaten | candidates.always[ranked]])


@kernel
def _nested_in_earlier(tokens: Ints, sizes: Ints, verbs: Ints) -> Mask:
    """Whether an earlier, unbeaten row with the same verb holds a row's words, or the reverse."""
    beaten = np.zeros(len(verbs), np.bool_)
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
