"""Reading an input more than once, though it comes from a pipe or is costly to parse."""

import weakref
from collections.abc import Iterable, Iterator
from dataclasses import replace
from tempfile import TemporaryFile
from threading import Lock

from lvcgraph.corpus.pieces import Piece
from lvcgraph.errors import LvcgraphError

# Pieces without their data, each with the offset and the size of that; or what stopped the reading.
Kept = list[tuple[Piece, int, int] | LvcgraphError]


class Spool:
    """Keeps pieces in a temporary file that has no name, and so cannot be left behind."""

    def __init__(self) -> None:
        self._file, self._lock = TemporaryFile(), Lock()  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def keep(self, pieces: Iterable[Piece]) -> Kept:
        kept: Kept = []
        try:
            for piece in pieces:
                with self._lock:
                    offset = self._file.seek(0, 2)
                    kept.append((replace(piece, data=b""), offset, self._file.write(piece.data)))
        except LvcgraphError as error:
            kept.append(error)
        return kept

    def replay(self, kept: Kept) -> Iterator[Piece]:
        for each in kept:
            if isinstance(each, LvcgraphError):
                raise each
            piece, offset, size = each
            with self._lock:
                self._file.seek(offset)
                data = self._file.read(size)
            yield replace(piece, data=data)
