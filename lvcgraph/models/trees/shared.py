"""The trees that all languages share, trained on all their corpora together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lvcgraph.models.examples import Examples
from lvcgraph.models.trees.cascade import Cascade, LabelledMatrix
from lvcgraph.models.trees.catalogue import current_features
from lvcgraph.models.trees.counts import TrainingCounts
from lvcgraph.models.trees.lexical import LexicalTables
from lvcgraph.models.trees.model import enriched, out_of_fold

_SIZE = {"num_iterations": 220, "num_leaves": 16, "lambda_l2": 5}
# The trees must serve packs with all their counts, with those of a few LVCs, and with none, so
# they are trained on each case. These are their weights, for languages with lists and without.
# By the guidelines they also serve packs that have a lexicon and no corpus.
BY_GUIDELINES = (1.0, 0.15, 0.5)
WITH_LISTS, WITHOUT_LISTS = (1.0, 0.25, 0.0), (0.3, 0.5, 0.4)
_FEW_LVCS = 40
# A language weighs as the square root of its LVCs, or Persian would be half of the data.
_TYPICAL_LVCS = 200
# What is known of a language apart from its examples: its lists, and the counts of other sources.
Knowledge = tuple[LexicalTables, TrainingCounts]


def fit_shared(
    languages: Sequence[tuple[Examples, Knowledge]], cases: tuple[float, ...]
) -> Cascade:
    parts = [part for examples, known in languages for part in _matrices(examples, *known, cases)]
    cascade = Cascade.fit(LabelledMatrix.concatenate(parts), _SIZE, 0)
    return replace(cascade, n_shared=len(cascade.forest))


def _matrices(
    examples: Examples, lexical: LexicalTables, others: TrainingCounts, cases: tuple[float, ...]
) -> Iterator[LabelledMatrix]:
    names, n_lvcs = current_features(), max(int((examples.is_lvc & examples.proposed).sum()), 1)
    known, weight = enriched(examples, lexical, names), min((_TYPICAL_LVCS / n_lvcs) ** 0.5, 1.5)
    for place, share in enumerate((1, min(_FEW_LVCS / n_lvcs, 0.5), 0)):
        if cases[place]:
            before = TrainingCounts() if place else others.narrowed(known.description)
            yield out_of_fold(known, before, names, 100 * place, weight * cases[place], share)
