"""The standard view: any known scheme read as UD v2, in memory."""

from collections.abc import Sequence

import numpy as np

from lvcgraph.arrays import Ints, Mask, kernel, where
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.schemes.scheme import Scheme, Step, WordTest, find_scheme, shipped_schemes
from lvcgraph.schemes.ud import main_label

AUTO, NONE = "auto", "none"


class View:
    """`setting` is `auto`, `none` or the name of a scheme."""

    def __init__(self, setting: str = AUTO) -> None:
        self.setting = setting
        self.schemes: Sequence[Scheme] = ()
        if setting != NONE:
            self.schemes = shipped_schemes() if setting == AUTO else [find_scheme(setting)]

    def apply(self, trees: Trees) -> tuple[Trees, Ints]:
        """The translated trees, and the sentences that fit no scheme."""
        if not self.schemes:
            return trees, np.zeros(0, np.int32)
        chosen, unfit = self._recognise(trees)
        for index in np.flatnonzero(np.bincount(chosen)).tolist():
            nodes = np.equal(chosen, index).take(trees.chunk.sentence)
            trees = _translate(trees, self.schemes[index], nodes)
        return trees, where(unfit & (self.setting == AUTO))

    def _recognise(self, trees: Trees) -> tuple[Ints, Mask]:
        """For each sentence, the scheme that knows most of its labels; real files mix them."""
        chunk, labels = trees.chunk, trees.column("DEPREL")
        columns = [labels.verdicts(scheme.knows) for scheme in self.schemes]
        known = np.stack([*columns, labels.verdicts(bool)], axis=1).astype(np.int32)
        counts = _count_known(labels.codes, chunk.first_node, known)
        votes, n_labelled = 2 * counts[:, :-1], counts[:, -1]
        for index, scheme in enumerate(self.schemes):
            if scheme.telltale:
                votes[chunk.sentence[_matching(trees, scheme.telltale)], index] |= 1
        return votes.argmax(axis=1), 3 * (votes.max(axis=1) // 2) < 2 * n_labelled


@kernel
def _count_known(labels: Ints, first_node: Ints, known: Ints) -> Ints:
    counts = np.zeros((len(first_node) - 1, known.shape[1]), np.int32)
    for sentence in range(len(counts)):
        for node in range(first_node[sentence], first_node[sentence + 1]):
            for scheme in range(known.shape[1]):
                counts[sentence, scheme] += known[labels[node], scheme]
    return counts


def _translate(trees: Trees, scheme: Scheme, nodes: Mask) -> Trees:
    tags, labels = trees.column("UPOS"), trees.column("DEPREL")
    trees = trees.replacing(
        UPOS=_mapped(tags, nodes, [scheme.tags.get(tag, tag) for tag in tags.values]),
        DEPREL=_mapped(labels, nodes, list(map(scheme.renamed, labels.values))),
    )
    for step in scheme.steps:
        words = _matching(trees, step)
        words, labels = words[nodes[words]], trees.column("DEPREL")
        relabelled = [f"{step.label}{old.removeprefix(main_label(old))}" for old in labels.values]
        trees = trees.replacing(DEPREL=_mapped(labels, words, relabelled))
    return trees


def _mapped(column: Column, items: Ints | Mask, new_values: list[str]) -> Column:
    if new_values == column.values:
        return column
    return column.replaced(items, Column.of(new_values).take(column.codes[items]))


def _matching(trees: Trees, step: Step) -> Ints:
    words = _passing(trees, step.word, where(trees.head >= 0))
    if step.head:
        words = words[_passes(trees, step.head, trees.head[words])]
    return words


def _passing(trees: Trees, test: WordTest, nodes: Ints) -> Ints:
    return nodes[_passes(trees, test, nodes)]


def _passes(trees: Trees, test: WordTest, nodes: Ints) -> Mask:
    passes = np.ones(len(nodes), np.bool_)
    if wanted := test.label:
        labels = trees.column("DEPREL").take(nodes)
        passes &= labels.test(lambda label: label in wanted or main_label(label) in wanted)
    if test.tag:
        passes &= trees.column("UPOS").take(nodes).among(test.tag)
    return passes
