"""What commands print for people: tables on standard output, the rest on standard error."""

import re
import sys
from collections.abc import Iterable, Sequence

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """Users' text is shown, and must not steer the terminal."""
    return _CONTROL.sub(lambda control: repr(control[0])[1:-1], text)


def say(message: str) -> None:
    print(inert(message), file=sys.stderr)


def warn(notices: Iterable[object], warnings: Iterable[str] = ()) -> None:
    for notice in notices:
        say(str(notice))
    for warning in warnings:
        say(f"warning: {warning}")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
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
    for line in zip(*columns, strict=True):
        print("  ".join(line).rstrip())
