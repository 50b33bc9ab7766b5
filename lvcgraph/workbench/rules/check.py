"""Finding faults in rules and, with gold data, measuring each rule."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from lvcgraph.engines.candidates import marker_ranks
from lvcgraph.engines.choice import choose_marking
from lvcgraph.errors import Notice, RuleError
from lvcgraph.grs.lint.guards import unguarded
from lvcgraph.grs.lint.portability import unportable
from lvcgraph.grs.lint.vocabulary import unmatchable
from lvcgraph.grs.loader import load_rules
from lvcgraph.grs.system import Program, RuleSystem
from lvcgraph.packs.lint import misspellings, refuse_denied_flags, standard_inventory
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.settings import Settings
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.options import Options
from lvcgraph.reading.gold import Gold
from lvcgraph.schemes.view import NONE
from lvcgraph.util.arrays import where


@dataclass(frozen=True, slots=True)
class Findings:
    """What `check` found. An error keeps rules from doing what they say; a warning may not."""

    n_rules: int
    errors: list[Notice]
    warnings: list[Notice]


def check_rules(entry: Path, strategy: str = "main") -> Findings:
    system, settings = load_rules(entry), Settings.read(entry)
    errors, warnings = [], []
    programs: dict[str, Program] = {}
    for name in dict.fromkeys([strategy, *system.strategies]):
        try:
            programs[name] = system.program(name, allow_deleted=settings.is_pack)
        except RuleError as error:
            errors.append(error.notice)
    # Rules outside a pack may be meant for any scheme.
    for notice, is_void in unmatchable(system.rules, standard_inventory()):
        if settings.scheme == NONE:
            warnings.append(_if_standard(notice))
        else:
            (errors if is_void else warnings).append(notice)
    if settings.is_pack:
        refuse_denied_flags(system.rules)
        errors += misspellings(system.rules)
    for program in programs.values():
        errors += unguarded(program)
    main = programs.get(strategy)
    warnings += unportable(system, main)
    if main and not errors:
        warnings += _idle_rules(system, [main] if settings.is_pack else [*programs.values()])
        warnings += choose_marking(system, main, "auto")[1] if marker_ranks(system) else []
    return Findings(len(system.rules), _in_order(errors), _in_order(warnings))


def _if_standard(notice: Notice) -> Notice:
    message = notice.message.replace("the pack has", "UD v2 has")
    return Notice(f"if the input is UD v2: {message}", notice.path, notice.line)


def _idle_rules(system: RuleSystem, programs: Sequence[Program]) -> list[Notice]:
    running = {rule for program in programs for rule in program.rules()}
    return [
        rule.place.notice(
            f"no strategy runs rule {rule.name}. Add Onf({rule.name}) to one, or delete it."
        )
        for rule in system.rules
        if rule not in running
    ]


def _in_order(notices: list[Notice]) -> list[Notice]:
    return sorted(dict.fromkeys(notices), key=lambda notice: (notice.path or "", notice.line or 0))


@dataclass(slots=True)
class RuleScore:
    """A rule on gold: `hits` of its `matches` are LVCs, and `kept_hits` of those `kept`."""

    matches: int = 0
    hits: int = 0
    kept: int = 0
    kept_hits: int = 0
    only_its_own: Counter[str] = field(default_factory=Counter)


def measure_rules(
    entry: Path,
    gold_paths: Sequence[Path],
    engine: str = "auto",
    scheme: str | None = None,
    convention: str | None = None,
) -> tuple[dict[str, RuleScore], Gold, Annotator]:
    """A score for each name of marker, in file order."""
    pack = Pack(entry)
    annotator = Annotator(
        pack, Options(engine, scheme, use_filter=pack.has_filter, convention=convention)
    )
    gold = annotator.read_gold(gold_paths)
    scores = defaultdict(RuleScore, {name: RuleScore() for name in marker_ranks(pack.system)})
    for each in gold.chunks:
        trees, lvcs = each.trees, set(each.lvcs)
        markers, verdicts = annotator.analyse(trees)
        kept = set(verdicts.candidates.take(where(verdicts.kept)).token_sets())
        words = np.where(trees.chunk.is_word[markers.tokens], markers.tokens, -1)
        finders = defaultdict(set)
        for name, row in zip(markers.rule.tolist(), words.tolist(), strict=True):
            tokens = tuple(sorted({node for node in row if node >= 0}))
            if tokens and each.known[[*tokens]].all():
                finders[tokens].add(name)
        for tokens, names in finders.items():
            for score in map(scores.__getitem__, names):
                score.matches += 1
                score.hits += tokens in lvcs
                score.kept += tokens in kept
                score.kept_hits += tokens in kept and tokens in lvcs
                if tokens in lvcs and len(names) == 1:
                    score.only_its_own[" ".join(trees.lemmas[node] for node in tokens)] += 1
    return dict(scores), gold, annotator
