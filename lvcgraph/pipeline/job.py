"""The unit of work: some pieces in, their output out. Threads and a cluster run this same job."""

import os
import platform
import uuid
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby
from operator import attrgetter
from typing import Any

from lvcgraph.corpus.columns import BY_WIDTH
from lvcgraph.corpus.pieces import Piece
from lvcgraph.errors import LvcgraphError, from_system
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.bundles import Bundle
from lvcgraph.pipeline.filed import Filed
from lvcgraph.pipeline.found import RunTally
from lvcgraph.pipeline.parts import Located, Text
from lvcgraph.reading.tasks import Outcome, Task, bundled
from lvcgraph.reading.trees import may_be_at_fault


def _here() -> tuple[str, int]:
    return platform.node(), os.getpid()


@dataclass(frozen=True, slots=True)
class Job:
    """Annotates and renders tasks, the small ones in bundles.

    Away from the process that made it, it writes text into the folder `scratch`, if there is one:
    a pipe or a network is slower than the work. There, outputs that are kept `apart` get a header.
    """

    annotator: Annotator
    renderer: Any
    scratch: str | None = None
    apart: bool = True
    home: tuple[str, int] = field(default_factory=_here)

    def __call__(self, tasks: Iterator[Task]) -> list[Outcome]:
        outcomes = (each for bundle in bundled(tasks) for each in self._outcomes(bundle))
        if not self.scratch or self.home == _here() or not os.path.isdir(self.scratch):
            return list(outcomes)
        filed: list[Outcome] = []
        for (source, has_failed), own in groupby(outcomes, attrgetter("source", "has_failed")):
            try:
                filed += (list if has_failed else self._filed)(own)
            except OSError as error:
                filed.append(Outcome(source, BY_WIDTH[10], from_system(error, self.scratch)))
        return filed

    def _filed(self, outcomes: Iterator[Outcome]) -> list[Outcome]:
        first, tally, size = next(outcomes), RunTally(), 0
        path = f"{self.scratch}/{uuid.uuid4().hex}.partial"
        has_header = self.apart and first.part.opens_file
        header = self.renderer.header(first.columns) if has_header else b""
        with open(path, "xb") as stream:
            checksum = zlib.crc32(header) if stream.write(header) else 0
            for outcome in chain([first], outcomes):
                stream.write(content := self.renderer.emit(outcome.part))
                checksum = zlib.crc32(content, checksum) if has_header else 0
                tally.add(outcome.tally)
                size += outcome.size
            filed = Filed(path, stream.tell(), checksum, has_header)
        return [Outcome(first.source, first.columns, tally, size, filed)]

    def _outcomes(self, tasks: list[Task]) -> list[Outcome]:
        rulings = self.annotator.rulings
        outcomes: dict[int, Outcome] = {}
        alike: dict[object, dict[int, tuple[Task, Piece]]] = {}
        for place, task in enumerate(tasks):
            if isinstance(task.piece, LvcgraphError):
                outcomes[place] = Outcome(task.source, task.columns, task.piece)
            else:
                # The encoder's last digits depend on its batch, and decisions go by file and line.
                is_apart = self.annotator.options.context or rulings.concern(task.piece.path)
                form = task.columns, task.piece.columns, task.piece.annotated_in_misc
                kind = place if is_apart else form
                alike.setdefault(kind, {})[place] = task, task.piece
        for group in alike.values():
            outcomes |= zip(group, self._together([*group.values()]), strict=True)
        return [outcomes[place] for place in range(len(tasks))]

    def _together(self, group: Sequence[tuple[Task, Piece]]) -> list[Outcome]:
        """A piece that may need a message is done alone, so that the message names its place."""
        if len(group) < 2:
            return [self._alone(*each) for each in group]
        try:
            return self._bundle(group)
        except LvcgraphError:
            half = len(group) // 2
            return self._together(group[:half]) + self._together(group[half:])

    def _alone(self, task: Task, piece: Piece) -> Outcome:
        try:
            found = self.annotator.find(piece)
            part = self.renderer.render(self.annotator, found, task.columns)
        except LvcgraphError as error:
            return Outcome(task.source, task.columns, error)
        return _outcome((task, piece), found.tally, part)

    def _bundle(self, group: Sequence[tuple[Task, Piece]]) -> list[Outcome]:
        bundle = Bundle([piece for _, piece in group])
        trees, read = self.annotator.read(bundle.piece)
        lines = bundle.first_lines(trees.chunk)
        doubtful = may_be_at_fault(trees, read, self.annotator.view, lines).tolist()
        if any(doubtful):
            sound = iter(
                self._together([g for g, no in zip(group, doubtful, strict=True) if not no])
            )
            return [
                self._alone(*g) if no else next(sound)
                for g, no in zip(group, doubtful, strict=True)
            ]
        found = self.annotator.find_in(trees, read)
        if found.tally.notices:
            return [self._alone(*each) for each in group]
        whole = self.renderer.render(self.annotator, found, group[0][0].columns)
        return list(map(_outcome, group, bundle.tallies(found), bundle.split(whole, trees.chunk)))


def _outcome(done: tuple[Task, Piece], tally: RunTally, part: Text | Located) -> Outcome:
    task, piece = done
    if isinstance(part, Text):
        part, tally.replaced = part._replace(opens_file=piece.opens_file), len(part.replaced)
    return Outcome(task.source, task.columns, tally, len(piece.data), part)
