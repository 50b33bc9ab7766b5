"""A loaded rule system: its rules with their queries, and the names in its strategies."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lvcgraph.errors import Notice, RuleError
from lvcgraph.grs import syntax as s
from lvcgraph.grs.lexicons import LexiconIndex
from lvcgraph.grs.meaning import label_test
from lvcgraph.grs.parser import parse_step
from lvcgraph.grs.query import Query
from lvcgraph.grs.regexes import matcher
from lvcgraph.grs.resolver import check_column, resolve_request, unknown_name

# The strategy of a generated file, which lists its rules one by one.
LISTING = "all"


@dataclass(frozen=True, eq=False)
class Rule:
    """A rule, ready to run. `rank` is its place in file order."""

    syntax: s.Rule
    query: Query
    rank: int

    @property
    def name(self) -> str:
        return self.syntax.name

    @property
    def place(self) -> s.Place:
        return self.syntax.place

    @cached_property
    def adds_nodes(self) -> bool:
        return any(isinstance(command, s.AddNode) for command in self.syntax.commands)


@dataclass(eq=False)
class Program:
    """A strategy with its names looked up. A strategy that calls itself is a cycle of these.

    A package is the `Alt` of its own rules, last rule first, which is how Grew tries them.
    """

    combinator: str
    parts: "list[Program | Rule]"
    place: s.Place

    def reachable(self) -> "set[Program | Rule]":
        seen: set[Program | Rule] = {self}
        waiting = [self]
        while waiting:
            fresh = [part for part in waiting.pop().parts if part not in seen]
            seen.update(fresh)
            waiting += [part for part in fresh if isinstance(part, Program)]
        return seen

    def rules(self) -> list[Rule]:
        """Every rule that it can run, in file order."""
        return sorted((p for p in self.reachable() if isinstance(p, Rule)), key=lambda r: r.rank)

    def endless_loops(self) -> "list[Program]":
        """Each `Onf` of something that succeeds with no rule, such as `Onf(Empty)`."""
        programs = [part for part in self.reachable() if isinstance(part, Program)]
        sure: set[Program | Rule] = set()
        while fresh := [p for p in programs if p not in sure and p._succeeds_given(sure)]:
            sure.update(fresh)
        return [program for program in programs if program.combinator == "Onf" and program in sure]

    def _succeeds_given(self, sure: "set[Program | Rule]") -> bool:
        parts = self.parts[1:] if self.combinator == "If" else self.parts
        return (any if self.combinator == "Alt" else all)(part in sure for part in parts)


@dataclass(eq=False)
class _Namespace:
    """The rules, strategies and packages of one package."""

    members: "dict[str, Rule | _Namespace | tuple[s.Strategy, _Namespace]]"
    parent: "_Namespace | None"


class RuleSystem:
    """All that a rule file declares, by name."""

    def __init__(
        self, declarations: tuple[s.Declaration, ...], path: str, files: tuple[Path, ...] = ()
    ) -> None:
        self.declarations = declarations
        self.path = path
        self.files = files
        self.rules: list[Rule] = []
        self.strategies: list[str] = []
        self.deleted: dict[s.Place, str] = {}
        self._top = self._declare(declarations, None, "")

    def program(self, strategy: str = "main", *, allow_deleted: bool = False) -> Program:
        """`strategy` is a name or, as in Grew, an expression such as `Onf(r)`.

        With `allow_deleted`, a rule that a person deleted from a generated file may still be
        named in that file's list; `notices` then says so.
        """
        step = parse_step(strategy)
        if isinstance(step, s.Reference) and self._find(step.name, self._top) is None:
            raise RuleError(
                f"there is no strategy {step.name}. Add one, as in `strat {step.name} "
                f"{{ Onf(my_rule) }}`. Known here: {', '.join(self.strategies) or 'none'}.",
                self.path,
            )
        top = Program("Seq", [], s.Place(self.path))
        named: dict[int, Program] = {}
        # A work list, because chains of named strategies can be longer than Python's stack.
        waiting = [(top, step, self._top, False)]
        for parent, step, space, is_listing in waiting:
            if isinstance(step, s.Combination):
                parent.parts.append(program := Program(step.combinator, [], step.place))
                for inner in step.steps:
                    if not (allow_deleted and is_listing and self._is_deleted(inner, space)):
                        waiting.append((program, inner, space, False))
                continue
            match self._find(step.name, space):
                case None:
                    raise unknown_name(step.place, "rule or strategy", step.name, [*space.members])
                case Rule() as rule:
                    parent.parts.append(rule)
                case _Namespace(members):
                    rules = [member for member in members.values() if isinstance(member, Rule)]
                    parent.parts.append(Program("Alt", [*reversed(rules)], step.place))
                case (declared, home):
                    if id(declared) not in named:
                        named[id(declared)] = program = Program("Seq", [], declared.place)
                        waiting.append((program, declared.step, home, declared.name == LISTING))
                    parent.parts.append(named[id(declared)])
        for loop in top.endless_loops():
            raise loop.place.error(
                "this Onf never ends: its strategy cannot fail. Name a rule in it."
            )
        return top

    @property
    def notices(self) -> list[Notice]:
        cure = "Delete this line too: real Grew would stop here."
        return [
            place.notice(f"there is no rule {name}, so it does not run. {cure}")
            for place, name in self.deleted.items()
        ]

    def _is_deleted(self, step: s.Step, space: _Namespace) -> bool:
        match step:
            case s.Combination("Onf", (s.Reference(name),)) if self._find(name, space) is None:
                self.deleted[step.place] = name
                return True
        return False

    def _declare(
        self, declarations: tuple[s.Declaration, ...], parent: _Namespace | None, prefix: str
    ) -> _Namespace:
        space = _Namespace({}, parent)
        places: dict[str, s.Place] = {}
        for declaration in declarations:
            if isinstance(declaration, s.Include):
                raise declaration.place.error("only a file can include another. Save the rules.")
            name = declaration.name
            if name in places:
                first = places[name]
                raise declaration.place.error(
                    f"the name {name} is already used at {first.path}:{first.line}. "
                    "Rename or delete one."
                )
            places[name] = declaration.place
            if isinstance(declaration, s.Rule):
                self.rules.append(_resolve_rule(declaration, len(self.rules)))
                space.members[name] = self.rules[-1]
            elif isinstance(declaration, s.Strategy):
                self.strategies.append(prefix + name)
                space.members[name] = (declaration, space)
            else:
                inner = declaration.declarations
                space.members[name] = self._declare(inner, space, f"{prefix}{name}.")
        return space

    @staticmethod
    def _find(
        name: str, space: _Namespace | None
    ) -> Rule | _Namespace | tuple[s.Strategy, _Namespace] | None:
        """Look in the package that has the name, then in each one around it."""
        while space is not None:
            found: Rule | _Namespace | tuple[s.Strategy, _Namespace] | None = space
            for part in name.split("."):
                found = found.members.get(part) if isinstance(found, _Namespace) else None
            if found is not None:
                return found
            space = space.parent
        return None


def lexicons_of(rule: s.Rule) -> dict[str, LexiconIndex]:
    names = dict.fromkeys(lexicon.name for lexicon in rule.lexicons)
    return {name: LexiconIndex([x for x in rule.lexicons if x.name == name]) for name in names}


def _resolve_rule(rule: s.Rule, rank: int) -> Rule:
    lexicons = lexicons_of(rule)
    query = resolve_request(rule.request, lexicons)
    nodes, edges = [*query.nodes], [k.name for k in query.links if not k.name.startswith("#")]
    for command in rule.commands:
        for kind, name in _names_used(command):
            known = {"node": nodes, "edge": edges, "node or edge": nodes + edges}[kind]
            if name not in known:
                raise unknown_name(
                    command.place, f"{kind} in this rule's pattern named", name, known
                )
        match command:
            case s.AddNode(name) | s.AddEdge(name=str(name)):
                if name in nodes + edges:
                    raise command.place.error(f"the name {name} is taken. Choose a new one.")
                (nodes if isinstance(command, s.AddNode) else edges).append(name)
            case s.SetFeat(_, parts):
                for field in (part.value for part in parts):
                    if isinstance(field, s.Field) and field.owner not in nodes + edges:
                        check_column(lexicons, field, command.place)
            case s.Shift(label=label):
                label_test(label)
            case s.ConcatFeats(features=s.Regex() as regex):
                matcher(regex)
    return Rule(rule, query, rank)


def _names_used(command: s.Command) -> Iterator[tuple[str, str]]:
    match command:
        case s.AddNode(site=site):
            yield from [("node", site)] if site else []
        case s.Insert(node, _, site):
            yield from [("node", node), ("node", site)]
        case s.Unorder(node) | s.DelNode(node):
            yield "node", node
        case s.DelNamedEdge(name):
            yield "edge", name
        case s.DelFeat(field) | s.SetFeat(field):
            yield "node or edge", field.owner
        case _:
            yield from [("node", command.source), ("node", command.target)]
    if isinstance(command, s.AddEdge) and not isinstance(command.label, str):
        yield from (("edge", v.owner) for _, v in command.label if isinstance(v, s.Field))
