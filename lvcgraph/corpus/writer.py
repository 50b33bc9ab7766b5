"""Writing MWEs into a copy of a chunk's bytes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import attrgetter

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.columns import CONLLU, MISC_KEY, MWE, ColumnMap
from lvcgraph.corpus.mwes import Annotation, Mwe, misc_without_codes
from lvcgraph.errors import InputError

_LINES = attrgetter("lines")
_ANY_MISC_ITEM = re.compile(rb"%s=(?<=[\t|]....)" % MISC_KEY.encode())
_WORD_ROW = re.compile(rb"^\d+(?:\t[^\t\n]*){8}\t([^\t\n]*)", re.MULTILINE)


def cupt_columns(source: ColumnMap) -> ColumnMap:
    """The input's own columns, in its order, then those that .cupt needs and it lacks."""
    return ColumnMap(tuple(dict.fromkeys((*source.names, *CONLLU, MWE))))


def conllu_columns(source: ColumnMap) -> ColumnMap:
    """The ten standard columns, then any others of a CoNLL-U Plus file."""
    return ColumnMap(tuple(name for name in dict.fromkeys(CONLLU + source.names) if name != MWE))


def write_mwes(
    annotation: Annotation,
    changed: Mapping[int, Sequence[Mwe]],
    target: ColumnMap,
    *,
    gaps: Sequence[int] = (),
) -> memoryview:
    """Copy a chunk, giving each sentence in `changed` those MWEs in place of its own.

    They go to the MWE column if `target` has one, else to MISC. The lines in `gaps` stay
    unannotated, and all others count as annotated.
    """
    chunk = annotation.chunk
    in_misc = MWE not in target.names
    moving = in_misc == annotation.has_column
    coded = annotation.coded_lines
    misplaced = coded if moving else coded[chunk.kinds[coded] == scanner.RANGE]
    rewritten = chunk.sentence_of_lines(misplaced).tolist()
    sentences = {sentence: annotation.mwes[sentence] for sentence in rewritten} | dict(changed)
    edits = _cleared_rows(annotation, sentences)
    if moving:
        chunk = _without_misc_items(Annotation(chunk, in_misc=True))
    elif in_misc:
        edits |= dict.fromkeys(
            annotation.gap_lines.tolist() if chunk.piece.annotated_in_misc else (), ""
        )
    for mwes in sentences.values():
        edits |= mwe_codes(mwes, repeat_category=in_misc)
    edits |= dict.fromkeys(gaps, "_")
    if in_misc:
        edits = {line: _into_misc(chunk.cell(line, "MISC"), edits[line]) for line in edits}
    else:
        edits = {line: codes or "*" for line, codes in edits.items()}
    column, filler = ("MISC", scanner.UNDERSCORE) if in_misc else (MWE, scanner.STAR)
    return splice(chunk, target, column, filler, edits)


def splice(
    chunk: Chunk, target: ColumnMap, column: str, filler: int, edits: Mapping[int, str]
) -> memoryview:
    """Copy a chunk into the columns of `target`, with new cells in `column` for some lines."""
    refuse_lost_columns(chunk, target)
    ends_in_codes = column == MWE and MWE in chunk.columns.names
    lines = np.sort(np.fromiter(edits, np.int32, len(edits)))
    lines = lines if ends_in_codes else lines[chunk.fits[lines]]
    cells = "\n".join([*map(edits.__getitem__, lines.tolist()), ""])
    written = scanner.splice(
        *chunk.index,
        chunk.kinds,
        chunk.fits,
        len(chunk.columns.names),
        np.array([chunk.columns.index(name) for name in target.names], np.int32),
        target.index(column),
        filler,
        lines,
        np.frombuffer(cells.encode(), np.uint8),
    )
    return written.data


def _without_misc_items(in_misc: Annotation) -> Chunk:
    """Left in MISC, they would come back after a correction in the MWE column."""
    chunk = in_misc.chunk
    if not len(lines := in_misc.lines_with_misc_item):
        return chunk
    edits = {line: _into_misc(chunk.cell(line, "MISC"), "") for line in lines.tolist()}
    data = splice(chunk, chunk.columns, "MISC", scanner.UNDERSCORE, edits)
    return Chunk(replace(chunk.piece, data=bytes(data)))


def _cleared_rows(annotation: Annotation, sentences: Mapping[int, object]) -> dict[int, str]:
    """An empty edit for each row of `sentences` that has codes now."""
    lines = annotation.coded_lines
    owners = annotation.chunk.sentence_of_lines(lines).tolist()
    return {line: "" for line, s in zip(lines.tolist(), owners, strict=True) if s in sentences}


def marked_as_annotated(conllu: memoryview) -> bytes | memoryview:
    """With `Mwe=*` on the first word if none has a `Mwe=`, or it would pass for unannotated."""
    if _ANY_MISC_ITEM.search(conllu) or not (row := _WORD_ROW.search(conllu)):
        return conllu
    misc = _into_misc(row[1].decode(), "*").encode()
    return b"".join([conllu[: row.start(1)], misc, conllu[row.end(1) :]])


def mwe_codes(mwes: Sequence[Mwe], *, repeat_category: bool) -> dict[int, str]:
    codes: dict[int, str] = {}
    for number, mwe in enumerate(sorted(mwes, key=_LINES) if len(mwes) > 1 else mwes, start=1):
        code = f"{number}:{mwe.category}" if mwe.category else str(number)
        later = code if repeat_category else str(number)
        for line in mwe.lines:
            codes[line] = f"{codes[line]};{code}" if line in codes else code
            code = later
    return codes


def _into_misc(misc: str, codes: str) -> str:
    items = [misc_without_codes(misc), codes and f"{MISC_KEY}={codes}"]
    return "|".join(item for item in items if item not in ("", "_")) or "_"


def refuse_lost_columns(chunk: Chunk, target: ColumnMap) -> None:
    if lost := set(chunk.columns.names) - {MWE, *target.names}:
        raise InputError(
            f"the columns {' '.join(sorted(lost))} begin here, and one output file has room "
            "for one set of columns only. Give this part on its own.",
            chunk.piece.path,
            max(chunk.piece.first_line - 1, 1),
        )


def as_cell(value: object) -> str:
    """Any value as text that stays within its cell."""
    return "_" if value is None or value == "" else re.sub(r"[\t\n\r]", " ", str(value))
