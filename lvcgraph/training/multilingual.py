"""Building the packs of all languages at once, with the knowledge that they share."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec
import numpy as np

from lvcgraph.corpus.hashing import fold
from lvcgraph.lexicon.words import WordLists, word_lists
from lvcgraph.models.calibration import Calibration, logit
from lvcgraph.models.encoder.fine_tuning import FineTuningSet, Progress, fine_tune
from lvcgraph.models.encoder.synthetic import synthetic_examples
from lvcgraph.models.examples import FOLDS, Examples
from lvcgraph.models.filter import Filter
from lvcgraph.models.fingerprint import Fingerprint
from lvcgraph.models.model import FitOptions
from lvcgraph.models.registry import CONVENTIONS, CORPUS, GUIDELINES
from lvcgraph.models.senses import Senses
from lvcgraph.models.trees.cascade import Cascade
from lvcgraph.models.trees.counts import TrainingCounts
from lvcgraph.models.trees.lexical import LexicalTables
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.models.trees.shared import BY_GUIDELINES, WITH_LISTS, WITHOUT_LISTS, fit_shared
from lvcgraph.models.trees.word_scores import WordScorer
from lvcgraph.packs.card import Card, Guidelines
from lvcgraph.packs.contents import Contents, encoder_files
from lvcgraph.packs.pack import ENCODER_FOLDER, Pack
from lvcgraph.packs.shipped import ANY_LANGUAGE
from lvcgraph.packs.storage import save_folder
from lvcgraph.parallel.threads import map_in_order
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.scoring.counts import Counts
from lvcgraph.training.fit import Start
from lvcgraph.training.from_lexicon import pack_from_lexicon
from lvcgraph.training.language_pack import LanguageData, Task
from lvcgraph.training.manifest import Manifest, Sharing, licences
from lvcgraph.training.mine import mine_pack
from lvcgraph.training.saving import TrainingReport, card_for, save_filter
from lvcgraph.training.training_set import TrainingSet
from lvcgraph.util.arrays import Floats, Ints, where

_FREQUENT_VERBS, _LANGUAGE_GROUPS = 600, 5
# No language has more say than this in how `ud` is calibrated.
_MOST_LVCS = 200
_THRESHOLDS = [hundredths / 100 for hundredths in range(10, 50, 2)]


class MultilingualTraining:
    """Builds every pack of a manifest: first the languages', then `ud`, then the encoder.

    It begins by mining each language's rules. Without `lists`, none uses those written for it.
    """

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
        written = {code: word_lists(code) for code in files}
        self._lists = written if lists else dict.fromkeys(files, WordLists())
        self._cases = WITH_LISTS if lists else WITHOUT_LISTS
        self._data = {
            code: self._mined(code, paths, manifest.packs[code].min_count, None)
            for code, paths in files.items()
        }
        self._verbs = {code: _frequent_verbs(data) for code, data in self._data.items()}
        self._scorer = WordScorer(written, self._verbs)
        self._corpora = {code: manifest.identify(paths) for code, paths in files.items()}
        corpora = [corpus for own in self._corpora.values() for corpus in own]
        self._shared = Card(
            licence=sorted({*licences(corpora), *self._sharing.licence}),
            shared_knowledge=[*(corpus.path for corpus in corpora), *self._sharing.sources],
        )
        self._languages: dict[str, LanguageData] = {}
        self._whole: dict[str, Cascade] = {}
        self._held_out_languages: dict[str, FineTuningSet] = {}

    def language_packs(self) -> Iterator[TrainingReport]:
        """In each fold of the cross-validation, the shared trees too are grown without it."""
        for code, lists in self._lists.items():
            scores = self._scorer.scores(code, () if lists.pairs else [code])
            self._languages[code] = LanguageData(self._data[code], LexicalTables.of(lists, scores))
        cascades = {convention: self._shared_trees(convention) for convention in CONVENTIONS}
        self._whole = {convention: own[-1] for convention, own in cascades.items() if own}

        def start(convention: str, task: Task) -> Start:
            *by_fold, whole = (TreeModel(own, *task.knowledge) for own in cascades[convention])
            return Start(whole, None, by_fold)

        for code, language in self._languages.items():
            weaknesses = self._manifest.packs[code].weaknesses
            yield language.save(start, self._corpora[code], self._shared, weaknesses, {})

    def _shared_trees(self, convention: str) -> list[Cascade]:
        """Without each fold, and last with all. None if no language has that convention."""
        tasks = [
            own.tasks[convention] for own in self._languages.values() if convention in own.tasks
        ]
        cases = self._cases if convention == CORPUS else BY_GUIDELINES

        def without(held: int) -> Cascade:
            rests = (t.examples.take(where(t.examples.folds(FOLDS, 0) != held)) for t in tasks)
            return fit_shared([*zip(rests, (t.knowledge for t in tasks), strict=True)], cases)

        return list(map_in_order(without, range(FOLDS + 1))) if tasks else []

    def lexicon_pack(self, code: str) -> TrainingReport:
        """After the languages' packs, whose shared trees it has."""
        lexical = LexicalTables.of(lists := word_lists(code), self._scorer.scores_for(lists))
        model = TreeModel(self._whole.get(GUIDELINES, self._whole[CORPUS]), lexical)
        return pack_from_lexicon(code, self._into, force=self._force, shared=(model, self._shared))

    def any_language_pack(self) -> TrainingReport:
        """Calibrated on UD languages whose corpora and lists are left out, a few at a time."""
        golds = {code: replace(own.gold, others=[]) for code, own in self._data.items()}
        chunks = (each for gold in golds.values() for each in gold.chunks if each.lvcs)
        everything = [*dict.fromkeys(Path(each.trees.chunk.piece.path) for each in chunks)]
        data, codes = self._mined(ANY_LANGUAGE, everything, 1, 0), list(self._data)
        groups = [g for n in range(_LANGUAGE_GROUPS) if (g := codes[n::_LANGUAGE_GROUPS])]
        *left_out, model = map_in_order(partial(self._ignorant_of, CORPUS), [*groups, []])
        tested = {code: TrainingSet(data.pack, gold, TreeModel) for code, gold in golds.items()}
        scores = {
            code: Filter(code, ignorant, 0.5).score_examples(tested[code].examples)
            for group, ignorant in zip(groups, left_out, strict=True)
            for code in group
        }
        in_ud = [code for code, each in tested.items() if _is_ud(each)] or codes
        calibration = _calibration([(tested[code].examples, scores[code]) for code in in_ud])
        scores = {code: calibration.apply(logit(own)) for code, own in scores.items()}

        def f1_at(threshold: float, code: str) -> float:
            return _f1(tested[code].examples, scores[code], threshold)

        # One calibration fits no language well, so here the threshold is searched for.
        threshold = max(_THRESHOLDS, key=lambda t: sum(f1_at(t, code) for code in in_ud))
        for code in (code for code in codes if code in self._sharing.held_out_languages):
            self._held_out_languages[code] = tested[code].for_encoder(scores[code])
        trained = Filter(ANY_LANGUAGE, model.calibrated(calibration), threshold)
        corpora = [corpus for own in self._corpora.values() for corpus in own]
        guidelines, about = self._any_language_guidelines(groups)
        card = msgspec.structs.replace(
            card_for(data, corpora, trained, FitOptions(), None, self._shared),
            counts_from=[],
            guidelines=about,
            left_out_languages_f1={code: round(f1_at(threshold, code), 3) for code in codes},
            weaknesses=self._sharing.weaknesses,
        )
        # It must know no word of any one language.
        fingerprint = replace(Fingerprint.of(data.gold), common_share=0.0)
        contents = Contents(trained, fingerprint, LemmaTable(), Senses(), guidelines)
        return save_filter(data, card, contents, None, {})

    def _any_language_guidelines(
        self, groups: Sequence[Sequence[str]]
    ) -> tuple[TreeModel | None, Guidelines | None]:
        judged = {c: own.judged for c, own in self._languages.items() if GUIDELINES in own.tasks}
        if len(judged) <= len(groups):
            return None, None
        *left_out, model = map_in_order(partial(self._ignorant_of, GUIDELINES), [*groups, []])
        scored = [
            (judged[code], Filter(code, ignorant, 0.5).score_examples(judged[code]))
            for group, ignorant in zip(groups, left_out, strict=True)
            for code in group
            if code in judged and _is_ud(self._data[code])
        ]
        calibration = _calibration(scored)
        scored = [(examples, calibration.apply(logit(scores))) for examples, scores in scored]
        threshold = max(_THRESHOLDS, key=lambda t: sum(_f1(*each, t) for each in scored))
        f1 = {"f1": round(float(np.mean([_f1(*each, threshold) for each in scored])), 4)}
        n_judged = sum(own.n_judged for own in self._languages.values())
        return model.calibrated(calibration), Guidelines(threshold, n_judged, f1)

    def encoder(self, progress: Progress | None) -> None:
        """After the packs, whose held-out scores it needs."""
        corpora = {n: x for own in self._languages.values() for n, x in own.for_encoder().items()}
        for code, lists in self._lists.items():
            synthetic = synthetic_examples(lists, self._verbs[code])
            corpora[code] = replace(corpora[code], synthetic=synthetic)
        tuned, *f1 = fine_tune(corpora, self._held_out_languages, None, progress=progress)
        save_folder(self._into / "rules" / ENCODER_FOLDER, encoder_files(tuned, self._shared, *f1))

    def _mined(self, code: str, paths: Sequence[Path], least: int, top: int | None) -> TrainingSet:
        mined = mine_pack(
            paths,
            code,
            self._into,
            min_count=least,
            top=top,
            force=self._force,
            manifest=self._manifest,
            lists=self._lists.get(code),
        )
        return TrainingSet(Pack(mined.entry), mined.gold, TreeModel)

    def _ignorant_of(self, convention: str, group: Sequence[str]) -> TreeModel:
        """While it learns, each language's word scores come from the other languages' lists."""

        def lexical(language: str | None, without: Sequence[str]) -> LexicalTables:
            return LexicalTables.of(WordLists(), self._scorer.scores(language, without))

        known = [
            (own.tasks[convention].examples, (lexical(code, [code, *group]), TrainingCounts()))
            for code, own in self._languages.items()
            if code not in group and convention in own.tasks
        ]
        return TreeModel(fit_shared(known, WITHOUT_LISTS), lexical(None, group))


