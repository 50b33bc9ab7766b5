"""Rules as text that a person can paste into custom.grs."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence

from lvcgraph.grs.printer import print_rule
from lvcgraph.grs.words import quote
from lvcgraph.mining.patterns import Pattern
from lvcgraph.mining.rules import marking_rule
from lvcgraph.packs.pack import Pack
from lvcgraph.schemes.view import NONE


def pattern_rule(pattern: Pattern, pack: Pack) -> str:
    name = _free_name(pattern.name, pack)
    return print_rule(marking_rule(pattern, any_subtype=pack.settings.scheme != NONE, name=name))


def _free_name(name: str, pack: Pack) -> str:
    taken = {rule.name for rule in pack.system.rules}
    while name in taken:
        name += "_again"
    return name


def pair_rule(pack: Pack, flag: str, verb: str, noun: str, others: Sequence[str] = ()) -> str:
    """Flags what the other rules find of this pair.

    `always` holds only with just the `others` beside them, or nested candidates would all be kept.
    """
    words = "_".join([verb, noun, *others])
    name = re.sub(r"[^A-Za-z0-9_]", "", unicodedata.normalize("NFKD", words))
    if name != words:
        name += hashlib.sha256(words.encode()).hexdigest()[:4]
    lemmas = f"V [lemma={quote(verb)}]; N [lemma={quote(noun)}]"
    lemmas += "".join(f"; C -> W{n}; W{n} [lemma={quote(w)}]" for n, w in enumerate(others, 1))
    return (
        f"rule {_free_name(f'{flag}_{name}', pack)} {{\n"
        f"  pattern {{ C [!{flag}]; C -[v]-> V; C -[n]-> N; {lemmas} }}\n"
        + "  without { C -> Another }\n" * (flag == "always")
        + f"  commands {{ C.{flag} = yes }}\n}}"
    )
