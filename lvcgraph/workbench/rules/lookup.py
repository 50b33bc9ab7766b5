"""Finding one sentence of a file, by its number, its id or its text."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from lvcgraph.corpus import comments
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.faults import refuse_unusable
from lvcgraph.corpus.hashing import fold
from lvcgraph.corpus.pieces import Piece
from lvcgraph.errors import InputError, counted, excerpt


def find_sentence(
    pieces: Iterable[Piece],
    number: int | None = None,
    sent_id: str | None = None,
    text: str | None = None,
) -> tuple[int, Piece]:
    """The first that fits: its number, and a piece with it alone."""
    before, number = 0, 1 if number is None else number
    for chunk in map(Chunk, pieces):
        refuse_unusable(chunk)
        if sent_id is not None:
            fitting = (s for s in _mentioning(chunk, sent_id) if _has_id(chunk, s, sent_id))
        elif text is not None:
            wanted = _squeezed(text)
            fitting = (s for s in range(chunk.n_sentences) if wanted in _text(chunk, s))
        else:
            fitting = (s for s in [number - 1 - before] if 0 <= s < chunk.n_sentences)
        for sentence in fitting:
            line = chunk.line_number(chunk.starts[sentence])
            piece = replace(
                chunk.piece, data=chunk.sentence_bytes(sentence), first_line=line, opens_file=True
            )
            return before + sentence + 1, piece
        before += chunk.n_sentences
    asked = f"has {excerpt(words)}" if (words := sent_id or text) else f"is number {number}"
    raise InputError(
        f"none of its {counted(before, 'sentence')} {asked}. Take one from a row of `run`.",
        chunk.piece.path,
    )


def _mentioning(chunk: Chunk, words: str) -> list[int]:
    sentences = np.unique(chunk.sentence_of_lines(comments.lines_with(chunk, words)))
    return sentences[sentences < chunk.n_sentences].tolist()


def _has_id(chunk: Chunk, sentence: int, wanted: str) -> bool:
    """A PARSEME id ends in the short one that people know."""
    own = comments.sentence_id(comments.metadata(chunk, sentence)) or ""
    return wanted in (own, own.rpartition(" ")[2])


def _text(chunk: Chunk, sentence: int) -> str:
    return _squeezed(comments.sentence_text(chunk, sentence, comments.metadata(chunk, sentence)))


def _squeezed(text: str) -> str:
    """People type neither the corpus's case nor its spaces."""
    return "".join(fold(text).split())
