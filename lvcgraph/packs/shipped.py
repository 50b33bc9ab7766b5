"""The packs that come with lvcgraph."""

from pathlib import Path

from lvcgraph.errors import PackError, excerpt
from lvcgraph.lexicon.words import base_code
from lvcgraph.packs.storage import is_stored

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
    """A language that is being added has its rules before it has a filter."""
    code = base_code(language)
    is_built = code in shipped_languages() and is_stored(shipped_filter(code))
    return shipped_entry(code if is_built else ANY_LANGUAGE)


def shipped_filter(language: str) -> Path:
    return shipped_root() / "rules" / language / "filter"
