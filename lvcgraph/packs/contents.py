"""Which files make up a filter and an encoder, and how each becomes an object and back."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from lvcgraph.models.corrections import Corrections
from lvcgraph.models.encoder.rescorer import HeldOutF1, TunedEncoder
from lvcgraph.models.filter import Filter
from lvcgraph.models.fingerprint import Fingerprint
from lvcgraph.models.hub import BASE_MODEL
from lvcgraph.models.model import Model, UnknownFeature
from lvcgraph.models.registry import CLASSIFIERS, GUIDELINES, model_class
from lvcgraph.models.senses import Senses
from lvcgraph.packs.card import Card, EncoderCard, FilterCard
from lvcgraph.packs.storage import Files, Stored, decoding, load_folder, with_card
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.util.archives import pack_arrays, unpack_arrays

_CORRECTIONS, _FINGERPRINT, _LEMMAS = "corrections.npz", "fingerprint.npz", "lemmas.json"
_GUIDELINES, _SENSES, _TREES = "guidelines.json", "senses.json", "trees.json"
_FEEDBACK, _VERBS, _WEIGHTS = "feedback-{}.npz", "verbs.json", "weights.npz"


@dataclass(frozen=True, slots=True, eq=False)
class Contents:
    """All that a filter's folder holds. The `guidelines` model differs only in its trees."""

    filter: Filter
    fingerprint: Fingerprint
    lemmas: LemmaTable
    senses: Senses
    guidelines: Model | None = None


def filter_files(card: FilterCard, contents: Contents) -> Files:
    trained, fingerprint, lemmas = contents.filter, contents.fingerprint, contents.lemmas
    files = trained.model.to_files() | {_SENSES: msgspec.json.encode(contents.senses)}
    if contents.guidelines:
        files[_GUIDELINES] = contents.guidelines.to_files()[_TREES]
    files |= {_FINGERPRINT: pack_arrays(fingerprint.to_arrays()), _LEMMAS: lemmas.to_json()}
    files[_VERBS] = msgspec.json.encode(lemmas.verbs)
    if trained.corrections:
        files[_CORRECTIONS] = pack_arrays(trained.corrections.to_arrays())
    return with_card(card, files | feedback_files(trained))


def feedback_files(own: Filter) -> Files:
    if own.feedback is None:
        return {}
    return {_FEEDBACK.format(own.convention): pack_arrays(own.feedback.to_arrays())}


def read_filter(stored: Stored[FilterCard], wanted: str) -> Filter:
    """In the `wanted` convention, if it has two."""
    card, files = stored.card, stored.files
    threshold, convention = card.threshold, card.convention
    with decoding(stored.folder):
        if card.guidelines and wanted == GUIDELINES:
            files = files | {_TREES: files[_GUIDELINES]}
            threshold, convention = card.guidelines.threshold, GUIDELINES
        if card.classifier not in CLASSIFIERS:
            raise UnknownFeature(card.classifier)
        corrections, feedback = (
            Corrections.from_arrays(unpack_arrays(files[name])) if name in files else None
            for name in (_CORRECTIONS, _FEEDBACK.format(convention))
        )
        model = model_class(card.classifier).from_files(files)
    return Filter(card.language, model, threshold, corrections, convention, feedback)


def read_fingerprint(stored: Stored[FilterCard]) -> Fingerprint:
    with decoding(stored.folder):
        return Fingerprint.from_arrays(unpack_arrays(stored.files[_FINGERPRINT]))


def read_lemmas(stored: Stored[FilterCard]) -> LemmaTable:
    with decoding(stored.folder):
        return LemmaTable.from_json(stored.files[_LEMMAS], stored.files.get(_VERBS, b"{}"))


def read_senses(stored: Stored[FilterCard]) -> Senses:
    with decoding(stored.folder):
        return msgspec.json.decode(stored.files.get(_SENSES, b"{}"), type=Senses)


def encoder_files(tuned: TunedEncoder, about: Card, f1: HeldOutF1, other_f1: HeldOutF1) -> Files:
    card = EncoderCard(
        licence=about.licence,
        shared_knowledge=about.shared_knowledge,
        base_model=BASE_MODEL,
        languages=tuned.languages,
        own_blend=tuned.own,
        other_blend=tuned.other,
        guidelines_blend=tuned.guidelines,
        held_out_f1=f1,
        left_out_languages_f1=other_f1,
    )
    return with_card(card, {_WEIGHTS: pack_arrays(tuned.weights)})


def read_encoder(folder: Path) -> TunedEncoder:
    stored = load_folder(folder, EncoderCard)
    with decoding(stored.folder):
        weights, card = unpack_arrays(stored.files[_WEIGHTS]), stored.card
    return TunedEncoder(
        weights, card.languages, card.own_blend, card.other_blend, card.guidelines_blend
    )
