"""Plain text, parsed by spaCy, with offsets that lead back into the text as it was given."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from lvcgraph.corpus.chunk import MAX_SENTENCE_WORDS
from lvcgraph.corpus.pieces import Piece
from lvcgraph.errors import InputError, LvcgraphError
from lvcgraph.reading.objects import joined
from lvcgraph.reading.spacy_documents import SpacyWriter
from lvcgraph.util.extras import require
from lvcgraph.util.files import display_name, read_blocks

# No token is shorter than a character, so no sentence can be past the limit.
MAX_PARAGRAPH = MAX_SENTENCE_WORDS
_BATCH = 16

_LANGUAGES_WITH_MODELS = (
    *("ca", "da", "de", "el", "en", "es", "fi", "fr", "hr", "it", "ja", "ko"),
    *("lt", "mk", "nb", "nl", "pl", "pt", "ro", "ru", "sl", "sv", "uk", "zh"),
)
_PARAGRAPH_END = re.compile(r"(?:\r\n|\r(?!\n)|\n)\s*[\r\n]|[\f\u2029]")
_PLACES_TO_CUT = [re.compile(rf"(?s).*{end}") for end in (r"[.!?]\s", r"\s")]
# What misleads a parser: line breaks and runs of space, invisible marks, decomposed accents.
_UNTIDY = re.compile(r"\s{2,}|[^\S ]|[\ufeff\u00ad\u200b]|\w[\u0300-\u036f]+|’")
# Comments, then a first word with a HEAD and a label. A table in running text is no such thing.
_CONLLU = re.compile(r"\ufeff?(?:(?:#.*)?\r?\n)*+(?:1-\d.*\n)?1\t(?:[^\t\n]*\t){5}[\d_]+\t[^\d\s]")


def load_pipeline(model: str | None, language: str | None) -> Any:
    spacy = require("spacy", "plain text", "text")
    if model is None:
        if language not in _LANGUAGES_WITH_MODELS:
            raise LvcgraphError(
                f"spaCy has no pipeline of its own for {language or 'these rules'}. Name one with "
                "--model, or parse the text with Stanza or UDPipe and give their CoNLL-U."
            )
        family = f"{language}_core_{'web' if language in ('en', 'zh') else 'news'}"
        names = [f"{family}_{size}" for size in ("md", "lg", "sm", "trf")]
        model = next(filter(spacy.util.is_package, names), names[0])
    try:
        return spacy.load(model, exclude=["ner"])
    except OSError:
        raise LvcgraphError(
            f"the spaCy pipeline {model} is not installed. Run `python -m spacy download {model}`."
        ) from None


class TextParser:
    """Turns plain text into pieces of CoNLL-U, with a spaCy pipeline."""

    def __init__(self, pipeline: Any) -> None:
        self._pipeline = pipeline

    @property
    def name(self) -> str:
        return " ".join(str(self._pipeline.meta.get(key)) for key in ("lang", "name", "version"))

    def read_file(self, path: Path) -> Iterator[Piece]:
        return self.parse(read_blocks(path), display_name(path))

    def parse(self, blocks: Iterable[str], name: str) -> Iterator[Piece]:
        """`blocks` are one text, cut anywhere."""
        return joined(self._sentences(blocks, name), name)

    def _sentences(self, blocks: Iterable[str], name: str) -> Iterator[str]:
        tidied = (_Tidied(text, start) for text, start in _paragraphs(blocks, name))
        pairs = ((each.text, each) for each in tidied if each.text.strip())
        writer = SpacyWriter()
        for document, paragraph in self._pipeline.pipe(pairs, as_tuples=True, batch_size=_BATCH):
            yield writer.write(document, paragraph.place)


def _paragraphs(blocks: Iterable[str], name: str) -> Iterator[tuple[str, int]]:
    """Each paragraph with its offset. A blank line ends one; a single line end does not."""
    text, offset = "", 0
    for block in chain(blocks, [None]):
        text += block or ""
        if not offset and _CONLLU.match(text):
            raise InputError("this is CoNLL-U, not plain text. Leave out --text.", name)
        at = 0
        while len(text) - at > (0 if block is None else MAX_PARAGRAPH):
            limit = at + MAX_PARAGRAPH
            cuts = (
                pattern.match(text, at, limit) for pattern in _PLACES_TO_CUT if len(text) > limit
            )
            cut = _PARAGRAPH_END.search(text, at, limit) or next(filter(None, cuts), None)
            end = cut.end() if cut else limit
            yield text[at:end].rstrip(), offset + at
            at = end
        text, offset = text[at:], offset + at


class _Tidied:
    """A paragraph as the parser gets it, and the way back to its offsets."""

    def __init__(self, text: str, start: int) -> None:
        # From each of `_places` in the tidy text on, the user's text is ahead by `_shifts`.
        self._places, self._shifts = [0], [start]

        def replace(untidy: re.Match[str]) -> str:
            old = untidy[0]
            new = " " if old.isspace() else {"’": "'"}.get(old, unicodedata.normalize("NFC", old))
            new = (
                ""
                if unicodedata.category(old[0]) == "Cf" or (new == " " and not untidy.start())
                else new
            )
            self._shifts.append(self._shifts[-1] + len(old) - len(new))
            self._places.append(start + untidy.end() - self._shifts[-1])
            return new

        self.text = _UNTIDY.sub(replace, text)

    def place(self, offset: int) -> int:
        return offset + self._shifts[bisect_right(self._places, offset) - 1]
