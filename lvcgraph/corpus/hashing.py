"""Words as 64-bit keys, the same in every chunk and on every machine."""

import unicodedata
from collections.abc import Sequence

import numpy as np

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.scanner import hash_lines
from lvcgraph.corpus.trees import Trees
from lvcgraph.util.arrays import Bytes, Hashes, Ints
from lvcgraph.util.kernels import inlined, kernel

# Spellings that keyboards and editors mix freely: Arabic and Persian ye and kaf, joiners, marks.
_VARIANTS = {"ي": "ی", "ك": "ک", "\u200c": "", "\u200d": "", "\ufeff": "", "’": "'", "\u0307": ""}
# Bulgarian lemmas mark verbs that may be reflexive.
_VARIANTS |= {"-(се)": "", "-се": ""}

_MIX = np.uint64(0x9E3779B97F4A7C15)


def fold(text: str) -> str:
    """One spelling for all cases and Unicode forms of a word."""
    text = unicodedata.normalize("NFKC", text).casefold()
    for variant, standard in _VARIANTS.items():
        text = text.replace(variant, standard)
    return text


def folded_bytes(words: Sequence[str]) -> Bytes:
    """The folded words, each followed by a line feed. One call folds them all."""
    return np.frombuffer(fold("\n".join([*words, ""])).encode(), np.uint8)


def word_keys(words: Sequence[str]) -> Hashes:
    return hash_lines(folded_bytes(words))


def column_keys(column: Column) -> Hashes:
    return word_keys(column.values).take(column.codes)


@inlined
def mix(one: np.uint64, other: np.uint64) -> np.uint64:
    """A key for an ordered pair of keys."""
    state = (one ^ (one >> np.uint64(29))) * _MIX + other
    return (state ^ (state >> np.uint64(32))) * _MIX


@kernel
def combine(one: Hashes, other: Hashes) -> Hashes:
    keys = np.empty(len(one), np.uint64)
    for item in range(len(one)):
        keys[item] = mix(one[item], other[item])
    return keys


@kernel
def affix_keys(text: Bytes, n_words: int, sizes: Ints) -> tuple[Hashes, Ints]:
    """Keys of the first (size > 0) or last (size < 0) characters of each word, and its length."""
    keys = np.zeros((len(sizes), n_words), np.uint64)
    lengths = np.zeros(n_words, np.int32)
    start = 0
    for word in range(n_words):
        end = start
        while text[end] != 10:
            lengths[word] += (text[end] & 0xC0) != 0x80
            end += 1
        for affix in range(len(sizes)):
            seen = 0
            for at in range(start, end):
                seen += (text[at] & 0xC0) != 0x80
                if 0 < seen <= sizes[affix] or 0 <= lengths[word] - seen < -sizes[affix]:
                    keys[affix, word] = mix(keys[affix, word], np.uint64(text[at]))
        start = end + 1
    return keys, lengths


def lemma_keys(trees: Trees) -> Hashes:
    """Each node's. A last item of 0 gives the node -1 a key of its own."""
    return trees.remembered(
        "lemma keys", lambda: np.append(column_keys(trees.lemmas), np.uint64(0))
    )


def sentence_keys(chunk: Chunk, forms: Hashes | None = None) -> Hashes:
    """From each sentence's forms, so that another parse or annotation has the same key."""
    return _sentence_keys(chunk.hashes("FORM") if forms is None else forms, chunk.first_node)


@kernel
def _sentence_keys(forms: Hashes, first_node: Ints) -> Hashes:
    keys = np.zeros(len(first_node) - 1, np.uint64)
    for sentence in range(len(keys)):
        for node in range(first_node[sentence], first_node[sentence + 1]):
            keys[sentence] = mix(keys[sentence], forms[node])
    return keys
