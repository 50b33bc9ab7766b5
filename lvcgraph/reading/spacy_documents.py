"""spaCy's documents as CoNLL-U, read from their arrays: a loop over tokens is far slower."""

from itertools import count
from typing import Any

from lvcgraph.corpus.writer import as_cell
from lvcgraph.errors import InputError

_MAX_CELLS = 200_000


class Cells(dict[int, str]):
    """The text of spaCy's hashes, fit for a cell."""

    strings: Any

    def __missing__(self, key: int) -> str:
        if len(self) > _MAX_CELLS:
            self.clear()
        self[key] = cell = as_cell(self.strings[key])
        return cell


class SpacyWriter:
    """Numbers the sentences of the documents that it writes. White space is no word."""

    def __init__(self, cells: Cells | None = None) -> None:
        self._cells = Cells() if cells is None else cells
        self._numbers = count(1)

    def write(self, document: Any, shift: int = 0) -> str:
        """`shift` is where the document begins in the user's text."""
        if hasattr(document, "as_doc"):
            return self.write(document.as_doc(), document.start_char)
        if len(document) and not document.has_annotation("DEP"):
            raise InputError("this spaCy document is not parsed. Use a pipeline with a parser.")
        self._cells.strings = document.vocab.strings
        names = [
            "ORTH",
            "LEMMA",
            "POS",
            "TAG",
            "MORPH",
            "DEP",
            "IDX",
            "LENGTH",
            "SPACY",
            "IS_SPACE",
        ]
        table = document.to_array([*names, "HEAD", "SENT_START"])
        words, (heads, opens) = table[:, :-2].tolist(), table[:, -2:].astype("int64").T.tolist()
        starts = [at for at, flag in enumerate(opens) if flag == 1 or not at]
        ends = [*starts[1:], len(words)]
        return "".join(
            self._sentence(words[start:end], heads[start:end], shift)
            for start, end in zip(starts, ends, strict=False)
        )

    def _sentence(self, words: list[list[int]], heads: list[int], shift: int) -> str:
        cells, rows, text = self._cells, [], []
        kept = [at for at, word in enumerate(words) if not word[-1]]
        number = {at: n for n, at in enumerate(kept, start=1)}
        for at in kept:
            form, lemma, tag, fine, feats, label, start, length, spaced, _ = words[at]
            head = at + heads[at]
            while head not in number and 0 <= head < len(words) and heads[head]:
                head += heads[head]
            spaced = spaced or (at + 1 < len(words) and words[at + 1][-1])
            first, last = shift + start, shift + start + length
            rows.append(
                f"{number[at]}\t{cells[form]}\t{cells[lemma]}\t{cells[tag]}\t{cells[fine]}\t"
                f"{cells[feats]}\t{0 if head == at else number.get(head, 0)}\t{cells[label]}\t_\t"
                f"{'' if spaced else 'SpaceAfter=No|'}TokenRange={first}:{last}\n"
            )
            text.append(f"{cells[form]} " if spaced else cells[form])
        if not rows:
            return ""
        comments = f"# sent_id = {next(self._numbers)}\n# text = {''.join(text).rstrip()}\n"
        return f"{comments}{''.join(rows)}\n"
