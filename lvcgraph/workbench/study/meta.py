"""A table of facts about a corpus's files, documents or sentences, as a spreadsheet saves it."""

from collections.abc import Sequence
from pathlib import Path

from lvcgraph.errors import InputError, counted, excerpt
from lvcgraph.grs.words import nfc
from lvcgraph.util.files import read_text
from lvcgraph.util.spreadsheets import ENCODING_CURE, MOST_TITLE_ROWS, numbered_rows

FILE, DOCUMENT, SENTENCE = UNITS = "file", "doc_id", "sent_id"


class MetaColumn:
    """One column of a table of metadata. `unit` is what its rows stand for."""

    def __init__(self, path: Path, unit: str, values: dict[str, str]) -> None:
        self.path, self.unit, self._values = path, unit, values
        self._unused = dict.fromkeys(values)

    def look_up(self, names: Sequence[str]) -> str:
        """The value of the first name that has a row."""
        name = next((name for name in map(nfc, names) if name in self._values), "")
        self._unused.pop(name, None)
        return self._values.get(name, "")

    def warnings(self) -> list[str]:
        shown = ", ".join(map(excerpt, [*self._unused][:3]))
        rows = counted(len(self._unused), "row")
        return [f"no {self.unit} was met for {rows} of {self.path}: {shown}."] * bool(shown)


def read_columns(path: Path, keys: Sequence[str]) -> dict[str, MetaColumn]:
    """Those of the `keys` that the table has."""
    first_line, header, rows = _read_rows(path)
    if not (found := [key for key in keys if key.lower() in header]):
        raise InputError(
            f"there is no column {excerpt(keys[0])}. Choose among "
            f"{excerpt(', '.join(filter(None, header)), 80)}.",
            path,
            first_line,
        )
    records = [dict(zip(header, row, strict=False)) for row in rows]
    return {key: _column(path, key.lower(), header, records, first_line) for key in found}


def _read_rows(path: Path) -> tuple[int, list[str], list[list[str]]]:
    """The header is the first row that names a unit, whichever of the separators it takes."""
    text = read_text(path, ENCODING_CURE)
    for delimiter in ",;\t":
        rows = [list(map(nfc, row)) for _, row in numbered_rows(text, delimiter, path)]
        for line, row in enumerate(rows[:MOST_TITLE_ROWS], 1):
            if len(header := [name.lower() for name in row]) > 1 and {*header} & {*UNITS}:
                return line, header, rows[line:]
    raise InputError(
        f"no column is named {FILE}, {DOCUMENT} or {SENTENCE}. Name the one that says what each "
        "row is about.",
        path,
        1,
    )


def _column(
    path: Path, key: str, header: list[str], records: list[dict[str, str]], first_line: int
) -> MetaColumn:
    """Rows stand for the largest unit that has one value each."""
    for unit in (unit for unit in UNITS if unit in header):
        values: dict[str, str] = {}
        for line, record in enumerate(records, first_line + 1):
            name, value = record.get(unit, ""), record.get(key, "")
            name = name.replace("\\", "/").removeprefix("./") if unit == FILE else name
            if name and values.setdefault(name, value) != value:
                clash = InputError(f"{excerpt(name)} has two values. Delete one row.", path, line)
                break
        else:
            return MetaColumn(path, unit, values)
    raise clash
