"""Saving decisions into a table that people may edit too. All else in it stays as it is."""

import csv
import io
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any

from lvcgraph.corpus.mwes import LVC
from lvcgraph.errors import InputError
from lvcgraph.reading.decisions import COLUMN, read_table
from lvcgraph.util.files import open_output
from lvcgraph.util.tables import flat, guarded
from lvcgraph.util.workbooks import is_plain, is_workbook, write_changed, write_workbook


class DecisionFile:
    """A table as it was when it was read. Its rows keep their places: none is ever deleted."""

    def __init__(self, path: Path) -> None:
        self.path, self._state = path, _state(path)
        self.sheet = sheet = read_table(path)
        if is_workbook(path) and not is_plain(path):
            raise InputError(
                "saving would damage this workbook's formulas or drawings. Add a second "
                "--decisions, with a new .csv file to save to.",
                path,
            )
        self._header = sheet.header
        self._lines = [] if is_workbook(path) else list(map(self._line, sheet.rows))
        with path.open("rb") as stream:
            self._mark = stream.read(3) == "\ufeff".encode()

    @staticmethod
    def create(path: Path, columns: Sequence[str]) -> None:
        header = [*columns, COLUMN]
        with open_output(path) as stream:
            if is_workbook(path):
                write_workbook(stream, {"": [header]})
            else:
                delimiter = "\t" if path.suffix.lower() == ".tsv" else ","
                stream.write(f"{delimiter.join(header)}\r\n".encode())

    @property
    def is_current(self) -> bool:
        return self._state == _state(self.path)

    def save(self, places: Sequence[int], decision: str, row: Mapping[str, Any]) -> Sequence[int]:
        """Writes the decision on these rows or, with none, on a new one. Returns their places."""
        rows, cells = self.sheet.rows, {}
        values = {COLUMN: decision} if places else {**row, COLUMN: decision}
        # A yes is for the category that the page shows, whatever the row had.
        category = row.get("category", "")
        if decision and (category not in ("", LVC) or "category" in self._header):
            values["category"] = category
        header = [*self._header, *(name for name in values if name not in self._header)]
        for column in range(len(self._header), len(header)):
            cells[self.sheet.header_at, column] = header[column]
        places = places or [len(rows)]
        as_cell = flat if is_workbook(self.path) else guarded
        cells |= {(p, header.index(n)): str(as_cell(v)) for p in places for n, v in values.items()}
        changed = {at: [*rows[at]] if at < len(rows) else [] for at, _ in cells}
        for (at, column), text in cells.items():
            changed[at] += [""] * (len(header) - len(changed[at]))
            changed[at][column] = text
        lines = [*self._lines]
        for at, own in changed.items():
            lines[at : at + 1] = [self._line(own)]
        with open_output(self.path, is_costly=False) as stream:
            self._write(stream, cells, lines)
        for at, own in changed.items():
            rows[at : at + 1] = [own]
        self._header, self._lines, self._state = header, lines, _state(self.path)
        return places

    def _write(
        self, stream: IO[bytes], cells: dict[tuple[int, int], str], lines: list[bytes]
    ) -> None:
        if is_workbook(self.path):
            write_changed(stream, self.path, self.sheet.title, cells)
        else:
            stream.writelines(["\ufeff".encode() * self._mark, b"".join(lines)])
        stream.flush()
        os.fsync(stream.fileno())
        if not self.is_current:
            raise InputError("another program has just changed this file. Decide again.", self.path)

    def _line(self, row: list[str]) -> bytes:
        csv.writer(buffer := io.StringIO(), delimiter=self.sheet.delimiter).writerow(row)
        return buffer.getvalue().encode(errors="replace")


def _state(path: Path) -> tuple[int, int, int] | None:
    status = path.stat() if path.exists() else None
    return status and (status.st_ino, status.st_size, status.st_mtime_ns)
