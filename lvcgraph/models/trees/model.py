"""The default model: a candidate's shape, its words and its counts in training, through trees."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

import msgspec
import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.lexicon.words import WordLists
from lvcgraph.models.calibration import Calibration
from lvcgraph.models.examples import Examples
from lvcgraph.models.model import Explanation, FitOptions, Model, UnknownFeature
from lvcgraph.models.trees import counts, description
from lvcgraph.models.trees.cascade import Cascade, LabelledMatrix
from lvcgraph.models.trees.catalogue import FEATURES, current_features
from lvcgraph.models.trees.counts import CountLookup, TrainingCounts
from lvcgraph.models.trees.description import Description
from lvcgraph.models.trees.features import FeatureMatrix
from lvcgraph.models.trees.forest import Forest, Tree
from lvcgraph.models.trees.judged import is_plausible, one_for_each_link
from lvcgraph.models.trees.lexical import LexicalTables, WordScores
from lvcgraph.models.trees.prefilter import Prefilter
from lvcgraph.models.trees.reasons import explanation
from lvcgraph.reading.sources import JUDGED, NEAR
from lvcgraph.util.archives import pack_arrays, unpack_arrays
from lvcgraph.util.arrays import Floats, Mask, where

_COUNT_FOLDS, _OWN_TREES = 10, 120
_FROM_SCRATCH = {"num_iterations": 120, "num_leaves": 12, "lambda_l2": 5}
# Where picked examples are all that is counted, they make every candidate look this much likelier.
_PICKED_LOGIT = 0.5


class _Stored(msgspec.Struct):
    """The content of `trees.json`."""

    features: list[str]
    calibration: Calibration
    by_lemmas: Prefilter
    by_all: Prefilter
    n_shared: int
    trees: list[Tree]


@dataclass(frozen=True, eq=False)
class TreeModel(Model):
    """The default model, and the only one that can go on from what another has learned.

    It computes the `features` that it names, whatever others have been added since. One that
    `takes_judgements` counts the labels of new examples with the judged ones too.
    """

    is_calibrated = True

    cascade: Cascade
    lexical: LexicalTables
    counts: TrainingCounts = field(default_factory=TrainingCounts)
    calibration: Calibration = Calibration()  # noqa: RUF009
    features: tuple[str, ...] = field(default_factory=current_features)
    takes_judgements: bool = False

    @staticmethod
    def describe(trees: Trees, candidates: Candidates, language: str) -> Description:
        return description.describe(trees, candidates, FEATURES)

    @classmethod
    def fit(cls, examples: Examples, options: FitOptions) -> Self:
        return cls.untrained().counting(options.others)._with_first_trees(examples, options)

    @classmethod
    def untrained(cls) -> Self:
        """With no lists and no trees. It can only count, and be adapted."""
        unfitted = Prefilter({}, 0.0, 0.0)
        return cls(
            Cascade(unfitted, unfitted, Forest()), LexicalTables.of(WordLists(), WordScores())
        )

    def _with_first_trees(self, examples: Examples, options: FitOptions) -> Self:
        known = self._enriched(examples)
        data = _twice_out_of_fold(known, self.counts, self.features, options.seed)
        cascade = Cascade.fit(data, _FROM_SCRATCH, options.seed)
        return replace(self, cascade=cascade, counts=self.counts.plus(known))

    def adaptations(self, examples: Examples, options: FitOptions) -> Iterator["TreeModel"]:
        """Ways to go on with new examples, the least change first.

        All add their counts. The second adds trees too, and the third has these in place of the
        pack's own. Picked examples cannot show how likely a candidate is, and get only the first.
        """
        if not self.cascade.forest:
            yield self._with_first_trees(examples, options)
            return
        known = self._enriched(examples)
        counted = replace(self, counts=self.counts.plus(known))
        if options.picked:
            shift = Calibration(shift=-_PICKED_LOGIT * (not self.lexical.has_lists))
            yield replace(counted, counts=counted.counts.diluted(examples)).calibrated(shift)
            return
        yield counted
        data = _twice_out_of_fold(known, self.counts, self.features, options.seed)
        # With lists to go by, a few examples teach more noise than language.
        size = 1 + int(examples.is_lvc.sum()) // 3 if self.lexical.has_lists else _OWN_TREES
        has_own = len(self.cascade.forest) > self.cascade.n_shared
        for cascade in [self.cascade, self.cascade.shared_part()][: 1 + has_own]:
            extended = cascade.extended(data, min(size, _OWN_TREES), options.seed)
            yield replace(counted, cascade=extended, calibration=Calibration())

    def counting(self, others: Examples | None) -> Self:
        """With the counts of examples from other sources, once."""
        if not others:
            return self
        known = self._enriched(others)
        return replace(self, counts=self.counts.without(known).plus(known))

    def plus(self, examples: Examples, only: Mask | None = None) -> "TreeModel":
        """With the counts of examples that it has not met."""
        own = self.counts
        for _, batch in examples.batches(only):
            own = own.plus(self._enriched(batch))
        return replace(self, counts=own)

    def narrowed(self, examples: Examples) -> "TreeModel":
        """With only the counts that these examples need."""
        return replace(
            self, counts=self.counts.narrowed(self.lexical.enrich(examples.description, ()))
        )

    def forgetting(self, examples: Examples) -> "TreeModel":
        """Without their counts, if it had them."""
        own, left = self.counts, self.counts.sentences
        for _, batch in examples.batches():
            # A sentence has examples in several batches, so each needs the whole record.
            own = replace(own, sentences=self.counts.sentences).without(self._enriched(batch))
            left = left[np.isin(left, own.sentences)]
        return replace(self, counts=replace(own, sentences=left))

    def _enriched(self, examples: Examples) -> Examples:
        known = enriched(examples, self.lexical, self.features)
        if not self.takes_judgements:
            return known
        tells = (known.is_lvc | is_plausible(known)) & (known.source <= NEAR)
        judged = known.take(where(one_for_each_link(known) & tells))
        return Examples.concatenate([known, judged.only_counted(JUDGED)])

    def with_lists(self, lists: WordLists, scores: WordScores | None = None) -> "TreeModel":
        """Ready to learn from these lists, and from every feature of this version."""
        lexical = LexicalTables.of(lists, scores or self.lexical.word_scores())
        return replace(self, lexical=lexical, features=current_features())

    def shared_part(self) -> "TreeModel":
        """Without its own trees and their calibration."""
        return replace(self, cascade=self.cascade.shared_part(), calibration=Calibration())

    def calibrated(self, calibration: Calibration) -> Self:
        return replace(self, calibration=self.calibration.then(calibration))

    def score(self, described: Description) -> Floats:
        return self.calibration.apply(self.cascade.logits(self._matrix(described)))

    def score_in(self, trees: Trees, candidates: Candidates, language: str) -> Floats:
        """Those that the first prefilter stops are never described in full."""
        begun = self.lexical.enrich(description.describe_lemmas(trees, candidates), self.features)
        first = self.cascade.by_lemmas
        logits = first.logits(_with_counts(begun, self.counts, tuple(first.weights)))
        if len(hopeful := where(logits >= first.cutoff)):
            known = description.describe(
                trees, candidates.take(hopeful), self.features, begun.take(hopeful)
            )
            logits[hopeful] = self.cascade.logits(_with_counts(known, self.counts, self.features))
        return self.calibration.apply(logits)

    def explain(self, described: Description) -> Explanation:
        lookup = CountLookup(self.counts, described)
        every = replace(self, features=tuple(FEATURES))
        return explanation(self.cascade, every._matrix(described), lookup, self.calibration.slope)

    def _matrix(self, described: Description) -> FeatureMatrix:
        known = self.lexical.enrich(described, self.features)
        return _with_counts(known, self.counts, self.features)

    def report(self) -> dict[str, Any]:
        return {"word_lists": self.lexical.has_lists, "trees": len(self.cascade.forest)}

    def to_files(self) -> dict[str, bytes]:
        cascade = self.cascade
        stages = cascade.by_lemmas, cascade.by_all, cascade.n_shared, cascade.forest.trees
        used = [name for name in self.features if name in cascade.features]
        return {
            "trees.json": msgspec.json.encode(_Stored(used, self.calibration, *stages)),
            "counts.npz": pack_arrays(self.counts.to_arrays()),
            "lexical.npz": pack_arrays(self.lexical.arrays),
        }

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        stored = msgspec.json.decode(files["trees.json"], type=_Stored)
        for name in (name for name in stored.features if name not in FEATURES):
            raise UnknownFeature(name)
        cascade = Cascade(stored.by_lemmas, stored.by_all, Forest(stored.trees), stored.n_shared)
        if not cascade.features.issubset(stored.features):
            raise ValueError("it uses a feature that it does not name")
        if not all(FEATURES[name].of_lemmas for name in stored.by_lemmas.weights):
            raise ValueError("its first prefilter needs more than lemmas")
        return cls(
            cascade,
            LexicalTables(unpack_arrays(files["lexical.npz"])),
            TrainingCounts.from_arrays(unpack_arrays(files["counts.npz"])),
            stored.calibration,
            tuple(dict.fromkeys(stored.features)),
        )


def enriched(examples: Examples, lexical: LexicalTables, names: tuple[str, ...]) -> Examples:
    return replace(examples, description=lexical.enrich(examples.description, names))


def out_of_fold(
    known: Examples,
    before: TrainingCounts,
    names: tuple[str, ...],
    seed: int,
    weight: float,
    share: float = 1,
) -> LabelledMatrix:
    """Each example with the counts of a `share` of the other folds, and those from `before`.

    With counts that included it, the model would never meet an unseen pair, nor learn to judge one.
    """
    folds, parts = known.folds(_COUNT_FOLDS, seed), []
    for fold in range(_COUNT_FOLDS):
        counted = (folds != fold) & known.sample(share, seed + fold + 1)
        held = known.take(where((folds == fold) & known.proposed))
        others = before.tables_plus(known.take(where(counted)))
        features = _with_counts(held.description, others, names).select(names)
        parts.append(LabelledMatrix(features, held.is_lvc, weight * held.weight))
    return LabelledMatrix.concatenate(parts)


def _twice_out_of_fold(
    known: Examples, before: TrainingCounts, names: tuple[str, ...], seed: int
) -> LabelledMatrix:
    before = before.narrowed(known.description)
    return LabelledMatrix.concatenate(
        [out_of_fold(known, before, names, seed + n, 0.5) for n in (0, 1)]
    )


def _with_counts(known: Description, own: TrainingCounts, names: tuple[str, ...]) -> FeatureMatrix:
    lookup = CountLookup(own, known)
    return known.features.beside(FeatureMatrix.of(counts.FEATURES, names, lookup, len(known)))
