"""Annotating files in order, each as a stream of output, on this machine or on a cluster."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from tempfile import SpooledTemporaryFile, TemporaryDirectory
from typing import Any

from lvcgraph.errors import LvcgraphError, require_usage
from lvcgraph.parallel.threads import Result
from lvcgraph.parallel.workers import Workers
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.extras import Extras
from lvcgraph.pipeline.filed import Filed, Part, write_parts
from lvcgraph.pipeline.formats import FORMATS, TABLES, make_format
from lvcgraph.pipeline.found import RunTally
from lvcgraph.pipeline.job import Job
from lvcgraph.pipeline.parts import Renderer
from lvcgraph.pipeline.results import FIELDS
from lvcgraph.pipeline.summary import Summary
from lvcgraph.reading.folders import Inputs
from lvcgraph.reading.reader import Reader
from lvcgraph.reading.tasks import Dispatch, Outcome
from lvcgraph.util.files import (
    STANDARD_STREAM,
    choose_format,
    display_name,
    is_compressed,
    open_output,
)
from lvcgraph.util.tables import finishing

_SPOOL_IN_MEMORY = 32 << 20
# It is told bytes done, bytes in all, and words done.
Progress = Callable[[int, int, int], None]


@dataclass(frozen=True, slots=True)
class FileResult:
    """The `parts` of input number `place`, which raise if it is bad and fill its `tally`."""

    place: int
    parts: Iterator[Any]
    tally: RunTally


class Run:
    """One pass over some files."""

    def __init__(
        self,
        annotator: Annotator,
        workers: Workers,
        reader: Reader | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.reader, self.summary = reader or Reader(workers=workers), Summary(annotator)
        self.extras = Extras(annotator.options.add, annotator.options.meta, FIELDS)
        uses_grew = annotator.proposer.engine.name == "grew"
        require_usage(
            not (workers.scheduler and (workers.jobs or uses_grew)),
            "--scheduler goes with neither --jobs nor --engine grew.",
        )
        # torch has threads of its own, and Grew a process.
        is_plain = not (annotator.options.context or uses_grew or self.reader.options.text)
        self._workers = replace(workers, may_fork=workers.may_fork and is_plain)
        self._progress = progress

    @property
    def annotator(self) -> Annotator:
        return self.summary.annotator

    @annotator.setter
    def annotator(self, other: Annotator) -> None:
        self.summary.annotator = other

    def begin(self, paths: Sequence[Path]) -> None:
        """With all the input, since a decision is about the one sentence that fits it best."""
        self.extras.begin(paths)
        self.annotator = self.annotator.obeying(self.reader.preview(paths), self._workers.jobs)

    def into_one(
        self, inputs: Inputs, output: Path | None, output_format: str, *, go_on: bool = False
    ) -> Summary:
        """With `go_on`, a bad file is left out whole, and the others are written."""
        paths = inputs.paths
        self.summary.remarks += inputs.warnings
        with (
            open_output(output, [*paths, *self.annotator.files()]) as target,
            finishing(output_format, target) as stream,
            self._scratch_beside(output, output_format) as scratch,
        ):
            self.begin(paths)
            for file in self.outputs(paths, output_format, scratch, apart=False):
                if not go_on:
                    write_parts(stream, file.parts)
                else:
                    with SpooledTemporaryFile(_SPOOL_IN_MEMORY) as spool:
                        try:
                            write_parts(spool, file.parts)
                        except LvcgraphError as error:
                            self.summary.fail(paths[file.place], error)
                            continue
                        spool.seek(0)
                        shutil.copyfileobj(spool, stream, _SPOOL_IN_MEMORY)
                self.summary.add(display_name(paths[file.place]), file.tally)
            self._require_a_sound_file()
        self.summary.remarks += self.extras.warnings()
        return self.summary

    def _scratch_beside(self, output: Path | None, kind: str) -> AbstractContextManager[str | None]:
        is_file = (
            output and str(output) != STANDARD_STREAM and (output.is_file() or not output.exists())
        )
        if not output or not is_file or kind in TABLES:
            return nullcontext()
        return TemporaryDirectory(".partial", ".lvcgraph-", output.resolve().parent, True)

    def outputs(
        self, paths: Sequence[Path], output_format: str, scratch: str | None, *, apart: bool
    ) -> Iterator[FileResult]:
        """Each input's parts. Outputs that are not kept `apart` have one header between them.

        Workers may write theirs into the folder `scratch`.
        """
        writer = make_format(output_format, self.extras, with_offsets=self.reader.options.text)

        def output(outcomes: Iterator[Outcome]) -> Iterator[Part]:
            for number, outcome in enumerate(outcomes):
                is_filed = isinstance(outcome.part, Filed)
                # The header waits for the first result, so that a refused file leaves no output.
                is_first = not number and (apart or not self.summary.written)
                if is_first and not (is_filed and outcome.part.has_header):
                    yield writer.header(outcome.columns)
                yield outcome.part if is_filed else writer.emit(outcome.part)

        is_text = output_format not in TABLES
        job = Job(self.annotator, writer, scratch if is_text else None, apart)
        files = self._outcomes(paths, job, waits_in_memory=is_text and not scratch)
        return (FileResult(file.place, output(file.parts), file.tally) for file in files)

    def digests(
        self, inputs: Inputs, renderer: Renderer, digest: Callable[[Iterator[Any]], Result]
    ) -> Iterator[Result]:
        """What `digest` makes of each sound file's parts."""
        self.summary.remarks += inputs.warnings
        self.begin(inputs.paths)
        for file in self._outcomes(inputs.paths, Job(self.annotator, renderer)):
            try:
                result = digest(outcome.part for outcome in file.parts)
            except LvcgraphError as error:
                self.summary.fail(inputs.paths[file.place], error)
            else:
                self.summary.add(display_name(inputs.paths[file.place]), file.tally)
                yield result
        self._require_a_sound_file()

    def _require_a_sound_file(self) -> None:
        """Otherwise an empty result would replace the output of an earlier run."""
        if not self.summary.written:
            self.summary.raise_failures()

    def _outcomes(
        self, paths: Sequence[Path], job: Job, *, waits_in_memory: bool = False
    ) -> Iterator[FileResult]:
        dispatch = Dispatch(
            self.reader,
            self._workers,
            paths,
            apart=job.apart,
            needs_lines=self.annotator.rulings.concern,
            has_large_results=waits_in_memory,
        )
        sizes = [_size(path) for path in paths] if self._progress else []
        total, before = sum(sizes), 0

        def tallied(place: int, outcomes: Iterable[Outcome], tally: RunTally) -> Iterator[Outcome]:
            done = 0
            for outcome in outcomes:
                if isinstance(outcome.tally, LvcgraphError):
                    dispatch.refused.add(place)
                    raise outcome.tally
                yield outcome
                tally.add(outcome.tally)
                if self._progress:
                    done += outcome.size * (
                        not self.reader.options.text and not is_compressed(paths[place])
                    )
                    self._progress(before + done, total, self.summary.tally.words + tally.words)

        for place, outcomes in groupby(dispatch.map(job), attrgetter("source")):
            yield FileResult(place, tallied(place, outcomes, tally := RunTally()), tally)
            before += sizes[place] if sizes else 0


def annotate_files(
    annotator: Annotator, inputs: Sequence[Path], output: Path | None, *, jobs: int | None = None
) -> RunTally:
    """In the format that the output's extension names."""
    run = Run(annotator, Workers(jobs))
    return run.into_one(Inputs([*inputs], []), output, choose_format(output, FORMATS)).tally


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
