"""Two predictions side by side: is the difference more than chance, and what changed?"""

from dataclasses import dataclass

import numpy as np

from lvcgraph.scoring.bootstrap import ROUNDS, interval, resampled_f1
from lvcgraph.scoring.evaluate import Evaluation, of_category


@dataclass(frozen=True, slots=True)
class Change:
    """An MWE on which two predictions differ.

    `change` is "gained", "lost", "new false alarm" or "false alarm gone".
    """

    change: str
    sentence: int
    forms: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two predictions side by side.

    `difference` is the second's MWE-based F1 less the first's. Its 95% `interval` and its two-sided
    `p` come from a paired bootstrap over sentences.
    """

    difference: float
    interval: tuple[float, float]
    p: float
    changes: list[Change]


def compare_predictions(first: Evaluation, second: Evaluation) -> Comparison:
    """Both are of the same gold file."""
    samples = resampled_f1([each.by_sentence["mwe"] for each in (first, second)], first.n_sentences)
    differences = samples[1] - samples[0]
    tail = min(np.sum(differences <= 0), np.sum(differences >= 0))
    truth, changes = first.gold, []
    right, before, after = (
        {
            (sentence, tuple(sorted(mwe.positions))): mwe.span
            for sentence, mwes in file.mwes.items()
            if truth.annotated[sentence]
            for mwe in of_category(mwes, first.category)
        }
        for file in (truth, first.prediction, second.prediction)
    )
    for key in sorted(before.keys() ^ after.keys()):
        names = ("lost", "gained") if key in right else ("false alarm gone", "new false alarm")
        span, (sentence, positions) = after.get(key) or before[key], key
        forms = tuple(span[position - positions[0]] for position in positions)
        changes.append(Change(names[key in after], sentence + 1, forms))
    return Comparison(
        second.scores["mwe"].f1 - first.scores["mwe"].f1,
        interval(differences),
        min(1.0, float(2 * (tail + 1) / (ROUNDS + 1))),
        changes,
    )
