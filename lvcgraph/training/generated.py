"""Replacing generated files without ever losing a rule. Each ends in a checksum of itself."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from lvcgraph.errors import InputError, PackError
from lvcgraph.util.atomic import back_up
from lvcgraph.util.files import read_text, write_text

_SEAL = re.compile(r"^% Checksum, by which `mine` notices edits: (\w+)\s*$\n?", re.MULTILINE)


def _digest(text: str) -> str:
    """Editors change trailing spaces by themselves; that is no edit."""
    lines = (line.rstrip() for line in text.strip().split("\n"))
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def _sealed(text: str) -> str:
    return f"{text}\n% Checksum, by which `mine` notices edits: {_digest(text)}\n"


def is_edited(path: Path) -> bool:
    try:
        text = read_text(path)
    except InputError:
        return True
    return _SEAL.findall(text) != [_digest(_SEAL.sub("", text))]


def was_generated_as(path: Path, text: str) -> bool:
    """Whether the file began as this very text, edited since or not."""
    return path.is_file() and _SEAL.findall(read_text(path)) == [_digest(text)]


def write_generated(texts: Mapping[Path, str], *, force: bool) -> list[Path]:
    """Returns the backups of the files that changed. Without `force`, an edit stops it all."""
    edited = [path for path in texts if path.exists() and is_edited(path)]
    if edited and not force:
        raise PackError(
            "this file was changed by hand, and mining would replace it. Move your changes to "
            "custom.grs, or give --force, which keeps a backup.",
            edited[0],
        )
    return [b for path, text in texts.items() for b in replace_keeping_backup(path, _sealed(text))]


def replace_keeping_backup(path: Path, text: str) -> list[Path]:
    backups = [back_up(path)] if path.exists() and path.read_bytes() != text.encode() else []
    write_text(path, text)
    return backups
