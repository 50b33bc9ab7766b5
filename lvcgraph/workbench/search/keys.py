"""Grew's keys for grouping matches."""

from collections.abc import Callable, Sequence

from lvcgraph.corpus.column import Column
from lvcgraph.engines.columnar.table import Table
from lvcgraph.engines.results import Matches
from lvcgraph.errors import RuleError, excerpt

Key = Callable[[Table, Matches], Column]


def match_key(key: str, nodes: Sequence[str]) -> Key | None:
    """None for a plain name, which splits the corpus."""
    node, dot, feature = key.partition(".")
    if not dot and key not in nodes:
        return None
    if node not in nodes or not feature:
        raise RuleError(
            f"{excerpt(key)} is no feature of a node of the request. "
            f"Write one such as {(*nodes, 'N')[0]}.lemma."
        )
    return lambda table, matches: table.feature(feature).take(matches.nodes[node])
