"""What the encoder reads of a candidate: its two lemmas, then its words among their neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.util.arrays import Ints

AROUND, VERB, NOUN, OTHER = range(4)
_REACH, _MOST_WORDS = 4, 6
_SEPARATOR = ("</s>", AROUND)

# Each word with its role.
Window = tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Windows:
    """Candidates as the encoder reads them."""

    items: list[Window]

    def __len__(self) -> int:
        return len(self.items)

    def take(self, items: Ints) -> "Windows":
        return Windows([self.items[item] for item in items.tolist()])

    @staticmethod
    def concatenate(parts: "Sequence[Windows]") -> "Windows":
        return Windows([window for part in parts for window in part.items])


def windows_of(trees: Trees, candidates: Candidates) -> Windows:
    chunk = trees.chunk
    forms, is_word = trees.column("FORM").tolist(), chunk.is_word.tolist()
    found = []
    for words, verb, noun in zip(
        candidates.token_sets(), candidates.verb.tolist(), candidates.noun.tolist(), strict=True
    ):
        roles = dict.fromkeys(words[:_MOST_WORDS], OTHER) | {verb: VERB, noun: NOUN}
        near = {word + step for word in roles for step in range(-_REACH, _REACH + 1)}
        sentence = chunk.nodes(chunk.sentence[verb])
        read = (node for node in sorted(near) if node in sentence and is_word[node])
        pair = (trees.lemmas[verb], VERB), (trees.lemmas[noun], NOUN), _SEPARATOR
        found.append((*pair, *((forms[node], roles.get(node, AROUND)) for node in read)))
    return Windows(found)
