"""Annotated corpora, read for mining, training and checking rules."""

import pickle
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.faults import NO_HEADS
from lvcgraph.corpus.mwes import NOT_MWE, Annotation
from lvcgraph.corpus.pieces import read_pieces
from lvcgraph.corpus.trees import Trees
from lvcgraph.errors import InputError, counted
from lvcgraph.reading.folders import Selection
from lvcgraph.reading.sources import DEFINITIONS, OWN, UNPARSED, category_of_file, with_flat_trees
from lvcgraph.reading.spool import Kept, Spool
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.view import View
from lvcgraph.util.arrays import Ints, Mask
from lvcgraph.util.files import display_name

# In running text, even Persian has an MWE in under four sentences of five.
_MOST_WITH_AN_MWE, MOST_WEIGHT = 0.9, 10
_BYTES_IN_MEMORY = 16 << 20
NOT_ANNOTATED = (
    "no sentence is annotated: the MWE column is missing or holds _, as in a blind file. "
    "Give a .cupt file with * or a code on every word."
)


@dataclass(frozen=True, slots=True, eq=False)
class _Shelved:
    """Where some trees are kept: their `piece`, and the `changes` that they make to it."""

    shelf: "_Shelf"
    piece: Kept
    changes: Kept


class _Shelf:
    """Keeps a large corpus out of memory: past its first chunks, it holds one at a time."""

    def __init__(self) -> None:
        self._n_bytes = 0
        self._last: tuple[_Shelved, Trees] | None = None

    @cached_property
    def _spool(self) -> Spool:
        return Spool()

    def put(self, trees: Trees) -> Trees | _Shelved:
        self._n_bytes += len(trees.chunk.piece.data)
        if self._n_bytes <= _BYTES_IN_MEMORY:
            return trees
        return _Shelved(self, self._spool.keep([trees.chunk.piece]), self._changes(trees))

    def put_beside(self, other: _Shelved, trees: Trees) -> _Shelved:
        return replace(other, changes=self._changes(trees))

    def _changes(self, trees: Trees) -> Kept:
        data = pickle.dumps((trees.head, trees.overrides))
        return self._spool.keep([replace(trees.chunk.piece, data=data)])

    def get(self, shelved: _Shelved) -> Trees:
        last = self._last
        if not last or last[0] is not shelved:
            piece, changes = self._spool.replay(shelved.piece + shelved.changes)
            last = self._last = shelved, Trees(Chunk(piece), *pickle.loads(changes.data))
        return last[1]


@dataclass(frozen=True, slots=True, eq=False)
class GoldChunk:
    """Trees with their LVCs, as tuples of nodes.

    A sentence is `annotated` if it is sound and any of its words is. `_` on a word says nothing
    either way, so only the other nodes are `known`. Nodes that are `in_mwe` are in one of any
    category. Each candidate with no such word stands for `weight` of them in running text.
    """

    held: Trees | _Shelved
    annotated: Mask
    known: Mask
    lvcs: list[tuple[int, ...]]
    in_mwe: Mask
    weight: int = 1
    source: int = OWN
    is_parsed: bool = True

    @staticmethod
    def of(
        trees: Trees, annotation: Annotation, category: str, only: Mask | None = None
    ) -> "GoldChunk":
        chunk = trees.chunk
        annotated = ~annotation.blank & (chunk.faults == 0) & (True if only is None else only)
        known = annotated[chunk.sentence] & ~np.isin(chunk.node_line, annotation.gap_lines)
        found = (
            tuple(node for node in chunk.line_node[list(mwe.lines)].tolist() if chunk.is_word[node])
            for sentence, mwes in annotation.mwes.items()
            if annotated[sentence]
            for mwe in mwes
            if mwe.category == category
        )
        lvcs = list(dict.fromkeys(filter(None, found)))
        in_mwe = np.isin(chunk.node_line, annotation.coded_lines)
        return GoldChunk(trees, annotated, known, lvcs, in_mwe)

    @property
    def trees(self) -> Trees:
        """In a large corpus they are read again, so finish with one chunk before the next."""
        return self.held if isinstance(self.held, Trees) else self.held.shelf.get(self.held)

    def with_trees(self, trees: Trees) -> "GoldChunk":
        """Another reading of the same words."""
        if isinstance(self.held, Trees):
            return replace(self, held=trees)
        return replace(self, held=self.held.shelf.put_beside(self.held, trees))

    def emptied(self) -> "GoldChunk":
        """The same words, with nothing said of them."""
        nothing = np.zeros_like(self.known)
        return GoldChunk(self.held, np.zeros_like(self.annotated), nothing, [], nothing)

    def covers(self, tokens: Ints) -> Mask:
        """For each row of nodes, whether the annotation says if they are an LVC."""
        return np.logical_and.reduce(self.known[tokens] | (tokens < 0), axis=1)

    def are_lvcs(self, token_sets: Sequence[tuple[int, ...]]) -> Mask:
        return np.fromiter(map(set(self.lvcs).__contains__, token_sets), np.bool_, len(token_sets))


@dataclass
class GoldTally(Tally):
    """What was read of annotated corpora."""

    unannotated: int = 0

    def warnings(self) -> list[str]:
        skipped = f"{counted(self.unannotated, 'sentence')} skipped, with no annotation."
        return super().warnings() + [skipped] * bool(self.unannotated)


