"""Splitting a corpus by file, by document, by metadata, or by a column of a table."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

import numpy as np

from lvcgraph.arrays import Ints
from lvcgraph.corpus import comments
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.column import Column
from lvcgraph.errors import InputError, excerpt
from lvcgraph.files import read_text, split_format
from lvcgraph.grs.words import nfc

FILE, DOCUMENT, SENTENCE = "file", "doc_id", "sent_id"


@dataclass(frozen=True, slots=True)
class Marks:
    """Within a piece: the sentences that start a document, and each one's own value of the key."""

    documents: dict[int, str]
    values: dict[int, str]


class Grouping:
    """`key` is file, doc_id, the key of a comment, or with `table` one of its columns."""

    def __init__(self, key: str, table: Path | None = None) -> None:
        self.key = key
        self._table: dict[str, str] | None
        self._read, self._table = _read_table(table, key) if table else (key, None)
        self._read = DOCUMENT if self._read == "document" else self._read
        self._carried = ""

    def marks(self, chunk: Chunk, lines: Ints) -> list[Marks]:
        """For each stretch between `lines`. Any worker may call this."""
        first = np.searchsorted(chunk.starts, lines).tolist()
        found = [Marks({}, {}) for _ in lines[1:]]
        keys = {FILE: (), DOCUMENT: (), SENTENCE: (SENTENCE, "source_sent_id")}.get(
            self._read, (self._read,)
        )
        series = [
            comments.document_starts(chunk),
            *(comments.values_of(chunk, key) for key in keys),
        ]
        for kind, (at, texts) in enumerate(series if self._read != FILE else ()):
            owners = (np.searchsorted(lines, at, side="right") - 1).tolist()
            for owner, sentence, text in zip(
                owners, chunk.sentence_of_lines(at).tolist(), texts, strict=True
            ):
                if kind:
                    found[owner].values.setdefault(sentence - first[owner], text or "")
                else:
                    found[owner].documents[sentence - first[owner]] = text or ""
        return found

    def labels(self, path: str, opens_file: bool, n_sentences: int, marks: Marks) -> Column:
        """Each sentence's group. Pieces come in order, since a document's value carries on.

        A comment on the first sentence of a file or of a document holds for all of it.
        """
        if self._read == FILE:
            return Column.constant(self._looked_up(_file_names(path)), n_sentences)
        starts = {0: ""} | marks.documents if opens_file else marks.documents
        if self._read != DOCUMENT:
            starts = {s: "" if self._read == SENTENCE else marks.values.get(s, "") for s in starts}
        inherited = [self._carried, *starts.values()]
        self._carried = inherited[-1]
        places = np.searchsorted([*starts], np.arange(n_sentences), side="right")
        own = {
            sentence: value for sentence, value in marks.values.items() if sentence < n_sentences
        }
        places[[*own]] = len(inherited) + np.arange(len(own))
        labels = Column.of([*inherited, *own.values()]).take(places)
        return labels.map(lambda value: self._looked_up([value]))

    def _looked_up(self, names: Sequence[str]) -> str:
        table = self._table
        if table is None:
            return names[0]
        return next((table[name] for name in map(nfc, names) if name in table), "")


def _file_names(path: str) -> list[str]:
    """The path, then ever shorter ends of it; each with its extension and without."""
    parts = PurePath(path).parts
    ends = [path, *("/".join(parts[start:]) for start in range(1, len(parts)))]
    return [name for end in ends for name in (end, split_format(end)[0])]


def _read_table(path: Path, column: str) -> tuple[str, dict[str, str]]:
    """What the rows stand for, and the value of each."""
    text = read_text(path).lstrip("\n")
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"this is no table: {error}. Save it as CSV.", path) from None
    header = [name.strip().lower() for name in rows[0]] if rows else []
    unit = next((name for name in header if name in (FILE, DOCUMENT, SENTENCE)), None)
    if unit is None or column.lower() not in header:
        raise InputError(
            f"the first row must name the column {excerpt(column)}, and one of {FILE}, {DOCUMENT} "
            f"and {SENTENCE}. It has {excerpt(', '.join(header), 80)}.",
            path,
            1,
        )
    table: dict[str, str] = {}
    for line, row in enumerate(rows[1:], 2):
        cells = dict(zip(header, (nfc(cell.strip()) for cell in row), strict=False))
        name, value = cells.get(unit, ""), cells.get(column.lower(), "")
        name = name.replace("\\", "/").removeprefix("./") if unit == FILE else name
        if name and table.setdefault(name, value) != value:
            raise InputError(f"{excerpt(name)} has two values. Delete one row.", path, line)
    return unit, table
