"""The packs that come with lvcgraph."""

from pathlib import Path
from typing import Any

from lvcgraph.errors import PackError, excerpt
from lvcgraph.lexicon.words import base_code
from lvcgraph.util.files import open_output, read_yaml

ANY_LANGUAGE = "ud"


def shipped_root() -> Path:
    """A wheel has `grs/` and `rules/` inside the package; a checkout has them beside it."""
    package = Path(__file__).resolve().parent.parent
    return package / "shipped" if (package / "shipped").is_dir() else package.parent


def shipped_languages() -> list[str]:
    return sorted(entry.stem for entry in (shipped_root() / "grs").glob("*.grs"))


def shipped_entry(language: str) -> Path:
    if language.lower() not in shipped_languages():
        raise PackError(
            f"no pack comes with lvcgraph for {excerpt(language)}. Choose one of "
            f"{', '.join(shipped_languages())}, where {ANY_LANGUAGE} serves any language, "
            "or make your own with `lvcgraph mine`."
        )
    return shipped_root() / "grs" / f"{language.lower()}.grs"


def nearest_entry(language: str) -> Path:
    code = base_code(language)
    return shipped_entry(code if code in shipped_languages() else ANY_LANGUAGE)


def shipped_context() -> Path:
    """The weights of --context, of which the shipped packs have one copy between them."""
    return shipped_root() / "rules" / "context"


def shipped_card(language: str) -> dict[str, Any]:
    return read_yaml(shipped_root() / "rules" / language / "filter" / "card.yaml")


def copy_pack(language: str, into: Path) -> Path:
    """Returns the new entry file. The copies are writable, even from a read-only install."""
    entry, root = shipped_entry(language), shipped_root()
    files = sorted(path for path in (root / "rules" / entry.stem).rglob("*") if path.is_file())
    copies = {path: into / path.relative_to(root) for path in (*files, entry)}
    own_context = into / "rules" / entry.stem / "filter" / "context"
    copies |= {path: own_context / path.name for path in shipped_context().iterdir()}
    for source, copy in copies.items():
        if copy.exists() and copy.read_bytes() != source.read_bytes():
            raise PackError("copying would replace this file. Choose another folder.", copy)
    for source, copy in copies.items():
        with open_output(copy) as stream:
            stream.write(source.read_bytes())
    return copies[entry]
