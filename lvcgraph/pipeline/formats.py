"""The output formats. `render` runs on any worker; `emit` gets its results in order."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, Protocol

import numpy as np

from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.scanner import LF
from lvcgraph.corpus.writer import conllu_columns, cupt_columns, write_mwes
from lvcgraph.pipeline.annotator import Annotator, Found
from lvcgraph.pipeline.results import COLUMNS, Numbering, PieceRows, rows_by_piece
from lvcgraph.util.arrays import Bytes, Ints
from lvcgraph.util.tables import csv_lines, json_lines

TABLES = ("jsonl", "csv")
FORMATS = ("cupt", "conllu", *TABLES)


class Renderer(Protocol):
    """`columns` are those of the first input that goes to the same output."""

    def render(
        self,
        annotator: Annotator,
        found: Found,
        columns: ColumnMap,
        pieces: Sequence[Piece],
        lines: Ints,
    ) -> Sequence[Any]:
        """A result for each of the `pieces` that make up the chunk. `lines` are their bounds."""


class Format(Renderer, Protocol):
    def header(self, columns: ColumnMap) -> bytes: ...

    def emit(self, rendered: Any) -> bytes | memoryview: ...


def make_format(name: str, *, with_offsets: bool = False) -> Format:
    return _Rows(name, with_offsets) if name in TABLES else _Corpus(name)


class _Corpus:
    def __init__(self, name: str) -> None:
        self._target = cupt_columns if name == "cupt" else conllu_columns

    def header(self, columns: ColumnMap) -> bytes:
        return self._target(columns).header()

    def render(
        self,
        annotator: Annotator,
        found: Found,
        columns: ColumnMap,
        pieces: Sequence[Piece],
        lines: Ints,
    ) -> list[Bytes]:
        changed, target = annotator.changed_sentences(found), self._target(columns)
        keep_gaps = annotator.options.only_unannotated
        written = np.asarray(write_mwes(found.annotation, changed, target, keep_gaps=keep_gaps))
        if len(pieces) == 1:
            return [written]
        return np.split(written, np.append(0, np.flatnonzero(written == LF) + 1)[lines[1:-1]])

    def emit(self, rendered: Bytes) -> memoryview:
        return rendered.data


class _Rows:
    def __init__(self, name: str, with_offsets: bool) -> None:
        self._fields = (*COLUMNS, "offsets") if with_offsets else COLUMNS
        self._is_csv = name == "csv"
        self._numbering = Numbering()

    def header(self, columns: ColumnMap) -> bytes:
        return csv_lines([self._fields]) if self._is_csv else b""

    def render(
        self,
        annotator: Annotator,
        found: Found,
        columns: ColumnMap,
        pieces: Sequence[Piece],
        lines: Ints,
    ) -> list[PieceRows]:
        return rows_by_piece(found, pieces, lines)

    def emit(self, rendered: PieceRows) -> bytes:
        rows = map(attrgetter(*self._fields), self._numbering.lvcs(rendered))
        if self._is_csv:
            return csv_lines(rows)
        return json_lines(dict(zip(self._fields, row, strict=True)) for row in rows)
