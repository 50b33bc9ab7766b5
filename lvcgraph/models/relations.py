"""The second paper's classes: the relation between verb and noun, and the type of occurrence.

`rules/relations.grs` proposes exactly the pairs that have one of the four relations.
"""

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.engines.reading import parse_feats
from lvcgraph.schemes.ud import main_label, portable_label
from lvcgraph.util.arrays import Ints, Mask, spans, where

RELATIONS = ("dobj", "pobj", "nsubjpass", "partmod", "other", "none")
TYPES = ("VERB", "PART", "SPLIT", "NOM")

_PARTMOD, _OTHER, _NONE = map(RELATIONS.index, ("partmod", "other", "none"))
_OF_NOUN = {"obj": "dobj", "obl": "pobj", "nsubj:pass": "nsubjpass"}


def relations(trees: Trees, candidates: Candidates) -> Ints:
    """A place in `RELATIONS` for each candidate."""
    verb, noun, labels = candidates.verb, candidates.noun, trees.column("DEPREL")
    named = [
        RELATIONS.index(_OF_NOUN.get(portable_label(label), "other")) for label in labels.values
    ]
    under_verb = np.array(named, np.int8).take(labels.codes.take(noun))
    found = np.where(trees.head.take(noun) == verb, under_verb, np.int8(_NONE))
    above = where(trees.head.take(verb) == noun)
    found[above] = np.where(_is_participle_modifier(trees, verb[above]), _PARTMOD, _OTHER)
    return found


def _is_participle_modifier(trees: Trees, verbs: Ints) -> Mask:
    """With a subject or an auxiliary, a participle heads a relative clause instead."""
    labels, feats = trees.column("DEPREL"), trees.cells("FEATS", verbs)
    modifies = labels.take(verbs).test(lambda label: main_label(label) in ("acl", "amod"))
    forms = feats.map(lambda cell: parse_feats(cell).get("VerbForm", ""))
    unmarked = (forms.codes == 0) & trees.column("UPOS").take(verbs).among(["VERB"])
    is_participle = unmarked | forms.test(lambda form: form.startswith(("Part", "Ger")))
    offsets, dependents = trees.dependents
    owner, slot = spans(offsets.take(verbs), offsets.take(verbs + 1))
    clausal = labels.take(dependents.take(slot)).test(lambda x: main_label(x) in ("nsubj", "aux"))
    return modifies & is_participle & (np.bincount(owner[clausal], minlength=len(verbs)) == 0)


def occurrence_types(trees: Trees, candidates: Candidates, relation: Ints) -> Ints:
    """A place in `TYPES`. The noun's own article and adposition do not split an LVC."""
    tokens, noun = candidates.tokens, candidates.noun
    tags = trees.column("UPOS").take(candidates.verb)
    owner, word = spans(tokens[:, 0], tokens.max(axis=1, initial=0))
    is_own = trees.column("DEPREL").take(word).test(lambda x: main_label(x) in ("det", "case"))
    belongs = (is_own & (trees.head[word] == noun[owner])) | (tokens[owner] == word[:, None]).any(
        axis=1
    )
    is_split = np.bincount(owner[~belongs & trees.chunk.is_word[word]], minlength=len(noun)) > 0
    is_single = candidates.verb == noun
    is_participle = (relation == _PARTMOD) | tags.among(["ADJ"])
    is_nominal = tags.among(["NOUN", "PROPN"]) | (is_single & ~tags.among(["VERB", "ADJ"]))
    return np.select(
        [is_nominal, is_participle, is_split], list(map(TYPES.index, ("NOM", "PART", "SPLIT")))
    )


def particles(trees: Trees, verbs: Ints) -> Column:
    """The lemma of each verb's separate particle: the *out* of *carry out*."""
    nodes = where(trees.column("DEPREL").among(["compound:prt"]) & (trees.head >= 0))
    codes = np.zeros(len(trees.head), np.int32)
    codes[trees.head[nodes]] = trees.lemmas.codes[nodes]
    return Column(codes.take(verbs), trees.lemmas.values)
