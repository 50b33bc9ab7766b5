"""Annotated corpora, read for mining, training and checking rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lvcgraph.corpus.mwes import Annotation
from lvcgraph.corpus.pieces import read_pieces
from lvcgraph.corpus.trees import Trees
from lvcgraph.errors import InputError, counted
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.view import View
from lvcgraph.util.arrays import Mask
from lvcgraph.util.files import display_name, require_files


@dataclass(frozen=True, slots=True, eq=False)
class GoldChunk:
    """`lvcs` are the nodes of each LVC in the sentences that are `annotated` and sound."""

    trees: Trees
    annotated: Mask
    lvcs: list[tuple[int, ...]]


@dataclass
class GoldTally(Tally):
    unannotated: int = 0

    def warnings(self) -> list[str]:
        skipped = f"{counted(self.unannotated, 'sentence')} skipped, with _ in the MWE column."
        return super().warnings() + [skipped] * bool(self.unannotated)


@dataclass(frozen=True, slots=True, eq=False)
class Gold:
    paths: Sequence[Path]
    chunks: list[GoldChunk]
    tally: GoldTally

    @property
    def n_lvcs(self) -> int:
        return sum(len(chunk.lvcs) for chunk in self.chunks)


def read_gold(paths: Sequence[Path], view: View, category: str) -> Gold:
    require_files(paths)
    gold = Gold(paths, [], GoldTally())
    categories: set[str] = set()
    for path in paths:
        n_annotated = 0
        for piece in read_pieces(path):
            trees, tally = read_trees(piece, view)
            annotation = Annotation(trees.chunk)
            complete = annotation.complete & annotation.has_column
            n_annotated += int(complete.sum())
            gold.tally.add(GoldTally(**vars(tally), unannotated=int((~complete).sum())))
            gold.chunks.append(gold_chunk(trees, annotation, category))
            categories |= {m.category or "?" for ms in annotation.mwes.values() for m in ms}
        if not n_annotated:
            raise InputError(
                "no sentence is annotated: the MWE column is missing or holds _, as in a blind "
                "file. Give a .cupt file with * or a code on every word.",
                display_name(path),
            )
    if not gold.n_lvcs:
        raise InputError(
            f"there is no {category} to learn from; the categories here are "
            f"{', '.join(sorted(categories)) or 'none'}. Annotate some, or mine with --category.",
            display_name(paths[0]),
        )
    return gold


def gold_chunk(trees: Trees, annotation: Annotation, category: str) -> GoldChunk:
    chunk = trees.chunk
    annotated = annotation.complete & annotation.has_column & (chunk.faults == 0)
    found = (
        tuple(node for node in chunk.line_node[list(mwe.lines)].tolist() if chunk.is_word[node])
        for sentence, mwes in annotation.mwes.items()
        if annotated[sentence]
        for mwe in mwes
        if mwe.category == category
    )
    return GoldChunk(trees, annotated, list(dict.fromkeys(filter(None, found))))
