"""Saying what is wrong with the text of a rule, and what was probably meant."""

import re
from dataclasses import dataclass

from lark import Lark, UnexpectedInput, UnexpectedToken

from lvcgraph.errors import RuleError, excerpt
from lvcgraph.grs.syntax import Place

_TERMINALS = {
    "$END": "the end of the text",
    "NAME": "a name",
    "NUMBER": "a number",
    "STRING": "a quoted string",
    "LABEL": "a label",
    "OPERATOR": "an operator",
    "STR_REGEX": "a regex",
    "PERL_REGEX": "a regex",
    "LEXICON": "#BEGIN",
    "COMBINATOR": "Onf, Seq or the like",
    "SIDE": "`:<` or `:>`",
    "_ARROW": "`->`",
    "_RULE": "`rule`",
    "_PACKAGE": "`package`",
    "_STRAT": "`strat`",
}

# The text before the fault, the text from it on, and the cure.
_HABITS = [
    ("", "[“”„«»‘’]", 'Use straight quotes: "..."'),
    ("", "'", 'Use double quotes: "..."'),
    ("", "\u00a0", "This is a no-break space: type a plain one"),
    ("", r"[^\x00-\x7f]", "Put quotes around a value that is not plain ASCII"),
    ("", "#BEGIN", "A lexicon follows the last } of its rule, and ends with #END"),
    ("", "#|//", "Comments start with %"),
    ("", "!=", "Write <> for `differs from`"),
    ("=", "=", "Write a single ="),
    (r"\w", r"\[\w+\]\s*(=|<>)", "Write a layered feature with two underscores: Number__psor"),
    (r"\.\w+\s*(=|<>)\s*\S+\s*", r"\|", "Alternatives work in brackets only: X [upos=A|B]"),
    ("", r"\]>|\]-(?!>)", "An edge is written -[label]->"),
]


@dataclass
class Misplaced(Exception):
    """A fault that the grammar lets through and the builder finds."""

    place: Place
    message: str


def explain(error: UnexpectedInput, text: str, path: str, lark: Lark) -> tuple[Place, str]:
    at = error.pos_in_stream or 0
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        return _place(text, len(text), path), "the text ends too early. Close each {, [ and (."
    before, after = text[max(at - 80, 0) : at], text[at:]
    if re.fullmatch(r'(re)?"[^"\\]*(\\.[^"\\]*)*\\?', after, re.DOTALL):
        opened = _place(text, at, path).line
        return _place(
            text, len(text), path
        ), f'the string opened on line {opened} has no closing ".'
    found = re.match(r"\w+|.", after, re.DOTALL)
    cause = f"{excerpt(found[0] if found else '')} cannot stand here."
    for left, right, cure in _HABITS:
        if re.search(f"(?:{left})$", before) and re.match(right, after):
            return _place(text, at, path), f"{cause} {cure}."
    names = getattr(error, "accepts", None) or getattr(error, "allowed", None) or ()
    expected = sorted({_describe(name, lark) for name in names})
    return _place(text, at, path), f"{cause} Write {' or '.join(expected)}."


def _describe(terminal: str, lark: Lark) -> str:
    return _TERMINALS.get(terminal) or f"`{lark.get_terminal(terminal).pattern.value}`"


def _place(text: str, at: int, path: str) -> Place:
    return Place(path, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))


def with_caret(place: Place, message: str, text: str) -> RuleError:
    """The message, then the faulty line with a caret under the column."""
    column = place.column or 1
    line = text.split("\n")[(place.line or 1) - 1]
    start = max(column - 70, 0)
    shown = "".join(c if c.isprintable() else " " for c in line[start : start + 110])
    return place.error(f"column {column}: {message}\n  {shown}\n  {' ' * (column - 1 - start)}^")
