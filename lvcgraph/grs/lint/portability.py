"""What we accept, and real Grew would refuse or read differently."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from lvcgraph.errors import Notice, excerpt
from lvcgraph.grs import syntax as s
from lvcgraph.grs.system import Program, Rule, RuleSystem
from lvcgraph.grs.words import nfc
from lvcgraph.util.files import read_text

_CLASS = r"\[(?:\^?\]?+[^\]]*)\]"


def unportable(system: RuleSystem, program: Program | None) -> Iterator[Notice]:
    yield from system.notices
    lexicon_files = {
        x.place.path for r in system.rules for x in r.syntax.lexicons if x.place.line == 1
    }
    for path in system.files:
        yield from _file_faults(path, is_lexicon=str(path) in lexicon_files)
    for rule in system.rules:
        blocks = rule.syntax.request.blocks
        yield from _combined_tests([c for b in blocks if b.kind == "pattern" for c in b.clauses])
        for block in (block for block in blocks if block.kind.startswith("with")):
            yield from _combined_tests([c for c in block.clauses if isinstance(c, s.NodeClause)])
        yield from _whole_labels(rule)
        for regex in _regexes(rule.syntax):
            if difference := _regex_difference(regex):
                yield regex.place.notice(
                    f"real Grew reads {excerpt(regex.source)} differently: {difference}"
                )
    loops = [
        p for p in (program.reachable() if program else ()) if getattr(p, "combinator", "") == "Onf"
    ]
    inside = {part for loop in loops if isinstance(loop, Program) for part in loop.reachable()}
    for part in inside:
        if isinstance(part, Program) and part.combinator == "If":
            yield part.place.notice(
                "inside Onf, Grew 1.19 takes the last branch of an If when its test succeeds, and "
                "so do we. Write Alt(Seq(...), ...) to be safe."
            )


def _file_faults(path: Path, *, is_lexicon: bool) -> Iterator[Notice]:
    def at(line: int, message: str) -> Notice:
        return Notice(f"real Grew {message}", str(path), line)

    data, text = path.read_bytes(), read_text(path)
    if data.startswith(codecs.BOM_UTF8):
        yield at(1, "refuses the byte order mark. Save the file as UTF-8 without one.")
    if b"\r" in data and (is_lexicon or b"\n" not in data or re.search(r"^#BEGIN", text, re.M)):
        yield at(1, "misreads these line ends. Save the file with Unix ones (LF).")
    in_table = is_lexicon
    for number, line in enumerate(text.split("\n"), start=1):
        if line.lstrip().startswith("%"):
            continue
        if re.search(r'\b(include|import)\s+"/', line) and not in_table:
            yield at(number, "cannot include an absolute path. Make it relative to this file.")
        if line != nfc(line) and (in_table or re.search(r're"|/.*/', line)):
            yield at(
                number, "does not compose accents in lexicons and regexes. Save the file as NFC."
            )
        if in_table and re.search(r'(^|\t)".+"(\t|$)| \t|\t ', line):
            yield at(number, "keeps quotes and spaces around a cell. Take them out.")
        in_table = is_lexicon or "#BEGIN" in line or (in_table and "#END" not in line)


def _combined_tests(clauses: Sequence[s.Clause]) -> Iterator[Notice]:
    cure = "Move one to a `with` block."
    # Grew folds `X.f = v` into the brackets of X, but no other kind of test.
    folded: dict[tuple[str, str], list[s.FeatureTest]] = defaultdict(list)
    for clause in clauses:
        match clause:
            case s.NodeClause(name, alternatives):
                for bracket in alternatives:
                    names = [test.feature for test in bracket]
                    for twice in sorted({each for each in names if names.count(each) > 1}):
                        cause = f"real Grew misreads two tests of {twice} in one bracket."
                        yield clause.place.notice(f"{cause} {cure}")
                for test in {t.feature: t for tests in alternatives for t in tests}.values():
                    folded[name, test.feature].append(test)
            case s.FieldTest(owner, s.FeatureTest(feature, s.OneOf(values)) as test) if values:
                folded[owner, feature].append(test)
    for (owner, feature), tests in folded.items():
        if len(tests) > 1 and not all(isinstance(t.test, s.OneOf | s.Absent) for t in tests):
            cause = f"real Grew refuses these tests of {owner}.{feature} together."
            yield tests[-1].place.notice(f"{cause} {cure}")


def _whole_labels(rule: Rule) -> Iterator[Notice]:
    edges = {link.name for link in rule.query.links}
    for command in (c for c in rule.syntax.commands if isinstance(c, s.SetFeat)):
        fields = [part.value for part in command.parts if isinstance(part.value, s.Field)]
        if command.field.name != "label" and any(
            f.owner in edges and f.name == "label" for f in fields
        ):
            yield command.place.notice(
                "real Grew cannot copy a label to a feature. Copy its parts, 1 and 2."
            )


def _regexes(rule: s.Rule) -> Iterator[s.Regex]:
    found: list[object] = [getattr(c, "label", getattr(c, "features", None)) for c in rule.commands]
    for clause in (clause for block in rule.request.blocks for clause in block.clauses):
        match clause:
            case s.NodeClause(_, alternatives):
                found += [test.test for tests in alternatives for test in tests]
            case s.FieldTest(_, test):
                found.append(test.test)
            case s.EdgeClause(_, label):
                found.append(label)
    return (item for item in found if isinstance(item, s.Regex))


def _regex_difference(regex: s.Regex) -> str | None:
    source, is_str = regex.source, regex.style == "str"
    if regex.style == "perl-ignore-case" and any(
        c.swapcase() != c for c in source if not c.isascii()
    ):
        return "it ignores case in ASCII only. List both cases."
    classes = re.findall(rf"(?<!\\){_CLASS}", source)
    bare = re.sub(rf"\\[^wW|()]|{_CLASS}", lambda m: "." if m[0].startswith("[^") else "x", source)
    if not "".join(classes).isascii() or re.search(r"[^\x00-\x7f][*+?{]|\.(?![*+])|\\[wW]", bare):
        return "it works on bytes, and a letter such as é is two. Spell out the alternatives."
    if not is_str and re.search(r"[*+?}]\?", bare):
        return "it stops at the first, shortest match. Drop the ? after the repeat."
    for group in re.split(r"\\[()]" if is_str else r"[()]", source):
        options = re.split(r"\\\|" if is_str else r"\|", group)
        for place, short in enumerate(options):
            if any(other != short and other.startswith(short) for other in options[place + 1 :]):
                return "it takes the first alternative that fits the start. Put longer ones first."
    return None
