"""Training on a large corpus: all of it is counted, and trees learn from some of its documents.

Counts gain from every word. A hundred small trees and a calibration need far fewer.
"""

from dataclasses import replace

from lvcgraph.models.examples import FOLDS, Examples
from lvcgraph.models.model import FitOptions, Model
from lvcgraph.models.registry import DEFAULT
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.training.fit import Start, Trial, cross_validate, fit
from lvcgraph.util.arrays import Mask, where
from lvcgraph.util.memory import release_memory

# Up to this many words, trees learn from every candidate.
_MOST_WORDS = 600_000
# About as many candidates as the largest shipped language has.
_ENOUGH_CANDIDATES, _ENOUGH_LVCS, _STEPS = 80_000, 1000, 1000
# Each fold that is being trained takes its own memory.
_FOLDS_AT_ONCE = 2


class Sample:
    """The `examples` that trees learn from and that trials score: the `chosen` ones of a corpus."""

    def __init__(self, whole: Examples, n_words: int, options: FitOptions) -> None:
        release_memory()
        share = 1.0
        if n_words > _MOST_WORDS and options.classifier == DEFAULT and not options.picked:
            share = max(
                _ENOUGH_CANDIDATES / max(len(whole), 1), _ENOUGH_LVCS / max(whole.is_lvc.sum(), 1)
            )
        # With another seed than the folds', so that each fold gets its part.
        self.chosen = whole.folds(_STEPS, options.seed + 1) < _STEPS * share
        self.examples = whole if self.chosen.all() else whole.take(where(self.chosen))
        self._whole, self._options = whole, options

    def fit(self, *starts: Start) -> tuple[Model, Trial | None]:
        if self.examples is self._whole:
            return fit(self.examples, self._options, *starts)
        tried = starts or [Start(TreeModel.untrained())]
        ready = [replace(s, model=self._counting(s, ~self.chosen, self.chosen)) for s in tried]
        model, trial = fit(
            self.examples, replace(self._options, others=None), *ready, jobs=_FOLDS_AT_ONCE
        )
        assert trial and trial.start and isinstance(model, TreeModel)
        start = tried[ready.index(trial.start)]
        trial = replace(trial, models=(), start=start if starts else None)
        del ready
        release_memory()
        counted = start.model.counting(self._options.others).plus(self._whole)
        release_memory()
        return replace(model, counts=counted.counts), trial

    def cross_validate(self, start: Start | None) -> Trial:
        """Each of its models can score one fold of the whole corpus, which it has not counted."""
        if self.examples is self._whole:
            return cross_validate(self.examples, self._options, *filter(None, [start]))
        start = start or Start(TreeModel.untrained())
        folds = self._whole.folds(FOLDS, self._options.seed)
        by_fold = [
            self._counting(start, ~self.chosen & (folds != n), self.chosen | (folds == n))
            for n in range(FOLDS)
        ]
        start = replace(start, by_fold=by_fold)
        return cross_validate(self.examples, self._options, start, jobs=_FOLDS_AT_ONCE)

    def _counting(self, start: Start, counted: Mask, scored: Mask) -> TreeModel:
        """With the `counted` examples, but only the keys that the `scored` ones will ask for."""
        model = start.model.counting(self._options.others).plus(self._whole, counted)
        model = model.narrowed(self._whole.take(where(scored)))
        release_memory()
        return model
