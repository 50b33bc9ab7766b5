"""Bare pairs from a language's lists, which show the encoder far more LVCs than its corpus has."""

import random
from collections.abc import Sequence

import numpy as np

from lvcgraph.lexicon.words import WordLists
from lvcgraph.models.encoder.windows import NOUN, VERB, Windows
from lvcgraph.models.examples import Examples


def synthetic_examples(lists: WordLists, frequent_verbs: Sequence[str]) -> Examples:
    """Each LVC, beside look-alikes, light verbs with things, and full verbs with events."""
    chance, pairs = random.Random(0), sorted(lists.pairs)
    light, events = [verb for verb, _ in pairs], [noun for _, noun in pairs]

    def some(words: Sequence[str]) -> list[str]:
        return chance.choices(words, k=3 * len(pairs) // 4) if words else []

    others = [
        *sorted(lists.idioms | lists.causatives),
        *zip(some(light), some(sorted(lists.other_nouns)), strict=False),
        *zip(some(sorted({*frequent_verbs} - {*light})), some(events), strict=False),
    ]
    windows = Windows([((verb, VERB), (noun, NOUN)) for verb, noun in pairs + others])
    return Examples.synthetic(windows, np.arange(len(windows)) < len(pairs))
