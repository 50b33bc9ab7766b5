"""What a pack remembers of its training text, to tell when input repeats it or is foreign."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.hashing import sentence_keys
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.errors import counted
from lvcgraph.reading.gold import Gold
from lvcgraph.util.archives import Arrays, checked
from lvcgraph.util.arrays import Mask

# With more than this share of its sentences trained on, a corpus is no new text.
MOST_OVERLAP = 0.05
# Shorter sentences recur by chance.
_MIN_SENTENCE_WORDS = 6
_MIN_WORDS_TO_JUDGE = 100
_COMMON_FORMS, _LEAST_OF_EXPECTED = 200, 0.15
# Short forms (punctuation, "a", "de") are shared by many languages, and so say little.
_MIN_FORM_LETTERS = 3


@dataclass(frozen=True, slots=True, eq=False)
class Fingerprint:
    """Keys of a text's sentences and commonest forms, and the share of its words that those are."""

    sentences: KeySet
    common_forms: KeySet
    common_share: float

    @staticmethod
    def of(gold: Gold) -> "Fingerprint":
        sentences, forms, n_words = [], [], 0
        for each in gold.chunks:
            chunk = each.trees.chunk
            n_words += chunk.n_words
            is_long = np.diff(chunk.first_node) > _MIN_SENTENCE_WORDS
            sentences.append(sentence_keys(chunk)[each.annotated & is_long])
            forms.append(chunk.hashes("FORM")[chunk.column("FORM").test(_is_telling)])
        keys, counts = np.unique(np.concatenate(forms), return_counts=True)
        common = np.argsort(-counts, kind="stable")[:_COMMON_FORMS]
        # Less one each, or a small corpus would expect all its words in any other text.
        share = (counts[common] - 1).sum() / n_words
        return Fingerprint(KeySet(np.concatenate(sentences)), KeySet(keys[common]), float(share))

    def plus(self, other: "Fingerprint") -> "Fingerprint":
        """With the other's sentences too."""
        sentences = KeySet(np.concatenate([self.sentences.keys, other.sentences.keys]))
        return replace(self, sentences=sentences)

    def compare(self, chunk: Chunk) -> tuple[Mask, Mask]:
        """Which of its sentences were trained on, and which of its nodes are common words."""
        forms = chunk.hashes("FORM")
        return self.sentences.find(sentence_keys(chunk, forms)) > 0, self.common_forms.find(
            forms
        ) > 0

    def n_trained_on(self, gold: Gold) -> int:
        return sum(int(self.compare(each.trees.chunk)[0].sum()) for each in gold.chunks)

    def foreign_files(self, gold: Gold) -> list[str]:
        """Files that are too short to judge one by one are judged together."""
        counts: dict[str, np.ndarray] = {}
        for chunk in (each.trees.chunk for each in gold.chunks):
            own = np.array([self.compare(chunk)[1].sum(), chunk.n_words])
            counts[chunk.piece.path] = counts.get(chunk.piece.path, 0) + own
        foreign = [path for path, own in counts.items() if self.is_foreign(*own)]
        return foreign or [*counts] * self.is_foreign(*np.sum([*counts.values()], axis=0))

    def is_foreign(self, n_common: int, n_words: int) -> bool:
        expected = self.common_share * n_words
        return bool(n_words >= _MIN_WORDS_TO_JUDGE and n_common < _LEAST_OF_EXPECTED * expected)

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {
            "sentences": self.sentences.keys,
            "common_forms": self.common_forms.keys,
            "common_share": np.array(self.common_share),
        }

    @staticmethod
    def from_arrays(arrays: Arrays) -> "Fingerprint":
        sentences, forms = (
            KeySet(checked(arrays, name, np.uint64, None)) for name in ("sentences", "common_forms")
        )
        return Fingerprint(sentences, forms, float(checked(arrays, "common_share", np.floating)))


def foreign_warnings(paths: Sequence[str], language: str | None) -> list[str]:
    more = f" and {counted(len(paths) - 1, 'more file')}" * (len(paths) > 1)
    return [
        f"the vocabulary of {path}{more} is not that of the pack's language ({language}). "
        "Check --lang or --rules, or leave it out."
        for path in paths[:1]
    ]


def _is_telling(form: str) -> bool:
    return sum(map(str.isalpha, form)) >= (_MIN_FORM_LETTERS if form.isascii() else 1)
