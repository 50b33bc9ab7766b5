"""A trained filter with its threshold and card: training, saving and loading it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.examples import Examples
from lvcgraph.models.fingerprint import Fingerprint
from lvcgraph.models.model import CLASSIFIERS, FitOptions, Model, model_class
from lvcgraph.models.selection import select
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.packs import storage
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.util.arrays import Floats, Ints, where

FOLDS = 5


@dataclass(frozen=True, slots=True, eq=False)
class TrainedFilter:
    classifier: str
    language: str
    model: Model
    threshold: float
    fingerprint: Fingerprint
    lemmas: LemmaTable

    def score(self, trees: Trees, candidates: Candidates) -> Floats:
        if not len(candidates):
            return np.zeros(0)
        return self.model.score_in(trees, candidates, self.language)

    def select(self, candidates: Candidates, scores: Floats, threshold: float) -> Ints:
        if self.model.is_tuned:
            return select(candidates, scores, threshold)
        return where((scores >= threshold) | candidates.always)

    def save(self, folder: Path, card: dict[str, Any]) -> None:
        own = {
            "classifier": self.classifier,
            "features": self.model.feature_versions,
            "settings": self.model.report(),
            "threshold": self.threshold,
        }
        files = self.model.to_files() | {
            "fingerprint.npz": storage.pack_arrays(self.fingerprint.to_arrays()),
            "lemmas.json": self.lemmas.content,
        }
        storage.save_folder(folder, {"language": self.language, **card, **own}, files)

    @staticmethod
    def load(folder: Path) -> "TrainedFilter":
        card, files = storage.load_folder(folder)
        name, features = str(card.get("classifier")), card.get("features")
        ours = model_class(name).feature_versions if name in CLASSIFIERS else {}
        storage.require_features(folder, name, features, ours)
        try:
            return TrainedFilter(
                name,
                str(card["language"]),
                model_class(name).from_files(files),
                float(card["threshold"]),
                Fingerprint.from_arrays(storage.unpack_arrays(files["fingerprint.npz"])),
                LemmaTable(files["lemmas.json"]),
            )
        except (KeyError, TypeError, ValueError):
            raise storage.damaged(folder / storage.CARD) from None


def held_out_scores(
    examples: Examples, training: FitOptions, parents: Sequence[TreeModel] = ()
) -> Floats:
    """Each example's score from a model that never saw its sentence; 0 if rules miss it.

    `parents` has one to start from for each fold, in place of that of `training`.
    """
    kind, folds = model_class(training.classifier), examples.folds(FOLDS, training.seed)
    scores = np.zeros(len(examples))
    for fold in range(FOLDS):
        rest, held = examples.take(where(folds != fold)), where((folds == fold) & examples.proposed)
        if rest.proposed.any() and len(held):
            own = replace(training, parent=parents[fold]) if parents else training
            scores[held] = kind.fit(rest, own).score(examples.description.take(held))
    return scores
