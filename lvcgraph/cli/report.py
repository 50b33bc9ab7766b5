from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import Judging, Splitting, with_groups
from lvcgraph.cli.messages import finish
from lvcgraph.cli.progress import progress_bar


@with_groups
def report_command(
    judging: Judging,
    splitting: Splitting,
    inputs: options.InputsOrFolders = None,
    output: options.Output = None,
    gold: Annotated[
        list[Path] | None, typer.Option(help="Annotated .cupt in place of INPUT, to show errors.")
    ] = None,
    again: options.Again = False,
    category: options.Categories = None,
    include: options.Include = None,
    exclude: options.Exclude = None,
    jobs: options.Jobs = None,
) -> None:
    """Write one HTML file to search, sort and chart the LVCs of a corpus.

    \b
    Example:
      lvcgraph report --lang fr corpus.conllu -o report.html
    """
    named = options.gold_or_inputs(gold, inputs)
    chosen = options.input_files(named, include, exclude, gold=bool(gold))
    annotator = judging.annotator(category=category)

    from lvcgraph.parallel.workers import Workers
    from lvcgraph.pipeline.run import Run
    from lvcgraph.util.files import open_output
    from lvcgraph.workbench.page.report import report

    groups = splitting.groupings()
    with open_output(output, [*chosen.paths, *annotator.files(), *splitting.files]) as stream:
        with progress_bar("annotating") as progress:
            run = Run(annotator, Workers(jobs, may_fork=True), progress=progress)
            page = report(run, chosen, groups, with_gold=bool(gold), again=again)
        stream.write(page)
    finish(run.summary)
