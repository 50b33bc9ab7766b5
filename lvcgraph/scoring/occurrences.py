"""The MWEs of a file, as the official scorer sees them."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk, read_chunks
from lvcgraph.corpus.faults import refuse_unusable
from lvcgraph.corpus.mwes import NOT_MWE, Annotation
from lvcgraph.util.files import display_name


@dataclass(frozen=True, slots=True)
class Occurrence:
    """One MWE, as the scorer sees it.

    `positions` count words and empty nodes; `span` has the forms of the gaps too.
    """

    category: str | None
    positions: frozenset[int]
    lemmas: tuple[str, ...]
    span: tuple[str, ...]


@dataclass
class ScoredFile:
    """Each list has an item for every sentence; `mwes` has only the sentences with some."""

    name: str
    mwes: dict[int, list[Occurrence]] = field(default_factory=dict)
    lengths: list[int] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    annotated: list[bool] = field(default_factory=list)
    n_named_late: int = 0


def read_occurrences(path: Path, *, as_training: bool = False) -> ScoredFile:
    """In training files the official scorer takes the form for a missing lemma, and passes
    over codes on a range. In the files that it scores it does neither. In all, it ignores a
    category that is not on an MWE's first token.
    """
    file = ScoredFile(display_name(path))
    for chunk in read_chunks(path):
        refuse_unusable(chunk, needs_heads=False)
        annotation = Annotation(chunk, read_ranges=not as_training)
        counted = (chunk.kinds >= scanner.WORD) & (chunk.kinds != scanner.RANGE)
        before = np.concatenate([[0], np.cumsum(counted)])
        for sentence, mwes in annotation.mwes.items():
            first = before[chunk.starts[sentence]]
            file.mwes[len(file.lengths) + sentence] = [
                Occurrence(
                    mwe.category if mwe.is_named_first else None,
                    frozenset((before[list(mwe.lines)] - first).tolist()),
                    tuple(sorted(_lemma(chunk, line, as_training) for line in mwe.lines)),
                    tuple(
                        chunk.cell(line, "FORM")
                        for line in range(mwe.lines[0], mwe.lines[-1] + 1)
                        if counted[line]
                    ),
                )
                for mwe in mwes
                if mwe.category != NOT_MWE
            ]
            file.n_named_late += sum(not mwe.is_named_first for mwe in mwes)
        file.lengths += (before[chunk.ends] - before[chunk.starts]).tolist()
        file.lines += (chunk.starts + chunk.piece.first_line).tolist()
        file.annotated += annotation.complete.tolist()
    return file


def _lemma(chunk: Chunk, line: int, fall_back: bool) -> str:
    lemma = chunk.cell(line, "LEMMA") or "_"
    return chunk.cell(line, "FORM") if fall_back and lemma == "_" else lemma
