from enum import StrEnum
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.messages import say, warn
from lvcgraph.errors import counted


class OutputFormat(StrEnum):
    cupt = "cupt"
    conllu = "conllu"
    jsonl = "jsonl"
    csv = "csv"


def run_command(
    inputs: options.Inputs = None,
    rules: options.Rules = None,
    lang: options.Lang = None,
    output: options.Output = None,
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
    jobs: options.Jobs = None,
) -> None:
    """Annotate the LVCs of parsed text.

    \b
    Example:
      lvcgraph run --lang fr corpus.conllu -o lvcs.csv
    """
    entry, paths = options.pack_entry(rules, lang), options.input_paths(inputs)
    if no_filter and (context or threshold is not None):
        option = "--context" if context else "--threshold"
        raise typer.BadParameter(f"{option} needs the filter that --no-filter turns off.")
    if model and not text:
        raise typer.BadParameter("--model goes with --text.")

    from lvcgraph.annotation.annotator import Annotator, Options
    from lvcgraph.annotation.run import annotate_files
    from lvcgraph.packs.pack import Pack
    from lvcgraph.sources.text import TextParser, load_pipeline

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
    tally = annotate_files(
        annotator, paths, output, output_format=output_format, jobs=jobs, parser=parser
    )
    warn(tally.notices, annotator.warnings(tally))
    replaced = f", replacing {tally.replaced:,} existing" if tally.replaced else ""
    say(
        f"{counted(tally.lvcs, 'candidate' if no_filter else 'LVC')} in "
        f"{counted(tally.sentences, 'sentence')} ({counted(tally.words, 'word')}){replaced}; "
        f"pack {entry}, engine {annotator.proposer.engine.name}"
    )
