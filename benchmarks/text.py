"""Large corpora made from small ones, with a vocabulary that keeps growing as real text's does."""

import lzma
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_lowercase

# A word this rare in the source may be respelt, so that each copy brings new forms and lemmas.
_RARE = 2
_SHARE_RESPELT = 0.3

Sentence = list[list[str]]


def write_corpus(path: Path, sources: Sequence[Path], n_words: int, columns: int = 10) -> int:
    """Write at least `n_words` words, and return how many."""
    written = 0
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        for text, size in grow(sources, columns):
            stream.write(text)
            written += size
            if written >= n_words:
                break
    return written


def grow(sources: Sequence[Path], columns: int = 10) -> Iterator[tuple[str, int]]:
    """Sentences without end, each with its number of words."""
    sentences = [sentence for source in sources for sentence in _read(source, columns)]
    counts = Counter(row[2] for sentence in sentences for row in sentence if _is_word(row))
    templates = [_template(sentence, counts) for sentence in sentences]
    chance = random.Random(0)
    prefixes = [a + b + c for a in ascii_lowercase for b in "aeiou" for c in ascii_lowercase]
    while True:
        chance.shuffle(templates)
        for template, n_rare, size in templates:
            respelt = (chance.random() < _SHARE_RESPELT for _ in range(n_rare))
            yield template.format(*(chance.choice(prefixes) if r else "" for r in respelt)), size


def read_text(path: Path) -> str:
    data = path.read_bytes()
    return (lzma.decompress(data) if path.suffix == ".xz" else data).decode()


def _read(path: Path, columns: int) -> list[Sentence]:
    blocks = read_text(path).strip().split("\n\n")
    return [
        [line.split("\t")[:columns] for line in block.split("\n") if "global.columns" not in line]
        for block in blocks
    ]


def _is_word(row: list[str]) -> bool:
    return row[0].isdigit()


def _template(sentence: Sentence, counts: Counter[str]) -> tuple[str, int, int]:
    """The text with a slot before each rare form and lemma, the slots, and the words."""
    lines, n_rare = [], 0
    for row in sentence:
        cells = [cell.replace("{", "{{").replace("}", "}}") for cell in row]
        if _is_word(row) and counts[row[2]] <= _RARE:
            cells[1:3] = (f"{{{n_rare}}}{cell}" for cell in cells[1:3])
            n_rare += 1
        lines.append("\t".join(cells))
    return "\n".join(lines) + "\n\n", n_rare, sum(map(_is_word, sentence))
