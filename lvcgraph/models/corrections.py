"""Keeping training from moving a score against the annotation that it was given.

New trees and a new calibration shift every score a little, so a candidate that a person rejected
could come out likelier than before. A correction takes that back.
"""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from lvcgraph.corpus.keyset import KeySet
from lvcgraph.models.calibration import logit, sigmoid
from lvcgraph.models.examples import Examples
from lvcgraph.util.archives import Arrays, checked
from lvcgraph.util.arrays import Floats, Hashes, Ints, where

# Corrections are whole steps, so that training twice gives the same ones.
STEPS_IN_A_LOGIT = 16
# Past these log odds, scores print as 0 or 1.
_SURE = 10.0


class Corrections:
    """What to add to the log odds: for a pair that was always annotated alike, wherever it occurs,
    and otherwise for an occurrence.
    """

    def __init__(self, keys: Hashes, steps: Ints) -> None:
        self._keys = KeySet(keys)
        self._steps = np.append(0, steps[self._keys.firsts])

    def __len__(self) -> int:
        return len(self._keys)

    @staticmethod
    def between(before: Sequence[Floats], after: Floats, examples: Examples) -> "Corrections":
        """The least that leaves no LVC below its log odds `before`, and nothing else above."""
        sign = np.where(examples.is_lvc, 1, -1)
        wanted = reduce(np.maximum, (sign * own for own in before)).clip(-_SURE, _SURE)
        short = np.ceil((wanted - sign * after) * STEPS_IN_A_LOGIT - 1e-6).astype(np.int32)
        pairs, occurrences = (KeySet(keys).numbers for keys in (examples.pair, examples.occurrence))
        is_alike, is_sure = (
            abs(np.bincount(groups, sign))[groups] == np.bincount(groups)[groups]
            for groups in (pairs, occurrences)
        )
        # The first of equal keys counts, so the largest correction comes first.
        needed = where(examples.proposed & is_sure & (short > 0))
        needed = needed[np.argsort(-short[needed], kind="stable")]
        keys = np.where(is_alike, examples.pair, examples.occurrence)[needed]
        order = np.argsort(keys, kind="stable")
        return Corrections(keys[order], (sign * short)[needed][order])

    def offsets(self, *keys: Hashes) -> Floats:
        return (
            np.sum([self._steps[self._keys.find(own)] for own in keys], axis=0) / STEPS_IN_A_LOGIT
        )

    def apply(self, scores: Floats, *keys: Hashes) -> Floats:
        offsets = self.offsets(*keys)
        return np.where(offsets != 0, sigmoid(logit(scores) + offsets), scores)

    def to_arrays(self) -> Arrays:
        return {"keys": self._keys.keys, "steps": self._steps[1:].astype(np.int32)}

    @staticmethod
    def from_arrays(arrays: Arrays) -> "Corrections":
        keys = checked(arrays, "keys", np.uint64, None)
        return Corrections(keys, checked(arrays, "steps", np.int32, len(keys)))
