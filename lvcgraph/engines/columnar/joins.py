"""Searching a table: bind one name after another, always by the most selective join."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.engines.columnar import kernels
from lvcgraph.engines.columnar.table import Table
from lvcgraph.grs import query as q
from lvcgraph.grs.labels import parse_label
from lvcgraph.grs.meaning import NODE_ID, edge_feature
from lvcgraph.util.arrays import Ints, Mask, gather, group_by, indexes, spans, where

# A join that would give more rows is done in parts, so memory is flat whatever the request.
BATCH_ROWS = 1 << 19


@dataclass(frozen=True, slots=True, eq=False)
class Rows:
    """Partial matches: the node or edge bound to each name, and the row each one grew from."""

    bound: dict[str, Ints]
    sentence: Ints
    origin: Ints | None = None

    def __len__(self) -> int:
        return len(self.sentence)

    def take(self, items: Ints, new: dict[str, Ints] | None = None) -> "Rows":
        return Rows(
            {name: gather(values, items) for name, values in self.bound.items()} | (new or {}),
            gather(self.sentence, items),
            None if self.origin is None else self.origin.take(items),
        )

    def keep(self, mask: Mask) -> "Rows":
        items = where(mask)
        return self if len(items) == len(mask) else self.take(items)


def search(
    table: Table, query: q.Query, *, exact_repeats: bool = False, non_injective: Container[str] = ()
) -> Iterator[Rows]:
    """Without `exact_repeats`, parallel edges may repeat a match more often than in Grew.

    Nodes that are `non_injective` may coincide with others, as if their names ended in `$`.
    """
    return _Join(table, query, (), exact_repeats, non_injective).start()


class _Join:
    """Binds the nodes of a query, one after another."""

    def __init__(
        self,
        table: Table,
        query: q.Query,
        outer_nodes: tuple[str, ...],
        exact_repeats: bool,
        non_injective: Container[str],
    ) -> None:
        self.table = table
        self.non_injective = non_injective
        self.query = query
        self.nodes = (*outer_nodes, *query.nodes)
        self.exact_repeats = exact_repeats
        self.distinct = [n for n in self.nodes if q.is_injective(n) and n not in non_injective]
        self.passing = {node: table.passing(query.tests_of(node)) for node in query.nodes}
        # Tests of one feature of a new node are applied as the node is bound.
        self.pending: list[q.Constraint | q.Adjacent] = [
            *query.adjacent,
            *(c for c in query.constraints if getattr(c, "node", None) not in query.nodes),
        ]

    def start(self) -> Iterator[Rows]:
        table = self.table
        node = min(self.query.nodes, key=lambda name: self.passing[name][1], default=None)
        link = min(self.query.links, key=lambda k: len(self._edges_of(k)), default=None)
        if node is None:
            rows = Rows({}, where(np.diff(table.chunk.first_node) > 0))
        elif link is None:
            nodes = where(self.passing[node][0])
            rows = Rows({node: nodes}, table.sentence.take(nodes))
        else:
            edges = self._edges_of(link)
            sources, targets = gather(table.edges.source, edges), gather(table.edges.target, edges)
            rows = Rows({link.name: edges}, gather(table.sentence, targets))
            rows = self._bind(rows, {link.source: sources, link.target: targets}, tested=True)
            rows = self._finish_link(rows, link)
        return self.extend(rows, self.pending)

    def _edges_of(self, link: q.Link) -> Ints:
        """The table keeps these, so rules with a common start share the work."""
        return self.table.edges_between(link, self._may_be(link.source), self._may_be(link.target))

    def _may_be(self, node: str) -> Mask:
        return (self.passing.get(node) or self.table.passing(()))[0]

    def extend(self, rows: Rows, pending: list[q.Constraint | q.Adjacent]) -> Iterator[Rows]:
        waiting = []
        for constraint in pending:
            if not constraint.needs <= rows.bound.keys():
                waiting.append(constraint)
            elif len(rows):
                rows = rows.keep(self.holds(constraint, rows))
        if not len(rows):
            return
        parts = self._next_join(rows)
        if parts is None:
            yield rows
            return
        for part in parts:
            yield from self.extend(part, waiting)

    def _next_join(self, rows: Rows) -> Iterator[Rows] | None:
        bound = rows.bound
        for pair in self.query.adjacent:
            if (pair.left in bound) != (pair.right in bound):
                return iter([self._neighbours(rows, pair)])
        links = [
            link
            for link in self.query.links
            if link.name not in bound and (link.source in bound or link.target in bound)
        ]
        if links:
            return self._follow(rows, min(links, key=lambda link: self._fan_out(link, rows)))
        if free := [node for node in self.query.nodes if node not in bound]:
            return self._pair_up(rows, min(free, key=lambda node: self.passing[node][1]))
        return None

    def _fan_out(self, link: q.Link, rows: Rows) -> int:
        """Proportional to the rows that the join would give; 0 if it only checks."""
        return (
            0 if {link.source, link.target} <= rows.bound.keys() else 1 + len(self._edges_of(link))
        )

    def _bind(self, rows: Rows, new: dict[str, Ints], *, tested: bool = False) -> Rows:
        """Keep the rows in which the new nodes pass their tests and differ from the others."""
        bound, masks = dict(rows.bound), []
        for name, nodes in new.items():
            masks += [] if tested else [self.passing[name][0].take(nodes)]
            if name in self.distinct:
                masks += [bound[other] != nodes for other in self.distinct if other in bound]
            bound[name] = nodes
        rows = Rows(bound, rows.sentence, rows.origin)
        return rows.keep(reduce(np.logical_and, masks)) if masks else rows

    def _neighbours(self, rows: Rows, pair: q.Adjacent) -> Rows:
        """Whether they are really neighbours is left to the constraint itself."""
        if pair.left in rows.bound:
            name, nodes = pair.right, rows.bound[pair.left] + 1
        else:
            name, nodes = pair.left, rows.bound[pair.right] - 1
        return self._bind(rows, {name: nodes.clip(0, self.table.n_ordered - 1)})

    def _follow(self, rows: Rows, link: q.Link) -> Iterator[Rows]:
        table = self.table
        # A node has fewer heads than dependents, so go up if there is a choice.
        upwards = link.target in rows.bound
        near, far = (link.target, link.source) if upwards else (link.source, link.target)
        adjacency = table.incoming if upwards else table.outgoing
        far_ends = table.edges.source if upwards else table.edges.target
        tests = (table.edges.label.codes, table.label_ok(link)), (far_ends, self._may_be(far))
        for part, size in _in_batches(rows, kernels.degrees(rows.bound[near], adjacency[0])):
            origins, edges = kernels.follow(part.bound[near], adjacency, *tests, size)
            grown = part.take(origins, {link.name: edges})
            if far in part.bound:
                grown = grown.keep(grown.bound[far] == gather(far_ends, edges))
            else:
                grown = self._bind(grown, {far: gather(far_ends, edges)}, tested=True)
            yield self._finish_link(grown, link)

    def _finish_link(self, rows: Rows, link: q.Link) -> Rows:
        table, edges = self.table, rows.bound[link.name]
        if link.source == link.target:
            return rows.keep(table.edges.source.take(edges) == table.edges.target.take(edges))
        if not (self.exact_repeats and table.has_deps) or link.name in self.query.repeating:
            return rows
        # Of the parallel edges that the link accepts, only the first counts.
        accepted = table.edges_with(link)
        ends = table.edges.source[accepted].astype(np.int64) << 32 | table.edges.target[accepted]
        return rows.keep(np.isin(edges, accepted[np.unique(ends, return_index=True)[1]]))

    def _pair_up(self, rows: Rows, node: str) -> Iterator[Rows]:
        """No edge leads to the node, so try each one in the sentence."""
        nodes = where(self.passing[node][0])
        offsets, order = group_by(self.table.sentence.take(nodes), self.table.chunk.n_sentences)
        for part, _ in _in_batches(rows, np.diff(offsets).take(rows.sentence)):
            origins, slots = spans(offsets.take(part.sentence), offsets.take(part.sentence + 1))
            yield self._bind(part.take(origins), {node: nodes.take(order.take(slots))}, tested=True)

    def holds(self, constraint: q.Constraint | q.Adjacent, rows: Rows) -> Mask:
        table, bound = self.table, rows.bound
        match constraint:
            case q.ValueConstraint(node=str(node)):
                return table.passing([constraint])[0].take(bound[node])
            case q.ValueConstraint():
                columns = [values(ref, table, rows) for ref in constraint.refs]
                return _for_each_distinct(constraint.holds, columns, len(rows))
            case q.Adjacent(left, right):
                in_sentence = table.sentence.take(bound[left]) == table.sentence.take(bound[right])
                ordered = bound[right] < table.n_ordered
                return np.logical_and(in_sentence & ordered, bound[left] + 1 == bound[right])
            case q.PositionConstraint(nodes):
                positions = [bound[node] for node in nodes]
                ordered = np.maximum.reduce(positions) < table.n_ordered
                return np.logical_and(ordered, constraint.holds(*positions))
            case q.Reach(source, target):
                ends = bound[source], bound[target]
                return kernels.reaches(*ends, *table.incoming, table.edges.source)
            case q.Shape(structure, wanted):
                return np.equal(table.has_structure(structure).take(rows.sentence), wanted)
        extends = np.zeros(len(rows), np.bool_)
        outer = tuple(node for node in self.nodes if node in bound)
        join = _Join(table, constraint.query, outer, False, self.non_injective)
        for part in join.extend(replace(rows, origin=indexes(len(rows))), join.pending):
            extends[part.origin] = True
        return np.equal(extends, constraint.wanted)


def holds(table: Table, query: q.Query, constraint: q.Constraint, rows: Rows) -> Mask:
    """Of each of some matches of the query."""
    return _Join(table, query, (), False, ()).holds(constraint, rows)


def values(ref: q.Ref, table: Table, rows: Rows) -> Column:
    owners = [rows.bound[owner] for owner in ref.owners]
    if ref.kind == "node" and ref.feature == NODE_ID:
        is_loose = owners[0] >= table.n_ordered
        places = owners[0] - table.chunk.first_node[rows.sentence]
        return Column.of(
            map(str, np.where(is_loose, table.n_ordered - 1 - owners[0], places).tolist())
        )
    if ref.kind == "node":
        return table.feature(ref.feature).take(owners[0])
    if ref.kind == "meta":
        # Unlike a cell, a comment can have an empty value, which is not "no value".
        texts = (meta.get(ref.feature) for meta in table.words.meta)
        return Column.of(_EMPTY if t == "" else t or "" for t in texts).take(rows.sentence)
    if ref.kind == "edge":
        labels = table.edges.label
        features = Column.of(edge_feature(parse_label(t), ref.feature) or "" for t in labels.values)
        return features.take(labels.codes.take(owners[0]))
    delta = owners[1] - owners[0]
    spans_, codes = np.unique(abs(delta) if ref.feature == "length" else delta, return_inverse=True)
    ordered = np.maximum(*owners) < table.n_ordered
    return Column(np.where(ordered, codes + 1, 0), ["", *map(str, spans_.tolist())])


_EMPTY = "\n"


def _for_each_distinct(holds: Callable[..., bool], columns: list[Column], n_rows: int) -> Mask:
    """Ask the constraint once for each distinct combination of values."""
    key, firsts = np.zeros(n_rows, np.intp), np.zeros(1, np.intp)
    for column in columns:
        combined = key * len(column.values) + column.codes
        _, firsts, key = np.unique(combined, return_index=True, return_inverse=True)
    cells = [[{"": None, _EMPTY: ""}.get(v, v) for v in c.take(firsts).tolist()] for c in columns]
    verdicts = list(map(holds, *cells)) if columns else [holds()]
    return np.array(verdicts, np.bool_).take(key)


def _in_batches(rows: Rows, sizes: Ints) -> Iterator[tuple[Rows, int]]:
    """Split rows, each of which will grow into `sizes` rows; yield each part with its total."""
    total = int(sizes.sum(dtype=np.int64))
    if total <= BATCH_ROWS:
        yield rows, total
        return
    batch = np.cumsum(sizes, dtype=np.int64) // BATCH_ROWS
    for items in np.split(indexes(len(rows)), np.flatnonzero(np.diff(batch)) + 1):
        yield rows.take(items), int(sizes[items].sum())
