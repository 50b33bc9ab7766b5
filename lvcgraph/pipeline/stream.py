"""The LVCs of any source as a stream of objects, for the library."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from lvcgraph.corpus import comments, scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.pieces import Piece
from lvcgraph.parallel.workers import Workers
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.extras import Extras
from lvcgraph.pipeline.found import RunTally
from lvcgraph.pipeline.parts import Located, Series
from lvcgraph.pipeline.results import FIELDS, Lvc, Numbering, located_rows
from lvcgraph.pipeline.summary import Summary
from lvcgraph.reading.folders import Inputs
from lvcgraph.reading.spool import Spool

if TYPE_CHECKING:
    import conllu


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
        return next(self._stream)[0]

    def with_sentences(self) -> Iterator[tuple[Lvc, "conllu.TokenList"]]:
        """The rest of the results, each with its sentence as it is in the input."""
        import conllu

        for lvc, (columns, text) in self._stream:
            [sentence] = conllu.parse(
                _tidy(Chunk(Piece("", text, columns))), [n.lower() for n in columns.names]
            )
            yield lvc, sentence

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
        part, chunk = located_rows(found, self._extras), found.trees.chunk
        sentences = part.series["lvcs"].sentences
        texts = [(chunk.columns, chunk.sentence_bytes(sentence)) for sentence in sentences.tolist()]
        part.series["sources"] = Series.in_sentences(chunk, sentences, texts)
        return part, found.tally

    def _lvcs(self, parts: Iterable[tuple[Located, RunTally]]) -> Iterator[tuple[Lvc, Any]]:
        numbering = Numbering(self._extras)
        for part, tally in parts:
            if part.opens_file:
                self._done.add(*self._current)
                self._current = part.path, RunTally()
            self._current[1].add(tally)
            yield from zip(numbering.lvcs(part), part.series["sources"].values, strict=True)


def _tidy(chunk: Chunk) -> str:
    """`conllu` is stricter than our scanner."""
    rows = (chunk.line_text(n).rstrip() for n in chunk.lines(0) if chunk.kinds[n] >= scanner.WORD)
    return "\n".join([*(f"# {k} = {v}" for k, v in comments.metadata(chunk, 0).items()), *rows])
