"""The commands, and the one place where faults become exit codes.

Commands import the library when they run, so that `--help` and usage errors are instant.
"""

import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from lvcgraph.cli import (
    audit,
    cache,
    check,
    data,
    evaluate,
    experiment,
    explain,
    grep,
    lexicon,
    mine,
    packs,
    report,
    review,
    rewrite,
    run,
    stats,
    suggest,
    train,
    view,
)
from lvcgraph.cli.messages import announcing, say
from lvcgraph.errors import LvcgraphError, UsageError, from_system
from lvcgraph.version import __version__

app = typer.Typer(
    name="lvcgraph",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("run")(run.run_command)
app.command("mine")(mine.mine_command)
app.command("train")(train.train_command)
app.command("eval")(evaluate.eval_command)
app.command("grep")(grep.grep_command)
app.command("rewrite")(rewrite.rewrite_command)
app.command("check")(check.check_command)
app.command("view")(view.view_command)
app.command("explain")(explain.explain_command)
app.command("report")(report.report_command)
app.command("review")(review.review_command)
app.command("lexicon")(lexicon.lexicon_command)
app.command("stats")(stats.stats_command)
app.command("cache")(cache.cache_command)
app.command("audit")(audit.audit_command)
app.command("suggest")(suggest.suggest_command)
app.add_typer(packs.app, name="packs")
app.add_typer(experiment.app, name="experiment")
app.add_typer(data.app, name="data")


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"lvcgraph {__version__}")
        raise typer.Exit


@app.callback()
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
