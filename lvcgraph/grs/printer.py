"""From the syntax tree back to text that parses to the same tree, here and in Grew."""

from collections.abc import Iterable
from textwrap import indent

import numpy as np

from lvcgraph.grs import syntax as s
from lvcgraph.grs.words import quote, write_label, write_value

_WIDTH = 96


def print_system(declarations: Iterable[s.Declaration]) -> str:
    return "".join(print_declaration(declaration) + "\n" for declaration in declarations)


def print_declaration(declaration: s.Declaration) -> str:
    match declaration:
        case s.Include(keyword, path):
            return f"{keyword} {quote(path)}"
        case s.Strategy(name, step):
            return f"strat {name} {{ {print_step(step)} }}"
        case s.Package(name, declarations):
            # Not indented: that would add spaces to the rows of a lexicon.
            return f"package {name} {{\n{print_system(declarations)}}}"
    return print_rule(declaration)


def print_step(step: s.Step) -> str:
    if isinstance(step, s.Reference):
        return step.name
    if step.combinator == "Seq" and not step.steps:
        return "Empty"
    return f"{step.combinator}({', '.join(map(print_step, step.steps))})"


def print_rule(rule: s.Rule) -> str:
    files = ", ".join(f"{file.name} from {quote(file.path)}" for file in rule.lexicon_files)
    lines = [f"rule {rule.name} ({files}) {{" if files else f"rule {rule.name} {{"]
    lines += [_block(block, "  ") for block in rule.request.blocks]
    lines += [_braces("commands", list(map(print_command, rule.commands)), "  "), "}"]
    for lexicon in rule.lexicons:
        lines += [f"#BEGIN {lexicon.name}", *map(_row, (lexicon.header, *lexicon.rows)), "#END"]
    return "\n".join(lines)


def _row(cells: tuple[str, ...]) -> str:
    text = "\t".join(cells)
    return f"\\{text}" if text.startswith("%") else text


def print_request(request: s.Request) -> str:
    return "\n".join(_block(block, "") for block in request.blocks)


def _block(block: s.Block, margin: str) -> str:
    printer = _global_clause if block.kind == "global" else print_clause
    return _braces(block.kind, list(map(printer, block.clauses)), margin)


def _braces(keyword: str, items: list[str], margin: str) -> str:
    one_line = f"{margin}{keyword} {{ {'; '.join(items)} }}"
    if len(one_line) <= _WIDTH:
        return one_line
    lines = "".join(f"{margin}  {item};\n" for item in items)
    return f"{margin}{keyword} {{\n{lines}{indent('}', margin)}"


def _global_clause(clause: s.Clause) -> str:
    if isinstance(clause, s.FieldTest):
        test = clause.test
        return f"{test.feature}=*" if test.test == s.PRESENT else _feature(test)
    return print_clause(clause).removeprefix("global.")


def print_clause(clause: s.Clause) -> str:
    match clause:
        case s.NodeClause(name, alternatives):
            brackets = (f"[{', '.join(map(_feature, tests))}]" for tests in alternatives)
            return f"{name} {' | '.join(brackets)}"
        case s.EdgeClause(source, label, target, name):
            edge = f"{source or '*'} {_arrow(label, '-', '->')} {target or '*'}"
            return f"{name}: {edge}" if name else edge
        case s.FieldTest(owner, s.FeatureTest(feature, s.Fallback(value, other))):
            return f"{owner}.{feature}/{other} = {quote(value)}"
        case s.FieldTest(owner, s.FeatureTest(feature, test)):
            return _feature(s.FeatureTest(f"{owner}.{feature}", test))
        case s.Comparison(left, operator, right):
            return f"{_operand(left)} {operator} {_operand(right)}"
        case s.Position(left, operator, right):
            return f"{left} {operator} {right}"
        case s.Distance(measure, left, right, operator, bound):
            return f"{measure}({left}, {right}) {operator} {bound}"
    assert isinstance(clause, s.Structure)
    return f"global.{clause.name}"


