"""How far a score would move on another sample of the same kind of text."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple

import numpy as np

from lvcgraph.scoring.counts import Counts
from lvcgraph.util.arrays import Floats

ROUNDS = 2000


def resampled_f1(
    systems: Sequence[Mapping[int, Counts]], n_sentences: int, seed: int = 0
) -> Floats:
    """A row of F1 for each system, with the same draws of sentences for all.

    Sentences with the same counts are alike, so each round draws how many there are of each kind.
    """
    busy = sorted({sentence for system in systems for sentence in system})
    rows = [[n for s in systems for n in astuple(s.get(sentence, Counts()))] for sentence in busy]
    kinds, sizes = np.unique(np.array([*rows, [0] * 3 * len(systems)]), axis=0, return_counts=True)
    sizes[0] += max(n_sentences - len(busy), 0) - (n_sentences > 0)
    draws = np.random.default_rng(seed).multinomial(sizes.sum(), sizes / sizes.sum(), ROUNDS)
    hits, predicted, gold = (draws @ kinds).reshape(ROUNDS, -1, 3).T
    return 2 * hits / np.maximum(predicted + gold, 1)


def interval(samples: Floats) -> tuple[float, float]:
    """The middle 95%."""
    low, high = np.percentile(samples, [2.5, 97.5]).tolist()
    return low, high
