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
    from lvcgraph.util.cache import parse_cache, rule_cache

    cache = parse_cache()
    if clear:
        cache.clear()
        rule_cache().clear()
    typer.echo(f"{cache.folder}: {cache.size() / 2**20:,.1f} MB of {cache.limit >> 20:,}")
