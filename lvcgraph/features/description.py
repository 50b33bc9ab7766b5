"""All that can be said of candidates without a trained model: numbers, and keys to look up."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lvcgraph.arrays import Floats, Hashes, Ints
from lvcgraph.corpus.scanner import hash_lines
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.features import shape
from lvcgraph.features.hashing import affix_keys, folded_bytes
from lvcgraph.features.relations import RELATIONS, relations

NAMES = (*shape.NAMES, "noun_length", *(f"relation_{name}" for name in RELATIONS))

_AFFIXES = {"ending2": -2, "ending3": -3, "ending4": -4, "stem": 5}


@dataclass(frozen=True, slots=True, eq=False)
class Description:
    """One column for each candidate. `verb` and `noun` are nodes, to find rivals by."""

    values: Floats
    keys: dict[str, Hashes]
    verb: Ints
    noun: Ints

    def __len__(self) -> int:
        return len(self.verb)

    def take(self, items: Ints) -> "Description":
        keys = {name: column.take(items) for name, column in self.keys.items()}
        values = self.values.take(items, axis=1)
        return Description(values, keys, self.verb.take(items), self.noun.take(items))

    @staticmethod
    def concatenate(parts: "Sequence[Description]") -> "Description":
        sizes = [max(p.verb.max(initial=0), p.noun.max(initial=0)) + 1 for p in parts]
        firsts = np.cumsum([0, *sizes[:-1]]).tolist()
        return Description(
            np.concatenate([part.values for part in parts], axis=1),
            {name: np.concatenate([part.keys[name] for part in parts]) for name in parts[0].keys},
            np.concatenate([part.verb + first for part, first in zip(parts, firsts, strict=True)]),
            np.concatenate([part.noun + first for part, first in zip(parts, firsts, strict=True)]),
        )


def describe(trees: Trees, candidates: Candidates) -> Description:
    shapes = shape.describe_shapes(trees, candidates)
    lemmas = trees.lemmas
    text = folded_bytes(lemmas.values)
    # A last item of 0 gives the node -1 a key of its own.
    lemma = np.append(hash_lines(text).take(lemmas.codes), np.uint64(0))
    sizes = np.array(list(_AFFIXES.values()), np.int32)
    affixes, lengths = affix_keys(text, len(lemmas.values), sizes)
    nouns = lemmas.codes.take(candidates.noun)
    keys = {
        "verb": lemma.take(candidates.verb),
        "noun": lemma.take(candidates.noun),
        "words": sum((lemma.take(words) for words in candidates.tokens.T), np.uint64(0)),
        "shape": shapes.path,
        "determiner": lemma.take(shapes.determiner),
        "adposition": lemma.take(shapes.adposition),
        **{name: row.take(nouns) for name, row in zip(_AFFIXES, affixes, strict=True)},
    }
    one_hot = relations(trees, candidates) == np.arange(len(RELATIONS))[:, None]
    values = np.vstack([shapes.values, lengths.take(nouns), one_hot], dtype=np.float32)
    return Description(values, keys, candidates.verb, candidates.noun)
