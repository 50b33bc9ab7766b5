"""Telling glibc what to do with freed memory. Other systems are left to themselves."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def keep_freed_memory() -> None:
    """For pieces: each frees what the next needs, and the system is slow to hand out new pages."""
    _call("mallopt", _M_MMAP_THRESHOLD, 32 << 20)
    _call("mallopt", _M_TRIM_THRESHOLD, 256 << 20)


def return_freed_memory() -> None:
    """For a large training set, whose arrays are of all sizes and would leave holes."""
    _call("mallopt", _M_MMAP_THRESHOLD, 1 << 20)
    _call("mallopt", _M_TRIM_THRESHOLD, 1 << 20)


def release_memory() -> None:
    """Between stages, so that their peaks do not add up: no thread gets what another has freed."""
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
