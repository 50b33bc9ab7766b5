"""Annotating whole files into one output."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from lvcgraph.annotation.annotator import Annotator, RunTally
from lvcgraph.annotation.formats import FORMATS, make_format
from lvcgraph.corpus.pieces import Piece, read_files
from lvcgraph.files import choose_format, open_output
from lvcgraph.parallel import map_in_order
from lvcgraph.sources.text import TextParser


def annotate_files(
    annotator: Annotator,
    inputs: Sequence[Path],
    output: Path | None = None,
    *,
    output_format: str | None = None,
    jobs: int | None = None,
    parser: TextParser | None = None,
) -> RunTally:
    """With a `parser`, the inputs are plain text."""
    pieces, total = parser.read_files(inputs) if parser else read_files(inputs), RunTally()
    with open_output(output, [*inputs, *annotator.pack.system.files]) as stream:
        first = next(pieces)
        writer = make_format(
            output_format or choose_format(output, FORMATS),
            first.columns,
            with_offsets=parser is not None,
        )

        def work(piece: Piece) -> tuple[Any, RunTally]:
            found = annotator.find(piece)
            return writer.render(annotator, found), found.tally

        # The header waits for the first result, so that a refused file leaves no output.
        header = writer.header()
        for rendered, tally in map_in_order(work, chain([first], pieces), jobs):
            stream.write(header)
            stream.write(writer.emit(rendered))
            total.add(tally)
            header = b""
    return total
