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
        str | None,
        typer.Option(metavar="KEY", help="file, doc_id, a comment's key, or a column of --meta."),
    ] = None,
    meta: Annotated[
        Path | None, typer.Option(help="A CSV or TSV table with a column file, doc_id or sent_id.")
    ] = None,
    threshold: options.Threshold = None,
    context: options.Context = False,
    base_model: options.BaseModel = None,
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
    if meta and not by:
        raise typer.BadParameter("--meta needs --by, with one of its columns.")
    paths = options.input_files(inputs, include, exclude)
    annotator = options.annotator(rules, lang, threshold, context, base_model, scheme)

    from lvcgraph.annotation.run import Run
    from lvcgraph.files import choose_format, open_output
    from lvcgraph.tables import table_lines
    from lvcgraph.workbench.groups import Grouping
    from lvcgraph.workbench.lexicon import LvcType, lexicon

    kind = output_format or choose_format(output, list(options.TableFormat))
    names = [field.name for field in fields(LvcType)][0 if by else 2 :]
    grouping = Grouping(by, meta) if by else None
    with open_output(output, [*paths, *annotator.files(), *filter(None, [meta])]) as stream:
        with progress_bar("counting") as progress:
            types = lexicon(
                run := Run(annotator, jobs=jobs, progress=progress, may_fork=True), paths, grouping
            )
        rows = ({name: getattr(each, name) for name in names} for each in types)
        stream.write(table_lines(kind, names, rows))
    outside = next((each.group_words for each in types if by and not each.group), 0)
    finish(run, [f"{outside:,} words have no {by}, and form a group with no name."] * bool(outside))
