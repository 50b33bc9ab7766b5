"""For each language: its light verbs, its LVCs, their look-alikes, and kinds of noun."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from lvcgraph.files import read_yaml

Pairs = frozenset[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class WordLists:
    """Lemmas in lower case. `derived` leads from a participle or an action noun to its verb."""

    light_verbs: tuple[str, ...] = ()
    pairs: Pairs = frozenset()
    idioms: Pairs = frozenset()
    causatives: Pairs = frozenset()
    event_nouns: frozenset[str] = frozenset()
    other_nouns: frozenset[str] = frozenset()
    one_word: frozenset[str] = frozenset()
    derived: dict[str, str] = field(default_factory=dict)


@cache
def word_lists(language: str | None) -> WordLists:
    """Empty for a language that has none. `pt-BR` has those of `pt`."""
    code = (language or "").lower().replace("_", "-").partition("-")[0]
    path = Path(__file__).with_name("data") / f"{code}.yaml"
    if not (code.isalpha() and path.is_file()):
        return WordLists()
    content = read_yaml(path, as_text=True)

    def words(key: str) -> list[str]:
        return content.get(key, "").split()

    def pairs(key: str) -> Pairs:
        listed = content.get(key) or {}
        return frozenset((verb, word) for verb, line in listed.items() for word in line.split())

    return WordLists(
        tuple(dict.fromkeys(words("light_verbs"))),
        pairs("pairs"),
        pairs("idioms"),
        pairs("causatives"),
        frozenset(words("event_nouns")),
        frozenset(words("other_nouns")),
        frozenset(words("one_word")),
        {word: verb for verb, word in sorted(pairs("derived"))},
    )
