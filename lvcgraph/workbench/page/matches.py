"""The matches of a Grew request, as lines of the page."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.mwes import Annotation
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates, with_roles
from lvcgraph.engines.choice import choose_search
from lvcgraph.engines.results import Markers, Matches
from lvcgraph.errors import InputError
from lvcgraph.grs.parser import parse_request
from lvcgraph.parallel.workers import Workers
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.hits import OUT_OF_REACH, Hits
from lvcgraph.pipeline.parts import Located
from lvcgraph.util.arrays import indexes, stack_padded
from lvcgraph.workbench.page.content import Line, Lines

MOST_SHOWN = 5000


def matches(
    request: str, annotator: Annotator, pieces: Iterable[Piece], workers: Workers, renderer: Lines
) -> tuple[int, list[Line]]:
    """How many there are, and the first of them. The request sees what the pack's rules see."""
    engine, total = choose_search(parse_request(request, "the request"), "auto"), 0

    def search(piece: Piece) -> tuple[Trees, int, list[np.ndarray]] | None:
        try:
            trees, count, first = annotator.read(piece)[0], 0, []
        except InputError:  # The page has named that file.
            return None
        for found in engine.search(trees):
            first += [_words(trees, found)[:MOST_SHOWN]] * (count < MOST_SHOWN)
            count += len(found.sentence)
        return trees, count, first

    def parts() -> Iterator[Located]:
        nonlocal total
        for trees, count, first in filter(None, workers.map(search, pieces)):
            if total < MOST_SHOWN:
                rows = stack_padded([np.zeros((0, 1), np.int32), *first])[: MOST_SHOWN - total]
                lvcs = _as_candidates(trees, rows)
                unscored = np.full(len(lvcs), np.nan)
                found = annotator.as_found(trees, lvcs, unscored, Annotation(trees.chunk))
                hits = Hits.of(indexes(len(lvcs)), found.categories, 0.0 * lvcs.verb, OUT_OF_REACH)
                yield renderer.render(annotator, replace(found, hits=hits), trees.chunk.columns)
            total += count

    lines = list(renderer.of(parts()))
    return total, lines


def _words(trees: Trees, found: Matches) -> np.ndarray:
    """A match with no word, such as that of a `global` request, has its sentence's first."""
    nodes = np.column_stack([np.full(len(found.sentence), -1), *found.nodes.values()])
    nodes[~np.append(trees.chunk.is_word, False)[np.minimum(nodes, trees.chunk.n_nodes)]] = -1
    words = np.flatnonzero(trees.chunk.is_word)
    first = words[
        np.searchsorted(words, trees.chunk.first_node[found.sentence]).clip(max=len(words) - 1)
    ]
    nodes[:, 0] = np.where((nodes < 0).all(axis=1), first, -1)
    return nodes.astype(np.int32)


def _as_candidates(trees: Trees, rows: np.ndarray) -> Candidates:
    none, no = np.full(len(rows), -1, np.int32), np.zeros(len(rows), np.bool_)
    own = with_roles(trees, Markers(Column.constant("", len(rows)), rows, none, none, no, no))
    found = Candidates(own.tokens, own.verb, own.noun, own.rule, no, no)
    return found.take(np.lexsort(own.tokens.T[::-1]).astype(np.int32))
