"""What commands print for people: tables on standard output, the rest on standard error."""

import sys
from collections.abc import Iterable, Sequence

from lvcgraph.tables import aligned_lines, inert


def say(message: str) -> None:
    print(inert(message), file=sys.stderr)


def warn(notices: Iterable[object], warnings: Iterable[str] = ()) -> None:
    for notice in notices:
        say(str(notice))
    for warning in warnings:
        say(f"warning: {warning}")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    sys.stdout.buffer.write(aligned_lines(header, rows))
    sys.stdout.buffer.flush()
