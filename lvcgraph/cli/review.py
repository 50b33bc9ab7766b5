from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import Judging, Reading, Splitting, with_groups
from lvcgraph.cli.messages import say


@with_groups
def review_command(
    judging: Judging,
    reading: Reading,
    splitting: Splitting,
    inputs: options.InputsOrFolders = None,
    again: options.Again = False,
    category: options.Categories = None,
    into: Annotated[
        Path | None,
        typer.Option(help="The folder of the retrained pack.  [default: beside the decisions]"),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the page's address.")
    ] = False,
) -> None:
    """Say yes or no to hits in your browser, and retrain on that.

    \b
    Example:
      lvcgraph review --lang fr corpus/ --decisions decided.csv
    """
    if not (tables := judging.decisions):
        raise typer.BadParameter("give --decisions FILE, to which they are saved.")
    entry = options.pack_entry(judging.rules, judging.lang)
    chosen = reading.files(inputs)

    import threading
    import webbrowser

    from lvcgraph.packs.settings import Settings
    from lvcgraph.parallel.workers import Workers
    from lvcgraph.workbench.page.content import Lines
    from lvcgraph.workbench.page.review import Review
    from lvcgraph.workbench.page.server import serve

    def announce(address: str, once: str) -> None:
        typer.echo(address)
        say(f"Each decision is saved to {tables[-1]}. Stop with Ctrl-C.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[once], daemon=True).start()

    load = partial(judging.annotator, category=category, quiet=True)
    lines, workers = Lines(splitting.groupings()), Workers(reading.jobs)
    reader = reading.reader(Settings.read(entry).language, judging.scheme)
    start = partial(Review, load, chosen, tables, reader, workers, lines)
    serve(partial(start, again=again, into=into), tables[-1], port, announce)
