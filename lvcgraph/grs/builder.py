"""From Lark's parse tree to the syntax tree. Methods are named after the grammar's rules."""

from dataclasses import replace
from typing import Any

from lark import Token, Transformer

from lvcgraph.errors import excerpt
from lvcgraph.grs import syntax as s
from lvcgraph.grs.lexicons import parse_lexicon
from lvcgraph.grs.syntax_errors import Misplaced
from lvcgraph.grs.words import KEYWORDS, nfc, number_text, unescape

_SPELLINGS = {"≤": "<=", "≥": ">="}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_ARITY = {"Onf": 1, "Iter": 1, "Pick": 1, "Try": 1, "If": 3}


class _Words(Transformer[Token, Any]):
    """Reading single tokens."""

    def __init__(self, path: str) -> None:
        super().__init__(visit_tokens=False)
        self._path = path

    def _at(self, token: Token) -> s.Place:
        return s.Place(self._path, token.line, token.column)

    def _fault(self, token: Token, message: str) -> Misplaced:
        return Misplaced(self._at(token), message)

    def _name(self, token: Token) -> str:
        if token.type == "NAME" and token in KEYWORDS:
            raise self._fault(token, f'{token} is a keyword. As a value, write "{token}".')
        if "." in token or token.type not in ("NAME", "LABEL"):
            raise self._fault(token, f"{excerpt(token.value)} is no plain name. Write one here.")
        return str(token)

    def _field(self, token: Token) -> s.Field:
        owner, _, name = token.partition(".")
        if token.type not in ("NAME", "LABEL") or not owner or not name or "." in name:
            raise self._fault(
                token, f"{excerpt(token.value)} is no feature. Write one like N.upos."
            )
        return s.Field(owner, name)

    def _text(self, token: Token) -> str:
        if token.type == "STRING":
            return nfc(unescape(token[1:-1]))
        if token.type == "NUMBER":
            return number_text(float(token))
        return str(token) if token.type == "LABEL" else self._name(token)

    def _text_or_field(self, token: Token) -> str | s.Field:
        return self._field(token) if token.type == "NAME" and "." in token else self._text(token)

    def _integer(self, token: Token) -> int:
        if "." in token or len(token) > 10:
            raise self._fault(token, f"{excerpt(token.value)} is no small whole number. Write one.")
        return int(token)

    def _operator(self, token: Token, allowed: str) -> str:
        operator = _SPELLINGS.get(token, str(token))
        if operator not in allowed.split():
            raise self._fault(token, f"{token} cannot stand here. Write one of: {allowed}")
        return operator

    def _regex(self, token: Token, negated: bool = False) -> s.Regex:
        place = self._at(token)
        if token.type == "STR_REGEX":
            return s.Regex(unescape(token[3:-1]), "str", negated, place=place)
        if token.endswith("i"):
            return s.Regex(token[1:-2], "perl-ignore-case", negated, place=place)
        return s.Regex(token[1:-1], "perl", negated, place=place)

    def _test(self, operator: Token, values: list[Token]) -> s.Test:
        if values[0].type == "STAR":
            self._operator(operator, "=")
            return s.PRESENT
        negated = self._operator(operator, "= <>") == "<>"
        if values[0].type.endswith("REGEX"):
            return self._regex(values[0], negated)
        if len(values) == 1 and isinstance(field := self._text_or_field(values[0]), s.Field):
            return s.InLexicon(field, negated)
        return s.OneOf(tuple(map(self._text, values)), negated)


