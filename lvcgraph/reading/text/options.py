"""How to read the input, checked in one place for the command and the library."""

from dataclasses import dataclass

from lvcgraph.errors import UsageError, excerpt, require_usage


@dataclass(frozen=True, slots=True)
class InputOptions:
    """Each field is the option with that name."""

    text: bool = False
    model: str | None = None
    lines: bool = False
    text_field: str | None = None
    encoding: str | None = None
    cache: bool = True

    def __post_init__(self) -> None:
        for name in ("model", "lines", "text_field"):
            option = name.replace("_", "-")
            require_usage(self.text or not getattr(self, name), f"--{option} goes with --text.")
        try:
            "".encode(self.encoding or "utf-8")
        except (LookupError, ValueError):
            raise UsageError(
                f"there is no encoding {excerpt(self.encoding or '')}. Name one such as cp1252, "
                "latin-1 or utf-16."
            ) from None
