"""A gold corpus with a pack's opinion of it, which owes nothing to having been trained on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.examples import collect_examples, folds_of
from lvcgraph.models.filter import FOLDS
from lvcgraph.models.fingerprint import MOST_OVERLAP, sentence_fingerprints
from lvcgraph.models.model import FitOptions
from lvcgraph.models.trees.description import describe
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.pipeline.annotator import Annotator, RunTally
from lvcgraph.reading.gold import GoldChunk, read_gold
from lvcgraph.util.arrays import Floats, Hashes, Ints, Mask, where


@dataclass(frozen=True, slots=True, eq=False)
class JudgedChunk:
    """The candidates of the annotated sentences. `run` would keep those that are `kept`."""

    gold: GoldChunk
    candidates: Candidates
    scores: Floats
    is_lvc: Mask
    kept: Mask

    @property
    def trees(self) -> Trees:
        return self.gold.trees

    def folds(self, nodes: Ints) -> Ints:
        return _folds(self.trees, nodes)


class Judged:
    """Sentences that the pack was trained on are scored by filters that are made without them."""

    def __init__(self, annotator: Annotator, paths: Sequence[Path]) -> None:
        self.annotator, self._filter = annotator, annotator.pack.filter
        gold = read_gold(paths, annotator.view, annotator.pack.settings.category)
        self.gold = self._filter.lemmas.fill_in_gold(gold)
        chunks = self.gold.chunks
        compared = (self._filter.fingerprint.compare(c.trees.chunk) for c in chunks)
        self.n_trained_on, self._n_common = map(sum, zip(*compared, strict=True))
        self._models = self._fit_folds() if self.n_trained_on else []
        self.chunks = [self.judge(each, self._propose(each.trees)) for each in chunks]

    def warnings(self) -> list[str]:
        overlap = (
            f"the pack was trained on {self.n_trained_on:,} of these sentences, so their scores "
            "come from cross-validation, not from its own filter."
        )
        language = RunTally(words=self.gold.tally.words, common_words=self._n_common)
        found = [*self.gold.tally.warnings(), *self.annotator.warnings(language)]
        return found + [overlap] * bool(self.n_trained_on)

    def judge(self, gold: GoldChunk, candidates: Candidates) -> JudgedChunk:
        trees, lvcs = gold.trees, set(gold.lvcs)
        candidates = candidates.take(where(gold.annotated[trees.chunk.sentence[candidates.verb]]))
        scores = self._scores(trees, candidates)
        is_lvc = np.array([tokens in lvcs for tokens in candidates.token_sets()], np.bool_)
        return JudgedChunk(
            gold, candidates, scores, is_lvc, self.annotator.keeps(candidates, scores)
        )

    def _propose(self, trees: Trees) -> Candidates:
        return self.annotator.proposer.propose(trees)[0]

    def _scores(self, trees: Trees, candidates: Candidates) -> Floats:
        scores = self.annotator.scores(trees, candidates)
        if not self._models:
            return scores
        repeated = self._filter.fingerprint.sentences.find(_fingerprints(trees)) > 0
        # Short sentences leave no fingerprint, but a corpus that overlaps this much has them too.
        repeated |= self.n_trained_on > MOST_OVERLAP * self.gold.tally.sentences
        redone = repeated[trees.chunk.sentence[candidates.verb]] & ~candidates.always
        folds = _folds(trees, candidates.verb)
        for fold, model in enumerate(self._models):
            if len(items := where(redone & (folds == fold))):
                scores[items] = model.score(describe(trees, candidates.take(items))) if model else 0
        return scores

    def _fit_folds(self) -> list[TreeModel | None]:
        own = self._filter.model
        training = FitOptions(knowledge=own.knowledge if isinstance(own, TreeModel) else None)
        examples = collect_examples(self.gold, self._propose, describe)
        folds = examples.folds(FOLDS, 0)
        rests = (examples.take(where(folds != fold)) for fold in range(FOLDS))
        return [TreeModel.fit(rest, training) if rest.proposed.any() else None for rest in rests]


def _folds(trees: Trees, nodes: Ints) -> Ints:
    return folds_of(_fingerprints(trees)[trees.chunk.sentence[nodes]], FOLDS, 0)


def _fingerprints(trees: Trees) -> Hashes:
    return trees.remembered("fingerprints", lambda: sentence_fingerprints(trees.chunk))
