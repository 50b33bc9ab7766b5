"""From a pattern to the Grew rule that marks its matches."""

from lvcgraph.engines.candidates import NOUN_TAGS, VERB_TAGS
from lvcgraph.engines.results import NOUN_EDGE, VERB_EDGE, WORD_EDGE
from lvcgraph.grs import syntax as s
from lvcgraph.mining.patterns import Pattern

_ROLES = {"V": VERB_EDGE, "N": NOUN_EDGE}


def marking_rule(pattern: Pattern, *, any_subtype: bool, name: str | None = None) -> s.Rule:
    """V and N are the verb and the noun, W other words of the LVC, L linking words."""
    nodes = list(pattern.nodes())
    names = _node_names(nodes)
    tests: list[s.Clause] = [
        s.NodeClause(names[at], (_tag_tests(node.tag),)) for at, node in enumerate(nodes)
    ]
    edges: list[s.Clause] = []
    for at, node in enumerate(nodes):
        below = at + 1
        for label, child in node.children:
            edges.append(s.EdgeClause(names[at], _label_test(label, any_subtype), names[below]))
            below += sum(1 for _ in child.nodes())
    name = name or pattern.name
    words = [names[at] for at, node in enumerate(nodes) if not node.linking]
    own_marker = s.NodeClause("C", ((s.FeatureTest("lvc", s.OneOf((name,))),),))
    guard: list[s.Clause] = [own_marker, *(s.EdgeClause("C", s.ANY_LABEL, w) for w in words)]
    return s.Rule(
        name,
        s.Request((s.Block("pattern", (*tests, *edges)), s.Block("without", tuple(guard)))),
        (
            s.AddNode("C"),
            s.SetFeat(s.Field("C", "lvc"), (s.Part(name),)),
            *(s.AddEdge("C", _ROLES.get(word, WORD_EDGE), word) for word in words),
        ),
    )


def _node_names(nodes: list[Pattern]) -> list[str]:
    """A role goes only to a node that has it in any word order; the rest is settled per match."""
    words = [at for at, node in enumerate(nodes) if not node.linking]
    verbs = _most_wanted(nodes, words, VERB_TAGS)
    rest = [at for at in words if at not in verbs]
    nouns = _most_wanted(nodes, rest, NOUN_TAGS)
    letters = ["L" if node.linking else "W" for node in nodes]
    if len(verbs) == 1:
        letters[verbs[0]] = "V"
    if len(nouns) == 1 and (len(verbs) == 1 or nodes[nouns[0]].tag in NOUN_TAGS):
        letters[nouns[0]] = "N"
    return [
        f"{letter}{letters[: at + 1].count(letter)}" if letters.count(letter) > 1 else letter
        for at, letter in enumerate(letters)
    ]


def _most_wanted(nodes: list[Pattern], among: list[int], tags: tuple[str, ...]) -> list[int]:
    by_tag = ([at for at in among if nodes[at].tag == tag] for tag in tags)
    return next(filter(None, by_tag), among)


def _tag_tests(tag: str) -> tuple[s.FeatureTest, ...]:
    if tag:
        return (s.FeatureTest("upos", s.OneOf((tag,))),)
    # Only words have a `wordform`: this keeps out the anchor and the markers.
    return s.FeatureTest("upos", s.Absent()), s.FeatureTest("wordform", s.PRESENT)


def _label_test(label: str, any_subtype: bool) -> s.LabelTest:
    basic = s.FeatureTest("enhanced", s.Absent())
    if not label:
        return s.LabelFeatures((s.FeatureTest("1", s.Absent()), basic))
    if not any_subtype:
        return s.Labels((label,))
    parts = enumerate(label.split(":", 1), start=1)
    return s.LabelFeatures((*(s.FeatureTest(str(n), s.OneOf((part,))) for n, part in parts), basic))
