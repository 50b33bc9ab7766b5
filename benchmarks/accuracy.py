"""Scores of the shipped packs: by cross-validation and, with --test, on the test splits.

python -m benchmarks.accuracy DATA [--test] [CODE...]
"""

import argparse
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from lvcgraph.annotation.annotator import Annotator, Options
from lvcgraph.annotation.run import annotate_files
from lvcgraph.cli.messages import print_table
from lvcgraph.packs.manifest import Manifest
from lvcgraph.packs.mine import mine_pack
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.shipped import shipped_entry
from lvcgraph.packs.train import train_pack
from lvcgraph.scoring.counts import Counts
from lvcgraph.scoring.evaluate import evaluate

FOLDS = 5


def score(entry: Path, gold: Path, scratch: Path) -> Counts:
    annotate_files(Annotator(Pack(entry), Options()), [gold], scratch / "predicted.cupt")
    return evaluate(gold, scratch / "predicted.cupt").scores["mwe"]


def folds(paths: list[Path], scratch: Path) -> Iterator[tuple[Path, Path]]:
    """Each held-out part, after a pack whose rules, counts and threshold are made without it."""
    sentences = [s for path in paths for s in path.read_bytes().strip().split(b"\n\n")]
    random.Random(0).shuffle(sentences)
    train, held = scratch / "train.cupt", scratch / "held.cupt"
    for fold in range(FOLDS):
        held.write_bytes(b"\n\n".join(sentences[fold::FOLDS]))
        train.write_bytes(b"\n\n".join(s for n, s in enumerate(sentences) if n % FOLDS != fold))
        entry = mine_pack([train], "fold", scratch).entry
        train_pack(entry, [train])
        yield entry, held


def cross_validate(paths: list[Path], scratch: Path) -> Counts:
    return sum((score(entry, held, scratch) for entry, held in folds(paths, scratch)), Counts())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--test", action="store_true")
    options = parser.parse_intermixed_args()
    packs, rows = Manifest.load().packs, []
    for language in options.languages or packs:
        recipe = packs[language]
        with tempfile.TemporaryDirectory() as folder:
            held_out = cross_validate([options.data / name for name in recipe.train], Path(folder))
            row = [language, held_out.gold, f"{100 * held_out.f1:.1f}", ""]
            if options.test and recipe.test:
                tested = score(shipped_entry(language), options.data / recipe.test, Path(folder))
                row[-1] = f"{100 * tested.f1:.1f}"
        rows.append(row)
    print_table(["pack", "training LVCs", "cross-validated F1", "test F1"], rows)


if __name__ == "__main__":
    main()
