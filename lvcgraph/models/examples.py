"""Training examples: the candidates of a gold corpus, and the LVCs that the rules missed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from lvcgraph.corpus import comments
from lvcgraph.corpus.hashing import combine, lemma_keys, sentence_keys
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates, merge_markers
from lvcgraph.engines.results import WORD_EDGE, Marker, Markers
from lvcgraph.mining.patterns import pattern_of
from lvcgraph.reading.gold import GoldChunk
from lvcgraph.reading.sources import JUDGED, OWN
from lvcgraph.util.arrays import Hashes, Ints, Mask, indexes, where

FOLDS, _STRETCHES = 5, 60
_MOST_AT_ONCE, _BATCH = 400_000, 100_000


@dataclass(frozen=True, slots=True, eq=False)
class Examples:
    """Labelled candidates. An LVC that is not `proposed` is counted, and is a miss in every score.

    `document`, `sentence`, `pair` and `occurrence` are keys that stay the same from file to file.
    Candidates with the same verb and noun share a `link`.
    `copy` numbers, from 0, the occurrences in a sentence that the corpus repeats. Each example
    stands for `weight` of its kind in running text, and has its label from a `source`.
    """

    description: Any
    is_lvc: Mask
    proposed: Mask
    weight: Ints
    source: Ints
    document: Hashes
    sentence: Hashes
    pair: Hashes
    occurrence: Hashes
    link: Hashes
    copy: Hashes

    @staticmethod
    def synthetic(description: Any, is_lvc: Mask) -> "Examples":
        """Examples that come from no sentence."""
        no_keys, ones = np.zeros((6, len(is_lvc)), np.uint64), np.ones(len(is_lvc), np.int32)
        return Examples(description, is_lvc, ones > 0, ones, OWN * ones, *no_keys)

    def __len__(self) -> int:
        return len(self.is_lvc)

    def take(self, items: Ints) -> "Examples":
        arrays = (getattr(self, name)[items] for name in _ARRAYS)
        return Examples(self.description.take(items), *arrays)

    def batches(self, only: Mask | None = None) -> "Iterator[tuple[Ints, Examples]]":
        """A large set in parts, with their numbers. A pair is in one part, so types count once."""
        count = len(self) // _BATCH if len(self) > _MOST_AT_ONCE else 1
        if count == 1 and only is None:
            yield indexes(len(self)), self
            return
        parts = np.where(True if only is None else only, folds_of(self.pair, count, 0), -1)
        for part in range(count):
            yield (items := where(parts == part)), self.take(items)

    def folds(self, count: int, seed: int) -> Ints:
        return folds_of(self.document, count, seed)

    def sample(self, share: float, seed: int) -> Mask:
        """Those in about this share of the sentences."""
        return folds_of(self.sentence, 1000, seed) < 1000 * share

    @property
    def as_in_running_text(self) -> Ints:
        """The number of each example, as many times as it weighs."""
        return np.repeat(indexes(len(self)), self.weight)

    def distinct_keys(self) -> tuple[Hashes, Hashes]:
        """`sentence` and `occurrence`, with each copy, and each judgement, told from the others."""
        copy = self.copy + ((self.source == JUDGED).astype(np.uint64) << np.uint64(32))
        return combine(self.sentence, copy), combine(self.occurrence, copy)

    def only_counted(self, source: int | None = None) -> "Examples":
        """The same labels, as evidence for other examples and no more."""
        sources = self.source if source is None else np.full_like(self.source, source)
        return replace(self, proposed=self.proposed & False, weight=0 * self.weight, source=sources)

    @staticmethod
    def concatenate(parts: "Sequence[Examples]") -> "Examples":
        return Examples(
            parts[0].description.concatenate([part.description for part in parts]),
            *(np.concatenate([getattr(part, name) for part in parts]) for name in _ARRAYS),
        )


_ARRAYS = [field.name for field in fields(Examples)[1:]]


def folds_of(groups: Hashes, count: int, seed: int) -> Ints:
    """The fold of each key. Keys come from words, so copies stay together."""
    salt = np.random.default_rng(seed).integers(1 << 63, dtype=np.uint64)
    keys = combine(groups, np.full(len(groups), salt))
    return ((keys >> np.uint64(32)) % np.uint64(count)).astype(np.int32)


def sentences_of(trees: Trees, nodes: Ints) -> Hashes:
    """The key of each node's sentence."""
    keys = trees.remembered("sentence keys", lambda: sentence_keys(trees.chunk))
    return keys[trees.chunk.sentence[nodes]]


