"""Finding the matches of a query in a graph, by backtracking in Grew's own order.

A query becomes a chain of closures. Each binds a name or tests a constraint, and calls the next.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from operator import itemgetter
from typing import Any

from lvcgraph.engines.graphs.graph import Graph
from lvcgraph.engines.graphs.shapes import has_path, has_structure
from lvcgraph.grs import query as q
from lvcgraph.grs.meaning import NODE_ID, Answers, Value, edge_feature
from lvcgraph.grs.syntax import ANY_LABEL

# The node or the edge that each name stands for. A search fills one in place, so it may also
# have names from `with` and `without` blocks.
Match = dict[str, Any]
# The rest of a search. True ends it, and leaves the match as it is.
Step = Callable[[Graph, Match], bool | None]
FeatureTest = tuple[str, Callable[[Value], bool]]

# No rule can spell this name, so a match can carry what is to be done with it.
_RECEIVER = "#receiver"
# Trying this many nodes costs less than looking for fewer.
_FEW = 3


class Matcher:
    """Finds the matches of a query in a graph. Matchers may share equal `tests`, and answers."""

    def __init__(self, query: q.Query, tests: dict[Hashable, FeatureTest] | None = None) -> None:
        block = _Block(query, {} if tests is None else tests)
        self._needed = [test for node in query.nodes for test in block.needed(node)]
        self._search = block.chain((), _deliver)

    def first(self, graph: Graph) -> Match | None:
        """The one that Grew would rewrite first."""
        for name, holds in self._needed:
            if not graph.holders(name, holds):
                return None
        match: Match = {}
        return match if self._search(graph, match) else None

    def each(self, graph: Graph, receive: Callable[[Match], None]) -> None:
        """One at a time, since there may be too many to list. `receive` must not keep them."""
        self._search(graph, {_RECEIVER: receive})

    def all(self, graph: Graph) -> list[Match]:
        found: list[Match] = []
        self.each(graph, lambda match: found.append(match.copy()))
        return found


def _deliver(_: Graph, match: Match) -> bool:
    if _RECEIVER in match:
        match[_RECEIVER](match)
    return _RECEIVER not in match


class _Block:
    """Makes the steps for the pattern, or for one block inside it."""

    def __init__(self, query: q.Query, tests: dict[Hashable, FeatureTest]) -> None:
        self._query, self._tests = query, tests

    def needed(self, node: str | None) -> list[FeatureTest]:
        """The tests that only a node with the feature can pass."""
        return [test for test in self._own(node) if not test[1](None)]

    def _own(self, node: str | None) -> list[FeatureTest]:
        return [
            self._tests.setdefault(
                each.key, (each.refs[0].feature, Answers(each.holds).__getitem__)
            )
            for each in (self._query.tests_of(node) if node else ())
        ]

    def chain(self, outer: tuple[str, ...], rest: Step) -> Step:
        """`outer` are the names bound around the block."""
        bound = [outer]
        for visit in self._query.visits:
            link = visit.via.name if isinstance(visit.via, q.Link) else None
            bound.append((*bound[-1], *filter(None, (visit.node, link))))
        # A node's own tests are part of its visit. Others come as soon as their names are bound.
        own = {each for node in self._query.nodes for each in self._query.tests_of(node)}
        due: list[list[q.Constraint]] = [[] for _ in bound]
        for each in sorted(self._query.constraints, key=_cost):
            if each not in own:
                due[next(n for n, names in enumerate(bound) if each.needs <= {*names})].append(each)
        for done in reversed(range(len(bound))):
            rest = _all_of([self._test(each, bound[done]) for each in due[done]], rest)
            if done:
                rest = self._visit(self._query.visits[done - 1], bound[done - 1], rest)
        return rest

    def _visit(self, visit: q.Visit, bound: tuple[str, ...], rest: Step) -> Step:
        node, via, query = visit.node, visit.via, self._query
        if node is None:
            if isinstance(via, q.Link):
                return _join(via, via.name in query.repeating, rest)
            assert via is not None
            beside, right = _beside(via.left, 1), via.right
            return lambda graph, match: match[right] in beside(graph, match) and rest(graph, match)
        rivals = [name for name in bound if q.is_injective(name) and q.is_injective(node)]
        if isinstance(via, q.Link):
            return _follow(via, self._own(node), rivals, rest)
        if isinstance(via, q.Adjacent):
            options = _beside(via.right, -1) if node == via.left else _beside(via.left, 1)
        else:
            links = [link for link in query.links if link.source == node]
            below = next((link for link in links if link.target in bound), None)
            options = _heads(below) if below else self._starts(node, links)
        return _choose(node, options, self._own(node), rivals, rest)

    def _starts(self, node: str, links: list[q.Link]) -> "_Options":
        """The fewest nodes that one test or one edge of this node allows."""
        needed = self.needed(node)
        labelled = [link for link in links if link.test != ANY_LABEL]
        below = [test for link in links for test in self.needed(link.target)]

        def options(graph: Graph, _: Match) -> Iterable[int]:
            fewest: Collection[int] = graph.nodes
            for name, holds in needed:
                if len(found := graph.holders(name, holds)) < len(fewest):
                    fewest = found
            for name, holds in below:
                if len(fewest) > _FEW and len(found := graph.holders(name, holds)) < len(fewest):
                    fewest = {edge[0] for target in found for edge in graph.incoming[target]}
            for link in labelled:
                if len(fewest) > _FEW and len(sources := _sources(graph, link)) < len(fewest):
                    fewest = sources
            return sorted(fewest, reverse=True)

        return options

    def _test(self, constraint: q.Constraint, bound: tuple[str, ...]) -> Step:
        match constraint:
            case q.ValueConstraint(refs, holds):
                return _value_test([value_getter(ref) for ref in refs], holds)
            case q.PositionConstraint(nodes, holds):
                return _position_test(nodes, holds)
            case q.Reach(source, target):
                return lambda graph, match: has_path(graph, match[source], match[target])
            case q.Shape(structure, wanted):
                return lambda graph, _: has_structure(graph, structure) == wanted
        extends = _Block(constraint.query, self._tests).chain(bound, lambda _, __: True)
        return extends if constraint.wanted else lambda graph, match: not extends(graph, match)


def _cost(constraint: q.Constraint) -> tuple[bool, int]:
    return not isinstance(constraint, q.ValueConstraint | q.PositionConstraint), len(
        constraint.needs
    )


_Options = Callable[[Graph, Match], Iterable[int]]


def _sources(graph: Graph, link: q.Link) -> set[int]:
    found: set[int] | None = graph.remembered.get(link.key)
    if found is None:
        labelled = graph.labelled
        found = {edge[0] for label in filter(link.accepts, labelled) for edge in labelled[label]}
        graph.remembered[link.key] = found
    return found


def _heads(link: q.Link) -> _Options:
    target = link.target

    def options(graph: Graph, match: Match) -> Iterable[int]:
        edges = graph.incoming[match[target]]
        if len(edges) == 1:
            return edges[0][:1]
        return sorted({edge[0] for edge in edges}, reverse=True)

    return options


def _beside(near: str, step: int) -> _Options:
    def options(graph: Graph, match: Match) -> Iterable[int]:
        position = graph.positions.get(match[near])
        if position is None or not 0 <= position + step < len(graph.order):
            return ()
        return (graph.order[position + step],)

    return options


def _fits(
    graph: Graph, match: Match, node: int, tests: list[FeatureTest], rivals: list[str]
) -> bool:
    features = graph.nodes[node]
    for name, holds in tests:
        if not holds(features.get(name)):
            return False
    for rival in rivals:  # noqa: SIM110 (a generator would double the time)
        if match[rival] == node:
            return False
    return True


def _choose(
    name: str, options: _Options, tests: list[FeatureTest], rivals: list[str], rest: Step
) -> Step:
    def step(graph: Graph, match: Match) -> bool:
        for node in options(graph, match):
            if _fits(graph, match, node, tests, rivals):
                match[name] = node
                if rest(graph, match):
                    return True
        return False

    return step


def _follow(link: q.Link, tests: list[FeatureTest], rivals: list[str], rest: Step) -> Step:
    """Along an edge, to a node that is not yet bound."""
    name, source, target, accepts = link.name, link.source, link.target, link.accepts

    def step(graph: Graph, match: Match) -> bool:
        for edge in graph.outgoing[match[source]]:
            if accepts(edge[2]) and _fits(graph, match, edge[1], tests, rivals):
                match[target], match[name] = edge[1], edge
                if rest(graph, match):
                    return True
        return False

    return step


def _join(link: q.Link, repeats: bool, rest: Step) -> Step:
    """An edge between two bound nodes."""
    name, source, target, accepts = link.name, link.source, link.target, link.accepts

    def step(graph: Graph, match: Match) -> bool | None:
        end = match[target]
        for edge in graph.outgoing[match[source]]:
            if edge[1] == end and accepts(edge[2]):
                match[name] = edge
                if (ended := rest(graph, match)) or not repeats:
                    return ended
        return False

    return step


def _all_of(tests: list[Step], rest: Step) -> Step:
    def step(graph: Graph, match: Match) -> bool | None:
        for test in tests:
            if not test(graph, match):
                return False
        return rest(graph, match)

    return step if tests else rest


def _value_test(
    getters: Sequence[Callable[[Graph, Match], Value]], holds: Callable[..., bool]
) -> Step:
    if len(getters) == 1:
        [get] = getters
        return lambda graph, match: holds(get(graph, match))
    return lambda graph, match: holds(*[get(graph, match) for get in getters])


def _position_test(names: tuple[str, ...], holds: Callable[..., bool]) -> Step:
    nodes = itemgetter(*names)

    def test(graph: Graph, match: Match) -> bool:
        try:
            return holds(*itemgetter(*nodes(match))(graph.positions))
        except KeyError:  # A node outside the word order.
            return False

    return test


def value_getter(ref: q.Ref) -> Callable[[Graph, Match], Value]:
    feature = ref.feature
    if ref.kind == "meta":
        return lambda graph, _: graph.origin.meta.get(feature)
    owner = ref.owners[0]
    if ref.kind == "node" and feature == NODE_ID:
        return lambda graph, match: str(match[owner] - graph.origin.anchor * (match[owner] >= 0))
    if ref.kind == "node":
        return lambda graph, match: graph.nodes[match[owner]].get(feature)
    if ref.kind == "edge":
        return lambda _, match: edge_feature(match[owner][2], feature)

    def span(graph: Graph, match: Match) -> Value:
        source, target = (graph.positions.get(match[end]) for end in ref.owners)
        if source is None or target is None:
            return None
        return str(abs(target - source) if feature == "length" else target - source)

    return span
