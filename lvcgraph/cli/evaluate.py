import json
from dataclasses import asdict, astuple
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lvcgraph.cli.messages import print_table, warn

if TYPE_CHECKING:
    from lvcgraph.scoring.compare import Comparison
    from lvcgraph.scoring.evaluate import Evaluation


class Seen(StrEnum):
    """The choices of --seen."""

    official = "official"
    paper = "paper"


def eval_command(
    gold: Annotated[Path, typer.Argument(help="The annotated .cupt file.")],
    pred: Annotated[Path, typer.Argument(help="A system's annotation of the same sentences.")],
    train: Annotated[
        list[Path] | None,
        typer.Option(help="Training data, to score seen and unseen LVCs apart."),
    ] = None,
    category: Annotated[str, typer.Option(help="The category of MWE, or all.")] = "LVC.full",
    seen: Annotated[
        Seen, typer.Option(help="Seen in training under any category, or (paper) under this one.")
    ] = Seen.official,
    compare: Annotated[
        Path | None, typer.Option(help="A second prediction: is it better than PRED, and where?")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Score a prediction with the official PARSEME measures.

    \b
    Example:
      lvcgraph eval test.cupt predicted.cupt --train train.cupt
    """
    from lvcgraph.scoring.compare import compare_predictions
    from lvcgraph.scoring.evaluate import evaluate

    def scored(prediction: Path) -> "Evaluation":
        as_paper = seen == Seen.paper
        result = evaluate(
            gold, prediction, train or (), category=category, seen_in_category=as_paper
        )
        warn(result.notices)
        return result

    first = scored(pred)
    if compare:
        second = scored(compare)
        _show_both(first, second, compare_predictions(first, second), as_json)
    elif as_json:
        typer.echo(json.dumps(_as_data(first), indent=2))
    else:
        print_table(
            [category, "precision", "recall", "F1", "hits", "predicted", "gold"],
            [
                [name, *(f"{100 * ratio:.2f}" for ratio in c.ratios().values()), *astuple(c)]
                for name, c in first.scores.items()
            ],
        )


def _as_data(result: "Evaluation") -> dict[str, Any]:
    ratios = {name: counts.ratios() for name, counts in result.scores.items()}
    return {**ratios, "counts": {name: asdict(c) for name, c in result.scores.items()}}


def _show_both(
    first: "Evaluation", second: "Evaluation", found: "Comparison", as_json: bool
) -> None:
    if as_json:
        both = _as_data(first) | {"compared": _as_data(second), "comparison": asdict(found)}
        typer.echo(json.dumps(both, indent=2))
        return
    ratios = (each.scores["mwe"].ratios().values() for each in (first, second))
    print_table(
        [first.category, "first", "second", "change"],
        [
            [name, f"{100 * one:.2f}", f"{100 * other:.2f}", f"{100 * (other - one):+.2f}"]
            for name, one, other in zip(("precision", "recall", "F1"), *ratios, strict=True)
        ],
    )
    low, high = (f"{100 * end:+.2f}" for end in found.interval)
    verdict = "more than chance" if found.p < 0.05 else "which may be chance"
    typer.echo(f"\nThe change in F1 is from {low} to {high} (95%, p = {found.p:.3f}), {verdict}.\n")
    print_table(
        ["change", "sentence", "words"],
        [[c.change, c.sentence, " ".join(c.forms)] for c in found.changes],
    )
