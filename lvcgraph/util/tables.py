"""Rows as JSON Lines, as CSV, as a workbook, or aligned for a terminal."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO, Any

from lvcgraph.util.terminal import inert
from lvcgraph.util.workbooks import write_workbook

_ENCODER = json.JSONEncoder(ensure_ascii=False)
# Line ends to some readers, though not to JSON.
_LINE_BREAKS = ("\u0085", "\u2028", "\u2029")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def table_lines(kind: str, names: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> bytes:
    """`kind` is text, jsonl, csv or xlsx."""
    if kind == "jsonl":
        return json_lines({name: row[name] for name in names} for row in rows)
    cells = ([flat(row[name]) for name in names] for row in rows)
    if kind == "xlsx":
        return workbook_of({"": (names, rows)})
    return csv_lines([names, *cells]) if kind == "csv" else aligned_lines(names, cells)


def workbook_of(tables: Mapping[str, tuple[Sequence[str], Iterable[Mapping[str, Any]]]]) -> bytes:
    """Each table is the names of its columns, and its rows."""
    sheets = {
        title: [names, *([flat(row[name]) for name in names] for row in rows)]
        for title, (names, rows) in tables.items()
    }
    write_workbook(buffer := io.BytesIO(), sheets)
    return buffer.getvalue()


def row_lines(kind: str, rows: Iterable[Sequence[Any]]) -> bytes:
    """Some rows of a table that is written bit by bit, to a stream from `finishing`."""
    if kind == "csv":
        return csv_lines(rows)
    return _encode("".join(f"{_ENCODER.encode(list(map(flat, row)))}\n" for row in rows))


@contextmanager
def finishing(kind: str, stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """A workbook cannot be written in parts, so its rows wait in a temporary file."""
    if kind != "xlsx":
        yield stream
        return
    with TemporaryFile() as rows:
        yield rows
        rows.seek(0)
        write_workbook(stream, {"": map(json.loads, rows)})


def flat(value: Any) -> Any:
    """Words are joined by spaces, a pair by a colon, and counts and whole texts by bars."""
    if isinstance(value, tuple):
        return " ".join(":".join(map(str, v)) if isinstance(v, tuple) else str(v) for v in value)
    if isinstance(value, dict):
        value = [f"{name} {count}" for name, count in value.items()]
    return " | ".join(value) if isinstance(value, list) else "" if value is None else value


def aligned_lines(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Columns of numbers go to the right. Nothing is cut or wrapped, so pipes get it all."""
    from rich.cells import cell_len

    body = [[inert(str(cell)) for cell in row] for row in rows]
    columns = list(zip(map(inert, header), *body, strict=True))
    for index, column in enumerate(columns):
        width = max(map(cell_len, column))
        numeric = all(re.fullmatch(r"[-+]?[\d,.]*%?", cell) for cell in column[1:])
        gaps = [" " * (width - cell_len(cell)) for cell in column]
        columns[index] = tuple(
            g + c if numeric else c + g for g, c in zip(gaps, column, strict=True)
        )
    return _encode("".join("  ".join(line).rstrip() + "\n" for line in zip(*columns, strict=True)))


def markdown_lines(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Iterable[str]) -> str:
        return (
            "| " + " | ".join(re.sub(r"[|<>*_`\[\]\\]", r"\\\g<0>", inert(c)) for c in cells) + " |"
        )

    return "\n".join([line(header), "|---" + "|--:" * (len(header) - 1) + "|", *map(line, rows)])


def json_lines(rows: Iterable[Mapping[str, Any]]) -> bytes:
    text = "".join(f"{_ENCODER.encode(row)}\n" for row in rows)
    for character in _LINE_BREAKS:
        text = text.replace(character, f"\\u{ord(character):04x}")
    return _encode(text)


def csv_lines(rows: Iterable[Sequence[Any]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(guarded, row) for row in rows)
    return _encode(buffer.getvalue())


def guarded(value: Any) -> Any:
    """A cell of CSV. Text that a spreadsheet would run gets a `'` before it."""
    value = flat(value)
    return f"'{value}" if isinstance(value, str) and _is_formula(value) else value


def unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _is_formula(cell[1:]) else cell


def _is_formula(text: str) -> bool:
    return text.lstrip(" ").startswith(_FORMULA_STARTS)


def _encode(text: str) -> bytes:
    """Only a file name can fail to be Unicode."""
    return text.encode(errors="replace")
