"""All the graphs of a chunk, as one table of nodes and one of edges."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Edges, Trees
from lvcgraph.engines import reading
from lvcgraph.engines.columnar import kernels
from lvcgraph.grs.labels import ENHANCED_PREFIX, parse_label
from lvcgraph.grs.query import Link, ValueConstraint
from lvcgraph.util.arrays import Ints, Mask, group_by, indexes, where


@dataclass(frozen=True, slots=True, eq=False)
class LooseNodes:
    """Nodes outside the word order: MWEs and markers. Edge sources count from the first."""

    sentence: Ints
    features: dict[str, Column]
    edges: Edges


class Words:
    """The ordered nodes of a chunk, read once for all the tables that are built on them."""

    def __init__(self, trees: Trees, *, enhanced: bool, blind: bool) -> None:
        self.trees = trees
        self.edges = reading.graph_edges(trees, enhanced=enhanced)
        self._hidden = reading.HIDDEN_FEATURES if blind else frozenset()
        self._features: dict[str, Column] = {}

    def feature(self, name: str) -> Column:
        if name in self._hidden:
            return Column.constant("", self.trees.chunk.n_nodes)
        if name not in self._features:
            self._features[name] = reading.node_feature(self.trees, name)
        return self._features[name]

    @cached_property
    def meta(self) -> list[dict[str, str]]:
        chunk = self.trees.chunk
        return [reading.sentence_meta(chunk, sentence) for sentence in range(chunk.n_sentences)]


class Table:
    """An ordered node's index is its position. Loose nodes come after all the ordered ones.

    It remembers what it works out, since the rules of a pack ask much the same.
    """

    def __init__(self, words: Words, loose: Sequence[LooseNodes] = ()) -> None:
        self.words = words
        self.chunk = words.trees.chunk
        self.n_ordered = self.chunk.n_nodes
        self._loose = loose
        self.sentence = np.concatenate([self.chunk.sentence, *(n.sentence for n in loose)])
        firsts = np.cumsum([self.n_ordered, *(len(n.sentence) for n in loose)]).tolist()
        moved = [
            Edges(nodes.edges.source + first, nodes.edges.target, nodes.edges.label)
            for nodes, first in zip(loose, firsts, strict=False)
        ]
        self.edges = Edges.concatenate([words.edges, *moved])
        self.labels = [parse_label(text) for text in self.edges.label.values]
        self._features: dict[str, Column] = {}
        self._codes: dict[str, dict[str, int]] = {}
        self._passing: dict[tuple[Hashable, ...], tuple[Mask, int]] = {}
        self._label_ok: dict[Hashable, Mask] = {}
        self._edges_with: dict[Hashable, Ints] = {}
        self._between: dict[Hashable, Ints] = {}

    def feature(self, name: str) -> Column:
        if name not in self._features:
            column = self.words.feature(name)
            if any(name in nodes.features for nodes in self._loose):
                parts = [
                    nodes.features.get(name) or Column.constant("", len(nodes.sentence))
                    for nodes in self._loose
                ]
                column = Column.concatenate([column, *parts])
            elif self._loose:
                padding = len(self.sentence) - self.n_ordered
                column = Column(np.pad(column.codes, (0, padding)), column.values)
            self._features[name] = column
        return self._features[name]

    def set_feature(self, name: str, nodes: Ints, value: str) -> None:
        self._features[name] = self.feature(name).replaced(
            nodes, Column.constant(value, len(nodes))
        )
        self._codes.pop(name, None)
        self._passing.clear()
        self._between.clear()

    def passing(self, tests: Sequence[ValueConstraint]) -> tuple[Mask, int]:
        """The nodes that pass some tests of one feature each, and how many they are."""
        key = tuple(test.key for test in tests)
        if key not in self._passing:
            masks = [self._verdicts(test) for test in tests]
            mask = np.logical_and.reduce(masks) if masks else np.ones(len(self.sentence), np.bool_)
            self._passing[key] = mask, int(np.count_nonzero(mask))
        return self._passing[key]

    def _verdicts(self, test: ValueConstraint) -> Mask:
        name = test.refs[0].feature
        column = self.feature(name)
        if test.mentions is None or len(test.mentions) > len(column.values):
            return column.test(test.holds_of_cell)
        # No cell holds a tab, so this stands for every value that is not mentioned.
        verdicts = np.full(len(column.values), test.holds("\t\n"))
        if name not in self._codes:
            self._codes[name] = dict(zip(column.values, count()))
        for value in self._codes[name].keys() & test.mentions:
            verdicts[self._codes[name][value]] = test.holds(value)
        verdicts[0] = test.holds(None)
        return column.spread(verdicts)

    def label_ok(self, link: Link) -> Mask:
        """Whether the link accepts each code of the label column."""
        if link.key not in self._label_ok:
            self._label_ok[link.key] = np.array(list(map(link.accepts, self.labels)), np.bool_)
        return self._label_ok[link.key]

    def edges_with(self, link: Link) -> Ints:
        if link.key not in self._edges_with:
            (offsets, edges), codes = self._by_label, where(self.label_ok(link)).tolist()
            runs = [edges[offsets[code] : offsets[code + 1]] for code in codes]
            own = np.concatenate([edges[:0], *runs])
            self._edges_with[link.key] = np.sort(own) if len(runs) > 1 else own
        return self._edges_with[link.key]

    @cached_property
    def _by_label(self) -> tuple[Ints, Ints]:
        return group_by(self.edges.label.codes, len(self.labels))

    def edges_between(self, link: Link, sources: Mask, targets: Mask) -> Ints:
        """Those of the link's edges whose ends are in two masks that came from `passing`."""
        key = link.key, id(sources), id(targets)
        if key not in self._between:
            ends = self.edges.source, self.edges.target
            self._between[key] = kernels.between(self.edges_with(link), *ends, sources, targets)
        return self._between[key]

    @cached_property
    def has_deps(self) -> bool:
        """Without them, no two edges of a corpus join the same nodes."""
        return bool(len(self.words.edges.source) > np.count_nonzero(self.words.trees.head >= 0))

    @cached_property
    def outgoing(self) -> tuple[Ints, Ints]:
        return group_by(self.edges.source, len(self.sentence))

    @cached_property
    def incoming(self) -> tuple[Ints, Ints]:
        return group_by(self.edges.target, len(self.sentence))

    def has_structure(self, structure: str) -> Mask:
        """For each sentence, over its basic edges and those of loose nodes."""
        if structure == "cyclic":
            # The scanner sets aside sentences with a cycle, and no edge enters a loose node.
            return np.zeros(self.chunk.n_sentences, np.bool_)
        if structure == "projective":
            return self._per_sentence(kernels.crossed(self.words.trees.head)) == 0
        basic = self.edges.label.test(lambda text: not text.startswith(ENHANCED_PREFIX))
        n_heads = np.bincount(self.edges.target[basic], minlength=len(self.sentence))
        forest = self._per_sentence(n_heads > 1) == 0
        shaped: Mask = forest & ((structure == "forest") | (self._per_sentence(n_heads == 0) == 1))
        return shaped

    def _per_sentence(self, nodes: Mask) -> Ints:
        return np.bincount(self.sentence[where(nodes)], minlength=self.chunk.n_sentences)


def gold_table(words: Words) -> Table:
    """With a node for each annotated MWE, as Grew reads a .cupt file."""
    mwes = reading.gold_nodes(words.trees.chunk)
    if not mwes:
        return Table(words)
    sentences, _, features, tokens = zip(*mwes, strict=True)
    columns = {
        name: Column.of(mwe.get(name, "") for mwe in features)
        for name in {name for mwe in features for name in mwe}
    }
    sources = np.repeat(indexes(len(mwes)), [len(nodes) for nodes in tokens])
    edges = Edges(sources, np.concatenate(tokens), Column.constant(reading.MWE_LABEL, len(sources)))
    return Table(words, [LooseNodes(np.array(sentences, np.int32), columns, edges)])
