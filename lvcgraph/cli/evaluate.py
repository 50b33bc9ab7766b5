import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lvcgraph.cli.messages import print_table, warn


class Seen(StrEnum):
    official = "official"
    paper = "paper"


def eval_command(
    gold: Annotated[Path, typer.Argument(help="The annotated .cupt file.")],
    pred: Annotated[Path, typer.Argument(help="A system's annotation of the same sentences.")],
    train: Annotated[
        list[Path] | None, typer.Option(help="Training data, to score seen and unseen LVCs apart.")
    ] = None,
    category: Annotated[str, typer.Option(help="The category of MWE, or all.")] = "LVC.full",
    seen: Annotated[
        Seen, typer.Option(help="Seen in training under any category, or (paper) under this one.")
    ] = Seen.official,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Score a prediction with the official PARSEME measures.

    \b
    Example:
      lvcgraph eval test.cupt predicted.cupt --train train.cupt
    """
    from lvcgraph.scoring.evaluate import evaluate

    result = evaluate(
        gold, pred, train or (), category=category, seen_in_category=seen == Seen.paper
    )
    warn(result.notices)
    scores = result.scores.items()
    if as_json:
        ratios = {name: counts.ratios() for name, counts in scores}
        typer.echo(
            json.dumps(ratios | {"counts": {name: asdict(c) for name, c in scores}}, indent=2)
        )
        return
    print_table(
        [category, "precision", "recall", "F1", "hits", "predicted", "gold"],
        [
            [name, *(f"{100 * ratio:.2f}" for ratio in c.ratios().values()), *asdict(c).values()]
            for name, c in scores
        ],
    )
