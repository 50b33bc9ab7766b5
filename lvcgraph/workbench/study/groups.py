"""Splitting a corpus by file, by document, by metadata, or by a column of a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

import numpy as np

from lvcgraph.corpus import comments
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.column import Column
from lvcgraph.util.arrays import Ints
from lvcgraph.util.files import split_format
from lvcgraph.workbench.study.meta import DOCUMENT, FILE, SENTENCE, MetaColumn, read_columns


@dataclass(frozen=True, slots=True)
class Marks:
    """Within a piece: the sentences that start a document, and each one's own value of the key."""

    documents: dict[int, str]
    values: dict[int, str]


class Grouping:
    """`key` is file, doc_id, the key of a comment, or with `table` one of its columns."""

    def __init__(self, key: str, table: MetaColumn | None = None) -> None:
        self._table = table
        self._read = table.unit if table else DOCUMENT if key == "document" else key
        self._carried, self._in_document = "", False

    def warnings(self) -> list[str]:
        return self._table.warnings() if self._table else []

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

        A comment on the first sentence of a document holds for all of it. In a file with no
        documents, one on the first sentence holds until the next.
        """
        if self._read == FILE:
            return Column.constant(self._looked_up(_file_names(path)), n_sentences)
        starts = {0: ""} | marks.documents if opens_file else marks.documents
        changes = {-1: self._carried}
        for sentence in sorted({*starts, *marks.values}):
            if sentence in starts:
                self._in_document = sentence in marks.documents
            if sentence in starts or (self._carried and not self._in_document):
                own = starts[sentence] if self._read == DOCUMENT else marks.values.get(sentence, "")
                changes[sentence] = self._carried = "" if self._read == SENTENCE else own
        places = np.searchsorted([*changes], np.arange(n_sentences), side="right") - 1
        values = {s: value for s, value in marks.values.items() if s < n_sentences}
        places[[*values]] = len(changes) + np.arange(len(values))
        labels = Column.of([*changes.values(), *values.values()]).take(places).compact()
        return labels.map(lambda value: self._looked_up([value]))

    def _looked_up(self, names: Sequence[str]) -> str:
        return self._table.look_up(names) if self._table else names[0]


def _file_names(path: str) -> list[str]:
    """The path, then ever shorter ends of it; each with its extensions and without."""
    parts = PurePath(path).parts
    ends = [path, *("/".join(parts[start:]) for start in range(1, len(parts)))]
    return [
        name for end in ends for name in (end, "".join(split_format(end)), split_format(end)[0])
    ]


def groupings(keys: Sequence[str], table: Path | None) -> list[Grouping]:
    columns = read_columns(table, keys) if table and keys else {}
    return [Grouping(key, columns.get(key)) for key in keys]
