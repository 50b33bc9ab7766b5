"""The features of Nagy T., Rácz and Vincze (2019), which mean the same in every language."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from lvcgraph.baselines.attributes import (
    Attributes,
    among_other_lvcs,
    joined,
    lemma_columns,
    used_values,
)
from lvcgraph.baselines.nagy2019.lists import aligned
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.engines.reading import parse_feats
from lvcgraph.lexicon.words import word_lists
from lvcgraph.models.relations import RELATIONS, relations
from lvcgraph.schemes.ud import main_label
from lvcgraph.util.arrays import Floats, Mask, where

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
_LEAST_STEM = 4


def describe(trees: Trees, candidates: Candidates, language: str) -> Attributes:
    """All that needs no training. A feature of another language is absent."""
    lists, columns = aligned(language), lemma_columns(trees, candidates)
    verb, noun = columns["verb"].map(str.lower), columns["noun"].map(str.lower)
    tags, tokens = trees.column("UPOS").tolist(), candidates.token_sets()
    determiners = trees.column("DEPREL").test(lambda label: main_label(label) == "det")
    has_determiner = np.isin(candidates.noun, trees.head[determiners])

    def tag_pattern(words: tuple[int, ...]) -> bool:
        return bool(
            _TYPICAL_TAGS.fullmatch(" ".join(tags[words[0] : min(words[-1], words[0] + 5) + 1]))
        )

    own = _language_specific(trees, candidates, language, noun)
    return Attributes(
        {
            **{
                name: own.get(name) or Column.constant("", len(noun))
                for name in GROUPS["language-specific"]
            },
            "language": Column.constant(language, len(noun)),
            "verb": verb,
            "noun": noun,
            "pair": joined(verb.map(lambda v: word_lists(language).derived.get(v, v)), noun),
            "tag_pattern": _flags(np.array(list(map(tag_pattern, tokens)), np.bool_)),
            "suffix": _flags(noun.test(lambda lemma: lemma.endswith(lists.noun_endings))),
            "length": Column.of(str(len(words)) for words in tokens),
            "light_verb": verb.map(lambda lemma: lists.row_of.get(lemma, "")),
            "relation": Column.of(RELATIONS).take(relations(trees, candidates)),
            "determiner": _flags(has_determiner),
        }
    )


def _flags(mask: Mask) -> Column:
    return Column(mask.astype(np.int32), ["", "yes"])


def _language_specific(
    trees: Trees, candidates: Candidates, language: str, noun: Column
) -> dict[str, Column]:
    feats, tags = trees.column("FEATS"), trees.column("UPOS")

    def feature(owner: str, *names: str) -> Column:
        cells = feats.take(getattr(candidates, owner))
        return cells.map(lambda cell: next(filter(None, map(parse_feats(cell).get, names)), ""))

    if language == "en":
        sentence = trees.chunk.sentence
        auxiliaries = where(trees.lemmas.among(["do", "have"]) & tags.among(["AUX"]))
        return {"auxiliary": _flags(np.isin(sentence[candidates.verb], sentence[auxiliaries]))}
    if language == "de":
        lists = word_lists(language)
        known = lists.event_nouns | lists.other_nouns | {each for _, each in lists.pairs}
        is_compound = noun.test(
            lambda n: "-" in n or any(n[at:] in known for at in range(4, len(n) - 3))
        )
        return {"gender": feature("noun", "Gender"), "compound": _flags(is_compound)}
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
        old = _flags(noun.among(aligned(language).old_derivations))
        return {"old_derivation": old} | {
            name: feature(*how) for name, how in _AGGLUTINATION.items()
        }
    return {}


@dataclass(frozen=True, slots=True)
class Lexicon:
    """For each language, what one training set and the written lists know. Pairs have a tab."""

    stems: dict[str, list[str]]
    pairs: dict[str, list[str]]
    written_pairs: dict[str, list[str]]
    frequencies: dict[str, int] = field(default_factory=dict)

    @staticmethod
    def of(
        examples: Attributes,
        is_lvc: Mask,
        languages: tuple[str, ...],
        frequencies: Mapping[str, int],
        *,
        written: bool,
    ) -> "Lexicon":
        lexicon = Lexicon({}, {}, {}, dict(frequencies))
        for language in sorted({*used_values(examples["language"]), *languages}):
            own = examples["language"].among([language])
            lists = word_lists(language if written else None)
            verbs = {*used_values(examples["verb"].take(where(own))), *lists.light_verbs}
            lexicon.stems[language] = sorted({_stem(verb, language) for verb in verbs})
            lexicon.pairs[language] = used_values(examples["pair"].take(where(own & is_lvc)))
            lexicon.written_pairs[language] = sorted(map("\t".join, lists.pairs))
        return lexicon

    def columns(self, examples: Attributes, own_labels: Mask | None = None) -> dict[str, Floats]:
        """With `own_labels` these are the training examples, and none counts as its own listing."""
        found = {name: np.zeros(len(examples), np.float32) for name in LEARNED}
        for language in used_values(examples["language"]):
            own = where(examples["language"].among([language]))
            noun, pair = examples["noun"].take(own).compact(), examples["pair"].take(own).compact()
            listed = [*self.written_pairs.get(language, ())]
            listed += self.pairs.get(language, ()) if own_labels is None else ()
            nouns, pairs = (
                noun.among(each.partition("\t")[2] for each in listed),
                pair.among(listed),
            )
            if own_labels is not None:
                nouns |= among_other_lvcs(noun, own_labels[own])
                pairs |= among_other_lvcs(pair, own_labels[own])
            found["noun_listed"][own], found["pair_listed"][own] = nouns, pairs
            found["verbal_stem"][own] = noun.test(_starts_with(set(self.stems.get(language, ()))))
            counts = [self.frequencies.get(f"{language}\t{each}", 0) for each in pair.values]
            found["frequency"][own] = np.array(counts).take(pair.codes)
        return found


LEARNED = ("verbal_stem", "noun_listed", "pair_listed", "frequency")


def _stem(verb: str, language: str) -> str:
    endings = (e for e in aligned(language).verb_endings if len(verb) - len(e) >= _LEAST_STEM)
    return verb.removesuffix(next((ending for ending in endings if verb.endswith(ending)), ""))


def _starts_with(stems: set[str]) -> Callable[[str], bool]:
    return lambda noun: (
        noun in stems or any(noun[:n] in stems for n in range(_LEAST_STEM, len(noun)))
    )
