"""Reading a table as a spreadsheet saves it: CSV with any separator, or .xlsx."""

import csv
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from lvcgraph.errors import InputError, excerpt
from lvcgraph.util.files import read_text, require_files
from lvcgraph.util.tables import unguarded
from lvcgraph.util.workbooks import is_workbook, read_workbook

MOST_TITLE_ROWS, MOST_BYTES = 10, 512 << 20
DELIMITERS = ",;\t"
_ENCODING_CURE = "Save it as CSV UTF-8, or as .xlsx."


@dataclass(frozen=True, slots=True)
class Sheet:
    """A table's `rows` as they are written, each with the line on which it starts.

    Row `header_at` names the columns; it is -1 if none does. A workbook's has a `title`.
    """

    path: Path
    rows: list[list[str]]
    lines: list[int]
    header_at: int
    delimiter: str = ","
    title: str = ""

    @property
    def header(self) -> list[str]:
        return _names(self.rows[self.header_at]) if self.header_at >= 0 else []

    def body(self) -> Iterator[tuple[int, list[str]]]:
        """The place among `rows` of each one with content, and its cells as people mean them."""
        for place in range(self.header_at + 1, len(self.rows)):
            if any(cells := [unguarded(cell.strip()) for cell in self.rows[place]]):
                yield place, cells

    def error(self, place: int, message: str) -> InputError:
        return InputError(message, self.path, self.lines[place] if self.lines else None)


def read_sheet(path: Path, is_header: Callable[[set[str]], object]) -> Sheet:
    """The header is the first row whose names, in lower case, pass the test."""

    def header_at(rows: list[list[str]]) -> int:
        fitting = (n for n, row in enumerate(rows[:MOST_TITLE_ROWS]) if is_header({*_names(row)}))
        return next(fitting, -1)

    if is_workbook(path):
        require_files([path])
        sheets = [
            Sheet(path, rows, [*range(1, len(rows) + 1)], header_at(rows), title=title)
            for title, rows in read_workbook(path).items()
        ]
        first, *more = [sheet for sheet in sheets if sheet.header] or sheets[:1]
        for other in more:
            titles = f"{excerpt(first.title)} and {excerpt(other.title)}"
            raise InputError(f"the sheets {titles} both have this table. Make them one.", path)
        return first
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path.suffix} files are not read. {_ENCODING_CURE}", path)
    text = read_text(path, _ENCODING_CURE, MOST_BYTES)
    for delimiter in DELIMITERS:
        start = [row for _, row in islice(_rows(text, delimiter, path), MOST_TITLE_ROWS)]
        if (at := header_at(start)) >= 0:
            break
    else:
        delimiter = max(reversed(DELIMITERS), key=text.count)
    numbered = list(_rows(text, delimiter, path))
    width = max(len(start[at]) - 1, 1) if at >= 0 else 1
    for line, row in numbered:
        # A quote that is never closed swallows the rows after it.
        if any(cell.partition("\n")[2].count(delimiter) >= max(width, 2) for cell in row):
            if delimiter != "\t":
                raise InputError("a quote opens here, and is not closed. Close it.", path, line)
            numbered = list(_rows(text, delimiter, path, quotechar=None))
            break
    return Sheet(path, [row for _, row in numbered], [line for line, _ in numbered], at, delimiter)


def as_label(cell: str) -> str:
    """A year that a program wrote as 1990.0 is 1990."""
    return cell[:-2] if cell.endswith(".0") and cell[:-2].isdecimal() and len(cell) > 4 else cell


def _names(row: list[str]) -> list[str]:
    return [name.strip().lower() for name in row]


def _rows(
    text: str, delimiter: str, path: Path, quotechar: str | None = '"'
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, quotechar=quotechar, skipinitialspace=True
    )
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"this is no table: {error}. Save it as CSV.", path, line) from None
