"""Sources of labels besides a pack's own kind: other definitions of an LVC, and unparsed text."""

from collections import Counter
from dataclasses import replace

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.mwes import LVC
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.writer import cupt_columns, splice
from lvcgraph.util.arrays import where

# NEAR labels mean nearly the same as the pack's own, so their words are counted with those.
# JUDGED labels follow the guidelines, and PRESUMED ones are taken for no LVC unseen.
OWN, UNPARSED, NEAR, TREEBANK, PROPBANK, JUDGED, PRESUMED = range(7)
DEFINITIONS = {"LVC": NEAR, "LVC.ud": TREEBANK, "LVC.cphr": TREEBANK, "LVC.propbank": PROPBANK}


def category_of_file(wanted: str, categories: Counter[str | None]) -> str:
    """A file that has only another definition of LVC.full must not pass for one with no LVCs."""
    others = [name for name in DEFINITIONS if categories[name]]
    is_other = wanted == LVC and not categories[wanted] and others
    return max(others, key=categories.__getitem__) if is_other else wanted


def with_flat_trees(chunk: Chunk) -> Piece:
    """With every word as a root, so that the words of unparsed sentences are nodes too."""
    roots = dict.fromkeys(where(chunk.kinds == scanner.WORD).tolist(), "0")
    columns = cupt_columns(chunk.columns) if "HEAD" not in chunk.columns.names else chunk.columns
    data = splice(chunk, columns, "HEAD", scanner.UNDERSCORE, roots)
    return replace(chunk.piece, data=bytes(data), columns=columns)
