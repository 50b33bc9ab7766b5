import sys
import time
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import Judging, Reading, with_groups
from lvcgraph.cli.messages import finish
from lvcgraph.cli.progress import progress_bar
from lvcgraph.util.tables import json_lines


class OutputFormat(StrEnum):
    """The choices of --format."""

    cupt = "cupt"
    conllu = "conllu"
    jsonl = "jsonl"
    csv = "csv"
    xlsx = "xlsx"


@with_groups
def run_command(
    judging: Judging,
    reading: Reading,
    inputs: options.InputsOrFolders = None,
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
    keep_existing: Annotated[
        bool, typer.Option("--keep-existing", help="Add to the input's LVCs, not replace them.")
    ] = False,
    only_unannotated: Annotated[
        bool, typer.Option("--only-unannotated", help="Touch only sentences with no annotation.")
    ] = False,
    as_annotated: Annotated[
        bool, typer.Option("--as-annotated", help="Take annotated sentences as they stand.")
    ] = False,
    add: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME[,NAME]",
            help="More columns: context, noun, or metadata such as folder, a comment's key or a "
            "column of --meta.",
        ),
    ] = None,
    meta: options.Meta = None,
    strict: options.Strict = False,
    category: options.Categories = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    ] = None,
    summary: Annotated[
        Path | None, typer.Option(help="Write the summary here too, as JSON.")
    ] = None,
) -> None:
    """Annotate the LVCs of plain or parsed text.

    \b
    Example:
      lvcgraph run --lang fr corpus.conllu -o lvcs.csv
      lvcgraph run --lang fr corpus/ -o annotated/
    """
    paths = options.input_paths(inputs)
    if summary and summary.resolve() == Path(output or "-").resolve():
        raise typer.BadParameter("the results and the --summary would go to the same place.")

    from lvcgraph.pipeline.batch import annotate
    from lvcgraph.util.files import open_output

    start = time.monotonic()
    annotator = judging.annotator(
        engine=engine,
        use_filter=not no_filter,
        keep_existing=keep_existing,
        only_unannotated=only_unannotated,
        strict=strict,
        as_annotated=as_annotated,
        add=tuple(name.strip() for names in add or () for name in names.split(",")),
        meta=str(meta) if meta else None,
        category=category,
    )
    selection = reading.selection()
    on_screen = output is None and sys.stdout.isatty()
    protected = [*(s.path for s in selection.sources(paths)), *annotator.files()] if summary else []
    with (
        open_output(summary, protected) if summary else nullcontext() as account,
        nullcontext() if on_screen else progress_bar("annotating") as progress,
    ):
        run = reading.run(annotator, progress, scheduler)
        done = annotate(run, paths, output, selection, output_format)
        if account:
            account.write(json_lines([done.as_data(time.monotonic() - start)]))
    finish(done)
