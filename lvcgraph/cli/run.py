import sys
import time
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.messages import say, warn
from lvcgraph.cli.progress import progress_bar
from lvcgraph.errors import counted
from lvcgraph.tables import json_lines

if TYPE_CHECKING:
    from lvcgraph.annotation.run import Summary


class OutputFormat(StrEnum):
    cupt = "cupt"
    conllu = "conllu"
    jsonl = "jsonl"
    csv = "csv"


def run_command(
    inputs: options.InputsOrFolders = None,
    rules: options.Rules = None,
    lang: options.Lang = None,
    output: Annotated[
        str | None,
        typer.Option(
            "-o", "--output", metavar="PATH", help="A file, or a folder for a result per input."
        ),
    ] = None,
    output_format: Annotated[
        OutputFormat | None,
        typer.Option("--format", help="[default: by the extension of -o, else cupt]"),
    ] = None,
    engine: options.EngineOption = options.Engine.auto,
    no_filter: Annotated[
        bool, typer.Option("--no-filter", help="Keep every candidate but the `never` ones.")
    ] = False,
    threshold: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="Keep scores from here up.  [default: the pack's own]"),
    ] = None,
    context: options.Context = False,
    base_model: options.BaseModel = None,
    keep_existing: Annotated[
        bool, typer.Option("--keep-existing", help="Add to the input's LVCs, not replace them.")
    ] = False,
    only_unannotated: Annotated[
        bool, typer.Option("--only-unannotated", help="Touch only sentences with no annotation.")
    ] = False,
    text: Annotated[
        bool, typer.Option("--text", help="The input is plain text: parse it with spaCy.")
    ] = False,
    model: Annotated[
        str | None, typer.Option(help="The spaCy pipeline for --text.  [default: the language's]")
    ] = None,
    strict: options.Strict = False,
    scheme: options.SchemeOption = None,
    include: options.Include = None,
    exclude: options.Exclude = None,
    jobs: options.Jobs = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    ] = None,
    summary: Annotated[
        Path | None, typer.Option(help="Write the summary here too, as JSON.")
    ] = None,
) -> None:
    """Annotate the LVCs of parsed text.

    \b
    Example:
      lvcgraph run --lang fr corpus.conllu -o lvcs.csv
      lvcgraph run --lang fr corpus/ -o annotated/
    """
    entry, paths = options.pack_entry(rules, lang), options.input_paths(inputs)
    if no_filter and (context or threshold is not None):
        option = "--context" if context else "--threshold"
        raise typer.BadParameter(f"{option} needs the filter that --no-filter turns off.")
    if model and not text:
        raise typer.BadParameter("--model goes with --text.")
    if scheduler and (jobs or engine == options.Engine.grew):
        raise typer.BadParameter("--scheduler goes with neither --jobs nor --engine grew.")
    if summary and str(summary) == (output or "-"):
        raise typer.BadParameter("the results and the --summary would go to the same place.")

    from lvcgraph.annotation.annotator import Annotator, Options
    from lvcgraph.annotation.batch import annotate
    from lvcgraph.annotation.run import Run
    from lvcgraph.corpus.folders import CORPUS_SUFFIXES, TEXT_SUFFIXES, Selection
    from lvcgraph.files import open_output
    from lvcgraph.packs.pack import Pack
    from lvcgraph.sources.text import TextParser, load_pipeline

    start = time.monotonic()
    settings = Options(
        engine,
        scheme,
        not no_filter,
        threshold,
        keep_existing,
        only_unannotated,
        strict,
        context,
        options.base_model(base_model, context),
    )
    annotator = Annotator(Pack(entry), settings)
    warn(annotator.proposer.notices)
    parser = TextParser(load_pipeline(model, annotator.pack.settings.language)) if text else None
    selection = Selection(include or (), exclude or (), TEXT_SUFFIXES if text else CORPUS_SUFFIXES)
    on_screen = output is None and sys.stdout.isatty()
    with (
        open_output(summary, [*paths, *annotator.files()]) if summary else nullcontext() as account,
        nullcontext() if on_screen else progress_bar("annotating") as progress,
    ):
        run = Run(annotator, output_format or "", jobs, scheduler, parser, progress, may_fork=True)
        done = annotate(run, paths, output, selection)
        if account:
            account.write(json_lines([done.as_data(run, time.monotonic() - start)]))
    warn([*done.tally.notices, *done.failed], done.warnings(annotator))
    say(f"{_counts(done, no_filter)}; pack {entry}, engine {annotator.proposer.engine.name}")
    raise typer.Exit(1 if done.failed else 0)


def _counts(done: "Summary", unfiltered: bool) -> str:
    tally = done.tally
    text = (
        f"{counted(tally.lvcs, 'candidate' if unfiltered else 'LVC')} in "
        f"{counted(tally.sentences, 'sentence')} ({counted(tally.words, 'word')})"
    )
    text += f", replacing {tally.replaced:,} existing" if tally.replaced else ""
    if done.written != 1 or done.up_to_date or done.failed:
        text += f"; {counted(done.written, 'file')} done, {done.up_to_date:,} up to date"
        text += f", {len(done.failed):,} failed"
    return text
