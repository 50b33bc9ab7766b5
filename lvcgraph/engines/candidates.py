"""From markers to candidates: one for each set of words, with a verb and a noun."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.results import (
    MAX_MARKERS_PER_SENTENCE,
    WORD_EDGE,
    Marker,
    Markers,
    too_many_markers,
)
from lvcgraph.grs import syntax as s
from lvcgraph.grs.system import RuleSystem
from lvcgraph.util.arrays import Ints, Mask, sort_rows, stack_padded, where
from lvcgraph.util.kernels import kernel

# Where a marker does not say, the leftmost word with the first of these tags takes the role.
VERB_TAGS = ("VERB", "AUX", "ADJ")
NOUN_TAGS = ("NOUN", "PROPN")


@dataclass(frozen=True, slots=True, eq=False)
class Candidates:
    """Sets of words that may be LVCs.

    In corpus order. Each row of `tokens` has nodes in ascending order, then -1.
    """

    tokens: Ints
    verb: Ints
    noun: Ints
    rule: Column
    always: Mask
    never: Mask

    def __len__(self) -> int:
        return len(self.verb)

    def take(self, items: Ints) -> "Candidates":
        return Candidates(
            self.tokens.take(items, axis=0),
            self.verb.take(items),
            self.noun.take(items),
            self.rule.take(items),
            self.always.take(items),
            self.never.take(items),
        )

    def plus(self, other: "Candidates") -> "Candidates":
        """In no order."""
        roles = ("verb", "noun", "always", "never")
        verb, noun, *flags = (np.concatenate([getattr(self, n), getattr(other, n)]) for n in roles)
        rule = Column.concatenate([self.rule, other.rule])
        return Candidates(stack_padded([self.tokens, other.tokens]), verb, noun, rule, *flags)

    @property
    def links(self) -> Ints:
        """A number for each, which those with the same verb and noun share."""
        return self.verb.astype(np.int64) << 32 | self.noun

    def token_sets(self) -> list[tuple[int, ...]]:
        return [tuple(node for node in row if node >= 0) for row in self.tokens.tolist()]


def marker_ranks(system: RuleSystem) -> dict[str, int]:
    """For each value of `lvc`, the place in file order of the first rule that writes it."""
    ranks: dict[str, int] = {}
    for rule in system.rules:
        for command in rule.syntax.commands:
            match command:
                case s.SetFeat(s.Field(_, "lvc"), (s.Part(str(name)),)):
                    ranks.setdefault(name, rule.rank)
    return ranks


def with_roles(trees: Trees, markers: Markers) -> Markers:
    """Each marker with its words in order, and with a verb and a noun if it has any word."""
    tags = trees.column("UPOS")
    tokens, verb, noun = _complete(
        markers.tokens,
        markers.verb,
        markers.noun,
        trees.chunk.is_word,
        _preference(tags, VERB_TAGS),
        _preference(tags, NOUN_TAGS),
    )
    return replace(markers, tokens=tokens, verb=verb, noun=noun)


def merge_markers(trees: Trees, markers: Markers, ranks: dict[str, int]) -> Candidates:
    """Markers with the same words merge. A flagged one speaks for them, else the first."""
    markers = with_roles(trees, markers)
    tokens, verb, noun = markers.tokens, markers.verb, markers.noun
    names = markers.rule.values
    by_rank = sorted(range(len(names)), key=lambda c: (ranks.get(names[c], np.inf), names[c]))
    rank = np.argsort(by_rank).astype(np.int32).take(markers.rule.codes)
    flag = np.where(markers.never, 0, 2 - markers.always).astype(np.int32)
    # A marker with no word has -1 as its first token, and the sort leaves it out.
    order = sort_rows(np.column_stack([tokens, flag, rank, verb, noun]))
    merged = Candidates(tokens, verb, noun, markers.rule, markers.always, markers.never)
    merged = merged.take(order[_first_of_each(tokens, order)])
    counts = np.bincount(trees.chunk.sentence.take(merged.verb))
    for sentence in where(counts > MAX_MARKERS_PER_SENTENCE):
        raise too_many_markers(trees.chunk, sentence, "the rules find")
    return merged


def including(
    trees: Trees, candidates: Candidates, wanted: Collection[tuple[int, ...]]
) -> tuple[Candidates, dict[tuple[int, ...], int]]:
    """With a candidate for each of these sets of words, and its place among them all.

    One that no rule proposed has no rule's name, and is flagged `never`.
    """

    def places(among: Candidates) -> dict[tuple[int, ...], int]:
        near = where(np.isin(among.tokens[:, 0], [words[0] for words in wanted]))
        return dict(zip(among.take(near).token_sets(), near.tolist(), strict=True))

    known = places(candidates) if wanted else {}
    if new := [
        Marker("", [(WORD_EDGE, n) for n in w], never=True) for w in wanted if w not in known
    ]:
        candidates = candidates.plus(merge_markers(trees, Markers.of(new), {}))
        candidates = candidates.take(sort_rows(candidates.tokens))
        known = places(candidates)
    return candidates, known


def _preference(tags: Column, wanted: tuple[str, ...]) -> Ints:
    places = [wanted.index(tag) if tag in wanted else len(wanted) for tag in tags.values]
    return np.array(places, np.int8).take(tags.codes)


@kernel
def _complete(
    tokens: Ints, verb: Ints, noun: Ints, is_word: Mask, as_verb: Ints, as_noun: Ints
) -> tuple[Ints, Ints, Ints]:
    """Keep each marker's words, once each and in order, and fill in the missing roles."""
    words = np.full(tokens.shape, -1, np.int32)
    verb, noun = verb.copy(), noun.copy()
    for row in range(len(tokens)):
        count, last = 0, -1
        for _ in range(tokens.shape[1]):
            following = len(is_word)
            for slot in range(tokens.shape[1]):
                if last < tokens[row, slot] < following and is_word[tokens[row, slot]]:
                    following = tokens[row, slot]
            if following < len(is_word):
                words[row, count] = last = following
                count += 1
        if noun[row] >= 0 and not is_word[noun[row]]:
            noun[row] = -1
        if verb[row] < 0 or not is_word[verb[row]]:
            verb[row] = _best(words[row], as_verb, noun[row])
        if noun[row] < 0:
            noun[row] = _best(words[row], as_noun, verb[row])
    return words, verb, noun


@kernel
def _best(words: Ints, preference: Ints, taken: int) -> int:
    """The leftmost of the most wanted words, other than `taken` if there is another."""
    best = taken
    for word in words:
        if word >= 0 and word != taken and (best == taken or preference[word] < preference[best]):
            best = word
    return best


@kernel
def _first_of_each(tokens: Ints, order: Ints) -> Mask:
    first = np.zeros(len(order), np.bool_)
    first[:1] = True
    for item in range(1, len(order)):
        for slot in range(tokens.shape[1]):
            first[item] |= tokens[order[item], slot] != tokens[order[item - 1], slot]
    return first
