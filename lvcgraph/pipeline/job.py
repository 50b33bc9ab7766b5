"""The unit of work: some pieces in, their output out. Threads and a cluster run this same job."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.corpus.pieces import PIECE_BYTES, Piece
from lvcgraph.errors import LvcgraphError
from lvcgraph.pipeline.annotator import Annotator, RunTally
from lvcgraph.pipeline.bundles import Bundle
from lvcgraph.pipeline.formats import Renderer
from lvcgraph.reading.trees import may_be_at_fault, read_trees
from lvcgraph.util.arrays import Ints

_MOST_IN_A_BUNDLE = 2000


@dataclass(frozen=True, slots=True)
class Task:
    """A piece of input number `source`, or why it cannot be read. Its output follows `columns`."""

    source: int
    piece: Piece | LvcgraphError
    columns: ColumnMap


@dataclass(frozen=True, slots=True)
class Outcome:
    """A task that failed has its error in place of a `tally`."""

    source: int
    columns: ColumnMap
    tally: RunTally | LvcgraphError
    size: int = 0
    rendered: Any = None


def bundled(tasks: Iterable[Task]) -> Iterator[list[Task]]:
    waiting: list[Task] = []
    size = 0
    for task in tasks:
        own = len(task.piece.data) if isinstance(task.piece, Piece) else 0
        if waiting and (size + own > PIECE_BYTES or len(waiting) == _MOST_IN_A_BUNDLE):
            yield waiting
            waiting, size = [], 0
        waiting.append(task)
        if (size := size + own) > PIECE_BYTES // 2:
            yield waiting
            waiting, size = [], 0
    if waiting:
        yield waiting


@dataclass(frozen=True, slots=True)
class Job:
    annotator: Annotator
    renderer: Renderer

    def __call__(self, tasks: list[Task]) -> list[Outcome]:
        outcomes: dict[int, Outcome] = {}
        alike: dict[object, dict[int, tuple[Task, Piece]]] = {}
        for place, task in enumerate(tasks):
            if isinstance(task.piece, LvcgraphError):
                outcomes[place] = Outcome(task.source, task.columns, task.piece)
            else:
                # The encoder's last digits depend on what else is in its batch.
                kind = place if self.annotator.opinion else (task.columns, task.piece.columns)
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
            lines = np.array([0, len(found.trees.chunk.kinds)])
            [rendered] = self.renderer.render(self.annotator, found, task.columns, [piece], lines)
        except LvcgraphError as error:
            return Outcome(task.source, task.columns, error)
        return Outcome(task.source, task.columns, found.tally, len(piece.data), rendered)

    def _bundle(self, group: Sequence[tuple[Task, Piece]]) -> list[Outcome]:
        bundle, columns = Bundle([piece for _, piece in group]), group[0][0].columns
        trees, read = read_trees(bundle.piece, self.annotator.view)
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
        found, chunk = self.annotator.find_in(trees, read), trees.chunk
        if found.tally.notices:
            return [self._alone(*each) for each in group]
        rendered = self.renderer.render(self.annotator, found, columns, bundle.members, lines)

        def per_member(at_lines: Ints) -> list[int]:
            return np.diff(np.searchsorted(at_lines, lines)).tolist()

        words = per_member(np.flatnonzero(chunk.kinds == scanner.WORD))
        lvcs = per_member(np.sort(chunk.node_line[found.lvcs.verb]))
        counts = zip(words, per_member(chunk.starts), lvcs, strict=True)
        tallies = [RunTally(words=w, sentences=s, lvcs=n) for w, s, n in counts]
        # What is only ever summed for a warning goes with the first member.
        for name in ("replaced", "trained_on", "common_words", "schemes"):
            setattr(tallies[0], name, getattr(found.tally, name))
        return [
            Outcome(task.source, columns, tally, len(piece.data), output)
            for (task, piece), output, tally in zip(group, rendered, tallies, strict=True)
        ]
