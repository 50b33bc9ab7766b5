"""Tests that can never hold, because no word has that tag, label or feature."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from lvcgraph.errors import Notice, excerpt
from lvcgraph.grs import syntax as s
from lvcgraph.grs.labels import parse_label
from lvcgraph.grs.meaning import value_test
from lvcgraph.grs.system import Rule

_NOT_FEATURES = {
    **dict.fromkeys(("pos", "tag", "cat", "UPOS", "Upos", "upostag"), "Write upos"),
    **dict.fromkeys(("Lemma", "LEMMA", "lema", "lemme"), "Write lemma"),
    **dict.fromkeys(("Form", "FORM", "word"), "Write form"),
    **dict.fromkeys(
        ("deprel", "DEPREL", "dep", "rel"), "A label is tested on an edge: V -[obj]-> N"
    ),
}


@dataclass(frozen=True, slots=True)
class Inventory:
    """What rules see. `aliases` lead from the names of other schemes to those in it."""

    tags: Collection[str]
    labels: Collection[str]
    aliases: Mapping[str, str]


def unmatchable(rules: Sequence[Rule], inventory: Inventory) -> Iterator[tuple[Notice, bool]]:
    """Each finding, and whether it voids its whole test. What rules write is valid too."""
    valid: dict[str, set[str] | None] = {
        "upos": {*inventory.tags},
        "1": {*inventory.labels},
        "lvc": set(),
    }
    written = [item for rule in rules for c in rule.syntax.commands for item in _written(c)]
    for feature, value in written:
        if value is None:
            valid[feature] = None
        elif (values := valid.get(feature)) is not None:
            values.add(value)
    made_up = {feature for feature, _ in written}
    for rule in rules:
        for block in rule.syntax.request.blocks:
            for test in (test for clause in block.clauses for test in _tests(clause)):
                if test.feature in _NOT_FEATURES.keys() - made_up:
                    cause = f"rule {rule.name} tests {test.feature}, which words do not have"
                    yield test.place.notice(f"{cause}. {_NOT_FEATURES[test.feature]}."), True
                for value in getattr(test.test, "values", ()):
                    if test.feature in ("lemma", "form") and value != value.strip():
                        cause = f"in rule {rule.name}, {excerpt(value)} can never match"
                        yield test.place.notice(f"{cause}. Delete the space."), True
                # A guard that names no marker is for `guards` to report.
                is_guard = test.feature == "lvc" and block.kind == "without"
                if (values := valid.get(test.feature)) is not None and not is_guard:
                    is_void = values.isdisjoint(getattr(test.test, "values", ()))
                    for notice in _outside(rule, test, values, inventory.aliases):
                        yield notice, is_void


def _written(command: s.Command) -> Iterator[tuple[str, str | None]]:
    """Features of nodes and labels that a command sets; `None` is a value that it computes."""
    match command:
        case s.SetFeat(s.Field(_, "label"), (s.Part(str(text), None, None),)) | s.AddEdge(
            _, str(text)
        ):
            yield from parse_label(text)
        case s.SetFeat(s.Field(_, name), (s.Part(str(value), None, None),)):
            yield name, value
        case s.SetFeat(s.Field(_, name)):
            yield "1" if name == "label" else name, None
        case s.AddEdge(_, tuple(features)):
            yield from ((name, v if isinstance(v, str) else None) for name, v in features)


def _tests(clause: s.Clause) -> Iterator[s.FeatureTest]:
    """A test of a label is one of its main part, `1`."""
    match clause:
        case s.NodeClause(_, alternatives):
            yield from (test for tests in alternatives for test in tests)
        case s.FieldTest(owner, test) if owner != "meta":
            yield test
        case s.EdgeClause(label=s.LabelFeatures(tests)):
            yield from tests
        case s.EdgeClause(label=s.Labels(labels)):
            mains = (dict(parse_label(label)).get("1") for label in labels)
            yield s.FeatureTest("1", s.OneOf(tuple(filter(None, mains))), place=clause.place)


def _outside(
    rule: Rule, test: s.FeatureTest, valid: set[str], aliases: Mapping[str, str]
) -> Iterator[Notice]:
    kind = {"upos": "tag", "1": "label", "lvc": "marker"}[test.feature]
    if isinstance(test.test, s.Regex) and not any(map(value_test(test.test), valid)):
        yield test.place.notice(
            f"in rule {rule.name}, the regex {excerpt(test.test.source)} can never match a {kind}. "
            "It must cover the whole value."
        )
    for value in test.test.values if isinstance(test.test, s.OneOf) else ():
        if value not in valid:
            by_fold = {name.casefold(): name for name in sorted(valid)}
            close = get_close_matches(value.casefold(), by_fold, 1, 0)
            nearest = aliases.get(value) or (close and by_fold[close[0]])
            cure = f"The nearest is {nearest}." if nearest else "No rule makes any."
            yield test.place.notice(
                f"in rule {rule.name}, {excerpt(value)} can never match: "
                f"the pack has no such {kind}. {cure}"
            )
