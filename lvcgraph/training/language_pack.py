"""Building one shipped pack in both conventions, from trees that all languages share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from lvcgraph.models.encoder.fine_tuning import FineTuningSet
from lvcgraph.models.encoder.windows import windows_of
from lvcgraph.models.examples import Examples
from lvcgraph.models.filter import Filter
from lvcgraph.models.fingerprint import Fingerprint
from lvcgraph.models.model import FitOptions
from lvcgraph.models.registry import CORPUS, GUIDELINES
from lvcgraph.models.trees import description
from lvcgraph.models.trees.catalogue import FEATURES, current_features
from lvcgraph.models.trees.counts import TrainingCounts
from lvcgraph.models.trees.judged import by_guidelines
from lvcgraph.models.trees.lexical import LexicalTables
from lvcgraph.models.trees.model import TreeModel, enriched
from lvcgraph.models.trees.shared import Knowledge
from lvcgraph.packs.card import Card, Guidelines
from lvcgraph.packs.contents import Contents
from lvcgraph.packs.storage import Files
from lvcgraph.reading.sources import JUDGED
from lvcgraph.training.fit import Start, Trial, fit
from lvcgraph.training.judgements import judgements_of
from lvcgraph.training.manifest import Corpus
from lvcgraph.training.saving import TrainingReport, card_for, rounded, save_filter
from lvcgraph.training.senses import senses_of
from lvcgraph.training.training_set import TrainingSet
from lvcgraph.util.arrays import where

_FEWEST_JUDGEMENTS = 50
# A doubtful LVC that is reported is no error, so the best threshold is lower than F1 would have it.
_LENIENCY = 0.85


@dataclass(frozen=True, slots=True, eq=False)
class Task:
    """What one convention learns from in one language: examples, and what is known beforehand."""

    examples: Examples
    knowledge: Knowledge


class LanguageData:
    """One language's `tasks`: the corpus's and, if it has been judged, the guidelines'."""

    def __init__(self, data: TrainingSet, lexical: LexicalTables) -> None:
        self.data, self._lexical, self._trials = data, lexical, dict[str, Trial]()
        self.tasks = {CORPUS: Task(data.examples, (lexical, self._counts(data.others)))}
        parsed = data.parsed(lambda trees, found: description.describe(trees, found, FEATURES))
        judgements = judgements_of(data.language)
        self.n_judged = len(np.unique(parsed.link[judgements.of(parsed) >= 0]))
        if self.n_judged >= _FEWEST_JUDGEMENTS:
            known = enriched(parsed, lexical, current_features())
            self._items, labelled = by_guidelines(known, judgements)
            self.judged = replace(labelled, description=parsed.description.take(self._items))
            # The corpus's own labels are evidence, and must be held out with their documents.
            examples = Examples.concatenate([self.judged, parsed.only_counted()])
            rest = data.others and data.others.take(
                where(~np.isin(data.others.sentence, parsed.sentence))
            )
            self.tasks[GUIDELINES] = Task(examples, (lexical, self._counts(rest)))

    def _counts(self, examples: Examples | None) -> TrainingCounts:
        return (
            TrainingCounts().plus(enriched(examples, self._lexical, ()))
            if examples
            else TrainingCounts()
        )

    def save(
        self,
        start: Callable[[str, Task], Start],
        corpora: Sequence[Corpus],
        shared: Card,
        weaknesses: str,
        encoder: Files,
    ) -> TrainingReport:
        models = {}
        for convention, task in self.tasks.items():
            models[convention], trial = fit(task.examples, FitOptions(), start(convention, task))
            assert trial
            self._trials[convention] = replace(trial, models=(), start=None)
        data, model, guidelines = self.data, models[CORPUS], None
        if trial := self._trials.get(GUIDELINES):
            trial = replace(trial, threshold=round(_LENIENCY * trial.threshold, 2))
            held_out = rounded(trial.counts(self.tasks[GUIDELINES].examples))
            guidelines = Guidelines(trial.threshold, self.n_judged, held_out)
            judged = enriched(
                self.judged.take(where(self.judged.source == JUDGED)), self._lexical, ()
            )
            assert isinstance(model, TreeModel)
            model = replace(model, counts=model.counts.plus(judged))
        trained = Filter(data.language, model, self._trials[CORPUS].threshold)
        counts = self._trials[CORPUS].counts(data.examples)
        card = card_for(data, corpora, trained, FitOptions(), counts, shared)
        card = msgspec.structs.replace(card, weaknesses=weaknesses, guidelines=guidelines)
        known = Fingerprint.of(data.gold), data.lemmas, senses_of(data)
        return save_filter(
            data, card, Contents(trained, *known, models.get(GUIDELINES)), counts, encoder
        )

    def for_encoder(self) -> Mapping[str, FineTuningSet]:
        """After `save`, whose held-out scores it needs."""
        sets = {self.data.language: self.data.for_encoder(self._trials[CORPUS].scores)}
        if trial := self._trials.get(GUIDELINES):
            windows = self.data.parsed(windows_of).description.take(self._items)
            examples, scores = (
                replace(self.judged, description=windows),
                trial.scores[: len(windows)],
            )
            own = FineTuningSet(examples, scores, output=1, judged=self.n_judged)
            sets[f"{self.data.language} {GUIDELINES}"] = own
        return sets
