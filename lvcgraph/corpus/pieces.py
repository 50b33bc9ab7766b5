"""Cutting a stream into pieces of whole sentences, each of which can be scanned on its own."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

import numpy as np

from lvcgraph.corpus.columns import BY_WIDTH, MISC_KEY, MWE, ColumnMap, parse_header
from lvcgraph.corpus.scanner import LF, count_between, find_all
from lvcgraph.errors import InputError, LvcgraphError, from_system
from lvcgraph.parallel.threads import Item, map_in_order
from lvcgraph.util.files import (
    Encoded,
    decode,
    display_name,
    is_compressed,
    open_input,
    open_text,
    require_files,
)
from lvcgraph.util.signatures import refuse_other_kinds

PIECE_BYTES = 8 << 20
MAX_LINE_BYTES = 1 << 20
MAX_SENTENCE_BYTES = 32 << 20

_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?# ?global\.columns[ \t]*=.*\n?")
_WORD_ROW = re.compile(rb"^(?:\xef\xbb\xbf)?\d+\t.*", re.MULTILINE)
_ROW = re.compile(rb"^(?:\xef\xbb\xbf)?+[^#\s]|\r[^\n]", re.MULTILINE)
_MISC_ITEM = re.compile(rb"[\t|] ?%s=[\d*_]" % MISC_KEY.encode())
_ROWS_TO_SAMPLE, _ROWS_THAT_SETTLE = 200, 12


@dataclass(frozen=True, slots=True)
class Piece:
    """Whole sentences of one file, with one column map and no header line.

    `annotated_in_misc` where the file has had a `Mwe=` by now, and no MWE column.
    """

    path: str
    data: bytes
    columns: ColumnMap
    first_line: int = 1
    opens_file: bool = True
    annotated_in_misc: bool = False

    @property
    def may_be_annotated(self) -> bool:
        return self.annotated_in_misc or MWE in self.columns.names


def read_pieces(
    path: Path, piece_bytes: int = PIECE_BYTES, encoding: str | None = None, first_bytes: int = 0
) -> Iterator[Piece]:
    stream: Any
    with open_text(path, encoding) if encoding else open_input(path) as stream:
        stream = Encoded(stream) if encoding else stream
        yield from cut_stream(stream, display_name(path), piece_bytes, first_bytes)


def read_files(paths: Sequence[Path]) -> Iterator[Piece]:
    require_files(paths)
    return chain.from_iterable(read_each(paths))


def read_each(
    paths: Sequence[Path], jobs: int | None = None, encoding: str | None = None
) -> Iterator[Iterator[Piece]]:
    """Unpacking is slower than annotating, so the next few files are begun on other threads."""
    files = (read_pieces(path, encoding=encoding) for path in paths)
    if len(paths) < 2 or not any(map(is_compressed, paths)):
        return files
    return map_in_order(_begun, files, jobs)


def then_fault(pieces: Iterator[Item], path: Path | str) -> Iterator[Item | LvcgraphError]:
    """A file's pieces and, last, what stopped its reading, so that other files can go on."""
    try:
        yield from pieces
    except LvcgraphError as error:
        yield error
    except OSError as error:
        yield from_system(error, path)


def _begun(pieces: Iterator[Piece]) -> Iterator[Piece]:
    try:
        return chain(list(islice(pieces, 2)), pieces)
    except (InputError, OSError) as error:
        return _raising(error)


def _raising(error: Exception) -> Iterator[Piece]:
    raise error
    yield


def cut_stream(
    stream: IO[bytes] | Encoded, name: str, piece_bytes: int = PIECE_BYTES, first_bytes: int = 0
) -> Iterator[Piece]:
    """Always yields at least one piece, so that an empty file is still a file."""
    cutter = Cutter(name)
    while data := cutter.read(stream, (cutter.opens_file and first_bytes) or piece_bytes):
        yield from cutter.cut(data)
    yield from cutter.end()


