"""The trees of a chunk, as rules and features see them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.column import Column
from lvcgraph.util.arrays import Ints, group_by, spans, where


@dataclass(frozen=True, slots=True, eq=False)
class Edges:
    """Labelled edges between nodes, as three columns."""

    source: Ints
    target: Ints
    label: Column

    @staticmethod
    def concatenate(tables: "list[Edges]") -> "Edges":
        if len(tables) == 1:
            return tables[0]
        return Edges(
            np.concatenate([table.source for table in tables]),
            np.concatenate([table.target for table in tables]),
            Column.concatenate([table.label for table in tables]),
        )


@dataclass(frozen=True, eq=False)
class Trees:
    """A chunk with some columns or heads read differently. The chunk's bytes never change."""

    chunk: Chunk
    head: Ints
    overrides: Mapping[str, Column] = field(default_factory=dict)
    _remembered: dict[str, Any] = field(default_factory=dict)

    @staticmethod
    def as_written(chunk: Chunk) -> "Trees":
        return Trees(chunk, chunk.head)

    def column(self, name: str) -> Column:
        return self.overrides[name] if name in self.overrides else self.chunk.column(name)

    def cells(self, name: str, nodes: Ints) -> Column:
        """The column at some nodes only, which spares reading the others. -1 has no value."""
        used = np.zeros(len(self.head) + 1, np.bool_)
        used[nodes] = True
        distinct = where(used[:-1])
        if name in self.overrides:
            own = self.overrides[name].take(distinct)
        else:
            own = self.chunk.cells(name, self.chunk.node_line.take(distinct))
        codes = np.zeros(len(used), np.int32)
        codes[distinct] = own.codes
        return Column(codes.take(nodes), own.values)

    def remembered(self, name: str, make: Callable[[], Any]) -> Any:
        """For what later stages work out from these trees, and need twice."""
        if name not in self._remembered:
            self._remembered[name] = make()
        return self._remembered[name]

    def replacing(self, head: Ints | None = None, **columns: Column) -> "Trees":
        return Trees(self.chunk, self.head if head is None else head, {**self.overrides, **columns})

    @cached_property
    def lemmas(self) -> Column:
        """Each word's lemma, or its form where it has none."""
        lemmas = self.column("LEMMA")
        gaps = where((lemmas.codes == 0) & self.chunk.is_word)
        if not len(gaps):
            return lemmas
        return lemmas.replaced(gaps, self.chunk.cells("FORM", self.chunk.node_line[gaps]))

    @cached_property
    def dependents(self) -> tuple[Ints, Ints]:
        """`(offsets, nodes)`: node n heads `nodes[offsets[n]:offsets[n + 1]]`, in order."""
        return group_by(self.head, len(self.head))

    def basic_edges(self) -> Edges:
        attached = where(self.head >= 0)
        return Edges(self.head.take(attached), attached, self.column("DEPREL").take(attached))

    def enhanced_edges(self) -> Edges:
        """The edges in DEPS. Items that name no node are skipped: CoNLL-X has PHEAD there."""
        chunk, deps = self.chunk, self.column("DEPS")
        items = [_parse_deps(value) for value in deps.values]
        offsets = np.cumsum([0, *map(len, items)], dtype=np.int32)
        flat = [item for parsed in items for item in parsed]
        dependents = where(deps.codes != 0)
        codes = deps.codes[dependents]
        owner, item = spans(offsets[codes], offsets[codes + 1])
        target = dependents[owner]
        head_ids = Column.of(head for head, _ in flat).take(item)
        source = _find_nodes(chunk, chunk.sentence[target], head_ids) if len(item) else item
        known = where(source >= 0)
        labels = Column.of(label for _, label in flat).take(item[known])
        return Edges(source[known], target[known], labels)


def node_ids(chunk: Chunk) -> Column:
    """The ID of each node as written, and "0" for an anchor."""
    return chunk.column("ID").map(lambda written: written or "0")


def _parse_deps(cell: str) -> list[tuple[str, str]]:
    items = (item.partition(":") for item in dict.fromkeys(cell.split("|")))
    return [(head, label) for head, _, label in items if label]


def _find_nodes(chunk: Chunk, sentences: Ints, ids: Column) -> Ints:
    """The node with each id in each sentence, or -1."""
    joined = Column.concatenate([node_ids(chunk), ids])
    keys = np.concatenate([chunk.sentence, sentences]).astype(np.int64) << 32 | joined.codes
    known, wanted = keys[: chunk.n_nodes], keys[chunk.n_nodes :]
    order = np.argsort(known, kind="stable").astype(np.int32)
    found = order.take(np.searchsorted(known[order], wanted), mode="clip")
    return np.where(known[found] == wanted, found, np.int32(-1))
