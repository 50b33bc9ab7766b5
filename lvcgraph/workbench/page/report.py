"""One HTML file with all the hits of a corpus. The page only ever shows corpus text as text."""

import base64
import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from itertools import chain
from typing import Any

import numpy as np

from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.corpus.trees import Trees
from lvcgraph.errors import InputError
from lvcgraph.models.examples import as_candidates
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.found import Found
from lvcgraph.pipeline.parts import Located, Series
from lvcgraph.pipeline.results import Numbering, located_rows
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.folders import Inputs
from lvcgraph.reading.gold import GoldChunk
from lvcgraph.util.arrays import where

LOWEST_THRESHOLD, MOST_HITS = 0.1, 1_000_000


class _TooMany(Exception):
    """No fault of one file, which would be passed over."""


@dataclass(frozen=True, slots=True)
class _Hits:
    """Renders all that the slider can reach. With gold, the other LVCs join with no score."""

    with_gold: bool

    def render(self, annotator: Annotator, found: Found, columns: ColumnMap) -> Located:
        trees, hits, truth = found.trees, found.lvcs, None
        scores = np.ones(len(hits)) if found.scores is None else found.scores
        if self.with_gold:
            truth = GoldChunk.of(trees, found.annotation, annotator.category)
            missed = as_candidates(trees, sorted({*truth.lvcs}.difference(hits.token_sets())))
            hits, scores = hits.plus(missed), np.append(scores, [-1] * len(missed))
            order = np.argsort(hits.tokens[:, 0], kind="stable")
            hits, scores = hits.take(order), scores[order]
        sentences = trees.chunk.sentence[hits.verb]
        is_gold = np.full(len(hits), None)
        if truth:
            known = truth.covers(hits.tokens)
            is_gold[known] = truth.are_lvcs(hits.token_sets())[known].tolist()
        drawn = _drawn(trees, {*sentences.tolist()})
        extras = [*zip(map(drawn.get, sentences.tolist()), is_gold, strict=True)]
        part = located_rows(annotator.as_found(trees, hits, scores, found.annotation))
        part.series["extras"] = Series.in_sentences(trees.chunk, sentences, extras)
        return part


def _drawn(trees: Trees, sentences: set[int]) -> dict[int, str]:
    """Three lines, of forms, heads and labels. No cell can hold a tab or a line end."""
    chunk, forms, labels = trees.chunk, trees.column("FORM"), trees.column("DEPREL")
    heads = np.where(
        chunk.is_word[trees.head] & (trees.head >= 0), chunk.ids[chunk.node_line[trees.head]], 0
    )
    drawn = {}
    for sentence in sentences:
        start, end = chunk.first_node[sentence : sentence + 2]
        words = start + where(chunk.is_word[start:end])
        rows = (
            forms.take(words).tolist(),
            map(str, heads[words].tolist()),
            labels.take(words).tolist(),
        )
        drawn[sentence] = "\n".join(map("\t".join, rows))
    return drawn


def report(run: Run, inputs: Inputs, *, with_gold: bool = False) -> bytes:
    threshold = run.annotator.threshold
    run.annotator = run.annotator.with_threshold(min(threshold, LOWEST_THRESHOLD))
    numbering = Numbering()
    hits: list[list[Any]] = []
    names: dict[str, int] = {}
    sentences: dict[str, int] = {}

    def within_limit(parts: Iterable[Located]) -> list[Located]:
        taken, count = [], len(hits)
        for part in parts:
            taken.append(part)
            if (count := count + len(part.series["lvcs"].values)) > MOST_HITS:
                raise _TooMany
        return taken

    try:
        for part in chain.from_iterable(run.digests(inputs, _Hits(with_gold), within_limit)):
            extras = part.series["extras"].values
            for lvc, (tree, is_gold) in zip(numbering.lvcs(part), extras, strict=True):
                texts = lvc.file, lvc.verb, lvc.noun, lvc.relation, lvc.rule
                numbers = [names.setdefault(text, len(names)) for text in texts]
                place = sentences.setdefault(tree, len(sentences))
                hits.append([*numbers, lvc.sentence, place, lvc.tokens, lvc.score, is_gold])
    except _TooMany:
        raise InputError(
            f"a report holds up to {MOST_HITS:,} hits. Give a part of the corpus, or use `lexicon`."
        ) from None
    if with_gold and not any(hit[-1] for hit in hits):
        category = run.annotator.category
        raise InputError(f"no {category} is annotated here. Leave out --gold.", inputs.paths[0])
    run.summary.tally.lvcs = sum(hit[-2] >= threshold for hit in hits)
    about = {
        "pack": run.annotator.pack.entry.name,
        "words": run.summary.tally.words,
        "threshold": threshold,
        "lowest": run.annotator.threshold,
        "withGold": with_gold,
        "warnings": [*map(str, run.summary.failed), *run.summary.warnings()],
    }
    return _page(about | {"names": [*names], "sentences": [*sentences], "hits": hits})


def _page(data: dict[str, Any]) -> bytes:
    page, style, script = (
        files(__package__).joinpath(f"report.{kind}").read_text(encoding="utf-8")
        for kind in ("html", "css", "js")
    )
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    # With no `<` in it, no text can end the element that holds the data.
    content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return page.format(style=style, script=script, digest=digest, data=content).encode(
        errors="replace"
    )