def _frequent_verbs(data: TrainingSet) -> list[str]:
    counts: Counter[str] = Counter()
    for trees in (each.trees for each in data.gold.chunks):
        verbs = trees.lemmas.take(where(trees.column("UPOS").among(["VERB"])))
        counts.update(map(fold, verbs.tolist()))
    return [verb for verb, _ in counts.most_common(_FREQUENT_VERBS)]


def _f1(examples: Examples, scores: Floats, threshold: float) -> float:
    items = examples.as_in_running_text
    return Counts.of(scores[items] >= threshold, examples.is_lvc[items]).f1


def _is_ud(data: TrainingSet) -> bool:
    schemes = data.gold.tally.schemes
    return schemes["ud1"] + schemes["ud2"] > 0.9 * schemes.total()


def _calibration(languages: Sequence[tuple[Examples, Floats]]) -> Calibration:
    def sampled(examples: Examples) -> Ints:
        items = examples.as_in_running_text
        is_taken = examples.proposed & examples.sample(_MOST_LVCS / examples.is_lvc.sum(), 0)
        return items[is_taken[items]]

    return Calibration.fit(
        np.concatenate([scores[sampled(examples)] for examples, scores in languages]),
        np.concatenate([examples.is_lvc[sampled(examples)] for examples, _ in languages]),
    )