class _Requests(_Words):
    """Builds the syntax of requests from the parse tree."""

    def request(self, blocks: list[s.Block]) -> s.Request:
        return s.Request(tuple(blocks))

    def block(self, items: list[Any]) -> s.Block:
        return s.Block(str(items[0]), tuple(items[1:]), place=self._at(items[0]))

    def globals(self, tests: list[s.FeatureTest | tuple[s.FeatureTest]]) -> s.Block:
        clauses: list[s.Clause] = []
        for test in tests:
            if isinstance(test, tuple):
                clauses.append(s.Structure(test[0].feature, place=test[0].place))
            elif isinstance(test.test, s.InLexicon | s.Fallback):
                raise Misplaced(test.place, "`global` tests plain values. Put this one in quotes.")
            else:
                clauses.append(s.FieldTest("meta", test, place=test.place))
        return s.Block("global", tuple(clauses))

    def features(self, tests: list[Any]) -> tuple[s.FeatureTest, ...]:
        return tuple(test[0] if isinstance(test, tuple) else test for test in tests)

    def present(self, items: list[Token]) -> tuple[s.FeatureTest]:
        """Wrapped, because in a `global` block a bare name is a structure, not a feature."""
        return (s.FeatureTest(self._name(items[0]), s.PRESENT, place=self._at(items[0])),)

    def absent(self, items: list[Token]) -> s.FeatureTest:
        return s.FeatureTest(self._name(items[0]), s.Absent(), place=self._at(items[0]))

    def valued(self, items: list[Token]) -> s.FeatureTest:
        name, operator, *values = items
        return s.FeatureTest(self._name(name), self._test(operator, values), place=self._at(name))

    def fallback(self, items: list[Token]) -> s.FeatureTest:
        name, first_sign, value, other, second_sign, other_value = items
        self._operator(first_sign, "=")
        self._operator(second_sign, "=")
        test = s.Fallback(self._text(value), self._name(other), self._text(other_value))
        return s.FeatureTest(self._name(name), test, place=self._at(name))

    def arrow(self, items: list[s.LabelTest]) -> s.LabelTest:
        return items[0] if items else s.ANY_LABEL

    def labels(self, tokens: list[Token]) -> s.Labels:
        return s.Labels(tuple(map(self._text, tokens)))

    def other_labels(self, tokens: list[Token]) -> s.Labels:
        return s.Labels(tuple(map(self._text, tokens)), negated=True)

    def label_regex(self, tokens: list[Token]) -> s.Regex:
        return self._regex(tokens[0])

    def label_features(self, tests: list[s.FeatureTest]) -> s.LabelFeatures:
        return s.LabelFeatures(tuple(tests))

    def node(self, items: list[Any]) -> s.NodeClause:
        return s.NodeClause(self._name(items[0]), tuple(items[1:]), place=self._at(items[0]))

    def edge(self, items: list[Any]) -> s.EdgeClause:
        source, target = (None if end.type == "STAR" else self._name(end) for end in items[::2])
        return s.EdgeClause(source, items[1], target, place=self._at(items[0]))

    def named_edge(self, items: list[Any]) -> s.EdgeClause:
        return replace(self.edge(items[1:]), name=self._name(items[0]))

    def distance(self, items: list[Token]) -> s.Distance:
        measure, left, right, sign, bound = items
        if measure not in ("delta", "length"):
            raise self._fault(measure, f"{measure} is no function. Use delta or length.")
        ends = self._name(left), self._name(right)
        operator = self._operator(sign, "= <> < > <= >=")
        return s.Distance(
            str(measure), *ends, operator, self._integer(bound), place=self._at(measure)
        )

    def _field_test(self, token: Token, test: s.Test) -> s.FieldTest | s.Structure:
        field, place = self._field(token), self._at(token)
        if field.owner == "global" and test == s.PRESENT:
            return s.Structure(field.name, place=place)
        return s.FieldTest(field.owner, s.FeatureTest(field.name, test, place=place), place=place)

    def field_present(self, items: list[Token]) -> s.Clause:
        return self._field_test(items[0], s.PRESENT)

    def field_absent(self, items: list[Token]) -> s.Clause:
        return self._field_test(items[0], s.Absent())

    def field_fallback(self, items: list[Token]) -> s.Clause:
        field, other, sign, value = items
        self._operator(sign, "=")
        text = self._text(value)
        return self._field_test(field, s.Fallback(text, self._name(other), text))

    def comparison(self, items: list[Token]) -> s.Clause:
        left, sign, right = items
        place = self._at(left)
        if left.type == "NUMBER":
            mirrored = _MIRRORED[self._operator(sign, "< > <= >=")]
            return s.Comparison(self._field(right), mirrored, float(left), place=place)
        if "." not in left:
            operator = self._operator(sign, "< > << >> ->> >< <>")
            if operator in (">", ">>"):
                left, operator, right = right, operator.replace(">", "<"), left
            return s.Position(self._name(left), operator, self._name(right), place=place)
        operator = self._operator(sign, "= <> < > <= >=")
        if operator in _MIRRORED and right.type == "NUMBER":
            return s.Comparison(self._field(left), operator, float(right), place=place)
        if operator in _MIRRORED or (right.type == "NAME" and "." in right):
            return s.Comparison(self._field(left), operator, self._field(right), place=place)
        return self._field_test(left, self._test(sign, [right]))


