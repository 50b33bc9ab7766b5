"""Replacing files and folders so that a kill at any moment loses nothing."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from lvcgraph.errors import InputError


@contextmanager
def atomic(
    final: str | Path,
    scratch: str | Path | None = None,
    *,
    rescue: bool = False,
    ready: str | None = None,
) -> Iterator[str]:
    """A temporary name. The file or folder made there becomes `final` if the block succeeds.

    It lies beside `final`, or in a folder `scratch` on the same disk, unless one is `ready`.
    With `rescue`, it is kept if `final` cannot be replaced, as while Excel has that open.
    """
    folder = scratch or os.path.dirname(final)
    partial = ready or os.path.join(folder, f".lvcgraph-{uuid.uuid4().hex[:12]}.partial")
    try:
        yield partial
        try:
            os.replace(partial, final)
        except PermissionError:
            cause = "this file cannot be replaced: is it open in another program, such as Excel?"
            if not rescue:
                raise InputError(f"{cause} Close it there, and try again.", final) from None
            stem, dot, suffixes = os.path.basename(final).partition(".")
            names = (os.path.join(folder, f"{stem}-{n}{dot}{suffixes}") for n in count(2))
            os.rename(partial, other := next(name for name in names if not os.path.lexists(name)))
            raise InputError(f"{cause} The result is in {other}.", final) from None
    except BaseException as error:
        shutil.rmtree(partial, ignore_errors=True)
        with suppress(OSError):
            os.unlink(partial)
        if isinstance(error, OSError) and str(error.filename or partial).startswith(partial):
            error.filename = str(final)
        raise


def back_up(path: Path) -> Path:
    """Copy a file that is about to be replaced, and return the copy."""
    shutil.copyfile(path, backup := _free_backup(path))
    return backup


def _free_backup(path: Path) -> Path:
    """The latest backup is always NAME.bak. Earlier ones are numbered from 1, the oldest."""
    backup = path.with_name(f"{path.name}.bak")
    if os.path.lexists(backup):
        names = (f"{backup}{number}" for number in count(1))
        backup.rename(next(name for name in names if not os.path.lexists(name)))
    return backup


@contextmanager
def replacing_folder(folder: Path) -> Iterator[Path]:
    """An empty folder to fill. It takes the place of `folder`, which is kept as NAME.bak.

    No system call swaps two folders everywhere. So the one step that counts is the rename to
    NAME.next, which `current_folder` prefers from then on; moving it into place only tidies up.
    """
    _settle(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    try:
        with atomic(_next(folder)) as partial:
            os.mkdir(partial)
            yield Path(partial)
    finally:
        _settle(folder)


def current_folder(folder: Path) -> Path:
    """Where to read a folder that `replacing_folder` writes."""
    return _next(folder) if _next(folder).is_dir() else folder


def _next(folder: Path) -> Path:
    return folder.parent / f"{folder.name}.next"


def _settle(folder: Path) -> None:
    if _next(folder).is_dir():
        if folder.exists():
            folder.rename(_free_backup(folder))
        _next(folder).rename(folder)
