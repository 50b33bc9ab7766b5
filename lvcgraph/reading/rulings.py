"""Decisions whose places in a corpus are known, and the candidates that they are about."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.hashing import combine, lemma_keys, word_keys
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.errors import counted
from lvcgraph.reading.decisions import Decision
from lvcgraph.util.arrays import Floats, Hashes, Ints, where

_MOST_SHOWN, _HOPELESS = 20, 0.05


@dataclass(frozen=True, slots=True)
class Ruling:
    """A decision at its place: some word ids of sentence number `sentence`, which starts at `line`.

    Unless it `is_whole`, those are only the verb and the noun.
    """

    decision: Decision
    path: str
    sentence: int
    line: int
    words: tuple[int, ...]
    is_whole: bool


# A ruling, with its words as nodes of a chunk.
Local = tuple[Ruling, tuple[int, ...]]


class Rulings:
    """All decisions on one input. Of two on the same words or pair, the later holds."""

    def __init__(
        self,
        pairs: Sequence[Decision] = (),
        occurrences: Iterable[Ruling] = (),
        unplaced: Sequence[str] = (),
    ) -> None:
        self._remarks, self.occurrences = [*unplaced], list(occurrences)
        by_pair = dict(zip(pair_keys(pairs).tolist(), pairs, strict=True))
        by_words = {(r.path, r.line, r.words): r for r in self.occurrences}
        self.pairs = list(by_pair.values())
        self._keys = KeySet(pair_keys(self.pairs))
        self._by_path: dict[str, list[Ruling]] = defaultdict(list)
        for ruling in by_words.values():
            self._by_path[ruling.path].append(ruling)
        rivals = [*zip(pairs, map(by_pair.__getitem__, pair_keys(pairs).tolist()), strict=True)]
        rivals += [
            (r.decision, by_words[r.path, r.line, r.words].decision) for r in self.occurrences
        ]
        self._remarks += [
            f"{first.origin}: this decision is overruled by the opposite one at {last.origin}."
            for first, last in rivals
            if first.is_yes != last.is_yes
        ]

    def __bool__(self) -> bool:
        return bool(self.pairs or self.occurrences)

    def concern(self, path: str) -> bool:
        return path in self._by_path

    def within(self, chunk: Chunk) -> list[Local]:
        found = []
        for ruling in self._by_path.get(chunk.piece.path, ()):
            line = ruling.line - chunk.piece.first_line
            if 0 <= line < len(chunk.kinds):
                nodes = np.array(chunk.nodes(int(chunk.sentence_of_lines(np.array(line)))))
                words = nodes[chunk.is_word[nodes]][np.array(ruling.words) - 1]
                found.append((ruling, tuple(words.tolist())))
        return found

    def on_pairs(self, trees: Trees, candidates: Candidates) -> Ints:
        """For each candidate, a place in `pairs`, or -1."""
        if not self.pairs:
            return np.full(len(candidates), -1, np.int32)
        lemmas = lemma_keys(trees)
        return self._keys.find(combine(lemmas[candidates.verb], lemmas[candidates.noun])) - 1

    def warnings(self, pairs_met: Collection[int] | None) -> list[str]:
        """`pairs_met` are places in `pairs`, or None if not all of the input was looked at."""
        found = self._remarks + [
            f"{pair.origin}: no candidate in the input has this verb and noun."
            for place, pair in enumerate(self.pairs)
            if pairs_met is not None and place not in pairs_met
        ]
        more = len(found) - _MOST_SHOWN
        return found[:_MOST_SHOWN] + [f"{counted(more, 'more decision')} had no effect."] * (
            more > 0
        )


def pair_keys(pairs: Sequence[Decision]) -> Hashes:
    verbs, nouns = (
        [" ".join(getattr(p, role).split()) for p in pairs] for role in ("verb", "noun")
    )
    return combine(word_keys(verbs), word_keys(nouns))


def preference(candidates: Candidates, scores: Floats) -> Floats:
    """Among those with one verb and noun. Where scores are too low to tell, the fewest words."""
    return np.maximum(scores, _HOPELESS) - (candidates.tokens >= 0).sum(axis=1) * 1e-9


def concerned(candidates: Candidates, local: Local, scores: Floats) -> tuple[Ints, int | None]:
    """The candidates whose verb and noun are among a ruling's words, and the one that it means."""
    ruling, nodes = local
    near = where((candidates.verb >= nodes[0]) & (candidates.verb <= nodes[-1]))
    items = near[np.isin(candidates.verb[near], nodes) & np.isin(candidates.noun[near], nodes)]
    if ruling.is_whole and nodes in (words := candidates.take(items).token_sets()):
        return items, int(items[words.index(nodes)])
    return items, int(items[scores[items].argmax()]) if len(items) else None
