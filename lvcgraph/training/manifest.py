"""`data_manifest.yaml`: where each corpus comes from, and which packs are built from which."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lvcgraph.errors import InputError
from lvcgraph.packs.shipped import shipped_root
from lvcgraph.util.files import display_name, read_yaml


@dataclass(frozen=True, slots=True)
class Corpus:
    """`path` is relative to the folder of corpora."""

    path: str
    licence: tuple[str, ...]
    credit: str
    scheme: str = "auto"
    source: str | None = None
    sha256: str | None = None


@dataclass(frozen=True, slots=True)
class Recipe:
    language: str
    train: tuple[str, ...] = ()
    full: tuple[str, ...] = ()
    test: str | None = None
    min_count: int = 2
    weaknesses: str = ""


@dataclass(frozen=True, slots=True)
class Sharing:
    """What goes into all packs besides their corpora. `strangers` stand for unknown languages."""

    sources: Sequence[str] = ()
    licence: Sequence[str] = ()
    strangers: Sequence[str] = ()
    weaknesses: str = ""


@dataclass(frozen=True, slots=True)
class Manifest:
    corpora: dict[str, Corpus]
    packs: dict[str, Recipe]
    shared: Sharing | None = None

    @staticmethod
    def load(path: Path | None = None) -> "Manifest":
        path = path or shipped_root() / "data_manifest.yaml"
        content = read_yaml(path)
        try:
            corpora = {
                name: Corpus(name, **entry | {"licence": tuple(entry["licence"])})
                for name, entry in content["corpora"].items()
            }
            packs = {
                language: Recipe(
                    language, **entry | {k: tuple(entry.get(k, ())) for k in ("train", "full")}
                )
                for language, entry in content["packs"].items()
            }
            shared = Sharing(**content["shared"]) if "shared" in content else None
            for recipe in packs.values():
                for name in (*recipe.train, *recipe.full):
                    corpora[name]
            for name in corpora:
                if Path(name).is_absolute() or ".." in Path(name).parts:
                    raise InputError(
                        f"{name} lies outside the folder of corpora. Move it in.", path
                    )
        except (KeyError, TypeError, AttributeError) as error:
            raise InputError(
                f"the manifest is incomplete ({error}). Follow the data_manifest.yaml of lvcgraph.",
                path,
            ) from None
        return Manifest(corpora, packs, shared)

    def identify(self, paths: Sequence[Path]) -> list[Corpus]:
        """Known corpora are recognised by checksum, so that a pack states what it inherits."""
        known = {corpus.sha256: corpus for corpus in self.corpora.values() if corpus.sha256}
        found = []
        for path in paths:
            digest = checksum(path) if path.is_file() else None
            name = Path(display_name(path)).name
            unknown = Corpus(name, (f"that of {name}",), "not recorded", sha256=digest)
            found.append(known.get(digest or "", unknown))
        return found


def checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def licences(corpora: Sequence[Corpus]) -> list[str]:
    return sorted({name for corpus in corpora for name in corpus.licence})
