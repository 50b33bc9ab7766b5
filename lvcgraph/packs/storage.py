"""A filter on disk: a folder of plain data, and a card that describes and checks it."""

import hashlib
import io
import json
import shutil
import uuid
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from lvcgraph.errors import InputError, PackError
from lvcgraph.util.files import read_yaml

FORMAT = 1
CARD = "card.yaml"


def pack_arrays(arrays: Mapping[str, np.ndarray]) -> bytes:
    buffer = io.BytesIO()
    np.savez_compressed(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def unpack_arrays(content: bytes) -> dict[str, np.ndarray]:
    try:
        with np.load(io.BytesIO(content), allow_pickle=False) as archive:
            return dict(archive)
    except (zipfile.BadZipFile, EOFError) as error:
        raise ValueError(str(error)) from None


def save_folder(folder: Path, card: Mapping[str, Any], files: Mapping[str, bytes]) -> None:
    """The old filter stays until the new one is on disk. Files that people added are kept."""
    checksums = {name: _checksum(name, content) for name, content in files.items()}
    text = yaml.safe_dump(
        {"format": FORMAT, **card, "files": checksums},
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=100,
    )
    staging = folder.with_name(f".lvcgraph-{uuid.uuid4().hex[:12]}.partial")
    try:
        staging.mkdir(parents=True)
        for name, content in {**files, CARD: text.encode()}.items():
            (staging / name).write_bytes(content)
        folder.mkdir(exist_ok=True)
        outdated = _listed_files(folder) - files.keys()
        for name in (*files, CARD):
            (staging / name).replace(folder / name)
        for name in outdated:
            (folder / name).unlink(missing_ok=True)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _listed_files(folder: Path) -> set[str]:
    try:
        return {Path(str(name)).name for name in read_yaml(folder / CARD)["files"]} - {"", ".."}
    except (InputError, KeyError, TypeError):
        return set()


def load_folder(folder: Path) -> tuple[dict[str, Any], dict[str, bytes]]:
    card = read_yaml(folder / CARD)
    version, checksums = card.get("format"), card.get("files")
    if isinstance(version, int) and version > FORMAT:
        raise PackError(
            f"this filter has format {version}, and this lvcgraph reads up to {FORMAT}. "
            "Upgrade lvcgraph, or train the filter again.",
            folder / CARD,
        )
    if version != FORMAT or not isinstance(checksums, dict):
        raise damaged(folder / CARD)
    files = {}
    for name, checksum in checksums.items():
        path = folder / Path(str(name)).name
        if not path.is_file():
            raise damaged(path)
        files[path.name] = _as_saved(path.name, path.read_bytes())
        if _checksum(path.name, files[path.name]) != checksum:
            raise damaged(path)
    return card, files


def copy_folder(source: Path, target: Path) -> None:
    card, files = load_folder(source)
    save_folder(target, card, files)


def require_features(folder: Path, user: str, stored: object, ours: Mapping[str, int]) -> None:
    if not ours or stored != ours:
        raise PackError(
            f"this filter uses {user} with the features {stored}, which this lvcgraph "
            "does not have. Upgrade lvcgraph, or train the filter again.",
            folder / CARD,
        )


def damaged(path: Path) -> PackError:
    return PackError(
        "this part of the filter is missing or damaged. Copy the pack again, or `train` it.", path
    )


def _as_saved(name: str, content: bytes) -> bytes:
    """Git on Windows changes the line ends of text files."""
    return content.replace(b"\r\n", b"\n") if name.endswith((".txt", ".json")) else content


def _checksum(name: str, content: bytes) -> str:
    return hashlib.sha256(_as_saved(name, content)).hexdigest()


def pack_json(content: Any) -> bytes:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
