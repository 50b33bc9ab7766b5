"""The columnar engine's two faces: running a plan of marking rules, and searching."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Edges, Trees
from lvcgraph.engines.columnar import kernels
from lvcgraph.engines.columnar.actions import Flag, Mark
from lvcgraph.engines.columnar.joins import Rows, search
from lvcgraph.engines.columnar.plan import Step, plan
from lvcgraph.engines.columnar.table import LooseNodes, Table, Words, gold_table
from lvcgraph.engines.results import (
    MAX_MARKERS_PER_SENTENCE,
    NOUN_EDGE,
    VERB_EDGE,
    Markers,
    Matches,
    too_many_markers,
)
from lvcgraph.grs import query as q
from lvcgraph.grs import syntax as s
from lvcgraph.grs.labels import ENHANCED_PREFIX
from lvcgraph.grs.system import Program
from lvcgraph.util.arrays import Ints, Mask, indexes, stack_padded, where


class ColumnarSearch:
    """Runs a request on all sentences of a chunk at once."""

    name = "columnar"

    def __init__(self, query: q.Query) -> None:
        self._query = query
        self._enhanced = may_follow_deps([query])

    def search(self, trees: Trees) -> Iterator[Matches]:
        table = gold_table(Words(trees, enhanced=self._enhanced, blind=False))
        for rows in search(table, self._query, exact_repeats=True):
            yield Matches(rows.sentence, {node: rows.bound[node] for node in self._query.nodes})


class ColumnarMarking:
    """Raises `Unsupported` for rules that it could not run as Grew does."""

    name = "columnar"

    def __init__(self, program: Program) -> None:
        self._steps = plan(program)
        self._enhanced = may_follow_deps(step.query for step in self._steps)

    def mark(self, trees: Trees) -> Markers:
        run = _Run(Words(trees, enhanced=self._enhanced, blind=True))
        for step in self._steps:
            run.apply(step)
        return run.markers()


def _side_by_side(columns: list[Ints]) -> Ints:
    """`np.stack` takes longer to check its arguments than most rules take to match."""
    matrix = np.empty((len(columns[0]), len(columns)), np.int32)
    for place, column in enumerate(columns):
        matrix[:, place] = column
    return matrix


def may_follow_deps(queries: Iterable[q.Query]) -> bool:
    """Reading DEPS costs as much as reading the trees, and most rules never look at it."""
    blocks = [block for query in queries for block in query.blocks()]
    return any(isinstance(c, q.Reach) for block in blocks for c in block.constraints) or any(
        _may_accept_enhanced(link.test) for block in blocks for link in block.links
    )


def _may_accept_enhanced(test: s.LabelTest) -> bool:
    if isinstance(test, s.Labels) and not test.negated:
        return any(label.startswith(ENHANCED_PREFIX) or "=" in label for label in test.labels)
    return not (
        isinstance(test, s.LabelFeatures) and s.FeatureTest("enhanced", s.Absent()) in test.tests
    )


@dataclass(frozen=True, slots=True, eq=False)
class _Batch:
    """The markers that one step made. `flags` has what later steps set on each of them."""

    mark: Mark
    sentence: Ints
    targets: Ints
    flags: dict[str, Column]

    def feature(self, name: str) -> Column:
        born_with = Column.constant(self.mark.features.get(name, ""), len(self.sentence))
        return self.flags.get(name, born_with)

    def has(self, name: str) -> Mask:
        if name in self.flags:
            return np.not_equal(self.flags[name].codes, 0)
        return np.full(len(self.sentence), name in self.mark.features)

    def role(self, label: str) -> Ints:
        slots = [slot for slot, own in enumerate(self.mark.labels) if own == label]
        if not slots:
            return np.full(len(self.sentence), -1, np.int32)
        leftmost: Ints = np.minimum.reduce([self.targets[:, slot] for slot in slots])
        return leftmost

    def take(self, items: Ints) -> "_Batch":
        flags = {name: column.take(items) for name, column in self.flags.items()}
        return _Batch(self.mark, self.sentence[items], self.targets[items], flags)

    def as_nodes(self) -> LooseNodes:
        count, width = self.targets.shape
        labels = Column.of(self.mark.labels).take(np.tile(indexes(width), count))
        edges = Edges(np.repeat(indexes(count), width), self.targets.ravel(), labels)
        names = (*self.mark.features, *self.flags)
        return LooseNodes(self.sentence, {name: self.feature(name) for name in names}, edges)


class _Run:
    """One chunk on its way through the steps."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._plain = Table(words)
        self._current: Table | None = None
        self._batches: list[_Batch] = []
        self._word_flags: list[tuple[str, Ints, str]] = []

    def apply(self, step: Step) -> None:
        table = self._with_changes() if step.sees_changes else self._plain
        matches = search(table, step.query)
        if isinstance(step.action, Mark):
            return self._mark(step, step.action, matches)
        chosen = np.zeros(len(table.sentence), np.bool_)
        for rows in matches:
            chosen[rows.bound[step.action.node]] = True
        if not chosen.any():
            return None
        if isinstance(step.action, Flag):
            return self._flag(step.action, chosen)
        self._batches = [batch.take(where(~own)) for batch, own in self._by_batch(chosen)]
        self._current = None
        return None

    def _with_changes(self) -> Table:
        if self._current is None:
            self._current = Table(self._words, [batch.as_nodes() for batch in self._batches])
            for flag in self._word_flags:
                self._current.set_feature(*flag)
        return self._current

    def _by_batch(self, nodes: Mask) -> Iterator[tuple[_Batch, Mask]]:
        first = self._plain.n_ordered
        for batch in self._batches:
            yield batch, nodes[first : (first := first + len(batch.sentence))]

    def _flag(self, flag: Flag, chosen: Mask) -> None:
        for name, value in flag.features.items():
            self._word_flags.append((name, where(chosen[: self._plain.n_ordered]), value))
            for batch, own in self._by_batch(chosen):
                if len(items := where(own)):
                    new = Column.constant(value, len(items))
                    batch.flags[name] = batch.feature(name).replaced(items, new)
            if self._current is not None:
                self._current.set_feature(name, where(chosen), value)

    def _mark(self, step: Step, mark: Mark, matches: Iterator[Rows]) -> None:
        rows = self._gather(step, matches)
        if rows is None:
            return
        # Grew takes the match with the highest nodes first.
        turns = [-rows.bound[visit.node] for visit in step.rule.query.visits if visit.node]
        guard_edges = [edge for guard in step.guards for edge in guard]
        targets = _side_by_side([rows.bound[node] for node in mark.targets])
        kept = kernels.unguarded(
            _side_by_side([rows.sentence, *turns]),
            targets,
            _side_by_side([rows.bound[node] for node, _ in guard_edges]),
            np.array([slots for _, slots in guard_edges]),
            np.array([n for n, guard in enumerate(step.guards) for _ in guard], np.int32),
        )
        self._batches.append(_Batch(mark, rows.sentence[kept], targets[kept], {}))
        self._current = None

    def _gather(self, step: Step, matches: Iterator[Rows]) -> Rows | None:
        chunk, parts, total = self._plain.chunk, [], 0
        counts, counted = np.zeros(chunk.n_sentences, np.intp), 0
        for rows in matches:
            parts.append(rows)
            if (total := total + len(rows)) > MAX_MARKERS_PER_SENTENCE:
                for part in parts[counted:]:
                    counts += np.bincount(part.sentence, minlength=chunk.n_sentences)
                counted = len(parts)
                if counts.max() > MAX_MARKERS_PER_SENTENCE:
                    raise too_many_markers(
                        chunk, int(counts.argmax()), f"rule {step.rule.name} finds"
                    )
        if len(parts) < 2:
            return parts[0] if parts else None
        bound = {node: np.concatenate([p.bound[node] for p in parts]) for node in step.query.nodes}
        return Rows(bound, np.concatenate([part.sentence for part in parts]))

    def markers(self) -> Markers:
        batches = [batch for batch in self._batches if "lvc" in batch.mark.features]
        if not batches:
            return Markers.of([])
        sizes = [len(batch.sentence) for batch in batches]
        tokens = stack_padded([batch.targets for batch in batches])
        names = Column.of(batch.mark.features["lvc"] for batch in batches)
        return Markers(
            names.take(np.repeat(indexes(len(batches)), sizes)),
            tokens,
            np.concatenate([batch.role(VERB_EDGE) for batch in batches]),
            np.concatenate([batch.role(NOUN_EDGE) for batch in batches]),
            np.concatenate([batch.has("always") for batch in batches]),
            np.concatenate([batch.has("never") for batch in batches]),
        )
