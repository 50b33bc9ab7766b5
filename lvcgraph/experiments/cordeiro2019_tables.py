"""The tables of Cordeiro and Candito (2019)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from pathlib import Path

from lvcgraph.corpus.mwes import LVC
from lvcgraph.errors import InputError
from lvcgraph.experiments.cordeiro2019_protocol import (
    CANDIDATES,
    PARTS,
    Task,
    run_system,
    score,
    tasks,
)
from lvcgraph.experiments.study import Study, published
from lvcgraph.mining.miner import occurrences
from lvcgraph.reading.gold import read_gold
from lvcgraph.schemes.view import NONE, View
from lvcgraph.scoring.counts import Counts, macro_f1, weighted_f1

_MEANS = (
    "`mean` weights each language by its gold LVCs, and `macro` is PARSEME's average. "
    "The published mean is over all the paper's languages."
)


def patterns(study: Study) -> Path:
    """How many patterns each language has, and the commonest."""
    cells: dict[str, dict[str, float | str]] = {}
    for language in study.settings["first"]["languages"] or study.languages():
        if paths := study.splits(language, "train", "dev")[:1]:
            study.digest("", paths)
            gold = read_gold(paths, View(NONE), LVC)
            counts = {
                str(p): lemmas.total() for p, lemmas in occurrences(gold, standard=False).items()
            }
            top = sorted(counts, key=lambda pattern: (-counts[pattern], pattern))[:3]
            cells[language] = {
                "split": paths[0].stem,
                "LVCs": gold.n_lvcs,
                "patterns": len(counts),
                "seen twice": sum(count > 1 for count in counts.values()),
                "commonest": "; ".join(f"{pattern} {counts[pattern]}" for pattern in top),
            }
    theirs = {language: {"patterns": n} for language, n in published("first", "patterns").items()}
    return study.report("patterns", "Patterns", cells, theirs)


def coverage(study: Study) -> Path:
    """Table 1: the share of dev LVCs that are seen, and the recall of all candidates."""
    outcomes = study.each(
        "coverage", lambda t: run_system(study, t, CANDIDATES), tasks(study, "dev")
    )
    scores = {task.language: outcome.scores for task, outcome in outcomes.items()}
    scores["mean"] = {
        part: sum((each[part] for each in scores.values()), Counts()) for part in PARTS
    }
    cells = {
        "seen": {name: 100 * s["seen"].gold / max(s["mwe"].gold, 1) for name, s in scores.items()}
    }
    for part in PARTS[1:]:
        cells[f"coverage {part}"] = {name: 100 * each[part].recall for name, each in scores.items()}
    return study.report(
        "coverage", "Table 1: coverage on dev", cells, published("first", "coverage")
    )


def dev(study: Study) -> Path:
    """Table 2: each system's F1 on the dev splits."""
    return _systems(study, "dev", "Table 2: F1 on dev")


def test(study: Study) -> Path:
    """Table 3: each system's F1 on the test splits."""
    return _systems(study, "test", "Table 3: F1 on test")


def _systems(study: Study, split: str, title: str) -> Path:
    chosen = tasks(study, split)
    runs = list(product(study.settings["first"]["systems"], chosen))
    outcomes = study.each(split, lambda run: run_system(study, run[1], run[0]), runs)
    scores = {
        (system, task.language): outcome.scores for (system, task), outcome in outcomes.items()
    }
    notes = [_MEANS, *_short_note(chosen), *_vector_notes(o.settings for o in outcomes.values())]
    if searches := [
        f"{t.language} {o.settings['grid_search']}" for (s, t), o in outcomes.items() if s == "svm"
    ]:
        notes.append(f"The SVM's grid search ran: {'; '.join(searches)}.")
    return study.report(split, title, _f1_cells(scores), published("first", split), notes)


def _short_note(chosen: Sequence[Task]) -> list[str]:
    short = ", ".join(task.language for task in chosen if task.is_short)
    return [
        f"Without the official training split, so on derived files or dev alone: {short}."
    ] * bool(short)


def _vector_notes(settings: Iterable[Mapping[str, object]]) -> list[str]:
    return sorted({f"Vectors: {each['vectors']}." for each in settings if "vectors" in each})


def _f1_cells(
    scores: Mapping[tuple[str, str], Mapping[str, Counts]],
) -> dict[str, dict[str, float]]:
    rows: dict[str, dict[str, Counts]] = defaultdict(dict)
    for part, ((system, language), counts) in product(PARTS, scores.items()):
        if part in counts:
            rows[system if part == "mwe" else f"{system} {part}"][language] = counts[part]
    return {
        row: {language: 100 * each.f1 for language, each in counts.items()}
        | {
            "mean": 100 * weighted_f1([*counts.values()]),
            "macro": 100 * macro_f1([*counts.values()]),
        }
        for row, counts in rows.items()
    }


def tuning(study: Study) -> Path:
    """One system on the dev splits, under each pattern selection and other change."""
    settings, chosen = study.settings["first"], tasks(study, "dev")
    changes = {
        "; ".join(f"{key} {value}" for key, value in change.items()).replace("'", ""): change
        for change in settings["tuning"]
    }
    runs = list(product(changes, chosen))
    outcomes = study.each(
        "tuning", lambda r: run_system(study, r[1], settings["tuned_system"], changes[r[0]]), runs
    )
    scores = {
        (name, task.language): {"mwe": o.scores["mwe"]} for (name, task), o in outcomes.items()
    }
    notes = [_MEANS, *_vector_notes(outcome.settings for outcome in outcomes.values())]
    return study.report(
        "tuning", f"F1 of {settings['tuned_system']} on dev", _f1_cells(scores), {}, notes
    )


def rescore(study: Study, systems: Sequence[Path]) -> Path:
    """Each system's folder has LANG/test.system.cupt, as in the shared task, or LANG.cupt."""
    scores = {}
    for folder in systems:
        names = ("{}/test.system.cupt", "{}/test.cupt", "{}.cupt")
        for language in study.languages():
            outputs = [path for name in names if (path := folder / name.format(language)).is_file()]
            for gold, output in zip(study.splits(language, "test"), outputs, strict=False):
                study.digest("", [gold, output, *(train := study.splits(language, "train", "dev"))])
                scores[folder.name, language] = score(gold, output, train)
        if not any(system == folder.name for system, _ in scores):
            raise InputError(
                "this folder has no LANG/test.system.cupt for a test split in --data.", folder
            )
    title = "Other systems' F1 on the LVCs of test"
    return study.report("rescore", title, _f1_cells(scores), published("first", "test"), [_MEANS])
