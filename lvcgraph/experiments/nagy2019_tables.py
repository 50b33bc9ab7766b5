"""The experiments of Nagy T., Rácz and Vincze (2019)."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path
from statistics import mean

import numpy as np

from lvcgraph.baselines.nagy2019.features import GROUPS
from lvcgraph.experiments.nagy2019_protocol import OTHER_DOMAIN, Protocol
from lvcgraph.experiments.plots import plot
from lvcgraph.experiments.study import Study, published
from lvcgraph.scoring.counts import Counts

NOT_COMPARABLE = (
    "The published figures are from other corpora, with a wider notion of LVC and other parsers: "
    "they are not comparable with ours. Our tree is CART, and our word lists are model-labelled."
)


def _run(
    protocol: Protocol,
    target: str,
    sources: Sequence[str],
    share: int = 100,
    without: str = "",
    classifier: str = "tree",
) -> Counts:
    """With a share of 0, no part of the target is trained on."""

    def compute() -> Counts:
        training = protocol.training(classifier, [group for group in GROUPS if group != without])
        extra = list(map(protocol.examples, sources))
        if not share:
            return protocol.transfer(target, extra, training)
        return protocol.cross_validate(target, extra, training, share)

    return protocol.remembered([classifier, share, without], [target, *sources], compute)


def _measures(name: str, counts: Counts) -> dict[str, float]:
    return {
        name: 100 * counts.f1,
        f"{name} precision": 100 * counts.precision,
        f"{name} recall": 100 * counts.recall,
    }


def _by_row(columns: Mapping[str, Mapping[str, float]]) -> dict[str, dict[str, float]]:
    rows: dict[str, dict[str, float]] = defaultdict(dict)
    for column, cells in columns.items():
        for row, value in cells.items():
            rows[row][column] = value
    return rows


def in_language(study: Study) -> Path:
    """The tree and the dictionary, by cross-validation within each language."""
    protocol = Protocol(study)

    def column(language: str) -> dict[str, float]:
        return {
            **_measures("dictionary", _run(protocol, language, (), 0, classifier="dictionary")),
            **_measures(
                "dictionary with training", _run(protocol, language, (), classifier="dictionary")
            ),
            **_measures("tree", _run(protocol, language, ())),
        }

    cells = _by_row(study.each("in-language", column, protocol.languages))
    return study.report(
        "in-language",
        "Within each language",
        cells,
        published("second", "in-language"),
        [NOT_COMPARABLE],
    )


def cross(study: Study) -> Path:
    """CROSS: train on each set of other languages alone."""
    return _source_sets(study, "cross", 0)


def adapt(study: Study) -> Path:
    """ADAPT: train on each set of other languages and on the target's own folds."""
    return _source_sets(study, "adapt", 100)


def _source_sets(study: Study, name: str, share: int) -> Path:
    protocol = Protocol(study)
    languages = protocol.languages
    sets = [each for size in range(1, len(languages)) for each in combinations(languages, size)]
    runs = [
        (target, sources) for target, sources in product(languages, sets) if target not in sources
    ]
    results = study.each(name, lambda run: _run(protocol, run[0], run[1], share), runs)
    columns: dict[str, dict[str, float]] = {language: {} for language in languages}
    for (target, sources), counts in results.items():
        columns[target]["+".join(sources)] = 100 * counts.f1
    rows = _by_row(columns)
    cells = {row: rows[row] for row in map("+".join, sets)}
    for row, measure in (
        ("mean", "f1"),
        ("mean precision", "precision"),
        ("mean recall", "recall"),
    ):
        own = {
            t: [getattr(c, measure) for (x, _), c in results.items() if x == t] for t in languages
        }
        cells[row] = {target: 100 * mean(values) for target, values in own.items() if values}
    title = f"{name.upper()}: F1 for each target, by the languages trained on"
    return study.report(name, title, cells, _by_row(published("second", name)), [NOT_COMPARABLE])


def _best_sources(protocol: Protocol, target: str) -> dict[str, list[str]]:
    named = protocol.settings["sources"].get(target, protocol.languages)
    return {"in-language": [], "adapt": [each for each in named if each != target]}


