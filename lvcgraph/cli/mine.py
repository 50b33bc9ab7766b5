from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.messages import say, warn
from lvcgraph.errors import counted


def mine_command(
    gold: options.GoldFiles,
    lang: Annotated[str, typer.Option(help="The language's code, which names the pack.")],
    into: options.Into,
    min_count: Annotated[
        int | None, typer.Option(min=1, help="Drop rarer patterns.  [default: 2, or 1 with --top]")
    ] = None,
    top: Annotated[int | None, typer.Option(min=1, help="Keep this many patterns at most.")] = None,
    no_conj: Annotated[
        bool, typer.Option("--no-conj", help="Add no variants for coordinated nouns.")
    ] = False,
    category: options.Category = "LVC.full",
    scheme: options.SchemeOption = "auto",
    from_scratch: options.FromScratch = False,
    force: options.Force = False,
) -> None:
    """Write a Grew rule for each shape of tree that annotated LVCs take.

    \b
    Example:
      lvcgraph mine train.cupt --lang fr --into my-pack
    """
    from lvcgraph.training.mine import mine_pack

    report = mine_pack(
        gold,
        lang,
        into,
        min_count=min_count,
        top=top,
        conj=not no_conj,
        category=category,
        scheme=scheme or "auto",
        from_scratch=from_scratch,
        force=force,
    )
    warn((), report.warnings)
    say(
        f"{counted(len(report.mined.rules), 'mined rule')}, "
        f"{counted(len(report.mined.variants), 'coordination variant')} and "
        f"{counted(len(report.mined.common), 'common rule')} find "
        f"{report.mined.covered:,} of {counted(report.n_lvcs, 'LVC')}; pack {report.entry}"
    )