@dataclass(frozen=True, slots=True, eq=False)
class Gold:
    """Annotated corpora. `remarks` say which files of a folder were passed over.

    `others` are unparsed, or follow another definition. `chunks` has their words, unannotated.
    """

    paths: list[Path]
    chunks: list[GoldChunk]
    tally: GoldTally
    remarks: list[str]
    others: list[GoldChunk]

    @property
    def name(self) -> str:
        return display_name(self.paths[0])

    @property
    def n_lvcs(self) -> int:
        return sum(len(chunk.lvcs) for chunk in self.chunks)

    def warnings(self) -> list[str]:
        return [*map(str, self.tally.notices), *self.remarks, *self.tally.warnings()]


def read_gold(
    paths: Sequence[Path], view: View, category: str, *, any_source: bool = False
) -> Gold:
    """A file with no annotation is refused if it is named, and passed over in a folder."""
    inputs = Selection(gold=True).choose(paths)
    gold, blank = Gold([], [], GoldTally(), [*inputs.warnings], []), []
    categories, shelf = set[str | None](), _Shelf()
    for path in inputs.paths:
        chunks, tally, own = _read_file(path, view, category, any_source, shelf)
        categories |= own
        if tally.unannotated < tally.sentences:
            gold.paths.append(path)
            gold.chunks.extend(each.emptied() if each.source else each for each in chunks)
            gold.others.extend(each for each in chunks if each.source)
            gold.tally.add(tally)
        elif path in paths:
            raise InputError(NOT_ANNOTATED, display_name(path))
        else:
            blank.append(path)
    if not gold.paths:
        raise InputError(NOT_ANNOTATED, blank[0])
    for path in blank[:1]:
        gold.remarks.append(f"{counted(len(blank), 'file')} with no annotation skipped: {path}.")
    if not (gold.n_lvcs or any(each.lvcs for each in gold.others if not each.is_parsed)):
        known = ", ".join(sorted(each or "?" for each in categories - {NOT_MWE}))
        raise InputError(
            f"there is no {category} to learn from; the categories here are {known or 'none'}. "
            "Annotate some, or mine with --category.",
            gold.name,
        )
    return gold


def _read_file(
    path: Path, view: View, wanted: str, any_source: bool, shelf: _Shelf
) -> tuple[list[GoldChunk], GoldTally, set[str | None]]:
    """Also returns the categories that it has."""
    # Which category counts is known only at the end of the file.
    read: list[tuple[GoldChunk, dict[str, list[tuple[int, ...]]]]] = []
    categories, mwes_by_sentence, total = Counter[str | None](), list[int](), GoldTally()

    def keep(trees: Trees, unparsed: Mask | None) -> Annotation:
        annotation = Annotation(trees.chunk)
        gold = GoldChunk.of(trees, annotation, wanted, unparsed)
        present = {mwe.category for mwes in annotation.mwes.values() for mwe in mwes}
        others = (name for name in DEFINITIONS if any_source and name in present)
        lvcs = {name: GoldChunk.of(trees, annotation, name, unparsed).lvcs for name in others}
        gold = replace(gold, held=shelf.put(trees), is_parsed=unparsed is None)
        read.append((gold, lvcs | {wanted: gold.lvcs}))
        return annotation

    for piece in read_pieces(path):
        chunk = Chunk(piece)
        if piece.opens_file and path.suffix == ".txt" and not chunk.n_words:
            raise InputError(NOT_ANNOTATED, piece.path)
        is_unparsed = (chunk.faults == scanner.NO_HEADS) & any_source
        tally = Tally(int((chunk.kinds == scanner.WORD).sum()), chunk.n_sentences)
        if chunk.n_nodes or not is_unparsed.any():
            trees, tally = read_trees(piece, view)
            tally.broken -= int(is_unparsed.sum())
            tally.notices = [n for n in tally.notices if not (any_source and NO_HEADS in n.message)]
            own = keep(trees, None)
        if is_unparsed.any():
            own = keep(Trees.as_written(Chunk(with_flat_trees(chunk))), is_unparsed)
        total.add(GoldTally(**vars(tally), unannotated=int(own.blank.sum())))
        categories.update(mwe.category for mwes in own.mwes.values() for mwe in mwes)
        mwes_by_sentence += map(len, own.mwes.values())
    category = category_of_file(wanted, categories) if any_source else wanted
    weight = _weight(mwes_by_sentence, total.sentences - total.unannotated)
    chunks = []
    for gold, lvcs in read:
        source = (
            DEFINITIONS[category] if category != wanted else OWN if gold.is_parsed else UNPARSED
        )
        chunks.append(replace(gold, lvcs=lvcs.get(category, []), weight=weight, source=source))
    return chunks, total, {*categories}


def _weight(mwes_by_sentence: Sequence[int], n_sentences: int) -> int:
    """Where sentences were picked for their MWEs, any other candidate got in only by having one in
    its sentence. That is about as likely as it is for an MWE to have a second one there.
    """
    if len(mwes_by_sentence) <= _MOST_WITH_AN_MWE * n_sentences:
        return 1
    in_company = sum(count for count in mwes_by_sentence if count > 1)
    return min(max(round(sum(mwes_by_sentence) / max(in_company, 0.01)), 2), MOST_WEIGHT)
