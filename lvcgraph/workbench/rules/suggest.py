"""Proposing rules from a pack's errors on gold data, each with its gain on held-out folds.

A rule counts in a fold only if the errors of the other folds would have called for it.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from lvcgraph.engines.candidates import merge_markers
from lvcgraph.engines.columnar.engine import ColumnarMarking
from lvcgraph.engines.results import Markers
from lvcgraph.grs.parser import parse_system
from lvcgraph.grs.system import RuleSystem
from lvcgraph.grs.words import nfc, write_comment
from lvcgraph.mining.patterns import Pattern, pattern_of
from lvcgraph.models.examples import FOLDS
from lvcgraph.scoring.counts import Counts
from lvcgraph.util.arrays import Ints, Mask, where
from lvcgraph.workbench.held_out import HeldOutScores, ScoredChunk
from lvcgraph.workbench.rules.recipes import pair_rule, pattern_rule

_MOST_PATTERNS = 40


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A rule to add. Its `kind` is "pattern", "always" or "never".

    `gain` is in F1, from 0 to 1; `lvcs` and `false_alarms` are the changes behind it.
    """

    kind: str
    about: str
    rule: str
    gain: float
    lvcs: int
    false_alarms: int

    @property
    def text(self) -> str:
        measured = (
            f"{self.kind}: {self.about}. Held-out F1 {100 * self.gain:+.2f}: "
            f"LVCs {self.lvcs:+}, false alarms {self.false_alarms:+}."
        )
        return f"\n{write_comment(measured)}\n{self.rule}\n"


def suggest(scored: HeldOutScores) -> list[Suggestion]:
    """Those that gain, the best first."""
    totals = sum((_by_fold(each) for each in scored.chunks), _nothing()).sum(axis=0).tolist()
    before, found = Counts(totals[0], sum(totals), scored.gold.n_lvcs), []
    for kind, about, rule, change in (*_patterns(scored), *_pairs(scored, before.f1)):
        lvcs, false_alarms = change.tolist()
        gain = (before + Counts(lvcs, lvcs + false_alarms)).f1 - before.f1
        if gain > 0:
            found.append(Suggestion(kind, about, rule, gain, lvcs, false_alarms))
    return sorted(found, key=lambda each: (-each.gain, each.about))


def _nothing() -> Ints:
    """For each fold, a number of LVCs and one of false alarms."""
    return np.zeros((FOLDS, 2), int)


def _by_fold(each: ScoredChunk) -> Ints:
    counts = _nothing()
    np.add.at(counts, (each.folds(each.candidates.verb), 1 - each.is_lvc), each.kept)
    return counts


def _patterns(scored: HeldOutScores) -> Iterator[tuple[str, str, str, Ints]]:
    pack, annotator = scored.annotator.pack, scored.annotator
    misses: dict[Pattern, Ints] = defaultdict(lambda: np.zeros(FOLDS, int))
    for each in scored.chunks:
        missed = sorted(set(each.gold.lvcs).difference(each.candidates.token_sets()))
        for lvc, fold in zip(
            missed, each.folds(np.array([m[0] for m in missed], int)), strict=True
        ):
            if pattern := pattern_of(each.trees, lvc, pack.settings.generalise):
                misses[pattern][fold] += 1
    recurring = [pattern for pattern, folds in misses.items() if np.count_nonzero(folds) > 1]
    chosen = sorted(recurring, key=lambda p: -misses[p].sum())[:_MOST_PATTERNS]
    rules = [pattern_rule(pattern, pack) for pattern in chosen]
    systems = (RuleSystem(parse_system(rule), "") for rule in rules)
    engines = [ColumnarMarking(s.program(f"Onf({s.rules[0].name})")) for s in systems]
    changes = np.zeros((len(rules), 2), int)
    for each in scored.chunks if rules else ():
        old = annotator.proposer.mark(each.trees)
        plain = scored.judge(each.gold, merge_markers(each.trees, old, {}))
        changes += (_by_fold(plain) - _by_fold(each)).sum(axis=0)
        for change, engine in zip(changes, engines, strict=True):
            change += _effect(scored, plain, old, engine.mark(each.trees)).sum(axis=0)
    for pattern, rule, change in zip(chosen, rules, changes, strict=True):
        yield "pattern", str(pattern), rule, change


def _effect(scored: HeldOutScores, each: ScoredChunk, old: Markers, new: Markers) -> Ints:
    """Only the sentences with a new marker can change, so only they are judged again."""
    sentence = each.trees.chunk.sentence
    is_touched = np.isin(sentence, sentence[new.tokens[new.tokens >= 0]])
    near = where(is_touched[old.tokens.max(axis=1)])
    columns = {n: getattr(old, n)[near] for n in ("tokens", "verb", "noun", "always", "never")}
    markers = Markers(old.rule.take(near), **columns).plus(new)
    after = scored.judge(each.gold, merge_markers(each.trees, markers, {}))
    before = replace(each, kept=each.kept & is_touched[each.candidates.verb])
    return _by_fold(after) - _by_fold(before)


def _pairs(scored: HeldOutScores, f1: float) -> Iterator[tuple[str, str, str, Ints]]:
    changes: dict[tuple[str, ...], Ints] = defaultdict(_nothing)
    # Nearly all candidates are rightly dropped, and count only beside a wrongly dropped one.
    dropped = {key for each in scored.chunks for _, key in _lemmas(each, each.is_lvc & ~each.kept)}
    verbs, nouns = {key[0] for key in dropped}, {key[1] for key in dropped}
    for each in scored.chunks:
        found, words = each.candidates, each.trees.lemmas.map(nfc)
        folds = each.folds(found.verb)
        is_alike = words.among(verbs)[found.verb] & words.among(nouns)[found.noun]
        for item, lemmas in _lemmas(each, each.kept | is_alike):
            if each.kept[item]:
                changes["never", *lemmas[:2]][folds[item], int(not each.is_lvc[item])] -= 1
            elif lemmas in dropped:
                changes["always", *lemmas][folds[item], int(not each.is_lvc[item])] += 1
    # F1 rises when this much of a change is positive.
    worth = np.array([1 - f1 / 2, -f1 / 2])
    for (flag, verb, noun, *others), change in changes.items():
        if np.count_nonzero(change.any(axis=1)) > 1 and change.sum(axis=0) @ worth > 0:
            called_for = (change.sum(axis=0) - change) @ worth > 0
            about, rule = (
                " ".join([verb, *others, noun]),
                pair_rule(scored.annotator.pack, flag, verb, noun, others),
            )
            yield flag, about, rule, change[called_for].sum(axis=0)


def _lemmas(each: ScoredChunk, wanted: Mask) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The verb's, the noun's, and then those of any other words."""
    found = each.candidates
    items = where(wanted & ~found.never & ~found.always & (found.verb != found.noun))
    chosen, lemmas = found.take(items), each.trees.lemmas.map(nfc)
    roles = zip(chosen.verb.tolist(), chosen.noun.tolist(), strict=True)
    for item, pair, words in zip(items.tolist(), roles, chosen.token_sets(), strict=True):
        others = sorted(lemmas[word] for word in words if word not in pair)
        yield item, (lemmas[pair[0]], lemmas[pair[1]], *others)
