"""What weighed most in the default filter's score, in plain words."""

import re
from collections import defaultdict

from lvcgraph.models.trees.cascade import NAMES
from lvcgraph.models.trees.description import Description
from lvcgraph.models.trees.model import TreeModel

# The first pattern that matches a feature's name gives its topic.
_TOPICS = {
    r"pair_(listed|idiom|causative)|one_word_listed|listed_rate": "{listed}",
    r"pair_affinity": "how like listed LVCs the pair is",
    r"(pair|words)_.*": "{counted}",
    r"verb_(listed_nouns|whole|lightness|scored_whole)": "how light the verb is known to be",
    r"noun_(listed_verbs|eventness.*|lvc_.*|whole|scored_whole)": "how like an event the noun is",
    r"ending.*|stem.*|noun_length|verb_(stem|ending2)_.*": "the noun's stem and ending",
    r".*_times_.*": "verb, noun and shape together in training",
    r"(.*_)?shape_.*|steps_.*|relation_.*|(noun|verb)_(is|tagged)_.*": "the shape of the tree",
    r"words|with_adposition|verb_adposition_rate": "which words it includes",
    r"(listed_)?verb_(rate|types.*|candidates)": "how often the verb was in LVCs in training",
    r"noun_(rate|types.*|lvcs|candidates)": "how often the noun was in LVCs in training",
    r"gap|offset|.*_between": "the words' order and distance",
    r"noun_.*|determiner_.*": "the noun's form and its other dependents",
    r"verb_.*": "the verb's form and its other dependents",
    r".*_in_training": "how common LVCs were in training",
}
_LISTED = {
    "pair_listed": "the pair is listed as an LVC",
    "one_word_listed": "the word is listed as an LVC",
    "pair_idiom": "the pair is listed as an idiom",
    "pair_causative": "the pair is listed as a causative",
}
_TOPIC_OF = [next(t for p, t in _TOPICS.items() if re.fullmatch(p, name)) for name in NAMES]


def reasons(model: TreeModel, described: Description) -> list[list[tuple[str, float]]]:
    """For each candidate, each topic with what it adds to the log odds, the heaviest first."""
    features, found = model.features(described), []
    for column, hits, total in zip(
        features.T.tolist(), *model.counts.of_pairs(described), strict=True
    ):
        said = (text for name, text in _LISTED.items() if column[NAMES.index(name)])
        counted = f"{hits} of the pair's {total} candidates in training were LVCs"
        facts = {
            "listed": next(said, "the pair is in no list"),
            "counted": counted if total else "the pair never occurred in training",
        }
        weights: dict[str, float] = defaultdict(float)
        for topic, weight in zip(_TOPIC_OF, model.judge.contributions(column), strict=True):
            weights[topic.format_map(facts)] += model.calibration.slope * weight
        found.append(sorted(weights.items(), key=lambda item: -abs(item[1])))
    return found
