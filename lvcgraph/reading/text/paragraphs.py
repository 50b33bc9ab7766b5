"""Cutting a text into the parts that are parsed on their own."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from lvcgraph.corpus.chunk import MAX_SENTENCE_WORDS
from lvcgraph.errors import InputError

# No token is shorter than a character, so no sentence can be past the limit.
MAX_PARAGRAPH = MAX_SENTENCE_WORDS

_PARAGRAPH_END = re.compile(r"(?:\r\n|\r(?!\n)|\n)\s*[\r\n]|[\f\u2029]")
_LINE_END = re.compile(r"[\r\n\f\x85\u2028\u2029]")
_PLACES_TO_CUT = [re.compile(rf"(?s).*{end}") for end in (r"[.!?]\s", r"[^-\s]\s")]
_VISIBLE = re.compile(r"[^\s\ufeff\u00ad\u200b]")
# Comments, then a first word with a HEAD and a label. A table in running text is no such thing.
_CONLLU = re.compile(r"\ufeff?(?:(?:#.*)?\r?\n)*+(?:1-\d.*\n)?1\t(?:[^\t\n]*\t){5}[\d_]+\t[^\d\s]")
_TIMES = r"[\d:]+[,.]\d+ *--> *[\d:]+[,.]\d+"
_SUBTITLES = re.compile(rf"\ufeff?\s*(?:WEBVTT|(?:\d+\s+)?{_TIMES})")
# A file's header and notes, a cue's name and times, and markup.
_NOT_SPOKEN = re.compile(
    rf"^\ufeff?(?:WEBVTT|NOTE|STYLE)\b.*(?:\n.*\S.*)*|(?:^\ufeff?[\w-]+ *\r?\n)?^{_TIMES}.*"
    r"|</?[a-z\d][^<>\n]*>|\{\\[^{}\n]*\}",
    re.MULTILINE,
)


class Paragraph(NamedTuple):
    """A part of a text, from offset `start` on. The `heading` has the comments that precede it."""

    text: str
    start: int
    heading: str = ""


def paragraphs(
    blocks: Iterable[str], name: str, *, by_line: bool = False, heading: str = ""
) -> Iterator[Paragraph]:
    """`blocks` are one text, cut anywhere. A blank line ends one or, `by_line`, any line."""
    blocks = iter(blocks)
    if _CONLLU.match(text := next(blocks, "")):
        raise InputError("this is CoNLL-U, not plain text. Leave out --text.", name)
    if _SUBTITLES.match(text):
        # Spaces in their place keep the offsets, and a sentence may run over several cues.
        text = _NOT_SPOKEN.sub(lambda found: " " * len(found[0]), text + "".join(blocks))
        text = text if by_line else re.sub(r"[\r\n]", " ", text)
    offset, ending = 0, _LINE_END if by_line else _PARAGRAPH_END
    for block in chain([""], blocks, [None]):
        text, at = text + (block or ""), 0
        while len(text) - at > (0 if block is None else MAX_PARAGRAPH):
            limit = at + MAX_PARAGRAPH
            cuts = (place.match(text, at, limit) for place in _PLACES_TO_CUT if len(text) > limit)
            cut = ending.search(text, at, limit) or next(filter(None, cuts), None)
            end = cut.end() if cut else limit
            if _VISIBLE.search(text, at, end):
                yield Paragraph(text[at:end].rstrip(), offset + at, heading)
                heading = ""
            at = end
        text, offset = text[at:], offset + at
