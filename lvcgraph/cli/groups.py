"""Options that several commands take together."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lvcgraph.cli import options
from lvcgraph.cli.messages import warn

if TYPE_CHECKING:
    from lvcgraph.parallel.workers import Workers
    from lvcgraph.pipeline.annotator import Annotator
    from lvcgraph.pipeline.groups import Grouping
    from lvcgraph.pipeline.run import Progress, Run
    from lvcgraph.reading.folders import Inputs, Selection
    from lvcgraph.reading.reader import Reader


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer the fields of each parameter that is a dataclass, as options of their own."""
    groups: dict[str, Any] = {}
    parameters: list[inspect.Parameter] = []
    for name, own in inspect.signature(command).parameters.items():
        if is_dataclass(own.annotation):
            groups[name] = own.annotation
        parameters += (
            inspect.signature(groups[name]).parameters.values() if name in groups else [own]
        )

    @wraps(command)
    def gathering(**given: Any) -> None:
        made = {n: g(**{f.name: given.pop(f.name) for f in fields(g)}) for n, g in groups.items()}
        command(**made, **given)

    flat = [each.replace(kind=each.KEYWORD_ONLY) for each in parameters]
    vars(gathering).pop("__wrapped__")
    vars(gathering)["__signature__"] = inspect.Signature(flat)
    gathering.__annotations__ = {each.name: each.annotation for each in flat}
    return gathering


@dataclass(frozen=True)
class PackChoice:
    """Which pack, and how it reads and judges."""

    rules: options.Rules = None
    lang: options.Lang = None
    convention: options.ConventionOption = None
    scheme: options.SchemeOption = None

    def annotator(self, base_model: Path | None = None, **settings: Any) -> "Annotator":
        is_quiet, entry = settings.pop("quiet", False), options.pack_entry(self.rules, self.lang)

        from lvcgraph.packs.pack import Pack
        from lvcgraph.pipeline.annotator import Annotator
        from lvcgraph.pipeline.options import Options

        base = str(base_model.absolute()) if base_model else None
        chosen = Options(
            scheme=self.scheme, convention=self.convention, base_model=base, **settings
        )
        loaded = Annotator(Pack(entry), chosen)
        warn(() if is_quiet else loaded.notices)
        return loaded


@dataclass(frozen=True)
class Judging(PackChoice):
    """All that decides which candidates count."""

    threshold: options.Threshold = None
    context: options.Context = False
    base_model: options.BaseModel = None
    decisions: options.Decisions = None

    def annotator(self, base_model: Path | None = None, **settings: Any) -> "Annotator":
        own = {"decisions": tuple(map(str, self.decisions or ()))} | settings
        return super().annotator(
            self.base_model, threshold=self.threshold, context=self.context, **own
        )


@dataclass(frozen=True)
class Splitting:
    """How to split a corpus into groups."""

    by: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY", help="file, folder, doc_id, a comment's key, or a column of --meta."
        ),
    ] = None
    meta: options.Meta = None

    @property
    def files(self) -> list[Path]:
        return [self.meta] if self.meta else []

    def groupings(self) -> list["Grouping"]:
        from lvcgraph.pipeline.groups import groupings

        return groupings(self.by or (), self.meta)


@dataclass(frozen=True)
class Reading:
    """Which files to read, and how."""

    text: Annotated[
        bool, typer.Option("--text", help="The input is plain text, or tables of texts: parse it.")
    ] = False
    model: Annotated[
        str | None,
        typer.Option(
            help="The parser for --text: a spaCy pipeline, stanza[:CODE] or a .udpipe file.  "
            "[default: spaCy's for the language]"
        ),
    ] = None
    lines: Annotated[
        bool, typer.Option("--lines", help="With --text: no sentence runs over a line end.")
    ] = False
    text_field: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column of texts.  [default: text]")
    ] = None
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as cp1252.  [default: utf-8]")
    ] = None
    no_cache: Annotated[
        bool, typer.Option("--no-cache", help="Neither keep parses nor use kept ones.")
    ] = False
    include: options.Include = None
    exclude: options.Exclude = None
    jobs: options.Jobs = None

    def workers(self, scheduler: str | None = None) -> "Workers":
        from lvcgraph.parallel.workers import Workers

        return Workers(self.jobs, scheduler, may_fork=True)

    def reader(
        self, language: str | None, scheme: str | None = None, workers: "Workers | None" = None
    ) -> "Reader":
        from lvcgraph.reading.reader import Reader
        from lvcgraph.reading.text.options import InputOptions

        own = self.text, self.model, self.lines, self.text_field, self.encoding, not self.no_cache
        return Reader(InputOptions(*own), workers or self.workers(), language, scheme)

    def reader_for(self, annotator: "Annotator", workers: "Workers | None" = None) -> "Reader":
        return self.reader(annotator.pack.settings.language, annotator.options.scheme, workers)

    def selection(self, *, gold: bool = False) -> "Selection":
        return self.reader(None).selection(self.include or (), self.exclude or (), gold=gold)

    def files(self, inputs: list[Path] | None, *, gold: bool = False) -> "Inputs":
        return self.selection(gold=gold).choose(options.input_paths(inputs))

    def run(
        self, annotator: "Annotator", progress: "Progress | None", scheduler: str | None = None
    ) -> "Run":
        from lvcgraph.pipeline.run import Run

        workers = self.workers(scheduler)
        return Run(annotator, workers, self.reader_for(annotator, workers), progress)
