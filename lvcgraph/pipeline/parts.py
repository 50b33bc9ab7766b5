"""What a renderer makes of a piece: a copy of its text, or values that belong to its sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.found import Found
from lvcgraph.util.arrays import Bytes, Ints


class Text(NamedTuple):
    """A piece as it is written, line for line, and the lines at which old LVCs were replaced."""

    data: Bytes
    replaced: Sequence[int]
    opens_file: bool = False


class Series(NamedTuple):
    """Values in the order of the text, each with its line and its sentence, counted from 0."""

    lines: Ints
    sentences: Ints
    values: Any

    @staticmethod
    def at_lines(chunk: Chunk, lines: Ints, values: Any) -> "Series":
        return Series(lines, chunk.sentence_of_lines(lines), values)

    @staticmethod
    def in_sentences(chunk: Chunk, sentences: Ints, values: Any) -> "Series":
        return Series(chunk.starts[sentences], sentences, values)

    def items(self) -> Iterator[tuple[int, Any]]:
        return zip(self.sentences.tolist(), self.values, strict=True)


@dataclass(frozen=True, slots=True)
class Located:
    """Some named series of a piece, which cannot know how many sentences came before it."""

    path: str
    opens_file: bool
    n_sentences: int
    series: dict[str, Series]

    @staticmethod
    def of(chunk: Chunk, series: dict[str, Series]) -> "Located":
        return Located(chunk.piece.path, chunk.piece.opens_file, chunk.n_sentences, series)


class Renderer(Protocol):
    """Makes of a piece's LVCs what a command needs. It runs on any worker."""

    def render(self, annotator: Annotator, found: Found, columns: ColumnMap) -> Text | Located:
        """`columns` are those of the first input that goes to the same output."""
