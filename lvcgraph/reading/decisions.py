"""A table of decisions: rows of `run`, each with a yes or a no."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lvcgraph.errors import InputError, excerpt
from lvcgraph.util.spreadsheets import Sheet, read_sheet

COLUMN, NO_DECISION = "decision", "note: no row of this table has a yes or a no."
# Spreadsheets write the last two of each for a box that is ticked, or not.
_VERDICTS = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "0"), False
)
# A whole number as a spreadsheet may show it: 4.0, 1,204, 007.
_NUMBER = re.compile(r"0*(\d{1,3}(?:[,. '\xa0\u202f]\d{3})+|\d+?)(?:[.,]0{1,2})?")


@dataclass(frozen=True, slots=True)
class Decision:
    """A yes or a no, on one occurrence or, if it names no sentence, on a pair everywhere.

    It is row `place` of the table `path`, at `line`. The other fields are the columns of `run`.
    """

    path: str
    place: int
    line: int
    is_yes: bool
    verb: str
    noun: str
    category: str
    file: str
    sentence: int | None
    sent_id: str
    tokens: tuple[int, ...]
    forms: tuple[str, ...]
    text: str

    @property
    def is_pair(self) -> bool:
        return not (self.sentence or self.sent_id or self.text)

    @property
    def origin(self) -> str:
        return f"{self.path}:{self.line}"


def read_table(path: Path) -> Sheet:
    sheet = read_sheet(path, lambda names: COLUMN in names and len(names) > 1 and names & _KNOWN)
    if not sheet.header and any(sheet.body()):
        raise sheet.error(
            0, f"no column is named {COLUMN}. Add it to rows of `run`, with yes or no."
        )
    for name in (name for name in (COLUMN, *_KNOWN) if sheet.header.count(name) > 1):
        raise sheet.error(sheet.header_at, f"two columns are named {name}. Rename one.")
    return sheet


def read_decisions(paths: Sequence[Path], categories: Sequence[str]) -> list[Decision]:
    """A yes has one of the `categories`, or none."""
    found = [decision for path in paths for decision in decisions_in(read_table(path))]
    known = {"", *map(str.lower, categories)}
    for row in (row for row in found if row.is_yes and row.category.lower() not in known):
        raise InputError(
            f"this pack has no category {excerpt(row.category)}. Write one of "
            f"{', '.join(categories)}, or nothing.",
            row.path,
            row.line,
        )
    return found


def decisions_in(sheet: Sheet) -> list[Decision]:
    found, header = [], sheet.header
    for place, cells in sheet.body():
        record = dict(zip(header, cells, strict=False))
        if any(cell.lower() in ("yes", "no") for cell in cells[len(header) :]):
            raise sheet.error(place, f"this row is too long. Move its {COLUMN} to that column.")
        # Tables that were pasted together repeat their header.
        if record.get(COLUMN, "").lower() not in ("", COLUMN):
            found.append(_decision(sheet, place, record))
    return found


def as_number(cell: str) -> str:
    """Only the digits of a whole number, and any other text as it is."""
    found = _NUMBER.fullmatch(cell)
    return re.sub(r"\D", "", found[1]) if found else cell


_KNOWN = {"verb", "noun", "category", "file", "sentence", "sent_id", "tokens", "forms", "text"}


def _decision(sheet: Sheet, place: int, record: Mapping[str, str]) -> Decision:
    cells = {name: record.get(name, "") for name in _KNOWN}
    if (is_yes := _VERDICTS.get(as_number(record[COLUMN].lower().rstrip(".")))) is None:
        raise sheet.error(
            place, f"the {COLUMN} is {excerpt(record[COLUMN])}. Write yes, no or nothing."
        )
    number, tokens, forms = (cells.pop(name) for name in ("sentence", "tokens", "forms"))
    if not (digits := as_number(number)).isdecimal() or len(digits) > 18:
        # People take this column for the sentence itself.
        digits, cells["text"] = "0", cells["text"] or number
    decision = Decision(
        str(sheet.path),
        place,
        sheet.lines[place],
        is_yes,
        sentence=int(digits) or None,
        tokens=tuple(map(int, re.findall(r"\d{1,18}", re.sub(r"[.,]0+$", "", tokens)))),
        forms=tuple(forms.split()),
        **cells,
    )
    if decision.is_pair and (tokens or decision.file or not (decision.verb and decision.noun)):
        raise sheet.error(
            place,
            "this row names no sentence. Give its text or sent_id or, for a pair everywhere, "
            "only a verb and a noun.",
        )
    if not (tokens or forms or (decision.verb and decision.noun)):
        raise sheet.error(place, "this row names no words. Give its forms, or its verb and noun.")
    return decision
