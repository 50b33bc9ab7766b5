"""Libraries that only some features need."""

from importlib import import_module
from typing import Any

from lvcgraph.errors import LvcgraphError


def require(module: str, purpose: str, extra: str = "context") -> Any:
    try:
        return import_module(module)
    except ImportError:
        raise LvcgraphError(
            f"{purpose} needs {module.partition('.')[0]}. "
            f"Run `pip install '.[{extra}]'` in a clone of lvcgraph."
        ) from None
