"""The first paper's protocol: mine, train, run and score, from scratch, on labels as they are."""

import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from lvcgraph.baselines.cordeiro2019.vectors import is_pooled
from lvcgraph.errors import InputError
from lvcgraph.experiments.study import Study
from lvcgraph.models.model import FitOptions
from lvcgraph.models.registry import model_class
from lvcgraph.packs.pack import Pack
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.options import Options
from lvcgraph.pipeline.run import annotate_files
from lvcgraph.schemes.view import NONE
from lvcgraph.scoring.counts import Counts
from lvcgraph.scoring.evaluate import evaluate
from lvcgraph.training.mine import mine_pack
from lvcgraph.training.train import train_pack

PARTS = ("mwe", "seen", "unseen")
# The system that accepts every candidate.
CANDIDATES = "candidates"


@dataclass(frozen=True, slots=True)
class Task:
    """One language's training and test data.

    `is_short` where the official training split is missing.
    """

    language: str
    train: tuple[Path, ...]
    target: Path
    is_short: bool


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a system scored on a task."""

    scores: dict[str, Counts]
    settings: dict[str, Any]


def tasks(study: Study, split: str) -> list[Task]:
    found = []
    for language in study.settings["first"]["languages"] or study.languages():
        official = study.splits(language, "train")
        train = (official or study.stand_ins(language)) + study.splits(language, "dev") * (
            split == "test"
        )
        for target in study.splits(language, split) if train else ():
            found.append(Task(language, tuple(train), target, not official))
    if not found:
        raise InputError(
            f"no language has both {split}.cupt and data to train on. Check --data.", study.data
        )
    return found


def score(gold: Path, prediction: Path, train: Sequence[Path]) -> dict[str, Counts]:
    scores = evaluate(gold, prediction, train, seen_in_category=True).scores
    return {part: scores[part] for part in PARTS if part in scores}


def run_system(
    study: Study, task: Task, system: str, changes: dict[str, Any] | None = None
) -> Outcome:
    settings = study.settings["first"] | (changes or {})
    kind = None if system == CANDIDATES else model_class(system)
    vectors = (
        settings["vectors"].format(lang=task.language.lower()) if kind and kind.uses_vectors else ""
    )
    features = settings["features"] if system in ("svm", "ffn") else ()
    training = FitOptions(
        system,
        features,
        vectors or None,
        True,
        study.settings["seed"],
        settings=settings["classifier"],
    )

    def compute() -> Any:
        with tempfile.TemporaryDirectory() as name:
            entry = _mined_copy(study, task, settings["selection"], Path(name))
            learned = train_pack(entry, task.train, training).settings if kind else {}
            annotator = Annotator(Pack(entry), Options(use_filter=kind is not None))
            annotate_files(
                annotator, [task.target], prediction := Path(name) / "predicted.cupt", jobs=1
            )
            scores = score(task.target, prediction, task.train)
        return {part: astuple(counts) for part, counts in scores.items()}, learned

    key = [system, features, vectors, settings["selection"], settings["classifier"]]
    vector_files = [Path(vectors)] if vectors and not is_pooled(vectors) else []
    scores, learned = study.remembered(key, [*task.train, task.target, *vector_files], compute)
    return Outcome({part: Counts(*numbers) for part, numbers in scores.items()}, learned)


def _mined_copy(study: Study, task: Task, selection: dict[str, int], into: Path) -> Path:
    """All systems share one mining."""
    if not selection.keys() <= {"min_count", "top"}:
        raise InputError(f"the selection is {selection}. Write min_count: N or top: N.")
    folder = study.out / "cache" / study.digest([task.language, selection], task.train)
    least, top = selection.get("min_count", 1), selection.get("top")

    def mine() -> Path:
        code = task.language.lower()
        return mine_pack(task.train, code, folder, min_count=least, top=top, scheme=NONE).entry

    entry = study.shared(folder, mine)
    shutil.copytree(folder, into, dirs_exist_ok=True)
    return into / entry.relative_to(folder)
