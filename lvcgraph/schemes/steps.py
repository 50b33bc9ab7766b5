"""Running a scheme's steps over the trees of a chunk, in one kernel."""

from functools import lru_cache

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.schemes.scheme import MOVES, Scheme, WordTest, is_among
from lvcgraph.schemes.ud import main_label
from lvcgraph.util.arrays import Ints, Mask, indexes, where
from lvcgraph.util.kernels import inlined, kernel

_STAY, _PROMOTE, _LIFT, _MERGE = range(len(MOVES))
# Test 2n is of step n's word, and 2n + 1 of its head. Each has these verdicts on each label.
_OWN, _CHILD, _NO_CHILD = range(3)
# The columns of the table of steps. Code 0 changes nothing.
_MOVE, _HAS_HEAD, _TAG, _HEAD_LABEL, _HEAD_TAG = range(5)


def passes_texts(trees: Trees, test: WordTest) -> Mask:
    masks = [trees.column(name).test(regex.fullmatch) for name, regex in test.texts]
    return np.logical_and.reduce(masks) if masks else np.ones(trees.chunk.n_nodes, np.bool_)


def apply_steps(trees: Trees, scheme: Scheme, sentences: Ints) -> Trees:
    steps, tests = scheme.steps, _tests(scheme)
    labels = _with_values(trees.column("DEPREL"), _new_labels(scheme, trees.column("DEPREL")))
    tags = _with_values(trees.column("UPOS"), [t for s in steps for t in (s.tag, s.head_tag)])
    label_code, tag_code = ({v: n for n, v in enumerate(c.values)} for c in (labels, tags))
    table = [
        (
            MOVES.index(s.move),
            bool(s.head),
            tag_code[s.tag],
            label_code[s.head_label],
            tag_code[s.head_tag],
        )
        for s in steps
    ]
    relabel = [
        [label_code.get(new, 0) for new in _relabelled(scheme, old)] for old in labels.values
    ]
    with_texts = [place for place, test in enumerate(tests) if test.texts]
    texts = np.ones((len(with_texts) + 1, trees.chunk.n_nodes), np.bool_)
    text_row = np.zeros(len(tests), np.int32)
    for row, place in enumerate(with_texts, start=1):
        texts[row], text_row[place] = passes_texts(trees, tests[place]), row
    head, stem = trees.head.copy(), indexes(trees.chunk.n_nodes)
    _run(
        (sentences, trees.chunk.first_node, trees.chunk.is_word),
        (head, labels.codes, tags.codes, stem),
        (np.array(table, np.int32), np.array(relabel, np.int32)),
        (
            np.stack([_label_verdicts(scheme, label) for label in labels.values], axis=2),
            np.stack([_tag_verdicts(scheme, tag) for tag in tags.values], axis=1),
            np.array([(bool(test.child), bool(test.no_child)) for test in tests]),
            text_row,
            texts,
        ),
    )
    trees = trees.replacing(head, DEPREL=labels, UPOS=tags)
    if len(merged := where(stem != indexes(len(stem)))):
        lemmas = trees.column("LEMMA")
        inherited = lemmas.take(merged).otherwise(lemmas.take(stem[merged]))
        trees = trees.replacing(LEMMA=lemmas.replaced(merged, inherited))
    return trees


def _with_values(column: Column, more: list[str]) -> Column:
    return Column(column.codes.copy(), list(dict.fromkeys([*column.values, *more])))


def _new_labels(scheme: Scheme, labels: Column) -> list[str]:
    relabelled = {new for old in labels.values for new in _relabelled(scheme, old)}
    return sorted(relabelled | {step.head_label for step in scheme.steps})


@lru_cache(maxsize=64)
def _tests(scheme: Scheme) -> list[WordTest]:
    return [test for step in scheme.steps for test in (step.word, step.head or WordTest())]


@lru_cache(maxsize=4096)
def _relabelled(scheme: Scheme, old: str) -> list[str]:
    """What each step makes of a label. `obl:*` keeps the old subtype."""
    return [step.label.replace(":*", old.removeprefix(main_label(old))) for step in scheme.steps]


@lru_cache(maxsize=4096)
def _label_verdicts(scheme: Scheme, label: str) -> Mask:
    return np.array(
        [
            (
                not t.label or is_among(label, t.label),
                is_among(label, t.child),
                is_among(label, t.no_child),
            )
            for t in _tests(scheme)
        ]
    )


@lru_cache(maxsize=4096)
def _tag_verdicts(scheme: Scheme, tag: str) -> Mask:
    return np.array([not test.tag or tag in test.tag for test in _tests(scheme)])


_Tree = tuple[Ints, Ints, Ints, Ints]
_Tests = tuple[Mask, Mask, Mask, Ints, Mask]


@inlined
def _passes(test: int, node: int, start: int, end: int, tree: _Tree, tests: _Tests) -> bool:
    head, label, tag, _ = tree
    label_ok, tag_ok, asks_children, text_row, texts = tests
    if not (
        label_ok[test, _OWN, label[node]]
        and tag_ok[test, tag[node]]
        and texts[text_row[test], node]
    ):
        return False
    has_child = not asks_children[test, 0]
    if asks_children[test, 0] or asks_children[test, 1]:
        for other in range(start, end):
            if head[other] == node:
                has_child |= label_ok[test, _CHILD, label[other]]
                if label_ok[test, _NO_CHILD, label[other]]:
                    return False
    return has_child


@inlined
def _hand_over(head: Ints, start: int, end: int, old: int, new: int) -> None:
    for other in range(start, end):
        if head[other] == old:
            head[other] = new


@inlined
def _act(step: int, word: int, start: int, end: int, tree: _Tree, steps: tuple[Ints, Ints]) -> None:
    head, label, tag, stem = tree
    table, relabel = steps
    above, move = head[word], table[step, _MOVE]
    if move == _PROMOTE:
        _hand_over(head, start, end, above, word)
        head[word], head[above], label[word] = head[above], word, label[above]
    elif move == _LIFT and head[above] >= start:
        head[word] = head[above]
    elif move == _MERGE:
        _hand_over(head, start, end, word, above)
        stem[above] = stem[word]
    label[word] = relabel[label[word], step] or label[word]
    tag[word] = table[step, _TAG] or tag[word]
    if table[step, _HAS_HEAD]:
        label[above] = table[step, _HEAD_LABEL] or label[above]
        tag[above] = table[step, _HEAD_TAG] or tag[above]


@kernel
def _run(
    words: tuple[Ints, Ints, Mask], tree: _Tree, steps: tuple[Ints, Ints], tests: _Tests
) -> None:
    """Each step goes over a sentence from left to right. A word that rose is tested again."""
    sentences, first_node, is_word = words
    head, label, table, label_ok = tree[0], tree[1], steps[0], tests[0]
    for sentence in sentences:
        start, end = first_node[sentence] + 1, first_node[sentence + 1]
        for step in range(len(table)):
            for word in range(start, end):
                while label_ok[2 * step, _OWN, label[word]] and is_word[word]:
                    above = head[word]
                    if table[step, _HAS_HEAD] and not (
                        above >= start and _passes(2 * step + 1, above, start, end, tree, tests)
                    ):
                        break
                    if not _passes(2 * step, word, start, end, tree, tests):
                        break
                    _act(step, word, start, end, tree, steps)
                    if head[word] == above:
                        break
