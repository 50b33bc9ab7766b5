"""The share of each stage of `run`, on one core.

python -m benchmarks.stages DATA
"""

import argparse
import cProfile
import pstats
import tempfile
from pathlib import Path

import lvcgraph
from benchmarks.text import write_corpus
from lvcgraph.util.tables import markdown_lines

# The module and the function that do each.
_STAGES = {
    "Scan and standard view": ("annotator", "read"),
    "Rules": ("proposer", "mark"),
    "Merge markers into candidates": ("proposer", "merge"),
    "Features and filter": ("annotator", "judge"),
    "Splice the result in": ("formats", "render"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    source, finder = (
        parser.parse_args().data / "ud/fr_pud-ud-test.conllu",
        lvcgraph.load("fr", jobs=1),
    )
    with tempfile.TemporaryDirectory() as folder:
        write_corpus(corpus := Path(folder) / "a.conllu", [source], 5_000_000)
        finder.annotate(source, output := corpus.with_suffix(".cupt"))
        with cProfile.Profile() as profile:
            finder.annotate(corpus, output)
    calls = vars(pstats.Stats(profile))["stats"]
    seconds = {(Path(file).stem, name): own[3] for (file, _, name), own in calls.items()}
    total = sum(own[2] for own in calls.values())
    shares = {stage: seconds[function] / total for stage, function in _STAGES.items()}
    shares["Read, write and the rest"] = 1 - sum(shares.values())
    print(markdown_lines(["Stage", "Share"], ([s, f"{share:.0%}"] for s, share in shares.items())))


if __name__ == "__main__":
    main()
