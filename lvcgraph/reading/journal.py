"""What a batch has finished, kept in its output folder for the next run."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

import msgspec

from lvcgraph.errors import InputError
from lvcgraph.util.files import write_bytes

_FOLDER, _FILE = ".lvcgraph", "journal.jsonl"


class Entry(NamedTuple):
    """One result, as it was written.

    `made_from` has the settings, then the input's size and times. `source` leads from the output
    folder to the input; journals of version 0.1.0 lack it.
    """

    made_from: str = ""
    checksum: int | None = None
    source: str | None = None


def read_entries(output: Path) -> dict[str, Entry]:
    """By the name of each result in this folder."""
    entries, path = {}, output / _FOLDER / _FILE
    for line in path.read_bytes().split(b"\n") if path.is_file() else ():
        # A run that was killed may have left half a line.
        with suppress(ValueError, TypeError):
            name, *entry = json.loads(line)
            entries[name] = msgspec.convert(entry, Entry)
    return entries


def checksum_of(path: str | Path) -> int:
    checksum = 0
    with open(path, "rb") as stream:  # noqa: PTH123 (of many files)
        while part := stream.read(1 << 20):
            checksum = zlib.crc32(part, checksum)
    return checksum


class Journal:
    """The entries of one output folder, open for adding to. `scratch` is for unfinished files."""

    def __init__(self, output: Path) -> None:
        self.scratch = output / _FOLDER
        self._path = self.scratch / _FILE
        self.entries = read_entries(output)
        self._stream: IO[bytes] | None = None

    def record(self, name: str, entry: Entry) -> None:
        self._stream = self._stream or self._path.open("ab", buffering=0)
        self._stream.write(_line(name, entry))
        self.entries[name] = entry

    def rewrite(self) -> None:
        """One line for each result, in an order that does not depend on the runs."""
        self.close()
        write_bytes(self._path, b"".join(_line(*item) for item in sorted(self.entries.items())))

    def close(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None


def _line(name: str, entry: Entry) -> bytes:
    return json.dumps([name, *entry]).encode() + b"\n"


@contextmanager
def open_journal(output: Path) -> Iterator[Journal]:
    from filelock import FileLock, Timeout

    (folder := output / _FOLDER).mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "lock").acquire(blocking=False)
    except Timeout:
        raise InputError("another run is writing here. Wait for it, or stop it.", output) from None
    with lock:
        journal = Journal(output)
        # A run that was killed leaves a partial file, or half a line.
        for partial in folder.glob("*partial"):
            partial.unlink()
        journal.rewrite()
        try:
            yield journal
            journal.rewrite()
        finally:
            journal.close()
