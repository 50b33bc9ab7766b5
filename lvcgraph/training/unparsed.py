"""Candidates in text that has no parse: a light verb, and any noun near it."""

from collections.abc import Collection

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.lexicon.inflections import lemmas_by_form
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.schemes.ud import TAGS
from lvcgraph.util.arrays import where

_REACH = 3


class Tagger:
    """Guesses each form's lemma, and whether it is a verb or a noun, with no look at its context.

    `words` has the tag and lemma of each form in the language's parsed text.
    """

    def __init__(
        self,
        language: str,
        words: dict[str, tuple[str, str]],
        table: LemmaTable,
        light_verbs: Collection[str],
    ) -> None:
        self._language, self._words, self._table = language, words, table
        self._light_verbs = light_verbs

    def tagged(self, trees: Trees) -> Trees:
        """What the file says itself stands."""
        forms = trees.column("FORM")
        tags, lemmas = zip(*map(self._guess, forms.values), strict=True)
        own_tags = trees.column("UPOS").map(lambda tag: tag * (tag in TAGS))
        columns = {"UPOS": (own_tags, tags), "LEMMA": (trees.column("LEMMA"), lemmas)}
        filled = {
            name: own.otherwise(Column.of(guessed).take(forms.codes))
            for name, (own, guessed) in columns.items()
        }
        return trees.replacing(None, **filled)

    def candidates(self, trees: Trees) -> Candidates:
        tags, sentence = trees.column("UPOS"), trees.chunk.sentence
        is_light = trees.lemmas.test(lambda lemma: lemma.lower() in self._light_verbs)
        steps = np.array([step for step in range(-_REACH, _REACH + 1) if step], np.int32)
        verbs = where(tags.among(["VERB", "AUX"]) & is_light & trees.chunk.is_word)
        nouns, verbs = (verbs[:, None] + steps).ravel(), verbs.repeat(len(steps))
        nouns = nouns.clip(0, len(sentence) - 1)
        is_noun = tags.among(["NOUN", "ADJ"]) & trees.chunk.is_word
        near = np.unique(
            np.column_stack([verbs, nouns])[is_noun[nouns] & (sentence[nouns] == sentence[verbs])],
            axis=0,
        )
        no_flag, rule = np.zeros(len(near), np.bool_), Column.constant("nearby", len(near))
        verbs, nouns = np.ascontiguousarray(near.T)
        return Candidates(np.sort(near), verbs, nouns, rule, no_flag, no_flag)

    def _guess(self, form: str) -> tuple[str, str]:
        """Most words that are not known are nouns."""
        word, dictionary = form.lower(), lemmas_by_form(self._language)
        if word in self._words:
            return self._words[word]
        if sum(map(str.isalpha, form)) < 2:
            return ("X", form) if form else ("", "")
        lemma = (dictionary.get(word) or dictionary.get(word.title()) or word).lower()
        if verb := self._table.known_verb(lemma, word):
            return "VERB", verb
        return "NOUN", self._table.lemma(word, "NOUN", lemma)
