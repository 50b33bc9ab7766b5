"""Ranking the likely omissions and the doubtful annotations of a gold corpus."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from lvcgraph.corpus.hashing import fold
from lvcgraph.corpus.mwes import Annotation
from lvcgraph.engines.candidates import Candidates
from lvcgraph.errors import counted
from lvcgraph.models.calibration import logit
from lvcgraph.models.examples import as_candidates
from lvcgraph.models.selection import select
from lvcgraph.pipeline.results import Lvc, Numbering, located_rows
from lvcgraph.util.arrays import Floats, where
from lvcgraph.workbench.held_out import HeldOutScores, ScoredChunk

_LEAST_SCORE, _PLACES_SHOWN = 0.01, 3
# In log odds: the weight of how the same words are annotated elsewhere, the least that is worth a
# look, and how much rarer a wrong annotation is than an omission.
_CONSISTENCY, _LEAST_ODDS, _WRONG_IS_RARER = 1.5, -2.0, 3.0


@dataclass(frozen=True, slots=True)
class Problem:
    """An LVC that may be "missed" or "doubtful". `odds` ranks them: it is no calibrated figure."""

    lvc: Lvc
    problem: str
    evidence: str
    odds: float


def audit(scored: HeldOutScores) -> list[Problem]:
    """Likeliest first."""
    by_words: dict[tuple[str, ...], tuple[list[Lvc], list[Lvc]]] = defaultdict(lambda: ([], []))
    numberings = Numbering(), Numbering()
    for each in scored.chunks:
        annotation, gold = (
            Annotation(each.trees.chunk),
            as_candidates(each.trees, sorted(each.gold.lvcs)),
        )
        sides = (gold, scored.judge(each.gold, gold).scores), _unannotated(each, annotation)
        for side, (lvcs, scores) in enumerate(sides):
            order = np.argsort(lvcs.tokens[:, 0], kind="stable")
            found = scored.annotator.as_found(
                each.trees, lvcs.take(order), scores[order], annotation
            )
            for lvc in numberings[side].lvcs(located_rows(found)):
                by_words[tuple(sorted(map(fold, lvc.lemmas)))][side].append(lvc)
    problems = (p for marked, unmarked in by_words.values() for p in _problems(marked, unmarked))
    return sorted(problems, key=lambda problem: -problem.odds)


def _unannotated(each: ScoredChunk, annotation: Annotation) -> tuple[Candidates, Floats]:
    """A verb and a noun that share an MWE of any category were not overlooked."""
    lines, candidates = each.trees.chunk.node_line, each.candidates
    mwes = (mwe.lines for own in annotation.mwes.values() for mwe in own)
    together = {(one, other) for words in mwes for one in words for other in words}
    pairs = zip(lines[candidates.verb].tolist(), lines[candidates.noun].tolist(), strict=True)
    free = np.array([pair not in together for pair in pairs], np.bool_) & ~candidates.never
    candidates, scores = candidates.take(where(free)), each.scores[free]
    kept = select(candidates, scores, _LEAST_SCORE)
    return candidates.take(kept), scores[kept]


def _problems(marked: list[Lvc], unmarked: list[Lvc]) -> Iterator[Problem]:
    for lvcs, is_marked in ((unmarked, False), (marked, True)):
        yes, no = len(marked) - is_marked, len(unmarked) - (not is_marked)
        for lvc in lvcs:
            odds = float(logit(np.array(lvc.score)).clip(-5, 5))
            odds += _CONSISTENCY * float(np.log((yes + 0.5) / (no + 0.5)).clip(-1.5, 1.5))
            odds = -odds - _WRONG_IS_RARER if is_marked else odds
            if odds > _LEAST_ODDS:
                evidence = _evidence(lvc.file, yes, no, unmarked if is_marked else marked)
                kind = "doubtful" if is_marked else "missed"
                yield Problem(replace(lvc, offsets=None), kind, evidence, round(odds, 2))


def _evidence(file: str, yes: int, no: int, against: list[Lvc]) -> str:
    if not yes + no:
        return "these words occur nowhere else"
    places = ", ".join(
        dict.fromkeys(
            f"{lvc.sentence}" + f" of {lvc.file}" * (lvc.file != file)
            for lvc in against[:_PLACES_SHOWN]
        )
    )
    text = f"elsewhere annotated {counted(yes, 'time')} and left unmarked {counted(no, 'time')}"
    return f"{text}; compare sentence {places}" if places else text