@dataclass(slots=True)
class Cutter:
    """Makes pieces of the successive parts of a file. Its fields are all that it remembers."""

    name: str
    columns: ColumnMap | None = None
    line: int = 1
    opens_file: bool = True
    preamble: bytes = b""
    in_misc: bool = False

    def read(self, stream: IO[bytes] | Encoded, size: int) -> bytes:
        """The next part to `cut`: `size` bytes, and then on to the end of the sentence."""
        data = stream.read(size)
        try:
            return data and data + read_on(stream, self.name)
        except InputError as error:
            line = self.line + data.count(b"\n")
            raise InputError(error.notice.message, self.name, line) from None

    def cut(self, data: bytes) -> Iterator[Piece]:
        """`data` ends with a sentence."""
        if self.opens_file and self.line == 1:
            refuse_other_kinds(data, self.name)
        for header, body, n_lines in _split_at_headers(data):
            if header:
                self.columns = parse_header(
                    decode(header, self.name, self.line), self.name, self.line
                )
                self.line += 1
            # Comments above the header wait: the first piece is the one that is checked.
            if self.opens_file and len(self.preamble) < PIECE_BYTES and not _ROW.search(body):
                self.preamble += body
            elif body:
                self.columns = self.columns or _columns_by_width(body)
                own, line = self.columns or BY_WIDTH[10], self.line - self.preamble.count(b"\n")
                self.in_misc = MWE not in own.names and (self.in_misc or has_codes_in_misc(body))
                yield Piece(
                    self.name, self.preamble + body, own, line, self.opens_file, self.in_misc
                )
                self.opens_file, self.preamble = False, b""
            self.line += n_lines

    def end(self) -> Iterator[Piece]:
        if self.opens_file:
            yield Piece(self.name, self.preamble, self.columns or BY_WIDTH[10])


def has_codes_in_misc(data: bytes) -> bool:
    places = find_all(data, f"{MISC_KEY}=".encode())
    return any(_MISC_ITEM.search(data, max(place - 2, 0), place + 5) for place in places)


def read_on(stream: IO[bytes] | Encoded, name: str) -> bytes:
    """To the end of the sentence."""
    parts = [stream.readline(MAX_LINE_BYTES + 1)]
    extra = 0
    while parts[-1] and len(parts[-1]) <= MAX_LINE_BYTES:
        parts.append(stream.readline(MAX_LINE_BYTES + 1))
        extra += len(parts[-1])
        if parts[-1].isspace():
            break
        if extra > MAX_SENTENCE_BYTES:
            raise InputError(
                f"no blank line comes within {MAX_SENTENCE_BYTES >> 20} MB, the limit for a "
                "sentence. CoNLL-U needs a blank line after each sentence.",
                name,
            )
    return b"".join(parts)


def _split_at_headers(data: bytes) -> Iterator[tuple[bytes, bytes, int]]:
    """Yield each header, the lines under it and their number. Joined files have several."""
    n_lines, suspects = (
        count_between(np.frombuffer(data, np.uint8), LF, LF),
        find_all(data, b"l.columns"),
    )
    starts = dict.fromkeys(data.rfind(b"\n", 0, offset) + 1 for offset in suspects)
    header, start = b"", 0
    for match in filter(None, (_HEADER.match(data, offset) for offset in starts)):
        body = data[start : match.start()]
        body_lines = body.count(b"\n")
        yield header, body, body_lines
        n_lines -= body_lines + 1
        header, start = match[0], match.end()
    yield header, data[start:], n_lines


def _columns_by_width(data: bytes) -> ColumnMap | None:
    """Go by the commonest width, so that one damaged row cannot mislead us."""
    rows = islice(_WORD_ROW.finditer(data), _ROWS_TO_SAMPLE)
    each = (row[0].rstrip().count(b"\t") + 1 for row in rows)
    widths = Counter(islice(each, _ROWS_THAT_SETTLE))
    widths.update(each if len(widths) > 1 else ())
    if not widths:
        return None
    return BY_WIDTH.get(widths.most_common(1)[0][0], BY_WIDTH[10])
