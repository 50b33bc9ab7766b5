"""The second paper's lists, which mean the same in English, German, Spanish and Hungarian."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lvcgraph.util.files import read_yaml


@dataclass(frozen=True, slots=True)
class Aligned:
    """`row_of` names each light verb's row by its English member."""

    rows: tuple[str, ...]
    row_of: dict[str, str]
    noun_endings: tuple[str, ...]
    verb_endings: tuple[str, ...]
    old_derivations: frozenset[str]


@cache
def aligned(language: str) -> Aligned:
    content = read_yaml(Path(__file__).with_name("aligned.yaml"), as_text=True)
    table, languages = content["light_verbs"], content["languages"]
    known = reversed(table) if language in languages else ()
    return Aligned(
        tuple(row[0] for row in table),
        {row[languages.index(language)]: row[0] for row in known},
        tuple(content["noun_endings"].get(language, ())),
        tuple(content["verb_endings"].get(language, ())),
        frozenset(content["old_derivations"]),
    )
