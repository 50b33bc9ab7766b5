from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import Judging, Reading, with_groups


@with_groups
def explain_command(
    judging: Judging,
    reading: Reading,
    corpus: Annotated[
        Path | None,
        typer.Argument(metavar="[INPUT]", help="A file; standard input if none."),
    ] = None,
    sentence: Annotated[
        int | None, typer.Option(min=1, help="The sentence's number.  [default: 1]")
    ] = None,
    sent_id: Annotated[str | None, typer.Option(help="Or its sent_id.")] = None,
    containing: Annotated[str | None, typer.Option(help="Or a part of its text.")] = None,
    pair: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="VERB NOUN", help="Only these two words, by number, form or lemma."),
    ] = None,
) -> None:
    """Say why the LVCs of one sentence were found, or were not.

    \b
    Example:
      lvcgraph explain --lang fr corpus.conllu --sentence 12 --pair prendre décision
    """
    [path] = options.input_paths([corpus] if corpus else None)
    annotator = judging.annotator()

    from lvcgraph.util.files import write_text
    from lvcgraph.workbench.rules.explain import explain

    write_text(
        None,
        explain(
            annotator, reading.reader_for(annotator), path, sentence, sent_id, containing, pair
        ),
    )
