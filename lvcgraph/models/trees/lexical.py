"""Features from what is known of words apart from a corpus: lists, and scores from the encoder."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.hashing import fold, folded_bytes, word_keys
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.corpus.scanner import hash_lines
from lvcgraph.lexicon.words import EVENT_CLASSES, GRADES, NOUN_CLASSES, WordLists
from lvcgraph.models.trees.description import Description
from lvcgraph.models.trees.features import Feature, FeatureMatrix, Topic
from lvcgraph.util.archives import Arrays, checked
from lvcgraph.util.arrays import Hashes, Ints, Mask

_CAUSATIVE, _IDIOM, _LVC, _WIDE = 1, 2, 3, 8
_ENDING_LETTERS = (2, 3, 4)
_N_CLASSES = len(NOUN_CLASSES) + 1


class WordScores:
    """What the encoder knows of `words`: lightness as a verb, then two of eventness as a noun.

    The words are its subwords, so a lemma gets the scores of its longest start.
    """

    def __init__(self, words: Sequence[str] = (), scores: np.ndarray | None = None) -> None:
        self.words = words
        self.scores = np.zeros((0, 3), np.int8) if scores is None else scores


class LexicalTables:
    """A language's lists and word scores, as arrays. Row 0 of each is for a word that it lacks."""

    def __init__(self, arrays: Arrays) -> None:
        n_verbs, n_nouns = arrays["kinds"].shape
        # Older packs have none of these.
        self.arrays = arrays = {
            "grades": np.zeros_like(arrays["kinds"]),
            "classes": np.zeros(n_nouns, np.int8),
            "class_grades": np.zeros((n_verbs, _N_CLASSES), np.int8),
            "prepositions": np.zeros((2, 0), np.uint64),
            **arrays,
        }
        cells, keys = checked(arrays, "prepositions", np.uint64, 2, None)
        self._cells = KeySet(np.ascontiguousarray(cells))
        self._prepositions = np.append(np.uint64(0), keys[self._cells.firsts])
        self.words = {
            name: KeySet(hash_lines(checked(arrays, name, np.uint8, None)))
            for name in ("verbs", "nouns", "endings", "one_word", "subwords")
        }
        verbs, nouns, endings, _, subwords = (len(each.numbers) + 1 for each in self.words.values())
        for name, *shape in (
            *(("kinds", verbs, nouns), ("affinity", verbs, nouns), ("verb_nouns", verbs)),
            *(("noun_verbs", nouns), ("eventness", nouns), ("ending_scores", endings)),
            *(("grades", verbs, nouns), ("classes", nouns), ("class_grades", verbs, _N_CLASSES)),
            ("subword_scores", subwords, 3),
        ):
            checked(arrays, name, np.int8, *shape)

    @property
    def has_lists(self) -> bool:
        return bool(len(self.words["verbs"]))

    def word_scores(self) -> WordScores:
        words = self.arrays["subwords"].tobytes().decode().split("\n")[:-1]
        return WordScores(words, self.arrays["subword_scores"][1:])

    @staticmethod
    def of(lists: WordLists, scores: WordScores) -> "LexicalTables":
        sections = {
            _WIDE: lists.wide,
            _CAUSATIVE: lists.causatives,
            _IDIOM: lists.idioms,
            _LVC: lists.pairs,
        }
        listed = {
            (fold(v), fold(n)): kind for kind, pairs in sections.items() for v, n in sorted(pairs)
        }
        for form, verb in lists.derived.items():
            listed |= {
                (fold(form), noun): kind for (own, noun), kind in listed.items() if own == verb
            }
        eventness = dict.fromkeys(map(fold, sorted(lists.other_nouns)), -1)
        eventness |= dict.fromkeys(map(fold, sorted(lists.event_nouns)), 1)
        eventness |= {noun: 2 for (_, noun), kind in listed.items() if kind == _LVC}
        graded = {(fold(v), fold(n)): grade for (v, n), grade in sorted(lists.grades.items())}
        verbs = sorted({verb for verb, _ in (*listed, *graded)} | set(map(fold, lists.light_verbs)))
        nouns = sorted({noun for _, noun in (*listed, *graded)} | eventness.keys())
        verb_row, noun_row = (
            {word: row for row, word in enumerate(each, 1)} for each in (verbs, nouns)
        )
        kinds = np.zeros((len(verbs) + 1, len(nouns) + 1), np.int8)
        for (verb, noun), kind in listed.items():
            kinds[verb_row[verb], noun_row[noun]] = kind
        grades = 2 * (kinds == _LVC).astype(np.int8)
        for (verb, noun), grade in graded.items():
            grades[verb_row[verb], noun_row[noun]] = grade
        classes = np.zeros(len(nouns) + 1, np.int8)
        for noun, name in lists.classes.items():
            classes[noun_row[fold(noun)]] = 1 + NOUN_CLASSES.index(name)
        with_preposition = {
            verb_row[fold(verb)] << 32 | noun_row[fold(noun)]: lists.contractions.get(word, word)
            for grade in GRADES
            for (verb, noun), (word, *others) in sorted(lists.prepositions.get(grade, {}).items())
            if not others
        }
        prepositions = (
            np.array([*with_preposition], np.uint64),
            word_keys([*with_preposition.values()]),
        )
        is_pair, endings = (kinds == _LVC).astype(np.float32), _ending_scores(eventness)
        return LexicalTables(
            {
                "verbs": folded_bytes(verbs),
                "nouns": folded_bytes(nouns),
                "endings": folded_bytes(list(endings)),
                "one_word": folded_bytes(sorted(lists.one_word)),
                "subwords": folded_bytes(scores.words),
                "kinds": kinds,
                "grades": grades,
                "classes": classes,
                "class_grades": _class_grades(grades, kinds, classes),
                "prepositions": np.array(prepositions),
                "affinity": _affinity(is_pair),
                "verb_nouns": np.rint(2 * np.log2(1 + is_pair.sum(axis=1))).astype(np.int8),
                "noun_verbs": is_pair.sum(axis=0).clip(0, 8).astype(np.int8),
                "eventness": np.array([0, *(eventness.get(noun, 0) for noun in nouns)], np.int8),
                "ending_scores": np.array([0, *endings.values()], np.int8),
                "subword_scores": np.vstack([np.zeros((1, 3), np.int8), scores.scores]),
            }
        )

    def enrich(self, described: Description, names: Iterable[str]) -> Description:
        """With the lexical features among `names`, and keys for what the lists say of the pair."""
        lookup = LexicalLookup(self, described.lemmas)
        features = FeatureMatrix.of(FEATURES, names, lookup, len(described))
        cells = lookup.verb.astype(np.uint64) << np.uint64(32) | lookup.noun.astype(np.uint64)
        keys = {
            **described.keys,
            "listed": lookup.summary(),
            "grade": (lookup.grade + 2).astype(np.uint64),
            "class": lookup.noun_class.astype(np.uint64),
            "listed_adposition": self._prepositions.take(self._cells.find(cells)),
        }
        return replace(described, features=described.features.beside(features), keys=keys)


