"""How `run` and `grep` speed up with each core. Their output must stay the same.

python -m benchmarks.cores TREEBANK LANGUAGE [--words N]
"""

import argparse
import hashlib
import os
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.text import write_corpus
from benchmarks.timing import conllu_parse, lvcgraph, timed
from lvcgraph.util.tables import markdown_lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("language")
    parser.add_argument("--words", type=int, default=100_000_000)
    asked, cores = parser.parse_args(), sorted(os.sched_getaffinity(0))
    rows, results = [], set()
    with tempfile.TemporaryDirectory() as folder:
        text, out = Path(folder) / "text.conllu", Path(folder) / "out.cupt"
        baseline = write_corpus(text, [asked.treebank], 500_000) / timed(conllu_parse(text)).seconds
        run = lvcgraph("run", "--lang", asked.language, text, "-o", out)
        grep = lvcgraph("grep", "pattern { V -[obj]-> N }", text, "--count")
        timed(run), timed(grep)  # The kernels may have yet to be compiled.
        words = write_corpus(text, [asked.treebank], asked.words)
        for power in range(len(cores).bit_length()):
            os.sched_setaffinity(0, cores[: 2**power])
            ran, found = timed(run, 1, partial(out.unlink, missing_ok=True)), timed(grep)
            with out.open("rb") as stream:
                results.add((hashlib.file_digest(stream, "sha1").digest(), found.output))
            ratios = (f"{words / each.seconds / baseline:.0f}" for each in (ran, found))
            rows.append([str(2**power), *ratios, f"{words / ran.seconds:,.0f}"])
    print(markdown_lines(["Cores", "run, times conllu", "grep", "run, words/s"], rows))
    if len(results) > 1:
        raise SystemExit("the output depends on the cores")


if __name__ == "__main__":
    main()
