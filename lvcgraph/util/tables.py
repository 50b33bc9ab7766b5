"""Rows as JSON Lines, as CSV, or aligned for a terminal."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lvcgraph.util.terminal import inert

_ENCODER = json.JSONEncoder(ensure_ascii=False)
# Line ends to some readers, though not to JSON.
_LINE_BREAKS = ("\u0085", "\u2028", "\u2029")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def table_lines(kind: str, names: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> bytes:
    """`kind` is text, jsonl or csv."""
    if kind == "jsonl":
        return json_lines({name: row[name] for name in names} for row in rows)
    cells = ([_flat(row[name]) for name in names] for row in rows)
    return csv_lines([names, *cells]) if kind == "csv" else aligned_lines(names, cells)


def _flat(value: Any) -> Any:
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
    """Text that a spreadsheet would run gets a `'` before it."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(_cell, row) for row in rows)
    return _encode(buffer.getvalue())


def _cell(value: Any) -> Any:
    value = _flat(value)
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value


def _encode(text: str) -> bytes:
    """Only a file name can fail to be Unicode."""
    return text.encode(errors="replace")
