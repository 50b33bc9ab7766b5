"""Why the rules gave no candidate for a verb and a noun, or dropped the one that they gave."""

from collections.abc import Iterator
from dataclasses import replace

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import merge_markers
from lvcgraph.engines.choice import choose_marking
from lvcgraph.engines.columnar.joins import search
from lvcgraph.engines.columnar.table import Table, Words
from lvcgraph.engines.roles import RoleFlags
from lvcgraph.errors import RuleError
from lvcgraph.grs import syntax as s
from lvcgraph.grs.printer import print_clause, print_request
from lvcgraph.grs.resolver import resolve_request
from lvcgraph.grs.system import Program, Rule, lexicons_of
from lvcgraph.packs.pack import Pack

# A wrong label is a nearer miss than a wrong feature, and that than a missing edge.
_LABEL, _FEATURE, _CLAUSE = range(3)


def nearest_rule(pack: Pack, trees: Trees, words: set[int]) -> tuple[Rule, str] | None:
    """A rule that would mark these words but for one constraint, and that constraint."""
    table = Table(Words(trees, enhanced=True, blind=True))
    tries = [
        (len(_marked(rule)), cost, len(rule.query.nodes), rule.rank, rule, dropped, request)
        for rule in pack.program.rules()
        if rule.adds_nodes and not ignores_the_tree(rule)
        for cost, dropped, request in _loosened(rule.syntax.request)
    ]
    for *_, rule, dropped, request in sorted(tries, key=lambda each: each[:4]):
        try:
            query = resolve_request(request, lexicons_of(rule.syntax))
        except RuleError:  # The rest of the rule names what the dropped clause introduced.
            continue
        for rows in search(table, query):
            marked = (rows.bound[node].tolist() for node in _marked(rule) if node in rows.bound)
            if any(words.issubset(match) for match in zip(*marked, strict=True)):
                return rule, _printed(dropped)
    return None


def ignores_the_tree(rule: Rule) -> bool:
    """Whether it marks words that none of its edges join."""
    return len(rule.query.links) < len(rule.query.nodes) - 1


def _printed(part: s.Clause | s.Block) -> str:
    text = print_request(s.Request((part,))) if isinstance(part, s.Block) else print_clause(part)
    return " ".join(text.split())


def _marked(rule: Rule) -> list[str]:
    return [command.target for command in rule.syntax.commands if isinstance(command, s.AddEdge)]


def _loosened(request: s.Request) -> Iterator[tuple[int, s.Clause | s.Block, s.Request]]:
    for place, block in enumerate(request.blocks):
        before, after = request.blocks[:place], request.blocks[place + 1 :]
        if block.kind != "pattern":
            yield _FEATURE, block, replace(request, blocks=(*before, *after))
            continue
        for at, clause in enumerate(block.clauses):
            for cost, dropped, rest in _weaker(clause):
                looser = replace(
                    block, clauses=(*block.clauses[:at], *rest, *block.clauses[at + 1 :])
                )
                yield cost, dropped, replace(request, blocks=(*before, looser, *after))


def _weaker(clause: s.Clause) -> Iterator[tuple[int, s.Clause, tuple[s.Clause, ...]]]:
    if isinstance(clause, s.EdgeClause):
        yield _LABEL, clause, (replace(clause, label=s.ANY_LABEL),)
    if isinstance(clause, s.NodeClause) and len(clause.alternatives) == 1:
        [tests] = clause.alternatives
        for test in tests:
            rest = replace(clause, alternatives=(tuple(t for t in tests if t is not test),))
            yield _FEATURE, replace(clause, alternatives=((test,),)), (rest,)
    else:
        yield _CLAUSE, clause, ()


def flagging_rule(pack: Pack, trees: Trees, tokens: tuple[int, ...], flag: str) -> Rule | None:
    """The first rule that flags these words when no other rule that sets the flag runs."""
    setters = [rule for rule in pack.program.rules() if _sets(rule, flag)]
    for rule in setters:
        program = _without(pack.program, {*setters} - {rule}, {})
        markers = choose_marking(pack.system, program, "auto")[0].mark(trees)
        found = merge_markers(trees, RoleFlags(program).apply(trees, markers), {})
        if (tokens, True) in zip(found.token_sets(), getattr(found, flag).tolist(), strict=True):
            return rule
    return None


def _sets(rule: Rule, feature: str) -> bool:
    return any(isinstance(c, s.SetFeat) and c.field.name == feature for c in rule.syntax.commands)


def _without(program: Program, rules: set[Rule], copies: dict[Program, Program]) -> Program:
    if program not in copies:
        copies[program] = copy = replace(program, parts=[])
        for part in program.parts:
            if isinstance(part, Program):
                copy.parts.append(_without(part, rules, copies))
            else:
                copy.parts.append(Program("Alt", [], part.place) if part in rules else part)
    return copies[program]
