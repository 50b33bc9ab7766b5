"""The column map: which cell of a row holds what."""

from dataclasses import dataclass

from lvcgraph.errors import InputError

MWE = "PARSEME:MWE"
# CoNLL-U has no such column, and keeps its codes under this key of MISC.
MISC_KEY = "Mwe"
CONLLU = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")


@dataclass(frozen=True, slots=True)
class ColumnMap:
    """Which columns a file has, and in what order."""

    names: tuple[str, ...]

    def index(self, name: str) -> int:
        """-1 for a column that the file lacks; such a column reads as `_`."""
        return self.names.index(name) if name in self.names else -1

    def header(self) -> bytes:
        """Plain CoNLL-U has none."""
        line = f"# global.columns = {' '.join(self.names)}\n"
        return b"" if self.names == CONLLU else line.encode()


# Files without a header are told apart by their width: CoreNLP's, CoNLL-X, CoNLL-U, .cupt.
BY_WIDTH = {
    7: ColumnMap(("ID", "FORM", "LEMMA", "XPOS", "NER", "HEAD", "DEPREL")),
    8: ColumnMap(CONLLU[:8]),
    10: ColumnMap(CONLLU),
    11: ColumnMap((*CONLLU, MWE)),
}


def parse_header(header: str, path: str, line: int) -> ColumnMap:
    """Read a `# global.columns = ...` line."""
    names = tuple(header.partition("=")[2].upper().split())
    if "ID" not in names or "FORM" not in names or len(set(names)) < len(names):
        raise InputError(
            "`global.columns` must name each column once, ID and FORM among them. "
            "Correct the line, or delete it if the file is plain CoNLL-U or .cupt.",
            path,
            line,
        )
    return ColumnMap(names)