def documents_of(trees: Trees, nodes: Ints) -> Hashes:
    """The key of each node's document. Where few are marked, stretches of text stand in."""

    def keys() -> Hashes:
        chunk, sentences = trees.chunk, sentence_keys(trees.chunk)
        starts = np.append(0, chunk.sentence_of_lines(comments.document_starts(chunk)[0]))
        if len(starts) < _STRETCHES // 2:
            starts = indexes(len(sentences))[:: max(len(sentences) // _STRETCHES, 1)]
        first_copy = (distinct := KeySet(sentences)).firsts[distinct.numbers - 1]
        return sentences[starts[np.searchsorted(starts, first_copy, side="right") - 1]]

    return trees.remembered("document keys", keys)[trees.chunk.sentence[nodes]]


def candidate_keys(trees: Trees, candidates: Candidates) -> tuple[Hashes, Hashes]:
    """A key for each candidate's pair of lemmas, and one for its very words in their sentence."""
    lemmas, chunk = lemma_keys(trees), trees.chunk
    occurrence = sentences_of(trees, candidates.verb)
    first = chunk.first_node[chunk.sentence[candidates.verb]]
    for nodes in candidates.tokens.T:
        further = combine(occurrence, (nodes - first).astype(np.uint64))
        occurrence = np.where(nodes >= 0, further, occurrence)
    return combine(lemmas[candidates.verb], lemmas[candidates.noun]), occurrence


def places(trees: Trees, candidates: Candidates) -> tuple[Ints, Ints]:
    """Of the verb and of the noun in their sentence, from 1."""
    first = trees.chunk.first_node[trees.chunk.sentence[candidates.verb]]
    return candidates.verb - first, candidates.noun - first


def link_keys(sentences: Hashes, verbs: Ints, nouns: Ints) -> Hashes:
    return combine(combine(sentences, verbs.astype(np.uint64)), nouns.astype(np.uint64))


def collect_examples(
    chunks: Sequence[GoldChunk],
    propose: Callable[[Trees], Candidates],
    describe: Callable[[Trees, Candidates], Any],
) -> Examples:
    parts = []
    for each in chunks:
        trees, found = each.trees, propose(each.trees)
        found = found.take(where(each.covers(found.tokens) & ~found.never))
        lvcs = as_candidates(trees, sorted(each.lvcs))
        is_lvc = _among(found, lvcs, each.source)
        missed = lvcs.take(where(~_among(lvcs, found, each.source)))
        for candidates in (found, missed):
            sentences = sentences_of(trees, candidates.verb)
            parts.append(
                Examples(
                    describe(trees, candidates),
                    is_lvc if candidates is found else np.ones(len(missed), np.bool_),
                    np.full(len(candidates), candidates is found),
                    np.where(each.in_mwe[candidates.verb], 1, each.weight).astype(np.int32),
                    np.full(len(candidates), each.source, np.int32),
                    documents_of(trees, candidates.verb),
                    sentences,
                    *candidate_keys(trees, candidates),
                    link=link_keys(sentences, *places(trees, candidates)),
                    copy=np.zeros(len(candidates), np.uint64),
                )
            )
    examples = Examples.concatenate(parts)
    return replace(examples, copy=_times_before(examples.occurrence))


def _among(some: Candidates, others: Candidates, source: int) -> Mask:
    """Other sources differ on adpositions and particles, so there the verb and the noun decide."""

    def keys(each: Candidates) -> list[tuple[int, ...]]:
        pairs = zip(each.verb.tolist(), each.noun.tolist(), strict=True)
        return list(pairs) if source else each.token_sets()

    return np.fromiter(map(set(keys(others)).__contains__, keys(some)), np.bool_, len(some))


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
