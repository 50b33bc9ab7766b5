"""The sentences of a chunk as graphs."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines import reading
from lvcgraph.engines.graphs.graph import Features, Graph, Origin
from lvcgraph.grs.labels import parse_label


def read_graphs(trees: Trees, *, blind: bool) -> Iterator[Graph]:
    return GraphReader(trees, blind=blind).graphs(range(trees.chunk.n_sentences))


class GraphReader:
    """Makes graphs of any sentences. `blind` hides the MWEs, and what would pass for a marker."""

    def __init__(self, trees: Trees, *, blind: bool) -> None:
        self.chunk = chunk = trees.chunk
        columns = [trees.column("MISC"), trees.column("FEATS")]
        columns += [reading.node_feature(trees, name) for name in reading.COLUMN_FEATURES]
        self._cells = [np.array(column.values, object).take(column.codes) for column in columns]
        self._features = partial(_features, blind)
        edges = reading.graph_edges(trees, enhanced=True)
        by_target = np.argsort(edges.target, kind="stable")
        self._bounds = np.searchsorted(edges.target[by_target], chunk.first_node).tolist()
        labels = np.fromiter(map(parse_label, edges.label.values), object).take(edges.label.codes)
        self._edges = [part[by_target] for part in (edges.source, edges.target, labels)]
        self._mwes: dict[int, list[Any]] = {}
        for place, (sentence, _, *mwe) in enumerate([] if blind else reading.gold_nodes(chunk)):
            self._mwes.setdefault(sentence, []).append((-1 - place, *mwe))

    def graphs(self, sentences: range) -> Iterator[Graph]:
        """The sound ones among these."""
        return (self._graph(each, words) for each in sentences if (words := self.chunk.nodes(each)))

    def _graph(self, sentence: int, words: range) -> Graph:
        chunk, order = self.chunk, list(words)
        cells = [column[words.start : words.stop].tolist() for column in self._cells]
        nodes = dict(zip(order, map(self._features, *cells), strict=True))
        own = slice(*self._bounds[sentence : sentence + 2])
        edges: list[Any] = list(zip(*[part[own].tolist() for part in self._edges], strict=True))
        for node, described, tokens in self._mwes.get(sentence, ()):
            nodes[node] = described
            edges += [(node, token, parse_label(reading.MWE_LABEL)) for token in tokens.tolist()]
        where = chunk.piece.path, chunk.line_number(chunk.starts[sentence])
        meta = reading.sentence_meta(chunk, sentence)
        return Graph.of(Origin(meta, sentence, where, chunk.n_nodes, words[0]), nodes, order, edges)


@lru_cache(maxsize=1 << 14)
def _features(blind: bool, misc: str, feats: str, *cells: str) -> Features:
    found = reading.parse_misc(misc) | reading.parse_feats(feats)
    found.update(zip(reading.COLUMN_FEATURES, cells, strict=True))
    hidden = reading.HIDDEN_FEATURES if blind else ()
    return {name: value for name, value in found.items() if value and name not in hidden}