class LexicalLookup:
    """Where the lemmas of some candidates stand in the tables.

    A prefixed verb or a compound noun is like its end, and an inflected noun like its start.
    A lemma is `whole` if it stands there itself.
    """

    def __init__(self, tables: LexicalTables, lemmas: Mapping[str, Column]) -> None:
        self._tables, self._lemmas, self.arrays = tables, lemmas, tables.arrays
        self._texts = {role: folded_bytes(column.values) for role, column in lemmas.items()}
        verb, verb_whole = self.find("verbs", "verb", 4, at_end=True)
        phrasal, phrasal_whole = self.find("verbs", "phrasal", 4, at_end=True)
        by_end, noun_whole = self.find("nouns", "noun", 5, at_end=True)
        by_start, _ = self.find("nouns", "noun", 5, at_end=False)
        self.verb = np.where(phrasal_whole, phrasal, verb)
        is_listed = self.arrays["kinds"][self.verb, by_start] == _LVC
        self.noun = np.where(is_listed | (by_end == 0), by_start, by_end)
        self.kind = self.arrays["kinds"][self.verb, self.noun]
        self.grade = self.arrays["grades"][self.verb, self.noun]
        self.noun_class = self.arrays["classes"].take(self.noun).clip(0, _N_CLASSES - 1)
        self.whole = {"verb": verb_whole | phrasal_whole, "noun": noun_whole}
        self.is_one_word_lvc = self.find("one_word", "noun", 8, at_end=True)[0] > 0
        self.eventness = self.arrays["eventness"].take(self.noun)
        self.subword = {role: self.find("subwords", role, 3, at_end=False) for role in self.whole}

    def find(self, table: str, role: str, least: int, *, at_end: bool) -> tuple[Ints, Mask]:
        """The row of each lemma's longest start or end, of `least` letters; and if it is whole."""
        words, codes = self._tables.words[table], self._lemmas[role].codes
        numbers, whole = words.longest_affix(self._texts[role], least, at_end=at_end)
        return numbers.take(codes), whole.take(codes)

    def word_score(self, role: str, column: int) -> Ints:
        return self.arrays["subword_scores"][:, column].take(self.subword[role][0])

    def ending_score(self) -> Ints:
        return self.arrays["ending_scores"].take(self.find("endings", "noun", 2, at_end=True)[0])

    def summary(self) -> Hashes:
        unlisted = 4 + (self.verb > 0) + (self.eventness > 0)
        said = np.where(self.is_one_word_lvc, 7, np.where(self.kind > 0, self.kind, unlisted))
        return said.astype(np.uint64) << np.uint64(40)


