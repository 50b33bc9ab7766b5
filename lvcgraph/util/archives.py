"""Named arrays as bytes, with no pickle. What is read may come from a stranger."""

import io
import zipfile
import zlib
from collections.abc import Mapping

import numpy as np

# An archive may unpack to this much, and so many times its own size on top.
_SPARE_BYTES, _MOST_COMPRESSION = 32 << 20, 30

Arrays = Mapping[str, np.ndarray]


def pack_arrays(arrays: Arrays, *, compressed: bool = True) -> bytes:
    buffer = io.BytesIO()
    (np.savez_compressed if compressed else np.savez)(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def unpack_arrays(content: bytes) -> dict[str, np.ndarray]:
    """Raises `ValueError` for a damaged archive."""
    try:
        size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
        with np.lib.npyio.NpzFile(io.BytesIO(content)) as archive:
            if size > _SPARE_BYTES + _MOST_COMPRESSION * len(content):
                raise ValueError(f"it would unpack to {size >> 20:,} MB")
            arrays = {name: np.asarray(array) for name, array in archive.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, MemoryError, RuntimeError) as error:
        raise ValueError(str(error)) from None
    for name, array in arrays.items():
        if array.dtype.kind not in "iuf" or (
            array.dtype.kind == "f" and not np.isfinite(array).all()
        ):
            raise ValueError(f"{name} does not hold numbers")
    return arrays


def checked(arrays: Arrays, name: str, dtype: type, *shape: int | None) -> np.ndarray:
    """An array that has the type and shape given, where `None` is any size.

    Kernels check no bounds, so they must get nothing else.
    """
    array = arrays[name]
    sizes = zip(array.shape, shape, strict=True)
    if not np.issubdtype(array.dtype, dtype) or any(n not in (own, None) for own, n in sizes):
        raise ValueError(f"{name} has the wrong type or shape")
    return array
