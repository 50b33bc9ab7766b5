"""The LVCs of any source as a stream of objects, for the library."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from lvcgraph.corpus.pieces import Piece
from lvcgraph.parallel.workers import Workers
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.extras import Extras
from lvcgraph.pipeline.found import RunTally
from lvcgraph.pipeline.parts import Located
from lvcgraph.pipeline.results import FIELDS, Lvc, Numbering, located_rows
from lvcgraph.pipeline.summary import Summary
from lvcgraph.reading.folders import Inputs
from lvcgraph.reading.spool import Spool


class Results(Iterator[Lvc]):
    """LVCs in the order of the input, found as they are asked for."""

    def __init__(
        self,
        annotator: Annotator,
        pieces: Iterable[Piece],
        workers: Workers,
        inputs: Inputs | None = None,
    ) -> None:
        self._extras = Extras(annotator.options.add, annotator.options.meta, FIELDS)
        self._extras.begin(inputs.paths if inputs else ())
        remarks = inputs.warnings if inputs else ()
        if annotator.decisions:
            kept = (spool := Spool()).keep(pieces)
            annotator = annotator.obeying(spool.replay(kept), workers.jobs)
            pieces = spool.replay(kept)
        self._annotator, self._done = annotator, Summary(annotator, remarks=[*remarks])
        self._current = "", RunTally()
        self._stream = self._lvcs(workers.map(self._work, pieces))

    def __next__(self) -> Lvc:
        return next(self._stream)

    def rows(self) -> list[dict[str, Any]]:
        """The rest of the results, ready for `pandas.DataFrame`."""
        return [{name: getattr(lvc, name) for name in FIELDS} | dict(lvc.added) for lvc in self]

    @property
    def warnings(self) -> list[str]:
        """What the command would say of the input read so far, such as its broken sentences."""
        so_far = replace(self._done, tally=deepcopy(self._done.tally))
        so_far.add(*self._current)
        return so_far.messages()

    def _work(self, piece: Piece) -> tuple[Located, RunTally]:
        found = self._annotator.find(piece)
        return located_rows(found, self._extras), found.tally

    def _lvcs(self, parts: Iterable[tuple[Located, RunTally]]) -> Iterator[Lvc]:
        numbering = Numbering(self._extras)
        for part, tally in parts:
            if part.opens_file:
                self._done.add(*self._current)
                self._current = part.path, RunTally()
            self._current[1].add(tally)
            yield from numbering.lvcs(part)
