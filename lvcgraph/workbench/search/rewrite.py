"""Applying any rule system to a corpus."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.columns import MWE, ColumnMap
from lvcgraph.corpus.mwes import Annotation
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.writer import conllu_columns, cupt_columns, refuse_lost_columns, write_mwes
from lvcgraph.engines.choice import choose_rewriter
from lvcgraph.engines.graphs.engine import Rewritten
from lvcgraph.engines.graphs.graph import read_graphs
from lvcgraph.engines.graphs.writer import graph_rows
from lvcgraph.errors import counted
from lvcgraph.grs.loader import load_rules
from lvcgraph.packs.settings import Settings
from lvcgraph.reading.reader import Reader
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.view import NONE, View
from lvcgraph.util.files import open_output


@dataclass
class RewriteTally(Tally):
    """What was read, and which sentences did not simply get one result."""

    failed: int = 0
    branched: int = 0
    mwes_left_out: int = 0

    def warnings(self) -> list[str]:
        notes = [
            (self.failed, "sentence", "copied unchanged: the strategy gives no result there."),
            (self.branched, "sentence", "written once for each of several results."),
            (self.mwes_left_out, "MWE", "left out of the CoNLL-U: --format cupt writes them."),
        ]
        return super().warnings() + [f"{counted(n, noun)} {text}" for n, noun, text in notes if n]


class CorpusRewriter:
    """Runs one strategy of a rule system over files."""

    def __init__(self, rules: Path, strategy: str = "main", engine: str = "auto") -> None:
        self.system = load_rules(rules)
        program = self.system.program(strategy, allow_deleted=Settings.read(rules).is_pack)
        self.engine = choose_rewriter(self.system, program, engine, strategy)

    def rewrite_files(
        self,
        reader: Reader,
        inputs: Sequence[Path],
        output: Path | None = None,
        *,
        as_cupt: bool = False,
        scheme: str = NONE,
        strict: bool = False,
    ) -> RewriteTally:
        pieces, view, total = reader.pieces(inputs), View(scheme), RewriteTally()
        with open_output(output, [*inputs, *self.system.files]) as stream:
            first = next(pieces)
            columns = (cupt_columns if as_cupt else conllu_columns)(first.columns)
            header = columns.header()
            for piece in chain([first], pieces):
                trees, read = read_trees(piece, view, strict=strict)
                tally = RewriteTally(**vars(read))
                refuse_lost_columns(trees.chunk, columns)
                results = self.engine.rewrite(read_graphs(trees, blind=False))
                # Without a column for them, MWEs are in MISC, and move when the rules are done.
                own = columns if MWE in piece.columns.names else conllu_columns(columns)
                lines = _lines(trees.chunk, results, own, tally)
                text = "".join(f"{line}\n" for line in lines).encode()
                if own != columns:
                    text = _with_mwe_column(replace(piece, data=text, columns=own), columns)
                stream.write(header + text)
                total.add(tally)
                header = b""
        return total


def _with_mwe_column(piece: Piece, columns: ColumnMap) -> bytes:
    annotation = Annotation(Chunk(piece))
    return bytes(write_mwes(annotation, {}, columns, gaps=annotation.gap_lines.tolist()))


def _lines(
    chunk: Chunk, results: Iterator[Rewritten], columns: ColumnMap, tally: RewriteTally
) -> Iterator[str]:
    """Comments and broken sentences are copied."""
    done = 0
    for rewritten in results:
        seed, graphs = rewritten.seed, rewritten.results
        own = chunk.lines(seed.sentence)
        yield from _copied(chunk, range(done, own.start))
        done = own.stop + 1
        tally.notices += rewritten.notices
        tally.failed += not graphs
        tally.branched += len(graphs) > 1
        tally.mwes_left_out += sum(node < 0 for node in seed.arcs) * (MWE not in columns.names)
        comments = [chunk.line_text(line) for line in own if chunk.kinds[line] == scanner.COMMENT]
        for number, graph in enumerate(graphs or [seed]):
            for comment in comments:
                is_id = comment[1:].partition("=")[0].strip() == "sent_id"
                yield f"{comment.rstrip()}_{number}" if is_id and len(graphs) > 1 else comment
            yield from (*graph_rows(chunk, seed, graph, columns), "")
    yield from _copied(chunk, range(done, len(chunk.kinds)))
    if done < len(chunk.kinds) and chunk.kinds[-1] != scanner.BLANK:
        yield ""


def _copied(chunk: Chunk, lines: range) -> Iterator[str]:
    return ("" if chunk.kinds[line] == scanner.BLANK else chunk.line_text(line) for line in lines)
