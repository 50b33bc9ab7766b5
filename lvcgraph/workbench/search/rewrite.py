"""Applying any rule system to a corpus."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, pairwise
from pathlib import Path

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.columns import MWE, ColumnMap
from lvcgraph.corpus.mwes import Annotation
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.writer import conllu_columns, cupt_columns, refuse_lost_columns, write_mwes
from lvcgraph.engines.choice import choose_rewriter
from lvcgraph.engines.graphs.engine import Rewritten
from lvcgraph.engines.graphs.reader import GraphReader
from lvcgraph.engines.graphs.writer import GraphWriter
from lvcgraph.errors import counted
from lvcgraph.grs.loader import load_rules
from lvcgraph.packs.settings import Settings
from lvcgraph.parallel.processes import CAN_FORK
from lvcgraph.parallel.workers import Workers
from lvcgraph.reading.reader import Reader
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.view import NONE, View
from lvcgraph.util.files import open_output

# Enough work to be worth handing over, and little enough for the workers to finish together.
_NODES_AT_ONCE = 2000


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
        workers: Workers | None = None,
    ) -> RewriteTally:
        # Workers get the rules and the scanned text by forking. Grew has one backend.
        if workers is None or self.engine.name == "grew" or not CAN_FORK:
            workers = Workers()
        pieces, view, total = reader.pieces(inputs), View(scheme), RewriteTally()
        with open_output(output, [*inputs, *self.system.files]) as stream:
            first = next(pieces)
            columns = (cupt_columns if as_cupt else conllu_columns)(first.columns)
            header = columns.header()
            for piece in chain([first], pieces):
                trees, read = read_trees(piece, view, strict=strict)
                total.add(RewriteTally(**vars(read)))
                refuse_lost_columns(trees.chunk, columns)
                # Without a column for them, MWEs are in MISC, and move when the rules are done.
                own = columns if MWE in piece.columns.names else conllu_columns(columns)
                work = partial(
                    self._rewrite, GraphReader(trees, blind=False), GraphWriter(trees.chunk, own)
                )
                done = list(workers.map_holding_the_lock(work, _shares(trees.chunk), lambda: None))
                for _, tally in done:
                    total.add(tally)
                text = b"".join(text for text, _ in done)
                if own != columns:
                    text = _with_mwe_column(replace(piece, data=text, columns=own), columns)
                stream.write(header + text)
                header = b""
        return total

    def _rewrite(
        self, reader: GraphReader, writer: GraphWriter, sentences: range
    ) -> tuple[bytes, RewriteTally]:
        results, tally = self.engine.rewrite(reader.graphs(sentences)), RewriteTally()
        return "\n".join([*_lines(writer, sentences, results, tally), ""]).encode(), tally


def _shares(chunk: Chunk) -> list[range]:
    """Runs of sentences. There is always one, for a chunk of comments too."""
    cuts = np.searchsorted(chunk.first_node, range(_NODES_AT_ONCE, chunk.n_nodes, _NODES_AT_ONCE))
    inner = sorted(set(cuts.tolist()) - {chunk.n_sentences})
    return [range(*ends) for ends in pairwise([0, *inner, chunk.n_sentences])]


def _with_mwe_column(piece: Piece, columns: ColumnMap) -> bytes:
    annotation = Annotation(Chunk(piece))
    return bytes(write_mwes(annotation, {}, columns, gaps=annotation.gap_lines.tolist()))


def _lines(
    writer: GraphWriter, sentences: range, results: Iterator[Rewritten], tally: RewriteTally
) -> Iterator[str]:
    """Comments and broken sentences are copied."""
    chunk, columns = writer.chunk, writer.columns
    is_last = sentences.stop == chunk.n_sentences
    done = chunk.starts[sentences.start] if sentences.start else 0
    end = len(chunk.kinds) if is_last else chunk.starts[sentences.stop]
    for rewritten in results:
        seed, graphs = rewritten.seed, rewritten.results
        own = chunk.lines(seed.origin.sentence)
        yield from _copied(chunk, range(done, own.start))
        done = own.stop + 1
        tally.notices += rewritten.notices
        tally.failed += not graphs
        tally.branched += len(graphs) > 1
        tally.mwes_left_out += (len(seed.nodes) - len(seed.order)) * (MWE not in columns.names)
        kinds = enumerate(chunk.kinds[own.start : own.stop].tolist(), own.start)
        comments = [chunk.line_text(line) for line, kind in kinds if kind == scanner.COMMENT]
        for number, graph in enumerate(graphs or [seed]):
            for comment in comments:
                is_id = comment[1:].partition("=")[0].strip() == "sent_id"
                yield f"{comment.rstrip()}_{number}" if is_id and len(graphs) > 1 else comment
            yield from (*writer.rows(seed, graph), "")
    yield from _copied(chunk, range(done, end))
    if is_last and done < end and chunk.kinds[-1] != scanner.BLANK:
        yield ""


def _copied(chunk: Chunk, lines: range) -> Iterator[str]:
    return ("" if chunk.kinds[line] == scanner.BLANK else chunk.line_text(line) for line in lines)
