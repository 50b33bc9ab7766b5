from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.messages import print_table, say, warn
from lvcgraph.cli.progress import progress_bar
from lvcgraph.cli.train import report_training

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def packs_command(context: typer.Context) -> None:
    """List, copy out and rebuild the packs that come with lvcgraph, or make a new one.

    \b
    Example:
      lvcgraph packs
    """
    if context.invoked_subcommand is None:
        list_command()


@app.command("list")
def list_command() -> None:
    """Show each pack with its data and the licence that it inherits.

    \b
    Example:
      lvcgraph packs list
    """
    from lvcgraph.packs.pack import Pack
    from lvcgraph.packs.shipped import shipped_entry, shipped_languages

    cards = {language: Pack(shipped_entry(language)).card for language in shipped_languages()}
    print_table(
        ["pack", "training LVCs", "threshold", "licence"],
        [
            [
                name,
                card.training.lvcs,
                f"{(card.guidelines or card).threshold:.2f}",
                "; ".join(card.licence),
            ]
            for name, card in cards.items()
        ],
    )


@app.command("copy")
def copy_command(
    language: Annotated[str, typer.Argument(metavar="CODE", help="The pack, such as fr.")],
    into: options.Into,
) -> None:
    """Copy a pack out, to edit its rules or train it again.

    \b
    Example:
      lvcgraph packs copy fr --into my-pack
    """
    from lvcgraph.packs.copying import copy_pack
    from lvcgraph.packs.pack import Pack
    from lvcgraph.packs.shipped import shipped_entry

    entry = copy_pack(Pack(shipped_entry(language)), into)
    say(f"edit {into / 'rules' / entry.stem / 'custom.grs'}, then run with --rules {entry}")


@app.command("new")
def new_command(
    language: Annotated[str, typer.Argument(metavar="CODE", help="The language, such as sv.")],
    into: options.Into,
    lexicon: Annotated[
        Path | None,
        typer.Option(help="A table of verbs and nouns.  [default: the pack's lexicon.yaml]"),
    ] = None,
    force: options.Force = False,
) -> None:
    """Make a pack from a lexicon alone, with no annotated corpus.

    \b
    Example:
      lvcgraph packs new sv --lexicon pairs.csv --into my-pack
    """
    from lvcgraph.training.from_lexicon import pack_from_lexicon

    report = pack_from_lexicon(language, into, lexicon, force=force)
    warn((), report.warnings)
    say(f"run with --rules {into / 'grs' / language}.grs; filter {report.folder}")


@app.command("rebuild")
def rebuild_command(
    data: options.Data,
    into: options.Into,
    languages: Annotated[
        list[str] | None, typer.Argument(metavar="[CODE]...", help="[default: all]")
    ] = None,
    manifest: options.ManifestOption = None,
    force: options.Force = False,
    no_context: Annotated[
        bool,
        typer.Option("--no-context", help="Do not train the encoder, which is most of the work."),
    ] = False,
) -> None:
    """Mine and train packs from the corpora in data_manifest.yaml.

    \b
    Example:
      lvcgraph packs rebuild --data corpora --into .
    """
    from lvcgraph.training.manifest import Manifest
    from lvcgraph.training.rebuild import rebuild_packs

    recipes, codes = Manifest.load(manifest), languages or ()
    with progress_bar("building") as progress:
        for report in rebuild_packs(
            recipes, data, into, codes, force=force, context=not no_context, progress=progress
        ):
            report_training(report)