def curve(study: Study) -> Path:
    """Learning curves: F1 as the target's share grows, with and without other languages."""
    protocol = Protocol(study)
    runs = list(product(protocol.languages, ("in-language", "adapt"), protocol.settings["shares"]))
    results = study.each(
        "curve", lambda r: _run(protocol, r[0], _best_sources(protocol, r[0])[r[1]], r[2]), runs
    )
    panels: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for (target, mode, share), counts in results.items():
        panels[target][mode][str(share)] = 100 * counts.f1
    plot(study.out / "curve.svg", panels, ("% of the target's training part", "F1"))
    cells = {
        f"{target} {mode}": row for target, rows in panels.items() for mode, row in rows.items()
    }
    notes = [
        "The paper plots these and prints no figures.",
        "![Learning curves](curve.svg)",
        NOT_COMPARABLE,
    ]
    return study.report("curve", "F1 by the % of target data", cells, {}, notes)


def ablation(study: Study) -> Path:
    """The change in F1 without each group of features."""
    protocol = Protocol(study)
    runs = list(product(("", *GROUPS), ("in-language", "adapt"), protocol.languages))
    results = study.each(
        "ablation",
        lambda r: _run(protocol, r[2], _best_sources(protocol, r[2])[r[1]], 100, r[0]),
        runs,
    )
    cells: dict[str, dict[str, float]] = defaultdict(dict)
    panels: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for (group, mode, target), counts in results.items():
        if group:
            whole = _measures(name := f"{group} {mode}", results["", mode, target])
            for row, value in _measures(name, counts).items():
                cells[row][target] = value - whole[row]
            panels[target][mode][group] = cells[name][target]
    plot(study.out / "ablation.svg", panels, ("change in F1", "group left out"), bars=True)
    notes = ["![Ablation](ablation.svg)", NOT_COMPARABLE]
    return study.report(
        "ablation", "The change without each group", cells, published("second", "ablation"), notes
    )


def daal(study: Study) -> Path:
    """Domain adaptation with other languages and silver data, and its two controls."""
    protocol = Protocol(study)
    language, shares = protocol.settings["daal"]["language"], protocol.settings["shares"]
    additional = _best_sources(protocol, language)["adapt"]

    def run(cell: tuple[int, int]) -> Counts:
        gold_share, share = cell
        if not gold_share:
            return _run(protocol, OTHER_DOMAIN, (), share)

        def compute() -> Counts:
            training, own = protocol.training(), protocol.examples(language)
            kept = protocol.share_of(own, protocol.shuffled(own), gold_share)
            parts = [*map(protocol.examples, additional), own.take(kept)]
            if len(rest := own.take(np.setdiff1d(np.flatnonzero(own.proposed), kept))):
                parts.append(replace(rest, is_lvc=protocol.predict(parts, rest, training)))
            if not share:
                return protocol.transfer(OTHER_DOMAIN, parts, training)
            return protocol.cross_validate(OTHER_DOMAIN, parts, training, share)

        return protocol.remembered(["daal", cell], [OTHER_DOMAIN, language, *additional], compute)

    runs = [cell for cell in product((0, *shares), (0, *shares)) if cell[1] or cell[0] == 100]
    cells: dict[str, dict[str, float]] = defaultdict(dict)
    for (gold_share, share), counts in study.each("daal", run, runs).items():
        cells[f"p = {gold_share}" if gold_share else "ID"][str(share)] = 100 * counts.f1
    series = {name: {q: f1 for q, f1 in row.items() if q != "0"} for name, row in cells.items()}
    if "0" in cells.get("p = 100", {}):
        series["cross-domain"] = dict.fromkeys(series["ID"], cells["p = 100"]["0"])
    plot(study.out / "daal.svg", {language: series}, ("q: % of the target domain", "F1"))
    key = "Columns are q, the % of the target trained on; p is the % of gold in the other domain."
    theirs = published("second", f"daal-{language}")
    return study.report(
        "daal", "DAAL: F1", cells, theirs, [key, "![DAAL](daal.svg)", NOT_COMPARABLE]
    )
