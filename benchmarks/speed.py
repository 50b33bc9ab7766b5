"""The figures of docs/speed.md: whole processes beside their peers, all in one run.

python -m benchmarks.speed DATA [--grew GREW] [--treesearch PYTHON] [--chart docs/speed.svg]

The peers are installed elsewhere: GREW is Grew's command, and PYTHON has `treesearch-ud`.
"""

import argparse
import shutil
import sys
import tempfile
from itertools import islice
from pathlib import Path

from benchmarks.text import grow, write_corpus
from benchmarks.timing import Timing, conllu_parse, lvcgraph, timed
from lvcgraph.packs.shipped import shipped_entry
from lvcgraph.training.manifest import Manifest
from lvcgraph.util.tables import markdown_lines

_PAGES, _SENTENCES_A_PAGE = 10_000, 20
_OBJECT = 'V [upos="VERB"]; N []; V -[obj]-> N;'
# Each in Grew's language and in treesearch's.
_REQUESTS = {
    "verb with an object": (f"pattern {{ {_OBJECT} }}", f"MATCH {{ {_OBJECT} }}"),
    "with `without`": (
        f"pattern {{ {_OBJECT} }} without {{ N -[det]-> D }}",
        f"MATCH {{ {_OBJECT} }} EXCEPT {{ D []; N -[det]-> D; }}",
    ),
    "with a regex": (
        'pattern { N [lemma=re".*tion"]; V -[obj]-> N }',
        "MATCH { V []; N [lemma=/.*tion/]; V -[obj]-> N; }",
    ),
    "with four nodes": (
        f"pattern {{ {_OBJECT} V -[nsubj]-> S; N -[det]-> D }}",
        f"MATCH {{ {_OBJECT} S []; D []; V -[nsubj]-> S; N -[det]-> D; }}",
    ),
}
_TREESEARCH = """
import sys, treesearch
print(sum(1 for _ in treesearch.load(sys.argv[2]).search(sys.argv[1], ordered=False)))
"""
_COPY = "import shutil, sys; shutil.copyfileobj(open(sys.argv[1], 'rb'), open(sys.argv[2], 'wb'))"
_SCAN = """
import sys
stream = open(sys.argv[1], "rb")
while block := stream.read(1 << 20): block.count(10)
"""


