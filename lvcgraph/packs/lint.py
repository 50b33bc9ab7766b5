"""Mistakes in a pack's rules that are sound Grew, and would quietly do nothing or the opposite."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from lvcgraph.errors import Notice
from lvcgraph.grs import syntax as s
from lvcgraph.grs.lint.vocabulary import Inventory, unmatchable
from lvcgraph.grs.system import Rule
from lvcgraph.packs.settings import Settings
from lvcgraph.schemes.loading import find_scheme, shipped_schemes
from lvcgraph.schemes.ud import TAGS
from lvcgraph.schemes.view import NONE

_FLAGS = ("always", "never")
_DENIALS = ("no", "false", "0", "off")
_GENERATED = ("mined.grs", "conj.grs", "common.grs")


def lint_own_rules(rules: Sequence[Rule], settings: Settings) -> list[Notice]:
    """What `check` calls errors in the rules that people wrote, since few run it first."""
    own = [rule for rule in rules if Path(rule.place.path or "").name not in _GENERATED]
    if not own or not settings.is_pack:
        return []
    void = unmatchable(rules, standard_inventory()) if settings.scheme != NONE else ()
    paths = {rule.place.path for rule in own}
    return [*(n for n, is_void in void if is_void and n.path in paths), *misspellings(own)]


def standard_inventory() -> Inventory:
    standard = find_scheme("ud2")
    aliases = {
        old: new
        for scheme in reversed(shipped_schemes())
        for old, new in (*scheme.rename.items(), *scheme.tags.items())
        if new != "mod"
    }
    return Inventory(TAGS, standard.labels - standard.rename.keys(), aliases)


def refuse_denied_flags(rules: Sequence[Rule]) -> None:
    for rule in rules:
        for command in rule.syntax.commands:
            match command:
                case s.SetFeat(s.Field(owner, flag), (s.Part(str(value), None, None),)) if (
                    flag in _FLAGS and value.lower() in _DENIALS
                ):
                    raise command.place.error(
                        f"any value sets the flag {flag}, even {value}. Write {owner}.{flag} = yes "
                        f"to set it, or del_feat {owner}.{flag} to clear it."
                    )


def misspellings(rules: Sequence[Rule]) -> Iterator[Notice]:
    for rule in rules:
        for command in rule.syntax.commands:
            name = command.field.name if isinstance(command, s.SetFeat) else "lvc"
            meant = get_close_matches(name.lower(), [*_FLAGS, "lvc"], 1, 0.8)
            if meant and name not in meant:
                yield command.place.notice(
                    f"rule {rule.name} sets {name}, which means nothing to `run`. Write {meant[0]}."
                )
        linked = {node for link in rule.query.links for node in (link.source, link.target)}
        for loose in (node for node in rule.query.nodes if node not in linked):
            if loose.swapcase() in linked:
                yield rule.place.notice(
                    f"in rule {rule.name}, {loose} and {loose.swapcase()} are two nodes, and no "
                    f"edge joins {loose} to the rest. Spell them alike."
                )
