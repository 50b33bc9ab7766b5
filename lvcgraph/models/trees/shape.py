"""The tree around a candidate, in terms that mean the same in every language."""

from dataclasses import dataclass

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.hashing import column_keys, mix
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.engines.reading import parse_feats
from lvcgraph.schemes.ud import portable_label
from lvcgraph.util.arrays import Hashes, Ints, Mask
from lvcgraph.util.kernels import kernel

# Other words under the noun and under the verb, by label. A bit stands for each.
_DEPENDENTS = (
    *("det", "case", "amod", "nmod", "nummod", "acl", "conj", "compound", "appos", "cop"),
    *("obj", "iobj", "nsubj", "obl", "xcomp", "ccomp", "advmod", "expl", "aux", "mark"),
    *("nsubj:pass", "aux:pass", "compound:prt"),
)
_OF_NOUN = ("det", "case", "amod", "nmod", "nummod", "acl", "conj", "compound", "appos", "cop")
_OF_VERB = (*_DEPENDENTS[10:], "compound")
_DETERMINER, _ADPOSITION = _DEPENDENTS.index("det"), _DEPENDENTS.index("case")

_MEASURES = (
    *("words", "gap", "offset", "steps_up", "steps_down"),
    *(
        "punctuation_between",
        "verbs_between",
        "nouns_between",
        "noun_dependents",
        "verb_dependents",
    ),
)
_NOUN_LABELS = ("obj", "obl", "nsubj", "nsubj:pass", "compound", "conj", "nmod")
_VERB_LABELS = ("acl", "xcomp", "root", "conj", "advcl")
_MORPHOLOGY = (
    ("noun", "Number", "Plur"),
    ("verb", "VerbForm", "Part"),
    ("verb", "VerbForm", "Inf"),
    ("determiner", "Definite", "Def"),
    ("determiner", "Definite", "Ind"),
    ("determiner", "Poss", "Yes"),
)

NAMES = (
    *_MEASURES,
    *(f"noun_has_{label}" for label in _OF_NOUN),
    *(f"verb_has_{label}".replace(":", "_") for label in _OF_VERB),
    *(f"noun_is_{label}".replace(":", "_") for label in _NOUN_LABELS),
    *(f"verb_is_{label}" for label in _VERB_LABELS),
    *(f"{word}_{feature}_{value}" for word, feature, value in _MORPHOLOGY),
    "noun_tagged_NOUN",
    "verb_tagged_VERB",
)

# No sound LVC has a longer path between its verb and its noun.
_MAX_STEPS = 8


@dataclass(frozen=True, slots=True, eq=False)
class Shapes:
    """`values` has a row for each of `NAMES`. A missing determiner or adposition is -1."""

    values: list[np.ndarray]
    path: Hashes
    determiner: Ints
    adposition: Ints


def describe_shapes(trees: Trees, candidates: Candidates) -> Shapes:
    labels, tags = trees.column("DEPREL").map(portable_label), trees.column("UPOS")
    verb, noun = candidates.verb, candidates.noun
    measures, masks, path, helpers = _walk(
        candidates.tokens,
        verb,
        noun,
        trees.head,
        trees.dependents[0],
        _places(labels, _DEPENDENTS),
        _places(tags, ("PUNCT", "VERB", "NOUN")),
        column_keys(labels),
        column_keys(tags),
    )
    words = {"verb": verb, "noun": noun, "determiner": helpers[0]}
    feats = {word: trees.cells("FEATS", nodes) for word, nodes in words.items()}
    rows = [
        *measures,
        *(masks[0] >> _DEPENDENTS.index(label) & 1 for label in _OF_NOUN),
        *(masks[1] >> _DEPENDENTS.index(label) & 1 for label in _OF_VERB),
        *_one_hot(labels.take(noun), _NOUN_LABELS),
        *_one_hot(labels.take(verb), _VERB_LABELS),
        *(_has(feats[word], feature, value) for word, feature, value in _MORPHOLOGY),
        *_one_hot(tags.take(noun), ("NOUN",)),
        *_one_hot(tags.take(verb), ("VERB",)),
    ]
    return Shapes(rows, path, helpers[0], helpers[1])


