"""The one recipe that trains every filter: of shipped packs, of users' packs and of folds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from lvcgraph.models.calibration import Calibration, logit
from lvcgraph.models.examples import FOLDS, Examples
from lvcgraph.models.model import FitOptions, Model
from lvcgraph.models.registry import CORPUS, model_class
from lvcgraph.models.selection import best_threshold
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.parallel.threads import map_in_order
from lvcgraph.scoring.counts import Counts
from lvcgraph.util.arrays import Floats, where

# A larger change must lower the held-out loss by this many standard errors.
_CLEARLY = 1.0
# Fewer LVCs than this cannot show that anything beats a finished filter.
_FEWEST_TO_JUDGE = 20


@dataclass(frozen=True, slots=True, eq=False)
class Start:
    """What training goes on from. It has counted none of the examples.

    With a `threshold` it is a finished filter, whose calibration and threshold may stay. Trees that
    were grown on these very examples need a model without each fold, `by_fold`.
    """

    model: TreeModel
    threshold: float | None = None
    by_fold: Sequence[TreeModel] = ()
    convention: str = CORPUS


@dataclass(frozen=True, slots=True, eq=False)
class Trial:
    """One way to train, as it did on folds that it had not seen.

    `adaptation` numbers that way. `models` has one for each fold, and `scores` one for each
    example: 0 where the rules miss it. Both have been through the `calibration`.
    """

    adaptation: int
    calibration: Calibration
    threshold: float
    models: Sequence[Model | None]
    scores: Floats
    start: Start | None = None

    def counts(self, examples: Examples) -> Counts:
        items = examples.as_in_running_text
        return Counts.of(self.scores[items] >= self.threshold, examples.is_lvc[items])


def fit(
    examples: Examples, options: FitOptions, *starts: Start, jobs: int | None = None
) -> tuple[Model, Trial | None]:
    """Also returns the trial that chose it. The papers' classifiers have nothing to choose."""
    if not model_class(options.classifier).is_calibrated:
        return next(_models(examples, options, None)), None
    best = cross_validate(
        examples, options, *(_counting(s, options.others) for s in starts), jobs=jobs
    )
    models = _models(examples, options, best.start.model if best.start else None)
    return next(islice(models, best.adaptation, None)).calibrated(best.calibration), best


def _counting(start: Start, others: Examples | None) -> Start:
    if not others:
        return start
    by_fold = [model.counting(others) for model in start.by_fold]
    return replace(start, model=start.model.counting(others), by_fold=by_fold)


def cross_validate(
    examples: Examples, options: FitOptions, *starts: Start, jobs: int | None = None
) -> Trial:
    """Tries each way to train, the least change first, and keeps one unless a later is better."""
    tried: Sequence[Start | None] = starts[: 1 if is_too_little(examples, options) else None] or [
        None
    ]
    best, *others = (replace(t, start=s) for s in tried for t in trials(examples, options, s, jobs))
    for trial in others:
        best = trial if _is_better(trial, best, examples) else best
    return best


def is_too_little(examples: Examples, options: FitOptions) -> bool:
    return bool(options.picked or examples.is_lvc.sum() < _FEWEST_TO_JUDGE)


def trials(
    examples: Examples, options: FitOptions, start: Start | None, jobs: int | None = None
) -> Iterator[Trial]:
    folds = examples.folds(FOLDS, options.seed)

    def without(fold: int) -> list[Model]:
        rest = examples.take(where(folds != fold))
        if start:
            return [*_models(rest, options, start.by_fold[fold] if start.by_fold else start.model)]
        return [*_models(rest, options, None)] if rest.proposed.any() else []

    by_fold = list(map_in_order(without, range(FOLDS), jobs))
    for adaptation in range(max(1, *map(len, by_fold))):
        models = [own[adaptation] if own else None for own in by_fold]
        scores = np.zeros(len(examples))
        for fold, model in enumerate(models):
            if model and len(held := where((folds == fold) & examples.proposed)):
                scores[held] = model.score(examples.description.take(held))
        if not model_class(options.classifier).is_calibrated:
            yield Trial(adaptation, Calibration(), 0.5, models, scores)
            return
        if start and start.threshold is not None and not adaptation:
            yield Trial(adaptation, Calibration(), start.threshold, models, scores)
            if is_too_little(examples, options):
                return
        yield _calibrated(adaptation, models, scores, examples)


def _models(examples: Examples, options: FitOptions, start: TreeModel | None) -> Iterator[Model]:
    if start:
        return start.adaptations(examples, options)
    return iter([model_class(options.classifier).fit(examples, options)])


def _calibrated(
    adaptation: int, models: Sequence[Model | None], scores: Floats, examples: Examples
) -> Trial:
    items, is_lvc = examples.as_in_running_text, examples.is_lvc
    scored = items[scores[items] > 0]
    calibration = Calibration.fit(scores[scored], is_lvc[scored])
    scores = np.where(scores > 0, calibration.apply(logit(scores)), 0)
    models = [model and model.calibrated(calibration) for model in models]
    return Trial(
        adaptation, calibration, best_threshold(scores[items], is_lvc[items])[0], models, scores
    )


def _is_better(trial: Trial, rival: Trial, examples: Examples) -> bool:
    """F1 alone is too noisy to choose by, and the loss alone can fall while F1 does too."""
    sign = np.where(examples.is_lvc, -1, 1)
    own, other = (
        (examples.weight * np.logaddexp(0, sign * logit(t.scores)))[examples.proposed]
        for t in (trial, rival)
    )
    is_clear = (other - own).sum() > _CLEARLY * np.sqrt(((other - own) ** 2).sum())
    return is_clear and trial.counts(examples).f1 >= rival.counts(examples).f1
