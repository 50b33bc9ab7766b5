"""Showing users' text on a terminal, which it must not steer."""

import re
from typing import IO

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BETWEEN_SEPARATORS = re.compile(r"[^\t\r\n]+|\r(?!\n)")


def inert(text: str) -> str:
    """With its control codes spelt out."""
    return _CONTROL.sub(lambda control: repr(control[0])[1:-1], text)


class Terminal:
    """An output that a person is looking at. Only what goes to `trusted` can hold colours."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.trusted = stream

    def write(self, data: bytes | memoryview) -> int:
        text = bytes(data).decode(errors="replace")
        return self.trusted.write(_BETWEEN_SEPARATORS.sub(lambda p: inert(p[0]), text).encode())

    def fileno(self) -> int:
        return self.trusted.fileno()
