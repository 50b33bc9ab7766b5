"""What a pack knows of words apart from its corpus: its lists, and scores from the encoder."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from lvcgraph.corpus.hashing import fold, folded_bytes
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.corpus.scanner import hash_lines
from lvcgraph.lexicon.words import WordLists
from lvcgraph.models.trees.description import Description, small
from lvcgraph.util.arrays import Bytes, Ints, Mask

RISING_NAMES = (
    *("pair_listed", "pair_affinity", "verb_listed_nouns", "noun_listed_verbs"),
    *("noun_eventness_in_lists", "ending_eventness", "one_word_listed"),
    *("verb_lightness", "noun_eventness", "noun_lvc_likeness"),
)
NAMES = (
    *RISING_NAMES,
    "pair_idiom",
    "pair_causative",
    "verb_whole",
    "noun_whole",
    "verb_scored_whole",
    "noun_scored_whole",
)

_CAUSATIVE, _IDIOM, _LVC = 1, 2, 3
_ENDING_LETTERS = (2, 3, 4)


class WordScores:
    """Scores of `words`, one row each: lightness as a verb, then two of eventness as a noun.

    The words are the encoder's own pieces, so a lemma gets the scores of its longest start.
    """

    def __init__(self, words: Sequence[str] = (), scores: np.ndarray | None = None) -> None:
        self.words = words
        self.scores = np.zeros((0, 3), np.int8) if scores is None else scores


class Knowledge:
    """Row 0 of each table is for a word that it lacks."""

    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        self.arrays = arrays
        names = ("verbs", "nouns", "endings", "one_word", "pieces")
        self._sets = {name: KeySet(hash_lines(arrays[name])) for name in names}

    @property
    def has_lists(self) -> bool:
        return bool(len(self._sets["verbs"]))

    @staticmethod
    def of(lists: WordLists, scores: WordScores) -> "Knowledge":
        classes = {_CAUSATIVE: lists.causatives, _IDIOM: lists.idioms, _LVC: lists.pairs}
        listed = {
            (fold(v), fold(n)): kind for kind, pairs in classes.items() for v, n in sorted(pairs)
        }
        for form, verb in lists.derived.items():
            listed |= {
                (fold(form), noun): kind for (own, noun), kind in listed.items() if own == verb
            }
        eventness = dict.fromkeys(map(fold, sorted(lists.other_nouns)), -1)
        eventness |= dict.fromkeys(map(fold, sorted(lists.event_nouns)), 1)
        eventness |= {noun: 2 for (_, noun), kind in listed.items() if kind == _LVC}
        verbs = sorted({verb for verb, _ in listed} | set(map(fold, lists.light_verbs)))
        nouns = sorted({noun for _, noun in listed} | eventness.keys())
        verb_row, noun_row = (
            {word: row for row, word in enumerate(each, 1)} for each in (verbs, nouns)
        )
        kinds = np.zeros((len(verbs) + 1, len(nouns) + 1), np.int8)
        for (verb, noun), kind in listed.items():
            kinds[verb_row[verb], noun_row[noun]] = kind
        is_pair, endings = (kinds == _LVC).astype(np.float32), _ending_scores(eventness)
        return Knowledge(
            {
                "verbs": folded_bytes(verbs),
                "nouns": folded_bytes(nouns),
                "endings": folded_bytes(list(endings)),
                "one_word": folded_bytes(sorted(lists.one_word)),
                "pieces": folded_bytes(scores.words),
                "kinds": kinds,
                "affinity": _affinity(is_pair),
                "verb_nouns": np.rint(2 * np.log2(1 + is_pair.sum(axis=1))).astype(np.int8),
                "noun_verbs": is_pair.sum(axis=0).clip(0, 8).astype(np.int8),
                "eventness": np.array([0, *(eventness.get(noun, 0) for noun in nouns)], np.int8),
                "ending_scores": np.array([0, *endings.values()], np.int8),
                "piece_scores": np.vstack([np.zeros((1, 3), np.int8), scores.scores]),
            }
        )

    def enrich(self, described: Description) -> Description:
        """Add a row for each of `NAMES`, and a key for what the lists say of the pair."""
        arrays, lemmas = self.arrays, described.lemmas
        texts: dict[str, Bytes] = {role: folded_bytes(c.values) for role, c in lemmas.items()}

        def look_up(table: str, role: str, least: int, *, at_end: bool) -> tuple[Ints, Mask]:
            numbers, whole = self._sets[table].longest_affix(texts[role], least, at_end=at_end)
            return numbers.take(lemmas[role].codes), whole.take(lemmas[role].codes)

        # A prefixed verb or a compound noun is like its end, and an inflected noun like its start.
        verb, verb_whole = look_up("verbs", "verb", 4, at_end=True)
        phrasal, phrasal_whole = look_up("verbs", "phrasal", 4, at_end=True)
        verb, verb_whole = np.where(phrasal_whole, phrasal, verb), verb_whole | phrasal_whole
        by_end, noun_whole = look_up("nouns", "noun", 5, at_end=True)
        by_start, _ = look_up("nouns", "noun", 5, at_end=False)
        noun = np.where((arrays["kinds"][verb, by_start] == _LVC) | (by_end == 0), by_start, by_end)
        kind, scores = arrays["kinds"][verb, noun], arrays["piece_scores"]
        verb_piece, verb_scored = look_up("pieces", "verb", 3, at_end=False)
        noun_piece, noun_scored = look_up("pieces", "noun", 3, at_end=False)
        rows = [
            kind == _LVC,
            arrays["affinity"][verb, noun],
            arrays["verb_nouns"].take(verb),
            arrays["noun_verbs"].take(noun),
            arrays["eventness"].take(noun),
            arrays["ending_scores"].take(look_up("endings", "noun", 2, at_end=True)[0]),
            look_up("one_word", "noun", 8, at_end=True)[0] > 0,
            scores[:, 0].take(verb_piece),
            scores[:, 1].take(noun_piece),
            scores[:, 2].take(noun_piece),
            *(kind == _IDIOM, kind == _CAUSATIVE, verb_whole, noun_whole, verb_scored, noun_scored),
        ]
        said = np.where(rows[6], 7, np.where(kind > 0, kind, 4 + (verb > 0) + (rows[4] > 0)))
        keys = described.keys | {"listed": said.astype(np.uint64) << np.uint64(40)}
        return replace(described, values=np.vstack([described.values, small(rows)]), keys=keys)


def _affinity(is_pair: np.ndarray) -> np.ndarray:
    """How much a verb shares the nouns of the other verbs that a noun is listed with, 0 to 10."""
    shared = is_pair @ is_pair.T
    also_takes = shared / (np.diag(shared) + 3)
    np.fill_diagonal(also_takes, 0)
    best = [(also_takes[:, column > 0]).max(axis=1, initial=0) for column in is_pair.T]
    return np.ceil(10 * np.sqrt(np.array(best).T)).astype(np.int8)


def _ending_scores(eventness: Mapping[str, int]) -> dict[str, int]:
    """The log odds that a listed noun with this ending is an event."""
    counts: dict[str, Counter[bool]] = defaultdict(Counter)
    for noun, score in eventness.items():
        for size in (size for size in _ENDING_LETTERS if size < len(noun)):
            counts[noun[-size:]][score > 0] += 1
    prior = (sum(score > 0 for score in eventness.values()) + 1) / (len(eventness) + 2)
    return {
        ending: round(2 * np.log((n[True] / prior + 2) / (n[False] / (1 - prior) + 2)))
        for ending, n in sorted(counts.items())
        if n.total() >= 4
    }
