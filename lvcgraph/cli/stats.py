from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import Judging, Reading, Splitting, with_groups
from lvcgraph.cli.messages import finish
from lvcgraph.cli.progress import progress_bar
from lvcgraph.errors import excerpt, require_usage
from lvcgraph.util.tables import table_lines, workbook_of

if TYPE_CHECKING:
    from lvcgraph.workbench.study.stats import Study

_PLOTS, _SHOWN_ROWS = (".png", ".svg", ".pdf"), 12


class Table(StrEnum):
    """The choices of --table."""

    rates = "rates"
    keyness = "keyness"
    verbs = "verbs"
    trend = "trend"
    simple = "simple"


@with_groups
def stats_command(
    judging: Judging,
    splitting: Splitting,
    reading: Reading,
    inputs: options.InputsOrFolders = None,
    table: Annotated[
        Table | None,
        typer.Option(help="[default: all of them as text or .xlsx, and else rates]"),
    ] = None,
    output: options.Output = None,
    output_format: options.TableFormatOption = None,
    plot: Annotated[
        Path | None, typer.Option(help="Draw the table into this .png, .svg or .pdf file.")
    ] = None,
    simple_verbs: Annotated[
        Path | None, typer.Option(help="A table with the columns noun and simple_verb.")
    ] = None,
    gold: options.GoldInPlace = None,
    again: options.Again = False,
    category: options.Categories = None,
) -> None:
    """Compare the LVCs of genres, periods or any other groups.

    \b
    Example:
      lvcgraph stats --lang en --text texts/ --by folder -o stats.xlsx --plot rates.pdf
    """
    if output and output.suffix.lower() in _PLOTS and not plot:
        output, plot = None, output
    require_usage(not plot or plot.suffix.lower() in _PLOTS, "--plot is a .png, .svg or .pdf file.")
    require_usage(not plot or plot != output, "the table and the plot would go to the same place.")
    annotator = judging.annotator(category=category)
    chosen = reading.files(options.gold_or_inputs(gold, inputs), gold=bool(gold))

    from lvcgraph.util.files import choose_format, open_output
    from lvcgraph.workbench.study.stats import stats

    kind = output_format or choose_format(output, list(options.TableFormat))
    tables = [*splitting.files, *filter(None, [simple_verbs])]
    with open_output(output, [*chosen.paths, *annotator.files(), *tables]) as stream:
        with progress_bar("counting") as progress:
            run, groups = reading.run(annotator, progress), splitting.groupings()
            study = stats(
                run, chosen, groups, simple_verbs=simple_verbs, of_gold=bool(gold), again=again
            )
        require_usage(
            table != Table.trend or study.values,
            "a trend needs --by with a key whose values are numbers, three at least."
            + "".join(f" {excerpt(group)} is no plain number." for group in study.no_numbers[:1]),
        )
        stream.write(_written(study, kind, table))
    if plot:
        study.plot(plot, table or Table.rates)
    finish(run.summary)


def _written(study: "Study", kind: str, table: Table | None) -> bytes:
    from lvcgraph.workbench.study.stats import COLUMNS

    if table or kind in ("csv", "jsonl"):
        return table_lines(kind, COLUMNS[table or "rates"].split(), study.table(table or "rates"))
    names = [name.value for name in Table if study.table(name)]
    if kind == "xlsx":
        return workbook_of({name: (COLUMNS[name].split(), study.table(name)) for name in names})
    parts = []
    for name in names:
        rows, total = study.highlights(name, _SHOWN_ROWS), len(study.table(name))
        more = f": {len(rows)} of {total:,} rows; --table {name} has all" * (len(rows) < total)
        parts.append(f"{name}{more}\n".encode() + table_lines(kind, COLUMNS[name].split(), rows))
    return b"\n".join(parts)
