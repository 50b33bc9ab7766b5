"""Writing the results of a batch without replacing anybody's work."""

import os
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path

from lvcgraph.errors import InputError
from lvcgraph.pipeline.filed import Filed, Part, write_parts
from lvcgraph.reading.journal import Entry, Journal, checksum_of
from lvcgraph.util.atomic import atomic, back_up
from lvcgraph.util.files import split_format


class LeftAlone(Exception):
    """A file that a person wrote or corrected is in a result's place, and stays there."""


class ResultFolder:
    """An output folder. Its journal tells which files are as a batch wrote them, and from what."""

    def __init__(self, folder: Path, journal: Journal, remarks: list[str]) -> None:
        self._folder, self._journal, self._remarks = folder, journal, remarks
        self._real = os.path.realpath(folder)
        self._way_to = cache(self._relative)

    def entry_for(self, source: Path, settings: str, with_path: bool) -> Entry:
        """The time of the last change of any kind is there since an edit can keep size and date."""
        try:
            status = source.stat()
            state = f"{settings} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        except OSError:
            state = "unreadable"
        parent, name = os.path.split(source)
        made_from = f"{state} {source}" if with_path else state
        return Entry(made_from, None, f"{self._way_to(parent)}/{name}")

    def confirm(self, name: str, entry: Entry) -> bool:
        """Whether the result is there and up to date. Its input may have been moved."""
        old = self._journal.entries.get(name, Entry())
        if old.made_from != entry.made_from or not os.path.isfile(f"{self._folder}/{name}"):
            return False
        self._journal.entries[name] = old._replace(source=entry.source)
        return True

    def write(self, name: str, entry: Entry, parts: Iterator[Part]) -> None:
        target, first = f"{self._folder}/{name}", list(islice(parts, 2))
        # A worker may have written all of it already.
        ready = first[0] if len(first) == 1 and isinstance(first[0], Filed) else None
        with atomic(target, self._journal.scratch, ready=ready.path if ready else None) as partial:
            if ready:
                checksum = ready.checksum
            else:
                with open(partial, "wb") as stream:
                    checksum = write_parts(stream, chain(first, parts), summed=True)
            entry = entry._replace(checksum=checksum)
            if os.path.exists(target):
                self._clear(target, self._journal.entries.get(name, Entry()), entry)
            elif not os.path.isdir(parent := os.path.dirname(target)):
                os.makedirs(parent)
            # The old file has gone by now, so that after a kill it cannot pass for a correction.
            self._journal.record(name, entry)

    def _clear(self, target: str, old: Entry, new: Entry) -> None:
        if (checksum := checksum_of(target)) not in (old.checksum, new.checksum):
            how = "was changed by hand" if old.checksum is not None else "is not from this batch"
            raise LeftAlone(
                f"{target} {how}, and is left as it is. Move it away to have it redone."
            )
        if checksum != new.checksum and not self._is_same_input(old, new):
            if old.source:
                other = os.path.normpath(os.path.join(self._real, old.source))
                raise InputError(
                    f"this is the result of another input, {other}. Choose another folder, or "
                    "delete it.",
                    target,
                )
            backup = back_up(Path(target))
            self._remarks.append(f"a result that may be of another input is kept as {backup}.")
        os.unlink(target)

    def _is_same_input(self, old: Entry, new: Entry) -> bool:
        """By its name or, if it has been moved, by its size and date."""
        if old.source and split_format(old.source)[0] == split_format(new.source or "")[0]:
            return True
        has_gone = not (old.source and os.path.exists(os.path.join(self._real, old.source)))
        return has_gone and old.made_from.split()[1:3] == new.made_from.split()[1:3]

    def _relative(self, folder: str) -> str:
        """So that inputs and results can be moved together. Another drive has no such path."""
        real = os.path.realpath(folder)
        is_near = os.path.splitdrive(real)[0] == os.path.splitdrive(self._real)[0]
        return Path(os.path.relpath(real, self._real) if is_near else real).as_posix()
