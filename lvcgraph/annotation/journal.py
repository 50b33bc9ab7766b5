"""What a batch has finished, kept in its output folder for the next run."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from filelock import FileLock, Timeout

from lvcgraph.errors import InputError


class Entry(NamedTuple):
    """`made_from` names the input's state and the settings; it is "" while a result is in doubt."""

    made_from: str = ""
    checksum: int | None = None


class Journal:
    def __init__(self, folder: Path) -> None:
        self.partial = str(folder / "partial")
        self._path = folder / "journal.jsonl"
        self.entries: dict[str, Entry] = {}
        self._stream: IO[bytes] | None = None
        for line in self._path.read_bytes().split(b"\n") if self._path.exists() else ():
            # A run that was killed may have left half a line.
            with suppress(ValueError, TypeError):
                name, *entry = json.loads(line)
                self.entries[name] = Entry(*entry)

    def record(self, name: str, entry: Entry) -> None:
        self._stream = self._stream or self._path.open("ab", buffering=0)
        self._stream.write(_line(name, entry))
        self.entries[name] = entry

    def rewrite(self) -> None:
        """One line for each result, in an order that does not depend on the runs."""
        self.close()
        Path(self.partial).write_bytes(
            b"".join(_line(*item) for item in sorted(self.entries.items()))
        )
        Path(self.partial).replace(self._path)

    def close(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None


def _line(name: str, entry: Entry) -> bytes:
    return json.dumps([name, *entry]).encode() + b"\n"


@contextmanager
def open_journal(output: Path) -> Iterator[Journal]:
    (folder := output / ".lvcgraph").mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "lock").acquire(blocking=False)
    except Timeout:
        raise InputError("another run is writing here. Wait for it, or stop it.", output) from None
    with lock:
        journal = Journal(folder)
        try:
            yield journal
        finally:
            journal.close()
            Path(journal.partial).unlink(missing_ok=True)
