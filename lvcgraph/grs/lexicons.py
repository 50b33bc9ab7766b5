"""Lexicons: tab-separated tables that belong to a rule."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from lvcgraph.errors import counted, excerpt
from lvcgraph.grs.syntax import Lexicon, Place
from lvcgraph.grs.words import nfc

Row = tuple[str, ...]


def parse_lexicon(name: str, text: str, start: Place, owner: Place) -> Lexicon:
    """`start` is where the text begins, `owner` where its rule does."""
    table: list[Row] = []
    for number, line in enumerate(nfc(text).split("\n"), start=start.line or 1):
        if not line.strip() or line.startswith("%"):
            continue
        escaped = line.startswith("\\%")
        row = tuple(_read_cell(cell) for cell in line[escaped:].strip(" \t").split("\t"))
        place = replace(start, line=number)
        if not table and len(set(row)) < len(row):
            raise place.error(f"the lexicon {name} has two columns with one name. Rename one.")
        if table and len(row) != len(table[0]):
            raise place.error(
                f"the row {excerpt(line)} has {counted(len(row), 'column')}, but the lexicon's "
                f"header has {len(table[0])}. Separate columns with one tab each."
            )
        table.append(row)
    if len(table) < 2:
        raise owner.error(f"the lexicon {name} has no rows. Write a header, then one row or more.")
    # A spreadsheet's `Verb` is the `verb` of a rule.
    aliases = {h.lower(): at for at, h in enumerate(table[0]) if h.lower() not in table[0]}
    rows = tuple((*row, *(row[at] for at in aliases.values())) for row in table[1:])
    return Lexicon(name, (*table[0], *aliases), rows, place=start)


def _read_cell(cell: str) -> str:
    """Undo the quoting of a spreadsheet."""
    cell = cell.strip(" ")
    if len(cell) > 2 and cell[0] == cell[-1] == '"':
        return cell[1:-1].replace('""', '"')
    return cell


class LexiconIndex:
    """The rows of all the lexicons of one name, searchable by column."""

    def __init__(self, lexicons: Sequence[Lexicon]) -> None:
        header = lexicons[0].header
        self.rows: list[dict[str, str]] = []
        for lexicon in lexicons:
            if sorted(lexicon.header) != sorted(header):
                raise lexicon.place.error(
                    f"two lexicons named {lexicon.name} have different columns. Rename one."
                )
            self.rows += [dict(zip(lexicon.header, row, strict=True)) for row in lexicon.rows]
        self.by_column: dict[str, dict[str, list[dict[str, str]]]] = {}
        for column in header:
            self.by_column[column] = defaultdict(list)
            for row in self.rows:
                self.by_column[column][row[column]].append(row)

    def select(self, tests: Sequence[tuple[str, str, bool]]) -> Iterable[dict[str, str]]:
        """The rows that pass every `(column, value, negated)`."""
        narrowed = [self.by_column[c].get(value, []) for c, value, negated in tests if not negated]
        return (
            row
            for row in min(narrowed, key=len, default=self.rows)
            if all((row[column] == value) != negated for column, value, negated in tests)
        )
