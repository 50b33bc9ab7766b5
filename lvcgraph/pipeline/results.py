"""One LVC as users get it, and its numbering within a file."""

import math
import re
from bisect import bisect
from dataclasses import dataclass, fields
from itertools import pairwise, repeat
from typing import Any

import numpy as np

from lvcgraph.corpus import comments
from lvcgraph.models.relations import RELATIONS, TYPES, occurrence_types, relations
from lvcgraph.pipeline.extras import Extras
from lvcgraph.pipeline.found import Found
from lvcgraph.pipeline.parts import Located, Series

_TOKEN_RANGE = re.compile(r"(?:^|\|)TokenRange=(\d{1,18}):(\d{1,18})")


@dataclass(frozen=True, slots=True)
class Lvc:
    """One LVC in a text. `tokens` are word ids; `verb` and `noun` are lemmas.

    `sentence` counts from 1. `offsets` has the start and end of each word in the text, where the
    input gives them. `expression` is its citation form. `added` has what `add` asked for.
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
    category: str = ""
    expression: str = ""
    added: tuple[tuple[str, str], ...] = ()


SENSE_COLUMNS = ("category", "expression")
FIELDS = tuple(field.name for field in fields(Lvc))[:-1]
COLUMNS = tuple(name for name in FIELDS if name not in ("offsets", *SENSE_COLUMNS))


def located_rows(found: Found, extras: Extras | None = None) -> Located:
    """What `Numbering` needs: the start of each document, and all else of each LVC."""
    chunk = found.trees.chunk
    documents = Series.at_lines(chunk, *comments.document_starts(chunk))
    lvcs = Series.in_sentences(chunk, chunk.sentence[found.lvcs.verb], _details(found))
    return Located.of(
        chunk, {"documents": documents, "lvcs": lvcs} | (extras.series(found) if extras else {})
    )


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
        [None if math.isnan(score) else score for score in found.scores.round(4).tolist()],
        strict=True,
    )
    about = {}
    for sentence in np.unique(sentences).tolist():
        meta = comments.metadata(chunk, sentence)
        about[sentence] = comments.sentence_id(meta), comments.sentence_text(chunk, sentence, meta)
    expressions = found.senses.expressions(trees, lvcs, found.categories)
    senses = zip(found.categories.tolist(), expressions, strict=True)
    return [
        (about[number][0], (*detail, about[number][1], None if None in own else own, *sense))
        for number, detail, own, sense in zip(
            sentences.tolist(), details, ranges, senses, strict=True
        )
    ]


def _token_range(misc: str) -> tuple[int, int] | None:
    found = _TOKEN_RANGE.search(misc)
    return (int(found[1]), int(found[2])) if found else None


class Numbering:
    """Takes the pieces of files in order, and carries the count and the document across them."""

    def __init__(self, extras: Extras | None = None) -> None:
        self._extras, self._before = extras, 0
        self._document: str | None = None

    def lvcs(self, part: Located) -> list[Lvc]:
        if part.opens_file:
            self._before, self._document = 0, None
        first, starts = self._before + 1, part.series["documents"].sentences.tolist()
        names = [self._document, *part.series["documents"].values]
        self._before, self._document = self._before + part.n_sentences, names[-1]
        added = self._extras.of(part) if self._extras and self._extras.names else repeat(())
        return [
            Lvc(part.path, first + sentence, sent_id, names[bisect(starts, sentence)], *rest, more)  # type: ignore[call-arg]
            for more, (sentence, (sent_id, rest)) in zip(
                added, part.series["lvcs"].items(), strict=False
            )
        ]
