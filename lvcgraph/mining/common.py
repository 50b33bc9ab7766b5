"""The rules that come from knowledge shared between languages, not from a pack's own corpus."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files

from lvcgraph.grs import syntax as s
from lvcgraph.grs.parser import parse_system
from lvcgraph.grs.words import quote
from lvcgraph.lexicon.words import WordLists
from lvcgraph.mining.patterns import Pattern

_NEARBY_VERBS = 24


@cache
def common_patterns() -> tuple[list[Pattern], list[Pattern]]:
    """Those for every pack, and the rarer ones."""
    text = files(__package__).joinpath("common.txt").read_text(encoding="utf-8")
    core, rare = (re.findall(r"(?m)^[^#\n].*", part) for part in text.split("\n\n"))
    return list(map(_read_pattern, core)), list(map(_read_pattern, rare))


def _read_pattern(text: str) -> Pattern:
    """The reverse of `str`, for braces that hold single words."""
    words = [*re.findall(r"[{}]|[^\s{},]+", text), "}"][::-1]

    def node() -> Pattern:
        tag, children = words.pop(), []
        if words[-1] == "{":
            words.pop()
            while words[-1] != "}":
                children.append((words.pop()[1:-2], Pattern(words.pop())))
            words.pop()
        elif words[-1] != "}":
            children.append((words.pop()[1:-2], node()))
        return Pattern(tag.strip("()"), tag.startswith("("), tuple(sorted(children)))

    return node()


def nearby_rules(lists: WordLists, others: Collection[Pattern]) -> Iterator[tuple[str, s.Rule]]:
    """Each with its description. They find the LVCs that a parser's error has pulled apart.

    They leave alone what the `others` find, so that switching one of those off has its effect.
    """
    verbs = "|".join(map(quote, lists.light_verbs[:_NEARBY_VERBS]))
    verb_tags, noun_tags = "VERB|AUX", "NOUN"
    noun = "N [upos=NOUN]; " * lists.mistagged
    if lists.mistagged:
        verbs = "|".join(map(quote, sorted({verb for verb, _ in lists.pairs})))
        verb_tags = noun_tags = "VERB|AUX|NOUN|PROPN|ADJ|ADV|INTJ"
    for name, what, reach, extra in (
        ("nearby_noun", "a noun", lists.reach, ""),
        ("nearby_noun_case_ADP", "a noun with its adposition", min(lists.reach, 3), "W"),
    ):
        shapes = [("V", "N", "VERB -{}-> NOUN -case-> ADP" if extra else "VERB -{}-> NOUN")]
        shapes += [] if extra else [("N", "V", "NOUN -{}-> VERB")]
        exceptions = "".join(
            f"without {{ V [upos=VERB]; {noun}{head} -[1={'|'.join(labels)}, !enhanced]-> {word} }}"
            for head, word, shape in shapes
            if (labels := _labels_in(shape, others))
        )
        [rule] = parse_system(
            f"""rule {name} {{
              pattern {{
                V [upos={verb_tags}, lemma={verbs or "none"}]; N [upos={noun_tags}];
                length(V, N) <= {reach};
                {extra and "W [upos=ADP]; N -[1=case, !enhanced]-> W"}
              }}
              {exceptions}
              without {{ C [lvc={name}]; C -> V; C -> N }}
              commands {{
                add_node C; C.lvc = {name}; add_edge C -[v]-> V; add_edge C -[n]-> N;
                {extra and "add_edge C -[w]-> W"}
              }}
            }}"""
        )
        if verbs and isinstance(rule, s.Rule):
            yield (
                f"A light verb and {what} within {reach} words, in any other shape",
                rule,
            )


def _labels_in(shape: str, patterns: Collection[Pattern]) -> list[str]:
    found = (re.fullmatch(shape.format("([a-z]+)"), str(pattern)) for pattern in patterns)
    return sorted(match[1] for match in found if match)
