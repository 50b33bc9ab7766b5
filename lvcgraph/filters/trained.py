"""A trained filter with its threshold and card: training, saving and loading it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from lvcgraph.arrays import Floats, where
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.errors import PackError
from lvcgraph.features.description import describe
from lvcgraph.features.fingerprint import Fingerprint
from lvcgraph.features.lemmas import LemmaTable
from lvcgraph.filters import storage
from lvcgraph.filters.boosted import BoostedFilter
from lvcgraph.filters.examples import Examples
from lvcgraph.filters.selection import best_threshold
from lvcgraph.scoring.counts import Counts

# A change to what a group of features computes needs a new number here.
FEATURE_VERSIONS = {"shape": 1, "statistics": 1}

_FOLDS = 5


@dataclass(frozen=True, slots=True, eq=False)
class TrainedFilter:
    model: BoostedFilter
    threshold: float
    fingerprint: Fingerprint
    lemmas: LemmaTable

    def score(self, trees: Trees, candidates: Candidates) -> Floats:
        return self.model.score(describe(trees, candidates))

    def save(self, folder: Path, card: dict[str, Any]) -> None:
        own = {"classifier": "lightgbm", "features": FEATURE_VERSIONS, "threshold": self.threshold}
        fingerprint = storage.pack_arrays(self.fingerprint.to_arrays())
        files = {
            **self.model.to_files(),
            "fingerprint.npz": fingerprint,
            "lemmas.json": self.lemmas.content,
        }
        storage.save_folder(folder, {**card, **own}, files)

    @staticmethod
    def load(folder: Path) -> "TrainedFilter":
        card, files = storage.load_folder(folder)
        if card.get("features") != FEATURE_VERSIONS:
            raise PackError(
                f"this filter uses the features {card.get('features')}, which this lvcgraph "
                "does not have. Upgrade lvcgraph, or train the filter again.",
                folder / storage.CARD,
            )
        try:
            fingerprint = Fingerprint.from_arrays(storage.unpack_arrays(files["fingerprint.npz"]))
            return TrainedFilter(
                BoostedFilter.from_files(files),
                float(card["threshold"]),
                fingerprint,
                LemmaTable(files["lemmas.json"]),
            )
        except (KeyError, TypeError, ValueError):
            raise storage.damaged(folder / storage.CARD) from None


def cross_validate(examples: Examples, seed: int) -> tuple[float, Counts]:
    """The best threshold for scores from models that never saw the sentence, and its result."""
    folds = examples.folds(_FOLDS, seed)
    scores = np.zeros(len(examples))
    for fold in range(_FOLDS):
        rest, held = examples.take(where(folds != fold)), where((folds == fold) & examples.proposed)
        if rest.proposed.any() and len(held):
            scores[held] = BoostedFilter.fit(rest, seed).score(examples.description.take(held))
    return best_threshold(scores, examples.is_lvc, int(examples.is_lvc.sum()))
