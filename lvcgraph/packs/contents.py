"""Which files make up a filter and an encoder, and how each becomes an object and back."""

from pathlib import Path

import msgspec

from lvcgraph.models.corrections import Corrections
from lvcgraph.models.encoder.rescorer import HeldOutF1, TunedEncoder
from lvcgraph.models.filter import Filter
from lvcgraph.models.fingerprint import Fingerprint
from lvcgraph.models.hub import BASE_MODEL
from lvcgraph.models.model import UnknownFeature
from lvcgraph.models.registry import CLASSIFIERS, model_class
from lvcgraph.packs.card import Card, EncoderCard, FilterCard
from lvcgraph.packs.storage import Files, Stored, decoding, load_folder, with_card
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.util.archives import pack_arrays, unpack_arrays

_CORRECTIONS, _FINGERPRINT, _LEMMAS = "corrections.npz", "fingerprint.npz", "lemmas.json"
_VERBS, _WEIGHTS = "verbs.json", "weights.npz"


def filter_files(
    card: FilterCard, trained: Filter, fingerprint: Fingerprint, lemmas: LemmaTable
) -> Files:
    files = trained.model.to_files()
    files |= {_FINGERPRINT: pack_arrays(fingerprint.to_arrays()), _LEMMAS: lemmas.to_json()}
    files[_VERBS] = msgspec.json.encode(lemmas.verbs)
    if trained.corrections:
        files[_CORRECTIONS] = pack_arrays(trained.corrections.to_arrays())
    return with_card(card, files)


def read_filter(stored: Stored[FilterCard]) -> Filter:
    card, files, corrections = stored.card, stored.files, None
    with decoding(stored.folder):
        if card.classifier not in CLASSIFIERS:
            raise UnknownFeature(card.classifier)
        if _CORRECTIONS in files:
            corrections = Corrections.from_arrays(unpack_arrays(files[_CORRECTIONS]))
        model = model_class(card.classifier).from_files(files)
    return Filter(card.language, model, card.threshold, corrections)


def read_fingerprint(stored: Stored[FilterCard]) -> Fingerprint:
    with decoding(stored.folder):
        return Fingerprint.from_arrays(unpack_arrays(stored.files[_FINGERPRINT]))


def read_lemmas(stored: Stored[FilterCard]) -> LemmaTable:
    with decoding(stored.folder):
        return LemmaTable.from_json(stored.files[_LEMMAS], stored.files.get(_VERBS, b"{}"))


def encoder_files(tuned: TunedEncoder, about: Card, f1: HeldOutF1, other_f1: HeldOutF1) -> Files:
    card = EncoderCard(
        licence=about.licence,
        shared_knowledge=about.shared_knowledge,
        base_model=BASE_MODEL,
        languages=tuned.languages,
        own_blend=tuned.own,
        other_blend=tuned.other,
        held_out_f1=f1,
        left_out_languages_f1=other_f1,
    )
    return with_card(card, {_WEIGHTS: pack_arrays(tuned.weights)})


def read_encoder(folder: Path) -> TunedEncoder:
    stored = load_folder(folder, EncoderCard)
    with decoding(stored.folder):
        weights, card = unpack_arrays(stored.files[_WEIGHTS]), stored.card
    return TunedEncoder(weights, card.languages, card.own_blend, card.other_blend)
