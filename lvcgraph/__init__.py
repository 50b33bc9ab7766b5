"""Find light-verb constructions in parsed text."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from lvcgraph.errors import InputError, LvcgraphError, PackError, RuleError
from lvcgraph.version import __version__

if TYPE_CHECKING:
    from lvcgraph.api import Finder, compare, evaluate, load, mine, new_pack, train
    from lvcgraph.pipeline.results import Lvc
    from lvcgraph.pipeline.stream import Results
    from lvcgraph.scoring.counts import Counts

__all__ = [
    "Counts",
    "Finder",
    "InputError",
    "Lvc",
    "LvcgraphError",
    "PackError",
    "Results",
    "RuleError",
    "__version__",
    "compare",
    "evaluate",
    "load",
    "mine",
    "new_pack",
    "train",
]


def __getattr__(name: str) -> Any:
    """The rest comes on first use: `--help`, and spaCy's look at our entry point, need none."""
    if name not in __all__:
        raise AttributeError(f"module 'lvcgraph' has no attribute {name!r}")
    return getattr(
        import_module("lvcgraph.pipeline.results" if name == "Lvc" else "lvcgraph.api"), name
    )


def __dir__() -> list[str]:
    return __all__
