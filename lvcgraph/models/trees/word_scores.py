"""Word scores for the default model, from the encoder: verb lightness and noun eventness.

The lists of all languages label some of the encoder's subwords. A ridge regression on their
embeddings then scores every other subword, in any language.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping

import numpy as np

from lvcgraph.corpus.hashing import fold, folded_bytes, word_keys
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.lexicon.words import WordLists
from lvcgraph.models.hub import BASE_MODEL, base_model_folder, embedding_table
from lvcgraph.models.trees.lexical import WordScores
from lvcgraph.util.arrays import Floats

_RIDGE, _OWN_WEIGHT, _STEPS = 0.4, 3.0, 10


class WordScorer:
    """Fits the regression. A language's frequent `verbs` are not light if its lists lack them."""

    def __init__(
        self, lists: Mapping[str, WordLists], verbs: Mapping[str, Collection[str]]
    ) -> None:
        self._lists = lists
        tokenizer, table = embedding_table(base_model_folder(BASE_MODEL))
        rows: dict[str, list[int]] = defaultdict(list)
        for subword, row in tokenizer.get_vocab().items():
            if (
                subword.startswith("▁")
                and len(word := fold(subword[1:])) > 1
                and not _has_symbols(word)
            ):
                rows[word].append(row)
        self._words = sorted(rows)
        self._known = KeySet(word_keys(self._words))
        vectors = np.array([table[rows[word]].mean(axis=0) for word in self._words])
        vectors -= vectors.mean(axis=0)
        self._vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        self._sums = {
            code: self._moments(code, own) for code, own in verbs.items() if lists[code].pairs
        }

    def scores(self, language: str | None = None, without: Collection[str] = ()) -> WordScores:
        """For one language's letters, or for all. The lists of `without` play no part."""
        return self._scores(
            _letters(self._lists[language]) if language else None, language, without
        )

    def scores_for(self, lists: WordLists) -> WordScores:
        """For the letters of a language that it did not learn from."""
        return self._scores(_letters(lists), None, ())

    def _scores(
        self, letters: frozenset[str] | None, language: str | None, without: Collection[str]
    ) -> WordScores:
        kept = [
            row for row, word in enumerate(self._words) if not letters or letters.issuperset(word)
        ]
        weights = {c: _OWN_WEIGHT if c == language else 1 for c in self._sums if c not in without}
        if not weights:
            return WordScores()
        axes = []
        for task in range(3):
            square, product = (
                sum(w * self._sums[c][task][n] for c, w in weights.items()) for n in (0, 1)
            )
            axes.append(
                np.linalg.solve(
                    square + _RIDGE * len(weights) * np.eye(self._vectors.shape[1]), product
                )
            )
        scores = np.rint(_STEPS * self._vectors[kept] @ np.array(axes, np.float32).T)
        return WordScores(
            [self._words[row] for row in kept], scores.clip(-127, 127).astype(np.int8)
        )

    def _moments(self, language: str, verbs: Collection[str]) -> list[tuple[Floats, Floats]]:
        lists = self._lists[language]
        nouns_of: dict[str, int] = defaultdict(int)
        for verb, _ in lists.pairs:
            nouns_of[verb] += 1
        in_pairs = {noun for _, noun in lists.pairs}
        tasks = [
            dict.fromkeys(verbs, 0.0) | {verb: np.log1p(n) / 1.5 for verb, n in nouns_of.items()},
            dict.fromkeys(lists.other_nouns, -1.0)
            | dict.fromkeys(lists.event_nouns | in_pairs, 1.0),
            dict.fromkeys(lists.other_nouns | lists.event_nouns, -1.0)
            | dict.fromkeys(in_pairs, 1.0),
        ]
        return [self._task_moments(dict(sorted(targets.items()))) for targets in tasks]

    def _task_moments(self, targets: dict[str, float]) -> tuple[Floats, Floats]:
        numbers, _ = self._known.longest_affix(folded_bytes(list(targets)), 3, at_end=False)
        vectors, values = (
            self._vectors[numbers[numbers > 0] - 1],
            np.array([*targets.values()])[numbers > 0],
        )
        size = max(len(values), 1)
        vectors = vectors - vectors.sum(axis=0) / size
        return vectors.T @ vectors, vectors.T @ (values - values.sum() / size)


def _has_symbols(word: str) -> bool:
    return any(unicodedata.category(letter)[0] not in "LM" for letter in word)


def _letters(lists: WordLists) -> frozenset[str]:
    return frozenset(
        fold("".join([*(v + n for v, n in lists.pairs), *lists.other_nouns, *lists.event_nouns]))
    )