_Maker = Callable[[Callable[[LexicalLookup], np.ndarray], Topic], Feature[LexicalLookup]]
_monotone: _Maker = partial(Feature, monotone=True, of_lemmas=True)
_free: _Maker = partial(Feature, of_lemmas=True)

FEATURES: dict[str, Feature[LexicalLookup]] = {
    "pair_listed": _monotone(lambda w: w.kind == _LVC, Topic.LISTED),
    "pair_grade": _monotone(lambda w: w.grade, Topic.LISTED),
    "class_grade": _monotone(lambda w: w.arrays["class_grades"][w.verb, w.noun_class], Topic.CLASS),
    "pair_affinity": _monotone(lambda w: w.arrays["affinity"][w.verb, w.noun], Topic.AFFINITY),
    "verb_listed_nouns": _monotone(lambda w: w.arrays["verb_nouns"][w.verb], Topic.LIGHTNESS),
    "noun_listed_verbs": _monotone(lambda w: w.arrays["noun_verbs"][w.noun], Topic.EVENTNESS),
    "noun_eventness_in_lists": _monotone(lambda w: w.eventness, Topic.EVENTNESS),
    "ending_eventness": _monotone(LexicalLookup.ending_score, Topic.ENDING),
    "one_word_listed": _monotone(lambda w: w.is_one_word_lvc, Topic.LISTED),
    "verb_lightness": _monotone(lambda w: w.word_score("verb", 0), Topic.LIGHTNESS),
    "noun_eventness": _monotone(lambda w: w.word_score("noun", 1), Topic.EVENTNESS),
    "noun_lvc_likeness": _monotone(lambda w: w.word_score("noun", 2), Topic.EVENTNESS),
    "pair_idiom": _free(lambda w: w.kind == _IDIOM, Topic.LISTED),
    "pair_causative": _free(lambda w: w.kind == _CAUSATIVE, Topic.LISTED),
    "pair_wide": _free(lambda w: w.kind == _WIDE, Topic.LISTED),
    "verb_whole": _free(lambda w: w.whole["verb"], Topic.LIGHTNESS),
    "noun_whole": _free(lambda w: w.whole["noun"], Topic.EVENTNESS),
    "verb_scored_whole": _free(lambda w: w.subword["verb"][1], Topic.LIGHTNESS),
    "noun_scored_whole": _free(lambda w: w.subword["noun"][1], Topic.EVENTNESS),
}


def _affinity(is_pair: np.ndarray) -> np.ndarray:
    """How much a verb shares the nouns of the other verbs that a noun is listed with, 0 to 10."""
    shared = is_pair @ is_pair.T
    also_takes = shared / (np.diag(shared) + 3)
    np.fill_diagonal(also_takes, 0)
    best = [(also_takes[:, column > 0]).max(axis=1, initial=0) for column in is_pair.T]
    return np.ceil(10 * np.sqrt(np.array(best).T)).astype(np.int8)


def _class_grades(grades: np.ndarray, kinds: np.ndarray, classes: np.ndarray) -> np.ndarray:
    """For each verb and class, how many of the nouns listed with it make LVCs, from 0 to 10.

    A class with few of them leans on the verb's other classes of the same sort.
    """
    members = np.eye(_N_CLASSES, dtype=np.float32)[classes]
    good, known = grades.clip(0) / 3 @ members, ((grades != 0) | (kinds != 0)) @ members
    is_event = np.array([False, *(name in EVENT_CLASSES for name in NOUN_CLASSES)])
    alike = (is_event[:, None] == is_event).astype(np.float32)
    prior = good @ alike / (known @ alike + 3)
    return np.rint(10 * (good + 2 * prior) / (known + 3)).astype(np.int8)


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
