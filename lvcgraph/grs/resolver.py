"""From the syntax of a request to a query: check its names, and give each clause its meaning."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches

from lvcgraph.grs import meaning
from lvcgraph.grs import query as q
from lvcgraph.grs import syntax as s
from lvcgraph.grs.contradictions import refuse_contradictions
from lvcgraph.grs.lexicons import LexiconIndex
from lvcgraph.grs.meaning import Value

MAX_NODES = 50
MAX_CLAUSES = 200


def resolve_request(
    request: s.Request, lexicons: Mapping[str, LexiconIndex] | None = None
) -> q.Query:
    kernel = [c for b in request.blocks if b.kind in ("pattern", "global") for c in b.clauses]
    refuse_contradictions(kernel)
    scope = _Scope(kernel, lexicons or {}, None)
    for block in request.blocks:
        if block.kind == "with":
            refuse_contradictions(block.clauses)
        if block.kind in ("with", "without"):
            inner = _Scope(block.clauses, scope.lexicons, scope)
            # A new node must differ from all bound ones, so the block waits for them all.
            needs = frozenset([*scope.nodes, *scope.links])
            scope.constraints.append(q.Extension(inner.query(), block.kind == "with", needs, block))
    return scope.query()


def unknown_name(place: s.Place, what: str, name: str, known: Sequence[str]) -> Exception:
    close = get_close_matches(name, known, 1)
    cure = f"Did you mean {close[0]}?" if close else f"Known here: {', '.join(known) or 'none'}."
    return place.error(f"there is no {what} {name}. {cure}")


def check_column(lexicons: Mapping[str, LexiconIndex], field: s.Field, place: s.Place) -> None:
    if field.owner not in lexicons:
        text = f"{field.owner}.{field.name}"
        raise place.error(
            f"{text} reads as a column of a lexicon, and there is no lexicon {field.owner}. "
            f'For the value itself, write "{text}".'
        )
    columns = list(lexicons[field.owner].by_column)
    if field.name not in columns:
        if len(columns) == 1 and field.name in re.split(r"[,;\s]+", columns[0]):
            raise place.error(
                f"the lexicon {field.owner} has commas, semicolons or spaces between its columns. "
                "Save it tab-separated."
            )
        raise unknown_name(place, f"column of {field.owner} named", field.name, columns)


class _Scope:
    """The clauses of the pattern, or of one block inside the `outer` pattern."""

    def __init__(
        self,
        clauses: Sequence[s.Clause],
        lexicons: Mapping[str, LexiconIndex],
        outer: "_Scope | None",
    ) -> None:
        self.lexicons = lexicons
        self.outer = outer
        self.nodes: dict[str, None] = dict(outer.nodes) if outer else {}
        self.links: dict[str, q.Link] = dict(outer.links) if outer else {}
        self.adjacent: list[q.Adjacent] = []
        self.constraints: list[q.Constraint] = []
        self.lexicon_tests: dict[str, list[tuple[str, q.Ref | str, bool]]] = defaultdict(list)
        self.lexicon_clauses: dict[str, s.Clause] = {}
        if len(clauses) > MAX_CLAUSES:
            raise clauses[MAX_CLAUSES].place.error(
                f"a block may have {MAX_CLAUSES} clauses at most. Put long lists in a lexicon."
            )
        for clause in clauses:
            self._declare(clause)
        for clause in clauses:
            self._constrain(clause)

    def query(self) -> q.Query:
        outer_nodes, outer_links = (self.outer.nodes, self.outer.links) if self.outer else ({}, {})
        uses = {name: self._lexicon_use(name) for name in self.lexicons}
        lookups = [_row_lookup(uses[name], c) for name, c in self.lexicon_clauses.items()]
        return q.Query(
            tuple(node for node in self.nodes if node not in outer_nodes),
            tuple(link for name, link in self.links.items() if name not in outer_links),
            tuple(self.adjacent),
            (*lookups, *self.constraints),
            uses,
        )

    def _lexicon_use(self, name: str) -> q.LexiconUse:
        inherited = self.outer.lexicon_tests[name] if self.outer else []
        return q.LexiconUse(self.lexicons[name], (*inherited, *self.lexicon_tests[name]))

    def _declare(self, clause: s.Clause) -> None:
        match clause:
            case s.NodeClause(name):
                self._declare_node(name, clause)
            case s.EdgeClause(str(source), label, str(target), name):
                self._declare_node(source, clause)
                self._declare_node(target, clause)
                if name in self.links or name in self.nodes or name == "meta":
                    raise clause.place.error(f"the name {name} is taken. Rename this edge.")
                name = name or f"#{len(self.links)}"
                accepts = meaning.label_test(label)
                self.links[name] = q.Link(name, source, target, label, accepts, clause)

    def _declare_node(self, name: str, clause: s.Clause) -> None:
        if name in self.links or name == "meta":
            raise clause.place.error(f"the name {name} is taken. Rename this node.")
        self.nodes[name] = None
        if len(self.nodes) > MAX_NODES:
            raise clause.place.error(f"a request may have {MAX_NODES} nodes at most. Split it.")

    def _node(self, name: str, clause: s.Clause) -> str:
        if name not in self.nodes:
            raise clause.place.error(
                f"the node {name} is not declared. Declare it, as in `{name} [upos=NOUN]`; "
                "only brackets and an edge between two names do that."
            )
        return name

    def _ends(self, name: str, clause: s.Clause) -> tuple[str, str]:
        if name not in self.links:
            raise clause.place.error(f"{name} is not an edge. Name one, as in `{name}: A -> B`.")
        return self.links[name].source, self.links[name].target

    def _ref(self, owner: str, feature: str, clause: s.Clause) -> q.Ref:
        if owner == "meta":
            return q.Ref("meta", (), feature)
        if owner not in self.links:
            return q.Ref("node", (self._node(owner, clause),), feature)
        if feature in ("length", "delta"):
            return q.Ref("span", self._ends(owner, clause), feature)
        return q.Ref("edge", (owner,), feature)

    def _is_lexicon(self, name: str) -> bool:
        return name in self.lexicons and name not in self.nodes and name not in self.links

    def _constrain(self, clause: s.Clause) -> None:
        match clause:
            case s.NodeClause(name, (tests,)):
                for test in tests:
                    self._test(name, test, s.NodeClause(name, ((test,),), place=test.place))
            case s.NodeClause():
                self._alternatives(clause)
            case s.EdgeClause(source, _, target) if source is None or target is None:
                self._wildcard(clause)
            case s.FieldTest(owner, s.FeatureTest(column, s.OneOf((value,), negated))) if (
                self._is_lexicon(owner)
            ):
                self._lexicon_test(s.Field(owner, column), value, negated, clause)
            case s.FieldTest(owner, test):
                self._test(owner, test, clause)
            case s.Comparison():
                self._comparison(clause)
            case s.Position():
                self._position(clause)
            case s.Distance(_, left, right):
                nodes = self._node(left, clause), self._node(right, clause)
                holds = meaning.distance_test(clause)
                self.constraints.append(q.PositionConstraint(nodes, holds, clause))
            case s.Structure(name):
                known = [f"is_{no}{shape}" for shape in q.STRUCTURES for no in ("", "not_")]
                if name not in known:
                    raise unknown_name(clause.place, "global constraint", name, known)
                self.constraints.append(q.Shape(name.split("_")[-1], "_not_" not in name, clause))

    def _test(self, owner: str, test: s.FeatureTest, clause: s.Clause) -> None:
        if isinstance(test.test, s.InLexicon):
            ref = self._ref(owner, test.feature, clause)
            self._lexicon_test(test.test.column, ref, test.test.negated, clause)
        else:
            self.constraints.append(self._value_constraint(owner, test, clause))

    def _value_constraint(
        self, owner: str, feature: s.FeatureTest, clause: s.Clause
    ) -> q.ValueConstraint:
        ref, test = self._ref(owner, feature.feature, clause), feature.test
        if isinstance(test, s.InLexicon):
            raise clause.place.error(
                "a lexicon cannot stand in one of several [...] | [...]. Write one rule for each."
            )
        if isinstance(test, s.Fallback):
            refs = ref, self._ref(owner, test.other_feature, clause)
            return q.ValueConstraint(refs, meaning.fallback_test(test), clause)
        holds = meaning.value_test(test, ref.feature)
        is_list = isinstance(test, s.OneOf) and ref.feature not in meaning.NUMERIC_FEATURES
        mentions = test.values if isinstance(test, s.OneOf) and is_list else None
        return q.ValueConstraint((ref,), holds, clause, repr(feature), mentions)

    def _alternatives(self, clause: s.NodeClause) -> None:
        options = [
            [self._value_constraint(clause.name, test, clause) for test in tests]
            for tests in clause.alternatives
        ]
        refs = tuple(dict.fromkeys(ref for tests in options for t in tests for ref in t.refs))

        def holds(*values: Value) -> bool:
            value_of = dict(zip(refs, values, strict=True))
            return any(
                all(test.holds(*map(value_of.get, test.refs)) for test in tests)
                for tests in options
            )

        self.constraints.append(q.ValueConstraint(refs, holds, clause))

    def _wildcard(self, clause: s.EdgeClause) -> None:
        node = self._node(clause.source or clause.target or "", clause)
        accepts = meaning.label_test(clause.label)
        link = q.Link(
            "#*", clause.source or "*$", clause.target or "*$", clause.label, accepts, clause
        )
        query = q.Query(("*$",), (link,), (), ())
        self.constraints.append(q.Extension(query, True, frozenset([node]), clause))

    def _lexicon_test(
        self, column: s.Field, value: q.Ref | str, negated: bool, clause: s.Clause
    ) -> None:
        check_column(self.lexicons, column, clause.place)
        self.lexicon_tests[column.owner].append((column.name, value, negated))
        self.lexicon_clauses[column.owner] = clause
        if isinstance(value, q.Ref) and not negated:
            # Implied by the lookup of the whole row, but it narrows the search from the start.
            listed = self.lexicons[column.owner].by_column[column.name]
            holds = listed.__contains__
            self.constraints.append(q.ValueConstraint((value,), holds, clause, mentions=listed))

    def _comparison(self, clause: s.Comparison) -> None:
        left, sign, right = clause.left, clause.operator, clause.right
        if sign in ("=", "<>") and isinstance(right, s.Field):
            for column, other in ((left, right), (right, left)):
                if self._is_lexicon(column.owner):
                    ref = self._ref(other.owner, other.name, clause)
                    return self._lexicon_test(column, ref, sign == "<>", clause)
            if right.owner not in (*self.nodes, *self.links, "meta"):
                check_column(self.lexicons, right, clause.place)
        fields = [field for field in (left, right) if isinstance(field, s.Field)]
        refs = tuple(self._ref(field.owner, field.name, clause) for field in fields)
        numeric = all(field.name in meaning.NUMERIC_FEATURES for field in fields)
        if sign not in ("=", "<>") and not numeric:
            raise clause.place.error(
                f"{sign} compares only numeric features, such as an edge's length or delta. "
                "List the values instead, as in X [Person=1|2]."
            )
        compare = meaning.comparison_test(sign, numeric=numeric)
        constraint = q.ValueConstraint(refs, compare, clause)
        if not isinstance(right, s.Field):
            constraint = replace(constraint, holds=lambda value: compare(value, repr(right)))
        return self.constraints.append(constraint)

    def _position(self, clause: s.Position) -> None:
        left, sign, right = clause.left, clause.operator, clause.right
        constraint: q.Constraint
        if sign in ("><", "<>") or (sign == "<<" and left in self.links):
            ends = *self._ends(left, clause), *self._ends(right, clause)
            constraint = q.PositionConstraint(ends, meaning.edges_test(sign), clause)
        elif sign == "<<" and right in self.links:
            nodes = self._node(left, clause), *self._ends(right, clause)
            constraint = q.PositionConstraint(nodes, meaning.covered, clause)
        else:
            pair = self._node(left, clause), self._node(right, clause)
            if sign == "<":
                return self.adjacent.append(q.Adjacent(*pair, clause))
            if sign == "->>":
                constraint = q.Reach(*pair, clause)
            else:
                constraint = q.PositionConstraint(pair, meaning.precedes, clause)
        return self.constraints.append(constraint)


def _row_lookup(use: q.LexiconUse, clause: s.Clause) -> q.ValueConstraint:
    def holds(*values: Value) -> bool:
        return next(iter(use.rows(values)), None) is not None

    return q.ValueConstraint(use.refs, holds, clause)
