"""numba's cache of compiled kernels, made safe to lose: a fault in it only costs a compilation."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.runtime import rtsys


class _CheckedFile(IndexDataCacheFile):  # type: ignore[misc]
    """Damaged machine code would crash the process, so a checksum follows each pickle."""

    def _dump(self, content: Any) -> bytes:
        data = super()._dump(content)
        return data + zlib.crc32(data).to_bytes(4)

    def _load_data(self, name: str) -> Any:
        data = Path(self._data_path(name)).read_bytes()
        if zlib.crc32(data[:-4]).to_bytes(4) != data[-4:]:
            return None
        return super()._load_data(name)

    def _load_index(self) -> Any:
        try:
            return dict(super()._load_index())
        except Exception:  # A damaged pickle can raise anything.
            return {}


class KernelCache(FunctionCache):  # type: ignore[misc]
    """Raises `RuntimeError` if neither the install nor the user's cache folder can be written."""

    def __init__(self, function: Any) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFile(self._cache_path, self._impl.filename_base, stamp)

    def load_overload(self, signature: Any, context: Any) -> Any:
        """numba would first import all that its compiler needs, which is a third of start-up."""
        rtsys.initialize(context)
        with suppress(OSError):
            return self._load_overload(signature, context)
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)
