"""The standard view as CoNLL-U."""

from collections.abc import Iterator

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.columns import CONLLU, ColumnMap
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.trees import Trees, node_ids
from lvcgraph.schemes.view import View
from lvcgraph.util.arrays import where


def as_conllu(trees: Trees) -> bytes:
    return "".join(f"{line}\n" for line in _lines(trees)).encode()


def as_valid_ud(parsed: bytes) -> bytes:
    """A parser's output in UD v2, with one root in each sentence and its features in order."""
    chunk = Chunk(Piece("<parser>", parsed, ColumnMap(CONLLU)))
    trees = View().apply(Trees.as_written(chunk)).trees
    roots = where(chunk.is_word & ~chunk.is_word[trees.head])
    first = roots[np.searchsorted(chunk.sentence[roots], chunk.sentence[roots])]
    head, labels = (
        trees.head.copy(),
        trees.column("DEPREL").map(lambda x: "dep" if x == "root" else x),
    )
    head[roots[roots != first]] = first[roots != first]
    labels = labels.replaced(first, Column.constant("root", len(first)))
    feats = trees.column("FEATS").map(lambda cell: "|".join(sorted(cell.split("|"), key=str.lower)))
    return as_conllu(trees.replacing(head, DEPREL=labels, FEATS=feats))


def _lines(trees: Trees) -> Iterator[str]:
    chunk, ids = trees.chunk, node_ids(trees.chunk)
    heads = Column(np.where(trees.head < 0, 0, ids.codes[trees.head]), ids.values)
    columns = (heads if name == "HEAD" else trees.column(name) for name in CONLLU)
    cells = (np.array(["_", *own.values[1:]], object)[own.codes].tolist() for own in columns)
    rows = list(map("\t".join, zip(*cells, strict=True)))
    for line, node in enumerate(chunk.line_node.tolist()):
        if node >= 0:
            yield rows[node]
        elif chunk.kinds[line] == scanner.RANGE and chunk.fits[line]:
            yield "\t".join(chunk.cell(line, name) or "_" for name in CONLLU)
        else:
            yield chunk.line_text(line).rstrip()
    if len(chunk.kinds) and chunk.kinds[-1] != scanner.BLANK:
        yield ""
