"""One LVC as users get it, and its numbering within a file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import pairwise
from typing import Any

import numpy as np

from lvcgraph.corpus import comments
from lvcgraph.corpus.pieces import Piece
from lvcgraph.models.relations import RELATIONS, TYPES, occurrence_types, relations
from lvcgraph.pipeline.annotator import Found
from lvcgraph.util.arrays import Ints

_TOKEN_RANGE = re.compile(r"(?:^|\|)TokenRange=(\d{1,18}):(\d{1,18})")


@dataclass(frozen=True, slots=True)
class Lvc:
    """`tokens` are word ids; `verb` and `noun` are lemmas; `sentence` counts from 1.

    `offsets` has the start and end of each word in the text, where the input gives them.
    """

    file: str
    sentence: int
    sent_id: str | None
    doc_id: str | None
    tokens: tuple[int, ...]
    forms: tuple[str, ...]
    lemmas: tuple[str, ...]
    verb: str
    noun: str
    relation: str
    type: str
    rule: str
    score: float | None
    text: str
    offsets: tuple[tuple[int, int], ...] | None = None


COLUMNS = tuple(field.name for field in fields(Lvc) if field.name != "offsets")


@dataclass(frozen=True, slots=True)
class PieceRows:
    """The LVCs of a piece, which cannot know how many sentences came before it.

    A row is the sentence within the piece, the index in `documents` of its document (-1 for the
    one in which the piece began), its `sent_id`, and the fields of `Lvc` from `tokens` on.
    """

    file: str
    opens_file: bool
    n_sentences: int
    documents: list[str | None]
    rows: list[tuple[int, int, str | None, tuple[Any, ...]]]


def piece_rows(found: Found) -> PieceRows:
    chunk = found.trees.chunk
    return rows_by_piece(found, [chunk.piece], np.array([0, len(chunk.kinds)]))[0]


def rows_by_piece(found: Found, pieces: Sequence[Piece], lines: Ints) -> list[PieceRows]:
    """`lines` are the bounds of the `pieces` that make up the chunk."""
    chunk = found.trees.chunk
    document_lines, documents = comments.document_starts(chunk)
    sentences = chunk.sentence[found.lvcs.verb]
    owners = np.searchsorted(chunk.sentence_of_lines(document_lines), sentences, side="right") - 1
    rows = list(zip(sentences.tolist(), owners.tolist(), _details(found), strict=True))
    first_sentences = np.searchsorted(chunk.starts, lines)
    bounds = [first_sentences, np.searchsorted(document_lines, lines)]
    bounds.append(np.searchsorted(sentences, first_sentences))
    results = []
    for piece, (start, end) in zip(pieces, pairwise(np.transpose(bounds).tolist()), strict=True):
        own = [
            (s - start[0], max(d - start[1], -1), *rest) for s, d, rest in rows[start[2] : end[2]]
        ]
        named = documents[start[1] : end[1]]
        results.append(PieceRows(piece.path, piece.opens_file, end[0] - start[0], named, own))
    return results


def _details(found: Found) -> list[tuple[str | None, tuple[Any, ...]]]:
    trees, chunk, lvcs = found.trees, found.trees.chunk, found.lvcs
    sentences = chunk.sentence[lvcs.verb]
    nodes = lvcs.tokens[lvcs.tokens >= 0]
    lines = chunk.node_line[nodes]
    ids, lemmas = chunk.ids[lines].tolist(), trees.lemmas.take(nodes).tolist()
    forms = chunk.cells("FORM", lines).tolist()
    ends = np.cumsum((lvcs.tokens >= 0).sum(axis=1)).tolist()
    relation = relations(trees, lvcs)

    def grouped(words: list[Any]) -> list[tuple[Any, ...]]:
        return [tuple(words[start:end]) for start, end in pairwise([0, *ends])]

    ranges = grouped(list(map(_token_range, chunk.cells("MISC", lines).tolist())))
    details = zip(
        *map(grouped, (ids, forms, lemmas)),
        trees.lemmas.take(lvcs.verb).tolist(),
        trees.lemmas.take(lvcs.noun).tolist(),
        [RELATIONS[place] for place in relation.tolist()],
        [TYPES[place] for place in occurrence_types(trees, lvcs, relation).tolist()],
        lvcs.rule.tolist(),
        [None] * len(lvcs) if found.scores is None else found.scores.round(4).tolist(),
        strict=True,
    )
    about = {}
    for sentence in np.unique(sentences).tolist():
        meta = comments.metadata(chunk, sentence)
        about[sentence] = comments.sentence_id(meta), comments.sentence_text(chunk, sentence, meta)
    return [
        (about[number][0], (*detail, about[number][1], None if None in own else own))
        for number, detail, own in zip(sentences.tolist(), details, ranges, strict=True)
    ]


def _token_range(misc: str) -> tuple[int, int] | None:
    found = _TOKEN_RANGE.search(misc)
    return (int(found[1]), int(found[2])) if found else None


class Numbering:
    """Takes the pieces of files in order, and carries the count and the document across them."""

    def __init__(self) -> None:
        self._before = 0
        self._document: str | None = None

    def lvcs(self, piece: PieceRows) -> list[Lvc]:
        if piece.opens_file:
            self._before, self._document = 0, None
        documents = [*piece.documents, self._document]
        first = self._before + 1
        self._before += piece.n_sentences
        self._document = piece.documents[-1] if piece.documents else self._document
        return [
            Lvc(piece.file, first + sentence, sent_id, documents[document], *rest)
            for sentence, document, sent_id, rest in piece.rows
        ]
