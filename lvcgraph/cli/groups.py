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
    from lvcgraph.pipeline.annotator import Annotator
    from lvcgraph.workbench.study.groups import Grouping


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
        typer.Option(metavar="KEY", help="file, doc_id, a comment's key, or a column of --meta."),
    ] = None
    meta: Annotated[
        Path | None, typer.Option(help="A table with a column file, doc_id or sent_id.")
    ] = None

    @property
    def files(self) -> list[Path]:
        return [self.meta] if self.meta else []

    def groupings(self) -> list["Grouping"]:
        from lvcgraph.workbench.study.groups import groupings

        return groupings(self.by or (), self.meta)
