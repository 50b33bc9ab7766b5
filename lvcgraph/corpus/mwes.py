"""The MWE annotation of a chunk: the PARSEME:MWE column or, without one, `Mwe=` in MISC."""

import re
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.columns import MISC_KEY, MWE
from lvcgraph.corpus.pieces import has_codes_in_misc
from lvcgraph.errors import excerpt
from lvcgraph.util.arrays import Ints, Mask, where

LVC, CAUSE, WIDE = "LVC.full", "LVC.cause", "LVC.wide"
# Words that an annotator looked at, and found to be no MWE.
NOT_MWE = "NotMWE"

_CODES = re.compile(r"\d{1,9}(:[^;\s]+)?(;\d{1,9}(:[^;\s]+)?)*")
# A row with fewer tabs was cut off, and a number at its end is its ID or its HEAD.
_FEW_TABS = 8


class Mwe(NamedTuple):
    """One annotated expression. `lines` are the chunk's lines of its tokens, ascending.

    It `is_named_first` if its category stands on its first token, as the format asks.
    """

    lines: tuple[int, ...]
    category: str | None
    number: int = 0
    is_named_first: bool = True


class Annotation:
    """The MWEs of a chunk, and which of its words are annotated at all.

    It works on lines, not nodes, because broken sentences are scored and written too.
    """

    def __init__(self, chunk: Chunk, *, read_ranges: bool = True, in_misc: bool = False) -> None:
        self.chunk = chunk
        self.has_column = MWE in chunk.columns.names and not in_misc
        self._in_misc = has_codes_in_misc(chunk.data) if in_misc else chunk.piece.annotated_in_misc
        self.rows = where(
            (chunk.kinds >= scanner.WORD) & (read_ranges | (chunk.kinds != scanner.RANGE))
        )

    @cached_property
    def cells(self) -> Column:
        """The codes of each token row; "" where it is not annotated."""
        chunk, rows = self.chunk, self.rows
        if not self.has_column and not self._in_misc:
            return Column.constant("", len(rows))
        if not self.has_column:
            # In such a file, a word with no `Mwe=` is in no MWE. `Mwe=_` is not annotated.
            return self._in_misc_cells.map(lambda codes: {"": "*", "_": ""}.get(codes, codes))
        cells = chunk.cells(MWE, rows)
        if len(ragged := where(~chunk.fits[rows])):
            # The codes of a row that lost or gained a tab are still at its end.
            texts = (chunk.line_text(line).rstrip() for line in rows[ragged].tolist())
            last = (text.split("\t")[-1] if text.count("\t") >= _FEW_TABS else "" for text in texts)
            cells = cells.replaced(ragged, Column.of(map(_codes_or_star, last)))
        return cells

    @cached_property
    def _in_misc_cells(self) -> Column:
        return self.chunk.cells("MISC", self.rows).map(_codes_in_misc)

    @property
    def lines_with_misc_item(self) -> Ints:
        return self.rows[self._in_misc_cells.codes != 0] if self._in_misc else self.rows[:0]

    @cached_property
    def gap_lines(self) -> Ints:
        """The words that are not annotated."""
        return self.rows[(self.cells.codes == 0) & (self.chunk.kinds[self.rows] == scanner.WORD)]

    @cached_property
    def _gaps(self) -> tuple[Ints, Ints]:
        """For each sentence, how many of its words have `_`, and how many have not."""
        words = (self.chunk.kinds[self.rows] == scanner.WORD) & self.chunk.fits[self.rows]
        sentences = self.chunk.sentence_of_lines(self.rows[words])
        missing = self.cells.codes[words] == 0
        gaps = np.bincount(sentences[missing], minlength=self.chunk.n_sentences)
        return gaps, np.bincount(sentences[~missing], minlength=self.chunk.n_sentences)

    @property
    def complete(self) -> Mask:
        """The sentences in which every word says which MWEs it is in, if any."""
        return np.equal(self._gaps[0], 0) & (self.has_column or self._in_misc)

    @property
    def blank(self) -> Mask:
        """The sentences with no annotation at all."""
        blank: Mask = self._gaps[1] == 0
        return blank

    @cached_property
    def _coded(self) -> Ints:
        return where(~self.cells.among(["", "*"]))

    @property
    def coded_lines(self) -> Ints:
        return self.rows[self._coded]

    @cached_property
    def mwes(self) -> dict[int, list[Mwe]]:
        """The MWEs of each sentence that has some, by first token."""
        lines = self.coded_lines
        by_sentence: dict[int, list[tuple[int, str]]] = defaultdict(list)
        for sentence, line, cell in zip(
            self.chunk.sentence_of_lines(lines).tolist(),
            lines.tolist(),
            self.cells.take(self._coded).tolist(),
            strict=True,
        ):
            by_sentence[sentence].append((line, cell))
        return {sentence: self._gather(sentence, cells) for sentence, cells in by_sentence.items()}

    def _gather(self, sentence: int, cells: list[tuple[int, str]]) -> list[Mwe]:
        tokens: dict[int, dict[int, str | None]] = defaultdict(dict)
        for line, cell in cells:
            if not _CODES.fullmatch(cell):
                raise self.chunk.error(
                    line,
                    f"the MWE column holds {excerpt(cell)}. "
                    "Write *, _ or codes such as 1:LVC.full and 1, joined by semicolons.",
                )
            for code in cell.split(";"):
                digits, _, name = code.partition(":")
                categories = tokens[int(digits)]
                # Codes on a range belong to its words.
                is_range = self.chunk.kinds[line] == scanner.RANGE
                for word in self.chunk.words_in_range(sentence, line) if is_range else [line]:
                    categories[word] = categories.get(word) or name or None
        found = []
        for number, categories in tokens.items():
            if lines := tuple(sorted(categories)):
                category = next(filter(None, map(categories.get, lines)), None)
                found.append(Mwe(lines, category, number, category == categories[lines[0]]))
        return sorted(found, key=lambda mwe: mwe.lines)


def _codes_or_star(cell: str) -> str:
    return cell if _CODES.fullmatch(cell) else "*"


def _codes_in_misc(misc: str) -> str:
    for item in misc.split("|"):
        key, _, codes = item.partition("=")
        if key == MISC_KEY and (codes in ("*", "_") or _CODES.fullmatch(codes)):
            return codes
    return ""


def misc_without_codes(misc: str) -> str:
    return "|".join(item for item in misc.split("|") if not _codes_in_misc(item))
