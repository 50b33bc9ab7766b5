"""The syntax tree of requests and rule systems. Equality ignores where a thing was written."""

from dataclasses import dataclass, field
from typing import Literal

from lvcgraph.errors import Notice, RuleError


@dataclass(frozen=True, slots=True)
class Place:
    path: str | None = None
    line: int | None = None
    column: int | None = None

    def error(self, message: str) -> RuleError:
        return RuleError(message, self.path, self.line)

    def notice(self, message: str) -> Notice:
        return Notice(message, self.path, self.line)


@dataclass(frozen=True, slots=True)
class Placed:
    place: Place = field(default=Place(), compare=False, repr=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Field:
    """`N.lemma`, `e.label`, `meta.text` or `lexicon.column`."""

    owner: str
    name: str


# Tests of one value.


@dataclass(frozen=True, slots=True)
class OneOf:
    """`= a|b` or `<> a|b`. Both need a value, so "none of nothing" tests for presence."""

    values: tuple[str, ...]
    negated: bool = False


PRESENT = OneOf((), negated=True)


@dataclass(frozen=True, slots=True)
class Absent:
    pass


@dataclass(frozen=True, slots=True)
class Regex(Placed):
    """`re"..."` in the syntax of OCaml's Str module, or `/.../` in Perl's."""

    source: str
    style: Literal["str", "perl", "perl-ignore-case"]
    negated: bool = False


@dataclass(frozen=True, slots=True)
class InLexicon:
    column: Field
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Fallback:
    """`ExtPos=ADV/upos=ADV`: the other feature decides where the first is absent."""

    value: str
    other_feature: str
    other_value: str


Test = OneOf | Absent | Regex | InLexicon | Fallback


@dataclass(frozen=True, slots=True)
class FeatureTest(Placed):
    feature: str
    test: Test


# Tests of an edge label.


@dataclass(frozen=True, slots=True)
class Labels:
    """`-[obj|obl]->` or `-[^obj|obl]->`."""

    labels: tuple[str, ...]
    negated: bool = False


ANY_LABEL = Labels((), negated=True)


@dataclass(frozen=True, slots=True)
class LabelFeatures:
    """`-[1=obl, !2]->`."""

    tests: tuple[FeatureTest, ...]


LabelTest = Labels | LabelFeatures | Regex


# Clauses.


@dataclass(frozen=True, slots=True)
class NodeClause(Placed):
    """`X [...] | [...]`."""

    name: str
    alternatives: tuple[tuple[FeatureTest, ...], ...]


@dataclass(frozen=True, slots=True)
class EdgeClause(Placed):
    """An end that is `None` is the wildcard `*`."""

    source: str | None
    label: LabelTest
    target: str | None
    name: str | None = None


@dataclass(frozen=True, slots=True)
class FieldTest(Placed):
    """`X.lemma = "a"`, `!X.Case`; in a `global` block, a test of `meta`."""

    owner: str
    test: FeatureTest


@dataclass(frozen=True, slots=True)
class Comparison(Placed):
    """`X.Gender = Y.Gender`, `e.length > 2`."""

    left: Field
    operator: str
    right: Field | float


@dataclass(frozen=True, slots=True)
class Position(Placed):
    """`<`, `<<` or `->>` between nodes; `<<`, `><` or `<>` with edges."""

    left: str
    operator: str
    right: str


@dataclass(frozen=True, slots=True)
class Distance(Placed):
    """`delta(X, Y) = 2`, `length(X, Y) < 3`."""

    measure: str
    left: str
    right: str
    operator: str
    bound: int


@dataclass(frozen=True, slots=True)
class Structure(Placed):
    """`is_tree`, `is_not_projective` and the like."""

    name: str


Clause = NodeClause | EdgeClause | FieldTest | Comparison | Position | Distance | Structure


@dataclass(frozen=True, slots=True)
class Block(Placed):
    kind: str  # pattern, with, without or global
    clauses: tuple[Clause, ...]


@dataclass(frozen=True, slots=True)
class Request:
    blocks: tuple[Block, ...]


# Commands. A `side` is `:<` for before or `:>` for after.


@dataclass(frozen=True, slots=True)
class AddNode(Placed):
    node: str
    side: str | None = None
    site: str | None = None


@dataclass(frozen=True, slots=True)
class Insert(Placed):
    node: str
    side: str
    site: str


@dataclass(frozen=True, slots=True)
class Unorder(Placed):
    node: str


@dataclass(frozen=True, slots=True)
class DelNode(Placed):
    node: str


@dataclass(frozen=True, slots=True)
class AddEdge(Placed):
    """The label is one text, or features whose values may be fields of a matched edge."""

    source: str
    label: str | tuple[tuple[str, str | Field], ...]
    target: str
    name: str | None = None


@dataclass(frozen=True, slots=True)
class DelEdge(Placed):
    source: str
    label: str
    target: str


@dataclass(frozen=True, slots=True)
class DelNamedEdge(Placed):
    name: str


@dataclass(frozen=True, slots=True)
class DelFeat(Placed):
    field: Field


@dataclass(frozen=True, slots=True)
class Part:
    """An operand of `+`, perhaps sliced: `V.lemma[:3]`."""

    value: str | Field
    start: int | None = None
    stop: int | None = None


@dataclass(frozen=True, slots=True)
class SetFeat(Placed):
    field: Field
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class Shift(Placed):
    keyword: str  # shift, shift_in or shift_out
    source: str
    label: LabelTest
    target: str


@dataclass(frozen=True, slots=True)
class ConcatFeats(Placed):
    keyword: str  # append_feats or prepend_feats
    separator: str
    source: str
    features: Regex | None
    target: str


Command = (
    AddNode
    | Insert
    | Unorder
    | DelNode
    | AddEdge
    | DelEdge
    | DelNamedEdge
    | DelFeat
    | SetFeat
    | Shift
    | ConcatFeats
)


# Declarations.


@dataclass(frozen=True, slots=True)
class Lexicon(Placed):
    name: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class LexiconFile(Placed):
    name: str
    path: str


@dataclass(frozen=True, slots=True)
class Rule(Placed):
    name: str
    request: Request
    commands: tuple[Command, ...]
    lexicons: tuple[Lexicon, ...] = ()
    lexicon_files: tuple[LexiconFile, ...] = ()


@dataclass(frozen=True, slots=True)
class Reference(Placed):
    """A rule, package or strategy, by its dotted name."""

    name: str


@dataclass(frozen=True, slots=True)
class Combination(Placed):
    """`Onf(...)`, `Seq(...)` and so on; `Empty` is a `Seq` of nothing."""

    combinator: str
    steps: "tuple[Step, ...]"


Step = Reference | Combination


@dataclass(frozen=True, slots=True)
class Strategy(Placed):
    name: str
    step: Step


@dataclass(frozen=True, slots=True)
class Include(Placed):
    """`import` is an `include` inside a package that is named after the file."""

    keyword: str
    path: str


@dataclass(frozen=True, slots=True)
class Package(Placed):
    name: str
    declarations: "tuple[Declaration, ...]"


Declaration = Rule | Strategy | Package | Include
