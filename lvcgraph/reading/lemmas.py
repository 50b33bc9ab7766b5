"""Lemmas for words that have none: from the forms seen in training, or else the form itself."""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property

from lvcgraph.corpus.trees import Trees
from lvcgraph.reading.gold import Gold
from lvcgraph.util.arrays import where

# The parts of speech whose lemmas the filter looks up.
_TAGS = ("VERB", "AUX", "NOUN", "ADJ", "DET", "ADP")


class LemmaTable:
    """Kept as JSON text until a word needs it, which is seldom."""

    def __init__(self, content: bytes = b"{}") -> None:
        self.content = content

    @staticmethod
    def of(gold: Gold) -> "LemmaTable":
        seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for each in gold.chunks:
            words = where(each.trees.column("UPOS").among(_TAGS))
            columns = (
                each.trees.column(name).take(words).tolist() for name in ("UPOS", "FORM", "LEMMA")
            )
            for tag, form, lemma in zip(*columns, strict=True):
                if lemma:
                    seen[tag, form.lower()][lemma] += 1
        table: dict[str, dict[str, str]] = defaultdict(dict)
        for (tag, form), lemmas in sorted(seen.items()):
            if (lemma := lemmas.most_common(1)[0][0]) != form:
                table[tag][form] = lemma
        return LemmaTable._holding(table)

    def plus(self, other: "LemmaTable") -> "LemmaTable":
        """Where they differ, this one is right."""
        return self._holding({t: other._table.get(t, {}) | self._table.get(t, {}) for t in _TAGS})

    @staticmethod
    def _holding(table: dict[str, dict[str, str]]) -> "LemmaTable":
        return LemmaTable(json.dumps(table, ensure_ascii=False, separators=(",", ":")).encode())

    @cached_property
    def _table(self) -> dict[str, dict[str, str]]:
        return json.loads(self.content)

    def fill_in(self, trees: Trees) -> Trees:
        chunk, lemmas = trees.chunk, trees.column("LEMMA")
        gaps = where((lemmas.codes == 0) & chunk.is_word)
        if not len(gaps):
            return trees
        forms = chunk.cells("FORM", chunk.node_line[gaps])
        found = forms.combine(trees.column("UPOS").take(gaps), self._lemma)
        return trees.replacing(LEMMA=lemmas.replaced(gaps, found))

    def fill_in_gold(self, gold: Gold) -> Gold:
        return replace(gold, chunks=[replace(c, trees=self.fill_in(c.trees)) for c in gold.chunks])

    def _lemma(self, form: str, tag: str) -> str:
        return self._table.get(tag, {}).get(form.lower(), form)
