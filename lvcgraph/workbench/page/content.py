"""What the page shows: a line for each hit, with its text, its tree and when it counts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, tee
from typing import Any

import msgspec
import numpy as np

from lvcgraph.corpus import comments
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.corpus.trees import Trees
from lvcgraph.errors import InputError
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.formats import row_fields
from lvcgraph.pipeline.found import Found
from lvcgraph.pipeline.groups import Grouping, groups_of
from lvcgraph.pipeline.hits import ANNOTATED, Hits
from lvcgraph.pipeline.parts import Located, Series
from lvcgraph.pipeline.results import FIELDS, Numbering, located_rows
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.folders import Inputs
from lvcgraph.reading.gold import GoldChunk
from lvcgraph.util.arrays import spans
from lvcgraph.workbench.page.order import ranks
from lvcgraph.workbench.study.counting import Counting
from lvcgraph.workbench.study.documents import Documents

LOWEST_THRESHOLD, MOST_HITS = 0.1, 1_000_000


class Line(msgspec.Struct, array_like=True):
    """One hit. It begins with the fields of a row of `run`; `Hits` explains those from `exact` on.

    `parts` are its text, in which every second is one of its words. `text` is left empty where
    they add up to it. `tree` has a line each of forms, lemmas, tags, heads and labels.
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
    offsets: tuple[tuple[int, int], ...] | None
    category: str
    expression: str
    exact: float
    floor: float
    by_row: int
    by_pair: int
    gold: bool | None
    tree: str
    parts: list[str]
    group: str
    rank: int = 0


class _TooMany(Exception):
    """No fault of one file, which would be passed over."""


@dataclass(frozen=True, slots=True)
class Lines:
    """Renders hits for the page. It takes the parts of each file in order.

    With a `counting`, it also renders what that needs, at the `threshold`.
    """

    groupings: Sequence[Grouping] = ()
    with_gold: bool = False
    counting: Counting | None = None
    threshold: float = 0

    def render(self, annotator: Annotator, found: Found, columns: ColumnMap) -> Located:
        trees, chunk, lvcs, hits = found.trees, found.trees.chunk, found.lvcs, found.hits
        assert isinstance(hits, Hits)
        sentences, part = chunk.sentence[lvcs.verb], located_rows(found)
        is_gold = np.full(len(lvcs), None)
        for category in annotator.categories if self.with_gold else ():
            truth = GoldChunk.of(trees, found.annotation, category)
            known = truth.covers(lvcs.tokens) & found.categories.among([category])
            is_gold[known] = truth.are_lvcs(lvcs.token_sets())[known].tolist()
        drawn, ids = _drawn(trees, np.unique(sentences)), chunk.ids[chunk.node_line[lvcs.tokens]]
        shown = []
        for sentence, words in zip(
            sentences.tolist(), (ids * (lvcs.tokens >= 0)).tolist(), strict=True
        ):
            text = comments.sentence_text(chunk, sentence, comments.metadata(chunk, sentence))
            parts = comments.text_in_parts(chunk, sentence, text, [*filter(None, words)])
            shown.append((drawn[sentence], parts))
        arrays = hits.scores, hits.floors, hits.by_row, hits.by_pair, is_gold
        extras = zip(zip(*(own.tolist() for own in arrays), strict=True), shown, strict=True)
        part.series["extras"] = Series.in_sentences(chunk, sentences, [a + b for a, b in extras])
        for grouping in self.groupings:
            part.series.update(grouping.series(chunk))
        if self.counting:
            part.series.update(self.counting.series(found, self.threshold))
        return part

    def of(self, parts: Iterable[Located]) -> Iterator[Line]:
        numbering = Numbering()
        for part in parts:
            groups, extras = groups_of(part, self.groupings), part.series["extras"].items()
            for lvc, (sentence, more) in zip(numbering.lvcs(part), extras, strict=True):
                line = Line(*(getattr(lvc, name) for name in FIELDS), *more, groups[sentence])  # type: ignore[call-arg]
                line.text = "" if line.text == "".join(line.parts) else line.text
                yield line


