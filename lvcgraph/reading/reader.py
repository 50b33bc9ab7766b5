"""The one way from files to pieces, whether they are parsed already or plain text."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from lvcgraph.corpus.pieces import Piece, read_each, read_pieces, then_fault
from lvcgraph.reading.spool import Kept, Spool
from lvcgraph.reading.text import TextParser


class Reader:
    """With a `parser`, files are plain text."""

    def __init__(self, parser: TextParser | None = None, jobs: int | None = None) -> None:
        self.parser, self._jobs = parser, jobs
        self._kept: dict[Path, Kept] = {}

    def each(self, paths: Sequence[Path]) -> Iterator[Iterator[Piece]]:
        """The pieces of each file. They raise if it is bad."""
        if self._kept:
            kept = self._kept
            return (self._spool.replay(kept[p]) if p in kept else read_pieces(p) for p in paths)
        return map(self.parser.read_file, paths) if self.parser else read_each(paths, self._jobs)

    def preview(self, paths: Sequence[Path]) -> Iterator[Piece]:
        """The sound pieces, leaving them to be read again."""
        self.keep(paths)
        for pieces, path in zip(self.each(paths), paths, strict=True):
            yield from (piece for piece in then_fault(pieces, path) if isinstance(piece, Piece))

    def keep(self, paths: Sequence[Path]) -> None:
        """Makes sure that these can be read any number of times."""
        once = [p for p in paths if p not in self._kept and (self.parser or not p.is_file())]
        files = Reader(self.parser, self._jobs).each(once)
        self._kept |= {p: self._spool.keep(pieces) for pieces, p in zip(files, once, strict=True)}

    @cached_property
    def _spool(self) -> Spool:
        return Spool()
