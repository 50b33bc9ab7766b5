"""Building the packs of all languages together, with the knowledge that they share."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from lvcgraph.corpus.hashing import fold
from lvcgraph.lexicon.words import WordLists, word_lists
from lvcgraph.models.calibration import Calibration, logit
from lvcgraph.models.encoder.fine_tuning import Lessons, Progress, tune_context
from lvcgraph.models.encoder.synthetic import synthetic_examples
from lvcgraph.models.filter import FOLDS, held_out_scores
from lvcgraph.models.model import FitOptions
from lvcgraph.models.trees.cascade import Judge
from lvcgraph.models.trees.counts import Statistics
from lvcgraph.models.trees.lexical import Knowledge
from lvcgraph.models.trees.model import TreeModel, enriched
from lvcgraph.models.trees.shared import WITH_LISTS, WITHOUT_LISTS, fit_shared
from lvcgraph.models.trees.word_scores import Teacher
from lvcgraph.packs.pack import CONTEXT, Pack
from lvcgraph.packs.shipped import ANY_LANGUAGE
from lvcgraph.parallel.threads import map_in_order
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.scoring.counts import Counts
from lvcgraph.training.manifest import Manifest, Sharing, licences
from lvcgraph.training.mine import mine_pack
from lvcgraph.training.training_set import Fitted, Material, TrainingReport
from lvcgraph.util.arrays import where

_FREQUENT_VERBS, _LANGUAGE_GROUPS = 600, 5
# No language has more say than this in how `ud` is calibrated.
_MOST_LVCS = 200
_THRESHOLDS = [hundredths / 100 for hundredths in range(10, 50, 2)]


class Together:
    """Mines each language's rules. Without `lists`, no language uses those written for it."""

    def __init__(
        self,
        manifest: Manifest,
        files: Mapping[str, Sequence[Path]],
        into: Path,
        *,
        force: bool = False,
        lists: bool = True,
    ) -> None:
        self._manifest, self._files, self._into, self._force = manifest, files, into, force
        self._sharing = manifest.shared or Sharing()
        self._lists = {code: word_lists(code) if lists else WordLists() for code in files}
        self._cases = WITH_LISTS if lists else WITHOUT_LISTS
        self._own = {
            code: self._mined(code, paths, manifest.packs[code].min_count, None)
            for code, paths in files.items()
        }
        self._verbs = {code: _frequent_verbs(each) for code, each in self._own.items()}
        self._teacher = Teacher(self._verbs)
        corpora = [corpus for each in self._own.values() for corpus in each.corpora]
        self._card = {
            "licence": sorted({*licences(corpora), *self._sharing.licence}),
            "shared_knowledge": [*(corpus.path for corpus in corpora), *self._sharing.sources],
        }
        self._lessons: dict[str, Lessons] = {}
        self._as_strangers: dict[str, Lessons] = {}

    def language_packs(self) -> Iterator[TrainingReport]:
        """In each fold of the cross-validation, the shared trees too are grown without it."""
        knowledge = {
            code: Knowledge.of(lists, self._teacher.scores(code, () if lists.pairs else [code]))
            for code, lists in self._lists.items()
        }
        known = [enriched(each.examples, knowledge[code]) for code, each in self._own.items()]

        def shared_without(held: int) -> Judge:
            return fit_shared(
                [e.take(where(e.folds(FOLDS, 0) != held)) for e in known], self._cases
            )

        judges = list(map_in_order(shared_without, range(FOLDS + 1)))

        def train(code: str) -> TrainingReport:
            material = self._own[code]
            *folds, whole = (TreeModel(j, knowledge[code], Statistics.none()) for j in judges)
            scores = held_out_scores(material.examples, FitOptions(), folds)
            fitted = material.fitted(
                TreeModel.fit(material.examples, FitOptions(parent=whole)), scores
            )
            self._lessons[code] = material.lessons(
                scores if fitted.scores is None else fitted.scores
            )
            weaknesses = {"weaknesses": self._manifest.packs[code].weaknesses}
            return material.save(fitted, FitOptions(), self._card | weaknesses)

        return map_in_order(train, self._own)

    def any_language_pack(self) -> TrainingReport:
        """Calibrated on UD languages whose corpora and lists are left out, a few at a time."""
        everything = [path for paths in self._files.values() for path in paths]
        material, codes = self._mined(ANY_LANGUAGE, everything, 1, 0), list(self._own)
        groups = [g for n in range(_LANGUAGE_GROUPS) if (g := codes[n::_LANGUAGE_GROUPS])]
        *left_out, model = map_in_order(self._ignorant_of, [*groups, []])
        models = {code: m for group, m in zip(groups, left_out, strict=True) for code in group}
        tested = {
            c: Material(material.pack, self._files[c], TreeModel, self._manifest) for c in codes
        }
        scores = {c: models[c].score_proposed(each.examples) for c, each in tested.items()}
        in_ud = [code for code, each in tested.items() if _is_ud(each)] or codes
        samples = [_sample(Lessons(tested[code].examples, scores[code])) for code in in_ud]
        raw = np.concatenate([each.scores for each in samples])
        is_lvc = np.concatenate([each.examples.is_lvc for each in samples])
        calibration = Calibration.fit(raw[raw > 0], is_lvc[raw > 0])
        scores = {code: calibration.apply(logit(own)) for code, own in scores.items()}

        def f1_at(threshold: float, code: str) -> float:
            return Counts.of(scores[code] >= threshold, tested[code].examples.is_lvc).f1

        # One calibration fits no language well, so here the threshold is searched for.
        threshold = max(_THRESHOLDS, key=lambda t: sum(f1_at(t, code) for code in in_ud))
        f1 = {code: round(f1_at(threshold, code), 3) for code in codes}
        for code in (code for code in codes if code in self._sharing.strangers):
            self._as_strangers[code] = tested[code].lessons(scores[code])
        material.lemmas = LemmaTable()
        material.fingerprint = replace(material.fingerprint, common_share=0.0)
        fitted = Fitted(replace(model, calibration=calibration), None, threshold)
        about = {"left_out_languages_f1": f1, "weaknesses": self._sharing.weaknesses}
        return material.save(fitted, FitOptions(), self._card | about)

    def context(self, progress: Progress | None) -> None:
        """After the packs, whose held-out scores it needs."""
        lessons = {
            code: replace(self._lessons[code], drills=synthetic_examples(lists, self._verbs[code]))
            for code, lists in self._lists.items()
        }
        context, report = tune_context(lessons, self._as_strangers, None, progress=progress)
        context.save(self._into / "rules" / CONTEXT, self._card | report)

    def _mined(self, code: str, paths: Sequence[Path], least: int, top: int | None) -> Material:
        entry = mine_pack(
            paths,
            code,
            self._into,
            min_count=least,
            top=top,
            force=self._force,
            manifest=self._manifest,
            lists=self._lists.get(code),
        ).entry
        return Material(Pack(entry), paths, TreeModel, self._manifest)

    def _ignorant_of(self, group: Sequence[str]) -> TreeModel:
        """While it learns, each language's word scores come from the other languages' lists."""

        def knowledge(language: str | None, without: Sequence[str]) -> Knowledge:
            return Knowledge.of(WordLists(), self._teacher.scores(language, without))

        rest = [code for code in self._own if code not in group]
        known = [enriched(self._own[c].examples, knowledge(c, [c, *group])) for c in rest]
        return TreeModel(
            fit_shared(known, WITHOUT_LISTS), knowledge(None, group), Statistics.none()
        )


def _frequent_verbs(material: Material) -> list[str]:
    counts: Counter[str] = Counter()
    for trees in (each.trees for each in material.gold.chunks):
        verbs = trees.lemmas.take(where(trees.column("UPOS").among(["VERB"])))
        counts.update(map(fold, verbs.tolist()))
    return [verb for verb, _ in counts.most_common(_FREQUENT_VERBS)]


def _is_ud(material: Material) -> bool:
    schemes = material.gold.tally.schemes
    return schemes["ud1"] + schemes["ud2"] > 0.9 * schemes.total()


def _sample(lessons: Lessons) -> Lessons:
    share = _MOST_LVCS / lessons.examples.is_lvc.sum()
    return lessons.where(lessons.examples.folds(1000, 0) < 1000 * share)
