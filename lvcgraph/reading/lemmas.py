"""Lemmas as a pack knows them: filled in where they are missing, and mended on verbs."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import reduce

import msgspec

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.corpus.writer import as_cell
from lvcgraph.reading.gold import Gold
from lvcgraph.util.arrays import where

# The parts of speech whose lemmas the filter looks up.
_TAGS = ("VERB", "AUX", "NOUN", "ADJ", "DET", "ADP")
_MOST_SPELLINGS = 100_000
_Table = dict[str, dict[str, str]]


class VerbLemmas(msgspec.Struct, frozen=True):
    """The verbs that a pack knows, the light verb `of_form`, and `endings` that it leaves off.

    `participles` are the endings of the forms that parsers take for adjectives.
    """

    known: list[str] = []
    of_form: dict[str, str] = {}
    endings: list[str] = []
    participles: list[str] = []

    def plus(self, other: "VerbLemmas") -> "VerbLemmas":
        known, endings = sorted({*self.known, *other.known}), self.endings or other.endings
        return VerbLemmas(
            known, other.of_form | self.of_form, endings, self.participles or other.participles
        )


class LemmaTable:
    """The commonest lemma of each form, by part of speech, and how its `verbs` are spelt."""

    def __init__(self, table: _Table | None = None, verbs: VerbLemmas | None = None) -> None:
        self._table, self.verbs = table or {}, verbs or VerbLemmas()
        self._known = frozenset(self.verbs.known)
        # Pieces share most of their words.
        self._spellings: dict[str, str] = {}

    @staticmethod
    def of(gold: Gold, verbs: VerbLemmas | None = None) -> "LemmaTable":
        seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for each in gold.chunks:
            # Lemmas that were put in lower case only serve where there are no others.
            weight = (
                1
                if all(map(str.islower, filter(str.isalpha, each.trees.column("LEMMA").values)))
                else 100
            )
            words = where(each.trees.column("UPOS").among(_TAGS))
            columns = (
                each.trees.column(name).take(words).tolist() for name in ("UPOS", "FORM", "LEMMA")
            )
            for tag, form, lemma in zip(*columns, strict=True):
                if lemma:
                    seen[tag, form.lower()][lemma] += weight
        table: dict[str, dict[str, str]] = defaultdict(dict)
        for (tag, form), lemmas in sorted(seen.items()):
            if (lemma := lemmas.most_common(1)[0][0]) != form:
                table[tag][form] = lemma
        return LemmaTable(dict(table), verbs)

    def plus(self, *others: "LemmaTable") -> "LemmaTable":
        """Where they differ, this one is right."""
        tables = [each._table for each in (*others, self)]
        table = {t: {f: x for own in tables for f, x in own.get(t, {}).items()} for t in _TAGS}
        return LemmaTable(table, reduce(VerbLemmas.plus, (each.verbs for each in (self, *others))))

    def to_json(self) -> bytes:
        return msgspec.json.encode(self._table)

    @staticmethod
    def from_json(content: bytes, verbs: bytes = b"{}") -> "LemmaTable":
        table = msgspec.json.decode(content, type=_Table)
        return LemmaTable(table, msgspec.json.decode(verbs, type=VerbLemmas))

    def fill_in(self, trees: Trees) -> Trees:
        chunk, lemmas, tags = trees.chunk, trees.column("LEMMA"), trees.column("UPOS")
        doubtful = where((lemmas.codes == 0) & chunk.is_word)
        if len(doubtful):
            forms = chunk.cells("FORM", chunk.node_line[doubtful])
            found = forms.combine(tags.take(doubtful), lambda f, t: as_cell(self.lemma(f, t, f)))
            trees = trees.replacing(LEMMA=lemmas.replaced(doubtful, found))
        trees = self._with_participles(trees) if self.verbs.participles else trees
        return self._mended(trees) if self._known else trees

    def fill_in_gold(self, gold: Gold) -> Gold:
        return replace(gold, chunks=[c.with_trees(self.fill_in(c.trees)) for c in gold.chunks])

    def lemma(self, form: str, tag: str, otherwise: str) -> str:
        return self._table.get(tag, {}).get(form.lower(), otherwise)

    def known_verb(self, lemma: str, form: str) -> str:
        """The pack's own spelling, or "" for a verb that it does not know.

        Parsers join on clitics or other readings (*hacer él*), and leave forms as lemmas.
        """
        if (known := self._spellings.get(lemma)) is None:
            first = re.split("[ |#]", lemma.lower())[0]
            spellings = (
                first,
                first.replace("_", ""),
                *map(first.removesuffix, self.verbs.endings),
            )
            known = next(filter(self._known.__contains__, spellings), "")
            known = known or self.verbs.of_form.get(first, "")
            if len(self._spellings) < _MOST_SPELLINGS:
                self._spellings[lemma] = known
        return known or self.verbs.of_form.get(form.lower(), "")

    def _with_participles(self, trees: Trees) -> Trees:
        """The *erteilt* of *der erteilte Auftrag* is a verb to the rules."""
        tags, endings = trees.column("UPOS"), tuple(self.verbs.participles)
        adjectives = where(tags.among(["ADJ"]))
        lemmas = trees.column("LEMMA").take(adjectives).compact()
        found = adjectives[lemmas.test(lambda x: x.endswith(endings) and x in self.verbs.of_form)]
        if not len(found):
            return trees
        return trees.replacing(UPOS=tags.replaced(found, Column.constant("VERB", len(found))))

    def _mended(self, trees: Trees) -> Trees:
        lemmas, verbs = trees.column("LEMMA"), where(trees.column("UPOS").among(["VERB", "AUX"]))
        own = lemmas.take(verbs).compact()
        is_odd = own.test(lambda lemma: lemma.lower() not in self._known)
        odd = where(is_odd & trees.chunk.is_word[verbs])
        forms = trees.chunk.cells("FORM", trees.chunk.node_line[verbs[odd]])
        better = own.take(odd).combine(forms, self.known_verb)
        if not len(mended := where(better.codes != 0)):
            return trees
        better = better.take(mended).map(lambda lemma: lemma and as_cell(lemma))
        return trees.replacing(LEMMA=lemmas.replaced(verbs[odd[mended]], better))
