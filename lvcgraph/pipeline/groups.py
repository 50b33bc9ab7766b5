"""Splitting a corpus by file, by document, by metadata, or by a column of a table."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from pathlib import Path, PurePath

import numpy as np

from lvcgraph.corpus import comments
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.column import Column
from lvcgraph.errors import require_usage
from lvcgraph.pipeline.meta import DOCUMENT, FILE, SENTENCE, MetaColumn, read_columns
from lvcgraph.pipeline.parts import Located, Series
from lvcgraph.util.arrays import Ints
from lvcgraph.util.files import split_format

# No comment has this key.
_STARTS = "= newdoc"
_FOLDER = "folder"


class Grouping:
    """One way to split a corpus.

    `key` is file, folder, doc_id, the key of a comment, or with `table` one of its columns.
    """

    def __init__(self, key: str, table: MetaColumn | None = None) -> None:
        self.key, self._table = key, table
        self._read = table.unit if table else DOCUMENT if key == "document" else key
        special = {FILE: (), _FOLDER: (), DOCUMENT: (), SENTENCE: (SENTENCE, "source_sent_id")}
        self._comments = special.get(self._read, (self._read,))
        self._carried, self._in_document = "", False
        self._root = ""

    def begin(self, paths: Sequence[Path]) -> None:
        """Folders are named from the one that holds all these files."""
        if self._read == _FOLDER:
            with suppress(ValueError):  # They lie on several drives.
                self._root = os.path.commonpath([_folder(path) for path in paths])

    def warnings(self) -> list[str]:
        return self._table.warnings() if self._table else []

    def series(self, chunk: Chunk) -> dict[str, Series]:
        """What `labels` needs of a piece. Any worker may call this."""
        found = {key: comments.values_of(chunk, key) for key in self._comments}
        series = {f"# {key}": Series.at_lines(chunk, *own) for key, own in found.items()}
        return series if self._read in (FILE, _FOLDER) else series | document_series(chunk)

    def labels(self, part: Located) -> Column:
        """Each sentence's group. Pieces come in order, since a document's value carries on.

        A comment on the first sentence of a document holds for all of it. In a file with no
        documents, one on the first sentence holds until the next.
        """
        n_sentences = part.n_sentences
        if self._read == FILE:
            return Column.constant(self._looked_up(_file_names(part.path)), n_sentences)
        if self._read == _FOLDER:
            folder = _folder(part.path)
            name = (
                folder.name
                if str(folder) == self._root
                else os.path.relpath(folder, self._root or folder.anchor)
            )
            return Column.constant(PurePath(name).as_posix(), n_sentences)
        documents = {sentence: name or "" for sentence, name in part.series[f"# {_STARTS}"].items()}
        # Of several comments on a sentence, the first holds.
        stated = [item for key in self._comments for item in part.series[f"# {key}"].items()]
        values = {sentence: value or "" for sentence, value in reversed(stated)}
        starts = {0: ""} | documents if part.opens_file else documents
        changes = {-1: self._carried}
        for sentence in sorted({*starts, *values}):
            if sentence in starts:
                self._in_document = sentence in documents
            if sentence in starts or (self._carried and not self._in_document):
                own = starts[sentence] if self._read == DOCUMENT else values.get(sentence, "")
                changes[sentence] = self._carried = "" if self._read == SENTENCE else own
        places = np.searchsorted([*changes], np.arange(n_sentences), side="right") - 1
        values = {s: value for s, value in values.items() if s < n_sentences}
        places[[*values]] = len(changes) + np.arange(len(values))
        labels = Column.of([*changes.values(), *values.values()]).take(places).compact()
        return labels.map(lambda value: self._looked_up([value]))

    def _looked_up(self, names: Sequence[str]) -> str:
        return self._table.look_up(names) if self._table else names[0]


def document_series(chunk: Chunk) -> dict[str, Series]:
    return {f"# {_STARTS}": Series.at_lines(chunk, *comments.document_starts(chunk))}


def document_numbers(part: Located) -> Ints:
    """For each sentence, how many documents have begun in this part."""
    return np.searchsorted(
        part.series[f"# {_STARTS}"].sentences, np.arange(part.n_sentences), "right"
    )


def _folder(path: str | Path) -> Path:
    return Path(os.path.abspath(path)).parent  # noqa: PTH100 (links keep their names)


def groups_of(part: Located, groupings: Sequence[Grouping]) -> Column:
    """Each sentence's group, by all the groupings together."""
    each = [grouping.labels(part) for grouping in groupings]
    return reduce(_joined, each) if each else Column.constant("", part.n_sentences)


def _joined(one: Column, other: Column) -> Column:
    return one.combine(other, lambda *names: " | ".join(names) if any(names) else "")


def _file_names(path: str) -> list[str]:
    """The path, then ever shorter ends of it; each with its extensions and without."""
    parts = PurePath(path).parts
    ends = [path, *("/".join(parts[start:]) for start in range(1, len(parts)))]
    return [
        name for end in ends for name in (end, "".join(split_format(end)), split_format(end)[0])
    ]


def groupings(keys: Sequence[str], table: Path | None, option: str = "--by") -> list[Grouping]:
    require_usage(keys or not table, f"--meta needs {option}, with one of its columns.")
    columns = read_columns(table, keys) if table else {}
    return [Grouping(key, columns.get(key)) for key in keys]
