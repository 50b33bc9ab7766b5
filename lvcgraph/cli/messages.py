"""What commands print for people: tables on standard output, the rest on standard error."""

import logging
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

from lvcgraph.errors import counted
from lvcgraph.util.tables import aligned_lines
from lvcgraph.util.terminal import inert

if TYPE_CHECKING:
    from lvcgraph.pipeline.summary import Summary


def say(message: str) -> None:
    print(inert(message), file=sys.stderr)


def warn(notices: Iterable[object], warnings: Iterable[str] = ()) -> None:
    for notice in notices:
        say(str(notice))
    for warning in warnings:
        say(f"warning: {warning}")


class _Saying(logging.Handler):
    """Says what the library logs; that it compiles, only once in a process."""

    has_said_info = False

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno > logging.INFO or not _Saying.has_said_info:
            _Saying.has_said_info |= record.levelno == logging.INFO
            say(record.getMessage())


@contextmanager
def announcing() -> Iterator[None]:
    logger, handler = logging.getLogger("lvcgraph"), _Saying()
    logger.setLevel(logging.INFO)
    logger.propagate = False
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    sys.stdout.buffer.write(aligned_lines(header, rows))
    sys.stdout.buffer.flush()


def finish(done: "Summary") -> None:
    """Says what a run over files met and did, and fails if a file did."""
    annotator, tally = done.annotator, done.tally
    warn([*tally.notices, *done.failed], done.warnings())
    text = (
        f"{counted(tally.lvcs, 'LVC' if annotator.filter else 'candidate')} in "
        f"{counted(tally.sentences, 'sentence')} ({counted(tally.words, 'word')})"
    )
    text += f", replacing {tally.replaced:,} existing" if tally.replaced else ""
    if done.written != 1 or done.up_to_date or done.left_alone or done.failed:
        text = f"{text}; " if done.written else ""
        text += f"{counted(done.written, 'file')} done, {done.up_to_date:,} up to date"
        text += f", {done.left_alone:,} left alone" * bool(done.left_alone)
        text += f", {len(done.failed):,} failed"
    say(f"{text}; pack {annotator.pack.entry}, engine {annotator.proposer.engine.name}")
    if done.failed:
        raise typer.Exit(1)
