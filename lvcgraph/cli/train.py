from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.messages import say, warn
from lvcgraph.errors import counted

if TYPE_CHECKING:
    from lvcgraph.packs.train import TrainingReport


def train_command(
    gold: options.GoldFiles,
    rules: Annotated[Path, typer.Option(help="The entry file of the pack to train.")],
    from_scratch: options.FromScratch = False,
    seed: Annotated[
        int, typer.Option(min=0, max=2**31 - 1, help="The same seed gives the same filter.")
    ] = 0,
) -> None:
    """Train the filter that keeps or drops what a pack's rules find.

    \b
    Example:
      lvcgraph train --rules my-pack/grs/fr.grs train.cupt
    """
    from lvcgraph.packs.train import train_pack

    report_training(train_pack(rules, gold, seed=seed))


def report_training(report: "TrainingReport") -> None:
    warn([*report.notices, *report.tally.notices], report.tally.warnings())
    say(
        f"trained on {counted(report.n_candidates, 'candidate')}; threshold {report.threshold:g}, "
        f"cross-validated F1 {100 * report.cross_validation.f1:.1f}; filter {report.folder}"
    )
