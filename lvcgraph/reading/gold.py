"""Annotated corpora, read for mining, training and checking rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lvcgraph.corpus.mwes import NOT_MWE, Annotation
from lvcgraph.corpus.pieces import read_pieces
from lvcgraph.corpus.trees import Trees
from lvcgraph.errors import InputError, counted
from lvcgraph.reading.folders import Selection
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.view import View
from lvcgraph.util.arrays import Ints, Mask
from lvcgraph.util.files import display_name

NOT_ANNOTATED = (
    "no sentence is annotated: the MWE column is missing or holds _, as in a blind file. "
    "Give a .cupt file with * or a code on every word."
)


@dataclass(frozen=True, slots=True, eq=False)
class GoldChunk:
    """Trees with their LVCs, as tuples of nodes.

    A sentence is `annotated` if it is sound and any of its words is. `_` on a word says nothing
    either way, so only the other nodes are `known`.
    """

    trees: Trees
    annotated: Mask
    known: Mask
    lvcs: list[tuple[int, ...]]

    @staticmethod
    def of(trees: Trees, annotation: Annotation, category: str) -> "GoldChunk":
        chunk = trees.chunk
        annotated = ~annotation.blank & (chunk.faults == 0)
        known = annotated[chunk.sentence] & ~np.isin(chunk.node_line, annotation.gap_lines)
        found = (
            tuple(node for node in chunk.line_node[list(mwe.lines)].tolist() if chunk.is_word[node])
            for sentence, mwes in annotation.mwes.items()
            if annotated[sentence]
            for mwe in mwes
            if mwe.category == category
        )
        return GoldChunk(trees, annotated, known, list(dict.fromkeys(filter(None, found))))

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
    """Annotated corpora in memory. `remarks` say which files of a folder were passed over."""

    paths: list[Path]
    chunks: list[GoldChunk]
    tally: GoldTally
    remarks: list[str]

    @property
    def name(self) -> str:
        return display_name(self.paths[0])

    @property
    def n_lvcs(self) -> int:
        return sum(len(chunk.lvcs) for chunk in self.chunks)

    def warnings(self) -> list[str]:
        return [*map(str, self.tally.notices), *self.remarks, *self.tally.warnings()]


def read_gold(paths: Sequence[Path], view: View, category: str) -> Gold:
    """A file with no annotation is refused if it is named, and passed over in a folder."""
    inputs = Selection(gold=True).choose(paths)
    gold, blank, categories = Gold([], [], GoldTally(), [*inputs.warnings]), [], set[str | None]()
    for path in inputs.paths:
        chunks, total = [], GoldTally()
        for piece in read_pieces(path):
            trees, tally = read_trees(piece, view)
            annotation = Annotation(trees.chunk)
            total.add(GoldTally(**vars(tally), unannotated=int(annotation.blank.sum())))
            chunks.append(GoldChunk.of(trees, annotation, category))
            categories |= {mwe.category for mwes in annotation.mwes.values() for mwe in mwes}
        if total.unannotated < total.sentences:
            gold.paths.append(path)
            gold.chunks.extend(chunks)
            gold.tally.add(total)
        elif path in paths:
            raise InputError(NOT_ANNOTATED, display_name(path))
        else:
            blank.append(path)
    if not gold.paths:
        raise InputError(NOT_ANNOTATED, blank[0])
    for path in blank[:1]:
        gold.remarks.append(f"{counted(len(blank), 'file')} with no annotation skipped: {path}.")
    if not gold.n_lvcs:
        known = ", ".join(sorted(each or "?" for each in categories - {NOT_MWE}))
        raise InputError(
            f"there is no {category} to learn from; the categories here are {known or 'none'}. "
            "Annotate some, or mine with --category.",
            gold.name,
        )
    return gold
