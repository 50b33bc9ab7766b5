"""The default filter: a candidate's shape, its words and its counts in training, judged."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.lexicon.words import WordLists
from lvcgraph.models.calibration import Calibration
from lvcgraph.models.examples import Examples
from lvcgraph.models.model import FitOptions, Model
from lvcgraph.models.trees import description
from lvcgraph.models.trees.cascade import ONE_CORPUS, WORDS_LOGIT, Judge, Rows
from lvcgraph.models.trees.counts import Statistics
from lvcgraph.models.trees.description import Description, Int8Matrix, small
from lvcgraph.models.trees.lexical import Knowledge, WordScores
from lvcgraph.packs.storage import pack_arrays, pack_json, unpack_arrays
from lvcgraph.util.arrays import Floats, where

_COUNT_FOLDS, _OWN_TREES = 10, 120
# Where picked examples are all that is counted, they make every candidate look this much likelier.
_PICKED_LOGIT = 0.5


@dataclass(frozen=True, eq=False)
class TreeModel(Model):
    feature_versions = {"shape": 1, "knowledge": 1, "statistics": 1}  # noqa: RUF012
    is_tuned = True

    judge: Judge
    knowledge: Knowledge
    counts: Statistics
    calibration: Calibration = Calibration()  # noqa: RUF009

    @staticmethod
    def describe(trees: Trees, candidates: Candidates, language: str) -> Description:
        return description.describe(trees, candidates)

    @classmethod
    def fit(cls, examples: Examples, training: FitOptions) -> Self:
        """With a parent, its knowledge stays, and its counts and its trees are added to."""
        parent, seed = training.parent, training.seed
        knowledge = parent.knowledge if parent else training.knowledge
        knowledge = knowledge or Knowledge.of(WordLists(), WordScores())
        known, before = enriched(examples, knowledge), parent.counts if parent else None
        rows = Rows.concatenate([out_of_fold(known, seed + n, 0.5, before=before) for n in (0, 1)])
        # With lists to go by, a few examples teach more noise than language.
        own = (
            min(_OWN_TREES, 1 + int(known.is_lvc.sum()) // 3) if knowledge.has_lists else _OWN_TREES
        )
        judge = (
            parent.judge.adapted(rows, own, seed) if parent else Judge.fit(rows, ONE_CORPUS, seed)
        )
        return cls(judge, knowledge, Statistics.count(known.description, known.is_lvc).plus(before))

    def counting(self, examples: Examples) -> "TreeModel":
        """With their counts and no new trees, for examples that were picked and not sampled."""
        known = enriched(examples, self.knowledge)
        counts = Statistics.count(known.description, known.is_lvc).diluted().plus(self.counts)
        slope, shift = self.calibration
        shift -= _PICKED_LOGIT * (not self.knowledge.has_lists)
        return replace(self, counts=counts, calibration=Calibration(slope, shift))

    def features(self, described: Description) -> Int8Matrix:
        """A row for each of `judge.NAMES`."""
        return _features(self.knowledge.enrich(described), self.counts)

    def score(self, described: Description) -> Floats:
        return self.calibration.apply(self.judge.logits(self.features(described)))

    def score_proposed(self, examples: Examples) -> Floats:
        """0 for the LVCs that the rules miss."""
        return np.where(examples.proposed, self.score(examples.description), 0)

    def score_in(self, trees: Trees, candidates: Candidates, language: str) -> Floats:
        """Those that the first gate stops are never described in full."""
        words = self.knowledge.enrich(description.describe_words(trees, candidates))
        rows = np.vstack([words.values, small(self.counts.look_up_words(words))])
        logits = self.judge.words_logits(rows)
        if len(hopeful := where(logits >= WORDS_LOGIT)):
            known = description.describe(trees, candidates.take(hopeful), words.take(hopeful))
            logits[hopeful] = self.judge.logits(_features(known, self.counts))
        return self.calibration.apply(logits)

    def report(self) -> dict[str, Any]:
        return {"word_lists": self.knowledge.has_lists, "trees": len(self.judge.forest)}

    def to_files(self) -> dict[str, bytes]:
        return self.judge.to_files() | {
            "counts.npz": pack_arrays(self.counts.to_arrays()),
            "knowledge.npz": pack_arrays(self.knowledge.arrays),
            "calibration.json": pack_json(self.calibration),
        }

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        return cls(
            Judge.from_files(files),
            Knowledge(unpack_arrays(files["knowledge.npz"])),
            Statistics.from_arrays(unpack_arrays(files["counts.npz"])),
            Calibration(*map(float, json.loads(files["calibration.json"]))),
        )


def enriched(examples: Examples, knowledge: Knowledge) -> Examples:
    return replace(examples, description=knowledge.enrich(examples.description))


def out_of_fold(
    examples: Examples, seed: int, weight: float, share: float = 1, before: Statistics | None = None
) -> Rows:
    """Each example with the counts of a `share` of the other folds, and those from `before`.

    With counts that included it, the model would never meet an unseen pair, nor learn to judge one.
    """
    folds, parts = examples.folds(_COUNT_FOLDS, seed), []
    for fold in range(_COUNT_FOLDS):
        counted = (folds != fold) & (examples.folds(1000, seed + fold + 1) < 1000 * share)
        rest = examples.take(where(counted))
        held = examples.take(where((folds == fold) & examples.proposed))
        counts = Statistics.count(rest.description, rest.is_lvc).plus(before)
        features = _features(held.description, counts)
        parts.append(Rows(features, held.is_lvc, np.full(len(held), weight)))
    return Rows.concatenate(parts)


def _features(known: Description, counts: Statistics) -> Int8Matrix:
    return np.vstack([known.values, small(counts.look_up(known))])
