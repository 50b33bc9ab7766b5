"""`rewrite` beside real Grew, as whole processes.

python -m benchmarks.rewriting RULES CORPUS
"""

import argparse
import sys
from pathlib import Path

from benchmarks.timing import lvcgraph, timed
from lvcgraph.cli.messages import print_table

# The backend reads, rewrites and spells the corpus, so no graph passes through Python.
_GREW = """
import grewpy, os, signal, sys
try:
    grewpy.set_config("sud")
    corpus = grewpy.Corpus(sys.argv[2])
    grewpy.GRS(sys.argv[1]).apply(corpus, sys.argv[3])
    sys.stdout.write(corpus.to_conll())
finally:
    os.kill(grewpy.network.caml_pid, signal.SIGTERM)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", type=Path)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--strategy", default="main")
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    rules, corpus = given.rules.resolve(), given.corpus.resolve()
    ours = lvcgraph("rewrite", "--rules", rules, "--strategy", given.strategy, corpus)
    commands = {
        "Grew": [sys.executable, "-c", _GREW, rules, corpus, given.strategy],
        "rewrite --jobs 1": [*ours, "--jobs", 1],
        "rewrite": ours,
    }
    seconds = {name: timed(command, given.repeats).seconds for name, command in commands.items()}
    rows = [(name, f"{own:.2f}", f"{seconds['Grew'] / own:.1f}") for name, own in seconds.items()]
    print_table(("program", "seconds", "times as fast as Grew"), rows)


if __name__ == "__main__":
    main()
