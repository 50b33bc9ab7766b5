"""The way in for every command: scan a piece, check it, and put it in the standard view."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.faults import broken_sentences, refuse_unusable
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.trees import Trees
from lvcgraph.errors import InputError, Notice, counted, excerpt
from lvcgraph.schemes.loading import find_scheme
from lvcgraph.schemes.ud import TAGS
from lvcgraph.schemes.view import View, Viewed
from lvcgraph.util.arrays import Ints, Mask, where

# A file with a fault in every sentence must not bury the summary.
MAX_NOTICES = 50
_MOST_STRAYS = 0.08


@dataclass
class Tally:
    """What was read. Tallies of chunks add up to that of a run."""

    words: int = 0
    sentences: int = 0
    broken: int = 0
    unfit: int = 0
    untagged: int = 0
    notices: list[Notice] = field(default_factory=list)
    schemes: Counter[str] = field(default_factory=Counter)
    strays: int = 0

    def add(self, other: Self) -> None:
        for name, value in vars(other).items():
            if value:
                setattr(self, name, getattr(self, name) + value)
        del self.notices[MAX_NOTICES:]

    def warnings(self) -> list[str]:
        found = []
        if self.broken:
            found.append(f"{counted(self.broken, 'broken sentence')} passed over.")
        if self.unfit:
            found.append(
                f"the labels of {counted(self.unfit, 'sentence')} fit no known scheme, "
                "so rules may miss LVCs there. Name the scheme with --scheme."
            )
        if self.untagged:
            found.append(
                f"no word has a UPOS in {counted(self.untagged, 'sentence')}, "
                "so rules miss the LVCs there. Run a tagger on them."
            )
        return found


def read_trees(piece: Piece, view: View, *, strict: bool = False) -> tuple[Trees, Tally]:
    chunk = Chunk(piece)
    refuse_unusable(chunk)
    n_broken, notices = broken_sentences(chunk, MAX_NOTICES)
    if strict and notices:
        raise InputError(notices[0].message, notices[0].path, notices[0].line)
    viewed = view.apply(Trees.as_written(chunk))
    trees, unfit = viewed.trees, viewed.unfit
    if piece.opens_file and view.schemes:
        _refuse_unknown_scheme(viewed, view)
    if piece.opens_file and view.expects_ud:
        _refuse_other_labels(trees)
    doubts = n_broken, len(unfit), len(_untagged(trees)) if view.schemes else 0
    labels = viewed.schemes, int(viewed.strays.sum())
    return trees, Tally(chunk.n_words, chunk.n_sentences, *doubts, notices, *labels)


def _untagged(trees: Trees) -> Ints:
    """Sentences of several words, none of which has a tag."""
    chunk, tags = trees.chunk, trees.column("UPOS").codes
    gaps = np.bincount(chunk.sentence[tags == 0], minlength=chunk.n_sentences)
    return where((gaps > 1) & (gaps == np.diff(chunk.first_node)))


def may_be_at_fault(trees: Trees, tally: Tally, view: View, lines: Ints) -> Mask:
    """For the stretches between `lines`: false where `read_trees` has nothing to say of it."""
    chunk = trees.chunk
    sentences = np.searchsorted(chunk.starts, lines)

    def count(items: Mask, bounds: Ints = chunk.first_node[sentences]) -> Ints:
        return np.diff(np.searchsorted(np.flatnonzero(items), bounds))

    faulty = chunk.faults != 0
    if tally.strays:
        faulty[view.apply(Trees.as_written(chunk)).strays > 0] = True
    if tally.untagged:
        faulty[_untagged(trees)] = True
    doubtful = (count(faulty, sentences) > 0) | (np.diff(sentences) == 0)
    if view.schemes:
        words = np.diff(chunk.first_node[sentences])
        doubtful |= 2 * count(~trees.column("UPOS").among(TAGS)) > words + np.diff(sentences) - 1
        doubtful |= count(trees.column("DEPREL").codes == 0) == words
    return doubtful


def _refuse_other_labels(trees: Trees) -> None:
    """With `--scheme none`, the rules of a pack would find next to nothing."""
    ud, labels = find_scheme("ud2"), trees.column("DEPREL")
    is_odd = labels.test(lambda label: not ud.knows_label(label)) & trees.chunk.is_word
    is_odd |= trees.chunk.is_word & ~trees.column("UPOS").among(TAGS)
    if 3 * is_odd.sum() > trees.chunk.is_word.sum():
        raise trees.chunk.error(
            trees.chunk.node_line[is_odd][0],
            "this pack's rules speak UD, and these labels and tags do not. Leave out --scheme "
            "none or, to use them as they are, `mine --scheme none` a pack of your own.",
        )


def _refuse_unknown_scheme(viewed: Viewed, view: View) -> None:
    """Otherwise no rule would match, and an empty result would pass for "no LVCs"."""
    trees, chunk, unfit = viewed.trees, viewed.trees.chunk, viewed.unfit
    cure = "Name the scheme with --scheme or, if it is none of ours, write it as a YAML file."
    is_lost = 2 * sum(len(chunk.nodes(sentence)) for sentence in unfit.tolist()) > chunk.n_nodes
    # Strays in most sentences mark another scheme; a few unfit sentences mark a mixed file.
    spread = where(viewed.strays > 0)
    is_guess = (
        2 * len(spread) > chunk.n_sentences and viewed.strays.sum() > _MOST_STRAYS * chunk.n_words
    )
    if is_lost or is_guess:
        labels = chunk.column("DEPREL").values[1:]
        odd = [label for label in labels if not any(s.knows_label(label) for s in view.schemes)]
        shown = ", ".join(map(excerpt, (odd or labels)[:4]))
        raise chunk.error(chunk.starts[spread[0]], f"labels such as {shown} fit no scheme. {cure}")
    for column in ("DEPREL", "UPOS") if chunk.n_nodes else ():
        if not trees.column(column).codes.any():
            raise chunk.error(
                chunk.starts[0],
                f"no word has a {column}, and rules need it. Run a tagger and a parser that fill "
                "it in.",
            )
    tags = trees.column("UPOS")
    if 2 * np.count_nonzero(tags.among(TAGS)) < np.count_nonzero(tags.codes):
        shown = ", ".join(
            [excerpt(tag) for tag in tags.compact().values[1:] if tag not in TAGS][:4]
        )
        raise chunk.error(chunk.starts[0], f"tags such as {shown} fit no scheme. {cure}")
