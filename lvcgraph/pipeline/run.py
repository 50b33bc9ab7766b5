"""Annotating files in order, each as a stream of output, on this machine or on a cluster."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import chain, groupby
from operator import attrgetter
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any

from lvcgraph.corpus.columns import BY_WIDTH
from lvcgraph.corpus.pieces import Piece, read_each, then_fault
from lvcgraph.errors import InputError, LvcgraphError, Notice, counted
from lvcgraph.parallel.processes import CAN_FORK, map_on_processes
from lvcgraph.parallel.threads import Result, map_in_order
from lvcgraph.pipeline.annotator import Annotator, RunTally
from lvcgraph.pipeline.formats import FORMATS, Renderer, make_format
from lvcgraph.pipeline.job import Job, Outcome, Task, bundled
from lvcgraph.reading.text import TextParser
from lvcgraph.util.files import (
    choose_format,
    is_compressed,
    open_output,
    require_files,
    write_parts,
)

_SPOOL_IN_MEMORY = 32 << 20
Output = Iterator[bytes | memoryview]


@dataclass
class Summary:
    """`tally` is of the files that were `written`."""

    tally: RunTally = field(default_factory=RunTally)
    written: int = 0
    up_to_date: int = 0
    failed: list[Notice] = field(default_factory=list)
    backups: list[Path] = field(default_factory=list)
    leftovers: list[Path] = field(default_factory=list)

    def warnings(self, annotator: Annotator) -> list[str]:
        kept = [f"a result that was changed by hand is kept as {path}." for path in self.backups]
        others = [
            f"the folder also has {counted(len(self.leftovers), 'result')} of other inputs or "
            f"formats, such as {path}."
            for path in self.leftovers[:1]
        ]
        return [*annotator.warnings(self.tally), *kept, *others]

    def raise_failures(self) -> None:
        if self.failed:
            raise InputError("\n".join(map(str, self.failed)))

    def as_data(self, run: "Run", seconds: float) -> dict[str, object]:
        counts = ("lvcs", "sentences", "words", "replaced", "broken")
        return {
            "pack": str(run.annotator.pack.entry),
            "engine": run.annotator.proposer.engine.name,
            **{name: getattr(self.tally, name) for name in counts},
            "files_done": self.written,
            "files_up_to_date": self.up_to_date,
            "failed": [asdict(notice) for notice in self.failed],
            "warnings": [*map(str, self.tally.notices), *self.warnings(run.annotator)],
            "seconds": round(seconds, 2),
        }


@dataclass
class Run:
    """With a `parser`, the inputs are plain text. `progress` is told bytes done, bytes in all, and
    words done. A command `may_fork`; a library must not do that to its caller.
    """

    annotator: Annotator
    output_format: str = ""
    jobs: int | None = None
    scheduler: str | None = None
    parser: TextParser | None = None
    progress: Callable[[int, int, int], None] | None = None
    may_fork: bool = False
    summary: Summary = field(default_factory=Summary)

    def into_one(
        self, inputs: Sequence[Path], output: Path | None, *, go_on: bool = False
    ) -> Summary:
        """With `go_on`, a bad file is left out whole, and the others are written."""
        if not go_on:
            require_files(inputs)
        with open_output(output, [*inputs, *self.annotator.files()]) as stream:
            for place, parts in self.outputs(inputs, apart=False):
                if not go_on:
                    write_parts(stream, parts)
                else:
                    with SpooledTemporaryFile(_SPOOL_IN_MEMORY) as spool:
                        try:
                            for part in parts:
                                spool.write(part)
                        except LvcgraphError as error:
                            self.fail(inputs[place], error)
                            continue
                        spool.seek(0)
                        shutil.copyfileobj(spool, stream, _SPOOL_IN_MEMORY)
                self.summary.written += 1
            self._require_a_sound_file()
        return self.summary

    def _require_a_sound_file(self) -> None:
        """Otherwise an empty result would replace the output of an earlier run."""
        if not self.summary.written:
            self.summary.raise_failures()

    def fail(self, path: Path, error: LvcgraphError) -> None:
        notice = error.notice
        self.summary.failed.append(Notice(notice.message, notice.path or str(path), notice.line))

    def outputs(self, inputs: Sequence[Path], *, apart: bool) -> Iterator[tuple[int, Output]]:
        """Each input's place and its output, which raises if the input is bad.

        Outputs that are not kept `apart` have one header between them.
        """
        writer = make_format(self.output_format, with_offsets=self.parser is not None)

        def output(outcomes: Iterator[Outcome]) -> Output:
            for number, outcome in enumerate(outcomes):
                # The header waits for the first result, so that a refused file leaves no output.
                if not number and (apart or not self.summary.written):
                    yield writer.header(outcome.columns)
                yield writer.emit(outcome.rendered)

        return ((place, output(each)) for place, each in self._outcomes(inputs, writer, apart))

    def digests(
        self, inputs: Sequence[Path], renderer: Renderer, digest: Callable[[Iterator[Any]], Result]
    ) -> Iterator[Result]:
        """What `digest` makes of each sound file's pieces."""
        for place, outcomes in self._outcomes(inputs, renderer, apart=True):
            try:
                result = digest(outcome.rendered for outcome in outcomes)
            except LvcgraphError as error:
                self.fail(inputs[place], error)
            else:
                self.summary.written += 1
                yield result
        self._require_a_sound_file()

    def _outcomes(
        self, inputs: Sequence[Path], renderer: Renderer, apart: bool
    ) -> Iterator[tuple[int, Iterator[Outcome]]]:
        refused: set[int] = set()
        sizes = [_size(path) for path in inputs] if self.progress else []
        total, before = sum(sizes), 0

        def tallied(place: int, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
            tally, done = RunTally(), 0
            for outcome in outcomes:
                if isinstance(outcome.tally, LvcgraphError):
                    refused.add(place)
                    raise outcome.tally
                yield outcome
                tally.add(outcome.tally)
                if self.progress:
                    done += 0 if is_compressed(inputs[place]) else outcome.size
                    self.progress(before + done, total, self.summary.tally.words + tally.words)
            self.summary.tally.add(tally)

        bundles = bundled(self._tasks(inputs, apart, refused))
        work = chain.from_iterable(self._map(Job(self.annotator, renderer), bundles))
        for place, outcomes in groupby(work, attrgetter("source")):
            yield place, tallied(place, outcomes)
            before += sizes[place] if sizes else 0

    def _map(self, job: Job, bundles: Iterable[list[Task]]) -> Iterator[list[Outcome]]:
        if self.scheduler:
            from lvcgraph.parallel.cluster import map_on_cluster

            return map_on_cluster(job, bundles, self.scheduler)
        # torch has threads of its own, and Grew a process.
        is_plain = not self.annotator.opinion and self.annotator.proposer.engine.name != "grew"
        if self.may_fork and CAN_FORK and is_plain and not self.parser:
            return map_on_processes(job, bundles, self.jobs)
        return map_in_order(job, bundles, self.jobs)

    def _tasks(self, inputs: Sequence[Path], apart: bool, refused: set[int]) -> Iterator[Task]:
        parser, columns = self.parser, None
        files: Iterable[Iterator[Piece]]
        files = map(parser.read_file, inputs) if parser else read_each(inputs, self.jobs)
        for place, pieces in enumerate(files):
            columns = None if apart else columns
            for piece in then_fault(pieces, inputs[place]):
                if place in refused:
                    break
                if isinstance(piece, Piece):
                    columns = columns or piece.columns
                yield Task(place, piece, columns or BY_WIDTH[10])


def annotate_files(
    annotator: Annotator, inputs: Sequence[Path], output: Path | None, *, jobs: int | None = None
) -> RunTally:
    """In the format that the output's extension names."""
    return Run(annotator, choose_format(output, FORMATS), jobs).into_one(inputs, output).tally


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
