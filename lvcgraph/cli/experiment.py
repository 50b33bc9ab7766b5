from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.messages import say
from lvcgraph.errors import LvcgraphError
from lvcgraph.experiments.catalogue import EXPERIMENTS, experiment

if TYPE_CHECKING:
    from lvcgraph.experiments.study import Study

app = typer.Typer(
    rich_markup_mode=None,
    no_args_is_help=True,
    help="Make the tables and figures of the two papers.\n\n"
    "\b\nExample:\n  lvcgraph experiment test --data corpora -o results",
)

Out = Annotated[
    Path, typer.Option("-o", "--output", help="The folder for tables, plots and cache.")
]
Config = Annotated[Path | None, typer.Option(help="A YAML file of the settings to change.")]
Languages = Annotated[
    list[str] | None, typer.Option("--lang", help="Only this language, such as FA.")
]


def open_study(
    data: Path,
    out: Path,
    config: Path | None = None,
    languages: Sequence[str] = (),
    jobs: int | None = None,
) -> "Study":
    from lvcgraph.experiments.study import Study, read_settings

    settings = read_settings(config)
    for paper in ("first", "second") if languages else ():
        settings[paper]["languages"] = [code.upper() for code in languages]
    return Study(data, out, settings, jobs, say)


def run_experiments(study: "Study", names: Sequence[str]) -> None:
    """One that lacks its data does not stop the others."""
    failed = False
    for name in names:
        try:
            _show(experiment(name)(study))
        except LvcgraphError as error:
            say(str(error))
            failed = True
    raise typer.Exit(int(failed))


def _show(report: Path) -> None:
    typer.echo(report.read_bytes())
    say(f"wrote {report} and {report.with_suffix('.csv').name}")


def _command(names: Sequence[str]) -> Callable[..., None]:
    def command(
        data: options.Data,
        out: Out = Path("results"),
        config: Config = None,
        languages: Languages = None,
        jobs: options.Jobs = None,
    ) -> None:
        run_experiments(open_study(data, out, config, languages or (), jobs), names)

    return command


def _add(name: str, summary: str, names: Sequence[str]) -> None:
    example = f"\n\n\b\nExample:\n  lvcgraph experiment {name} --data corpora -o results"
    app.command(name, help=summary + example)(_command(names))


for _name, (_, _summary) in EXPERIMENTS.items():
    _add(_name, _summary, [_name])
_add("all", "Every table and figure above.", list(EXPERIMENTS))


@app.command("rescore")
def rescore_command(
    systems: Annotated[list[Path], typer.Argument(help="Folders with LANG/test.system.cupt.")],
    data: options.Data,
    out: Out = Path("results"),
) -> None:
    """First paper: score other systems' output on LVCs alone.

    \b
    Example:
      lvcgraph experiment rescore SHOMA TRAVERSAL --data corpora
    """
    from lvcgraph.experiments.cordeiro2019_tables import rescore

    _show(rescore(open_study(data, out), systems))
