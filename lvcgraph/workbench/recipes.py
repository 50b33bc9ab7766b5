"""Rules as text that a person can paste into custom.grs."""

import hashlib
import re
import unicodedata

from lvcgraph.grs.printer import print_rule
from lvcgraph.grs.words import quote
from lvcgraph.mining.patterns import Pattern
from lvcgraph.mining.rules import marking_rule
from lvcgraph.packs.pack import Pack
from lvcgraph.schemes.view import NONE


def pattern_rule(pattern: Pattern, pack: Pack) -> str:
    name, taken = pattern.name, {rule.name for rule in pack.system.rules}
    while name in taken:
        name += "_again"
    return print_rule(marking_rule(pattern, any_subtype=pack.settings.scheme != NONE, name=name))


def pair_rule(flag: str, verb: str, noun: str) -> str:
    """Flags what the other rules find of this pair as `always` or `never`."""
    words = f"{verb}_{noun}"
    name = re.sub(r"[^A-Za-z0-9_]", "", unicodedata.normalize("NFKD", words))
    if name != words:
        name += hashlib.sha256(words.encode()).hexdigest()[:4]
    lemmas = f"V [lemma={quote(verb)}]; N [lemma={quote(noun)}]"
    return (
        f"rule {flag}_{name} {{\n"
        f"  pattern {{ C [!{flag}]; C -[v]-> V; C -[n]-> N; {lemmas} }}\n"
        f"  commands {{ C.{flag} = yes }}\n}}"
    )
