"""Telling when files hold the same text, as an input and its result do."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from lvcgraph.corpus.chunk import Chunk, read_chunks
from lvcgraph.corpus.hashing import sentence_keys
from lvcgraph.corpus.mwes import Annotation
from lvcgraph.corpus.pieces import read_pieces
from lvcgraph.errors import LvcgraphError
from lvcgraph.util.arrays import Hashes
from lvcgraph.util.files import split_format

# Looking into each of more files than this would slow a run down.
_FEW_FILES = 50


@dataclass(frozen=True, slots=True, eq=False)
class Text:
    """A file by the keys of its sound sentences. `marks` sums up its annotation, if it has any."""

    path: Path
    sentences: Hashes
    marks: int | None


def suspect_texts(paths: Sequence[Path], *, thorough: bool) -> list[Text]:
    """All the files, if two begin alike; else none, after a glance at most.

    Files of one size and extension are taken for copies, made on purpose, unless it is `thorough`.
    """
    if len(paths) < 2 or not (thorough or len(paths) <= _FEW_FILES or _look_related(paths)):
        return []
    kinds: dict[int, set[object]] = {}
    readable = [path for path in dict.fromkeys(paths) if path.is_file()]
    for path in readable:
        with suppress(LvcgraphError, OSError):  # The run itself will report it.
            for key in _keys(Chunk(next(read_pieces(path, 4096))))[:1].tolist():
                kind = path if thorough else (path.stat().st_size, path.suffix)
                kinds.setdefault(key, set()).add(kind)
    if all(len(each) < 2 for each in kinds.values()):
        return []
    return [text for text in map(_read, readable) if len(text.sentences)]


def repeated(texts: Sequence[Text]) -> list[tuple[Text, Text]]:
    """Each text whose sentences all stand in earlier ones, with the one that has its first."""
    if not texts:
        return []
    sizes = [len(text.sentences) for text in texts]
    keys = np.concatenate([text.sentences for text in texts])
    _, firsts, same = np.unique(keys, return_index=True, return_inverse=True)
    owners = np.split(np.repeat(range(len(texts)), sizes)[firsts][same], np.cumsum(sizes)[:-1])
    return [(texts[n], texts[own[0]]) for n, own in enumerate(owners) if own.max() < n]


def _look_related(paths: Sequence[Path]) -> bool:
    """A result has another extension than its input, or a name that begins like it."""
    parts = sorted(split_format(str(path)) for path in paths)
    return len({suffix for _, suffix in parts}) > 1 or any(
        longer.startswith(stem) and not longer[len(stem) : len(stem) + 1].isalnum()
        for (stem, _), (longer, _) in pairwise(parts)
    )


def _keys(chunk: Chunk) -> Hashes:
    return sentence_keys(chunk)[chunk.faults == 0]


def _read(path: Path) -> Text:
    sentences, marks = [], []
    with suppress(LvcgraphError, OSError):
        for chunk in read_chunks(path):
            sentences.append(_keys(chunk))
            if not (annotation := Annotation(chunk)).blank.all():
                marks.append(hash(tuple(annotation.cells.tolist())))
        return Text(path, np.concatenate(sentences), hash(tuple(marks)) if marks else None)
    return Text(path, np.zeros(0, np.uint64), None)
