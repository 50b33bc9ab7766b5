"""The three things that a rule's commands may do on the columnar engine."""

from dataclasses import dataclass

from lvcgraph.errors import Notice
from lvcgraph.grs import syntax as s
from lvcgraph.grs.labels import label_text, make_label, parse_label
from lvcgraph.grs.printer import print_command
from lvcgraph.grs.query import Link
from lvcgraph.grs.system import Rule


class Unsupported(Exception):
    """The columnar engine might give another answer than Grew."""

    def __init__(self, place: s.Place, reason: str) -> None:
        super().__init__(place, reason)
        self.notice: Notice = place.notice(reason)


@dataclass(frozen=True, slots=True, eq=False)
class Mark:
    """Add a node with these features, and an edge with each label to each target."""

    features: dict[str, str]
    labels: tuple[str, ...]
    targets: tuple[str, ...]

    def slots(self, link: Link) -> tuple[bool, ...]:
        """Which of the marker's edges the link accepts."""
        return tuple(link.accepts(parse_label(label)) for label in self.labels)


@dataclass(frozen=True, slots=True, eq=False)
class Flag:
    """Set features of one matched node."""

    node: str
    features: dict[str, str]


@dataclass(frozen=True, slots=True, eq=False)
class Drop:
    """Delete one matched marker."""

    node: str


Action = Mark | Flag | Drop


def read_action(rule: Rule) -> Action:
    commands = rule.syntax.commands
    match commands:
        case (s.DelNode(node),):
            return Drop(node)
        case (s.AddNode(node, None), *rest):
            is_new = True
        case (s.SetFeat(s.Field(node, _)), *_) if node in rule.query.nodes:
            is_new, rest = False, list(commands)
        case _:
            raise _rewrites(rule, commands[0] if commands else None)
    features: dict[str, str] = {}
    edges: dict[tuple[str, str], None] = {}
    for command in rest:
        match command:
            case s.SetFeat(s.Field(owner, name), (s.Part(str(value), None, None),)) if (
                owner == node and value.strip() and (is_new or name != "lvc")
            ):
                features[name] = value
            case s.AddEdge(source, label, target, None) if (
                is_new and source == node != target and (text := _plain_label(label))
            ):
                edges[text, target] = None
            case _:
                raise _rewrites(rule, command)
    if not is_new:
        return Flag(node, features)
    return Mark(features, tuple(label for label, _ in edges), tuple(end for _, end in edges))


def _plain_label(label: str | tuple[tuple[str, str | s.Field], ...]) -> str | None:
    """The label's text, unless it is copied from the match or would pass for another thing."""
    if isinstance(label, str):
        parsed = parse_label(label)
    else:
        parsed = make_label({name: value for name, value in label if isinstance(value, str)})
        if len(parsed) < len(label):
            return None
    text = label_text(parsed)
    is_special = not dict(parsed).keys().isdisjoint(["lvc", "enhanced"])
    return None if is_special or parse_label(text) != parsed else text


def _rewrites(rule: Rule, command: s.Command | None) -> Unsupported:
    what = f"`{print_command(command)}`" if command else "no command"
    return Unsupported(
        rule.place,
        f"rule {rule.name} has {what}, which does not just mark, flag or delete a marker",
    )
