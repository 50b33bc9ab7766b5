"""Features of the tree around a candidate, in terms that mean the same in every language."""

from functools import cached_property, partial, reduce

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.hashing import affix_keys, column_keys, folded_bytes, lemma_keys, mix
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.engines.reading import parse_feats
from lvcgraph.models.relations import RELATIONS, relations
from lvcgraph.models.trees.features import Feature, Topic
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

# In the order in which `_walk` gives them.
_MEASURES = {
    "words": Topic.WORDS,
    "gap": Topic.ORDER,
    "offset": Topic.ORDER,
    "steps_up": Topic.SHAPE,
    "steps_down": Topic.SHAPE,
    "punctuation_between": Topic.ORDER,
    "verbs_between": Topic.ORDER,
    "nouns_between": Topic.ORDER,
    "noun_dependents": Topic.NOUN_FORM,
    "verb_dependents": Topic.VERB_FORM,
}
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

_FORM = {"noun": Topic.NOUN_FORM, "determiner": Topic.NOUN_FORM, "verb": Topic.VERB_FORM}
_AFFIXES = {"ending2": -2, "ending3": -3, "ending4": -4, "stem": 5}
# The two aspects of a verb mostly begin alike, and so do its wrong lemmas.
_VERB_START = np.array([3], np.int32)

# No sound LVC has a longer path between its verb and its noun.
_MAX_STEPS = 8


class Shapes:
    """The trees around some candidates, walked once for all the features that ask about them.

    `nodes` has each one's verb, noun, determiner and adposition; a missing one is -1.
    """

    def __init__(self, trees: Trees, candidates: Candidates, verbs: Column, nouns: Column) -> None:
        self.trees, self.candidates = trees, candidates
        labels, tags = trees.column("DEPREL").map(portable_label), trees.column("UPOS")
        measures, masks, self._path, helpers = _walk(
            candidates.tokens,
            candidates.verb,
            candidates.noun,
            trees.head,
            trees.dependents[0],
            _places(labels, _DEPENDENTS),
            _places(tags, ("PUNCT", "VERB", "NOUN")),
            column_keys(labels),
            column_keys(tags),
        )
        self.nodes = {"verb": candidates.verb, "noun": candidates.noun}
        self.nodes |= {"determiner": helpers[0], "adposition": helpers[1]}
        self._measures = dict(zip(_MEASURES, measures, strict=True))
        self._masks = {"noun": masks[0], "verb": masks[1]}
        self._labels, self._tags = labels, tags
        starts, _ = affix_keys(folded_bytes(verbs.values), len(verbs.values), _VERB_START)
        self._verb_start = starts[0].take(verbs.codes)
        sizes = np.array(list(_AFFIXES.values()), np.int32)
        affixes, lengths = affix_keys(folded_bytes(nouns.values), len(nouns.values), sizes)
        self._affixes, self.noun_length = affixes[:, nouns.codes], lengths.take(nouns.codes)

    @cached_property
    def relation(self) -> Ints:
        return relations(self.trees, self.candidates)

    @cached_property
    def _feats(self) -> dict[str, Column]:
        return {word: self.trees.cells("FEATS", self.nodes[word]) for word in _FORM}

    def keys(self) -> dict[str, Hashes]:
        """What the counts go by, besides the two lemmas."""
        lemma = lemma_keys(self.trees)
        return {
            "words": sum((lemma.take(nodes) for nodes in self.candidates.tokens.T), np.uint64(0)),
            "shape": self._path,
            "verb_start": self._verb_start,
            "place": self._place(),
            **{word: lemma.take(self.nodes[word]) for word in ("determiner", "adposition")},
            **dict(zip(_AFFIXES, np.ascontiguousarray(self._affixes), strict=True)),
        }

    def _place(self) -> Hashes:
        """1 for a bare object of the verb, 2 for a noun that hangs on it with its adposition."""
        is_under = self.trees.head.take(self.nodes["noun"]) == self.nodes["verb"]
        is_object = self._labels.take(self.nodes["noun"]).among(["obj", "nsubj:pass"])
        is_bare = is_object & (self.nodes["adposition"] < 0)
        return (is_under * (is_bare + 2 * self.includes_adposition())).astype(np.uint64)

    def measure(self, name: str) -> Ints:
        return self._measures[name]

    def has_dependent(self, word: str, label: str) -> Ints:
        return self._masks[word] >> _DEPENDENTS.index(label) & 1

    def has_label(self, word: str, label: str) -> Mask:
        return self._labels.take(self.nodes[word]).among([label])

    def has_tag(self, word: str, tag: str) -> Mask:
        return self._tags.take(self.nodes[word]).among([tag])

    def has_feature(self, word: str, feature: str, value: str) -> Mask:
        return self._feats[word].test(lambda cell: parse_feats(cell).get(feature) == value)

    def has_relation(self, relation: str) -> Mask:
        return np.equal(self.relation, RELATIONS.index(relation))

    def includes_adposition(self) -> Mask:
        adposition = self.nodes["adposition"]
        among = (adposition == own for own in self.candidates.tokens.T)
        return reduce(np.logical_or, among) & (adposition >= 0)


# Many corpora have lost FEATS, so whatever reads it would tell the corpus, and is retired.
FEATURES: dict[str, Feature[Shapes]] = {
    **{n: Feature(partial(Shapes.measure, name=n), topic) for n, topic in _MEASURES.items()},
    **{
        f"{word}_has_{label}".replace(":", "_"): Feature(
            partial(Shapes.has_dependent, word=word, label=label), _FORM[word]
        )
        for word, labels in (("noun", _OF_NOUN), ("verb", _OF_VERB))
        for label in labels
    },
    **{
        f"{word}_is_{label}".replace(":", "_"): Feature(
            partial(Shapes.has_label, word=word, label=label), Topic.SHAPE
        )
        for word, labels in (("noun", _NOUN_LABELS), ("verb", _VERB_LABELS))
        for label in labels
    },
    **{
        f"{word}_{feature}_{value}": Feature(
            partial(Shapes.has_feature, word=word, feature=feature, value=value),
            _FORM[word],
            retired=True,
        )
        for word, feature, value in _MORPHOLOGY
    },
    "noun_tagged_NOUN": Feature(lambda s: s.has_tag("noun", "NOUN"), Topic.SHAPE),
    "verb_tagged_VERB": Feature(lambda s: s.has_tag("verb", "VERB"), Topic.SHAPE),
    "noun_length": Feature(lambda s: s.noun_length, Topic.ENDING),
    "with_adposition": Feature(Shapes.includes_adposition, Topic.WORDS),
    **{
        f"relation_{name}": Feature(
            partial(Shapes.has_relation, relation=name), Topic.SHAPE, retired=True
        )
        for name in RELATIONS
    },
}


def _places(column: Column, among: tuple[str, ...]) -> Ints:
    places = [among.index(value) if value in among else -1 for value in column.values]
    return np.array(places, np.int8).take(column.codes)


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
