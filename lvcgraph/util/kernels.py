"""The decorators of compiled functions."""

import logging
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from sys import modules
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from lvcgraph.util.kernel_cache import KernelCache

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile on first use, keep the result on disk, and let other threads run meanwhile.

    Write loops, not NumPy's reductions such as `max`: loading those imports SciPy.
    """
    # numba files the result under this name, and notices changes to the kernel's own file only.
    function.__qualname__ += f"_{_checksum_of_callees(function.__module__):08x}"
    compiled = numba.njit(nogil=True)(function)
    with suppress(RuntimeError):
        compiled._cache = KernelCache(function)
    return cast(_Function, compiled)


def inlined(function: _Function) -> _Function:
    """A helper of kernels that allocates nothing.

    Otherwise numba counts references to each array at each call, which triples a scan's time.
    """
    return cast(_Function, numba.njit(forceinline=True, _nrt=False)(function))


@cache
def _checksum_of_callees(name: str) -> int:
    """Of a module's source, and of those from which it imports compiled functions."""
    imported = {
        value.__name__ if isinstance(value, ModuleType) else value.py_func.__module__
        for value in vars(modules[name]).values()
        if isinstance(value, ModuleType) or hasattr(value, "py_func")
    }
    checksum = zlib.crc32(Path(modules[name].__file__ or "").read_bytes())
    for other in sorted(imported - {name}):
        if other.startswith("lvcgraph."):
            checksum = zlib.crc32(_checksum_of_callees(other).to_bytes(4), checksum)
    return checksum


class _Compiling(event.Listener):  # type: ignore[misc]
    """Announces a compilation, which takes a while."""

    def on_start(self, started: Any) -> None:
        dispatcher = started.data["dispatcher"]
        if dispatcher.py_func.__module__.startswith("lvcgraph."):
            logging.getLogger(__name__).info(
                "compiling for this machine, which takes some seconds. Later runs reuse the result "
                "if the install, the user's cache folder or NUMBA_CACHE_DIR can be written."
            )

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _Compiling())
