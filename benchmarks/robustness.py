"""What other parses, older labels and missing lemmas cost.

python -m benchmarks.robustness DATA [--sud fr_gsd-sud-dev.conllu]
"""

import argparse
import random
import re
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import lvcgraph
from lvcgraph import Counts
from lvcgraph.cli.messages import print_table
from lvcgraph.packs.pack import Pack
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.options import Options
from lvcgraph.pipeline.run import annotate_files
from lvcgraph.reading.lemmas import LemmaTable

_VERSION_1 = {
    "obj": "dobj",
    "obl": "nmod",
    "nsubj:pass": "nsubjpass",
    "csubj:pass": "csubjpass",
    "aux:pass": "auxpass",
    "fixed": "mwe",
    "flat": "name",
    "orphan": "remnant",
}


def as_version_1(text: str) -> str:
    def respell(row: re.Match[str]) -> str:
        cells = row[0].split("\t")
        cells[3] = cells[3].replace("CCONJ", "CONJ")
        cells[7] = _VERSION_1.get(cells[7]) or _VERSION_1.get(cells[7].split(":")[0], cells[7])
        return "\t".join(cells)

    return re.sub(r"(?m)^\d+\t.*", respell, text)


def with_infinitives(hindi: str) -> str:
    """As today's UD Hindi has the lemmas of verbs."""
    return re.sub(r"(?m)^(\d+\t[^\t]*\t[^\t]*)(?=\t(?:VERB|AUX)\t)", r"\1ना", hindi)


def agreement(gold: Iterable[object], found: Iterable[object]) -> Counts:
    one, other = set(gold), set(found)
    return Counts(len(one & other), len(other), len(one))


def _places(finder: lvcgraph.Finder, source: object) -> list[object]:
    return [(lvc.sentence, lvc.tokens) for lvc in finder.find(source)]


def _as_text(path: Path) -> tuple[str, list[frozenset[tuple[int, int]]]]:
    """The text, a paragraph for each sentence, and the offsets of each gold LVC."""
    text, lvcs = "", []
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        spans: dict[str, set[tuple[int, int]]] = {}
        wanted, covered_to, span = [], 0, (0, 0)
        for cells in (line.split("\t") for line in block.split("\n") if line[0] != "#"):
            if "." in cells[0]:
                continue
            if int(cells[0].split("-")[0]) > covered_to:
                span, covered_to = (len(text), len(text + cells[1])), int(cells[0].split("-")[-1])
                text += cells[1] + " " * ("SpaceAfter=No" not in cells[9])
            for number, _, category in (code.partition(":") for code in cells[10].split(";")):
                spans.setdefault(number, set()).add(span)
                wanted += [number] * (category == "LVC.full")
        lvcs += [frozenset(spans[number]) for number in wanted]
        text += "\n\n"
    return text, lvcs


def _score(finder: lvcgraph.Finder, gold: Path, source: Path, scratch: Path) -> Counts:
    finder.annotate(source, scratch / "predicted.cupt")
    return lvcgraph.evaluate(gold, scratch / "predicted.cupt")["mwe"]


def _folds(paths: list[Path], scratch: Path, count: int = 5) -> Iterator[tuple[Path, Path]]:
    """Each held-out part, after a pack that is made from scratch without it."""
    sentences = [s for path in paths for s in path.read_bytes().strip().split(b"\n\n")]
    random.Random(0).shuffle(sentences)
    train, held = scratch / "train.cupt", scratch / "held.cupt"
    for fold in range(count):
        held.write_bytes(b"\n\n".join(sentences[fold::count]))
        train.write_bytes(b"\n\n".join(s for n, s in enumerate(sentences) if n % count != fold))
        entry = lvcgraph.mine(train, "fold", scratch, from_scratch=True).entry
        lvcgraph.train(entry, train, from_scratch=True)
        yield entry, held


def _without_lemmas(paths: list[Path], scratch: Path) -> tuple[Counts, Counts]:
    """Held-out parts with every lemma blanked: with the pack's table, and with forms alone."""
    totals, blank, predicted = [Counts(), Counts()], scratch / "blank.cupt", scratch / "out.cupt"
    for entry, held in _folds(paths, scratch):
        blank.write_bytes(re.sub(rb"(?m)^(\d+\t[^\t]*\t)[^\t]*", rb"\1_", held.read_bytes()))
        pack = Pack(entry)
        for place, table in enumerate([pack.lemmas, LemmaTable()]):
            pack.lemmas = table
            annotate_files(Annotator(pack, Options()), [blank], predicted)
            totals[place] += lvcgraph.evaluate(held, predicted)["mwe"]
    return totals[0], totals[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sud", type=Path)
    data = (asked := parser.parse_args()).data / "parseme-1.1"
    rows: dict[str, Counts] = {}
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for language in ("de", "es", "en", "fr"):
            finder = lvcgraph.load(language, convention="corpus")
            test = data / language.upper() / "test.cupt"
            text, gold = _as_text(test)
            found = (frozenset(lvc.offsets or ()) for lvc in finder.find_in_text(text))
            rows[f"{language} test, its own parses"] = _score(finder, test, test, scratch)
            rows[f"{language} test, parsed anew by spaCy"] = agreement(gold, found)
        missing = test.with_name("test.lemmas-missing.cupt")
        rows["fr test, lemmas missing"] = _score(finder, test, missing, scratch)
        respelt = _places(finder, as_version_1(test.read_text(encoding="utf-8")))
        rows["fr test as UD v1, against the original run"] = agreement(
            _places(finder, test), respelt
        )
        hindi, text = lvcgraph.load("hi"), (data / "HI/train.cupt").read_text(encoding="utf-8")
        rows["hi train with infinitives, against the run on stems"] = agreement(
            _places(hindi, text), _places(hindi, with_infinitives(text))
        )
        if asked.sud:
            ud = asked.data / "ud/fr_gsd-ud-dev.conllu"
            runs = ([(x.sent_id, x.tokens) for x in finder.find(path)] for path in (ud, asked.sud))
            rows["fr GSD dev in SUD, against the run on UD"] = agreement(*runs)
        training = [data / "FR/dev.cupt", data / "FR/sequoia.cupt"]
        with_table, without = _without_lemmas(training, scratch)
        rows["fr cross-validation, no lemmas, with the table"] = with_table
        rows["fr cross-validation, no lemmas, forms alone"] = without
    print_table(["input", "F1"], [[row, f"{100 * counts.f1:.1f}"] for row, counts in rows.items()])


if __name__ == "__main__":
    main()
