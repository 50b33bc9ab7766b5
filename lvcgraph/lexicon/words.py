"""A language's lexicon: its light verbs, its graded pairs, their look-alikes, and kinds of noun."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import msgspec

from lvcgraph.errors import InputError, excerpt
from lvcgraph.util.yaml_files import read_yaml

Pair = tuple[str, str]
Pairs = frozenset[Pair]
# How often a pair is an LVC. A later grade overrules an earlier, and no grade at all is 0.
GRADES = {"sometimes": 1, "pairs": 2, "rarely": -1, "usually": 3}
SECTIONS = (*GRADES, "idioms", "causatives", "wide")
EVENT_CLASSES = (
    *("action", "motion", "speech", "study", "meeting", "conflict", "offence", "care"),
    *("transaction", "change", "harm", "feeling", "thought", "power", "relation", "quality"),
)
NOUN_CLASSES = (*EVENT_CLASSES, "text", "abstract", "thing", "person", "place", "time", "quantity")

# Words between spaces, on a line for each verb or class.
_Lines = dict[str, str] | str


class LexiconFile(msgspec.Struct, forbid_unknown_fields=True):
    """A lexicon as people write it. docs/lexicon.md explains each key."""

    light_verbs: str = ""
    usually: _Lines = ""
    pairs: _Lines = ""
    sometimes: _Lines = ""
    rarely: _Lines = ""
    idioms: _Lines = ""
    causatives: _Lines = ""
    wide: _Lines = ""
    classes: _Lines = ""
    event_nouns: str = ""
    other_nouns: str = ""
    one_word: str = ""
    derived: _Lines = ""
    simple_verbs: _Lines = ""
    contractions: _Lines = ""
    reach: int = 0
    infinitive: str = ""
    participles: str = ""
    prefixes: str = ""
    mistagged: bool = False
    verb_last: bool = False

    def __post_init__(self) -> None:
        for name in (*SECTIONS, "classes", "derived", "simple_verbs", "contractions"):
            if isinstance(value := getattr(self, name), str) and value:
                raise ValueError(f"under {name}, indent each line and write `verb: noun noun`")
        for name in (name for name in self.lines("classes") if name not in NOUN_CLASSES):
            raise ValueError(f"{excerpt(name)} is none of the classes {', '.join(NOUN_CLASSES)}")

    def lines(self, section: str) -> dict[str, str]:
        return getattr(self, section) or {}

    def entries(self, section: str) -> dict[Pair, list[str]]:
        """Each pair's prepositions, where "" is none. A phrasal verb has its particle first."""
        found: dict[Pair, list[str]] = {}
        for verbs, line in self.lines(section).items():
            for verb, entry in product(_words(verbs), _words(line)):
                preposition, _, noun = entry.rpartition("+")
                pair = "".join(reversed(verb.split("_"))), noun
                found.setdefault(pair, []).append(preposition)
        return found


@dataclass(frozen=True, slots=True)
class WordLists:
    """What is known of one language's words, as lemmas in lower case.

    `pairs` are those that are mostly LVCs. `prepositions` has, for each section, those of its pairs
    that come with any, as they are cited.
    """

    light_verbs: tuple[str, ...] = ()
    grades: dict[Pair, int] = field(default_factory=dict)
    pairs: Pairs = frozenset()
    idioms: Pairs = frozenset()
    causatives: Pairs = frozenset()
    wide: Pairs = frozenset()
    prepositions: dict[str, dict[Pair, list[str]]] = field(default_factory=dict)
    contractions: dict[str, str] = field(default_factory=dict)
    classes: dict[str, str] = field(default_factory=dict)
    event_nouns: frozenset[str] = frozenset()
    other_nouns: frozenset[str] = frozenset()
    one_word: frozenset[str] = frozenset()
    derived: dict[str, str] = field(default_factory=dict)
    reach: int = 7
    infinitive: tuple[str, ...] = ()
    participles: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    mistagged: bool = False
    verb_last: bool = False
    simple_verbs: dict[str, str] = field(default_factory=dict)


def base_code(language: str | None) -> str:
    """`pt` for `pt-BR`."""
    return (language or "").lower().replace("_", "-").partition("-")[0]


def word_lists(language: str | None, own: Path | None = None) -> WordLists:
    """Empty for a language that has none. What a pack's `own` file says of a pair comes first."""
    code = base_code(language)
    shipped = Path(__file__).with_name("data") / f"{code}.yaml" if code.isalpha() else None
    return lists_of([_read(path) for path in (shipped, own) if path and path.is_file()])


def lists_of(files: list[LexiconFile]) -> WordLists:
    sections: dict[str, dict[Pair, list[str]]] = {name: {} for name in SECTIONS}
    for file in files:
        new = {name: file.entries(name) for name in SECTIONS}
        named = {pair for entries in new.values() for pair in entries}
        for name, old in sections.items():
            sections[name] = {pair: x for pair, x in old.items() if pair not in named} | new[name]

    def words(key: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(w for f in reversed(files) for w in _words(getattr(f, key))))

    def table(key: str) -> dict[str, str]:
        return {w: name for f in files for name, line in f.lines(key).items() for w in _words(line)}

    grades = {pair: grade for name, grade in GRADES.items() for pair in sections[name]}
    classes, pairs = table("classes"), frozenset(p for p, grade in grades.items() if grade > 1)
    events = {noun for noun, kind in classes.items() if kind in EVENT_CLASSES}
    commonest = Counter(verb for verb, _ in sorted(pairs)).most_common()
    return WordLists(
        words("light_verbs") or tuple(verb for verb, _ in commonest),
        grades,
        pairs,
        frozenset(sections["idioms"]),
        frozenset(sections["causatives"]),
        frozenset(sections["wide"]),
        {name: {pair: x for pair, x in own.items() if any(x)} for name, own in sections.items()},
        {form: x for file in files for form, x in file.lines("contractions").items()},
        classes,
        frozenset(words("event_nouns")) | events,
        frozenset(words("other_nouns")) | classes.keys() - events,
        frozenset(words("one_word")),
        table("derived"),
        next((file.reach for file in reversed(files) if file.reach), 7),
        words("infinitive"),
        words("participles"),
        words("prefixes"),
        any(file.mistagged for file in files),
        any(file.verb_last for file in files),
        table("simple_verbs"),
    )


def _read(path: Path) -> LexiconFile:
    try:
        return msgspec.convert(read_yaml(path, as_text=True), LexiconFile, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{error}. See docs/lexicon.md.", path) from None


def _words(line: str) -> list[str]:
    """Verbs that take the same words share a line: `podjąć/podejmować`."""
    return line.lower().replace("/", " ").replace(",", " ").split()
