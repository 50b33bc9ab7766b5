"""A gold corpus with a pack's opinion of it, which owes nothing to having been trained on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.examples import FOLDS, documents_of, folds_of, sentences_of
from lvcgraph.models.fingerprint import MOST_OVERLAP, Fingerprint, foreign_warnings
from lvcgraph.models.model import FitOptions
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.reading.gold import Gold, GoldChunk
from lvcgraph.training.sampling import Sample
from lvcgraph.training.starts import before_training_on
from lvcgraph.training.training_set import TrainingSet
from lvcgraph.util.arrays import Floats, Ints, Mask, where
from lvcgraph.util.memory import release_memory


@dataclass(frozen=True, slots=True, eq=False)
class ScoredChunk:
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
        return folds_of(sentences_of(self.trees, nodes), FOLDS, 0)


class HeldOutScores:
    """A gold corpus, scored. Sentences that the pack was trained on are cross-validated."""

    def __init__(self, annotator: Annotator, paths: Sequence[Path]) -> None:
        pack, self.gold = annotator.pack, annotator.read_gold(paths)
        self._language, known = annotator.required_filter.language, pack.fingerprint
        assert known
        self._foreign = known.foreign_files(self.gold)
        self._n_trained_on = known.n_trained_on(self.gold)
        if self._n_trained_on:
            annotator = annotator.with_rescorer(
                _FoldModels(annotator, self.gold, known, self._n_trained_on)
            )
            release_memory()
        self.annotator, propose = annotator, annotator.proposer.propose
        self.chunks = [self.judge(each, propose(each.trees)) for each in self.gold.chunks]

    def warnings(self) -> list[str]:
        overlap = (
            f"the pack was trained on {self._n_trained_on:,} of these sentences, so their scores "
            "come from cross-validation, not from its own filter."
        )
        found = self.gold.warnings() + foreign_warnings(self._foreign, self._language)
        return found + [overlap] * bool(self._n_trained_on)

    def judge(self, gold: GoldChunk, candidates: Candidates) -> ScoredChunk:
        candidates = candidates.take(where(gold.covers(candidates.tokens)))
        verdicts = self.annotator.judge(gold.trees, candidates)
        is_lvc = gold.are_lvcs(candidates.token_sets())
        return ScoredChunk(gold, candidates, verdicts.scores, is_lvc, verdicts.kept)


class _FoldModels:
    """Scores each sentence that the pack knows with a filter that was trained without its fold."""

    def __init__(self, annotator: Annotator, gold: Gold, known: Fingerprint, n_known: int) -> None:
        pack, self._known = annotator.pack, known
        own, training = annotator.required_filter, pack.card.training
        self._language = own.language
        data = TrainingSet(pack, gold, type(own.model), pack.lemmas)
        options = FitOptions(
            pack.card.classifier, training.features, training.vectors, training.from_scratch
        )
        start = before_training_on(own, data.examples)
        self._models = Sample(data.examples, gold.tally.words, options).cross_validate(start).models
        # Short sentences leave no fingerprint, but a corpus that overlaps this much has them too.
        self._knows_all = n_known > MOST_OVERLAP * gold.tally.sentences

    def __call__(self, trees: Trees, candidates: Candidates, scores: Floats) -> Floats:
        is_known = self._known.compare(trees.chunk)[0] | self._knows_all
        is_redone = is_known[trees.chunk.sentence[candidates.verb]]
        folds, scores = folds_of(documents_of(trees, candidates.verb), FOLDS, 0), scores.copy()
        for fold, model in enumerate(self._models):
            if len(items := where(is_redone & (folds == fold))):
                own = candidates.take(items)
                scores[items] = model.score_in(trees, own, self._language) if model else 0
        return scores
