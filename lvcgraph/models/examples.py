"""Training examples: the candidates of a gold corpus, and the LVCs that the rules missed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lvcgraph.corpus.hashing import combine
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates, merge_markers
from lvcgraph.engines.results import WORD_EDGE, Marker, Markers
from lvcgraph.mining.patterns import pattern_of
from lvcgraph.models.fingerprint import sentence_fingerprints
from lvcgraph.reading.gold import Gold
from lvcgraph.util.arrays import Hashes, Ints, Mask, where


@dataclass(frozen=True, slots=True, eq=False)
class Examples:
    """An LVC that is not `proposed` adds to the counts, and is a miss in every score."""

    description: Any
    is_lvc: Mask
    proposed: Mask
    sentence: Hashes

    def __len__(self) -> int:
        return len(self.is_lvc)

    def take(self, items: Ints) -> "Examples":
        return Examples(
            self.description.take(items),
            self.is_lvc[items],
            self.proposed[items],
            self.sentence[items],
        )

    def folds(self, count: int, seed: int) -> Ints:
        return folds_of(self.sentence, count, seed)

    @staticmethod
    def concatenate(parts: "Sequence[Examples]") -> "Examples":
        return Examples(
            parts[0].description.concatenate([part.description for part in parts]),
            *(
                np.concatenate([getattr(p, name) for p in parts])
                for name in ("is_lvc", "proposed", "sentence")
            ),
        )


def folds_of(sentences: Hashes, count: int, seed: int) -> Ints:
    """A fold depends on the sentence's words, so copies stay together."""
    salt = np.random.default_rng(seed).integers(1 << 63, dtype=np.uint64)
    keys = combine(sentences, np.full(len(sentences), salt))
    return ((keys >> np.uint64(32)) % np.uint64(count)).astype(np.int32)


def collect_examples(
    gold: Gold,
    propose: Callable[[Trees], Candidates],
    describe: Callable[[Trees, Candidates], Any],
) -> Examples:
    parts = []
    for each in gold.chunks:
        trees, chunk, lvcs = each.trees, each.trees.chunk, set(each.lvcs)
        found = propose(trees)
        found = found.take(where(each.annotated[chunk.sentence[found.verb]] & ~found.never))
        missed = as_candidates(trees, sorted(lvcs.difference(found.token_sets())))
        for candidates in (found, missed):
            labels = np.array([tokens in lvcs for tokens in candidates.token_sets()], np.bool_)
            sentences = sentence_fingerprints(chunk)[chunk.sentence[candidates.verb]]
            proposed = np.full(len(candidates), candidates is found)
            parts.append(Examples(describe(trees, candidates), labels, proposed, sentences))
    return Examples.concatenate(parts)


def as_candidates(trees: Trees, lvcs: Sequence[tuple[int, ...]]) -> Candidates:
    """Gold LVCs, each under the name that the rule for its own pattern would have."""

    def marker(lvc: tuple[int, ...]) -> Marker:
        pattern = pattern_of(trees, lvc, str)
        return Marker(
            pattern.name if pattern else "no_pattern", [(WORD_EDGE, node) for node in lvc]
        )

    return merge_markers(trees, Markers.of(list(map(marker, lvcs))), {})
