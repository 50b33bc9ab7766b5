"""Passing over the rules that cannot match, without a search."""

from collections.abc import Hashable, Sequence
from functools import reduce
from operator import or_
from typing import Any

from lvcgraph.engines.graphs.graph import Graph
from lvcgraph.engines.graphs.matcher import Matcher
from lvcgraph.grs.labels import Label
from lvcgraph.grs.meaning import Answers
from lvcgraph.grs.system import Program, Rule


class Sieve:
    """The matchers of some rules, and the labels that each `needs`: a bit for each test of one."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        links = {link.key: link for rule in rules for link in rule.query.links}
        bits = {key: 1 << place for place, key in enumerate(links)}
        self.needs: dict[Program | Rule, int] = {
            rule: sum({bits[link.key] for link in rule.query.links}) for rule in rules
        }
        tests: dict[Hashable, Any] = {}
        self.matchers = {rule: Matcher(rule.query, tests) for rule in rules}

        def passed(label: Label) -> Any:
            return sum(bits[key] for key, link in links.items() if link.accepts(label))

        self._passed = Answers(passed).__getitem__

    def lacking(self, graph: Graph) -> int:
        """The tests that no edge of the graph passes."""
        found: int | None = graph.remembered.get(self)
        if found is None:
            found = graph.remembered[self] = ~reduce(or_, map(self._passed, graph.labelled), 0)
        return found
