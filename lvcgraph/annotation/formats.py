"""The output formats. `render` runs on any worker; `emit` gets its results in order."""

from dataclasses import fields
from operator import attrgetter
from typing import Any, Protocol

from lvcgraph.annotation.annotator import Annotator, Found
from lvcgraph.annotation.results import Lvc, Numbering, PieceRows, piece_rows
from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.corpus.writer import conllu_columns, cupt_columns, write_mwes
from lvcgraph.tables import csv_lines, json_lines

FORMATS = ("cupt", "conllu", "jsonl", "csv")


class Format(Protocol):
    def header(self) -> bytes: ...

    def render(self, annotator: Annotator, found: Found) -> Any: ...

    def emit(self, rendered: Any) -> bytes | memoryview: ...


def make_format(name: str, first_input: ColumnMap, *, with_offsets: bool = False) -> Format:
    if name in ("jsonl", "csv"):
        return _Rows(name, with_offsets)
    return _Corpus(cupt_columns(first_input) if name == "cupt" else conllu_columns(first_input))


class _Corpus:
    def __init__(self, columns: ColumnMap) -> None:
        self._columns = columns

    def header(self) -> bytes:
        return self._columns.header()

    def render(self, annotator: Annotator, found: Found) -> memoryview:
        changed = annotator.changed_sentences(found)
        keep_gaps = annotator.options.only_unannotated
        return write_mwes(found.annotation, changed, self._columns, keep_gaps=keep_gaps)

    def emit(self, rendered: memoryview) -> memoryview:
        return rendered


class _Rows:
    def __init__(self, name: str, with_offsets: bool) -> None:
        self._fields = [f.name for f in fields(Lvc) if with_offsets or f.name != "offsets"]
        self._is_csv = name == "csv"
        self._numbering = Numbering()

    def header(self) -> bytes:
        return csv_lines([self._fields]) if self._is_csv else b""

    def render(self, annotator: Annotator, found: Found) -> PieceRows:
        return piece_rows(found)

    def emit(self, rendered: PieceRows) -> bytes:
        rows = map(attrgetter(*self._fields), self._numbering.lvcs(rendered))
        if self._is_csv:
            return csv_lines(rows)
        return json_lines(dict(zip(self._fields, row, strict=True)) for row in rows)
