"""Output that a worker has written to a file of its own, on its way into the real one."""

import io
import os
import sys
import zlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, NamedTuple

from lvcgraph.parallel.threads import in_order

_MOST_CACHED_BYTES, _BLOCK = 24 << 20, 1 << 20


class Filed(NamedTuple):
    """The file at `path` has `size` bytes. It `has_header` if it begins as its output must."""

    path: str
    size: int
    checksum: int
    has_header: bool


Part = bytes | memoryview | Filed


def write_parts(stream: IO[bytes], parts: Iterable[Part], *, summed: bool = False) -> int:
    """On another thread, once they are large. If `summed`, it returns their CRC-32."""
    checksum = waiting = 0

    def write(part: Part) -> None:
        nonlocal checksum, waiting
        if isinstance(part, Filed):
            with open(part.path, "rb", buffering=0) as source:
                if not summed:
                    _copy_in_the_kernel(source, stream)
                while block := source.read(_BLOCK):
                    checksum = zlib.crc32(block, checksum) if summed else 0
                    stream.write(block)
            os.unlink(part.path)
            waiting += part.size
        else:
            checksum = zlib.crc32(part, checksum) if summed else 0
            waiting += stream.write(part)
        # Gigabytes left in the system's cache would push the input out, and new pages are slow.
        if waiting > _MOST_CACHED_BYTES and sys.platform == "linux":
            waiting = 0
            with suppress(OSError):  # A pipe has no cache.
                os.posix_fadvise(stream.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)

    for part in (parts := iter(parts)):
        write(part)
        if isinstance(part, Filed) and part.size > _BLOCK:
            with ThreadPoolExecutor(1) as pool:
                for _ in in_order(lambda own: pool.submit(write, own), parts, 2):
                    pass
    return checksum


def _copy_in_the_kernel(source: IO[bytes], target: IO[bytes]) -> None:
    """As far as the system can. A file server then copies by itself, and spares the network."""
    if sys.platform == "linux" and type(target) is io.BufferedWriter:
        target.flush()
        with suppress(OSError):
            while os.copy_file_range(source.fileno(), target.fileno(), 1 << 30):
                pass
