"""Excel's .xlsx files. It garbles CSV in UTF-8, and takes many a word for a date or a formula."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from lvcgraph.errors import InputError

MOST_ROWS, MOST_CHARACTERS = 1 << 20, 32_767
# The date of every workbook, so that equal results are equal files.
_CREATED = datetime.datetime(1980, 1, 1)


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def write_workbook(stream: IO[bytes], sheets: Mapping[str, Iterable[Sequence[Any]]]) -> None:
    """Each sheet's first row is its header. Cells are numbers or text."""
    import xlsxwriter

    with xlsxwriter.Workbook(stream, {"constant_memory": True, "use_zip64": True}) as book:
        book.set_properties({"created": _CREATED})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            sheet.freeze_panes(1, 0)
            for number, row in enumerate(rows):
                if any(
                    _write(sheet, (number, n), cell) for n, cell in enumerate(row) if cell != ""
                ):
                    raise InputError(
                        f"Excel holds up to {MOST_ROWS:,} rows, and {MOST_CHARACTERS:,} characters "
                        f"in a cell: row {number + 1:,} does not fit. Write a .csv file."
                    )


def _write(sheet: Any, place: tuple[int, int], cell: str | float) -> int:
    """Returns 0 if it fits."""
    if not isinstance(cell, str):
        return sheet.write_number(*place, cell)
    if cell.startswith("<r>"):  # XlsxWriter would take it for markup of its own.
        return sheet.write_rich_string(*place, "<", "r", cell[2:])
    return sheet.write_string(*place, cell)


@contextmanager
def _opened(path: Path, **options: bool) -> Iterator[Any]:
    import openpyxl

    try:
        # It warns of every feature of Excel that it lacks.
        with path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
            yield openpyxl.load_workbook(stream, **options)
    except (zipfile.BadZipFile, LookupError, SyntaxError, TypeError, ValueError):
        raise InputError("this is no .xlsx workbook. Save it as one, or as CSV.", path) from None


def read_workbook(path: Path) -> dict[str, list[list[str]]]:
    """The rows of each sheet, as text."""
    with _opened(path, read_only=True, data_only=True) as book:
        for sheet in book:
            sheet.reset_dimensions()  # Some programs state them wrongly.
        return {
            sheet.title: [["" if cell is None else str(cell) for cell in r] for r in sheet.values]
            for sheet in book
        }


def is_plain(path: Path) -> bool:
    """`write_changed` would lose the results of formulas, and most drawings."""
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        sheets = (archive.read(name) for name in names if name.startswith("xl/worksheets/"))
        has_drawings = any(name.startswith("xl/drawings/drawing") for name in names)
        return not (has_drawings or any(re.search(rb"<(?:\w+:)?f[ >/]", own) for own in sheets))


def write_changed(
    stream: IO[bytes], path: Path, sheet: str, cells: Mapping[tuple[int, int], str]
) -> None:
    """The workbook at `path`, with new text in some cells. Rows and columns count from 0."""
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    with _opened(path, rich_text=True) as book:
        for (row, column), text in cells.items():
            cell = book[sheet].cell(row + 1, column + 1)
            cell.value, cell.data_type = ILLEGAL_CHARACTERS_RE.sub(" ", text), "s"
        book.save(stream)
