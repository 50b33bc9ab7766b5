"""Learning from decisions: a logistic regression on top of a filter's log odds.

People decide on the hits that they doubt, which are no sample of anything. Trees and a new
calibration would learn how the hits were chosen, so the filter stays, and only offsets are fitted.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lvcgraph.corpus.hashing import combine, lemma_keys
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.calibration import logit, sigmoid
from lvcgraph.models.corrections import STEPS_IN_A_LOGIT, Corrections
from lvcgraph.models.examples import candidate_keys
from lvcgraph.models.relations import relations
from lvcgraph.util.arrays import Floats, Hashes, Mask, where

# How far, in log odds, a person is expected to differ from the filter: over all, and on one
# relation, one verb, one noun and one pair. Chosen with the simulation in benchmarks/learning.py.
SPREADS = np.array([0.15, 0.3, 0.8, 1.0, 2.3])
_OCCURRENCE = len(SPREADS)
# A person's word outweighs even the filter's surest.
SUREST = 4.0
# A decided hit moves this far at least, and ends this far past the threshold.
_LEAST_MOVE, _MARGIN = 1.0, 0.5
_FOR_A_PAIR = {True: 8.0, False: -8.0}


def feedback_keys(trees: Trees, candidates: Candidates) -> Hashes:
    """A row for each of the five spreads, and one for the very occurrence."""
    lemmas, relation = lemma_keys(trees), relations(trees, candidates).astype(np.uint64)
    parts = 0 * relation, relation, lemmas[candidates.verb], lemmas[candidates.noun]
    salted = (combine(np.full(len(own), n, np.uint64), own) for n, own in enumerate(parts, 1))
    return np.array([*salted, *candidate_keys(trees, candidates)])


@dataclass(frozen=True, slots=True, eq=False)
class Decided:
    """Candidates that decisions are about. Those that are not `meant` only share their words.

    `scores` has a row for the filter, and one for each other that people will compare it with.
    """

    keys: Hashes
    scores: Floats
    is_yes: Mask
    meant: Mask

    @staticmethod
    def concatenate(parts: "Sequence[Decided]") -> "Decided":
        names = "keys", "scores", "is_yes", "meant"
        return Decided(*(np.concatenate([getattr(p, n) for p in parts], axis=-1) for n in names))


def fit_feedback(decided: Decided, pairs: dict[int, bool], threshold: float) -> Corrections:
    """`pairs` has the decision on each key of a pair."""
    keys, logits, sign = decided.keys, logit(decided.scores), np.where(decided.is_yes, 1, -1)
    meant = where(decided.meant)
    offsets = _regression(keys[:_OCCURRENCE, meant], logits[0, meant], decided.is_yes[meant])
    offsets |= {key: _FOR_A_PAIR[is_yes] for key, is_yes in pairs.items()}
    after = logits[0] + _corrections(offsets).offsets(*keys)
    wanted = np.maximum(
        (sign * logits).max(axis=0) + _LEAST_MOVE, _MARGIN + sign * _odds(threshold)
    )
    short = wanted - sign * after
    for item in where((short > 0) & (decided.meant | ~decided.is_yes)).tolist():
        offsets[int(keys[_OCCURRENCE, item])] = sign[item] * short[item]
    return _corrections(offsets)


def _odds(threshold: float) -> float:
    return float(logit(np.array(threshold)))


def _regression(keys: Hashes, logits: Floats, is_yes: Mask) -> dict[int, float]:
    from scipy.optimize import minimize

    if not len(is_yes):
        return {}
    distinct = KeySet(keys.ravel())
    columns, spreads = distinct.numbers - 1, np.repeat(SPREADS, len(is_yes))[distinct.firsts]

    def cost(weights: Floats) -> tuple[float, Floats]:
        own = logits.clip(-SUREST, SUREST) + (weights * spreads)[columns].reshape(keys.shape).sum(0)
        slopes = np.bincount(columns, np.tile(sigmoid(own) - is_yes, len(keys))) * spreads
        return (np.logaddexp(0, own) - is_yes * own).sum() + (
            weights**2
        ).sum() / 2, slopes + weights

    weights = minimize(cost, np.zeros(len(distinct)), jac=True, method="L-BFGS-B").x * spreads
    # What was cut off a mistaken certainty is taken from its pair, as far as its decisions agree.
    excess, pairs = logits - logits.clip(-SUREST, SUREST), columns[-len(is_yes) :]
    mistaken = np.bincount(pairs, excess * (is_yes == (logits < 0)))
    weights[pairs] -= mistaken[pairs] / np.bincount(pairs)[pairs]
    return dict(zip(distinct.keys.tolist(), weights.tolist(), strict=True))


def _corrections(offsets: dict[int, float]) -> Corrections:
    steps = np.rint(STEPS_IN_A_LOGIT * np.array([*offsets.values()])).astype(np.int32)
    return Corrections(np.array([*offsets], np.uint64), steps)
