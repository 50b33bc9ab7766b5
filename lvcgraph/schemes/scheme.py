"""A scheme: the labels and tags by which it is known, and the steps that make UD v2 of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from lvcgraph.schemes.ud import TAGS, main_label

# What a step may do to the tree: nothing; put the word in its head's place; hang it one level
# higher; or hand its dependents and its lemma to its head.
MOVES = ("stay", "promote", "lift", "merge")
# Columns that a test may hold to a regex.
TEXT_COLUMNS = ("form", "lemma", "xpos", "feats")


@dataclass(frozen=True, slots=True)
class WordTest:
    """An empty set asks nothing. `child` and `no_child` are labels of the word's dependents."""

    label: frozenset[str] = frozenset()
    tag: frozenset[str] = frozenset()
    child: frozenset[str] = frozenset()
    no_child: frozenset[str] = frozenset()
    texts: tuple[tuple[str, re.Pattern[str]], ...] = ()


def is_among(label: str, wanted: frozenset[str]) -> bool:
    """A label with no subtype stands for all its subtypes too."""
    return label in wanted or main_label(label) in wanted


@dataclass(frozen=True, slots=True)
class Step:
    """Acts on each word that passes `word` and whose head passes `head`."""

    word: WordTest
    head: WordTest | None = None
    move: str = "stay"
    label: str = ""
    tag: str = ""
    head_label: str = ""
    head_tag: str = ""


@dataclass(frozen=True, eq=False)
class Scheme:
    """A set of tags and labels, and the steps from it to UD v2."""

    name: str
    labels: frozenset[str] = frozenset()
    ignore_case: bool = False
    telltale: tuple[frozenset[str], frozenset[str]] | None = None
    rename: Mapping[str, str] = field(default_factory=dict)
    tags: Mapping[str, str] = field(default_factory=dict)
    fine_tags: tuple[tuple[re.Pattern[str], str], ...] = ()
    features: tuple[tuple[WordTest, str], ...] = ()
    steps: tuple[Step, ...] = ()

    def _key(self, label: str) -> str:
        """The label as the scheme lists it, which may be as `prep_*`, or without SUD's `@deep`."""
        label = label.lower() if self.ignore_case else label
        label = label if label in self.labels else label.partition("@")[0]
        wild = (key for key in self.labels if key.endswith("*") and fnmatchcase(label, key))
        return next(wild, label)

    def knows_label(self, label: str) -> bool:
        return is_among(self._key(label), self.labels)

    def knows_tag(self, tag: str) -> bool:
        return tag in TAGS or tag in self.tags or bool(self.fine_tag(tag))

    def renamed(self, label: str) -> str:
        label = self._key(label)
        main, colon, subtype = label.partition(":")
        return self.rename.get(label) or self.rename.get(main, main) + colon + subtype

    def fine_tag(self, written: str) -> str:
        return next((tag for pattern, tag in self.fine_tags if pattern.fullmatch(written)), "")

    def standard_tag(self, upos: str, xpos: str) -> str:
        if upos in TAGS:
            return self.tags.get(upos, upos)
        return self.fine_tag(xpos) or self.tags.get(upos) or self.fine_tag(upos) or upos
