"""The settings in a pack's entry file. They are comments, which Grew ignores."""

import re
from dataclasses import dataclass, fields
from pathlib import Path

from lvcgraph.corpus.mwes import LVC
from lvcgraph.errors import PackError, excerpt
from lvcgraph.schemes.ud import portable_label
from lvcgraph.schemes.view import AUTO, NONE
from lvcgraph.util.files import read_text


@dataclass(frozen=True, slots=True)
class Settings:
    """What a pack says of itself, in comments of its entry file such as `% language: fr`."""

    language: str | None = None
    category: str = LVC
    scheme: str = NONE
    filter: str | None = None

    @staticmethod
    def read(entry: Path) -> "Settings":
        names = "|".join(field.name for field in fields(Settings))
        lines = re.findall(rf"^%[ \t]*({names}):[ \t]*(\S.*)$", read_text(entry), re.MULTILINE)
        found = {name: value.rstrip(" \t") for name, value in reversed(lines)}
        # Rules in a pack speak UD v2; a rule file that belongs to none sees labels as they are.
        defaults = {"scheme": AUTO} if "filter" in found else {}
        return Settings(**defaults | found)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[^\s;|]+", self.category):
            raise PackError(
                f"{excerpt(self.category)} cannot be a category in a .cupt file. "
                "Use one word, such as LVC.full."
            )

    @property
    def is_pack(self) -> bool:
        return self.filter is not None

    @property
    def can_share(self) -> bool:
        """What the shipped packs know is about LVC.full, on the standard view."""
        return self.category == LVC and self.scheme != NONE

    def generalise(self, label: str) -> str:
        """A label as a mined rule has it."""
        return label if self.scheme == NONE else portable_label(label)

    def comments(self) -> str:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return "".join(f"% {name}: {value}\n" for name, value in values if value)
