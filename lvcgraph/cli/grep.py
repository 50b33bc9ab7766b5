import os
from collections import Counter
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import Reading, with_groups
from lvcgraph.cli.messages import say, warn
from lvcgraph.errors import counted
from lvcgraph.grs.labels import configured
from lvcgraph.util.tables import finishing, json_lines, row_lines, table_lines
from lvcgraph.util.terminal import Terminal

if TYPE_CHECKING:
    from lvcgraph.workbench.search.grep import Grep


@with_groups
def grep_command(
    context: typer.Context,
    reading: Reading,
    request: Annotated[str, typer.Argument(help="A Grew request, or a file that holds one.")],
    inputs: options.InputsOrFolders = None,
    output: options.Output = None,
    count: Annotated[bool, typer.Option("--count", help="Print only how many match.")] = False,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY", help="Count for each value of N.lemma, e.label, file, genre…"),
    ] = None,
    output_format: options.TableFormatOption = None,
    config: options.ConfigOption = None,
    engine: options.EngineOption = options.Engine.auto,
    strict: options.Strict = False,
    scheme: options.SchemeOption = None,
    lang: options.TextLanguage = None,
    meta: options.Meta = None,
) -> None:
    """Show the matches of a Grew request, or count them.

    \b
    Example:
      lvcgraph grep 'pattern { V [lemma="prendre"]; V -[obj]-> N }' corpus.conllu --by N.lemma
    """
    context.with_resource(configured(config))
    files = reading.files(inputs)
    paths = files.paths

    from lvcgraph.util.files import choose_format, open_output, read_text
    from lvcgraph.workbench.search.grep import Grep

    name = "<request>"
    if "{" not in request and os.path.isfile(request):  # noqa: PTH113 (takes any text)
        name, request = request, read_text(Path(request))
    grep = Grep(
        request,
        name=name,
        engine=engine,
        scheme=scheme or "none",
        strict=strict,
        workers=reading.workers(),
        reader=reading.reader(lang, scheme),
        go_on=any(path.is_dir() for path in inputs or ()),
    )
    chosen = output_format or choose_format(output, list(options.TableFormat))
    with open_output(output, [*paths, Path(name), *filter(None, [meta])]) as stream:
        if by:
            _write_groups(stream, grep.count_by(paths, by, meta), by, chosen)
        elif count:
            stream.write(f"{grep.count(paths)}\n".encode())
        else:
            with finishing(chosen, stream) as rows:
                _write_matches(rows, grep, paths, chosen)
    warn(
        [*grep.tally.notices, *grep.tally.failed],
        grep.tally.warnings() + files.warnings + grep.remarks,
    )
    matches = counted(grep.tally.matches, "match", "matches")
    say(f"{matches} in {counted(grep.tally.sentences, 'sentence')}; engine {grep.engine.name}")
    if grep.tally.failed:
        raise typer.Exit(1)


def _write_groups(
    stream: IO[bytes], counts: Counter[tuple[str, ...]], keys: list[str], chosen: str
) -> None:
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    header, rows = ["count", *keys], [[n, *(v or "_" for v in values)] for values, n in ranked]
    stream.write(table_lines(chosen, header, (dict(zip(header, row, strict=True)) for row in rows)))


def _write_matches(stream: IO[bytes], grep: "Grep", paths: list[Path], chosen: str) -> None:
    from lvcgraph.workbench.search.concordance import (
        BRACKETS,
        COLOUR,
        concordance_lines,
        match_rows,
    )

    # The lines of a concordance are made safe before they get their colours.
    screen = stream.trusted if isinstance(stream, Terminal) else None
    marks = COLOUR if screen and not os.environ.get("NO_COLOR") else BRACKETS
    if is_table := chosen in ("csv", "xlsx"):
        words = [f"{node}.{column}" for column in ("form", "lemma") for node in grep.nodes]
        stream.write(
            row_lines(chosen, [["file", "sentence", *grep.nodes, *words, "sent_id", "text"]])
        )
    for batch in grep.batches(paths):
        if chosen == options.TableFormat.jsonl:
            stream.write(json_lines(match_rows(batch, with_file=len(paths) > 1)))
        elif is_table:
            rows = match_rows(batch, with_file=True)
            cells = (
                [c for v in r.values() for c in (v.values() if isinstance(v, dict) else [v])]
                for r in rows
            )
            stream.write(row_lines(chosen, cells))
        else:
            lines = concordance_lines(batch, marks)
            (screen or stream).writelines(line.encode() for line in lines)
