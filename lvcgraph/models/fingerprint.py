"""What a pack remembers of its training text, to tell when input repeats it or is foreign."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.hashing import sentence_keys
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.reading.gold import Gold
from lvcgraph.util.arrays import Hashes

# With more than this share of its sentences trained on, a corpus is no new text.
MOST_OVERLAP = 0.05
# Shorter sentences recur by chance.
_MIN_SENTENCE_WORDS = 6
_MIN_WORDS_TO_JUDGE = 100
_COMMON_FORMS = 200
# Short forms (punctuation, "a", "de") are shared by many languages, and so say little.
_MIN_FORM_LETTERS = 3


def sentence_fingerprints(chunk: Chunk, forms: Hashes | None = None) -> Hashes:
    return sentence_keys(chunk.hashes("FORM") if forms is None else forms, chunk.first_node)


@dataclass(frozen=True, slots=True, eq=False)
class Fingerprint:
    sentences: KeySet
    common_forms: KeySet
    common_share: float

    @staticmethod
    def of(gold: Gold) -> "Fingerprint":
        sentences, forms = [], []
        for each in gold.chunks:
            chunk = each.trees.chunk
            is_long = np.diff(chunk.first_node) > _MIN_SENTENCE_WORDS
            sentences.append(sentence_fingerprints(chunk)[each.annotated & is_long])
            forms.append(chunk.hashes("FORM")[chunk.column("FORM").test(_is_telling)])
        keys, counts = np.unique(np.concatenate(forms), return_counts=True)
        common = np.argsort(-counts, kind="stable")[:_COMMON_FORMS]
        # Less one each, or a small corpus would expect all its words in any other text.
        share = (counts[common] - 1).sum() / gold.tally.words
        return Fingerprint(KeySet(np.concatenate(sentences)), KeySet(keys[common]), float(share))

    def plus(self, other: "Fingerprint") -> "Fingerprint":
        sentences = KeySet(np.concatenate([self.sentences.keys, other.sentences.keys]))
        return replace(self, sentences=sentences)

    def compare(self, chunk: Chunk) -> Sequence[int]:
        """How many of its sentences were trained on, and how many of its words are common."""
        forms = chunk.hashes("FORM")
        repeated = self.sentences.find(sentence_fingerprints(chunk, forms))
        return int(np.count_nonzero(repeated)), int(np.count_nonzero(self.common_forms.find(forms)))

    def is_foreign(self, n_common: int, n_words: int) -> bool:
        return n_words >= _MIN_WORDS_TO_JUDGE and n_common < 0.15 * self.common_share * n_words

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {
            "sentences": self.sentences.keys,
            "common_forms": self.common_forms.keys,
            "common_share": np.array(self.common_share),
        }

    @staticmethod
    def from_arrays(arrays: Mapping[str, np.ndarray]) -> "Fingerprint":
        sentences, forms = KeySet(arrays["sentences"]), KeySet(arrays["common_forms"])
        return Fingerprint(sentences, forms, float(arrays["common_share"]))


def _is_telling(form: str) -> bool:
    return sum(map(str.isalpha, form)) >= (_MIN_FORM_LETTERS if form.isascii() else 1)
