"""Lemmas for words that have none: from the forms seen in training, or else the form itself."""

from collections import Counter, defaultdict
from dataclasses import replace

import msgspec

from lvcgraph.corpus.trees import Trees
from lvcgraph.corpus.writer import as_cell
from lvcgraph.reading.gold import Gold
from lvcgraph.util.arrays import where

# The parts of speech whose lemmas the filter looks up.
_TAGS = ("VERB", "AUX", "NOUN", "ADJ", "DET", "ADP")
_Table = dict[str, dict[str, str]]


class LemmaTable:
    """The commonest lemma of each form, by part of speech."""

    def __init__(self, table: _Table | None = None) -> None:
        self._table = table or {}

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
        return LemmaTable(dict(table))

    def plus(self, *others: "LemmaTable") -> "LemmaTable":
        """Where they differ, this one is right."""
        tables = [each._table for each in (*others, self)]
        return LemmaTable(
            {t: {f: x for own in tables for f, x in own.get(t, {}).items()} for t in _TAGS}
        )

    def to_json(self) -> bytes:
        return msgspec.json.encode(self._table)

    @staticmethod
    def from_json(content: bytes) -> "LemmaTable":
        return LemmaTable(msgspec.json.decode(content, type=_Table))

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
        return as_cell(self._table.get(tag, {}).get(form.lower(), form))
