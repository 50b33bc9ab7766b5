"""Nodes that are declared in ways that cannot all hold."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from lvcgraph.grs import syntax as s


def feature_tests(clauses: Iterable[s.Clause]) -> dict[tuple[str, str], list[s.FeatureTest]]:
    """The tests that must all hold, for each owner and feature."""
    tests: dict[tuple[str, str], list[s.FeatureTest]] = defaultdict(list)
    for clause in clauses:
        match clause:
            case s.NodeClause(name, (only,)):
                for test in only:
                    tests[name, test.feature].append(test)
            case s.FieldTest(owner, test):
                tests[owner, test.feature].append(test)
    return tests


def can_hold(tests: Sequence[s.FeatureTest]) -> bool:
    lists = [test.test for test in tests if isinstance(test.test, s.OneOf)]
    if lists and any(isinstance(test.test, s.Absent) for test in tests):
        return False
    allowed = [set(test.values) for test in lists if not test.negated]
    excluded = {value for test in lists if test.negated for value in test.values}
    return not allowed or bool(set.intersection(*allowed) - excluded)


def refuse_contradictions(clauses: Sequence[s.Clause]) -> None:
    nodes = {clause.name for clause in clauses if isinstance(clause, s.NodeClause)}
    for clause in clauses:
        if isinstance(clause, s.EdgeClause):
            nodes |= {end for end in (clause.source, clause.target) if end}
    for (owner, feature), tests in feature_tests(clauses).items():
        if owner in nodes and not can_hold(tests):
            raise tests[-1].place.error(
                f"the tests of {owner}.{feature} cannot all hold. "
                f"For either of two values, write {owner} [{feature}=a|b]."
            )
