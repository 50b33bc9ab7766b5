from typing import Annotated

import typer


def cache_command(
    clear: Annotated[bool, typer.Option("--clear", help="Delete them all.")] = False,
) -> None:
    """Show where the parses of plain text are kept, or delete them.

    \b
    Example:
      lvcgraph cache --clear
    """
    from lvcgraph.reading.text.cache import ParseCache

    cache = ParseCache()
    if clear:
        cache.clear()
    typer.echo(f"{cache.folder}: {cache.size() / 2**20:,.1f} MB of {cache.limit >> 20:,}")
