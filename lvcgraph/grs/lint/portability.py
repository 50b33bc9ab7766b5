"""What we accept, and real Grew would refuse or read differently."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from lvcgraph.errors import Notice, excerpt
from lvcgraph.files import read_text
from lvcgraph.grs import syntax as s
from lvcgraph.grs.contradictions import feature_tests
from lvcgraph.grs.system import Program, RuleSystem
from lvcgraph.grs.words import nfc

_CLASS = r"\[(?:\^?\]?+[^\]]*)\]"


def unportable(system: RuleSystem, program: Program | None) -> Iterator[Notice]:
    yield from system.notices
    lexicon_files = {
        x.place.path for r in system.rules for x in r.syntax.lexicons if x.place.line == 1
    }
    for path in system.files:
        yield from _file_faults(path, is_lexicon=str(path) in lexicon_files)
    for rule in system.rules:
        for block in rule.syntax.request.blocks:
            yield from _combined_tests(block)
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


def _combined_tests(block: s.Block) -> Iterator[Notice]:
    for clause in block.clauses:
        for bracket in clause.alternatives if isinstance(clause, s.NodeClause) else ():
            names = [test.feature for test in bracket]
            if twice := [name for name in names if names.count(name) > 1]:
                yield clause.place.notice(
                    f"real Grew misreads two tests of {twice[0]} in one bracket. "
                    "Move one to a `with` block."
                )
                return
    brackets = [clause for clause in block.clauses if isinstance(clause, s.NodeClause)]
    for (owner, feature), tests in feature_tests(brackets).items():
        if len(tests) > 1 and not all(isinstance(test.test, s.OneOf | s.Absent) for test in tests):
            yield tests[-1].place.notice(
                f"real Grew cannot combine these tests of {owner}.{feature}. "
                "Move one to a `with` block."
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
