"""Training examples: the candidates of a gold corpus, and the LVCs that the rules missed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from lvcgraph.corpus.hashing import combine, lemma_keys, sentence_keys
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates, merge_markers
from lvcgraph.engines.results import WORD_EDGE, Marker, Markers
from lvcgraph.mining.patterns import pattern_of
from lvcgraph.reading.gold import Gold
from lvcgraph.util.arrays import Hashes, Ints, Mask, where

FOLDS = 5


@dataclass(frozen=True, slots=True, eq=False)
class Examples:
    """Labelled candidates. An LVC that is not `proposed` is counted, and is a miss in every score.

    `sentence`, `pair` and `occurrence` are keys that stay the same from file to file. `copy`
    numbers, from 0, the occurrences in a sentence that the corpus repeats.
    """

    description: Any
    is_lvc: Mask
    proposed: Mask
    sentence: Hashes
    pair: Hashes
    occurrence: Hashes
    copy: Hashes

    @staticmethod
    def synthetic(description: Any, is_lvc: Mask) -> "Examples":
        """Examples that come from no sentence."""
        no_keys = np.zeros((4, len(is_lvc)), np.uint64)
        return Examples(description, is_lvc, np.ones(len(is_lvc), np.bool_), *no_keys)

    def __len__(self) -> int:
        return len(self.is_lvc)

    def take(self, items: Ints) -> "Examples":
        arrays = (getattr(self, name)[items] for name in _ARRAYS)
        return Examples(self.description.take(items), *arrays)

    def folds(self, count: int, seed: int) -> Ints:
        return folds_of(self.sentence, count, seed)

    def distinct_keys(self) -> tuple[Hashes, Hashes]:
        """`sentence` and `occurrence`, with each copy told from the others."""
        return combine(self.sentence, self.copy), combine(self.occurrence, self.copy)

    @staticmethod
    def concatenate(parts: "Sequence[Examples]") -> "Examples":
        return Examples(
            parts[0].description.concatenate([part.description for part in parts]),
            *(np.concatenate([getattr(part, name) for part in parts]) for name in _ARRAYS),
        )


_ARRAYS = [field.name for field in fields(Examples)[1:]]


def folds_of(sentences: Hashes, count: int, seed: int) -> Ints:
    """A fold depends on the sentence's words, so copies stay together."""
    salt = np.random.default_rng(seed).integers(1 << 63, dtype=np.uint64)
    keys = combine(sentences, np.full(len(sentences), salt))
    return ((keys >> np.uint64(32)) % np.uint64(count)).astype(np.int32)


def sentences_of(trees: Trees, nodes: Ints) -> Hashes:
    """The key of each node's sentence."""
    keys = trees.remembered("sentence keys", lambda: sentence_keys(trees.chunk))
    return keys[trees.chunk.sentence[nodes]]


def candidate_keys(trees: Trees, candidates: Candidates) -> tuple[Hashes, Hashes]:
    """A key for each candidate's pair of lemmas, and one for its very words in their sentence."""
    lemmas, chunk = lemma_keys(trees), trees.chunk
    occurrence = sentences_of(trees, candidates.verb)
    first = chunk.first_node[chunk.sentence[candidates.verb]]
    for nodes in candidates.tokens.T:
        further = combine(occurrence, (nodes - first).astype(np.uint64))
        occurrence = np.where(nodes >= 0, further, occurrence)
    return combine(lemmas[candidates.verb], lemmas[candidates.noun]), occurrence


def collect_examples(
    gold: Gold,
    propose: Callable[[Trees], Candidates],
    describe: Callable[[Trees, Candidates], Any],
) -> Examples:
    parts = []
    for each in gold.chunks:
        trees, found = each.trees, propose(each.trees)
        found = found.take(where(each.covers(found.tokens) & ~found.never))
        missed = as_candidates(trees, sorted({*each.lvcs}.difference(found.token_sets())))
        for candidates in (found, missed):
            parts.append(
                Examples(
                    describe(trees, candidates),
                    each.are_lvcs(candidates.token_sets()),
                    np.full(len(candidates), candidates is found),
                    sentences_of(trees, candidates.verb),
                    *candidate_keys(trees, candidates),
                    copy=np.zeros(len(candidates), np.uint64),
                )
            )
    examples = Examples.concatenate(parts)
    return replace(examples, copy=_times_before(examples.occurrence))


def _times_before(keys: Hashes) -> Hashes:
    order, times = np.argsort(keys, kind="stable"), np.empty_like(keys)
    times[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return times


def as_candidates(trees: Trees, lvcs: Sequence[tuple[int, ...]]) -> Candidates:
    """Gold LVCs, each under the name that the rule for its own pattern would have."""

    def marker(lvc: tuple[int, ...]) -> Marker:
        pattern = pattern_of(trees, lvc, str)
        return Marker(
            pattern.name if pattern else "no_pattern", [(WORD_EDGE, node) for node in lvc]
        )

    return merge_markers(trees, Markers.of(list(map(marker, lvcs))), {})
