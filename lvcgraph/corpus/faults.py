"""Saying what is wrong with a broken sentence, or with a file that is no corpus at all."""

import re

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.errors import Notice, counted, excerpt
from lvcgraph.util.arrays import where

NO_HEADS = "no word of this sentence has a HEAD. Run a dependency parser on it."
_SPACED_ROW = re.compile(r"\d+ +(\S+ +){6}")
_SEPARATED_ROW = re.compile(r"\d+([,;])(.*\1){6}")
# A spreadsheet wraps a cell that has a quote in quotes, and doubles the one inside.
_QUOTED = re.compile(r'"#|"\d+"[\t,;]')


def broken_sentences(chunk: Chunk, limit: int) -> tuple[int, list[Notice]]:
    """How many sentences are broken, and a message for each of the first `limit`."""
    broken = where(chunk.faults != scanner.SOUND)
    notices = [
        Notice(_explain(chunk, s), chunk.piece.path, chunk.line_number(chunk.fault_lines[s]))
        for s in broken[:limit].tolist()
    ]
    return len(broken), notices


def _explain(chunk: Chunk, sentence: int) -> str:
    line = chunk.fault_lines[sentence]
    word, head = excerpt(chunk.cell(line, "ID")), excerpt(chunk.cell(line, "HEAD"))
    n_words = np.count_nonzero(chunk.kinds[chunk.starts[sentence] : line] == scanner.WORD)
    width = chunk.line_text(line).rstrip().count("\t") + 1
    return {
        scanner.BAD_WIDTH: f"this row has {counted(width, 'column')}, not "
        f"{len(chunk.columns.names)}. Separate columns with tabs, and write _ in empty ones.",
        scanner.BAD_ID: f"ID is {word}, not a word number, a range (3-4) or an empty node (3.1). "
        "Correct the row; a spreadsheet may have turned it into a date.",
        scanner.ID_ORDER: f"ID is {word} where {n_words + 1} should come. "
        "Restore the missing row, or the blank line between two sentences.",
        scanner.BAD_HEAD: f"HEAD is {head}, not a word number. Correct the row.",
        scanner.FAR_HEAD: f"HEAD is {head}, but the sentence has no such word. "
        "Correct the row, or parse the sentence again.",
        scanner.CYCLE: f"the heads form a cycle through word {word}. "
        "Correct HEAD, or parse the sentence again.",
        scanner.NO_HEADS: NO_HEADS,
    }[chunk.faults[sentence]]


def refuse_unusable(chunk: Chunk, *, needs_heads: bool = True) -> None:
    """Stop at a file in another format, where warning of each sentence would hide the cause."""
    for line in where(chunk.kinds == scanner.UNREADABLE).tolist()[:1000]:
        if _QUOTED.match(chunk.line_text(line)):
            raise chunk.error(
                line,
                "cells are wrapped in quotes, as a spreadsheet saves them, so real quote marks "
                "cannot be told from added ones. Save it tab-separated, with quoting turned off.",
            )
    if not chunk.piece.opens_file or chunk.n_nodes:
        return
    _refuse_other_encodings(chunk)
    rows = where(chunk.kinds >= scanner.WORD)
    if len(rows) and not np.any(chunk.fits[rows] & (chunk.kinds[rows] != scanner.UNREADABLE)):
        raise chunk.error(rows[0], _diagnose_format(chunk, rows.tolist()[:20]))
    if needs_heads and len(rows) and np.all(chunk.faults == scanner.NO_HEADS):
        raise chunk.error(
            rows[0], "no word has a HEAD: the text is not parsed. Run a dependency parser on it."
        )


def _refuse_other_encodings(chunk: Chunk) -> None:
    if b"\0" in chunk.data:
        raise chunk.error(
            0, "the file has NUL bytes, as UTF-16 and binary files do. Save it as UTF-8 text."
        )
    if len(chunk.kinds) == 1 and "\r" in chunk.line_text(0):
        raise chunk.error(
            0, "lines end in a bare carriage return. Save the file with Unix or Windows line ends."
        )


def _diagnose_format(chunk: Chunk, lines: list[int]) -> str:
    rows = [chunk.line_text(line) for line in lines]
    if any(_SPACED_ROW.match(row) for row in rows):
        return "columns are separated by spaces. Separate them with tabs."
    if any(_SEPARATED_ROW.match(row) for row in rows):
        return "columns are separated by commas or semicolons. Save the file tab-separated."
    width = max(row.rstrip().count("\t") + 1 for row in rows)
    if width == 1:
        return "this is not CoNLL-U, with one word on each line. Parse it first, or give --text."
    if width == 4 and all(row.split("\t")[2:3] in (["nsp"], ["_"], [""]) for row in rows):
        return (
            "this is the .parsemetsv of PARSEME 1.0, which has no trees. Give the .conllu file "
            "that comes with it or, for its MWEs, a .cupt file of a later edition."
        )
    if width == len(chunk.columns.names):
        return "no row has a word number as its ID. Name the columns in `# global.columns = ...`."
    return (
        f"rows have {width} columns, not {len(chunk.columns.names)}. "
        "Name them in a first line that reads `# global.columns = ID FORM ...`."
    )
