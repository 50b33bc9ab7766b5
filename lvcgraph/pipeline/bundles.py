"""Small files, joined into one piece: a piece costs milliseconds however short it is."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.pieces import Piece
from lvcgraph.pipeline.found import Found, RunTally
from lvcgraph.pipeline.parts import Located, Series, Text
from lvcgraph.util.arrays import Ints


class Bundle:
    """Pieces that are read alike, as one `piece`; and the way from its results back to theirs."""

    def __init__(self, members: Sequence[Piece]) -> None:
        self._members = members
        parts = [_closed(member.data) for member in members]
        self._offsets = np.cumsum([0, *map(len, parts)])
        self.piece = replace(members[0], data=b"".join(parts), first_line=1, opens_file=False)

    def first_lines(self, chunk: Chunk) -> Ints:
        """The line at which each member starts, and then the end."""
        return np.searchsorted(chunk.line_starts, self._offsets)

    def tallies(self, found: Found) -> list[RunTally]:
        chunk = found.trees.chunk
        words, bounds = np.flatnonzero(chunk.kinds == scanner.WORD), self.first_lines(chunk)
        lines = {"words": words, "sentences": chunk.starts}
        lines |= {name: np.sort(own) for name, own in found.counted.items()}
        counts = np.diff([np.searchsorted(own, bounds) for own in lines.values()])
        tallies = [RunTally(**dict(zip(lines, own, strict=True))) for own in counts.T.tolist()]
        tallies[0].pairs_met = found.tally.pairs_met
        return tallies

    def split(self, whole: Text | Located, chunk: Chunk) -> Sequence[Text | Located]:
        bounds = self.first_lines(chunk)
        if isinstance(whole, Text):
            starts = np.append(0, np.flatnonzero(whole.data == scanner.LF) + 1)[bounds[1:-1]]
            replaced = (whole.replaced[own] for own in _slices(whole.replaced, bounds))
            return list(map(Text, np.split(whole.data, starts), replaced))
        first = np.searchsorted(chunk.starts, bounds)
        parts = [
            Located(member.path, member.opens_file, n_sentences, {})
            for member, n_sentences in zip(self._members, np.diff(first).tolist(), strict=True)
        ]
        for name, (lines, sentences, values) in whole.series.items():
            owners = np.searchsorted(bounds, lines, side="right") - 1
            own_lines, own_sentences = lines - bounds[owners], sentences - first[owners]
            for part, own in zip(parts, _slices(lines, bounds), strict=True):
                part.series[name] = Series(own_lines[own], own_sentences[own], values[own])
        return parts


def _slices(lines: Ints | Sequence[int], bounds: Ints) -> list[slice]:
    return [slice(*ends) for ends in pairwise(np.searchsorted(lines, bounds).tolist())]


def _closed(data: bytes) -> bytes:
    """With a blank line at its end, as the writer would leave it."""
    data = data if data.endswith(b"\n") or not data else data + b"\n"
    last = data[data.rfind(b"\n", 0, -1) + 1 :].removeprefix(b"\xef\xbb\xbf")
    return data + b"\n" if last.strip(b" \t\r\n") else data
