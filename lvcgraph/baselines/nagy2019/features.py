"""The features of Nagy T., Rácz and Vincze (2019), which mean the same in every language."""

import re

import numpy as np

from lvcgraph.baselines.attributes import (
    Attributes,
    lemma_columns,
)
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.engines.reading import parse_feats
from lvcgraph.models.relations import RELATIONS, relations
from lvcgraph.schemes.ud import main_label
from lvcgraph.util.arrays import Mask, where

# Each feature of Hungarian morphology: whose it is, and its name in UD and in Szeged.
_AGGLUTINATION = {
    "mood": ("verb", "Mood", "Mood"),
    "verb_type": ("verb", "Voice", "SubPOS"),
    "case": ("noun", "Case", "Cas"),
    "possessor_number": ("noun", "Number__psor", "NumP"),
    "possessor_person": ("noun", "Person__psor", "PerP"),
    "possessed_number": ("noun", "Number__psed", "NumPd"),
}
GROUPS = {
    "morphological": ("verbal_stem", "tag_pattern"),
    "orthographic": ("suffix", "length"),
    "lexical": ("light_verb", "noun_listed", "pair_listed"),
    "syntactic": ("relation", "determiner"),
    "statistical": ("frequency",),
    "language-specific": (
        *("auxiliary", "compound", "gender", "participle", "old_derivation"),
        *_AGGLUTINATION,
    ),
}
_TYPICAL_TAGS = re.compile(r"VERB (ADP )?(DET )?NOUN|(ADP )?(DET )?NOUN VERB")


def describe(trees: Trees, candidates: Candidates, language: str) -> Attributes:
    """All that needs neither training nor lists. A feature of another language is absent."""
    columns = lemma_columns(trees, candidates)
    verb, noun = columns["verb"].map(str.lower), columns["noun"].map(str.lower)
    tags, tokens = trees.column("UPOS").tolist(), candidates.token_sets()
    determiners = trees.column("DEPREL").test(lambda label: main_label(label) == "det")
    has_determiner = np.isin(candidates.noun, trees.head[determiners])

    def tag_pattern(words: tuple[int, ...]) -> bool:
        return bool(
            _TYPICAL_TAGS.fullmatch(" ".join(tags[words[0] : min(words[-1], words[0] + 5) + 1]))
        )

    own = _language_specific(trees, candidates, language)
    return Attributes(
        {
            **{
                name: own.get(name) or Column.constant("", len(noun))
                for name in GROUPS["language-specific"]
            },
            "language": Column.constant(language, len(noun)),
            "verb": verb,
            "noun": noun,
            "tag_pattern": _flags(np.array(list(map(tag_pattern, tokens)), np.bool_)),
            "length": Column.of(str(len(words)) for words in tokens),
            "relation": Column.of(RELATIONS).take(relations(trees, candidates)),
            "determiner": _flags(has_determiner),
        }
    )


def _flags(mask: Mask) -> Column:
    return Column(mask.astype(np.int32), ["", "yes"])


def _language_specific(trees: Trees, candidates: Candidates, language: str) -> dict[str, Column]:
    feats, tags = trees.column("FEATS"), trees.column("UPOS")

    def feature(owner: str, *names: str) -> Column:
        cells = feats.take(getattr(candidates, owner))
        return cells.map(lambda cell: next(filter(None, map(parse_feats(cell).get, names)), ""))

    if language == "en":
        sentence = trees.chunk.sentence
        auxiliaries = where(trees.lemmas.among(["do", "have"]) & tags.among(["AUX"]))
        return {"auxiliary": _flags(np.isin(sentence[candidates.verb], sentence[auxiliaries]))}
    if language == "de":
        return {"gender": feature("noun", "Gender")}
    if language == "es":
        ending = (
            trees.column("FORM").take(candidates.verb).test(re.compile(r".*[aií]d[oa]s?").fullmatch)
        )
        is_participle = ending | feature("verb", "VerbForm").among(["Part"])
        adjectives = tags.take(candidates.verb).among(["ADJ"])
        return {
            "gender": feature("noun", "Gender"),
            "participle": _flags(adjectives & is_participle),
        }
    if language == "hu":
        return {name: feature(*how) for name, how in _AGGLUTINATION.items()}
    return {}