def _places(column: Column, among: tuple[str, ...]) -> Ints:
    places = [among.index(value) if value in among else -1 for value in column.values]
    return np.array(places, np.int8).take(column.codes)


def _one_hot(column: Column, values: tuple[str, ...]) -> list[Ints]:
    places = _places(column, values)
    return [places == place for place in range(len(values))]


def _has(feats: Column, feature: str, value: str) -> Mask:
    return feats.test(lambda cell: parse_feats(cell).get(feature) == value)


@kernel
def _walk(
    tokens: Ints,
    verbs: Ints,
    nouns: Ints,
    head: Ints,
    offsets: Ints,
    label_bit: Ints,
    tag_class: Ints,
    label_key: Hashes,
    tag_key: Hashes,
) -> tuple[Ints, Ints, Hashes, Ints]:
    """`_MEASURES`; label bits under the noun and the verb; a key of the shape; the noun's
    determiner and adposition. Each candidate takes constant time, however long its sentence.
    """
    tags_before = np.zeros((len(head) + 1, 3), np.int32)
    once, twice = np.zeros(len(head), np.int32), np.zeros(len(head), np.int32)
    helper_of = np.full((2, len(head)), -1, np.int32)
    for node in range(len(head)):
        for kind in range(3):
            tags_before[node + 1, kind] = tags_before[node, kind] + (tag_class[node] == kind)
        if head[node] >= 0 and label_bit[node] >= 0:
            twice[head[node]] |= once[head[node]] & (1 << label_bit[node])
            once[head[node]] |= 1 << label_bit[node]
            if label_bit[node] == _DETERMINER or label_bit[node] == _ADPOSITION:
                helper_of[label_bit[node], head[node]] = node
    measures = np.zeros((10, len(verbs)), np.int32)
    masks = np.zeros((2, len(verbs)), np.int32)
    keys = np.zeros(len(verbs), np.uint64)
    helpers = np.empty((2, len(verbs)), np.int32)
    for item in range(len(verbs)):
        verb, noun = verbs[item], nouns[item]
        masks[0, item], masks[1, item] = once[noun], once[verb]
        key = mix(tag_key[verb], tag_key[noun])
        count = 0
        for word in tokens[item]:
            if word < 0:
                break
            count += 1
            if word != verb and word != noun:
                key += mix(tag_key[word], label_key[word])
            # The candidate's own words are not "other" dependents.
            if label_bit[word] >= 0 and (head[word] == noun or head[word] == verb):
                masks[int(head[word] == verb), item] &= twice[head[word]] | ~(1 << label_bit[word])
        up, down, key = _path(verb, noun, head, label_key, key)
        left, right = min(verb, noun), max(verb, noun)
        measures[0, item] = count
        measures[1, item] = tokens[item, count - 1] - tokens[item, 0] + 1 - count
        measures[2, item], measures[3, item], measures[4, item] = noun - verb, up, down
        for kind in range(3):
            between = tags_before[right, kind] - tags_before[left + 1, kind]
            measures[5 + kind, item] = max(between, 0)
        measures[8, item] = offsets[noun + 1] - offsets[noun]
        measures[9, item] = offsets[verb + 1] - offsets[verb]
        keys[item] = key
        helpers[0, item], helpers[1, item] = helper_of[0, noun], helper_of[1, noun]
    return measures, masks, keys, helpers


@kernel
def _path(
    verb: int, noun: int, head: Ints, label_key: Hashes, key: np.uint64
) -> tuple[int, int, np.uint64]:
    """Steps up from the verb and down to the noun, and `key` with their labels mixed in."""
    top = verb
    for up in range(_MAX_STEPS):
        node, below = noun, mix(key, np.uint64(up))
        for down in range(_MAX_STEPS):
            if node == top:
                return up, down, below
            node, below = head[node], mix(below, label_key[node])
            if node < 0:
                break
        top, key = head[top], mix(key, label_key[top])
        if top < 0:
            break
    return _MAX_STEPS, _MAX_STEPS, np.uint64(0)
