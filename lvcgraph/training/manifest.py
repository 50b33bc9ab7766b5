"""`data_manifest.yaml`: where each corpus comes from, and which packs are built from which."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import msgspec

from lvcgraph.errors import InputError
from lvcgraph.packs.shipped import shipped_root
from lvcgraph.util.files import display_name
from lvcgraph.util.yaml_files import read_yaml


class Corpus(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One annotated file, and whose it is. `path` is relative to the folder of corpora.

    A derived copy `stands_for` an official file, which takes its place where that is at hand.
    Words with a tag in `leave_out` are taken out of its LVCs, as the other corpora lack them.
    """

    licence: tuple[str, ...]
    credit: str
    scheme: str = "auto"
    source: str | None = None
    sha256: str | None = None
    stands_for: str | None = None
    leave_out: tuple[str, ...] = ()
    path: str = ""


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Which corpora one pack is built from."""

    train: tuple[str, ...] = ()
    full: tuple[str, ...] = ()
    test: str | None = None
    min_count: int = 2
    from_lexicon: bool = False
    weaknesses: str = ""


class Sharing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What goes into all packs besides their corpora. Held-out languages stand for unknown ones."""

    sources: tuple[str, ...] = ()
    licence: tuple[str, ...] = ()
    held_out_languages: tuple[str, ...] = msgspec.field(default=(), name="strangers")
    weaknesses: str = ""


class Manifest(msgspec.Struct, frozen=True):
    """The corpora that lvcgraph knows, and the packs that are built from them."""

    corpora: dict[str, Corpus]
    packs: dict[str, Recipe]
    shared: Sharing | None = None

    @staticmethod
    def load(path: Path | None = None) -> "Manifest":
        path = path or shipped_root() / "data_manifest.yaml"
        try:
            manifest = msgspec.convert(read_yaml(path), Manifest)
        except msgspec.ValidationError as error:
            raise InputError(f"{error}. Follow the data_manifest.yaml of lvcgraph.", path) from None
        for name, corpus in manifest.corpora.items():
            if Path(name).is_absolute() or ".." in Path(name).parts:
                raise InputError(f"{name} lies outside the folder of corpora. Move it in.", path)
            manifest.corpora[name] = msgspec.structs.replace(corpus, path=name)
        for recipe in manifest.packs.values():
            for name in {*recipe.train, *recipe.full} - manifest.corpora.keys():
                raise InputError(f"a pack is built from {name}. Add it to `corpora`.", path)
        return manifest

    def identify(self, paths: Sequence[Path]) -> list[Corpus]:
        """By checksum or, where none is listed, by path, so that a pack states what it inherits."""
        known = {corpus.sha256: corpus for corpus in self.corpora.values() if corpus.sha256}
        unchecked, found = [c for c in self.corpora.values() if not c.sha256], []
        for path in paths:
            digest = checksum(path) if path.is_file() else None
            name = Path(display_name(path)).name
            unknown = Corpus((f"that of {name}",), "not recorded", sha256=digest, path=name)
            by_place = (c for c in unchecked if path.absolute().as_posix().endswith(f"/{c.path}"))
            found.append(known.get(digest or "") or next(by_place, unknown))
        return found


def checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def licences(corpora: Sequence[Corpus]) -> list[str]:
    return sorted({name for corpus in corpora for name in corpus.licence})
