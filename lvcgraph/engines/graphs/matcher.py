"""Finding the matches of a query in a graph, by backtracking in Grew's own order."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any

import networkx as nx

from lvcgraph.engines.graphs.graph import Graph
from lvcgraph.grs import query as q
from lvcgraph.grs.meaning import NODE_ID, Value, edge_feature, edges_test

# The node or the edge that each name stands for.
Match = dict[str, Any]


class Matcher:
    """Finds the matches of a query in a graph.

    `outer` are the names bound around a `with` or `without` block.
    """

    def __init__(self, query: q.Query, outer: tuple[str, ...] = ()) -> None:
        self._query = query
        self._inner: dict[q.Extension, Matcher] = {}
        # Each constraint is tested as soon as its names are bound: `_due[n]` before visit n.
        self._due: list[list[q.Constraint]] = []
        bound, waiting = dict.fromkeys(outer), list(query.constraints)
        for visit in (q.Visit(None, None), *query.visits):
            link = visit.via.name if isinstance(visit.via, q.Link) else None
            bound |= dict.fromkeys(filter(None, (visit.node, link)))
            self._due.append([each for each in waiting if each.needs <= bound.keys()])
            waiting = [each for each in waiting if each not in self._due[-1]]
            for constraint in self._due[-1]:
                if isinstance(constraint, q.Extension):
                    self._inner[constraint] = Matcher(constraint.query, tuple(bound))

    def matches(self, graph: Graph, outer: Match | None = None) -> Iterator[Match]:
        """The first is the one that Grew would rewrite first."""
        return self._extend(graph, outer or {}, 0)

    def _extend(self, graph: Graph, match: Match, done: int) -> Iterator[Match]:
        for constraint in self._due[done]:
            if not self._holds(graph, constraint, match):
                return
        if done == len(self._query.visits):
            yield match
            return
        visit = self._query.visits[done]
        for new in self._options(graph, visit, match):
            if visit.node is None or _is_free(visit.node, new[visit.node], match):
                yield from self._extend(graph, match | new, done + 1)

    def _options(self, graph: Graph, visit: q.Visit, match: Match) -> Iterable[Match]:
        node, via = visit.node, visit.via
        if isinstance(via, q.Link):
            source = match[via.source]
            labels_to = graph.arcs.succ[source]
            targets = sorted(labels_to, reverse=True) if node else [match[via.target]]
            edges = [
                (source, target, label)
                for target in targets
                for label in sorted(labels_to.get(target, ()), reverse=True)
                if via.accepts(label)
            ]
            if via.name not in self._query.repeating:
                del edges[1:]
            return ({via.target: edge[1], via.name: edge} for edge in edges)
        if isinstance(via, q.Adjacent):
            near, far, step = (
                (via.right, via.left, -1) if node == via.left else (via.left, via.right, 1)
            )
            position = graph.position(match[near])
            if position is None or not 0 <= position + step < len(graph.order):
                return ()
            neighbour = graph.order[position + step]
            return [{far: neighbour}] if match.get(far, neighbour) == neighbour else ()
        assert node is not None
        # Where the node must head a bound one, only that one's heads need be tried.
        links = (k for k in self._query.links if k.source == node and k.target in match)
        nodes = min((graph.arcs.pred[match[k.target]] for k in links), key=len, default=graph.arcs)
        return ({node: each} for each in sorted(nodes, reverse=True))

    def _holds(self, graph: Graph, constraint: q.Constraint, match: Match) -> bool:
        if isinstance(constraint, q.ValueConstraint):
            return constraint.holds(*[value_of(graph, ref, match) for ref in constraint.refs])
        if isinstance(constraint, q.PositionConstraint):
            positions = [graph.position(match[node]) for node in constraint.nodes]
            return None not in positions and constraint.holds(*positions)
        if isinstance(constraint, q.Reach):
            return nx.has_path(graph.arcs, match[constraint.source], match[constraint.target])
        if isinstance(constraint, q.Shape):
            return _has_structure(graph, constraint.structure) == constraint.wanted
        extended = next(self._inner[constraint].matches(graph, match), None)
        return (extended is not None) == constraint.wanted


def _is_free(name: str, node: int, match: Match) -> bool:
    if not q.is_injective(name):
        return True
    return not any(node == taken and q.is_injective(other) for other, taken in match.items())


def value_of(graph: Graph, ref: q.Ref, match: Match) -> Value:
    if ref.kind == "node" and ref.feature == NODE_ID:
        node = match[ref.owners[0]]
        return str(node - graph.anchor * (node >= 0))
    if ref.kind == "node":
        return graph.features(match[ref.owners[0]]).get(ref.feature)
    if ref.kind == "meta":
        return graph.meta.get(ref.feature)
    if ref.kind == "edge":
        return edge_feature(match[ref.owners[0]][2], ref.feature)
    source, target = (graph.position(match[owner]) for owner in ref.owners)
    if source is None or target is None:
        return None
    return str(abs(target - source) if ref.feature == "length" else target - source)


def _has_structure(graph: Graph, structure: str) -> bool:
    edges = [edge for edge in graph.edges() if "enhanced" not in dict(edge[2])]
    if structure == "projective":
        arcs = [(graph.position(source), graph.position(target)) for source, target, _ in edges]
        pairs = combinations([arc for arc in arcs if None not in arc], 2)
        crosses = edges_test("><")
        return not any(crosses(*one, *other) for one, other in pairs)
    basic = nx.MultiDiGraph()
    basic.add_nodes_from(graph.arcs)
    basic.add_edges_from(edge[:2] for edge in edges)
    if structure == "cyclic":
        return not nx.is_directed_acyclic_graph(basic)
    is_shaped = nx.is_arborescence if structure == "tree" else nx.is_branching
    return not basic or is_shaped(basic)
