"""Reading older formats. Each step turns a card and its files into those of the next format.

Steps work in memory, on plain data, and must give the same scores for good. So they hold their own
copy of whatever the release that wrote the format had in its code.
"""

import json
from collections.abc import Callable
from importlib.resources import files as resources
from typing import Any

import msgspec

from lvcgraph.models.model import UnknownFeature
from lvcgraph.models.trees.forest import read_lightgbm
from lvcgraph.util.archives import pack_arrays, unpack_arrays

Content = dict[str, Any]
Files = dict[str, bytes]

# The first prefilter of format 1 had a weight for each of these, in this order.
_LEMMA_FEATURES = (
    *("pair_listed", "pair_affinity", "verb_listed_nouns", "noun_listed_verbs"),
    *("noun_eventness_in_lists", "ending_eventness", "one_word_listed", "verb_lightness"),
    *("noun_eventness", "noun_lvc_likeness", "pair_idiom", "pair_causative", "verb_whole"),
    *("noun_whole", "verb_scored_whole", "noun_scored_whole", "pair_rate", "verb_rate"),
    *("noun_rate", "verb_types_rate", "noun_types_rate", "lvcs_in_training", "rate_in_training"),
)


def upgrade(version: int, card: Content, files: Files) -> None:
    """To the current format, in place."""
    for step in _STEPS[version - 1 :]:
        step(card, files)


def _to_format_2(card: Content, files: Files) -> None:
    """Features go by name, and cut-offs and lists move into the pack."""
    for group, version in card.pop("features").items():
        if version != 1:
            raise UnknownFeature(f"{group} {version}")
    if "blends" in card:
        for kind, blend in card.pop("blends").items():
            card[f"{kind}_blend"] = blend | {"lowest": 0.012, "highest": 0.97}
        # Weights that went on from the shipped ones said so only by the licence of XLM-R.
        if "MIT" in card["licence"]:
            card.setdefault("shared_knowledge", ["the encoder of lvcgraph 0.1.0"])
    elif "model.txt" in files:
        _name_features(card, files)
    elif "lexicon.json" in files:
        _add_lists(card, files)
    elif "space.json" in files:
        space = json.loads(files["space.json"])
        if card["classifier"] in ("svm", "ffn"):
            card["training"]["features"] = space["features"]
        card["training"]["vectors"] = space["vectors"]


def _name_features(card: Content, files: Files) -> None:
    text = files.pop("model.txt").decode()
    names = text.partition("\nfeature_names=")[2].partition("\n")[0].split()
    stored: Content = {"features": names, "trees": read_lightgbm(text)}
    stages = (("by_lemmas", _LEMMA_FEATURES), ("by_all", names))
    for (stage, own), (*weights, bias) in zip(
        stages, json.loads(files.pop("gates.json")), strict=True
    ):
        stored[stage] = {
            "weights": dict(zip(own, weights, strict=True)),
            "bias": bias,
            "cutoff": -5,
        }
    stored["calibration"] = json.loads(files.pop("calibration.json"))
    stored["n_shared"] = 220 if "shared_knowledge" in card else 0
    files["trees.json"] = msgspec.json.encode(stored)
    arrays = unpack_arrays(files.pop("knowledge.npz"))
    arrays["subwords"], arrays["subword_scores"] = arrays.pop("pieces"), arrays.pop("piece_scores")
    files["lexical.npz"] = pack_arrays(arrays, compressed=False)


def _add_lists(card: Content, files: Files) -> None:
    lists = json.loads(resources(__package__).joinpath("format_1_lists.json").read_bytes())
    lexicon, language = json.loads(files["lexicon.json"]), card["language"]
    is_hungarian = language.lower().replace("_", "-").startswith("hu-")
    own = lists.get(language, {"derived": lists["hu"]["derived"]} if is_hungarian else {})
    files["lexicon.json"] = msgspec.json.encode(lexicon | {"lists": {language: own}})
    card["training"]["features"] = json.loads(files["tree.json"]).get("groups", [])


_STEPS: list[Callable[[Content, Files], None]] = [_to_format_2]
