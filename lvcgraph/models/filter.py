"""A trained model with its threshold: what keeps or drops the candidates of a pack."""

from dataclasses import dataclass, replace

import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.corrections import Corrections
from lvcgraph.models.examples import Examples, candidate_keys
from lvcgraph.models.feedback import feedback_keys
from lvcgraph.models.model import Explanation, Model
from lvcgraph.models.registry import CORPUS
from lvcgraph.models.selection import select
from lvcgraph.util.arrays import Floats, Ints, where


@dataclass(frozen=True, slots=True, eq=False)
class Filter:
    """Scores candidates, and chooses among them.

    `corrections` come from annotated files, and `feedback` from decisions.
    """

    language: str
    model: Model
    threshold: float
    corrections: Corrections | None = None
    convention: str = CORPUS
    feedback: Corrections | None = None

    def score(self, trees: Trees, candidates: Candidates) -> Floats:
        if not len(candidates):
            return np.zeros(0)
        scores = self.model.score_in(trees, candidates, self.language)
        if self.corrections:
            scores = self.corrections.apply(scores, *candidate_keys(trees, candidates))
        if self.feedback:
            scores = self.feedback.apply(scores, *feedback_keys(trees, candidates))
            # The prefilter gives all with one pair the same score. Of those, the shortest wins.
            scores = scores * (1 - 1e-12 * (candidates.tokens >= 0).sum(axis=1))
        return scores

    def score_examples(self, examples: Examples) -> Floats:
        """0 for the LVCs that the rules miss."""
        scores = self.model.score(examples.description)
        if self.corrections:
            scores = self.corrections.apply(scores, examples.pair, examples.occurrence)
        return np.where(examples.proposed, scores, 0)

    def select(self, candidates: Candidates, scores: Floats, threshold: float) -> Ints:
        if self.model.is_calibrated:
            return select(candidates, scores, threshold)
        return where((scores >= threshold) | candidates.always)

    def explain(self, trees: Trees, candidate: Candidates) -> Explanation:
        found = self.model.explain(self.model.describe(trees, candidate, self.language))
        weights = dict(found.weights)
        for topic, own, keys in (
            ("how your training files annotate it", self.corrections, candidate_keys),
            ("the decisions that it was trained on", self.feedback, feedback_keys),
        ):
            if own and (offset := float(own.offsets(*keys(trees, candidate))[0])):
                weights[topic] = offset
        return replace(found, weights=weights)
