"""One sentence as a graph that rules can change."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import networkx as nx
import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines import reading
from lvcgraph.errors import Notice
from lvcgraph.grs.labels import Label, parse_label

Edge = tuple[int, int, Label]


@dataclass(eq=False)
class Graph:
    """A word is its node of the chunk, an MWE is -1 less its place in `gold_nodes`, and new
    nodes count on from `first_new`. That is Grew's order too. An edge's key is its label.
    """

    arcs: Any
    order: list[int]
    meta: dict[str, str]
    sentence: int
    where: tuple[str, int]
    first_new: int
    next_node: int
    anchor: int
    _positions: dict[int, int] | None = field(default=None, repr=False)

    def features(self, node: int) -> dict[str, str]:
        return self.arcs.nodes[node]

    def edges(self) -> list[Edge]:
        return list(self.arcs.edges(keys=True))

    def position(self, node: int) -> int | None:
        if self._positions is None:
            self._positions = {node: place for place, node in enumerate(self.order)}
        return self._positions.get(node)

    def is_original(self, node: int) -> bool:
        return 0 <= node < self.first_new

    def add_node(self) -> int:
        self.arcs.add_node(self.next_node)
        self.next_node += 1
        return self.next_node - 1

    def place(self, node: int, position: int | None) -> None:
        """Put a node into the word order or, with `None`, take it out."""
        if self.position(node) is not None:
            self.order.remove(node)
        if position is not None:
            self.order.insert(position, node)
        self._positions = None

    def copy(self) -> "Graph":
        return replace(self, arcs=self.arcs.copy(), order=self.order.copy())

    def notice(self, message: str) -> Notice:
        return Notice(message, *self.where)

    def __str__(self) -> str:
        return "the sentence at {}:{}".format(*self.where)


def read_graphs(trees: Trees, *, blind: bool) -> Iterator[Graph]:
    """The sound sentences. `blind` hides the MWEs, and whatever would pass for a marker."""
    chunk = trees.chunk
    columns = {name: reading.node_feature(trees, name) for name in reading.COLUMN_FEATURES}
    feats, misc = trees.column("FEATS"), trees.column("MISC")
    hidden = reading.HIDDEN_FEATURES if blind else frozenset()
    edges = reading.graph_edges(trees, enhanced=True)
    by_target = np.argsort(edges.target, kind="stable")
    bounds = np.searchsorted(edges.target[by_target], chunk.first_node).tolist()
    mwes: dict[int, list[Any]] = {}
    for place, (sentence, _, *mwe) in enumerate([] if blind else reading.gold_nodes(chunk)):
        mwes.setdefault(sentence, []).append((-1 - place, *mwe))

    def features(node: int) -> dict[str, str]:
        found = reading.parse_misc(misc[node]) | reading.parse_feats(feats[node])
        found |= {name: column[node] for name, column in columns.items()}
        return {name: value for name, value in found.items() if value and name not in hidden}

    for sentence in range(chunk.n_sentences):
        if not (nodes := chunk.nodes(sentence)):
            continue
        arcs = nx.MultiDiGraph()
        arcs.add_nodes_from((node, features(node)) for node in nodes)
        for edge in by_target[bounds[sentence] : bounds[sentence + 1]].tolist():
            ends = int(edges.source[edge]), int(edges.target[edge])
            arcs.add_edge(*ends, parse_label(edges.label[edge]))
        for node, described, tokens in mwes.get(sentence, ()):
            arcs.add_node(node, **described)
            for token in tokens.tolist():
                arcs.add_edge(node, token, parse_label(reading.MWE_LABEL))
        where = chunk.piece.path, chunk.line_number(chunk.starts[sentence])
        meta = reading.sentence_meta(chunk, sentence)
        yield Graph(
            arcs, list(nodes), meta, sentence, where, chunk.n_nodes, chunk.n_nodes, nodes[0]
        )
