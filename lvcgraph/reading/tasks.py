"""Handing the input out to workers, who read it themselves where they can.

A worker in the middle of a file cannot know its line, nor whether a header has changed the columns.
So it assumes what was last known. Its lines are shifted afterwards, and work that rested on a wrong
assumption, or that failed, is done again here.
"""

import os
import stat
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lvcgraph.corpus.columns import BY_WIDTH, ColumnMap
from lvcgraph.corpus.pieces import Cutter, Piece, read_pieces, then_fault
from lvcgraph.corpus.spans import FIRST_BYTES, SPAN_BYTES, Span, ends_of_spans
from lvcgraph.errors import LvcgraphError
from lvcgraph.parallel.workers import Workers
from lvcgraph.reading.reader import Reader

_MOST_IN_A_BUNDLE, _FULL_BUNDLE = 1000, SPAN_BYTES * 3 // 4
# A worker takes a compressed file whole, and its results wait until it is done.
_MOST_COMPRESSED_BYTES, _USUAL_COMPRESSION = 48 << 20, 6


@dataclass(frozen=True, slots=True)
class Task:
    """A part of input number `source`, or why it cannot be read. Its output follows `columns`,
    or with none those of its file's first piece.
    """

    source: int
    piece: Any
    columns: Any

    @property
    def size(self) -> int:
        if isinstance(self.piece, Span):
            is_packed = self.piece.is_compressed
            return (self.piece.end - self.piece.start) * (_USUAL_COMPRESSION if is_packed else 1)
        return len(self.piece.data) if isinstance(self.piece, Piece) else 0


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of a task. One that failed has its error in place of a `tally`."""

    source: int
    columns: ColumnMap
    tally: Any
    size: int = 0
    part: Any = None

    @property
    def has_failed(self) -> bool:
        return isinstance(self.tally, LvcgraphError)


# It gets tasks with pieces or errors, each with its columns.
Work = Callable[[Iterator[Task]], list[Outcome]]


def bundled(tasks: Iterable[Task], first: int = _FULL_BUNDLE) -> Iterator[list[Task]]:
    """Small ones together. Bundles grow from what `first` needs, so that few files spread too."""
    waiting, size, enough = list[Task](), 0, first
    for task in tasks:
        is_alone = isinstance(task.piece, Span) and task.piece.cutter
        if waiting and (
            is_alone or size + task.size > SPAN_BYTES or len(waiting) == _MOST_IN_A_BUNDLE
        ):
            yield waiting
            waiting, size = [], 0
        waiting.append(task)
        if is_alone or (size := size + task.size) > enough:
            yield waiting
            waiting, size, enough = [], 0, min(2 * enough, _FULL_BUNDLE)
    if waiting:
        yield waiting


@dataclass(frozen=True, slots=True)
class _Reading:
    """Reads spans for the `work`. It also returns the cutter of a part of a file, at its end."""

    work: Work

    def __call__(self, tasks: list[Task]) -> tuple[list[Outcome], Cutter | None]:
        if (
            cutter := isinstance(span := tasks[0].piece, Span)
            and span.cutter
            and replace(span.cutter)
        ):
            tasks = [replace(tasks[0], piece=replace(span, cutter=cutter))]
        return self.work(self._read(tasks)), cutter or None

    def _read(self, tasks: list[Task]) -> Iterator[Task]:
        for task in tasks:
            columns, own = task.columns, task.piece
            for piece in then_fault(own.pieces(), own.name) if isinstance(own, Span) else [own]:
                columns = columns or (piece.columns if isinstance(piece, Piece) else BY_WIDTH[10])
                yield Task(task.source, piece, columns)


class Dispatch:
    """One pass over some files. Outputs that are not kept `apart` have the first file's columns.

    Files for which `needs_lines` holds are read here. `refused` may be told which to give up.
    """

    def __init__(
        self,
        reader: Reader,
        workers: Workers,
        paths: Sequence[Path],
        *,
        apart: bool = True,
        needs_lines: Callable[[str], bool] = lambda _: False,
        has_large_results: bool = False,
    ) -> None:
        self._reader, self._workers, self._paths, self._apart = reader, workers, paths, apart
        most = FIRST_BYTES if has_large_results else _MOST_COMPRESSED_BYTES
        self._needs_lines, self._most_compressed = needs_lines, most * (len(paths) > 1)
        self.refused: set[int] = set()
        # For each file that is in parts, the cutter after the last part that has been checked.
        self._cutters: dict[int, Cutter] = {}
        self._columns: ColumnMap | None = None
        self._workers_see_files = True

    def map(self, work: Work) -> Iterator[Outcome]:
        reading, sent = _Reading(work), deque[list[Task]]()
        bundles = (sent.append(own) or own for own in bundled(self._tasks(), FIRST_BYTES // 2))  # type: ignore[func-returns-value]
        for outcomes, after in self._workers.map(reading, bundles):
            tasks = sent.popleft()
            has_failed, source, span = (
                any(o.has_failed for o in outcomes),
                tasks[0].source,
                tasks[0].piece,
            )
            is_redone = has_failed and bool(self._workers.scheduler)
            if after:
                known = self._cutters[source]
                if is_redone := has_failed or span.cutter != replace(known, line=1):
                    tasks = [replace(tasks[0], piece=replace(span, cutter=known))]
                else:
                    after.line += known.line - 1
                    for notices in (outcome.tally.notices for outcome in outcomes):
                        notices[:] = [
                            replace(n, line=n.line and n.line + known.line - 1) for n in notices
                        ]
            if is_redone:
                outcomes, after = reading(tasks)
                if has_failed and not any(outcome.has_failed for outcome in outcomes):
                    self._workers_see_files = False
            if after:
                self._cutters[source] = after
            yield from outcomes

    def _tasks(self) -> Iterator[Task]:
        reader, paths = self._reader, self._paths
        streamed = reader.each([path for path in paths if not reader.reads_as_it_is(path)])
        for place, path in enumerate(paths):
            self._columns = None if self._apart else self._columns
            parts = self._parts(place, path) if reader.reads_as_it_is(path) else next(streamed)
            for part in then_fault(parts, path):
                if place in self.refused:
                    break
                if isinstance(part, Piece):
                    self._columns = self._columns or part.columns
                yield Task(place, part, self._columns)

    def _parts(self, place: int, path: Path) -> Iterator[Piece | Span]:
        name, status = str(path), None
        with suppress(OSError):  # Reading it will say why.
            status = path.stat() if name != "-" else None
        if not status or not stat.S_ISREG(status.st_mode) or self._needs_lines(name):
            yield from read_pieces(path, first_bytes=FIRST_BYTES)
            return
        size = status.st_size
        whole = Span(name, os.path.abspath(name), (size, status.st_mtime_ns), 0, size)  # noqa: PTH100
        is_small = size <= (self._most_compressed if whole.is_compressed else FIRST_BYTES)
        if is_small and self._workers_see_files and (self._apart or self._columns):
            yield whole
        elif is_small or whole.is_compressed:
            yield from read_pieces(path, first_bytes=FIRST_BYTES)
        else:
            yield from self._ranges(place, path, whole)

    def _ranges(self, place: int, path: Path, whole: Span) -> Iterator[Piece | Span]:
        self._cutters[place] = cutter = Cutter(whole.name)
        with path.open("rb") as stream:
            while cutter.opens_file and (data := cutter.read(stream, FIRST_BYTES)):
                yield from cutter.cut(data)
            start = stream.tell()
        yield from cutter.end()
        for end in ends_of_spans(path, start, whole.end):
            span = replace(
                whole, start=start, end=end, cutter=replace(self._cutters[place], line=1)
            )
            yield span if self._workers_see_files else replace(span, data=span.read())
            start = end
