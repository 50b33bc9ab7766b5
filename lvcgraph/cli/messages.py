"""What commands print for people: tables on standard output, the rest on standard error."""

import logging
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from lvcgraph.tables import aligned_lines, inert


def say(message: str) -> None:
    print(inert(message), file=sys.stderr)


def warn(notices: Iterable[object], warnings: Iterable[str] = ()) -> None:
    for notice in notices:
        say(str(notice))
    for warning in warnings:
        say(f"warning: {warning}")


class _FirstOnly(logging.Handler):
    is_spent = False

    def emit(self, record: logging.LogRecord) -> None:
        if not _FirstOnly.is_spent:
            _FirstOnly.is_spent = True
            say(record.getMessage())


@contextmanager
def announcing_compilation() -> Iterator[None]:
    logger, handler = logging.getLogger("lvcgraph.arrays"), _FirstOnly()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    sys.stdout.buffer.write(aligned_lines(header, rows))
    sys.stdout.buffer.flush()
