"""What every engine returns, and the protocol that they share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.errors import LvcgraphError, Notice
from lvcgraph.util.arrays import Ints, Mask, stack_padded

# The labels of a marker's edges: to the verb, to the noun, and to any other word of the LVC.
VERB_EDGE, NOUN_EDGE, WORD_EDGE = "v", "n", "w"

MAX_MARKERS_PER_SENTENCE = 30_000


@dataclass(frozen=True, slots=True)
class Marker:
    """A node with an `lvc` feature. Its edges are `(label, node of the chunk)`."""

    rule: str
    edges: Sequence[tuple[str, int]]
    always: bool = False
    never: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Markers:
    """The markers of a chunk. `tokens` has a row of nodes for each; -1 is no node."""

    rule: Column
    tokens: Ints
    verb: Ints
    noun: Ints
    always: Mask
    never: Mask
    notices: Sequence[Notice] = ()

    def plus(self, other: "Markers") -> "Markers":
        roles = ("verb", "noun", "always", "never")
        verb, noun, always, never = (np.append(getattr(self, n), getattr(other, n)) for n in roles)
        rule = Column.concatenate([self.rule, other.rule])
        return Markers(rule, stack_padded([self.tokens, other.tokens]), verb, noun, always, never)

    @staticmethod
    def of(markers: Sequence[Marker], notices: Sequence[Notice] = ()) -> "Markers":
        width = max([1, *(len(marker.edges) for marker in markers)])
        tokens = np.full((len(markers), width), -1, np.int32)
        for row, marker in zip(tokens, markers, strict=True):
            row[: len(marker.edges)] = [node for _, node in marker.edges]

        def role(label: str) -> Ints:
            nodes = ([node for name, node in m.edges if name == label] for m in markers)
            return np.array([min(found, default=-1) for found in nodes], np.int32)

        return Markers(
            Column.of(marker.rule for marker in markers),
            tokens,
            role(VERB_EDGE),
            role(NOUN_EDGE),
            np.array([marker.always for marker in markers], np.bool_),
            np.array([marker.never for marker in markers], np.bool_),
            notices,
        )


@dataclass(frozen=True, slots=True, eq=False)
class Matches:
    """Some matches of a request. A node past the chunk's last is an MWE of `gold_nodes`."""

    sentence: Ints
    nodes: dict[str, Ints]

    @staticmethod
    def of(names: Iterable[str], found: Sequence[tuple[int, dict[str, int]]]) -> "Matches":
        return Matches(
            np.array([sentence for sentence, _ in found], np.int32),
            {name: np.array([nodes[name] for _, nodes in found], np.int32) for name in names},
        )


class Marking(Protocol):
    """Runs a rule system over trees whose MWEs are hidden, and reads off its markers."""

    name: str

    def mark(self, trees: Trees) -> Markers: ...


class Searching(Protocol):
    """Finds every match of a request, in batches that follow the order of the sentences."""

    name: str

    def search(self, trees: Trees) -> Iterator[Matches]: ...


def too_many_markers(chunk: Chunk, sentence: int, culprit: str) -> LvcgraphError:
    return chunk.error(
        chunk.starts[sentence],
        f"{culprit} more than {MAX_MARKERS_PER_SENTENCE:,} candidates in this sentence, which is "
        "the limit. Check its parse, or narrow the rules.",
    )
