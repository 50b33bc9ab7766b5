"""The unit of work: some pieces in, their output out. Threads and a cluster run this same job."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.corpus.pieces import PIECE_BYTES, Piece
from lvcgraph.errors import LvcgraphError
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.bundles import Bundle
from lvcgraph.pipeline.found import RunTally
from lvcgraph.pipeline.parts import Located, Renderer, Text
from lvcgraph.reading.trees import may_be_at_fault

_MOST_IN_A_BUNDLE = 2000


@dataclass(frozen=True, slots=True)
class Task:
    """A piece of input number `source`, or why it cannot be read. Its output follows `columns`."""

    source: int
    piece: Piece | LvcgraphError
    columns: ColumnMap


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of a task. One that failed has its error in place of a `tally`."""

    source: int
    columns: ColumnMap
    tally: RunTally | LvcgraphError
    size: int = 0
    part: Any = None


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
    """Annotates and renders tasks, the small ones in bundles."""

    annotator: Annotator
    renderer: Renderer

    def __call__(self, tasks: list[Task]) -> list[Outcome]:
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
        whole = self.renderer.render(self.annotator, found, group[0][0].columns)
        return list(map(_outcome, group, bundle.tallies(found), bundle.split(whole, trees.chunk)))


def _outcome(done: tuple[Task, Piece], tally: RunTally, part: Text | Located) -> Outcome:
    task, piece = done
    if isinstance(part, Text) and part.replaced:
        tally = replace(tally, replaced=len(part.replaced))
    return Outcome(task.source, task.columns, tally, len(piece.data), part)