def _operand(operand: s.Field | float | str) -> str:
    if isinstance(operand, s.Field):
        return f"{operand.owner}.{operand.name}"
    if isinstance(operand, str):
        return write_value(operand)
    return np.format_float_positional(operand, trim="-")


def _feature(feature: s.FeatureTest, *, in_label: bool = False) -> str:
    name, test = feature.feature, feature.test
    if isinstance(test, s.Absent):
        return f"!{name}"
    if isinstance(test, s.Fallback):
        other = f"{test.other_feature}={quote(test.other_value)}"
        return f"{name}={quote(test.value)}/{other}"
    if test == s.PRESENT:
        return f"{name}=*" if in_label else name
    sign = "<>" if test.negated else "="
    if isinstance(test, s.Regex):
        return f"{name}{sign}{_regex(test)}"
    if isinstance(test, s.InLexicon):
        return f"{name}{sign}{_operand(test.column)}"
    return name + sign + "|".join(map(_label_value if in_label else write_value, test.values))


def _label_value(value: str) -> str:
    """Grew refuses a bare colon in the value of a label's feature."""
    return quote(value) if ":" in value else write_label(value)


def _regex(regex: s.Regex) -> str:
    if regex.style == "str":
        return f"re{quote(regex.source)}"
    return f"/{regex.source}/" + ("i" if regex.style == "perl-ignore-case" else "")


def _arrow(test: s.LabelTest, shaft: str, tip: str) -> str:
    if test == s.ANY_LABEL:
        return "->" if shaft == "-" else "==>"
    if isinstance(test, s.Labels):
        inside = "^" * test.negated + "|".join(map(write_label, test.labels))
    elif isinstance(test, s.LabelFeatures):
        inside = ", ".join(_feature(feature, in_label=True) for feature in test.tests)
    else:
        inside = _regex(test)
    return f"{shaft}[{inside}]{tip}"


def print_command(command: s.Command) -> str:
    match command:
        case s.AddNode(node, side, site):
            return f"add_node {node} {side} {site}" if side else f"add_node {node}"
        case s.Insert(node, side, site):
            return f"insert {node} {side} {site}"
        case s.Unorder(node):
            return f"unorder {node}"
        case s.DelNode(node):
            return f"del_node {node}"
        case s.AddEdge(source, label, target, None):
            return f"add_edge {source} -[{_new_label(label)}]-> {target}"
        case s.AddEdge(source, _, target, name):
            return f"add_edge {name}: {source} -> {target}"
        case s.DelEdge(source, label, target):
            return f"del_edge {source} -[{write_label(label)}]-> {target}"
        case s.DelNamedEdge(name):
            return f"del_edge {name}"
        case s.DelFeat(field):
            return f"del_feat {_operand(field)}"
        case s.SetFeat(field, parts):
            return f"{_operand(field)} = {' + '.join(map(_part, parts))}"
        case s.Shift(keyword, source, test, target):
            return f"{keyword} {source} {_arrow(test, '=', '=>')} {target}"
    assert isinstance(command, s.ConcatFeats)
    separator = f" {quote(command.separator)}" if command.separator else ""
    arrow = _arrow(command.features or s.ANY_LABEL, "=", "=>")
    return f"{command.keyword}{separator} {command.source} {arrow} {command.target}"


def _new_label(label: str | tuple[tuple[str, str | s.Field], ...]) -> str:
    if isinstance(label, str):
        return write_label(label)
    return ", ".join(
        f"{name}={_label_value(value) if isinstance(value, str) else _operand(value)}"
        for name, value in label
    )


def _part(part: s.Part) -> str:
    if part.start is None and part.stop is None:
        return _operand(part.value)
    start, stop = ("" if bound is None else bound for bound in (part.start, part.stop))
    value = part.value if isinstance(part.value, str) else _operand(part.value)
    return f"{value}[{start}:{stop}]"
