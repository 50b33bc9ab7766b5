"""Annotated corpora, read for mining, training and checking rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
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
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.view import View
from lvcgraph.util.arrays import Ints, Mask
from lvcgraph.util.files import display_name

# In running text, even Persian has an MWE in under four sentences of five.
_MOST_WITH_AN_MWE, MOST_WEIGHT = 0.9, 10
NOT_ANNOTATED = (
    "no sentence is annotated: the MWE column is missing or holds _, as in a blind file. "
    "Give a .cupt file with * or a code on every word."
)


@dataclass(frozen=True, slots=True, eq=False)
class GoldChunk:
    """Trees with their LVCs, as tuples of nodes.

    A sentence is `annotated` if it is sound and any of its words is. `_` on a word says nothing
    either way, so only the other nodes are `known`. Nodes that are `in_mwe` are in one of any
    category. Each candidate with no such word stands for `weight` of them in running text.
    """

    trees: Trees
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

    def emptied(self) -> "GoldChunk":
        """The same words, with nothing said of them."""
        nothing = np.zeros_like(self.known)
        return GoldChunk(self.trees, np.zeros_like(self.annotated), nothing, [], nothing)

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
    """Annotated corpora in memory. `remarks` say which files of a folder were passed over.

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
    categories = set[str | None]()
    for path in inputs.paths:
        chunks, tally, own = _read_file(path, view, category, any_source)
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
    path: Path, view: View, wanted: str, any_source: bool
) -> tuple[list[GoldChunk], GoldTally, set[str | None]]:
    """Also returns the categories that it has."""
    read: list[tuple[Trees, Annotation, Mask | None]] = []
    annotations, total = [], GoldTally()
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
            read.append((trees, Annotation(trees.chunk), None))
        if is_unparsed.any():
            flat = Chunk(with_flat_trees(chunk))
            read.append((Trees.as_written(flat), Annotation(flat), is_unparsed))
        own = read[-1][1]
        annotations.append(own)
        total.add(GoldTally(**vars(tally), unannotated=int(own.blank.sum())))
    sentences = [mwes for annotation in annotations for mwes in annotation.mwes.values()]
    categories = Counter(mwe.category for mwes in sentences for mwe in mwes)
    category = category_of_file(wanted, categories) if any_source else wanted
    weight = _weight(list(map(len, sentences)), total.sentences - total.unannotated)
    chunks = []
    for trees, annotation, unparsed in read:
        is_parsed = unparsed is None
        source = DEFINITIONS[category] if category != wanted else OWN if is_parsed else UNPARSED
        gold = GoldChunk.of(trees, annotation, category, unparsed)
        chunks.append(replace(gold, weight=weight, source=source, is_parsed=is_parsed))
    return chunks, total, {*categories}


def _weight(mwes_by_sentence: Sequence[int], n_sentences: int) -> int:
    """Where sentences were picked for their MWEs, any other candidate got in only by having one in
    its sentence. That is about as likely as it is for an MWE to have a second one there.
    """
    if len(mwes_by_sentence) <= _MOST_WITH_AN_MWE * n_sentences:
        return 1
    in_company = sum(count for count in mwes_by_sentence if count > 1)
    return min(max(round(sum(mwes_by_sentence) / max(in_company, 0.01)), 2), MOST_WEIGHT)
