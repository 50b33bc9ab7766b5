"""The second paper's lists, which mean the same in English, German, Spanish and Hungarian."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from lvcgraph.lexicon.words import word_lists
from lvcgraph.util.yaml_files import read_yaml


class Lists(msgspec.Struct, frozen=True):
    """What the features read of one language's lists. A trained pack holds its own copy.

    `row_of` names each light verb's row by its English member. `nouns` may end a compound.
    """

    row_of: dict[str, str] = {}
    noun_endings: tuple[str, ...] = ()
    old_derivations: list[str] = []
    derived: dict[str, str] = {}
    nouns: list[str] = []


@cache
def _aligned() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("aligned.yaml"), as_text=True)


def lists_of(language: str) -> Lists:
    content, words = _aligned(), word_lists(language)
    table, languages = content["light_verbs"], content["languages"]
    known = reversed(table) if language in languages else ()
    nouns = words.event_nouns | words.other_nouns | {noun for _, noun in words.pairs}
    return Lists(
        {row[languages.index(language)]: row[0] for row in known},
        tuple(content["noun_endings"].get(language, ())),
        content["old_derivations"] if language == "hu" else [],
        words.derived,
        sorted(nouns) if language == "de" else [],
    )


def aligned_rows() -> list[str]:
    return [row[0] for row in _aligned()["light_verbs"]]


def verb_endings(language: str) -> list[str]:
    return _aligned()["verb_endings"].get(language, [])
