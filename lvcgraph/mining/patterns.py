"""Unlexicalised tree patterns: that of an annotated LVC, and its coordination variants."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from lvcgraph.corpus.trees import Trees

# A parse that needs more nodes than this to connect an LVC is wrong, and its shape never recurs.
MAX_PATTERN_NODES = 12


@dataclass(frozen=True, slots=True, order=True)
class Pattern:
    """A tree whose siblings are sorted, so that word order plays no part.

    A `linking` node must match but is no part of the LVC.
    """

    tag: str
    linking: bool = False
    children: "tuple[tuple[str, Pattern], ...]" = ()

    def nodes(self) -> "Iterator[Pattern]":
        yield self
        for _, child in self.children:
            yield from child.nodes()

    def __str__(self) -> str:
        """`VERB -obj-> (NOUN) -conj-> NOUN`; several dependents stand in braces."""
        own = f"({self.tag or '_'})" if self.linking else self.tag or "_"
        branches = [f"-{label or '_'}-> {child}" for label, child in self.children]
        return f"{own} {{{', '.join(branches)}}}" if branches[1:] else " ".join([own, *branches])

    @property
    def name(self) -> str:
        """`VERB_obj_via_NOUN_conj_NOUN`; each `and` goes back up one level."""
        words = list(self._words())
        while words[-1] == "and":
            words.pop()
        name = "_".join(map(_ascii, words))
        labels = [label for node in self.nodes() for label, _ in node.children]
        # Names of UD patterns can be read back one way only. Others need help to stay distinct.
        if all(re.fullmatch(r"[A-Z]+", node.tag) for node in self.nodes()) and all(
            re.fullmatch(r"(?!via|and)[a-z]+(:(?!via)[a-z]+)?", label) for label in labels
        ):
            return name
        digest = hashlib.sha256(repr(self).encode()).hexdigest()[:6]
        return f"{name if name[0].isalpha() else '_' + name}_{digest}"

    def _words(self) -> Iterator[str]:
        yield from ("via", self.tag) if self.linking else (self.tag,)
        for label, child in self.children:
            yield from (label, *child._words(), "and")


def _ascii(word: str) -> str:
    plain = unicodedata.normalize("NFKD", word.replace(":", "_"))
    return re.sub(r"[^A-Za-z0-9_]", "", plain) or "x"


def pattern_of(
    trees: Trees, components: Sequence[int], generalise: Callable[[str], str]
) -> Pattern | None:
    """Join the components by the fewest nodes. `None` if only the anchor joins them."""
    paths = []
    for node in components:
        path = [node]
        while trees.head[path[-1]] >= 0 and trees.chunk.is_word[trees.head[path[-1]]]:
            path.append(int(trees.head[path[-1]]))
        paths.append(path)
    shared = set.intersection(*map(set, paths))
    if not shared:
        return None
    top = next(node for node in paths[0] if node in shared)
    members = {node for path in paths for node in path[: path.index(top)]}
    if len(members) >= MAX_PATTERN_NODES:
        return None
    tags, labels = trees.column("UPOS"), trees.column("DEPREL")

    # From the leaves up. A recursive closure would keep the trees in memory, as a cycle.
    depths = {node: len(path) - at for path in paths for at, node in enumerate(path)}
    subtrees: dict[int, Pattern] = {}
    for node in sorted({*members, top}, key=depths.__getitem__, reverse=True):
        below = (member for member in members if trees.head[member] == node)
        children = sorted((generalise(labels[child]), subtrees[child]) for child in below)
        subtrees[node] = Pattern(tags[node], node not in components, tuple(children))
    return subtrees[top]


def coordination_variants(pattern: Pattern) -> Iterator[Pattern]:
    """One for each component noun with a head: `-obj-> NOUN` gives `-obj-> (NOUN) -conj-> NOUN`."""
    for index, (label, child) in enumerate(pattern.children):
        variants = list(coordination_variants(child))
        if child.tag == "NOUN" and not child.linking:
            variants.append(Pattern("NOUN", True, (("conj", child),)))
        for variant in variants:
            children = (*pattern.children[:index], (label, variant), *pattern.children[index + 1 :])
            yield replace(pattern, children=tuple(sorted(children)))
