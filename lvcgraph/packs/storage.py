"""A filter or an encoder on disk: a folder of plain data, and a card that checks it."""

import hashlib
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
import yaml

from lvcgraph.errors import LvcgraphError, PackError, excerpt
from lvcgraph.models.model import UnknownFeature
from lvcgraph.packs.card import FORMAT, Card
from lvcgraph.util.atomic import current_folder, replacing_folder
from lvcgraph.util.yaml_files import read_yaml

CARD = "card.yaml"
MAX_STORED_BYTES = 512 << 20

SomeCard = TypeVar("SomeCard", bound=Card)
Files = dict[str, bytes]


@dataclass(frozen=True, slots=True)
class Stored(Generic[SomeCard]):
    """A folder that has been read and checked, and brought up to the current format."""

    folder: Path
    card: SomeCard
    files: Files


def is_stored(folder: Path) -> bool:
    return (current_folder(folder) / CARD).is_file()


def load_folder(folder: Path, kind: type[SomeCard]) -> Stored[SomeCard]:
    folder = current_folder(folder)
    card = read_yaml(folder / CARD)
    version = card.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise _too_new(f"format {version}, and this lvcgraph reads up to {FORMAT}", folder)
    with decoding(folder):
        files = _read_files(folder, msgspec.convert(card["files"], dict[str, str]))
        if version != FORMAT:
            from lvcgraph.packs.migrations import upgrade

            upgrade(range(FORMAT).index(version or -1), card, files)
        return Stored(folder, msgspec.convert(card, kind), files)


def read_as_saved(folder: Path) -> Files:
    """The card and the files that it lists, in whatever format they have."""
    stored = load_folder(folder, Card)
    return {name: (stored.folder / name).read_bytes() for name in (CARD, *stored.card.files)}


@contextmanager
def decoding(folder: Path) -> Iterator[None]:
    """Around the reading of a folder's content, which may come from a stranger."""
    try:
        yield
    except UnknownFeature as feature:
        raise _too_new(f"the feature {excerpt(str(feature))}, unknown here", folder) from None
    except LvcgraphError:
        raise
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ) as e:
        raise _damaged(folder / CARD, f" ({excerpt(str(e), 100)})") from None


def _read_files(folder: Path, checksums: Mapping[str, str]) -> Files:
    files, size = {}, 0
    for name, checksum in checksums.items():
        if name != Path(name).name or not (path := folder / name).is_file():
            raise _damaged(folder / name)
        if (size := size + path.stat().st_size) > MAX_STORED_BYTES:
            raise _damaged(path, f" (it is over {MAX_STORED_BYTES >> 20} MB)")
        content = path.read_bytes()
        # Git on Windows changes the line ends of text files.
        files[name] = (
            content.replace(b"\r\n", b"\n") if name.endswith((".txt", ".json")) else content
        )
        if hashlib.sha256(files[name]).hexdigest() != checksum:
            raise _damaged(path)
    return files


def with_card(card: Card, files: Files) -> Files:
    """The files, and their card with a checksum for each."""
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    fields = {name: value for name, value in msgspec.to_builtins(card).items() if name != "files"}
    content = {"format": FORMAT, **fields, "files": checksums}
    text = yaml.safe_dump(
        content, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
    )
    return files | {CARD: text.encode()}


def save_folder(folder: Path, files: Files, dropped: Collection[str] = ()) -> Path | None:
    """Replace a folder in one step, and return the backup of the old one, if that differed.

    A name may lead into a subfolder, which is then replaced whole. Whatever else people put in the
    folder stays, unless it is `dropped`.
    """
    old = current_folder(folder)
    if holds(old, files) and not any((old / name).exists() for name in dropped):
        return None
    outdated = {*dropped, *(Path(name).parts[0] for name in files)}
    with suppress(LvcgraphError, OSError, KeyError, TypeError):
        outdated.update(read_yaml(old / CARD)["files"])
    backup = folder.with_name(f"{folder.name}.bak") if old.exists() else None
    with replacing_folder(folder) as new:
        old = current_folder(folder)
        if backup:

            def left_behind(parent: str, _: object) -> set[str]:
                return outdated if Path(parent) == old else set()

            shutil.copytree(old, new, symlinks=True, ignore=left_behind, dirs_exist_ok=True)
        for name, content in files.items():
            (new / name).parent.mkdir(exist_ok=True)
            (new / name).write_bytes(content)
    return backup


def holds(folder: Path, files: Files) -> bool:
    paths = {folder / name: content for name, content in files.items()}
    return all(path.is_file() and path.read_bytes() == content for path, content in paths.items())


def _too_new(what: str, folder: Path) -> PackError:
    return PackError(
        f"this filter has {what}. Upgrade lvcgraph, or train the filter again.", folder / CARD
    )


def _damaged(path: Path, detail: str = "") -> PackError:
    return PackError(
        f"this part of the filter is missing or damaged{detail}. "
        "Copy the pack again, or `train` it.",
        path,
    )
