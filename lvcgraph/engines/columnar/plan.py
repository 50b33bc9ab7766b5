"""Which rule systems can run on whole columns at once, and in what order their rules go.

Grew applies one rule to one match, then searches again. Applying a rule to all its matches
together gives the same markers only if no match depends on what another one did. The checks
here prove that from the rules alone; where they cannot, they raise `Unsupported`.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace

from lvcgraph.engines.columnar.actions import Action, Drop, Flag, Mark, Unsupported, read_action
from lvcgraph.engines.results import NOUN_EDGE, VERB_EDGE, WORD_EDGE
from lvcgraph.grs import query as q
from lvcgraph.grs import syntax as s
from lvcgraph.grs.labels import parse_label
from lvcgraph.grs.system import Program, Rule

MAX_STRATEGY_DEPTH = 100
MAX_STEPS = 50_000

# For each edge of a guard: the pattern's node, and which of the marker's edges could be it.
Guard = tuple[tuple[str, tuple[bool, ...]], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """One rule, as it is applied to all its matches at once.

    `query` lacks the guards that only the rule's own new markers could satisfy.
    """

    rule: Rule
    action: Action
    query: q.Query
    guards: tuple[Guard, ...]
    sees_changes: bool


def plan(program: Program) -> list[Step]:
    past = _Past()
    return [
        step for rules in _Unfolding().stages(program, 0) for step in _Stage(rules, past).steps()
    ]


class _Unfolding:
    """Spells a strategy out. Named ones can call themselves, or double at every level."""

    def __init__(self) -> None:
        self.size = 0

    def stages(self, program: Program | Rule, depth: int) -> Iterator[list[Rule]]:
        """The rules of each `Onf`, in the order in which Grew tries them."""
        if isinstance(program, Rule):
            raise Unsupported(program.place, f"rule {program.name} is run once, not under Onf")
        self._enter(program, depth)
        if program.combinator == "Onf":
            yield list(dict.fromkeys(self._alternatives(program.parts[0], depth + 1)))
        elif program.combinator in ("Seq", "Try", "Pick"):
            for part in program.parts:
                yield from self.stages(part, depth + 1)
        else:
            raise Unsupported(program.place, f"the strategy uses {program.combinator} outside Onf")

    def _alternatives(self, program: Program | Rule, depth: int) -> Iterator[Rule]:
        if isinstance(program, Rule):
            yield program
            return
        self._enter(program, depth)
        if program.combinator != "Alt" and len(program.parts) != 1:
            raise Unsupported(program.place, f"the strategy uses {program.combinator} inside Onf")
        for part in program.parts:
            yield from self._alternatives(part, depth + 1)

    def _enter(self, program: Program, depth: int) -> None:
        self.size += len(program.parts)
        if depth > MAX_STRATEGY_DEPTH:
            raise Unsupported(program.place, "the strategy calls itself")
        if self.size > MAX_STEPS:
            raise Unsupported(program.place, f"the strategy has over {MAX_STEPS:,} steps")


class _Past:
    """What earlier rules may have done: the kinds of marker, and the values of flags."""

    def __init__(self) -> None:
        self.marks: dict[str | None, list[Mark]] = defaultdict(list)
        self.flags: dict[str, set[str]] = defaultdict(set)
        self.features: set[str] = set()

    def record(self, action: Mark | Flag) -> None:
        self.features.update(action.features)
        if isinstance(action, Mark):
            self.marks[action.features.get("lvc")].append(action)
        else:
            for feature, value in action.features.items():
                self.flags[feature].add(value)

    def may_bind(self, query: q.Query, node: str, mark: Mark) -> bool:
        """False only if the node cannot be a marker of this kind."""
        ordered = [c for c in query.constraints if isinstance(c, q.PositionConstraint)]
        if any(node in c.needs for c in ordered) or any(node in c.needs for c in query.adjacent):
            return False
        for link in query.links:
            if link.target == node or (link.source == node and not any(mark.slots(link))):
                return False
        for test in query.tests_of(node):
            feature = test.refs[0].feature
            if not any(map(test.holds, [mark.features.get(feature), *self.flags.get(feature, ())])):
                return False
        return True

    def binds_earlier_marker(self, query: q.Query, node: str) -> bool:
        if any(link.target == node for link in query.links):
            return False
        tests = query.tests_of(node)
        # Shortcuts, so that a pack of thousands of rules is not checked pair by pair.
        if any(t.refs[0].feature not in self.features and not t.holds(None) for t in tests):
            return False
        names = [test for test in tests if test.refs[0].feature == "lvc"]
        return any(
            self.may_bind(query, node, mark)
            for name, marks in self.marks.items()
            if all(test.holds(name) for test in names)
            for mark in marks
        )

    def is_visible(self, query: q.Query) -> bool:
        return any(
            _reads(block, self.flags)
            or (self.marks and _counts_nodes(block))
            or any(self.binds_earlier_marker(block, node) for node in block.nodes)
            for block in query.blocks()
        )


class _Stage:
    """The rules of one `Onf`. Markers are made first, then flagged, then deleted."""

    def __init__(self, rules: Sequence[Rule], past: _Past) -> None:
        self.past = past
        self.actions = {rule: read_action(rule) for rule in rules}
        self.marks = [action for action in self.actions.values() if isinstance(action, Mark)]
        self.written: dict[str, set[str]] = defaultdict(set)
        for action in self.actions.values():
            for feature, value in action.features.items() if isinstance(action, Flag) else ():
                self.written[feature].add(value)

    def steps(self) -> list[Step]:
        steps = []
        for kind in (Mark, Flag, Drop):
            for rule, action in self.actions.items():
                if isinstance(action, kind):
                    steps.append(self._step(rule, action))
        return steps

    def _step(self, rule: Rule, action: Action) -> Step:
        query = rule.query
        guards: tuple[Guard, ...] = ()
        if self.marks and any(map(_counts_nodes, query.blocks())):
            raise _refuse(rule, "asks whether the graph is a tree, which markers change")
        if isinstance(action, Mark):
            query, guards = self._check_mark(rule, action)
        else:
            self._check_change(rule, action)
        step = Step(rule, action, query, guards, self.past.is_visible(query))
        if not isinstance(action, Drop):
            self.past.record(action)
        return step

    def _check_mark(self, rule: Rule, mark: Mark) -> tuple[q.Query, tuple[Guard, ...]]:
        query = rule.query
        if any(_reads(block, self.written) for block in query.blocks()):
            raise _refuse(rule, "reads a feature that a rule of the same Onf sets")
        if any(self.past.binds_earlier_marker(query, node) for node in mark.targets):
            raise _refuse(rule, "may point its marker at another marker")
        guards, kept = [], []
        for constraint in query.constraints:
            if isinstance(constraint, q.Extension) and not constraint.wanted:
                block = constraint.query
                if self._binds(block, [mark]):
                    guards.append(self._read_guard(rule, block, mark))
                    if _needs_marker(block, block.nodes[0]) and not self.past.is_visible(block):
                        continue
            kept.append(constraint)
        positive = [c for c in kept if not isinstance(c, q.Extension) or c.wanted]
        if self._binds(replace(query, constraints=tuple(positive)), self.marks):
            raise _refuse(rule, "has a node that could be a marker made in the same Onf")
        if not any(_stops_own_match(guard, mark) for guard in guards):
            raise _refuse(rule, "has no `without` that its own marker satisfies")
        return replace(query, constraints=tuple(kept)), tuple(guards)

    def _read_guard(self, rule: Rule, block: q.Query, mark: Mark) -> Guard:
        marker = next(iter(block.nodes), "")
        tests = block.tests_of(marker)
        if (
            len(block.nodes) != 1
            or not block.links
            or len(tests) < len(block.constraints)
            or block.adjacent
            or any(link.source != marker for link in block.links)
            or not all(test.holds(mark.features.get(test.refs[0].feature)) for test in tests)
        ):
            raise _refuse(rule, "has a `without` that looks at more than one marker and its edges")
        return tuple((link.target, mark.slots(link)) for link in block.links)

    def _check_change(self, rule: Rule, action: Flag | Drop) -> None:
        query, node = rule.query, action.node
        if isinstance(action, Drop):
            if self.marks or not _needs_marker(query, node):
                raise _refuse(rule, "deletes a word, or a marker in an Onf that also makes some")
            # Each deletion changes what the other nodes of the next match could be.
            rivals = [mark for marks in self.past.marks.values() for mark in marks]
            if any(map(_counts_nodes, query.blocks())):
                raise _refuse(rule, "asks whether the graph is a tree, which markers change")
        else:
            rivals = self.marks
        if self._binds(query, rivals, but=node):
            raise _refuse(rule, "looks at a second marker, which the same Onf makes or deletes")
        guards = _flag_guards(query, node) if isinstance(action, Flag) else {}
        for block in query.blocks():
            for test in _reads(block, self.written):
                values = self.written.get(test.refs[0].feature, ())
                if test not in guards or any(test.holds(v) == guards[test] for v in values):
                    raise _refuse(rule, "depends on a feature that a rule of the same Onf sets")
        if isinstance(action, Flag) and not any(
            t.refs[0].feature in action.features for t in guards
        ):
            raise _refuse(rule, "does not test for the feature that it sets")

    def _binds(self, query: q.Query, marks: Sequence[Mark], but: str | None = None) -> bool:
        return any(
            self.past.may_bind(block, node, mark)
            for block in query.blocks()
            for node in block.nodes
            if (block, node) != (query, but)
            for mark in marks
        )


def _refuse(rule: Rule, reason: str) -> Unsupported:
    return Unsupported(rule.place, f"rule {rule.name} {reason}")


def _reads(block: q.Query, features: Container[str]) -> list[q.ValueConstraint]:
    return [
        test
        for test in block.constraints
        if isinstance(test, q.ValueConstraint)
        and any(ref.kind == "node" and ref.feature in features for ref in test.refs)
    ]


def _counts_nodes(block: q.Query) -> bool:
    shapes = (c.structure for c in block.constraints if isinstance(c, q.Shape))
    return not {"tree", "forest"}.isdisjoint(shapes)


def _needs_marker(query: q.Query, node: str) -> bool:
    """Whether no word could be this node."""
    roles = {parse_label(label) for label in (VERB_EDGE, NOUN_EDGE, WORD_EDGE)}
    return any(
        t.refs[0].feature == "lvc" and not t.holds(None) for t in query.tests_of(node)
    ) or any(
        link.source == node
        and isinstance(link.test, s.Labels)
        and not link.test.negated
        and set(map(parse_label, link.test.labels)) <= roles
        for link in query.links
    )


def _stops_own_match(guard: Guard, mark: Mark) -> bool:
    return all(
        any(fits and target == node for fits, target in zip(slots, mark.targets, strict=True))
        for node, slots in guard
    )


def _flag_guards(query: q.Query, node: str) -> dict[q.ValueConstraint, bool]:
    """The lone tests of the node, with the answer that each must give for the rule to match."""
    guards = dict.fromkeys(query.tests_of(node), True)
    for constraint in query.constraints:
        if isinstance(constraint, q.Extension):
            block = constraint.query
            tests = block.tests_of(node)
            if len(tests) == len(block.constraints) == 1 and not block.visits:
                guards[tests[0]] = constraint.wanted
    return guards