class Bench:
    def __init__(self, data: Path, scratch: Path, words: int) -> None:
        self.data, self.scratch, self.out = data, scratch, scratch / "out"
        self.sources = [data / "parseme-1.1/FR/test.cupt"]
        self.large, self.small = scratch / "large.conllu", scratch / "small.conllu"
        self.words = write_corpus(self.large, self.sources, words)
        self.few = write_corpus(self.small, self.sources, words // 10)
        self.rates: list[tuple[str, float, Timing]] = []
        some = write_corpus(part := scratch / "part.conllu", self.sources, words // 40)
        self.baseline = self.rate("`conllu`, parsing only", some, conllu_parse(part))

    def time(self, command: list[object], repeats: int = 2) -> Timing:
        def clear() -> None:
            shutil.rmtree(self.out, ignore_errors=True)
            self.out.mkdir()

        return timed(command, repeats, clear)

    def rate(self, name: str, words: int, command: list[object], repeats: int = 2) -> float:
        timing = self.time(command, repeats)
        self.rates.append((name, words / timing.seconds, timing))
        return words / timing.seconds

    def run(self, path: Path, output: str = "a.cupt", language: str = "fr") -> list[object]:
        return lvcgraph("run", "--lang", language, path, "-o", self.out / output)

    def annotating(self, grew: str | None) -> None:
        if grew:
            words = write_corpus(part := self.scratch / "grew.conllu", self.sources, 50_000)
            files = ["-grs", shipped_entry("fr"), "-i", part, "-o", self.out / "grew.conllu"]
            self.rate(
                "Grew, same rules, no filter",
                words,
                [grew, "transform", "-config", "ud", *files],
                1,
            )
        self.rate("`run`, to .cupt", self.words, self.run(self.large))
        self.rate("`run`, a tenth of the words", self.few, self.run(self.small))
        self.rate("`run`, to .csv", self.words, self.run(self.large, "a.csv"), 1)
        (pages := self.scratch / "pages").mkdir()
        sentences, words = grow(self.sources), 0
        for number in range(_PAGES):
            texts, sizes = zip(*islice(sentences, _SENTENCES_A_PAGE), strict=True)
            (pages / f"{number}.conllu").write_text("".join(texts), encoding="utf-8")
            words += sum(sizes)
        self.rate(f"`run`, {_PAGES:,} files of a page", words, self.run(pages, "pages"))

    def other_packs(self, codes: list[str] | None) -> None:
        path, found = self.scratch / "other.conllu", []
        for code, recipe in Manifest.load().packs.items():
            if recipe.train and code != "fr" and code in (codes or [code]):
                words = write_corpus(path, [self.data / recipe.train[0]], self.words // 4)
                timing = self.time(self.run(path, language=code), 1)
                found.append((words / timing.seconds, code, timing))
        rate, code, timing = min(found)
        self.rates.append((f"`run`, slowest pack ({code})", rate, timing))

    def searching(self, treesearch: str | None) -> None:
        (parts := self.scratch / "parts").mkdir()
        with self.large.open("rb") as stream:
            for number, block in enumerate(iter(lambda: stream.read(32 << 20), b"")):
                rest = b"".join(iter(lambda: stream.readline() or b"\n", b"\n"))
                (parts / f"{number}.conllu").write_bytes(block + rest + b"\n")
        for name, (ours, theirs) in _REQUESTS.items():
            self.rate(f"`grep`, {name}", self.words, lvcgraph("grep", ours, self.large, "--count"))
            if treesearch:
                command: list[object] = [treesearch, "-c", _TREESEARCH, theirs, f"{parts}/*.conllu"]
                self.rate(f"`treesearch-ud`, {name}", self.words, command)
                if self.rates[-1][2].output != self.rates[-2][2].output:
                    raise SystemExit(f"the counts differ: {self.rates[-2:]}")

    def limits(self) -> None:
        self.rate(
            "Limit: counting the line ends", self.words, [sys.executable, "-c", _SCAN, self.large]
        )
        copy: list[object] = [sys.executable, "-c", _COPY, self.large, self.out / "copy"]
        self.rate("Limit: copying the file", self.words, copy)

    def others(self) -> list[list[str]]:
        write_corpus(page := self.scratch / "page.conllu", self.sources, 1000)
        start = self.time(self.run(page), 5)
        explain = self.time(lvcgraph("explain", "--lang", "fr", page), 3)
        large = next(timing for name, _, timing in self.rates if name == "`run`, to .cupt")
        share = (large.main - start.main) / (large.busy - start.busy)
        return [
            *(
                [name, f"{own.seconds:.2f} s: {round(own.seconds * self.baseline, -3):,.0f} words"]
                for name, own in (("`run` on 1,000 words", start), ("`explain`", explain))
            ),
            ["The main thread's share of processor time in `run`, start-up aside", f"{share:.1%}"],
        ]


def _table(header: list[str], rows: list[list[str]]) -> str:
    return markdown_lines(header, rows).replace("\\`", "`")


def draw(bench: Bench, path: Path) -> None:
    from matplotlib.figure import Figure

    shown = ("conllu", "Grew", "to .cupt", "files of", "verb with", "Limit")
    rows = [(n.replace("`", ""), r / 1e6) for n, r, _ in bench.rates if any(s in n for s in shown)]
    names, rates = zip(*sorted(rows, key=lambda row: row[1]), strict=True)
    axes = (figure := Figure((7, 3.2), layout="constrained")).subplots()
    colours = ["#1f5fa8" if name.startswith(("run", "grep")) else "#9aa5b1" for name in names]
    axes.bar_label(axes.barh(names, rates, color=colours), fmt="%.3g", padding=3)
    axes.set(xscale="log", xlabel="million words a second")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--words", type=int, default=20_000_000)
    parser.add_argument("--grew")
    parser.add_argument("--packs", nargs="+", help="Look for the slowest among these only.")
    parser.add_argument("--treesearch")
    parser.add_argument("--chart", type=Path)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(asked.data, Path(name), asked.words)
        bench.annotating(asked.grew)
        bench.other_packs(asked.packs)
        bench.searching(asked.treesearch)
        bench.limits()
        rows = [
            [
                work,
                f"{float(f'{rate:.3g}'):,.0f}",
                f"{rate / bench.baseline:.3g}",
                f"{t.megabytes:.0f}",
            ]
            for work, rate, t in bench.rates
        ]
        print(_table(["Work", "Words/s", "Times `conllu`", "Peak MB"], rows), flush=True)
        print(f"\n{_table(['Work', 'Takes, and what `conllu` parses meanwhile'], bench.others())}")
    if asked.chart:
        draw(bench, asked.chart)


if __name__ == "__main__":
    main()
