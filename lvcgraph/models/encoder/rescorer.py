"""The encoder's trained weights, and how its scores are blended with the filter's."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.calibration import logit, sigmoid
from lvcgraph.models.encoder.windows import windows_of
from lvcgraph.models.hub import BASE_MODEL, base_model_folder
from lvcgraph.models.registry import GUIDELINES
from lvcgraph.util.arrays import Floats, Mask, where
from lvcgraph.util.extras import require

if TYPE_CHECKING:
    from lvcgraph.models.encoder.encoder import Encoder

Weights = dict[str, np.ndarray]
# For each language, F1 with the filter alone and with the encoder.
HeldOutF1 = dict[str, dict[str, float]]
_Weight = Annotated[float, msgspec.Meta(ge=-100, le=100)]


class Blend(msgspec.Struct, frozen=True):
    """How the encoder's log odds join the filter's, for scores between `lowest` and `highest`.

    Outside those it changes almost no decision. A better model wants a higher threshold.
    """

    filter: _Weight = 0.6
    encoder: _Weight = 0.5
    shift: _Weight = 0.0
    threshold_rise: _Weight = 0.0
    lowest: _Weight = 0.012
    highest: _Weight = 0.97

    def is_unsure(self, scores: Floats) -> Mask:
        return (scores > self.lowest) & (scores < self.highest)

    def apply(self, scores: Floats, logits: Floats) -> Floats:
        return sigmoid(self.filter * logit(scores) + self.encoder * logits + self.shift)


@dataclass(frozen=True, slots=True, eq=False)
class TunedEncoder:
    """What fine-tuning gives: weights, and a blend for each use.

    By the corpus, there is one for its `own` languages and one for any `other`.
    """

    weights: Weights
    languages: list[str]
    own: Blend
    other: Blend
    guidelines: Blend | None = None


def open_encoder(base: str | None, weights: Weights | None, *, tuning: bool = False) -> "Encoder":
    """`base` is a folder with the base model; without one it comes from its hub."""
    for module in ("torch", "safetensors", "tokenizers"):
        require(module, "--context")
    from lvcgraph.models.encoder.encoder import Encoder

    return Encoder(base_model_folder(base or BASE_MODEL), weights, for_training=tuning)


class Rescorer:
    """Lets the encoder read the candidates that the filter is unsure of."""

    def __init__(
        self, tuned: TunedEncoder, language: str, convention: str, base: str | None = None
    ) -> None:
        self._output = int(convention == GUIDELINES)
        self.blend = tuned.own if language in tuned.languages else tuned.other
        self.blend = tuned.guidelines if self._output and tuned.guidelines else self.blend
        self._encoder = open_encoder(base, tuned.weights)
        self._arguments = tuned, language, convention, base

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker of a cluster opens the base model for itself."""
        return Rescorer, self._arguments

    def __call__(self, trees: Trees, candidates: Candidates, scores: Floats) -> Floats:
        unsure, revised = where(self.blend.is_unsure(scores)), scores.copy()
        logits = self._encoder.logits(windows_of(trees, candidates.take(unsure)), self._output)
        revised[unsure] = self.blend.apply(scores[unsure], logits)
        return revised
