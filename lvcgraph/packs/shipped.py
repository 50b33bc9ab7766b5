"""The packs that come with lvcgraph."""

from pathlib import Path

from lvcgraph.errors import PackError, excerpt
from lvcgraph.lexicon.words import base_code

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


def shipped_filter(language: str) -> Path:
    return shipped_root() / "rules" / language / "filter"
