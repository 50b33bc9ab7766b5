"""`card.yaml`: what a filter or an encoder was made from, and a checksum of each of its files."""

from typing import Annotated, Any

import msgspec

from lvcgraph.models.encoder.rescorer import Blend, HeldOutF1
from lvcgraph.models.registry import CORPUS

FORMAT = 2


class Source(msgspec.Struct, frozen=True):
    """A corpus that was trained on."""

    file: str
    credit: str
    sha256: str | None


class TrainingRecord(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a filter was trained, and on how much."""

    lvcgraph: str
    seed: Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
    from_scratch: bool
    words: int
    lvcs: int
    lvcs_among_candidates: int
    candidates: int
    features: list[str] = []
    vectors: str | None = None


class Origin(msgspec.Struct, frozen=True):
    """The shipped pack that a filter started from."""

    pack: str
    had_seen_these_sentences: bool


class Guidelines(msgspec.Struct, frozen=True):
    """Of a filter's second set of trees, which follow the guidelines and are its default."""

    threshold: Annotated[float, msgspec.Meta(ge=0, le=1)]
    judgements: int
    cross_validation: dict[str, float] = {}


class Card(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What all cards have. `shared_knowledge` names the sources that came with lvcgraph."""

    licence: list[str]
    shared_knowledge: list[str] = []
    files: dict[str, str] = {}


class FilterCard(Card, frozen=True, kw_only=True):
    """The card of a filter. `counts_from` has the corpora behind its counts, inherited ones too."""

    language: str
    category: str
    scheme: str
    classifier: str
    settings: dict[str, Any]
    threshold: Annotated[float, msgspec.Meta(ge=0, le=1)]
    data: list[Source]
    counts_from: list[str] = []
    training: TrainingRecord
    started_from: Origin | None = None
    cross_validation_with_these_rules: dict[str, float] = {}
    left_out_languages_f1: dict[str, float] = {}
    weaknesses: str = ""
    convention: str = CORPUS
    guidelines: Guidelines | None = None
    decisions: list[Source] = []


class EncoderCard(Card, frozen=True, kw_only=True):
    """The card of the weights for --context."""

    base_model: str
    languages: list[str]
    own_blend: Blend
    other_blend: Blend
    guidelines_blend: Blend | None = None
    held_out_f1: HeldOutF1 = {}
    left_out_languages_f1: HeldOutF1 = {}
