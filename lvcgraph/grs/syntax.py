"""The syntax tree of requests and rule systems. Equality ignores where a thing was written."""

from dataclasses import dataclass, field
from typing import Literal

from lvcgraph.errors import Notice, RuleError

MAX_NESTING = 50


@dataclass(frozen=True, slots=True)
class Place:
    """Where in a file something is written."""

    path: str | None = None
    line: int | None = None
    column: int | None = None

    def error(self, message: str) -> RuleError:
        return RuleError(message, self.path, self.line)

    def notice(self, message: str) -> Notice:
        return Notice(message, self.path, self.line)


@dataclass(frozen=True, slots=True)
class Placed:
    """Syntax that knows its place, for messages."""

    place: Place = field(default=Place(), compare=False, repr=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Field:
    """A named value: `N.lemma`, `e.label`, `meta.text` or `lexicon.column`."""

    owner: str
    name: str


# Tests of one value.


@dataclass(frozen=True, slots=True)
class OneOf:
    """A test against some values: `= a|b` or `<> a|b`. Both need a value, so "none of nothing"
    tests for presence.
    """

    values: tuple[str, ...]
    negated: bool = False


PRESENT = OneOf((), negated=True)


@dataclass(frozen=True, slots=True)
class Absent:
    """The test that a feature has no value."""


@dataclass(frozen=True, slots=True)
class Regex(Placed):
    """A test against a pattern: `re"..."` in the syntax of OCaml's Str module, or `/.../` in
    Perl's.
    """

    source: str
    style: Literal["str", "perl", "perl-ignore-case"]
    negated: bool = False


@dataclass(frozen=True, slots=True)
class InLexicon:
    """A test against a column of a lexicon."""

    column: Field
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Fallback:
    """A test with a second choice, as in `ExtPos=ADV/upos=ADV`: the other feature decides where the
    first is absent.
    """

    value: str
    other_feature: str
    other_value: str


Test = OneOf | Absent | Regex | InLexicon | Fallback


@dataclass(frozen=True, slots=True)
class FeatureTest(Placed):
    """One test of a node's feature."""

    feature: str
    test: Test


# Tests of an edge label.


@dataclass(frozen=True, slots=True)
class Labels:
    """The labels that an edge may have: `-[obj|obl]->` or `-[^obj|obl]->`."""

    labels: tuple[str, ...]
    negated: bool = False


ANY_LABEL = Labels((), negated=True)


@dataclass(frozen=True, slots=True)
class LabelFeatures:
    """Tests on the parts of a label: `-[1=obl, !2]->`."""

    tests: tuple[FeatureTest, ...]


LabelTest = Labels | LabelFeatures | Regex


# Clauses.


@dataclass(frozen=True, slots=True)
class NodeClause(Placed):
    """A node with its tests: `X [...] | [...]`."""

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
    """A test that stands alone: `X.lemma = "a"`, `!X.Case`; in `global`, a test of `meta`."""

    owner: str
    test: FeatureTest


@dataclass(frozen=True, slots=True)
class Comparison(Placed):
    """A relation between two values: `X.Gender = Y.Gender`, `e.length > 2`."""

    left: Field
    operator: str
    right: Field | float


@dataclass(frozen=True, slots=True)
class Position(Placed):
    """A relation of order: `<`, `<<` or `->>` between nodes; `<<`, `><` or `<>` with edges."""

    left: str
    operator: str
    right: str


@dataclass(frozen=True, slots=True)
class Distance(Placed):
    """A test of how far apart two words are: `delta(X, Y) = 2`, `length(X, Y) < 3`."""

    measure: str
    left: str
    right: str
    operator: str
    bound: int


@dataclass(frozen=True, slots=True)
class Structure(Placed):
    """A test of the whole graph: `is_tree`, `is_not_projective` and the like."""

    name: str


Clause = NodeClause | EdgeClause | FieldTest | Comparison | Position | Distance | Structure


@dataclass(frozen=True, slots=True)
class Block(Placed):
    """A `pattern`, `with`, `without` or `global` block."""

    kind: str  # pattern, with, without or global
    clauses: tuple[Clause, ...]


@dataclass(frozen=True, slots=True)
class Request:
    """What to look for, as a series of blocks."""

    blocks: tuple[Block, ...]


# Commands. A `side` is `:<` for before or `:>` for after.


@dataclass(frozen=True, slots=True)
class AddNode(Placed):
    """The command `add_node`."""

    node: str
    side: str | None = None
    site: str | None = None


@dataclass(frozen=True, slots=True)
class Insert(Placed):
    """The command `insert`."""

    node: str
    side: str
    site: str


@dataclass(frozen=True, slots=True)
class Unorder(Placed):
    """The command `unorder`."""

    node: str


@dataclass(frozen=True, slots=True)
class DelNode(Placed):
    """The command `del_node`."""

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
    """The command `del_edge`, with both ends and a label."""

    source: str
    label: str
    target: str


@dataclass(frozen=True, slots=True)
class DelNamedEdge(Placed):
    """The command `del_edge`, with an edge's name."""

    name: str


@dataclass(frozen=True, slots=True)
class DelFeat(Placed):
    """The command `del_feat`."""

    field: Field


@dataclass(frozen=True, slots=True)
class Part:
    """An operand of `+`, perhaps sliced: `V.lemma[:3]`."""

    value: str | Field
    start: int | None = None
    stop: int | None = None


@dataclass(frozen=True, slots=True)
class SetFeat(Placed):
    """The command that gives a feature a value."""

    field: Field
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class Shift(Placed):
    """The commands `shift`, `shift_in` and `shift_out`."""

    keyword: str  # shift, shift_in or shift_out
    source: str
    label: LabelTest
    target: str


@dataclass(frozen=True, slots=True)
class ConcatFeats(Placed):
    """The commands `append_feats` and `prepend_feats`."""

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
    """A table of words that a rule consults."""

    name: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class LexiconFile(Placed):
    """A lexicon that has yet to be read from its file."""

    name: str
    path: str


@dataclass(frozen=True, slots=True)
class Rule(Placed):
    """A request with its commands."""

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
    """A strategy made of others: `Onf(...)`, `Seq(...)` and so on; `Empty` is an empty `Seq`."""

    combinator: str
    steps: "tuple[Step, ...]"


Step = Reference | Combination


@dataclass(frozen=True, slots=True)
class Strategy(Placed):
    """A strategy with a name."""

    name: str
    step: Step


@dataclass(frozen=True, slots=True)
class Include(Placed):
    """A reference to another file.

    `import` is an `include` inside a package that is named after the file.
    """

    keyword: str
    path: str


@dataclass(frozen=True, slots=True)
class Package(Placed):
    """Declarations under one name."""

    name: str
    declarations: "tuple[Declaration, ...]"


Declaration = Rule | Strategy | Package | Include
