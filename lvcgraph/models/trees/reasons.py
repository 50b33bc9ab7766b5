"""What weighed most in the default model's score, in plain words."""

from collections import defaultdict

from lvcgraph.models.model import Explanation
from lvcgraph.models.trees.cascade import Cascade
from lvcgraph.models.trees.catalogue import FEATURES
from lvcgraph.models.trees.counts import CountLookup
from lvcgraph.models.trees.features import FeatureMatrix

_OTHER_SENSES = {
    "pair_idiom": "the lexicon calls it an idiom",
    "pair_causative": "the lexicon calls it a causative, for --category LVC.cause",
    "pair_wide": "the lexicon calls it an LVC in the wider sense, for --category LVC.wide",
}
_GRADED = {
    3: "the pair is listed as an LVC in nearly every use",
    1: "the pair is listed as an LVC in some uses",
    -1: "the pair is listed as rarely an LVC",
}
_LISTED = {
    "pair_listed": "the pair is listed as an LVC",
    "one_word_listed": "the word is listed as an LVC",
    "pair_idiom": "the pair is listed as an idiom",
    "pair_causative": "the pair is listed as a causative",
    "pair_wide": "the pair is listed as an LVC in the wider sense",
}


def explanation(
    cascade: Cascade, candidate: FeatureMatrix, counts: CountLookup, slope: float
) -> Explanation:
    """Of one candidate, from the stage that gave its score."""
    values = dict(zip(candidate.names, candidate.values[:, 0].tolist(), strict=True))
    hits, total = (counts.of("pair", column)[0] for column in ("hits", "totals"))
    said = (text for name, text in _LISTED.items() if values.get(name))
    graded = _GRADED.get(values.get("pair_grade", 0))
    counted = f"{hits} of the pair's {total} candidates in training were LVCs"
    facts = {
        "listed": graded or next(said, "the pair is in no list"),
        "counted": counted if total else "the pair never occurred in training",
    }
    stage, weights = cascade.deciding_stage(candidate), defaultdict[str, float](float)
    for name, weight in stage.contributions(values).items():
        weights[FEATURES[name].topic.format_map(facts)] += slope * weight
    remarks = [text for name, text in _OTHER_SENSES.items() if values.get(name)]
    if stage is not cascade.forest:
        by = "its two lemmas alone" if stage is cascade.by_lemmas else "a quick sum of its features"
        remarks.append(f"stopped by the prefilter, on {by}")
    return Explanation(dict.fromkeys(facts.values(), 0.0) | weights, remarks, [*facts.values()])
