"""The commands, and the one place where faults become exit codes.

Commands import the library when they run, so that `--help` and usage errors are instant.
"""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from lvcgraph.cli.messages import announcing, say
from lvcgraph.errors import LvcgraphError, UsageError, from_system
from lvcgraph.version import __version__

# Each has a module of its name, with a function NAME_command or with an `app` of commands.
_COMMANDS = (
    *("run", "mine", "train", "eval", "grep", "rewrite", "check", "view", "explain", "report"),
    *("review", "lexicon", "stats", "audit", "suggest", "cache", "packs", "experiment", "data"),
)


def application(wanted: str = "") -> typer.Typer:
    """With only the `wanted` command, if there is such a one: Typer is slow to set up each."""
    app = typer.Typer(
        name="lvcgraph",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_about)
    for name in [wanted] if wanted in _COMMANDS else _COMMANDS:
        module = import_module(f"lvcgraph.cli.{'evaluate' if name == 'eval' else name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(getattr(module, f"{name}_command"))
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"lvcgraph {__version__}")
        raise typer.Exit


def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Find light-verb constructions (take a walk, prendre une décision) in parsed text.

    \b
    Example:
      lvcgraph run --lang fr corpus.conllu -o lvcs.csv
    """


def main(arguments: Sequence[str] | None = None) -> None:
    # Redirected, Windows would write its own code page, which lacks most of the world's letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    app = application("".join((sys.argv[1:] if arguments is None else arguments)[:1]))
    try:
        with announcing():
            # On Windows, Typer would expand `--include "*.cupt"`, and the $ and % of a request.
            app(arguments, prog_name="lvcgraph", windows_expand_args=False)
    except LvcgraphError as error:
        say(str(error))
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        is_stdout = _forget_stdout()
        say(str(from_system(error, "<stdout>" if is_stdout else None)))
        sys.exit(1)


def _forget_stdout() -> bool:
    """If it fails. Python would try the write again on its way out, and print a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return True
    return False
