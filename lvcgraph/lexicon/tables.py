"""A lexicon from a table of verbs and nouns, as a spreadsheet saves it."""

from collections import defaultdict
from pathlib import Path

import yaml

from lvcgraph.errors import InputError, excerpt
from lvcgraph.lexicon.words import SECTIONS
from lvcgraph.util.spreadsheets import read_sheet


def lexicon_from_table(path: Path) -> str:
    """The text of a lexicon file. A third column may name a section; without it, `usually`."""
    sections: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for line, (verb, noun, *more) in _rows(path):
        section = (more and more[0]) or "usually"
        if not (verb and noun):
            raise InputError("this row lacks its verb or its noun. Complete it.", path, line)
        if section not in SECTIONS:
            raise InputError(
                f"the third column has {excerpt(section)}. Leave it empty, or write one of "
                f"{', '.join(SECTIONS)}.",
                path,
                line,
            )
        words = noun.split()
        entry = f"{words[0]}+{words[-1]}" if words[1:] else noun
        sections[section]["_".join(verb.split())].append(entry)
    if not sections:
        raise InputError("this table has no rows. Write a verb and a noun in each.", path)
    content = {
        s: {verb: " ".join(nouns) for verb, nouns in own.items()} for s, own in sections.items()
    }
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=100)


def _rows(path: Path) -> list[tuple[int, list[str]]]:
    """A header `verb`, `noun` is optional, and may give the columns in any order."""
    sheet = read_sheet(path, {"verb", "noun"}.issubset)
    named = [sheet.header.index(name) for name in ("verb", "noun", "grade") if name in sheet.header]
    return [
        (sheet.lines[place], ["".join(row[at : at + 1]).lower() for at in named or range(3)])
        for place, row in sheet.body()
    ]
