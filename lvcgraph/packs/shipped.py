"""The packs that come with lvcgraph."""

from pathlib import Path
from typing import Any

from lvcgraph.errors import PackError, excerpt
from lvcgraph.files import read_yaml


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
            f"{', '.join(shipped_languages())}, or make your own with `lvcgraph mine`."
        )
    return shipped_root() / "grs" / f"{language.lower()}.grs"


def shipped_card(language: str) -> dict[str, Any]:
    return read_yaml(shipped_root() / "rules" / language / "filter" / "card.yaml")
