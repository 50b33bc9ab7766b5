from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.experiment import Config, open_study, run_experiments
from lvcgraph.cli.messages import print_table, say
from lvcgraph.cli.packs import rebuild_command
from lvcgraph.errors import InputError, counted
from lvcgraph.experiments.catalogue import EXPERIMENTS

app = typer.Typer(rich_markup_mode=None)

Names = Annotated[
    list[str] | None, typer.Argument(metavar="[NAME]...", help="Such as FR, or ud.  [default: all]")
]


@app.callback(invoke_without_command=True)
def data_command(context: typer.Context) -> None:
    """List, verify and download the corpora of data_manifest.yaml.

    \b
    Example:
      lvcgraph data download FR --data corpora
    """
    if context.invoked_subcommand is None:
        list_command()


@app.command("list")
def list_command(names: Names = None, manifest: options.ManifestOption = None) -> None:
    """Show each corpus with its scheme, licence and home.

    \b
    Example:
      lvcgraph data list FR
    """
    from lvcgraph.training.corpora import choose
    from lvcgraph.training.manifest import Manifest

    chosen = choose(Manifest.load(manifest), names or ())
    rows = [[c.path, c.scheme, "; ".join(c.licence), c.source or ""] for c in chosen]
    print_table(["corpus", "scheme", "licence", "home"], rows)


@app.command("verify")
def verify_command(
    data: options.Data, names: Names = None, manifest: options.ManifestOption = None
) -> None:
    """Check local copies against their checksums. Exits 1 if one differs, or none is there.

    \b
    Example:
      lvcgraph data verify --data corpora
    """
    from lvcgraph.training.corpora import DIFFERENT, MISSING, choose, state
    from lvcgraph.training.manifest import Manifest

    states = {c.path: state(c, data) for c in choose(Manifest.load(manifest), names or ())}
    print_table(["corpus", "state"], states.items())
    raise typer.Exit(int(DIFFERENT in states.values() or set(states.values()) == {MISSING}))


@app.command("download")
def download_command(
    data: options.Data, names: Names = None, manifest: options.ManifestOption = None
) -> None:
    """Fetch missing corpora from their official homes.

    \b
    Example:
      lvcgraph data download FR EN --data corpora
    """
    from lvcgraph.training.corpora import choose, download
    from lvcgraph.training.manifest import Manifest

    failures = 0
    for corpus in choose(Manifest.load(manifest), names or ()):
        if not corpus.source:
            say(f"{corpus.path} has no download of its own: see the manifest.")
            continue
        try:
            say(f"{download(corpus, data)}: {'; '.join(corpus.licence)}")
        except InputError as error:
            say(str(error))
            failures += 1
    if failures:
        raise InputError(f"{counted(failures, 'corpus', 'corpora')} could not be had.")


@app.command("rebuild")
def rebuild_all_command(
    data: options.Data,
    into: options.Into,
    config: Config = None,
    manifest: options.ManifestOption = None,
    force: options.Force = False,
) -> None:
    """Rebuild every pack, and every table into INTO/results.

    \b
    Example:
      lvcgraph data rebuild --data corpora --into .
    """
    study = open_study(data, Path(into) / "results", config)
    rebuild_command(data, into, None, manifest, force)
    run_experiments(study, list(EXPERIMENTS))
