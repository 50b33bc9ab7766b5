"""Sentence metadata: the `# key = value` lines."""

import re

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.util.arrays import Ints

_NEW_DOCUMENT = re.compile(r"#\s*newdoc\b(?:\s+id\s*=(.*))?")


def metadata(chunk: Chunk, sentence: int) -> dict[str, str]:
    """The first value of each key. A comment with no `=` is no metadata."""
    found: dict[str, str] = {}
    lines = chunk.lines(sentence)
    kinds = chunk.kinds[lines.start : lines.stop].tobytes()
    at = -1
    while (at := kinds.find(scanner.COMMENT, at + 1)) >= 0:
        key, equals, value = chunk.line_text(lines.start + at)[1:].partition("=")
        if equals:
            found.setdefault(key.strip(), value.strip(" \t"))
    return found


def sentence_id(meta: dict[str, str]) -> str | None:
    return meta.get("sent_id", meta.get("source_sent_id"))


def sentence_text(chunk: Chunk, sentence: int, meta: dict[str, str]) -> str:
    """The `text` comment, or else the words with spaces between them."""
    if "text" in meta:
        return meta["text"]
    forms = chunk.column("FORM")
    return " ".join(forms[node] for node in chunk.nodes(sentence) if chunk.is_word[node])


def document_starts(chunk: Chunk) -> tuple[Ints, list[str | None]]:
    """The line of each `# newdoc`, and its id if it has one."""
    return _matching(chunk, "newdoc", _NEW_DOCUMENT)


def values_of(chunk: Chunk, key: str) -> tuple[Ints, list[str | None]]:
    """The line of each comment with this key, and its value."""
    return _matching(chunk, key, re.compile(rf"#\s*{re.escape(key)}\s*=(.*)"))


def lines_with(chunk: Chunk, text: str) -> Ints:
    places = scanner.find_all(chunk.data, text.encode(errors="replace"))
    return np.unique(np.searchsorted(chunk.line_starts[:-1], places, side="right") - 1)


def _matching(chunk: Chunk, word: str, comment: re.Pattern[str]) -> tuple[Ints, list[str | None]]:
    lines = lines_with(chunk, word).tolist() if chunk.data else []
    found = {line: match for line in lines if (match := comment.match(chunk.line_text(line)))}
    return np.array([*found], np.int32), [(m[1] or "").strip() or None for m in found.values()]
