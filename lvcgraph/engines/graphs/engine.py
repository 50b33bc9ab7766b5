"""The networkx engine: the whole language, one sentence at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.graphs.graph import Graph
from lvcgraph.engines.graphs.matcher import Match, Matcher
from lvcgraph.engines.graphs.reader import read_graphs
from lvcgraph.engines.graphs.sieve import Sieve
from lvcgraph.engines.graphs.strategies import Rewriting
from lvcgraph.engines.results import WORD_EDGE, Marker, Markers, Matches
from lvcgraph.errors import Notice, counted
from lvcgraph.grs.labels import label_text
from lvcgraph.grs.query import Query
from lvcgraph.grs.system import Program


@dataclass(frozen=True, slots=True)
class Rewritten:
    """A sentence, and what a strategy made of it."""

    seed: Graph
    results: list[Graph]
    notices: tuple[Notice, ...] = ()


class Rewriter(Protocol):
    """An engine that applies any rule system to graphs."""

    name: str

    def rewrite(self, graphs: Iterable[Graph]) -> Iterator[Rewritten]: ...


class NetworkxRewriter:
    """The reference engine for rule systems."""

    name = "networkx"

    def __init__(self, program: Program) -> None:
        self._program = program
        self._sieve = Sieve(program.rules())

    def rewrite(self, graphs: Iterable[Graph]) -> Iterator[Rewritten]:
        for graph in graphs:
            yield Rewritten(graph, Rewriting(self._sieve, graph).run(self._program))


class NetworkxSearch:
    """The reference engine for requests."""

    name = "networkx"

    def __init__(self, query: Query) -> None:
        self._names = query.nodes
        self._matcher = Matcher(query)

    def search(self, trees: Trees) -> Iterator[Matches]:
        for graph in read_graphs(trees, blind=False):
            yield as_matches(self._names, graph, self._matcher.all(graph))


def as_matches(names: tuple[str, ...], graph: Graph, matches: Iterable[Match]) -> Matches:
    def row(match: Match) -> dict[str, int]:
        return {
            n: match[n] if match[n] >= 0 else graph.origin.first_new - 1 - match[n] for n in names
        }

    return Matches.of(names, [(graph.origin.sentence, row(match)) for match in matches])


class GraphMarking:
    """Rewrites each sentence, and reads the markers off the result."""

    def __init__(self, rewriter: Rewriter, program: Program) -> None:
        self.name = rewriter.name
        self._rewriter = rewriter
        self._place = program.place

    def mark(self, trees: Trees) -> Markers:
        markers: list[Marker] = []
        notices: list[Notice] = []
        for rewritten in self._rewriter.rewrite(read_graphs(trees, blind=True)):
            if len(rewritten.results) != 1:
                raise self._place.error(
                    f"the strategy gives {counted(len(rewritten.results), 'graph')} for "
                    f"{rewritten.seed}, and marking needs exactly one. Run each rule under Onf."
                )
            markers += _markers(rewritten.results[0])
            notices += rewritten.notices
        return Markers.of(markers, notices)


def _markers(graph: Graph) -> Iterator[Marker]:
    """A node with an `lvc` feature marks its targets, and an edge with one marks its ends."""

    def marker(features: dict[str, str], edges: Iterable[tuple[str, int]]) -> Marker:
        words = [edge for edge in edges if graph.is_original(edge[1])]
        return Marker(features["lvc"], words, "always" in features, "never" in features)

    for node, features in graph.nodes.items():
        if "lvc" in features:
            edges = reversed(graph.outgoing[node])
            yield marker(features, [(label_text(label), target) for _, target, label in edges])
    for source, target, label in graph.edges():
        if "lvc" in (features := dict(label)):
            yield marker(features, [(WORD_EDGE, source), (WORD_EDGE, target)])
