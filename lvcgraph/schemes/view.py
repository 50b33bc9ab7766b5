"""The standard view: any known scheme read as UD v2, in memory."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.schemes.loading import find_scheme, shipped_schemes
from lvcgraph.schemes.scheme import Scheme, is_among
from lvcgraph.schemes.steps import apply_steps, passes_texts
from lvcgraph.schemes.ud import TAGS
from lvcgraph.util.arrays import Ints, Mask, where
from lvcgraph.util.kernels import kernel

AUTO, NONE = "auto", "none"


@dataclass(frozen=True, slots=True)
class Viewed:
    """Trees in the standard view.

    `unfit` are the sentences that fit no scheme; `schemes` counts the others. `strays` has, for
    each sentence, how many of its labels even its best scheme lacks.
    """

    trees: Trees
    unfit: Ints
    schemes: Counter[str]
    strays: Ints


class View:
    """Translates trees into the standard view.

    `setting` is `auto`, `none`, a scheme's name or a YAML file. `auto` also tries `own`.
    It is `for_ud` if the rules speak that.
    """

    def __init__(
        self, setting: str = AUTO, own: Sequence[Scheme] = (), *, for_ud: bool = False
    ) -> None:
        self.setting, self.expects_ud = setting, for_ud and setting == NONE
        self.schemes: tuple[Scheme, ...] = ()
        if setting != NONE:
            self.schemes = (
                (*own, *shipped_schemes()) if setting == AUTO else (find_scheme(setting),)
            )

    def apply(self, trees: Trees) -> Viewed:
        counts: Counter[str] = Counter()
        if not self.schemes:
            return Viewed(trees, none := np.zeros(0, np.int32), counts, none)
        chosen, unfit, strays = self._recognise(trees)
        sound = trees.chunk.faults == 0
        for index in np.flatnonzero(np.bincount(chosen)).tolist():
            own = np.equal(chosen, index)
            counts[self.schemes[index].name] += int(np.count_nonzero(own & ~unfit & sound))
            trees = _translate(trees, self.schemes[index], own)
        return Viewed(
            trees, where(unfit & (self.setting == AUTO)), +counts, strays * (self.setting == AUTO)
        )

    def _recognise(self, trees: Trees) -> tuple[Ints, Mask, Ints]:
        """For each sentence, the scheme that knows most of its labels and tags: files mix them."""
        chunk, labels, tags = trees.chunk, trees.column("DEPREL"), trees.column("UPOS")
        return _vote(
            chunk.first_node,
            trees.head,
            labels.codes,
            tags.codes,
            np.array([_label_bits(self.schemes, label) for label in labels.values], np.int32),
            np.array([_tag_bits(self.schemes, tag) for tag in tags.values], np.int32),
            len(self.schemes),
        )


def _bits(verdicts: Sequence[object]) -> int:
    return sum(1 << place for place, verdict in enumerate(verdicts) if verdict)


@lru_cache(maxsize=4096)
def _label_bits(schemes: tuple[Scheme, ...], label: str) -> tuple[int, int]:
    """A bit for each scheme that knows the label, and for each whose telltale has it."""
    telling = [s.telltale and is_among(label, s.telltale[0]) for s in schemes]
    return _bits([not label or s.knows_label(label) for s in schemes]), _bits(telling)


@lru_cache(maxsize=4096)
def _tag_bits(schemes: tuple[Scheme, ...], tag: str) -> tuple[int, int]:
    telling = [s.telltale and tag in s.telltale[1] for s in schemes]
    return _bits([not tag or s.knows_tag(tag) for s in schemes]), _bits(telling)


@kernel
def _vote(
    first_node: Ints,
    head: Ints,
    labels: Ints,
    tags: Ints,
    label_bits: Ints,
    tag_bits: Ints,
    n_schemes: int,
) -> tuple[Ints, Mask, Ints]:
    """Each sentence's scheme, whether even that lacks over a third of its labels, and how many.

    A telltale, which is a label under a tag, breaks ties.
    """
    chosen = np.zeros(len(first_node) - 1, np.int32)
    unfit, strays = np.zeros(len(chosen), np.bool_), np.zeros(len(chosen), np.int32)
    for sentence in range(len(chosen)):
        start, end = first_node[sentence], first_node[sentence + 1]
        flawless, told = -1, 0
        for node in range(start, end):
            flawless &= label_bits[labels[node], 0] & tag_bits[tags[node], 0]
            if label_bits[labels[node], 1] and head[node] >= 0:
                told |= label_bits[labels[node], 1] & tag_bits[tags[head[node]], 1]
        least = 4 * (end - start) + 2
        for scheme in range(n_schemes):
            if flawless and not flawless >> scheme & 1:
                continue
            odd_labels = odd_tags = n_labels = 0
            for node in range(start, start if flawless else end):
                n_labels += labels[node] != 0
                odd_labels += 1 - (label_bits[labels[node], 0] >> scheme & 1)
                odd_tags += 1 - (tag_bits[tags[node], 0] >> scheme & 1)
            cost = 2 * (odd_labels + odd_tags) + 1 - (told >> scheme & 1)
            if cost < least:
                least, chosen[sentence], unfit[sentence] = cost, scheme, 3 * odd_labels > n_labels
                strays[sentence] = odd_labels
    return chosen, unfit, strays


def _translate(trees: Trees, scheme: Scheme, sentences: Mask) -> Trees:
    nodes = sentences.take(trees.chunk.sentence)
    labels = trees.column("DEPREL")
    renamed = [_renamed(scheme, label) for label in labels.values]
    trees = trees.replacing(
        UPOS=_tags(trees, scheme, nodes), DEPREL=_mapped(labels, nodes, renamed)
    )
    for test, feature in scheme.features:
        words = nodes & passes_texts(trees, test)
        words &= trees.column("UPOS").among(test.tag) if test.tag else True
        feats = trees.column("FEATS")
        if words.any():
            added = [_with_feature(cell, feature) for cell in feats.values]
            trees = trees.replacing(FEATS=_mapped(feats, words, added))
    return apply_steps(trees, scheme, where(sentences)) if _may_act(scheme, trees) else trees


def _may_act(scheme: Scheme, trees: Trees) -> bool:
    """Most UD has no label that a step begins with, and is spared the look at its words."""
    labels = trees.column("DEPREL").values
    tests = (step.word.label for step in scheme.steps)
    return any(not wanted or any(is_among(label, wanted) for label in labels) for wanted in tests)


_renamed = lru_cache(maxsize=4096)(Scheme.renamed)
_standard_tag = lru_cache(maxsize=1 << 14)(Scheme.standard_tag)


def _with_feature(cell: str, feature: str) -> str:
    """What the file says itself stands."""
    has_it = f"|{feature.partition('=')[0]}=" in f"|{cell}"
    return cell if has_it else f"{cell}|{feature}".removeprefix("|")


def _tags(trees: Trees, scheme: Scheme, nodes: Mask) -> Column:
    tags = trees.column("UPOS")
    settled = tags.verdicts(lambda tag: tag in TAGS and tag not in scheme.tags)
    words = where(nodes & trees.chunk.is_word & ~settled.take(tags.codes))
    if not len(words):
        return tags
    fine = trees.chunk.cells("XPOS", trees.chunk.node_line[words])
    return tags.replaced(words, tags.take(words).combine(fine, partial(_standard_tag, scheme)))


def _mapped(column: Column, items: Mask, new_values: list[str]) -> Column:
    if new_values == column.values:
        return column
    return column.replaced(items, Column.of(new_values).take(column.codes[items]))