def _drawn(trees: Trees, sentences: np.ndarray) -> dict[int, str]:
    """No cell can hold a tab or a line end. A lemma that equals its form is left out."""
    chunk = trees.chunk
    nodes = spans(chunk.first_node[sentences], chunk.first_node[sentences + 1])[1]
    nodes = nodes[chunk.is_word[nodes]]
    heads = trees.head[nodes]
    heads = np.where(chunk.is_word[heads] & (heads >= 0), chunk.ids[chunk.node_line[heads]], 0)
    forms, tags, labels = (trees.cells(name, nodes) for name in ("FORM", "UPOS", "DEPREL"))
    lemmas = trees.lemmas.take(nodes).combine(forms, lambda own, form: own * (own != form))
    rows = [
        *(c.tolist() for c in (forms, lemmas, tags)),
        [*map(str, heads.tolist())],
        labels.tolist(),
    ]
    starts = np.searchsorted(nodes, chunk.first_node[sentences]).tolist()
    return {
        sentence: "\n".join("\t".join(row[start:end]) for row in rows)
        for sentence, start, end in zip(
            sentences.tolist(), starts, [*starts[1:], None], strict=False
        )
    }


def survey(
    run: Run,
    inputs: Inputs,
    renderer: Lines,
    *,
    again: bool = False,
    documents: Documents | None = None,
) -> tuple[dict[str, Any], list[Line]]:
    """What the page says of the whole, and all the hits that its slider can reach.

    What the renderer counts is added to the `documents`.
    """
    own, lines = run.annotator, list[Line]()
    own = own if again or renderer.with_gold else own.taking_annotation()
    threshold = own.threshold
    run.annotator = own.surveying(LOWEST_THRESHOLD, with_gold=renderer.with_gold)

    def within_limit(parts: Iterable[Located]) -> list[Line]:
        taken = []
        parts, kept = tee(parts) if documents is not None else (parts, ())
        for line in renderer.of(parts):
            taken.append(line)
            if len(taken) + len(lines) > MOST_HITS:
                raise _TooMany
        if documents is not None:
            documents.add(Documents.of(kept, renderer.groupings))
        return taken

    for grouping in renderer.groupings:
        grouping.begin(inputs.paths)
    try:
        lines.extend(chain.from_iterable(run.digests(inputs, renderer, within_limit)))
    except _TooMany:
        raise InputError(
            f"a page holds up to {MOST_HITS:,} hits. Give a part of the corpus, or use `lexicon`."
        ) from None
    if renderer.with_gold and not any(line.gold for line in lines):
        raise InputError(f"no {own.category} is annotated here. Leave out --gold.", inputs.paths[0])
    hits, summary = _as_hits(lines), run.summary
    features = [
        Column.of(getattr(x, n).lower() for x in lines) for n in ("relation", "verb", "noun")
    ]
    is_open = (hits.floors < hits.scores) & (hits.scores < ANNOTATED)
    order = ranks(features, hits.scores, is_open, hits.decided != 0, threshold)
    for line, rank in zip(lines, order.tolist(), strict=True):
        line.rank = rank
    summary.tally.lvcs = int(hits.count_at(threshold).sum())
    summary.remark_on_annotation()
    summary.remarks += [said for grouping in renderer.groupings for said in grouping.warnings()]
    about = {
        "pack": own.pack.entry.name,
        "category": own.category,
        "words": summary.tally.words,
        "threshold": threshold,
        "lowest": run.annotator.threshold,
        "withGold": renderer.with_gold,
        "withGroups": bool(renderer.groupings),
        "warnings": [*map(str, (*own.notices, *summary.failed)), *summary.warnings()],
        "fields": Line.__struct_fields__,
        "columns": row_fields(with_offsets=run.reader.options.text),
    }
    return about, lines


def _as_hits(lines: Sequence[Line]) -> Hits:
    names = "exact", "floor", "by_row", "by_pair"
    arrays = (np.array([getattr(line, name) for line in lines]) for name in names)
    return Hits(np.arange(len(lines)), Column.of(line.category for line in lines), *arrays)
