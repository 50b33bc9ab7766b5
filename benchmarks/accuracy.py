"""The scores of docs/accuracy.md: the shipped packs on the test splits, which only ever report.

python -m benchmarks.accuracy DATA [--context] [--without-lists]
"""

import argparse
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import numpy as np
import yaml

from lvcgraph.packs.pack import Pack
from lvcgraph.packs.shipped import shipped_entry, shipped_root
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.options import Options
from lvcgraph.pipeline.run import annotate_files
from lvcgraph.scoring.bootstrap import interval, resampled_f1
from lvcgraph.scoring.evaluate import Evaluation, evaluate
from lvcgraph.training.manifest import Manifest
from lvcgraph.training.multilingual import MultilingualTraining
from lvcgraph.util.tables import markdown_lines

_PUBLISHED_SYSTEMS = ("majority-knn", "knn", "svm", "ffn", "SHOMA", "TRAVERSAL")


def best_published() -> dict[str, int]:
    text = files("lvcgraph.experiments").joinpath("published.yaml").read_text(encoding="utf-8")
    table = yaml.safe_load(text)["first"]["test"]
    best = map(max, *(table[system] for system in _PUBLISHED_SYSTEMS))
    return dict(zip(map(str.lower, table["columns"]), best, strict=True))


def with_interval(results: list[Evaluation], row: str) -> str:
    """The mean of the languages; for unseen LVCs, weighted by their number, as in the paper."""
    weights = [r.scores[row].gold if row == "unseen" else 1 for r in results]
    samples = [
        resampled_f1([r.by_sentence[row]], r.n_sentences, n)[0] for n, r in enumerate(results)
    ]
    low, high = interval(100 * np.average(samples, axis=0, weights=weights))
    f1 = 100 * np.average([r.scores[row].f1 for r in results], weights=weights)
    return f"{f1:.1f} ({low:.0f}–{high:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--context", action="store_true")
    parser.add_argument("--without-lists", action="store_true")
    asked, manifest = parser.parse_args(), Manifest.load()
    train = {c: [asked.data / n for n in r.train] for c, r in manifest.packs.items() if r.train}
    tests = {c: path for c in train if (path := asked.data / str(manifest.packs[c].test)).is_file()}
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)

        def tested(root: Path, options: Options) -> Mapping[str, Evaluation]:
            results, predicted = {}, scratch / "predicted.cupt"
            for code, test in tests.items():
                annotate_files(
                    Annotator(Pack(root / f"grs/{code}.grs"), options), [test], predicted
                )
                results[code] = evaluate(
                    test, predicted, train[code], seen_in_category=True, lower_case=True
                )
            return results

        columns = {"Corpus": tested(shipped_root(), corpus := Options(convention="corpus"))}
        if asked.context:
            columns["--context"] = tested(shipped_root(), replace(corpus, context=True))
        if asked.without_lists:
            list(MultilingualTraining(manifest, train, scratch, lists=False).language_packs())
            columns["Without lists"] = tested(scratch, corpus)
        columns["Guidelines"] = tested(shipped_root(), Options())
        unfiltered = tested(shipped_root(), Options(use_filter=False))
    published, rows = best_published(), []
    for code, result in unfiltered.items():
        scores = [with_interval([column[code]], "mwe") for column in columns.values()]
        covered, lvcs = result.scores["mwe"].recall, Pack(shipped_entry(code)).card.training.lvcs
        rows.append([code, f"{lvcs:,}", f"{covered:.0%}", *scores, str(published[code])])
    coverage = np.mean([result.scores["mwe"].recall for result in unfiltered.values()])
    for title, row, covered_text, best in (
        ("Mean", "mwe", f"{coverage:.0%}", f"{np.mean([published[code] for code in tests]):.1f}"),
        ("Unseen LVCs", "unseen", "", "31"),
    ):
        means = [with_interval([*column.values()], row) for column in columns.values()]
        rows.append([title, "", covered_text, *means, best])
    print(markdown_lines(["Pack", "Training LVCs", "Coverage", *columns, "Best published"], rows))


if __name__ == "__main__":
    main()
