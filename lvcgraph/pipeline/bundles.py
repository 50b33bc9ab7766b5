"""Small files, joined into one piece: a piece costs milliseconds however short it is."""

from collections.abc import Sequence

import numpy as np

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.pieces import Piece
from lvcgraph.util.arrays import Ints


class Bundle:
    """Pieces with the same columns. Each line of theirs is one line of `piece`."""

    def __init__(self, members: Sequence[Piece]) -> None:
        self.members = members
        parts = [_closed(member.data) for member in members]
        self._offsets = np.cumsum([0, *map(len, parts)])
        self.piece = Piece(members[0].path, b"".join(parts), members[0].columns, opens_file=False)

    def first_lines(self, chunk: Chunk) -> Ints:
        """The line at which each member starts, and then the end."""
        return np.searchsorted(chunk.line_starts, self._offsets)


def _closed(data: bytes) -> bytes:
    """With a blank line at its end, as the writer would leave it."""
    data = data if data.endswith(b"\n") or not data else data + b"\n"
    last = data[data.rfind(b"\n", 0, -1) + 1 :].removeprefix(b"\xef\xbb\xbf")
    return data + b"\n" if last.strip(b" \t\r\n") else data
