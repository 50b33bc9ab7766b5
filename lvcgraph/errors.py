"""Faults in what users hand us. Each prints as `file:line: cause. Cure.`"""

import os
from dataclasses import dataclass
from os import PathLike


@dataclass(frozen=True, slots=True)
class Notice:
    """A message about a place in a file."""

    message: str
    path: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{place}: {self.message}" if place else self.message


class LvcgraphError(Exception):
    """A fault that the user can mend; anything else is a bug."""

    def __init__(
        self, message: str, path: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        super().__init__(message, path, line)
        self.notice = Notice(message, None if path is None else str(path), line)

    def __str__(self) -> str:
        return str(self.notice)


class InputError(LvcgraphError):
    """A corpus or another file cannot be used as it is."""


class RuleError(LvcgraphError):
    """A rule file or a request is at fault."""


class PackError(LvcgraphError):
    """A pack is missing, damaged or incomplete."""


class UsageError(LvcgraphError, ValueError):
    """An option has an impossible value, or does not go with another."""


def require_usage(holds: object, message: str) -> None:
    if not holds:
        raise UsageError(message)


def from_system(error: OSError, path: str | PathLike[str] | None) -> InputError:
    cause = os.strerror(error.errno).lower() if error.errno else str(error)
    place = error.filename or path
    cure = "the path, its rights and free space" if place else "free space, also in TMPDIR"
    return InputError(f"{cause}. Check {cure}." if error.errno or place else cause, place)


def excerpt(text: str, limit: int = 40) -> str:
    """Quote users' text for a message: short, and with no control codes."""
    return repr(text if len(text) <= limit else text[:limit] + "…")


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 sentence`, `2,000 sentences`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
