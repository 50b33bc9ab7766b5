from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import Judging, Reading, Splitting, with_groups
from lvcgraph.cli.messages import finish
from lvcgraph.cli.progress import progress_bar


@with_groups
def report_command(
    judging: Judging,
    reading: Reading,
    splitting: Splitting,
    inputs: options.InputsOrFolders = None,
    output: options.Output = None,
    gold: Annotated[
        list[Path] | None, typer.Option(help="Annotated .cupt in place of INPUT, to show errors.")
    ] = None,
    again: options.Again = False,
    category: options.Categories = None,
) -> None:
    """Write one HTML file to search, sort and chart the LVCs of a corpus.

    \b
    Example:
      lvcgraph report --lang fr corpus.conllu -o report.html
    """
    named = options.gold_or_inputs(gold, inputs)
    chosen = reading.files(named, gold=bool(gold))
    annotator = judging.annotator(category=category)

    from lvcgraph.util.files import open_output
    from lvcgraph.workbench.page.report import report

    groups = splitting.groupings()
    with open_output(output, [*chosen.paths, *annotator.files(), *splitting.files]) as stream:
        with progress_bar("annotating") as progress:
            run = reading.run(annotator, progress)
            page = report(run, chosen, groups, with_gold=bool(gold), again=again)
        stream.write(page)
    finish(run.summary)
