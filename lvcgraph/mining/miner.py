"""Choosing the patterns of a gold corpus, and measuring their rules on it."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from lvcgraph.engines.candidates import merge_markers
from lvcgraph.engines.columnar.engine import ColumnarMarking
from lvcgraph.grs import syntax as s
from lvcgraph.grs.system import RuleSystem
from lvcgraph.lexicon.words import WordLists
from lvcgraph.mining.common import common_patterns, nearby_rules
from lvcgraph.mining.patterns import Pattern, coordination_variants, pattern_of
from lvcgraph.mining.rules import marking_rule
from lvcgraph.reading.gold import Gold
from lvcgraph.schemes.ud import portable_label

_EXAMPLES_PER_RULE = 4
# A rare common pattern that finds no LVC in training may still add this many candidates per word.
_SPARE_CANDIDATES = 0.012


@dataclass(slots=True)
class MinedRule:
    """A rule with its evidence.

    `count` gold LVCs have the pattern; the rule has `matches`, of which `hits` are LVCs.
    """

    pattern: Pattern | str
    rule: s.Rule
    count: int
    examples: list[str]
    matches: int = 0
    hits: int = 0


@dataclass(frozen=True, slots=True)
class Mined:
    """The rules that one corpus gives."""

    rules: list[MinedRule]
    variants: list[MinedRule]
    common: list[MinedRule]
    covered: int


def mine_rules(
    gold: Gold,
    *,
    standard: bool,
    min_count: int = 2,
    top: int | None = None,
    conj: bool = True,
    shared: WordLists | None = None,
) -> Mined:
    """On the `standard` view a rule matches any subtype; otherwise labels are exact.

    With `shared`, which are the language's lists if it has any, the common rules are added.
    """
    lemmas_of = occurrences(gold, standard=standard)
    ranked = sorted(lemmas_of, key=lambda pattern: (-lemmas_of[pattern].total(), str(pattern)))
    chosen = [pattern for pattern in ranked if lemmas_of[pattern].total() >= min_count][:top]
    variants = dict.fromkeys(v for p in chosen for v in coordination_variants(p) if conj)

    def mined(pattern: Pattern) -> MinedRule:
        lemmas = lemmas_of.get(pattern, Counter())
        examples = sorted(lemmas, key=lambda text: (-lemmas[text], text))[:_EXAMPLES_PER_RULE]
        rule = marking_rule(pattern, any_subtype=standard)
        return MinedRule(pattern, rule, lemmas.total(), examples)

    rules = list(map(mined, chosen))
    variant_rules = [mined(pattern) for pattern in variants if pattern not in chosen]
    common: list[MinedRule] = []
    if shared is not None:
        core, rare = common_patterns()
        wanted = (p for p in (*core, *rare) if p not in chosen and p not in variants)
        common = [mined(p) for p in wanted if conj or "-conj-> NOUN" not in str(p)]
        _measure(gold, common)
        spare = _SPARE_CANDIDATES * gold.tally.words
        common = [
            mined(p)
            for c in common
            if isinstance(p := c.pattern, Pattern) and (p in core or c.hits or c.matches <= spare)
        ]
        others = [p for each in (*rules, *common) if isinstance(p := each.pattern, Pattern)]
        common += [MinedRule(text, rule, 0, []) for text, rule in nearby_rules(shared, others)]
    return Mined(rules, variant_rules, common, _measure(gold, rules + variant_rules + common))


def occurrences(gold: Gold, *, standard: bool) -> dict[Pattern, Counter[str]]:
    """The lemmas of the LVCs that have each pattern."""
    lemmas_of: dict[Pattern, Counter[str]] = defaultdict(Counter)
    for chunk in gold.chunks:
        for lvc in chunk.lvcs:
            if pattern := pattern_of(chunk.trees, lvc, portable_label if standard else str):
                lemmas_of[pattern][" ".join(chunk.trees.lemmas[node] for node in lvc)] += 1
    return dict(lemmas_of)


def listing(rules: list[s.Rule]) -> s.Step:
    return s.Combination("Seq", tuple(s.Combination("Onf", (s.Reference(r.name),)) for r in rules))


def _measure(gold: Gold, mined: list[MinedRule]) -> int:
    """Fill in each rule's matches and hits, and return how many LVCs any rule finds."""
    rules = [each.rule for each in mined]
    engine = ColumnarMarking(RuleSystem((*rules, s.Strategy("main", listing(rules))), "").program())
    by_name = {each.rule.name: each for each in mined}
    covered = 0
    for chunk in gold.chunks:
        markers, lvcs = engine.mark(chunk.trees), set(chunk.lvcs)
        counted = chunk.covers(markers.tokens)
        for name, row, counts in zip(
            markers.rule.tolist(), markers.tokens.tolist(), counted.tolist(), strict=True
        ):
            by_name[name].matches += counts
            by_name[name].hits += tuple(sorted(node for node in row if node >= 0)) in lvcs
        covered += len(lvcs.intersection(merge_markers(chunk.trees, markers, {}).token_sets()))
    return covered
