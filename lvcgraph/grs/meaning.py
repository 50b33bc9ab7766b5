"""What each test means. Every engine calls these, so none can disagree about a value.

A value is a string, or `None` where the feature is absent.
"""

import operator
from collections.abc import Callable
from typing import Any

from lvcgraph.grs import syntax as s
from lvcgraph.grs.labels import Label, label_text, parse_label, short_text
from lvcgraph.grs.regexes import matcher

Value = str | None
_MOST_ANSWERS = 200_000

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}

# A number that tells the nodes of a sentence apart: words have their place, from 1.
NODE_ID = "__id__"
# Grew reads these features as numbers, and compares no others with < and >.
_ACOUSTIC = ("Duration", "MeanF0", "AvgAmplitude", "MaxAmplitude")
_SCALES = ("", "Normalized", "NormalizedGlobal", "GlobalZscore", "LocalZscore")
NUMERIC_FEATURES = frozenset(
    [
        *(NODE_ID, "length", "delta", "level", "weight", "freq", "freq_old", "freq_new"),
        *("_start", "_stop", "AlignBegin", "AlignEnd", "SemitonesFromUtteranceMean"),
        *(measure + scale for measure in _ACOUSTIC for scale in _SCALES),
    ]
)


def as_number(value: Value) -> float | None:
    try:
        return None if value is None else float(value)
    except ValueError:
        return None


def value_test(test: s.OneOf | s.Absent | s.Regex, feature: str = "") -> Callable[[Value], bool]:
    if isinstance(test, s.Absent):
        return lambda value: value is None
    negated = test.negated
    if isinstance(test, s.Regex):
        matches = matcher(test)
        return lambda value: value is not None and matches(value) != negated
    if feature in NUMERIC_FEATURES:
        numbers = frozenset(map(as_number, test.values)) - {None}
        return lambda value: value is not None and (as_number(value) in numbers) != negated
    values = frozenset(test.values)
    return lambda value: value is not None and (value in values) != negated


def fallback_test(test: s.Fallback) -> Callable[[Value, Value], bool]:
    return lambda value, other: other == test.other_value if value is None else value == test.value


def comparison_test(sign: str, *, numeric: bool) -> Callable[[Value, Value], bool]:
    """Both values must exist, for `<>` too."""

    def holds(left: Value, right: Value) -> bool:
        pair = (as_number(left), as_number(right)) if numeric else (left, right)
        return None not in pair and bool(OPERATORS[sign](*pair))

    return holds


class Answers(dict[Any, bool]):
    """What a test has said. Unlike a cache of `functools`, it can be sent to a cluster."""

    def __init__(self, test: Callable[[Any], bool]) -> None:
        self._test = test

    def __missing__(self, value: Any) -> bool:
        if len(self) >= _MOST_ANSWERS:
            self.clear()
        self[value] = answer = self._test(value)
        return answer


def label_test(test: s.LabelTest) -> Callable[[Label], bool]:
    if isinstance(test, s.Labels):
        labels, negated = frozenset(map(parse_label, test.labels)), test.negated
        return lambda label: (label in labels) != negated
    if isinstance(test, s.Regex):
        matches = value_test(test)
        return Answers(lambda label: matches(short_text(label))).__getitem__
    tests = []
    for feature in test.tests:
        assert isinstance(feature.test, s.OneOf | s.Absent)
        tests.append((feature.feature, value_test(feature.test, feature.feature)))
    return Answers(lambda label: all(t(dict(label).get(name)) for name, t in tests)).__getitem__


def edge_feature(label: Label, feature: str) -> Value:
    return (label_text(label) or "_") if feature == "label" else dict(label).get(feature)


# Tests of positions take integers or whole arrays of them, hence & and | for `and` and `or`.


def precedes(left: Any, right: Any) -> Any:
    return left < right


def covered(node: Any, one_end: Any, other_end: Any) -> Any:
    """`X << e`: the node lies strictly under the edge."""
    return ((one_end < node) & (node < other_end)) | ((other_end < node) & (node < one_end))


def distance_test(clause: s.Distance) -> Callable[[Any, Any], Any]:
    compare, signed = OPERATORS[clause.operator], clause.measure == "delta"
    return lambda left, right: compare(right - left if signed else abs(right - left), clause.bound)


def edges_test(sign: str) -> Callable[[Any, Any, Any, Any], Any]:
    """`e <> f`: side by side. `e << f`: e under f. `e >< f`: crossing."""

    def holds(e_source: Any, e_target: Any, f_source: Any, f_target: Any) -> Any:
        e_left, e_right = _sorted_pair(e_source, e_target)
        f_left, f_right = _sorted_pair(f_source, f_target)
        if sign == "<>":
            return (e_right <= f_left) | (f_right <= e_left)
        if sign == "<<":
            overlap = (e_right > f_left) & (f_right > e_left)
            inside = (f_left <= e_left) & (e_right <= f_right)
            return overlap & inside & ((f_left < e_left) | (e_right < f_right))
        return ((e_left < f_left) & (f_left < e_right) & (e_right < f_right)) | (
            (f_left < e_left) & (e_left < f_right) & (f_right < e_right)
        )

    return holds


def _sorted_pair(one: Any, other: Any) -> tuple[Any, Any]:
    low = (one + other - abs(one - other)) // 2
    return low, one + other - low
