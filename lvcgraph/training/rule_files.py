"""The text of the rule files that `mine` writes."""

from collections.abc import Sequence
from importlib.resources import files
from textwrap import wrap

from lvcgraph.errors import counted
from lvcgraph.grs import syntax as s
from lvcgraph.grs.printer import print_rule, print_system
from lvcgraph.grs.system import LISTING
from lvcgraph.grs.words import write_comment
from lvcgraph.mining.miner import MinedRule
from lvcgraph.packs.settings import Settings
from lvcgraph.training.manifest import Corpus, licences

_KEY = """\
%
% Each rule finds one shape of tree and adds a marker, C, that points at the words of a possible
% LVC. The filter then keeps or drops it. In a pattern:
%   V, N, W   the verb, the noun and any other word of the LVC
%   L         a linking word: it must be there, but is no part of the LVC ("via" in a rule's name)
%   -[1=obj, !enhanced]->   a basic edge labelled obj, with any subtype or none
% `without` stops a rule from marking the same words twice.
%
% To switch a rule off, put % before its line in `strat all`, at the end of this file.
% New rules are best put in custom.grs.
"""


def entry_text(settings: Settings, generated: Sequence[str]) -> str:
    def included(name: str) -> s.Package:
        return s.Package(name, (s.Include("include", f"../rules/{settings.language}/{name}.grs"),))

    packages = "".join(
        " ".join(print_system([included(name)]).split()) + "\n" for name in (*generated, "custom")
    )
    listings = "".join(f"{name}.{LISTING}, " for name in generated)
    return (
        "% The entry file of an lvcgraph pack. It is plain Grew; we also read these comments:\n"
        f"{settings.comments()}"
        "% The filter's card.yaml states this pack's data, and the licence that it inherits.\n\n"
        f"{packages}\n"
        f"strat main {{ Seq({listings}Onf(custom)) }}\n"
    )


def generated_text(title: str, rules: Sequence[MinedRule], corpora: Sequence[Corpus]) -> str:
    origin = (
        f"{title}, from {', '.join(corpus.path for corpus in corpora)}. "
        f"Licence, inherited from that data: {'; '.join(licences(corpora))}."
    )
    origin = origin if corpora else f"{title}. This pack was made with no corpus."
    lines = [*map(write_comment, wrap(origin, 96, break_on_hyphens=False)), _KEY]
    for mined in rules:
        lines += [*map(write_comment, _describe(mined)), print_rule(mined.rule), ""]
    listed = "".join(f"  Onf({mined.rule.name}),\n" for mined in rules)
    return "\n".join([*lines, f"strat {LISTING} {{ Seq(\n{listed}) }}\n"])


def _describe(mined: MinedRule) -> list[str]:
    precision = f" ({mined.hits / mined.matches:.1%})" if mined.matches else ""
    count = (
        "" if isinstance(mined.pattern, str) else f"{counted(mined.count, 'LVC')} of this shape; "
    )
    return [
        str(mined.pattern),
        f"In training: {count}"
        f"{mined.hits:,} of the rule's {mined.matches:,} candidates{precision} are LVCs.",
        *([f"For example: {', '.join(mined.examples)}"] if mined.examples else []),
    ]


def custom_text() -> str:
    return files(__package__).joinpath("custom.grs").read_text(encoding="utf-8")
