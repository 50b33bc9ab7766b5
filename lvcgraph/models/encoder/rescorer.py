"""The encoder's trained weights, and how its opinion is blended with the filter's."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.calibration import logit, sigmoid
from lvcgraph.models.encoder.windows import windows_of
from lvcgraph.models.hub import BASE_MODEL, model_folder
from lvcgraph.packs import storage
from lvcgraph.util.arrays import Floats, Mask, where
from lvcgraph.util.extras import require

if TYPE_CHECKING:
    from lvcgraph.models.encoder.encoder import Encoder

Weights = dict[str, np.ndarray]
# Outside these scores the encoder changes almost no decision.
_UNSURE = (0.012, 0.97)
# A change to the windows or to the network needs a new number here.
_FEATURES = {"windows": 1, "network": 1}


def is_unsure(scores: Floats) -> Mask:
    return (scores > _UNSURE[0]) & (scores < _UNSURE[1])


class Blend(NamedTuple):
    """Weights of the two logits. A better judge is best used with a higher threshold."""

    filter: float = 0.6
    encoder: float = 0.5
    shift: float = 0.0
    threshold_rise: float = 0.0

    def apply(self, scores: Floats, logits: Floats) -> Floats:
        return sigmoid(self.filter * logit(scores) + self.encoder * logits + self.shift)


@dataclass(frozen=True, slots=True, eq=False)
class Context:
    """`own` is the blend for the `languages` that it was trained on, `other` for the rest."""

    weights: Weights
    languages: list[str]
    own: Blend
    other: Blend

    def save(self, folder: Path, card: dict[str, Any]) -> None:
        blends = {"own": self.own._asdict(), "other": self.other._asdict()}
        about = {"base_model": BASE_MODEL, "features": _FEATURES, "languages": self.languages}
        files = {"weights.npz": storage.pack_arrays(self.weights)}
        storage.save_folder(folder, card | about | {"blends": blends}, files)

    @staticmethod
    def load(folder: Path) -> "Context":
        card, files = storage.load_folder(folder)
        storage.require_features(folder, "the encoder", card.get("features"), _FEATURES)
        try:
            own, other = (
                Blend(**{name: float(value) for name, value in card["blends"][kind].items()})
                for kind in ("own", "other")
            )
            weights = storage.unpack_arrays(files["weights.npz"])
            return Context(weights, list(card["languages"]), own, other)
        except (AttributeError, KeyError, TypeError, ValueError):
            raise storage.damaged(folder / storage.CARD) from None


def open_encoder(base: str | None, weights: Weights | None, *, tuning: bool = False) -> "Encoder":
    """`base` is a folder with the base model; without one it comes from its hub."""
    for module in ("torch", "safetensors", "tokenizers"):
        require(module, "--context")
    from lvcgraph.models.encoder.encoder import Encoder

    return Encoder(model_folder(base or BASE_MODEL), weights, for_training=tuning)


class Rescorer:
    def __init__(self, context: Context, language: str, base: str | None = None) -> None:
        self.blend = context.own if language in context.languages else context.other
        self._encoder = open_encoder(base, context.weights)
        self._arguments = context, language, base

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker of a cluster opens the base model for itself."""
        return Rescorer, self._arguments

    def revise(self, trees: Trees, candidates: Candidates, scores: Floats) -> Floats:
        unsure, revised = where(is_unsure(scores)), scores.copy()
        logits = self._encoder.logits(windows_of(trees, candidates.take(unsure)))
        revised[unsure] = self.blend.apply(scores[unsure], logits)
        return revised
