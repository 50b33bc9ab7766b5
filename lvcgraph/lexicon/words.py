"""For each language: its light verbs, its LVCs, their look-alikes, and kinds of noun."""

from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import msgspec

from lvcgraph.errors import InputError
from lvcgraph.util.yaml_files import read_yaml

Pairs = frozenset[tuple[str, str]]
# How often a pair is an LVC. A later grade overrules an earlier, and no grade at all is 0.
_GRADES = {"sometimes": 1, "pairs": 2, "rarely": -1, "usually": 3}


@dataclass(frozen=True, slots=True)
class WordLists:
    """What is known of one language's words, as lemmas in lower case.

    `derived` leads from a participle or an action noun to its verb. `reach` is how far from a light
    verb its noun is looked for when the parse does not join them. Where verbs are listed as stems,
    `infinitive` has the endings that other treebanks add. `prefixes` are words that parsers may
    leave joined to a verb. In a `mistagged` language, they often tag an LVC's words wrongly.
    `grades` say how often a pair is an LVC, from -1 (rarely) to 3 (usually).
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
    infinitive: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    mistagged: bool = False
    grades: dict[tuple[str, str], int] = field(default_factory=dict)


class _File(msgspec.Struct, forbid_unknown_fields=True):
    """A language's YAML file: words between spaces, or such a line for each verb."""

    light_verbs: str = ""
    pairs: dict[str, str] = {}
    usually: dict[str, str] = {}
    sometimes: dict[str, str] = {}
    rarely: dict[str, str] = {}
    idioms: dict[str, str] = {}
    causatives: dict[str, str] = {}
    event_nouns: str = ""
    other_nouns: str = ""
    one_word: str = ""
    derived: dict[str, str] = {}
    reach: int = 7
    infinitive: str = ""
    prefixes: str = ""
    mistagged: bool = False


def base_code(language: str | None) -> str:
    """`pt` for `pt-BR`."""
    return (language or "").lower().replace("_", "-").partition("-")[0]


def word_lists(language: str | None) -> WordLists:
    """Empty for a language that has none."""
    code = base_code(language)
    path = Path(__file__).with_name("data") / f"{code}.yaml"
    if not (code.isalpha() and path.is_file()):
        return WordLists()
    try:
        lists = msgspec.convert(read_yaml(path, as_text=True), _File, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{error}. Follow en.yaml, beside this file.", path) from None
    return WordLists(
        tuple(dict.fromkeys(_words(lists.light_verbs))),
        _pairs(lists.pairs),
        _pairs(lists.idioms),
        _pairs(lists.causatives),
        frozenset(_words(lists.event_nouns)),
        frozenset(_words(lists.other_nouns)),
        frozenset(_words(lists.one_word)),
        {word: verb for verb, word in sorted(_pairs(lists.derived))},
        lists.reach,
        tuple(_words(lists.infinitive)),
        tuple(_words(lists.prefixes)),
        lists.mistagged,
        {pair: grade for name, grade in _GRADES.items() for pair in _pairs(getattr(lists, name))},
    )


def _words(line: str) -> list[str]:
    return line.replace("/", " ").split()


def _pairs(lines: dict[str, str]) -> Pairs:
    """Verbs that take the same words share a line: `podjąć/podejmować`."""
    return frozenset(p for v, line in lines.items() for p in product(v.split("/"), line.split()))
