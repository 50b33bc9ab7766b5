"""Rules that are repeated, and that nothing they do can stop from matching again."""

from collections.abc import Iterator

from lvcgraph.errors import Notice
from lvcgraph.grs import query as q
from lvcgraph.grs import syntax as s
from lvcgraph.grs.labels import make_label, parse_label
from lvcgraph.grs.system import Program, Rule
from lvcgraph.grs.words import write_value


def unguarded(program: Program) -> Iterator[Notice]:
    loops = [
        p for p in program.reachable() if isinstance(p, Program) and p.combinator in ("Onf", "Iter")
    ]
    repeated = {rule for loop in loops for rule in _repeated_by(loop)}
    for rule in sorted(repeated, key=lambda rule: rule.rank):
        if not _may_stop(rule):
            yield rule.place.notice(
                f"rule {rule.name} has no guard that its own result satisfies, so it would loop. "
                f"Add one, as in `{_guard_for(rule)}`."
            )


def _repeated_by(loop: Program) -> Iterator[Rule]:
    """Not those in a `Seq` or an `If`, where one rule can stop another."""
    waiting, seen = [loop], {loop}
    while waiting:
        for part in waiting.pop().parts:
            if isinstance(part, Rule):
                # `Iter` stops at a graph that no longer changes.
                yield from [part] if loop.combinator == "Onf" or part.adds_nodes else []
            elif part not in seen and (part.combinator == "Alt" or len(part.parts) == 1):
                seen.add(part)
                waiting.append(part)


def _may_stop(rule: Rule) -> bool:
    """False only where it is plain that the match survives the commands."""
    query, commands = rule.query, rule.syntax.commands
    new_nodes = {command.node for command in commands if isinstance(command, s.AddNode)}
    for command in commands:
        match command:
            case s.SetFeat(field) | s.DelFeat(field):
                if field.owner not in new_nodes and _may_undo(query, field, _constant(command)):
                    return True
            case s.AddNode(side=None) | s.AddEdge():
                pass
            case _:
                return True
    negative = [c.query for c in query.constraints if isinstance(c, q.Extension) and not c.wanted]
    has_shape = any(isinstance(constraint, q.Shape) for constraint in query.constraints)
    return has_shape or any(_may_come_true(block, commands) for block in negative)


def _constant(command: s.Command) -> str | None:
    match command:
        case s.SetFeat(_, (s.Part(str(value), None, None),)):
            return value
    return None


def _may_undo(query: q.Query, field: s.Field, value: str | None) -> bool:
    if field.owner not in query.nodes:
        return True
    for block in query.blocks():
        for test in (c for c in block.constraints if isinstance(c, q.ValueConstraint)):
            if any(ref.feature == field.name for ref in test.refs):
                is_plain = block is query and test.node is not None
                if not is_plain or (
                    test.node == field.owner and (value is None or not test.holds(value))
                ):
                    return True
    return False


def _may_come_true(block: q.Query, commands: tuple[s.Command, ...]) -> bool:
    """Whether new nodes and edges could satisfy a `without` block."""
    names = [_constant(c) for c in commands if isinstance(c, s.SetFeat) and c.field.name == "lvc"]
    edges = [command for command in commands if isinstance(command, s.AddEdge)]
    markers = [
        t for node in block.nodes for t in block.tests_of(node) if t.refs[0].feature == "lvc"
    ]
    if names and markers:
        named = all(any(name is None or test.holds(name) for name in names) for test in markers)
        own = [link for link in block.links if link.source in {test.node for test in markers}]
        return named and all(
            any(
                _may_be(link, edge) and link.target in (edge.target, *block.nodes) for edge in edges
            )
            for link in own
        )
    if block.links:
        return any(_may_be(link, edge) for link in block.links for edge in edges) or any(
            isinstance(c, q.Reach | q.Extension) for c in block.constraints
        )
    return True


def _may_be(link: q.Link, edge: s.AddEdge) -> bool:
    if isinstance(edge.label, str):
        return link.accepts(parse_label(edge.label))
    fixed = {name: value for name, value in edge.label if isinstance(value, str)}
    return bool(edge.name) or len(fixed) < len(edge.label) or link.accepts(make_label(fixed))


def _guard_for(rule: Rule) -> str:
    commands = rule.syntax.commands
    links = "; ".join(f"{c.source} -> {c.target}" for c in commands if isinstance(c, s.AddEdge))
    for command in commands:
        if isinstance(command, s.SetFeat) and (value := _constant(command)):
            owner, name = command.field.owner, command.field.name
            test = f"{owner} [{name}={write_value(value)}]"
            return (
                f"without {{ {test}; {links} }}"
                if rule.adds_nodes and links
                else f"without {{ {test} }}"
            )
    return f"without {{ {links or '...'} }}"
