from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import Reading, with_groups
from lvcgraph.cli.messages import say, warn
from lvcgraph.errors import counted
from lvcgraph.grs.labels import configured


class CorpusFormat(StrEnum):
    """The choices of --format."""

    conllu = "conllu"
    cupt = "cupt"


@with_groups
def rewrite_command(
    context: typer.Context,
    reading: Reading,
    rules: Annotated[Path, typer.Option(help="Any Grew rule file.")],
    inputs: options.InputsOrFolders = None,
    output: options.Output = None,
    strategy: options.Strategy = "main",
    output_format: Annotated[
        CorpusFormat | None,
        typer.Option("--format", help="[default: by the extension of -o, else conllu]"),
    ] = None,
    config: options.ConfigOption = None,
    engine: options.EngineOption = options.Engine.auto,
    strict: options.Strict = False,
    scheme: options.SchemeOption = None,
    lang: options.TextLanguage = None,
) -> None:
    """Apply a Grew rule system, and print the rewritten corpus.

    \b
    Example:
      lvcgraph rewrite --rules relabel.grs corpus.conllu -o relabelled.conllu
    """
    context.with_resource(configured(config))
    files, reader = reading.files(inputs), reading.reader(lang, scheme)

    from lvcgraph.util.files import choose_format
    from lvcgraph.workbench.search.rewrite import CorpusRewriter

    rewriter = CorpusRewriter(rules, strategy, engine)
    warn(rewriter.system.notices)
    as_cupt = (output_format or choose_format(output, list(CorpusFormat))) == CorpusFormat.cupt
    tally = rewriter.rewrite_files(
        reader,
        files.paths,
        output,
        as_cupt=as_cupt,
        scheme=scheme or "none",
        strict=strict,
        workers=reading.workers(),
    )
    warn(tally.notices, tally.warnings() + files.warnings)
    say(f"{counted(tally.sentences, 'sentence')}; rules {rules}, engine {rewriter.engine.name}")
