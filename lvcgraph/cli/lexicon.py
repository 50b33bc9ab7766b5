from dataclasses import fields
from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.messages import finish
from lvcgraph.cli.progress import progress_bar


def lexicon_command(
    inputs: options.InputsOrFolders = None,
    rules: options.Rules = None,
    lang: options.Lang = None,
    output: options.Output = None,
    output_format: options.TableFormatOption = None,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY", help="file, doc_id, a comment's key, or a column of --meta."),
    ] = None,
    gold: Annotated[
        list[Path] | None,
        typer.Option(help="Annotated .cupt in place of INPUT: count its own LVCs."),
    ] = None,
    meta: Annotated[
        Path | None, typer.Option(help="A CSV or TSV table with a column file, doc_id or sent_id.")
    ] = None,
    threshold: options.Threshold = None,
    context: options.Context = False,
    base_model: options.BaseModel = None,
    convention: options.ConventionOption = None,
    category: options.Categories = None,
    scheme: options.SchemeOption = None,
    include: options.Include = None,
    exclude: options.Exclude = None,
    jobs: options.Jobs = None,
) -> None:
    """Count each type of LVC, in the whole corpus or in its parts.

    \b
    Example:
      lvcgraph lexicon --lang fr corpus/ --by genre --meta files.csv -o types.csv
    """
    named = options.gold_or_inputs(gold, inputs)
    chosen = options.input_files(named, include, exclude, gold=bool(gold))
    annotator = options.annotator(
        rules,
        lang,
        threshold,
        context,
        base_model,
        scheme,
        convention=convention,
        category=category,
    )

    from lvcgraph.parallel.workers import Workers
    from lvcgraph.pipeline.run import Run
    from lvcgraph.util.files import choose_format, open_output
    from lvcgraph.util.tables import table_lines
    from lvcgraph.workbench.study.groups import groupings
    from lvcgraph.workbench.study.lexicon import LvcType, lexicon

    kind = output_format or choose_format(output, list(options.TableFormat))
    names = [field.name for field in fields(LvcType)][0 if by else 2 :]
    groups = groupings(by or (), meta)
    with open_output(output, [*chosen.paths, *annotator.files(), *filter(None, [meta])]) as stream:
        with progress_bar("counting") as progress:
            run = Run(annotator, Workers(jobs, may_fork=True), progress=progress)
            types = lexicon(run, chosen, groups, of_gold=bool(gold))
        rows = ({name: getattr(each, name) for name in names} for each in types)
        stream.write(table_lines(kind, names, rows))
    finish(run.summary)
