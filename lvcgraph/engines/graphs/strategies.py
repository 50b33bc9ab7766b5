"""Running a strategy on one graph.

A strategy gives a set of graphs. Inside `Onf` it has a second meaning: one step, which may fail.
Methods may change the graph that they are given, so each branch works on a copy.
"""

from collections.abc import Iterable
from typing import Any

from lvcgraph.engines.graphs.commands import apply_rule, readings
from lvcgraph.engines.graphs.graph import Graph
from lvcgraph.engines.graphs.matcher import Match
from lvcgraph.engines.graphs.sieve import Sieve
from lvcgraph.grs.system import Program, Rule

# Grew's limits, which here grow with the sentence: rule applications, and those of one rule to
# the same words.
STEPS, STEPS_PER_WORD, REPEATS = 10_000, 100, 300
# Strategies can branch or go round without applying any rule.
_TURNS_PER_STEP = 50

Strategy = Program | Rule


class Rewriting:
    """One sentence on its way through a strategy."""

    def __init__(self, sieve: Sieve, seed: Graph) -> None:
        self._sieve = sieve
        self._seed = seed
        self._limit = STEPS + STEPS_PER_WORD * len(seed.order)
        self._steps = self._turns = 0
        self._repeats: dict[tuple[Any, ...], int] = {}

    def run(self, program: Program) -> list[Graph]:
        try:
            return self._results(program, self._seed.copy())
        except RecursionError:
            raise program.place.error(
                f"a strategy calls itself hundreds of times on {self._seed}. Repeat with Onf."
            ) from None

    def _results(self, strategy: Strategy, graph: Graph) -> list[Graph]:
        if isinstance(strategy, Rule):
            return self._distinct(self._each_application(strategy, graph))
        self._count_turn(strategy)
        parts = strategy.parts
        match strategy.combinator:
            case "Onf":
                return [self._normal_form(parts[0], graph)]
            case "Iter":
                return self._all_normal_forms(parts[0], graph)
            case "Alt":
                return self._distinct(
                    g for part in parts for g in self._results(part, graph.copy())
                )
            case "Pick":
                return self._results(parts[0], graph)[:1]
            case "Try":
                return self._results(parts[0], graph.copy()) or [graph]
            case "If":
                return self._results(parts[1 if self._can_step(parts[0], graph) else 2], graph)
        graphs = [graph]
        for part in parts:
            if len(graphs) == 1:
                graphs = self._results(part, graphs[0])
            else:
                graphs = self._distinct([g for each in graphs for g in self._results(part, each)])
        return graphs

    def _each_application(self, rule: Rule, graph: Graph) -> list[Graph]:
        results: list[Graph] = []

        def apply(match: Match) -> None:
            if rule.adds_nodes:
                # Under `Iter`, no two orders of adding nodes ever meet in one graph.
                self._count_repeat(rule, match)
            for reading in readings(rule, graph, match):
                results.append(self._apply(rule, graph.copy(), match, reading))

        self._sieve.matchers[rule].each(graph, apply)
        return results

    def _normal_form(self, strategy: Strategy, graph: Graph) -> Graph:
        while (stepped := self._step(strategy, graph)) is not None:
            graph = stepped
        return graph

    def _all_normal_forms(self, strategy: Strategy, graph: Graph) -> list[Graph]:
        waiting = [(self._changes(graph), graph)]
        seen, final = {waiting[0][0]}, []
        while waiting:
            own, graph = waiting.pop()
            following = {self._changes(g): g for g in self._results(strategy, graph.copy())}
            if following.keys() <= {own}:
                final.append(graph)
            waiting += [item for item in following.items() if item[0] not in seen]
            seen.update(following)
        return self._distinct(final)

    def _step(self, strategy: Strategy, graph: Graph, *, testing: bool = False) -> Graph | None:
        """A step that fails leaves the graph as it was.

        `Try` and `Iter` are such a step too, except when `testing` the condition of an `If`.
        """
        if isinstance(strategy, Rule):
            if self._sieve.needs[strategy] & self._sieve.lacking(graph):
                return None
            match = self._sieve.matchers[strategy].first(graph)
            if match is None:
                return None
            self._count_repeat(strategy, match)
            return self._apply(strategy, graph, match, next(readings(strategy, graph, match)))
        self._count_turn(strategy)
        parts = strategy.parts
        if strategy.combinator == "Alt":
            needs, lacking = self._sieve.needs, self._sieve.lacking(graph)
            for part in parts:
                if not needs.get(part, 0) & lacking and (
                    stepped := self._step(part, graph, testing=testing)
                ):
                    return stepped
            return None
        if strategy.combinator == "If":
            # As in Grew 1.19, the second branch is taken when the test succeeds.
            branch = parts[2 if self._can_step(parts[0], graph) else 1]
            return self._step(branch, graph, testing=testing)
        if testing and strategy.combinator == "Try":
            return self._step(parts[0], graph, testing=True) or graph
        if testing and strategy.combinator == "Iter":
            while (stepped := self._step(parts[0], graph, testing=True)) is not None:
                graph = stepped
            return graph
        current: Graph | None = graph.copy() if len(parts) > 1 else graph
        for part in parts:
            current = current and self._step(part, current, testing=testing)
        return current

    def _can_step(self, strategy: Strategy, graph: Graph) -> bool:
        return self._step(strategy, graph.copy(), testing=True) is not None

    def _apply(self, rule: Rule, graph: Graph, match: Match, reading: Any) -> Graph:
        self._steps += 1
        if self._steps > self._limit:
            raise rule.place.error(
                f"rule {rule.name} is still running after {self._limit:,} steps on {graph}. "
                "Give it a guard against loops, or use Onf in place of Iter."
            )
        apply_rule(rule, graph, match, reading)
        return graph

    def _count_repeat(self, rule: Rule, match: Match) -> None:
        nodes = [match[name] for name in rule.query.nodes]
        if rule.adds_nodes:
            # A rule that feeds on its own new nodes never meets the same match twice.
            nodes = [node for node in nodes if node < self._seed.origin.first_new]
        key = rule, *nodes
        self._repeats[key] = count = self._repeats.get(key, 0) + 1
        if count > REPEATS + len(self._seed.order):
            raise _endless(rule, self._seed)

    def _count_turn(self, program: Program) -> None:
        self._turns += 1
        if self._turns > _TURNS_PER_STEP * self._limit:
            raise program.place.error(
                f"this strategy never ends on {self._seed}. Repeat only what can fail."
            )

    def _distinct(self, graphs: Iterable[Graph]) -> list[Graph]:
        """In Grew's order, so that `Pick` takes the same one."""
        found = list(graphs)
        if len(found) < 2:
            return found
        by_changes = {self._changes(graph): graph for graph in found}
        return [by_changes[changes] for changes in sorted(by_changes)]

    def _changes(self, graph: Graph) -> tuple[Any, ...]:
        seed = self._seed
        features = []
        for node in sorted(graph.nodes):
            old, new = seed.nodes.get(node, {}), graph.nodes[node]
            if old is not new:
                changed = (name for name in sorted(old | new) if old.get(name) != new.get(name))
                features += [(node, name, name in new, new.get(name, "")) for name in changed]
        remaining = {
            edge for edge in seed.edges() if edge[0] in graph.nodes and edge[1] in graph.nodes
        }
        edges = remaining.symmetric_difference(graph.edges())
        return (
            tuple(sorted(node for node in seed.nodes if node not in graph.nodes)),
            tuple(graph.order),
            tuple(sorted((source, label, target) for source, target, label in edges)),
            tuple(features),
            graph.next_node,
        )


def _endless(rule: Rule, graph: Graph) -> Exception:
    return rule.place.error(
        f"rule {rule.name} loops on {graph}: it still matches after its commands have run. "
        "Add a guard, such as a `without` block that its own result satisfies."
    )
