"""Wiki50, whose words and LVCs come as IOB tags, parsed by spaCy into .cupt."""

from collections.abc import Iterator
from pathlib import Path

from lvcgraph.corpus.columns import BY_WIDTH
from lvcgraph.corpus.mwes import LVC, Mwe
from lvcgraph.corpus.writer import mwe_codes
from lvcgraph.errors import InputError
from lvcgraph.reading.spacy_documents import SpacyWriter
from lvcgraph.reading.text.parsers import Model, load_spacy
from lvcgraph.util.files import read_text, write_text


def convert(source: Path, target: Path, language: str) -> None:
    nlp, writer = load_spacy(Model.named(None, language).name), SpacyWriter()
    from spacy.tokens import Doc

    sentences = list(_sentences(source))
    documents = (
        Doc(nlp.vocab, [row[0] for row in rows], sent_starts=[True] + [False] * (len(rows) - 1))
        for rows in sentences
    )
    lines = [BY_WIDTH[11].header().decode().rstrip()]
    for rows, document in zip(sentences, nlp.pipe(documents), strict=True):
        codes, written = (
            mwe_codes(_lvcs(rows), repeat_category=False),
            writer.write(document).split("\n"),
        )
        words = [line for line in written if line[:1].isdigit()]
        lines += [*(f"{line}\t{codes.get(place, '*')}" for place, line in enumerate(words)), ""]
    write_text(target, "\n".join(lines) + "\n")


def _sentences(path: Path) -> Iterator[list[list[str]]]:
    rows: list[list[str]] = []
    for number, line in enumerate([*read_text(path).split("\n"), ""], start=1):
        if cells := [] if line.startswith("-DOCSTART-") else line.rsplit(maxsplit=2):
            if len(cells) != 3:
                raise InputError(
                    "a row of Wiki50 has a word and two tags. Check the file.", path, number
                )
            rows.append(cells)
        elif rows:
            yield rows
            rows = []


def _lvcs(rows: list[list[str]]) -> list[Mwe]:
    """The outer tag covers the gap too; the inner one marks the verb and the noun."""
    found: list[list[int]] = []
    for place, (_, outer, inner) in enumerate(rows):
        if outer == "B-MWE_LVC":
            found.append([])
        if "MWE_LVC_" in inner and found:
            found[-1].append(place)
    return [Mwe(tuple(words), LVC) for words in found if words]
