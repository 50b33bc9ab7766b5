"""Rows as JSON Lines or CSV."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

_ENCODER = json.JSONEncoder(ensure_ascii=False)
# Line ends to some readers, though not to JSON.
_LINE_BREAKS = ("\u0085", "\u2028", "\u2029")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def json_lines(rows: Iterable[Mapping[str, Any]]) -> bytes:
    text = "".join(f"{_ENCODER.encode(row)}\n" for row in rows)
    for character in _LINE_BREAKS:
        text = text.replace(character, f"\\u{ord(character):04x}")
    return _encode(text)


def csv_lines(rows: Iterable[Sequence[Any]]) -> bytes:
    """A list is joined by spaces. Text that a spreadsheet would run gets a `'` before it."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(_cell, row) for row in rows)
    return _encode(buffer.getvalue())


def _cell(value: Any) -> Any:
    if isinstance(value, tuple | list):
        value = " ".join(map(str, value))
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value


def _encode(text: str) -> bytes:
    """Only a file name can fail to be Unicode."""
    return text.encode(errors="replace")
