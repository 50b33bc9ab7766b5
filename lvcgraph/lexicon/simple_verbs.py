"""The one-word rival of an LVC: *decide* for *make a decision*."""

from pathlib import Path

from lvcgraph.lexicon.words import word_lists
from lvcgraph.util.spreadsheets import read_sheet

_COLUMNS = ("verb", "noun", "simple_verb")


class SimpleVerbs:
    """Those of a language's lexicon and of a pack's `own`, and before them those of a `table`."""

    def __init__(self, language: str | None, own: Path, table: Path | None = None) -> None:
        self._known = {("", n): v for n, v in word_lists(language, own).simple_verbs.items()}
        if table:
            sheet = read_sheet(table, {*_COLUMNS[1:]}.issubset)
            if not sheet.header:
                raise sheet.error(
                    0, "this table needs the columns noun and simple_verb. Name them."
                )
            for place, cells in sheet.body():
                row = dict(zip(sheet.header, cells, strict=False))
                verb, noun, simple = (row.get(name, "").lower() for name in _COLUMNS)
                if len(simple.split()) > 1:
                    raise sheet.error(place, "a simple verb is one lemma. Write one word, or none.")
                self._known[verb, noun] = simple
        self.verbs = frozenset(filter(None, self._known.values()))

    def of(self, verb: str, noun: str) -> str:
        """Empty if none is known."""
        noun = noun.lower()
        return self._known.get((verb.lower(), noun), self._known.get(("", noun), ""))
