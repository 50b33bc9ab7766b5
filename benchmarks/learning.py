"""What decisions teach: F1 on held-out text, after a simulated reviewer has made some.

    python -m benchmarks.learning DATA [SEEDS]

A language's gold is cut into stretches. A pack is trained from scratch on a fifth of them, half
are reviewed, with answers from their annotation, and the rest are held out. No test split is used.
The reviewer goes down the page once, or retrains after every 25 decisions, or goes at random.
"""

import random
import sys
import tempfile
from pathlib import Path
from statistics import mean

import lvcgraph
from benchmarks.text import read_text
from lvcgraph.packs.pack import Pack
from lvcgraph.parallel.workers import Workers
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.options import Options
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.folders import Inputs
from lvcgraph.util.tables import csv_lines, markdown_lines
from lvcgraph.workbench.page.content import Line, Lines, survey

SIZES, STEP, STRETCH = (50, 100, 200), 25, 20
GOLD = {
    "el": ("more/EL/1.1-dev.cupt.xz", "more/EL/1.1-train-picked.cupt.xz"),
    "eu": ("parseme-1.1/EU/dev.cupt", "more/EU/1.1-train-picked.cupt.xz"),
    "fa": ("parseme-1.1/FA/dev.cupt", "parseme-1.1/FA/train.cupt"),
    "fr": (
        "parseme-1.1/FR/dev.cupt",
        "parseme-1.1/FR/sequoia.cupt",
        "more/FR/1.1-train-picked.cupt.xz",
    ),
    "hu": ("parseme-1.1/HU/dev.cupt", "more/HU/1.1-train-picked.cupt.xz"),
    "pl": ("parseme-1.1/PL/dev.cupt", "more/PL/1.1-train-picked.cupt.xz"),
    "pt": ("more/PT/1.1-dev.cupt.xz", "more/PT/1.1-train-picked.cupt.xz"),
}


def split(paths: list[Path], folder: Path, seed: int) -> None:
    sentences = []
    for path in paths:
        sentences += [f"{block}\n\n" for block in read_text(path).split("\n\n") if block.strip()]
    stretches = ["".join(sentences[at : at + STRETCH]) for at in range(0, len(sentences), STRETCH)]
    random.Random(seed).shuffle(stretches)
    for name, tenths in {"train": range(2), "pool": range(2, 7), "held": range(7, 10)}.items():
        own = "".join(text for place, text in enumerate(stretches) if place % 10 in tenths)
        (folder / f"{name}.cupt").write_text(own, encoding="utf-8")
    rows = (folder / "pool.cupt").read_text(encoding="utf-8").split("\n")
    blind = ("\t".join(row.split("\t")[:10]) for row in rows if "global.columns" not in row)
    (folder / "pool.conllu").write_text("\n".join(blind), encoding="utf-8")


def page_of(entry: Path, path: Path, *decisions: Path, with_gold: bool = False) -> list[Line]:
    options = Options(decisions=tuple(map(str, decisions)))
    run = Run(Annotator(Pack(entry), options), Workers(1))
    lines = survey(run, Inputs([path], []), Lines(with_gold=with_gold))[1]
    return sorted(lines, key=lambda line: line.rank)


def curves(folder: Path, seed: int) -> dict[str, float]:
    entry = lvcgraph.mine(folder / "train.cupt", "xx", folder, from_scratch=True).entry
    lvcgraph.train(entry, folder / "train.cupt", from_scratch=True)
    gold = page_of(entry, folder / "pool.cupt", with_gold=True)
    truth = {(line.sentence, line.tokens) for line in gold if line.gold}
    hits = page_of(entry, pool := folder / "pool.conllu")
    orders = {
        "page": hits,
        "retrained": hits[:STEP],
        "random": random.Random(seed).sample(hits, len(hits)),
    }

    def f1() -> float:
        lvcgraph.load(entry, jobs=1).annotate(folder / "held.cupt", folder / "found.cupt")
        return 100 * lvcgraph.evaluate(folder / "held.cupt", folder / "found.cupt")["mwe"].f1

    found = {"before": (before := f1())}
    for name, order in orders.items():
        for size in range(STEP, SIZES[-1] + 1, STEP) if name == "retrained" else SIZES:
            asked = [(line.sentence, line.tokens) for line in order[:size]]
            rows = [(*hit, "yes" if hit in truth else "no") for hit in asked]
            (folder / "d.csv").write_bytes(csv_lines([("sentence", "tokens", "decision"), *rows]))
            lvcgraph.train(entry, pool, decisions=folder / "d.csv")
            if size in SIZES:
                found[f"{name} {size}"] = f1() - before
            if name == "retrained":
                order += page_of(entry, pool, folder / "d.csv")[:STEP]
    return found


def main(data: Path, n_seeds: int) -> None:
    table = {}
    for language, names in GOLD.items():
        runs = []
        for seed in range(n_seeds):
            with tempfile.TemporaryDirectory() as folder:
                split([data / name for name in names], Path(folder), seed)
                runs.append(curves(Path(folder), seed))
        table[language] = {key: mean(run[key] for run in runs) for key in runs[0]}
    table["mean"] = {key: mean(row[key] for row in table.values()) for key in runs[0]}
    rows = ([name, *(f"{value:.1f}" for value in row.values())] for name, row in table.items())
    print(markdown_lines(["", *runs[0]], rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 3)
