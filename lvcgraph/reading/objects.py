"""Sentences of spaCy, Stanza and `conllu` as CoNLL-U, so that the one scanner reads them too.

Objects are known by what they have, so none of these libraries is imported.
"""

import io
import os
from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from os import PathLike
from pathlib import Path
from typing import Any

from lvcgraph.corpus.columns import CONLLU, ColumnMap
from lvcgraph.corpus.pieces import Piece, cut_stream
from lvcgraph.corpus.writer import as_cell
from lvcgraph.errors import InputError, excerpt
from lvcgraph.reading.spacy_documents import Cells, SpacyWriter
from lvcgraph.util.files import Encoded

_PIECE_CHARACTERS = 1 << 20
_FIELDS = tuple(map(str.lower, CONLLU))


def paths_in(source: Any) -> list[Path]:
    """Empty if it names no files. A string with a tab or a line end is CoNLL-U."""
    if isinstance(source, str):
        if not source or "\n" in source or "\t" in source:
            return []
        if " " in source and not os.path.exists(source):  # noqa: PTH110
            raise InputError(
                f"no file is named {excerpt(source)}. For plain text, call find_in_text."
            )
    if isinstance(source, str | PathLike):
        return [Path(source)]
    is_list = isinstance(source, list | tuple) and source and isinstance(source[0], str | PathLike)
    return list(map(Path, source)) if is_list else []


def pieces_of(source: Any) -> Iterator[Piece]:
    """Of anything but paths."""
    if isinstance(source, str):
        source = source.encode()
    if isinstance(source, bytes):
        return cut_stream(io.BytesIO(source), "<string>")
    if hasattr(source, "read"):
        stream = Encoded(source) if isinstance(source.read(0), str) else source
        return cut_stream(stream, "<stream>")
    cells = Cells()
    if hasattr(source, "to_array") or hasattr(source, "iter_words") or hasattr(source, "to_tree"):
        return joined([_convert(source, cells)], "<document>")
    items = enumerate(source if isinstance(source, Iterable) else [source])
    return joined((_convert(item, cells, number) for number, item in items), "<documents>")


def joined(texts: Iterable[str], name: str) -> Iterator[Piece]:
    """Join texts of whole sentences into pieces; there is always at least one."""
    parts: list[str] = []
    size, line = 0, 1
    for text in chain(texts, [None]):
        parts.append(text or "")
        size += len(parts[-1])
        if text is None or size > _PIECE_CHARACTERS:
            data = "".join(parts).encode(errors="replace")
            yield Piece(name, data, ColumnMap(CONLLU), line, line == 1)
            parts, size, line = [], 0, line + data.count(b"\n")


def _convert(item: Any, cells: Cells, number: int | None = None) -> str:
    """Each document of several has its place among them, from 0, as its id."""
    heading = "" if number is None else f"# newdoc id = {number}\n"
    if hasattr(item, "to_array"):
        return heading + SpacyWriter(cells).write(item)
    if hasattr(item, "iter_words"):
        return heading + stanza_text(item)
    if hasattr(item, "to_tree"):
        return _conllu_text(item)
    raise TypeError(
        f"cannot find LVCs in a {type(item).__name__}. Give a path, CoNLL-U text, `conllu` "
        "sentences, or documents of spaCy or Stanza; for plain text, call find_in_text."
    )


def _conllu_text(sentence: Any) -> str:
    comments = [f"# {k} = {v}" if v else f"# {k}" for k, v in (sentence.metadata or {}).items()]
    rows = [[_field(word.get(name)) for name in _FIELDS] for word in sentence]
    text = "\n".join(map("\t".join, rows))
    if text.count("\t") + text.count("\n") != len(_FIELDS) * len(rows) - 1:
        text = "\n".join("\t".join(map(as_cell, row)) for row in rows)
    return "\n".join([*map(as_cell, comments), text, "\n"])


def _field(value: Any) -> str:
    """`conllu` parses FEATS and MISC into dicts, DEPS into pairs, and odd ids into tuples."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return "|".join([f"{name}={text}" if text else name for name, text in value.items()])
    if isinstance(value, list):
        return "|".join([f"{_field(head)}:{label}" for label, head in value])
    if isinstance(value, tuple):
        return "".join(map(str, value))
    return "_" if value is None else str(value)


def stanza_text(document: Any) -> str:
    lines = []
    for number, sentence in enumerate(document.sentences, 1):
        lines.append(f"# sent_id = {as_cell(sentence.sent_id or number)}")
        lines += [f"# text = {as_cell(sentence.text)}"] if sentence.text else []
        for token, following in zip_longest(sentence.tokens, sentence.tokens[1:]):
            is_glued = following and token.end_char and following.start_char == token.end_char
            spacing = ["SpaceAfter=No"] * bool(is_glued)
            if is_range := len(token.words) > 1:
                cells = f"{token.words[0].id}-{token.words[-1].id}", token.text, *[""] * 7
                lines.append("\t".join(map(as_cell, (*cells, "".join(spacing)))))
            for word in token.words:
                # The words of a contraction may have no offsets of their own.
                owner = word if word.start_char is not None else token
                place = [f"TokenRange={owner.start_char}:{owner.end_char}"]
                misc = "|".join(spacing * (not is_range) + place * (owner.start_char is not None))
                cells = word.id, word.text, word.lemma, word.upos, word.xpos, word.feats, word.head
                lines.append("\t".join(map(as_cell, (*cells, word.deprel, "", misc))))
        lines.append("")
    return "".join(f"{line}\n" for line in lines)
