"""Whole-process speed beside `conllu` merely parsing, all in one run.

python -m benchmarks.speed DATA [--words N]
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.stages import stage_shares
from benchmarks.text import write_corpus
from benchmarks.timing import conllu_parse, lvcgraph, timed
from lvcgraph.cli.messages import print_table
from lvcgraph.packs.shipped import shipped_entry

FRENCH = ("ud/fr_gsd-ud-dev.conllu", "ud/fr_pud-ud-test.conllu")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--words", type=int, default=20_000_000)
    options = parser.parse_args()
    sources = [options.data / name for name in FRENCH]
    with tempfile.TemporaryDirectory() as name:
        large, small, output = (Path(name) / file for file in ("large", "small", "out.cupt"))
        n_large = write_corpus(large, sources, options.words)
        n_small = write_corpus(small, sources, options.words // 10)
        baseline = n_small / timed(conllu_parse(small)).seconds
        rows = [["conllu, parsing only", f"{baseline:,.0f}", "1.0", ""]]
        for path, n_words in ((small, n_small), (large, n_large)):
            timing = timed(lvcgraph("run", "--lang", "fr", path, "-o", output), repeats=2)
            rate = n_words / timing.seconds
            figures = f"{rate:,.0f}", f"{rate / baseline:.1f}", f"{timing.megabytes:.0f}"
            rows.append([f"run, {n_words:,} words", *figures])
        print_table(["work", "words/s", "times conllu", "MB"], rows)
        shares = stage_shares(shipped_entry("fr"), large)
        print_table(["stage", "share"], [[stage, f"{part:.0%}"] for stage, part in shares.items()])


if __name__ == "__main__":
    main()
