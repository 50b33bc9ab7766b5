"""Carrying out a rule's commands on one match."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from lvcgraph.engines.graphs.graph import Edge, Graph
from lvcgraph.engines.graphs.matcher import Match, value_getter
from lvcgraph.engines.reading import COLUMN_FEATURES
from lvcgraph.errors import excerpt
from lvcgraph.grs import syntax as s
from lvcgraph.grs.labels import Label, make_label, parse_label
from lvcgraph.grs.meaning import edge_feature, label_test, value_test
from lvcgraph.grs.system import Rule

# A rule that doubles a value would fill the memory long before it counted as a loop.
MAX_VALUE_LENGTH = 1 << 20


class _Failure(Exception):
    """What a command cannot do, and the cure."""


def readings(rule: Rule, graph: Graph, match: Match) -> Iterator[Sequence[str]]:
    """A value for each lexicon field in the commands. Several rows may fit: `Onf` takes the
    first reading, and a rule on its own gives a graph for each.
    """
    if not rule.query.lexicons:
        return iter([()])
    choices = []
    for command in rule.syntax.commands:
        for part in command.parts if isinstance(command, s.SetFeat) else ():
            if isinstance(field := part.value, s.Field) and _is_lexicon(rule, field.owner):
                use = rule.query.lexicons[field.owner]
                rows = use.rows([value_getter(ref)(graph, match) for ref in use.refs])
                choices.append(sorted({row[field.name] for row in rows}))
    return product(*choices)


def _is_lexicon(rule: Rule, name: str) -> bool:
    query = rule.query
    return name in query.lexicons and name not in (*query.nodes, *(k.name for k in query.links))


def apply_rule(rule: Rule, graph: Graph, match: Match, reading: Sequence[str]) -> None:
    application = _Application(rule, graph, match, reading)
    for command in rule.syntax.commands:
        try:
            application.run(command)
        except _Failure as failure:
            cause, cure = failure.args
            raise command.place.error(f"rule {rule.name} {cause} in {graph}. {cure}") from None


class _Application:
    """Runs a rule's commands on one match."""

    def __init__(self, rule: Rule, graph: Graph, match: Match, reading: Sequence[str]) -> None:
        self.rule, self.graph = rule, graph
        self.nodes: dict[str, int] = {name: match[name] for name in rule.query.nodes}
        self.edges: dict[str, Edge] = {link.name: match[link.name] for link in rule.query.links}
        self.reading = iter(reading)

    def run(self, command: s.Command) -> None:
        graph = self.graph
        match command:
            case s.SetFeat():
                texts = [self._text(part.value)[part.start : part.stop] for part in command.parts]
                self._set(command.field, "".join(texts))
            case s.AddEdge():
                ends = self._node(command.source), self._node(command.target)
                graph.add_edge(edge := (*ends, self._label(command.label)))
                if command.name:
                    self.edges[command.name] = edge
            case s.DelNamedEdge():
                graph.remove_edge(self.edges[command.name])
            case s.DelFeat():
                self._set(command.field, None)
            case s.AddNode(name, side, site):
                self.nodes[name] = graph.add_node()
                if side and site:
                    self._insert(name, side, site)
            case s.Insert(name, side, site):
                self._insert(name, side, site)
            case s.Unorder(name):
                graph.place(self.nodes[name], None)
            case s.DelNode(name):
                graph.remove_node(self.nodes[name])
            case s.DelEdge(source, text, target):
                graph.remove_edge((self.nodes[source], self.nodes[target], parse_label(text)))
            case s.Shift():
                self._shift(command)
            case s.ConcatFeats():
                self._concatenate(command)

    def _node(self, name: str) -> int:
        if self.nodes[name] not in self.graph.nodes:
            raise _Failure(f"uses {name} after deleting it", "Put del_node last.")
        return self.nodes[name]

    def _insert(self, name: str, side: str, site: str) -> None:
        position = self.graph.positions.get(self._node(site))
        if position is None:
            raise _Failure(f"puts a node beside {site}, which has no position,", "Name a word.")
        if self._node(name) in self.graph.positions:
            raise _Failure(
                f"inserts {name}, which has a position,", f"Write `unorder {name}` first."
            )
        self.graph.place(self.nodes[name], position + (side == ":>"))

    def _label(self, label: str | tuple[tuple[str, str | s.Field], ...]) -> Label:
        if isinstance(label, str):
            return parse_label(label)
        return make_label({name: self._text(value) for name, value in label})

    def _text(self, value: str | s.Field) -> str:
        if isinstance(value, str):
            return value
        if _is_lexicon(self.rule, value.owner):
            return next(self.reading)
        if value.owner in self.edges:
            found = edge_feature(self.edges[value.owner][2], value.name)
        else:
            found = self.graph.nodes[self._node(value.owner)].get(value.name)
        if found is None:
            raise _Failure(
                f"reads {value.owner}.{value.name}, which is absent",
                f"Ask for it in the pattern: `{value.owner}.{value.name} = *`.",
            )
        return found

    def _set(self, field: s.Field, value: str | None) -> None:
        _check_value(value or "")
        if field.owner in self.edges:
            return self._relabel(field, value)
        return self.graph.set_feature(self._node(field.owner), field.name, value)

    def _relabel(self, field: s.Field, value: str | None) -> None:
        source, target, old = self.edges[field.owner]
        if not self.graph.has_edge((source, target, old)):
            raise _Failure(f"changes {field.owner} after deleting it", "Put del_edge last.")
        if field.name == "label" and value is not None:
            new = parse_label("" if value == "_" else value)
        else:
            new = _with_feature(old, field.name, value)
        self._move((source, target, old), (source, target, new))
        self.edges[field.owner] = source, target, new

    def _move(self, old: Edge, new: Edge) -> None:
        self.graph.remove_edge(old)
        self.graph.add_edge(new)

    def _shift(self, command: s.Shift) -> None:
        """Edges that end at a node of the rule stay where they are."""
        old, new = self._node(command.source), self._node(command.target)
        graph, accepts, own = self.graph, label_test(command.label), set(self.nodes.values())
        outgoing = [] if command.keyword == "shift_in" else graph.outgoing[old]
        incoming = [] if command.keyword == "shift_out" else graph.incoming[old]
        for _, other, label in outgoing:
            if other not in own and accepts(label):
                self._move((old, other, label), (new, other, label))
        for other, _, label in incoming:
            if other not in own and accepts(label):
                self._move((other, old, label), (other, new, label))

    def _concatenate(self, command: s.ConcatFeats) -> None:
        source, node = self.graph.nodes[self._node(command.source)], self._node(command.target)
        wanted = value_test(command.features or s.PRESENT)
        for name, value in source.items():
            if name not in COLUMN_FEATURES and wanted(name):
                target = self.graph.nodes[node]
                values = [target[name], value] if name in target else [value]
                ordered = values if command.keyword == "append_feats" else reversed(values)
                self._set(s.Field(command.target, name), command.separator.join(ordered))


@lru_cache(maxsize=1 << 12)
def _with_feature(label: Label, name: str, value: str | None) -> Label:
    changed = {**dict(label), name: value}
    return make_label({name: text for name, text in changed.items() if text is not None})


def _check_value(value: str) -> None:
    if len(value) > MAX_VALUE_LENGTH:
        raise _Failure("makes a value of over a million characters", "It loops: give it a guard.")
    if "\t" in value or "\n" in value:
        cause = f"writes {excerpt(value)}, with a tab or a line end,"
        raise _Failure(cause, "CoNLL-U has no room for those: take them out.")
