"""Sentence metadata: the `# key = value` lines."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.util.arrays import Ints

# A parser may drop a mark or two.
_MOST_SKIPPED = 3
_NEW_DOCUMENT = re.compile(r"#\s*newdoc\b(?:\s+id\s*=(.*))?")


def metadata(chunk: Chunk, sentence: int) -> dict[str, str]:
    """The first value of each key. A comment with no `=` is no metadata."""
    found: dict[str, str] = {}
    lines = chunk.lines(sentence)
    kinds = chunk.kinds[lines.start : lines.stop].tobytes()
    at, last = -1, None
    while (at := kinds.find(scanner.COMMENT, at + 1)) >= 0:
        line = chunk.line_text(lines.start + at)
        key, equals, value = line[1:].partition("=")
        if line[:1] != "#" and last:
            found[last] = f"{found[last]} {line.strip()}".strip()
        elif equals:
            found.setdefault(last := key.strip(), value.strip(" \t"))
    return found


def sentence_id(meta: dict[str, str]) -> str | None:
    return meta.get("sent_id", meta.get("source_sent_id"))


def sentence_text(chunk: Chunk, sentence: int, meta: dict[str, str]) -> str:
    """The `text` comment, or else the words with spaces between them."""
    return meta["text"] if "text" in meta else " ".join(_forms(chunk, sentence))


def _forms(chunk: Chunk, sentence: int) -> list[str]:
    forms = chunk.column("FORM")
    return [forms[node] for node in chunk.nodes(sentence) if chunk.is_word[node]]


def document_starts(chunk: Chunk) -> tuple[Ints, list[str | None]]:
    """The line of each `# newdoc`, and its id if it has one."""
    return _matching(chunk, {"newdoc"}, _NEW_DOCUMENT)


def values_of(chunk: Chunk, key: str) -> tuple[Ints, list[str | None]]:
    """The line of each comment with this key, and its value. Spreadsheets like capitals."""
    spellings = {key, key.lower(), key.capitalize(), key.title(), key.upper()}
    return _matching(chunk, spellings, re.compile(rf"(?i)#\s*{re.escape(key)}\s*=(.*)"))


def lines_with(chunk: Chunk, text: str) -> Ints:
    places = scanner.find_all(chunk.data, text.encode(errors="replace"))
    return np.unique(np.searchsorted(chunk.line_starts[:-1], places, side="right") - 1)


def _matching(
    chunk: Chunk, words: set[str], comment: re.Pattern[str]
) -> tuple[Ints, list[str | None]]:
    lines = sorted(n for word in words if chunk.data for n in lines_with(chunk, word).tolist())
    found = {line: match for line in lines if (match := comment.match(chunk.line_text(line)))}
    return np.array([*found], np.int32), [(m[1] or "").strip() or None for m in found.values()]


def word_spans(chunk: Chunk, sentence: int, text: str) -> list[tuple[int, int]] | None:
    """Where each word is in its sentence's `text`; None if that is not made of its words.

    The words of a contraction (*au*: *à*, *le*) all have the place of the whole.
    """
    lines = chunk.lines(sentence)
    rows, column = chunk.sentence_bytes(sentence).decode().split("\n"), chunk.columns.index("FORM")
    found: list[tuple[int, int]] = []
    span, last_in_range = (0, 0), 0
    for line, row, kind in zip(
        lines, rows, chunk.kinds[lines.start : lines.stop].tolist(), strict=False
    ):
        if kind == scanner.RANGE or (kind == scanner.WORD and len(found) >= last_in_range):
            form = "".join(row.split("\t")[column : column + 1]).strip(" \r")
            if (at := text.find(form, span[1])) < 0 or len(
                text[span[1] : at].strip()
            ) > _MOST_SKIPPED:
                if form != "_":  # Turkish treebanks have such parts of words.
                    return None
                at, form = span[1], ""
            span = at, at + len(form)
        if kind == scanner.RANGE:
            last_in_range = len(found) + len(chunk.words_in_range(sentence, line))
        elif kind == scanner.WORD:
            found.append(span)
    return found


def text_in_parts(chunk: Chunk, sentence: int, text: str, words: Sequence[int]) -> list[str]:
    """The text, cut before and after each of some words: every second part is one of them."""
    if (spans := word_spans(chunk, sentence, text)) is None:
        forms = _forms(chunk, sentence)
        text, ends = " ".join(forms), accumulate(len(form) + 1 for form in forms)
        spans = [(end - 1 - len(form), end - 1) for form, end in zip(forms, ends, strict=True)]
    cuts = [0, *(cut for span in sorted({spans[word - 1] for word in words}) for cut in span), None]
    return [text[start:end] for start, end in pairwise(cuts)]
