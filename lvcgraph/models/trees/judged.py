"""Labels by PARSEME's guidelines, from a corpus's own and from judgements of its candidates.

Annotators miss many LVCs, so an unmarked candidate that could be one says nothing. A sample of
those was judged, and stands for them all. The others are presumed to be no LVCs.
"""

from dataclasses import dataclass, replace

import numpy as np

from lvcgraph.corpus.keyset import KeySet
from lvcgraph.models.examples import Examples
from lvcgraph.reading.sources import JUDGED, NEAR, PRESUMED
from lvcgraph.util.arrays import Hashes, Ints, Mask, where

NO, DOUBTFUL, YES = range(3)
# One presumed negative in so many is enough.
_THINNING = 4


@dataclass(frozen=True, slots=True, eq=False)
class Judgements:
    """A verdict, from `NO` to `YES`, for each of some links of a verb and a noun."""

    links: Hashes
    verdicts: Ints

    def of(self, examples: Examples) -> Ints:
        """-1 where there is none."""
        known = KeySet(self.links)
        return np.append(-1, self.verdicts[known.firsts])[known.find(examples.link)]


def _features(known: Examples) -> dict[str, np.ndarray]:
    return dict(
        zip(known.description.features.names, known.description.features.values, strict=True)
    )


def is_plausible(known: Examples) -> Mask:
    """A pair that the lexicon favours, or a light verb's object that is not plainly a thing."""
    f = _features(known)
    up, down, eventness = f["steps_up"], f["steps_down"], f["noun_eventness_in_lists"]
    is_argument = (f["noun_is_obj"] | f["noun_is_nsubj_pass"] | f["noun_is_compound"]) > 0
    is_object = ((up == 0) & (down == 1) & is_argument) | ((up == 1) & (down == 0))
    is_near = (up + down <= 2) | (abs(f["offset"]) <= 3)
    takes_many = f["verb_listed_nouns"] >= 5
    is_open = (f["pair_grade"] >= 0) & takes_many & (eventness >= 0)
    is_open &= is_object | ((up == 0) & (down == 2) & (eventness > 0) & (f["noun_is_conj"] > 0))
    return (
        (f["pair_grade"] > 1)
        | ((f["pair_grade"] > 0) & is_near)
        | is_open
        | (is_object & takes_many & (eventness > 0))
    )


def one_for_each_link(known: Examples) -> Mask:
    """The marked one, else the bare pair or, for an oblique noun, that with its adposition."""
    f = _features(known)
    misfit = (f["with_adposition"] > 0) != (f["noun_is_obl"] > 0)
    order = np.lexsort((f["words"], misfit, ~known.is_lvc))
    chosen = np.zeros(len(known), np.bool_)
    chosen[order[KeySet(known.link[order]).firsts]] = True
    return chosen


def by_guidelines(known: Examples, judgements: Judgements) -> tuple[Ints, Examples]:
    """Examples with such labels, and which of the `known` each is.

    Weights are doubled, since a doubtful one is there once as an LVC and once as none.
    """
    f, verdicts = _features(known), judgements.of(known)
    is_chosen = one_for_each_link(known)
    # Another definition's marks do not count.
    is_marked = known.is_lvc & (known.source <= NEAR)
    is_unmarked_link = ~np.isin(known.link, known.link[is_marked])
    is_open = np.isin(known.link, known.link[is_plausible(known) | known.is_lvc]) & is_unmarked_link
    # Annotators also mark idioms, the wider sense, and compounds that are one noun.
    is_odd = ((f["pair_idiom"] | f["pair_wide"]) > 0) | (
        (f["words"] == 1) & (f["one_word_listed"] == 0)
    )
    is_judged = verdicts >= 0
    verdicts = np.where(is_marked & (verdicts == DOUBTFUL), YES, verdicts)
    verdicts = np.where(is_judged, verdicts, YES * (is_marked & ~is_odd)) * (is_chosen | is_marked)
    stands_for = (is_open & is_chosen).sum() / max((is_open & is_chosen & is_judged).sum(), 1)
    is_counted = is_marked | (is_judged & is_chosen)
    is_sampled = is_open & is_judged
    is_thinned = ~is_open & ~is_judged & is_unmarked_link
    weight = known.weight * np.select([is_sampled, is_thinned], [stands_for, _THINNING], 1)
    kept = np.where(is_thinned, known.sample(1 / _THINNING, 0), ~is_open | is_judged)
    doubtful = where(kept & (verdicts == DOUBTFUL))
    items = np.append(where(kept), doubtful)
    labelled = replace(
        known,
        weight=np.rint(weight * np.where(verdicts == DOUBTFUL, 1, 2)).astype(np.int32),
        source=np.where(is_counted, JUDGED, PRESUMED).astype(np.int32),
    ).take(items)
    return items, replace(
        labelled, is_lvc=np.append(verdicts[kept] > NO, [False] * len(doubtful)).astype(np.bool_)
    )
