"""A table of facts about a corpus's files, documents or sentences, as a spreadsheet saves it."""

from collections.abc import Sequence
from pathlib import Path

from lvcgraph.errors import counted, excerpt
from lvcgraph.grs.words import nfc
from lvcgraph.util.files import split_format
from lvcgraph.util.spreadsheets import Sheet, as_label, read_sheet

FILE, DOCUMENT, SENTENCE = UNITS = "file", "doc_id", "sent_id"


class MetaColumn:
    """One column of a table of metadata. `unit` is what its rows stand for."""

    def __init__(self, path: Path, unit: str, values: dict[str, str]) -> None:
        self.path, self.unit, self._values = path, unit, values
        self._unused = dict.fromkeys(values)
        # A text and its result differ in their extension.
        stems = ((split_format(name), name) for name in values if unit == FILE)
        self._by_stem = {stem: name for (stem, suffix), name in stems if suffix[1:].isalpha()}

    def look_up(self, names: Sequence[str]) -> str:
        """The value of the first name that has a row."""
        own = (
            name if name in self._values else self._by_stem.get(name) for name in map(nfc, names)
        )
        name = next(filter(None, own), "")
        self._unused.pop(name, None)
        return self._values.get(name, "")

    def warnings(self) -> list[str]:
        shown = ", ".join(map(excerpt, [*self._unused][:3]))
        rows = counted(len(self._unused), "row")
        return [f"no {self.unit} was met for {rows} of {self.path}: {shown}."] * bool(shown)


def read_columns(path: Path, keys: Sequence[str]) -> dict[str, MetaColumn]:
    """Those of the `keys` that the table has."""
    sheet = read_sheet(path, lambda names: len(names) > 1 and names & {*UNITS})
    if not (header := list(map(nfc, sheet.header))):
        raise sheet.error(
            0,
            f"no column is named {FILE}, {DOCUMENT} or {SENTENCE}. Name the one that says what "
            "each row is about.",
        )
    if not (found := [key for key in keys if key.lower() in header]):
        raise sheet.error(
            sheet.header_at,
            f"there is no column {excerpt(keys[0])}. Choose among "
            f"{excerpt(', '.join(filter(None, header)), 80)}.",
        )
    records = {at: dict(zip(header, map(nfc, row), strict=False)) for at, row in sheet.body()}
    return {key: _column(sheet, key.lower(), records) for key in found}


def _column(sheet: Sheet, key: str, records: dict[int, dict[str, str]]) -> MetaColumn:
    """Rows stand for the largest unit that has one value each."""
    for unit in (unit for unit in UNITS if unit in sheet.header):
        values: dict[str, str] = {}
        for place, record in records.items():
            name, value = record.get(unit, ""), as_label(record.get(key, ""))
            name = name.replace("\\", "/").removeprefix("./") if unit == FILE else name
            if name and values.setdefault(name, value) != value:
                clash = sheet.error(place, f"{excerpt(name)} has two values. Delete one row.")
                break
        else:
            return MetaColumn(sheet.path, unit, values)
    raise clash
