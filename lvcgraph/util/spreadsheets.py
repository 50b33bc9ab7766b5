"""Reading a table as a spreadsheet saves it."""

import csv
import io
from pathlib import Path

from lvcgraph.errors import InputError

MOST_TITLE_ROWS = 10
ENCODING_CURE = "Save it as CSV UTF-8."


def numbered_rows(text: str, delimiter: str, path: Path) -> list[tuple[int, list[str]]]:
    """Each row's cells, stripped, with the line on which it ends."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise InputError(f"this is no table: {error}. Save it as CSV.", path) from None
