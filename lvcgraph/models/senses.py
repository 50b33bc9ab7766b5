"""The senses besides LVC.full, which are found by the lexicon; and how an LVC is cited."""

from collections.abc import Mapping

import msgspec
import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.hashing import fold
from lvcgraph.corpus.mwes import CAUSE, LVC, WIDE
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.lexicon.words import GRADES, Pair, WordLists
from lvcgraph.models.relations import particles
from lvcgraph.schemes.ud import main_label
from lvcgraph.util.arrays import Floats, where

# The score of a listed pair that the tree joins, and of one whose words only stand close together.
_JOINED, _CLOSE, _REACH = 0.9, 0.6, 3


class Senses(msgspec.Struct, frozen=True):
    """For each category, the prepositions of each `verb noun`, as they are cited; "" is none."""

    entries: dict[str, dict[str, list[str]]] = {}
    contractions: dict[str, str] = {}
    verb_last: bool = False

    @staticmethod
    def of(lists: WordLists, attested: Mapping[str, Mapping[Pair, list[str]]]) -> "Senses":
        """`attested` pairs come from a corpus, and count where the lists say nothing else."""
        said = {
            (fold(v), fold(n))
            for v, n in lists.pairs | lists.idioms | lists.wide | lists.causatives
        }
        entries = {
            LVC: {
                pair: x for name in GRADES for pair, x in lists.prepositions.get(name, {}).items()
            }
        }
        for category, section, pairs in (
            (CAUSE, "causatives", lists.causatives - lists.wide),
            (WIDE, "wide", lists.wide),
        ):
            if pairs or category == CAUSE:
                own = lists.prepositions.get(section, {})
                entries[category] = {
                    p: x for p, x in attested.get(category, {}).items() if p not in said
                }
                entries[category] |= {pair: own.get(pair, [""]) for pair in pairs}
        named = {
            category: {fold(" ".join(pair)): x for pair, x in sorted(own.items())}
            for category, own in entries.items()
            if own
        }
        return Senses(named, lists.contractions, lists.verb_last)

    def plus(self, other: "Senses") -> "Senses":
        names = dict.fromkeys([*self.entries, *other.entries])
        entries = {name: other.entries.get(name, {}) | self.entries.get(name, {}) for name in names}
        return Senses(entries, other.contractions | self.contractions, self.verb_last)

    @property
    def categories(self) -> list[str]:
        return [category for category in self.entries if category != LVC]

    def score(self, trees: Trees, candidates: Candidates, category: str) -> Floats:
        """0 unless the pair is listed, and the candidate has just its words."""
        entries, scores = self.entries[category], np.zeros(len(candidates))
        verbs = particles(trees, candidates.verb).combine(
            trees.lemmas.take(candidates.verb), str.__add__
        )
        pairs = verbs.combine(trees.lemmas.take(candidates.noun), lambda v, n: fold(f"{v} {n}"))
        listed = where(pairs.among(entries))
        found = candidates.take(listed)
        nouns, labels = found.noun.tolist(), trees.column("DEPREL").map(main_label)
        for item, words, verb, noun in zip(
            listed, found.token_sets(), found.verb.tolist(), nouns, strict=True
        ):
            offsets, dependents = trees.dependents
            own = [
                n
                for n in dependents[offsets[noun] : offsets[noun + 1]].tolist()
                if labels[n] == "case"
            ]
            cited = entries[pairs[item]]
            named = [n for n in own if self._cited(cited, trees.lemmas[n])][:1]
            if {*words} == {verb, noun, *named} and (named or ("" in cited and not own)):
                first = trees.head[noun] if labels[noun] == "conj" else noun
                is_joined = trees.head[first] == verb or trees.head[verb] == noun
                if trees.column("DEPREL")[first] != "nsubj":
                    scores[item] = _JOINED if is_joined else _CLOSE * (abs(verb - noun) <= _REACH)
        return scores

    def _cited(self, listed: list[str], lemma: str) -> str:
        """The listed preposition that has this lemma, if any. Some lemmas have their article."""
        bare = fold(lemma).partition("+")[0]
        return next((x for x in listed if bare in (fold(x), fold(self.contractions.get(x, x)))), "")

    def expressions(self, trees: Trees, lvcs: Candidates, categories: Column) -> list[str]:
        """Each in its citation form, with its preposition or particle."""
        lemmas, is_adposition = trees.lemmas, trees.column("UPOS").among(["ADP"])
        rows = zip(lvcs.token_sets(), lvcs.verb.tolist(), lvcs.noun.tolist(), strict=True)
        found = []
        for (words, verb, noun), particle, category in zip(
            rows, particles(trees, lvcs.verb).tolist(), categories.tolist(), strict=True
        ):
            cited = self.entries.get(category, {}).get(
                fold(f"{particle}{lemmas[verb]} {lemmas[noun]}")
            )
            rest = [
                (self._cited(cited or [], lemmas[n]) or lemmas[n])
                if is_adposition[n]
                else lemmas[n]
                for n in words
                if n == noun or (n != verb and (trees.head[n] != verb or lemmas[n] != particle))
            ]
            if verb == noun:
                found.append(" ".join(rest))
            elif self.verb_last:
                found.append(" ".join([*rest, particle + lemmas[verb].removeprefix(particle)]))
            else:
                found.append(" ".join(filter(None, [lemmas[verb], particle, *rest])))
        return found
