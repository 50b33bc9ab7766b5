"""Parts of files, for a worker to read by itself."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lvcgraph.corpus.pieces import PIECE_BYTES, Cutter, Piece, cut_stream, read_on
from lvcgraph.errors import InputError
from lvcgraph.util.files import CHANGED, is_compressed, open_input

# What comes first is done before any worker starts, so it is short.
FIRST_BYTES = 1 << 20
# Much of the work is for each distinct word, so a worker does better with more than a piece.
SPAN_BYTES = 2 * PIECE_BYTES


@dataclass(frozen=True, slots=True)
class Span:
    """Whole sentences, from byte `start` to `end` of the file `name`, which is at `path`.

    With no `cutter` it is the whole file. `state` is that file's size and time. A worker that
    cannot see it is sent the `data`.
    """

    name: str
    path: str
    state: tuple[int, int]
    start: int
    end: int
    cutter: Cutter | None = None
    data: bytes | None = None

    @property
    def is_compressed(self) -> bool:
        return is_compressed(self.name)

    def read(self) -> bytes:
        if self.data is not None:
            return self.data
        with open(self.path, "rb") as stream:  # noqa: PTH123 (of many files)
            stream.seek(self.start)
            data = stream.read(self.end - self.start)
            self._check(os.fstat(stream.fileno()), len(data))
        return data

    def pieces(self) -> Iterator[Piece]:
        """They advance the `cutter`."""
        if self.cutter:
            yield from self.cutter.cut(self.read())
        elif self.is_compressed:
            self._check(Path(self.path).stat(), self.end)
            with open_input(Path(self.path), self.name) as stream:
                yield from cut_stream(stream, self.name, first_bytes=FIRST_BYTES)
        else:
            yield from (cutter := Cutter(self.name)).cut(self.read())
            yield from cutter.end()

    def _check(self, status: os.stat_result, size: int) -> None:
        if (status.st_size, status.st_mtime_ns, size) != (*self.state, self.end - self.start):
            raise InputError(CHANGED, self.name)


def ends_of_spans(path: Path, start: int, size: int) -> Iterator[int]:
    """Each is the end of a sentence. The last spans are shorter, so that workers end together."""
    with path.open("rb") as stream:
        while start < size:
            length = min(max((size - start) // 6, SPAN_BYTES // 4), SPAN_BYTES)
            stream.seek(min(start + length, size))
            read_on(stream, str(path))
            yield (start := min(stream.tell(), size))
