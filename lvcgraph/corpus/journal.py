"""What a batch has finished, kept in its output folder for the next run."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from lvcgraph.errors import InputError

_FOLDER, _FILE = ".lvcgraph", "journal.jsonl"


class Entry(NamedTuple):
    """`made_from` names the input's state and the settings; it is "" while a result is in doubt."""

    made_from: str = ""
    checksum: int | None = None


def read_entries(output: Path) -> dict[str, Entry]:
    """By the name of each result in this folder."""
    entries, path = {}, output / _FOLDER / _FILE
    for line in path.read_bytes().split(b"\n") if path.exists() else ():
        # A run that was killed may have left half a line.
        with suppress(ValueError, TypeError):
            name, *entry = json.loads(line)
            entries[name] = Entry(*entry)
    return entries


class Journal:
    def __init__(self, output: Path) -> None:
        self.partial = str(output / _FOLDER / "partial")
        self._path = output / _FOLDER / _FILE
        self.entries = read_entries(output)
        self._stream: IO[bytes] | None = None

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
    from filelock import FileLock, Timeout

    (folder := output / _FOLDER).mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "lock").acquire(blocking=False)
    except Timeout:
        raise InputError("another run is writing here. Wait for it, or stop it.", output) from None
    with lock:
        journal = Journal(output)
        try:
            yield journal
        finally:
            journal.close()
            Path(journal.partial).unlink(missing_ok=True)
