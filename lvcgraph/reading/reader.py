"""The one way from files to pieces, whether they are parsed already or plain text."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from lvcgraph.corpus.pieces import Piece, read_each, then_fault
from lvcgraph.parallel.workers import Workers
from lvcgraph.reading.folders import Selection
from lvcgraph.reading.spool import Kept, Spool
from lvcgraph.reading.text.options import InputOptions
from lvcgraph.schemes.view import AUTO

if TYPE_CHECKING:
    from lvcgraph.reading.text.parsers import Parse
    from lvcgraph.reading.text.parsing import TextParser


class Reader:
    """`language` chooses the parser of plain text. With a `scheme`, that keeps its own labels.

    The texts of files that go to outputs of their own are read `apart`.
    """

    def __init__(
        self,
        options: InputOptions | None = None,
        workers: Workers | None = None,
        language: str | None = None,
        scheme: str | None = None,
    ) -> None:
        self.options, self._workers = options or InputOptions(), workers or Workers()
        self._language, self._scheme, self.apart = language, scheme, False
        self._kept: dict[Path, Kept] = {}

    def selection(
        self, include: Sequence[str] = (), exclude: Sequence[str] = (), *, gold: bool = False
    ) -> Selection:
        return Selection(include, exclude, self.options, gold)

    def each(self, paths: Sequence[Path]) -> Iterator[Iterator[Piece]]:
        """The pieces of each file. They raise if it is bad."""
        fresh = self._read([path for path in paths if path not in self._kept])
        return (
            self._spool.replay(self._kept[p]) if p in self._kept else next(fresh) for p in paths
        )

    def reads_as_it_is(self, path: Path) -> bool:
        return not (
            self.options.text or self.options.encoding or (self._kept and path in self._kept)
        )

    def pieces(self, paths: Sequence[Path]) -> Iterator[Piece]:
        return chain.from_iterable(self.each(paths))

    def preview(self, paths: Sequence[Path]) -> Iterator[Piece]:
        """The sound pieces, leaving them to be read again."""
        self.keep(paths)
        for pieces, path in zip(self.each(paths), paths, strict=True):
            yield from (piece for piece in then_fault(pieces, path) if isinstance(piece, Piece))

    def keep(self, paths: Sequence[Path]) -> None:
        """Makes sure that these can be read any number of times."""
        once = [p for p in paths if p not in self._kept and (self.options.text or not p.is_file())]
        files = zip(self._read(once), once, strict=True)
        self._kept |= {path: self._spool.keep(pieces) for pieces, path in files}

    def parser(self, own: "Parse | None" = None) -> "TextParser":
        from lvcgraph.reading.text.parsers import Model
        from lvcgraph.reading.text.parsing import TextParser

        model = own or Model.named(self.options.model, self._language)
        keeps_labels = self._scheme not in (None, AUTO)
        return TextParser(
            model, self.options, self._language, self._workers, keeps_labels=keeps_labels
        )

    def _read(self, paths: Sequence[Path]) -> Iterator[Iterator[Piece]]:
        if self.options.text:
            return self.parser().read_each(paths, apart=self.apart)
        return read_each(paths, self._workers.jobs, self.options.encoding)

    @cached_property
    def _spool(self) -> Spool:
        return Spool()
