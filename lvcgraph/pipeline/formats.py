"""The output formats of `run`."""

from operator import attrgetter
from typing import Any, Protocol

import numpy as np

from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.corpus.writer import conllu_columns, cupt_columns, marked_as_annotated, write_mwes
from lvcgraph.errors import require_usage
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.extras import Extras
from lvcgraph.pipeline.found import Found
from lvcgraph.pipeline.parts import Located, Renderer, Text
from lvcgraph.pipeline.results import COLUMNS, SENSE_COLUMNS, Numbering, located_rows
from lvcgraph.util.tables import json_lines, row_lines

TABLES = ("jsonl", "csv", "xlsx")
FORMATS = ("cupt", "conllu", *TABLES)


class Format(Renderer, Protocol):
    """A renderer whose parts become a file. `emit` gets them in order."""

    def header(self, columns: ColumnMap) -> bytes: ...

    def emit(self, part: Any) -> bytes | memoryview: ...


def row_fields(with_offsets: bool = False) -> tuple[str, ...]:
    return (*COLUMNS, *["offsets"] * with_offsets, *SENSE_COLUMNS)


def make_format(name: str, extras: Extras, *, with_offsets: bool = False) -> Format:
    require_usage(name in TABLES or not extras.names, "--add goes with a table, such as -o x.csv.")
    return _Rows(name, extras, with_offsets) if name in TABLES else _Corpus(name)


class _Corpus:
    """The input itself, with its LVCs marked."""

    def __init__(self, name: str) -> None:
        self._is_cupt = name == "cupt"
        self._target = cupt_columns if self._is_cupt else conllu_columns

    def header(self, columns: ColumnMap) -> bytes:
        return self._target(columns).header()

    def render(self, annotator: Annotator, found: Found, columns: ColumnMap) -> Text:
        options, annotation = annotator.options, found.annotation
        adds = options.keep_existing or options.only_unannotated
        changed, replaced = found.merged(() if adds else annotator.categories)
        gaps = []
        if options.only_unannotated or options.as_annotated:
            sentences = found.trees.chunk.sentence_of_lines(annotation.gap_lines)
            gaps = annotation.gap_lines[~annotation.blank[sentences]].tolist()
        written = write_mwes(annotation, changed, self._target(columns), gaps=gaps)
        return Text(np.asarray(written), replaced)

    def emit(self, part: Text) -> bytes | memoryview:
        return part.data.data if self._is_cupt else marked_as_annotated(part.data.data)


class _Rows:
    """A table with a row for each LVC."""

    def __init__(self, name: str, extras: Extras, with_offsets: bool) -> None:
        self._kind, self._extras, self._numbering = name, extras, Numbering(extras)
        self._fields = row_fields(with_offsets)
        self._names = (*self._fields, *extras.names)

    def header(self, columns: ColumnMap) -> bytes:
        return b"" if self._kind == "jsonl" else row_lines(self._kind, [self._names])

    def render(self, annotator: Annotator, found: Found, columns: ColumnMap) -> Located:
        return located_rows(found, self._extras)

    def emit(self, part: Located) -> bytes:
        usual = attrgetter(*self._fields)
        rows = (usual(x) + tuple(cell for _, cell in x.added) for x in self._numbering.lvcs(part))
        if self._kind != "jsonl":
            return row_lines(self._kind, rows)
        return json_lines(dict(zip(self._names, row, strict=True)) for row in rows)
