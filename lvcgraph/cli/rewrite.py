from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.messages import say, warn
from lvcgraph.errors import counted


class CorpusFormat(StrEnum):
    """The choices of --format."""

    conllu = "conllu"
    cupt = "cupt"


def rewrite_command(
    rules: Annotated[Path, typer.Option(help="Any Grew rule file.")],
    inputs: options.Inputs = None,
    output: options.Output = None,
    strategy: options.Strategy = "main",
    output_format: Annotated[
        CorpusFormat | None,
        typer.Option("--format", help="[default: by the extension of -o, else conllu]"),
    ] = None,
    engine: options.EngineOption = options.Engine.auto,
    strict: options.Strict = False,
    scheme: options.SchemeOption = "none",
) -> None:
    """Apply a Grew rule system, and print the rewritten corpus.

    \b
    Example:
      lvcgraph rewrite --rules relabel.grs corpus.conllu -o relabelled.conllu
    """
    paths = options.input_paths(inputs)

    from lvcgraph.util.files import choose_format
    from lvcgraph.workbench.search.rewrite import CorpusRewriter

    rewriter = CorpusRewriter(rules, strategy, engine)
    warn(rewriter.system.notices)
    as_cupt = (output_format or choose_format(output, list(CorpusFormat))) == CorpusFormat.cupt
    tally = rewriter.rewrite_files(
        paths, output, as_cupt=as_cupt, scheme=scheme or "none", strict=strict
    )
    warn(tally.notices, tally.warnings())
    say(f"{counted(tally.sentences, 'sentence')}; rules {rules}, engine {rewriter.engine.name}")
