"""A request with its names resolved: what the engines search for."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from lvcgraph.grs import syntax as s
from lvcgraph.grs.labels import Label
from lvcgraph.grs.lexicons import LexiconIndex
from lvcgraph.grs.meaning import NODE_ID, Answers

STRUCTURES = ("tree", "forest", "cyclic", "projective")


@dataclass(frozen=True, slots=True)
class Ref:
    """Where a value comes from. `length` and `delta` are a `span`, owned by an edge's two ends."""

    kind: Literal["node", "edge", "span", "meta"]
    owners: tuple[str, ...]
    feature: str


@dataclass(frozen=True, eq=False)
class Link:
    """An edge of the pattern. An unnamed one has a name that starts with `#`."""

    name: str
    source: str
    target: str
    test: s.LabelTest
    accepts: Callable[[Label], bool]
    clause: s.Clause

    @cached_property
    def key(self) -> str:
        """Equal for links that accept the same labels, and quick to hash."""
        return repr(self.test)


@dataclass(frozen=True, eq=False)
class Adjacent:
    """Two neighbouring words: `left < right`."""

    left: str
    right: str
    clause: s.Clause

    @property
    def needs(self) -> frozenset[str]:
        return frozenset((self.left, self.right))


@dataclass(frozen=True, eq=False)
class ValueConstraint:
    """Holds of the values of `refs`. Constraints with equal keys test a value alike.

    If there is a list of `mentions`, all values that are not in it fare the same.
    """

    refs: tuple[Ref, ...]
    holds: Callable[..., bool]
    clause: s.Clause
    key: Hashable = field(default_factory=object)
    mentions: Collection[str] | None = None

    @cached_property
    def needs(self) -> frozenset[str]:
        return frozenset(owner for ref in self.refs for owner in ref.owners)

    @cached_property
    def holds_of_cell(self) -> Callable[[str], bool]:
        """For one ref. Chunks share most of their words, and a regex is slow, so it remembers."""
        return Answers(lambda cell: self.holds(cell or None)).__getitem__

    @cached_property
    def node(self) -> str | None:
        """The node, if this tests one feature of one node and nothing else."""
        is_simple = len(self.refs) == 1 and self.refs[0].kind == "node"
        is_simple = is_simple and self.refs[0].feature != NODE_ID
        return self.refs[0].owners[0] if is_simple else None


@dataclass(frozen=True, eq=False)
class PositionConstraint:
    """Holds of the positions of `nodes`, and never of a node that has none."""

    nodes: tuple[str, ...]
    holds: Callable[..., Any]
    clause: s.Clause

    @property
    def needs(self) -> frozenset[str]:
        return frozenset(self.nodes)


@dataclass(frozen=True, eq=False)
class Reach:
    """A path of edges: `source ->> target`."""

    source: str
    target: str
    clause: s.Clause

    @property
    def needs(self) -> frozenset[str]:
        return frozenset((self.source, self.target))


@dataclass(frozen=True, eq=False)
class Shape:
    """The sentence's graph is, or is not, one of `STRUCTURES`."""

    structure: str
    wanted: bool
    clause: s.Clause
    needs: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Extension:
    """A `with` or `without` block, or an edge to `*`: the match extends to `query`, or not."""

    query: "Query"
    wanted: bool
    needs: frozenset[str]
    clause: s.Clause | s.Block


Constraint = ValueConstraint | PositionConstraint | Reach | Shape | Extension


@dataclass(frozen=True, slots=True)
class Visit:
    """One step of the search in Grew's order: bind `node` (if not `None`) by way of `via`."""

    node: str | None
    via: Link | Adjacent | None


@dataclass(frozen=True, slots=True)
class LexiconUse:
    """One row of the lexicon must pass all `(column, value or where it is, negated)`."""

    index: LexiconIndex
    tests: tuple[tuple[str, Ref | str, bool], ...]

    @property
    def refs(self) -> tuple[Ref, ...]:
        return tuple(value for _, value, _ in self.tests if isinstance(value, Ref))

    def rows(self, values: Sequence[str | None]) -> Iterable[dict[str, str]]:
        """The rows that pass, given the values of `refs`."""
        if None in values:
            return ()
        given = map(str, values)
        return self.index.select(
            [(c, next(given) if isinstance(v, Ref) else v, negated) for c, v, negated in self.tests]
        )


@dataclass(frozen=True, eq=False)
class Query:
    """One block of a request, with its names resolved.

    `nodes` are those that this block adds to the ones bound around it.
    """

    nodes: tuple[str, ...]
    links: tuple[Link, ...]
    adjacent: tuple[Adjacent, ...]
    constraints: tuple[Constraint, ...]
    lexicons: Mapping[str, LexiconUse] = field(default_factory=dict)

    @cached_property
    def visits(self) -> tuple[Visit, ...]:
        """Grew's order of search, which decides the first match and the number of repeats."""
        return tuple(_visits(self))

    @cached_property
    def repeating(self) -> frozenset[str]:
        """The links that give one match for each parallel edge, not one for them all."""
        return frozenset(
            visit.via.name
            for visit in self.visits
            if isinstance(visit.via, Link) and (visit.node or not visit.via.name.startswith("#"))
        )

    def blocks(self) -> Iterator["Query"]:
        """This query and all that are nested in it."""
        yield self
        for constraint in self.constraints:
            if isinstance(constraint, Extension):
                yield from constraint.query.blocks()

    def tests_of(self, node: str) -> list[ValueConstraint]:
        """The constraints on one feature of this node and on nothing else."""
        return [c for c in self.constraints if isinstance(c, ValueConstraint) and c.node == node]


def is_injective(node: str) -> bool:
    return not node.endswith("$")


def _visits(query: Query) -> Iterator[Visit]:
    """Start at nodes that no edge enters, last name first, and follow edges depth first."""
    arrows: list[tuple[str, str, Link | Adjacent]] = []
    for pair in query.adjacent:
        arrows += [(pair.left, pair.right, pair), (pair.right, pair.left, pair)]
    links = sorted(query.links, key=_precedence)
    arrows += [(link.source, link.target, link) for link in links]
    arrows.sort(key=lambda arrow: arrow[1])
    entered = {target for _, target, _ in arrows}
    waiting = sorted(sorted(query.nodes, reverse=True), key=entered.__contains__)
    stack = [arrow for arrow in arrows if arrow[0] not in waiting]
    done: set[Link | Adjacent | None] = {None}
    while stack or waiting:
        _, target, via = stack.pop() if stack else (None, waiting[0], None)
        if target in waiting:
            waiting.remove(target)
            stack += [arrow for arrow in arrows if arrow[0] == target]
            yield Visit(target, via)
        elif via not in done:
            yield Visit(None, via)
        done.add(via)


def _precedence(link: Link) -> tuple[str, int]:
    """Of two edges between the same nodes, Grew follows the one that is higher here first."""
    test = link.test
    kind = test.negated if isinstance(test, s.Labels) else 2 + isinstance(test, s.LabelFeatures)
    return "" if link.name.startswith("#") else link.name, kind
