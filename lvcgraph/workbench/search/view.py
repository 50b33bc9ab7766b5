"""Printing the standard view of a corpus, which is what the rules of a pack see."""

from collections.abc import Sequence
from pathlib import Path

from lvcgraph.reading.reader import Reader
from lvcgraph.reading.standard import as_conllu
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.view import View
from lvcgraph.util.files import open_output


def write_view(
    view: View, reader: Reader, inputs: Sequence[Path], output: Path | None = None
) -> Tally:
    total = Tally()
    with open_output(output, inputs) as stream:
        for piece in reader.pieces(inputs):
            trees, tally = read_trees(piece, view)
            stream.write(as_conllu(trees))
            total.add(tally)
    return total
