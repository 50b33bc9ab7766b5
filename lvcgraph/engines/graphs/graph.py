"""One sentence as a graph that rules can change."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from lvcgraph.errors import Notice
from lvcgraph.grs.labels import Label

Edge = tuple[int, int, Label]
Features = dict[str, str]


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a graph comes from. New nodes count on from `first_new`."""

    meta: dict[str, str]
    sentence: int
    where: tuple[str, int]
    first_new: int
    anchor: int


@dataclass(eq=False, slots=True)
class Graph:
    """A word is its node of the chunk, an MWE is -1 less its place in `gold_nodes`, and new
    nodes come last. That is Grew's order too, and `outgoing` is in the reverse of it.

    Copies share `order` and the values of the tables, so those are replaced, never changed.
    """

    origin: Origin
    nodes: dict[int, Features]
    order: list[int]
    next_node: int
    outgoing: dict[int, list[Edge]]
    incoming: dict[int, list[Edge]]
    labelled: dict[Label, list[Edge]]
    positions: dict[int, int]
    _holders: dict[str, dict[Any, list[int]]] = field(default_factory=dict)
    # What searches have worked out from the edges, until one changes.
    remembered: dict[Any, Any] = field(default_factory=dict)

    @staticmethod
    def of(
        origin: Origin, nodes: dict[int, Features], order: list[int], edges: Iterable[Edge]
    ) -> "Graph":
        outgoing: dict[int, list[Edge]] = {node: [] for node in nodes}
        incoming: dict[int, list[Edge]] = {node: [] for node in nodes}
        labelled: dict[Label, list[Edge]] = {}
        last = None
        for edge in sorted(edges, reverse=True):
            if edge != last:
                source, target, label = last = edge
                outgoing[source].append(edge)
                incoming[target].append(edge)
                labelled.setdefault(label, []).append(edge)
        next_node = max(origin.first_new, max(nodes, default=0) + 1)
        return Graph(origin, nodes, order, next_node, outgoing, incoming, labelled, _places(order))

    def copy(self) -> "Graph":
        return Graph(
            self.origin,
            self.nodes.copy(),
            self.order,
            self.next_node,
            self.outgoing.copy(),
            self.incoming.copy(),
            self.labelled.copy(),
            self.positions,
            self._holders.copy(),
        )

    def edges(self) -> list[Edge]:
        return list(chain.from_iterable(self.outgoing.values()))

    def has_edge(self, edge: Edge) -> bool:
        return edge in self.incoming.get(edge[1], ())

    def holders(self, name: str, holds: Callable[[str], bool]) -> list[int]:
        """The nodes that have a feature with a value that passes, last first."""
        known = self._holders.setdefault(name, {})
        found = known.get(holds)
        if found is None:
            found = [n for n, own in self.nodes.items() if name in own and holds(own[name])]
            found.sort(reverse=True)
            known[holds] = found
        return found

    def is_original(self, node: int) -> bool:
        return 0 <= node < self.origin.first_new

    def add_node(self) -> int:
        node = self.next_node
        self.nodes[node], self.outgoing[node], self.incoming[node] = {}, [], []
        self.next_node += 1
        return node

    def remove_node(self, node: int) -> None:
        if node in self.nodes:
            self.place(node, None)
            for edge in self.outgoing[node] + self.incoming[node]:
                self.remove_edge(edge)
            for name in self.nodes.pop(node):
                self._holders.pop(name, None)
            del self.outgoing[node], self.incoming[node]

    def set_feature(self, node: int, name: str, value: str | None) -> None:
        features = self.nodes[node] = self.nodes[node].copy()
        features.pop(name, None)
        if value is not None:
            features[name] = value
        known = self._holders[name] = self._holders.get(name, {}).copy()
        for holds, found in known.items():
            if value is not None and holds(value):
                known[holds] = sorted({*found, node}, reverse=True)
            elif node in found:
                known[holds] = [other for other in found if other != node]

    def add_edge(self, edge: Edge) -> None:
        source, target, label = edge
        if edge not in self.incoming[target]:
            self.outgoing[source] = sorted([*self.outgoing[source], edge], reverse=True)
            self.incoming[target] = [*self.incoming[target], edge]
            self.labelled[label] = [*self.labelled.get(label, ()), edge]
            self.remembered.clear()

    def remove_edge(self, edge: Edge) -> None:
        source, target, label = edge
        if self.has_edge(edge):
            self.outgoing[source] = outgoing = self.outgoing[source].copy()
            self.incoming[target] = incoming = self.incoming[target].copy()
            alike = self.labelled.pop(label).copy()
            outgoing.remove(edge)
            incoming.remove(edge)
            alike.remove(edge)
            if alike:
                self.labelled[label] = alike
            self.remembered.clear()

    def place(self, node: int, position: int | None) -> None:
        """Put a node into the word order or, with `None`, take it out."""
        if position is not None or node in self.positions:
            self.order = [other for other in self.order if other != node]
            if position is not None:
                self.order.insert(position, node)
            self.positions = _places(self.order)

    def notice(self, message: str) -> Notice:
        return Notice(message, *self.origin.where)

    def __str__(self) -> str:
        return "the sentence at {}:{}".format(*self.origin.where)


def _places(order: list[int]) -> dict[int, int]:
    return dict(zip(order, range(len(order)), strict=True))
