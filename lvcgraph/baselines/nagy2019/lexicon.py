"""The second paper's features that go by lists, or by what one training set holds."""

from collections import Counter
from collections.abc import Callable
from functools import partial

import msgspec
import numpy as np

from lvcgraph.baselines.attributes import Attributes, among_other_lvcs, joined, used_values
from lvcgraph.baselines.nagy2019.lists import Lists, lists_of, verb_endings
from lvcgraph.lexicon.words import word_lists
from lvcgraph.models.model import FitOptions
from lvcgraph.util.arrays import Floats, Mask, where

LEARNED = ("verbal_stem", "noun_listed", "pair_listed", "frequency")
_LEAST_STEM = 4


class Lexicon(msgspec.Struct, frozen=True):
    """For each language, what one training set and the written lists know. Pairs have a tab."""

    lists: dict[str, Lists]
    stems: dict[str, list[str]] = {}
    pairs: dict[str, list[str]] = {}
    written_pairs: dict[str, list[str]] = {}
    frequencies: dict[str, int] = {}

    @staticmethod
    def of(described: Attributes, is_lvc: Mask, options: FitOptions) -> "Lexicon":
        languages = sorted({*used_values(described["language"]), *options.languages})
        lists, frequencies = {code: lists_of(code) for code in languages}, Counter[str]()
        for key, count in options.frequencies.items():
            code, verb, noun = key.split("\t")
            verb = lists[code].derived.get(verb, verb) if code in lists else verb
            frequencies[f"{code}\t{verb}\t{noun}"] += count
        lexicon = Lexicon(lists, frequencies=dict(frequencies))
        pairs = lexicon.with_listed(described)["pair"]
        for code in languages:
            own = described["language"].among([code])
            written = word_lists(None if options.from_scratch else code)
            verbs = {*used_values(described["verb"].take(where(own))), *written.light_verbs}
            lexicon.stems[code] = sorted({_stem(verb, code) for verb in verbs})
            lexicon.pairs[code] = used_values(pairs.take(where(own & is_lvc)))
            lexicon.written_pairs[code] = sorted(map("\t".join, written.pairs))
        return lexicon

    def with_listed(self, described: Attributes) -> Attributes:
        """With the columns that read the lists."""
        lists = {code: self.lists.get(code, Lists()) for code in described["language"].values}
        nouns = {code: frozenset(own.nouns) for code, own in lists.items()}

        def is_compound(code: str, noun: str) -> bool:
            ends = (noun[at:] for at in range(4, len(noun) - 3))
            return bool(nouns[code]) and ("-" in noun or not nouns[code].isdisjoint(ends))

        by_verb, by_noun = (
            partial(described["language"].combine, described[role]) for role in ("verb", "noun")
        )
        verbs = by_verb(lambda code, verb: lists[code].derived.get(verb, verb))
        return Attributes(
            described.columns
            | {
                "pair": joined(verbs, described["noun"]),
                "light_verb": by_verb(lambda code, verb: lists[code].row_of.get(verb, "")),
                "suffix": by_noun(lambda code, n: "yes" * n.endswith(lists[code].noun_endings)),
                "compound": by_noun(lambda code, n: "yes" * is_compound(code, n)),
                "old_derivation": by_noun(lambda c, n: "yes" * (n in lists[c].old_derivations)),
            }
        )

    def columns(self, listed: Attributes, own_labels: Mask | None = None) -> dict[str, Floats]:
        """With `own_labels` these are the training examples, and none counts as its own listing."""
        found = {name: np.zeros(len(listed), np.float32) for name in LEARNED}
        for language in used_values(listed["language"]):
            own = where(listed["language"].among([language]))
            noun, pair = listed["noun"].take(own).compact(), listed["pair"].take(own).compact()
            known = [*self.written_pairs.get(language, ())]
            known += self.pairs.get(language, ()) if own_labels is None else ()
            nouns, pairs = noun.among(each.partition("\t")[2] for each in known), pair.among(known)
            if own_labels is not None:
                nouns |= among_other_lvcs(noun, own_labels[own])
                pairs |= among_other_lvcs(pair, own_labels[own])
            found["noun_listed"][own], found["pair_listed"][own] = nouns, pairs
            found["verbal_stem"][own] = noun.test(_starts_with(set(self.stems.get(language, ()))))
            counts = [self.frequencies.get(f"{language}\t{each}", 0) for each in pair.values]
            found["frequency"][own] = np.array(counts).take(pair.codes)
        return found


def _stem(verb: str, language: str) -> str:
    endings = (e for e in verb_endings(language) if len(verb) - len(e) >= _LEAST_STEM)
    return verb.removesuffix(next((ending for ending in endings if verb.endswith(ending)), ""))


def _starts_with(stems: set[str]) -> Callable[[str], bool]:
    return lambda noun: (
        noun in stems or any(noun[:n] in stems for n in range(_LEAST_STEM, len(noun)))
    )
