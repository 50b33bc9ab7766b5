"""Every feature that this version can compute."""

from collections import ChainMap
from typing import Any

from lvcgraph.models.trees import counts, lexical, shape
from lvcgraph.models.trees.features import Feature

_GROUPS: list[dict[str, Feature[Any]]] = [counts.FEATURES, lexical.FEATURES, shape.FEATURES]
# It lists the last group first. Training draws features by their place, so a seed needs the order.
FEATURES = ChainMap(*_GROUPS)


def current_features() -> tuple[str, ...]:
    """Those that a new model learns from."""
    return tuple(name for name, feature in FEATURES.items() if not feature.retired)
