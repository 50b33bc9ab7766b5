"""Every command on corpora of several sizes: none may grow faster than its input.

python -m benchmarks.scaling DATA [--words N ...] [--only COMMAND ...]
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.text import write_corpus
from benchmarks.timing import lvcgraph, timed
from lvcgraph.util.tables import markdown_lines

_RELABEL = """rule r { pattern { e: V -[obj]-> N } commands { e.label = dobj } }
strat main { Onf(r) }
"""


def commands(gold: Path, scratch: Path) -> dict[str, list[object]]:
    pack, predicted = ["--lang", "pl"], scratch / "predicted.cupt"
    (rules := scratch / "relabel.grs").write_text(_RELABEL, encoding="utf-8")
    last = gold.read_bytes().count(b"\n\n")
    return {
        "run": ["run", *pack, gold, "-o", predicted],
        "grep": ["grep", "pattern { V -[obj]-> N }", gold],
        "view": ["view", gold],
        "rewrite": ["rewrite", "--rules", rules, gold],
        "explain, the last sentence": ["explain", *pack, gold, "--sentence", last],
        "lexicon": ["lexicon", *pack, gold, "--again"],
        "stats": ["stats", *pack, gold, "--again"],
        "report --gold": ["report", *pack, "--gold", gold],
        "eval": ["eval", gold, predicted, "--train", gold],
        "eval --compare": ["eval", gold, predicted, "--compare", gold],
        "check --gold": ["check", *pack, "--gold", gold],
        "audit": ["audit", *pack, gold],
        "suggest": ["suggest", *pack, gold],
        "mine": ["mine", gold, *pack, "--into", scratch],
        "train": ["train", gold, "--rules", scratch / "grs/pl.grs"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--words", type=int, nargs="+", default=[2_000, 100_000, 1_000_000])
    parser.add_argument("--only", nargs="+")
    asked = parser.parse_args()
    source, sizes = asked.data / "parseme-1.1/PL/dev.cupt", asked.words
    rows: dict[str, list[str]] = {}
    for words in sizes:
        with tempfile.TemporaryDirectory() as folder:
            write_corpus(gold := Path(folder) / "gold.cupt", [source], words, columns=11)
            for name, arguments in commands(gold, Path(folder)).items():
                if asked.only and name not in asked.only:
                    continue
                timing = timed(lvcgraph(*arguments))
                rows.setdefault(name, [name]).append(f"{timing.seconds:.1f}")
                rows[name] += [f"{timing.megabytes:,.0f}"] * (words == sizes[-1])
    header = ["Seconds for", *(f"{words:,} words" for words in sizes), "Peak MB"]
    print(markdown_lines(header, rows.values()))


if __name__ == "__main__":
    main()
