"""Training examples: the candidates of a gold corpus, and the LVCs that the rules missed."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from lvcgraph.arrays import Hashes, Ints, Mask, where
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates, merge_markers
from lvcgraph.engines.results import WORD_EDGE, Marker, Markers
from lvcgraph.features.description import Description, describe
from lvcgraph.features.fingerprint import sentence_fingerprints
from lvcgraph.features.hashing import combine
from lvcgraph.gold import Gold


@dataclass(frozen=True, slots=True, eq=False)
class Examples:
    """An LVC that is not `proposed` adds to the counts, and is a miss in every score."""

    description: Description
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
        """A fold for each example. It depends on the sentence's words, so copies stay together."""
        salt = np.random.default_rng(seed).integers(1 << 63, dtype=np.uint64)
        keys = combine(self.sentence, np.full(len(self), salt))
        return ((keys >> np.uint64(32)) % np.uint64(count)).astype(np.int32)


def collect_examples(gold: Gold, propose: Callable[[Trees], Candidates]) -> Examples:
    descriptions, labels, proposed, sentences = [], [], [], []
    for each in gold.chunks:
        trees, chunk, lvcs = each.trees, each.trees.chunk, set(each.lvcs)
        found = propose(trees)
        found = found.take(where(each.annotated[chunk.sentence[found.verb]] & ~found.never))
        missed = sorted(lvcs.difference(found.token_sets()))
        markers = Markers.of([Marker("gold", [(WORD_EDGE, n) for n in lvc]) for lvc in missed])
        for candidates in (found, merge_markers(trees, markers, {})):
            descriptions.append(describe(trees, candidates))
            labels += [tokens in lvcs for tokens in candidates.token_sets()]
            proposed += [candidates is found] * len(candidates)
            sentences.append(sentence_fingerprints(chunk)[chunk.sentence[candidates.verb]])
    return Examples(
        Description.concatenate(descriptions),
        np.array(labels, np.bool_),
        np.array(proposed, np.bool_),
        np.concatenate(sentences),
    )
