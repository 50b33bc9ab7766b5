"""Printing the standard view of a corpus, which is what the rules of a pack see."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.columns import CONLLU
from lvcgraph.corpus.pieces import read_files
from lvcgraph.corpus.trees import Trees, node_ids
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.view import View
from lvcgraph.util.files import open_output


def write_view(view: View, inputs: Sequence[Path], output: Path | None = None) -> Tally:
    pieces, total = read_files(inputs), Tally()
    with open_output(output, inputs) as stream:
        for piece in pieces:
            trees, tally = read_trees(piece, view)
            stream.write("".join(f"{line}\n" for line in _lines(trees)).encode())
            total.add(tally)
    return total


def _lines(trees: Trees) -> Iterator[str]:
    chunk, ids = trees.chunk, node_ids(trees.chunk)
    heads = np.where(
        trees.head < 0, "", np.array(ids.tolist() or [""], object)[trees.head]
    ).tolist()
    columns = [heads if name == "HEAD" else trees.column(name).tolist() for name in CONLLU]
    for line, node in enumerate(chunk.line_node.tolist()):
        if node >= 0:
            yield "\t".join(column[node] or "_" for column in columns)
        elif chunk.kinds[line] == scanner.RANGE and chunk.fits[line]:
            yield "\t".join(chunk.cell(line, name) or "_" for name in CONLLU)
        else:
            yield chunk.line_text(line).rstrip()
    if len(chunk.kinds) and chunk.kinds[-1] != scanner.BLANK:
        yield ""
