"""For each language: its light verbs, its LVCs, their look-alikes, and kinds of noun."""

from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path

from lvcgraph.util.files import read_yaml

Pairs = frozenset[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class WordLists:
    """Lemmas in lower case. `derived` leads from a participle or an action noun to its verb.

    `reach` is how far from a light verb its noun is looked for when the parse does not join them.
    """

    light_verbs: tuple[str, ...] = ()
    pairs: Pairs = frozenset()
    idioms: Pairs = frozenset()
    causatives: Pairs = frozenset()
    event_nouns: frozenset[str] = frozenset()
    other_nouns: frozenset[str] = frozenset()
    one_word: frozenset[str] = frozenset()
    derived: dict[str, str] = field(default_factory=dict)
    reach: int = 7


def base_code(language: str | None) -> str:
    """`pt` for `pt-BR`."""
    return (language or "").lower().replace("_", "-").partition("-")[0]


@cache
def word_lists(language: str | None) -> WordLists:
    """Empty for a language that has none."""
    code = base_code(language)
    path = Path(__file__).with_name("data") / f"{code}.yaml"
    if not (code.isalpha() and path.is_file()):
        return WordLists()
    content = read_yaml(path, as_text=True)

    def words(key: str) -> list[str]:
        return (content.get(key) or "").replace("/", " ").split()

    def pairs(key: str) -> Pairs:
        """Verbs that take the same words share a line: `podjąć/podejmować`."""
        lines = (content.get(key) or {}).items()
        return frozenset(
            p for verbs, line in lines for p in product(verbs.split("/"), line.split())
        )

    return WordLists(
        tuple(dict.fromkeys(words("light_verbs"))),
        pairs("pairs"),
        pairs("idioms"),
        pairs("causatives"),
        frozenset(words("event_nouns")),
        frozenset(words("other_nouns")),
        frozenset(words("one_word")),
        {word: verb for verb, word in sorted(pairs("derived"))},
        int(content.get("reach", 7)),
    )
