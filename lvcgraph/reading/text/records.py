"""Files with a text in each row: JSON Lines, CSV, TSV and .xlsx."""

import csv
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from lvcgraph.errors import InputError, excerpt
from lvcgraph.util.files import open_text, split_format
from lvcgraph.util.spreadsheets import DELIMITERS, MOST_TITLE_ROWS
from lvcgraph.util.workbooks import is_workbook, read_workbook

TABLE_SUFFIXES = (".jsonl", ".ndjson", ".csv", ".tsv", ".xlsx")
Record = dict[str, Any]
# Columns that mark rows of `run` or `grep`, or decisions, whose text is a copy of the corpus's.
_ABOUT_HITS = (
    {"sentence", "sent_id"},
    {"verb", "noun"},
    {"forms", "decision"},
    {"tokens", "decision"},
)


def has_records(name: str) -> bool:
    return split_format(name)[1] in TABLE_SUFFIXES


def holds_texts(path: Path, field: str, encoding: str | None) -> bool:
    """False for the other tables that lie in a folder of texts: metadata, results, decisions."""
    try:
        others = next(read_records(path, field, encoding), ("", {}))[1]
    except _NoSuchField:
        return False
    except InputError:  # Reading it will say why.
        return True
    names = {name.strip().lower() for name in others}
    return not any(own <= names for own in _ABOUT_HITS)


class _NoSuchField(InputError):
    """A table's header, or the first object of a file, lacks the field."""


def read_records(path: Path, field: str, encoding: str | None) -> Iterator[tuple[str, Record]]:
    """Each text, and the other fields of its row."""
    is_json = split_format(path.name)[1] in (".jsonl", ".ndjson")
    records = _objects(path, encoding) if is_json else _rows(path, field, encoding)
    for number, (line, record) in enumerate(records):
        names = [name for name in record if name.strip().lower() == field.lower()]
        if not names:
            raise (InputError if number else _NoSuchField)(
                f"there is no field {excerpt(field)}, but {excerpt(', '.join(record), 80)}. Name "
                "the one with the text as --text-field.",
                path,
                line,
            )
        if not isinstance(text := record.pop(names[0]) or "", str):
            raise InputError(f"{excerpt(field)} is no text here. Check --text-field.", path, line)
        yield text, record


def _objects(path: Path, encoding: str | None) -> Iterator[tuple[int, Record]]:
    with open_text(path, encoding) as stream:
        for line, text in enumerate(stream, 1):
            record = None
            with suppress(ValueError, RecursionError):
                record = json.loads(text.removeprefix("\ufeff"))
            if isinstance(record, dict):
                yield line, record
            elif text.strip("\ufeff \t\r\n"):
                raise InputError("this is no JSON object. Put one on each line.", path, line)


def _rows(path: Path, field: str, encoding: str | None) -> Iterator[tuple[int, Record]]:
    def has_field(row: list[str]) -> bool:
        return field.lower() in (name.strip().lower() for name in row)

    if is_workbook(path):
        tables = [_numbered(rows) for rows in read_workbook(path).values()]
    else:
        csv.field_size_limit(2**31 - 1)
        with open_text(path, encoding) as stream:
            start = [text.removeprefix("\ufeff") for text in islice(stream, MOST_TITLE_ROWS)]
        # The one that makes most columns of the header.
        widths = {
            own: max((len(r) for r in csv.reader(start, delimiter=own) if has_field(r)), default=0)
            for own in sorted(
                DELIMITERS, key=lambda own: (own == "\t") != (".tsv" in path.suffixes)
            )
        }
        tables = [_cells(path, encoding, max(widths, key=widths.__getitem__))]
    for rows in tables:
        header: list[str] = []
        for line, row in ((line, row) for line, row in rows if any(row)):
            if not has_field(header):
                header = row if has_field(row) else header or row
                if line > MOST_TITLE_ROWS:
                    break
            elif any(row[len(header) :]):
                message = "this row has more cells than the header. Put its text in quotes."
                raise InputError(message, path, line)
            else:
                yield line, dict(zip(header, [*row, *[""] * len(header)], strict=False))
        if header and not has_field(header):
            yield 1, dict.fromkeys(header)


def _numbered(rows: list[list[str]]) -> Iterator[tuple[int, list[str]]]:
    return enumerate(rows, 1)


def _cells(path: Path, encoding: str | None, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Spreadsheets put quotes around a cell of TSV, and programs leave those of the text bare."""

    def read(quote: str | None) -> Iterator[tuple[int, list[str]]]:
        with open_text(path, encoding) as stream:
            lines = chain([stream.readline().removeprefix("\ufeff")], stream)
            reader, line = csv.reader(lines, delimiter=delimiter, quotechar=quote, strict=True), 1
            try:
                for row in reader:
                    yield line, row
                    line = reader.line_num + 1
            except csv.Error:
                message = "a quote in this row is not closed, or not doubled. Save it as CSV."
                raise InputError(message, path, line) from None

    is_quoted = delimiter != "\t"
    with suppress(InputError):
        cells = (cell for _, row in read('"') for cell in row)
        is_quoted = is_quoted or not any("\t" in cell.partition("\n")[2] for cell in cells)
    return read('"' if is_quoted else None)
