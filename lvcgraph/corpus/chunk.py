"""A scanned piece of a corpus: its lines, its sentences and their nodes."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.pieces import MAX_LINE_BYTES, Piece, read_pieces
from lvcgraph.errors import InputError
from lvcgraph.util.arrays import Hashes, Ints, Mask, indexes, where
from lvcgraph.util.files import decode

MAX_SENTENCE_WORDS = 10_000
_TEXT = re.compile(r"#\s*text\s*=")


class Chunk:
    """Lines, sentences and nodes are numbered from 0 within the chunk.

    A sound sentence has these nodes, in order: an anchor (Grew's node 0), then its words and
    empty nodes. A broken sentence has lines but no nodes. Columns are interned on first use.
    """

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.columns = piece.columns
        ends_open = piece.data and not piece.data.endswith(b"\n")
        self.data = piece.data + b"\n" if ends_open else piece.data
        array = np.frombuffer(self.data, np.uint8)
        self._marks, self._first_mark = scanner.index_lines(array)
        self.index = (array, self._marks, self._first_mark)
        self.line_starts = self._marks.take(self._first_mark) + 1
        self._refuse_long_lines()
        try:
            scanner.beyond_ascii(array).tobytes().decode()
        except UnicodeDecodeError:
            decode(self.data, piece.path, piece.first_line)
        self.kinds, self.ids, self.fits = scanner.classify_lines(
            *self.index, len(self.columns.names), self.columns.index("ID")
        )
        if (~self.fits & (self.kinds >= scanner.WORD)).any():
            self._rejoin_wrapped_comments()
        self.starts, self.ends = scanner.find_sentences(self.kinds)
        heads = scanner.read_heads(*self.index, self.kinds, self.columns.index("HEAD"))
        self.faults, self.fault_lines, self.first_node, self.node_line, self.head = (
            scanner.build_nodes(self.kinds, self.ids, self.fits, heads, self.starts, self.ends)
        )
        self._refuse_long_sentences()
        self._interned: dict[str, Column] = {}

    @property
    def n_sentences(self) -> int:
        return len(self.starts)

    @property
    def n_nodes(self) -> int:
        return len(self.node_line)

    @cached_property
    def n_words(self) -> int:
        return int(np.count_nonzero(self.kinds == scanner.WORD))

    @cached_property
    def sentence(self) -> Ints:
        """The sentence of each node."""
        return np.repeat(indexes(self.n_sentences), np.diff(self.first_node))

    @cached_property
    def is_word(self) -> Mask:
        """False for anchors and empty nodes."""
        words: Mask = (self.kinds.take(self.node_line) == scanner.WORD) & (self.node_line >= 0)
        return words

    @cached_property
    def line_node(self) -> Ints:
        """The node of each line, or -1."""
        nodes = np.full(len(self.kinds) + 1, -1, np.int32)
        nodes[self.node_line] = indexes(self.n_nodes)
        return nodes[:-1]

    def column(self, name: str) -> Column:
        """A column of the file, with one item for each node."""
        if name not in self._interned:
            self._interned[name] = self.cells(name, self.node_line)
        return self._interned[name]

    def cells(self, name: str, lines: Ints) -> Column:
        """A column of the file, with one item for each of `lines`."""
        codes, text = scanner.intern_cells(
            *self.index, lines, self.columns.index(name), name == "FORM"
        )
        return Column(codes, text.tobytes().decode().split("\n"))

    def hashes(self, name: str) -> Hashes:
        """A hash of each node's cell; cheaper than `column` when the text is not needed."""
        return scanner.hash_cells(*self.index, self.node_line, self.columns.index(name))

    def nodes(self, sentence: int) -> range:
        return range(self.first_node[sentence], self.first_node[sentence + 1])

    def lines(self, sentence: int) -> range:
        return range(self.starts[sentence], self.ends[sentence])

    def sentence_bytes(self, sentence: int) -> bytes:
        return self.data[
            self.line_starts[self.starts[sentence]] : self.line_starts[self.ends[sentence]]
        ]

    def sentence_of_lines(self, lines: Ints) -> Ints:
        return np.searchsorted(self.ends, lines, side="right")

    def words_in_range(self, sentence: int, line: int) -> list[int]:
        """The lines of the words that a range line, such as `3-4`, stands for."""
        last = int(self.cell(line, "ID").partition("-")[2])
        words = []
        for word in range(line + 1, self.ends[sentence]):
            if self.kinds[word] == scanner.WORD:
                if not self.ids[line] <= self.ids[word] <= last:
                    break
                words.append(word)
        return words

    def line_text(self, line: int) -> str:
        text = self.data[self.line_starts[line] : self.line_starts[line + 1]].decode()
        return text.removeprefix("\ufeff").rstrip("\r\n")

    def cell(self, line: int, name: str) -> str:
        """One cell as text, for the few rows that need it; "" if the row has no such cell."""
        cells, column = self.line_text(line).split("\t"), self.columns.index(name)
        return cells[column].strip(" \r") if 0 <= column < len(cells) else ""

    def line_number(self, line: int) -> int:
        return self.piece.first_line + int(line)

    def error(self, line: int, message: str) -> InputError:
        return InputError(message, self.piece.path, self.line_number(line))

    def _rejoin_wrapped_comments(self) -> None:
        """Parsers copy the line ends of a text into its `# text`, and the rest has no `#`."""
        kinds, is_bare = self.kinds, np.diff(self._first_mark) == 1
        is_odd = is_bare & (kinds >= scanner.WORD)
        rows = where(~is_bare & (kinds >= scanner.WORD))
        for row in np.unique(np.append(rows, 0)[np.searchsorted(rows, where(is_odd))]).tolist():
            first = rows[np.searchsorted(rows, row) - 1] + 1 if row > rows[:1].sum() else 0
            texts = (n for n in range(row - 1, first - 1, -1) if _TEXT.match(self.line_text(n)))
            if row and self.ids[row] == 1 and (text := next(texts, None)) is not None:
                kinds[text:row] = scanner.COMMENT

    def _refuse_long_lines(self) -> None:
        if len(too_long := where(np.diff(self.line_starts) > MAX_LINE_BYTES)):
            raise self.error(
                too_long[0],
                f"this line is longer than the limit of {MAX_LINE_BYTES >> 20} MB. "
                "CoNLL-U has one word on each line, and lines end in a line feed.",
            )

    def _refuse_long_sentences(self) -> None:
        for sentence in where(np.diff(self.first_node) > MAX_SENTENCE_WORDS + 1):
            raise self.error(
                self.starts[sentence],
                f"this sentence has {len(self.nodes(sentence)) - 1:,} words, and the limit is "
                f"{MAX_SENTENCE_WORDS:,}. Split the text into sentences before parsing it.",
            )


def read_chunks(path: Path) -> Iterator[Chunk]:
    return map(Chunk, read_pieces(path))
