from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import Reading, with_groups
from lvcgraph.cli.messages import say, warn
from lvcgraph.cli.progress import progress_bar
from lvcgraph.errors import counted
from lvcgraph.models.registry import CLASSIFIERS, DEFAULT

if TYPE_CHECKING:
    from lvcgraph.training.saving import TrainingReport


Classifier = StrEnum("Classifier", {name: name for name in CLASSIFIERS})  # type: ignore[misc]


@with_groups
def train_command(
    reading: Reading,
    gold: Annotated[
        list[Path],
        typer.Argument(
            metavar="CORPUS...", help="Annotated files or folders, or those of --decisions."
        ),
    ],
    rules: Annotated[Path, typer.Option(help="The entry file of the pack to train.")],
    decisions: options.Decisions = None,
    classifier: Annotated[
        Classifier, typer.Option(help="Ours, or one of the two papers'.")
    ] = Classifier[DEFAULT],
    features: Annotated[
        str, typer.Option(help="For svm and ffn, such as F1,F2,FE; for tree, such as lexical.")
    ] = "",
    vectors: Annotated[
        Path | None,
        typer.Option(help="A .vec or .bin file of fastText.  [default: pooled from XLM-R]"),
    ] = None,
    unannotated: Annotated[
        list[Path] | None, typer.Option(help="Parsed text, for the frequencies that tree uses.")
    ] = None,
    context: Annotated[
        bool, typer.Option("--context", help="Train the encoder of `run --context` too.")
    ] = False,
    base_model: options.BaseModel = None,
    from_scratch: options.FromScratch = False,
    seed: options.Seed = 0,
) -> None:
    """Train the filter that keeps or drops what a pack's rules find.

    \b
    Example:
      lvcgraph train --rules my-pack/grs/fr.grs train.cupt
      lvcgraph train --rules my-pack/grs/fr.grs corpus/ --decisions decided.csv
    """
    from lvcgraph.models.model import FitOptions
    from lvcgraph.packs.pack import Pack
    from lvcgraph.training.train import train_pack

    training = FitOptions(
        classifier.value, [features], str(vectors) if vectors else None, from_scratch, seed
    )
    with progress_bar("training") as progress:
        report = train_pack(
            rules,
            gold,
            training,
            unannotated=unannotated or (),
            context=context,
            base_model=base_model,
            progress=progress,
            decisions=decisions or (),
            reader=reading.reader(Pack(rules).settings.language),
            selection=reading.selection(gold=True),
        )
    report_training(report)


def report_training(report: "TrainingReport") -> None:
    warn((), report.warnings)
    parts = [f"trained on {counted(report.n_candidates, 'candidate')}"]
    if held_out := report.cross_validation:
        parts.append(f"threshold {report.threshold:g}, cross-validated F1 {100 * held_out.f1:.1f}")
    declared = (key for key in ("learner", "vectors", "grid_search") if key in report.settings)
    parts += [f"{key.replace('_', ' ')} {report.settings[key]}" for key in declared]
    parts += [f"previous filter kept as {report.backup}"] * bool(report.backup)
    say("; ".join([*parts, f"filter {report.folder}"]))
