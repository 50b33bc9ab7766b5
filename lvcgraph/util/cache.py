"""Work that is kept for later runs. It holds the user's text, so only she can read it."""

import gzip
import hashlib
import json
import os
import shutil
import zlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from lvcgraph.errors import InputError, require_usage
from lvcgraph.util.atomic import atomic

_LIMIT_VARIABLE = "LVCGRAPH_CACHE_MB"


def parse_cache() -> "Cache":
    megabytes = os.environ.get(_LIMIT_VARIABLE) or "2000"
    require_usage(megabytes.isdecimal(), f"{_LIMIT_VARIABLE} is a whole number of megabytes.")
    return Cache("parses", int(megabytes))


def rule_cache() -> "Cache":
    return Cache("rules", 20)


def key_of(*about: object) -> str:
    """From all that a piece of work depends on."""
    return hashlib.sha256(json.dumps(about).encode()).hexdigest()


class Cache:
    """A file for each key. Past the limit, those that were used longest ago go.

    It only saves time, so whatever fails here is passed over.
    """

    def __init__(self, name: str, megabytes: int) -> None:
        self.folder = user_cache_path("lvcgraph", appauthor=False) / name
        self.limit, self._size = megabytes << 20, -1

    def get(self, key: str) -> bytes | None:
        with suppress(OSError, EOFError, zlib.error):
            # What another user could have written must not be unpickled.
            if hasattr(os, "getuid") and (self.folder / key).stat().st_uid != os.getuid():
                return None
            content = (self.folder / key).read_bytes()
            os.utime(self.folder / key)
            return gzip.decompress(content) if content else None
        return None

    def put(self, key: str, content: bytes) -> None:
        with suppress(OSError, InputError):
            if self._size < 0:
                self.folder.mkdir(0o700, parents=True, exist_ok=True)
                self.folder.chmod(0o700)
                self._size = self.size()
            with atomic(self.folder / key) as partial:
                Path(partial).touch(0o600)
                self._size += Path(partial).write_bytes(gzip.compress(content, 1))
            if self._size > self.limit:
                self._shrink()

    def size(self) -> int:
        return sum(size for _, size, _ in self._entries())

    def clear(self) -> None:
        with suppress(FileNotFoundError):
            shutil.rmtree(self.folder)

    def _entries(self) -> list[tuple[int, int, Path]]:
        found = []
        for path in self.folder.glob("*"):
            with suppress(OSError):  # Another run may be tidying too.
                found.append(((status := path.stat()).st_mtime_ns, status.st_size, path))
        return found

    def _shrink(self) -> None:
        """To well under the limit, since each look at the folder takes a while."""
        entries = sorted(self._entries(), reverse=True)
        self._size = sum(size for _, size, _ in entries)
        while self._size > 0.8 * self.limit:
            _, size, path = entries.pop()
            path.unlink(missing_ok=True)
            self._size -= size