class _Commands(_Words):
    """Builds the syntax of commands from the parse tree."""

    def commands(self, commands: list[s.Command]) -> tuple[s.Command, ...]:
        return tuple(commands)

    def shift_arrow(self, items: list[s.LabelTest]) -> s.LabelTest:
        return items[0] if items else s.ANY_LABEL

    def add_node(self, items: list[Token]) -> s.AddNode:
        side, site = (str(items[1]), self._name(items[2])) if items[1:] else (None, None)
        return s.AddNode(self._name(items[0]), side, site, place=self._at(items[0]))

    def insert(self, items: list[Token]) -> s.Insert:
        node, side, site = items
        return s.Insert(self._name(node), str(side), self._name(site), place=self._at(node))

    def unorder(self, items: list[Token]) -> s.Unorder:
        return s.Unorder(self._name(items[0]), place=self._at(items[0]))

    def del_node(self, items: list[Token]) -> s.DelNode:
        return s.DelNode(self._name(items[0]), place=self._at(items[0]))

    def add_edge(self, items: list[Any]) -> s.AddEdge:
        source, test, target = items
        label: str | tuple[tuple[str, str | s.Field], ...]
        if isinstance(test, s.LabelFeatures):
            label = tuple(map(self._label_feature, test.tests))
        else:
            label = self._one_label(source, test)
        return s.AddEdge(self._name(source), label, self._name(target), place=self._at(source))

    def _label_feature(self, test: s.FeatureTest) -> tuple[str, str | s.Field]:
        match test.test:
            case s.OneOf((value,), negated=False):
                owner, dot, name = value.partition(".")
                return test.feature, s.Field(owner, name) if dot else value
        raise Misplaced(test.place, "a new edge has one value for each feature. Write name=value.")

    def _one_label(self, source: Token, test: s.LabelTest) -> str:
        match test:
            case s.Labels((label,), negated=False):
                return label
        raise self._fault(source, "this command needs one label. Write it as in A -[obj]-> B.")

    def add_named_edge(self, items: list[Token]) -> s.AddEdge:
        name, source, target = map(self._name, items)
        return s.AddEdge(source, (), target, name, place=self._at(items[0]))

    def del_edge(self, items: list[Any]) -> s.Command:
        name, place = self._name(items[0]), self._at(items[0])
        if len(items) == 1:
            return s.DelNamedEdge(name, place=place)
        label = self._one_label(items[0], items[1])
        return s.DelEdge(name, label, self._name(items[2]), place=place)

    def del_feat(self, items: list[Token]) -> s.DelFeat:
        return s.DelFeat(self._field(items[0]), place=self._at(items[0]))

    def shift(self, items: list[Any]) -> s.Shift:
        keyword, source, label, target = items
        ends = self._name(source), self._name(target)
        return s.Shift(str(keyword), ends[0], label, ends[1], place=self._at(keyword))

    def concat_feats(self, items: list[Any]) -> s.ConcatFeats:
        keyword, separator, source, names, target = items
        if names != s.ANY_LABEL and not isinstance(names, s.Regex):
            raise self._fault(source, f'{keyword} picks features by regex. Write =[re"..."]=>.')
        return s.ConcatFeats(
            str(keyword),
            self._text(separator) if separator else "",
            self._name(source),
            names if isinstance(names, s.Regex) else None,
            self._name(target),
            place=self._at(keyword),
        )

    def set_feat(self, items: list[Any]) -> s.SetFeat:
        return s.SetFeat(self._field(items[0]), tuple(items[1:]), place=self._at(items[0]))

    def part(self, items: list[Token]) -> s.Part:
        bounds = (None if bound is None else self._integer(bound) for bound in items[1:])
        return s.Part(self._text_or_field(items[0]), *bounds)


class Builder(_Requests, _Commands):
    """Builds the syntax of a whole rule file from the parse tree."""

    def system(self, declarations: list[s.Declaration]) -> tuple[s.Declaration, ...]:
        return tuple(declarations)

    def include(self, items: list[Token]) -> s.Include:
        return s.Include(str(items[0]), unescape(items[1][1:-1]), place=self._at(items[0]))

    def package(self, items: list[Any]) -> s.Package:
        return s.Package(self._name(items[0]), tuple(items[1:]), place=self._at(items[0]))

    def strategy(self, items: list[Any]) -> s.Strategy:
        return s.Strategy(self._name(items[0]), items[1], place=self._at(items[0]))

    def step(self, items: list[Any]) -> s.Step:
        word, *steps = items
        if word.type == "NAME":
            return s.Reference(str(word) if "." in word else self._name(word), place=self._at(word))
        if len(steps) != _ARITY.get(word, len(steps)):
            wanted = "three strategies" if word == "If" else "one strategy"
            raise self._fault(word, f"{word} takes {wanted}. Group several with Seq or Alt.")
        combinator = "Seq" if word.type == "EMPTY" else str(word)
        return s.Combination(combinator, tuple(steps), place=self._at(word))

    def lexicon_files(self, files: list[s.LexiconFile]) -> tuple[s.LexiconFile, ...]:
        return tuple(files)

    def lexicon_file(self, items: list[Token]) -> s.LexiconFile:
        name, path = items
        return s.LexiconFile(self._name(name), unescape(path[1:-1]), place=self._at(name))

    def rule(self, items: list[Any]) -> s.Rule:
        name, files, request, commands, *tables = items
        lexicons = []
        for table in tables:
            opening, _, text = table.removesuffix("#END").partition("\n")
            start = s.Place(self._path, table.line + 1)
            lexicon_name = opening.removeprefix("#BEGIN").strip()
            lexicons.append(parse_lexicon(lexicon_name, text, start, self._at(name)))
        return s.Rule(
            self._name(name), request, commands, tuple(lexicons), files, place=self._at(name)
        )
