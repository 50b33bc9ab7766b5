"""Find light-verb constructions in parsed text."""

from lvcgraph.version import __version__

__all__ = ["__version__"]
