"""Building the packs of all languages at once, with the knowledge that they share."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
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
from lvcgraph.models.trees.cascade import Cascade
from lvcgraph.models.trees.counts import TrainingCounts
from lvcgraph.models.trees.lexical import LexicalTables
from lvcgraph.models.trees.model import TreeModel, enriched
from lvcgraph.models.trees.shared import WITH_LISTS, WITHOUT_LISTS, fit_shared
from lvcgraph.models.trees.word_scores import WordScorer
from lvcgraph.packs.card import Card
from lvcgraph.packs.contents import encoder_files
from lvcgraph.packs.pack import ENCODER_FOLDER, Pack
from lvcgraph.packs.shipped import ANY_LANGUAGE
from lvcgraph.packs.storage import save_folder
from lvcgraph.parallel.threads import map_in_order
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.scoring.counts import Counts
from lvcgraph.training.fit import Start, fit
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
        self._for_encoder: dict[str, FineTuningSet] = {}
        self._held_out_languages: dict[str, FineTuningSet] = {}

    def language_packs(self) -> Iterator[TrainingReport]:
        """In each fold of the cross-validation, the shared trees too are grown without it."""
        lexical = {
            code: LexicalTables.of(lists, self._scorer.scores(code, () if lists.pairs else [code]))
            for code, lists in self._lists.items()
        }

        others = {code: TrainingCounts() for code in lexical}
        for code, data in self._data.items():
            if data.others:
                others[code] = others[code].plus(enriched(data.others, lexical[code], ()))

        def shared_without(held: int) -> Cascade:
            examples = {code: data.examples for code, data in self._data.items()}
            rests = [
                (e.take(where(e.folds(FOLDS, 0) != held)), (lexical[c], others[c]))
                for c, e in examples.items()
            ]
            return fit_shared(rests, self._cases)

        cascades = list(map_in_order(shared_without, range(FOLDS + 1)))
        for code, data in self._data.items():
            *by_fold, whole = (
                TreeModel(cascade, lexical[code], others[code]) for cascade in cascades
            )
            model, trial = fit(data.examples, FitOptions(), Start(whole, None, by_fold))
            assert trial
            self._for_encoder[code] = data.for_encoder(trial.scores)
            trained, held_out = (
                Filter(code, model, trial.threshold),
                trial.counts(data.examples),
            )
            card = card_for(
                data, self._corpora[code], trained, FitOptions(), held_out, self._shared
            )
            card = msgspec.structs.replace(card, weaknesses=self._manifest.packs[code].weaknesses)
            yield save_filter(data, card, trained, Fingerprint.of(data.gold), held_out, {})

    def any_language_pack(self) -> TrainingReport:
        """Calibrated on UD languages whose corpora and lists are left out, a few at a time."""
        golds = {code: replace(own.gold, others=[]) for code, own in self._data.items()}
        chunks = (each for gold in golds.values() for each in gold.chunks if each.lvcs)
        everything = [*dict.fromkeys(Path(each.trees.chunk.piece.path) for each in chunks)]
        data, codes = self._mined(ANY_LANGUAGE, everything, 1, 0), list(self._data)
        groups = [g for n in range(_LANGUAGE_GROUPS) if (g := codes[n::_LANGUAGE_GROUPS])]
        *left_out, model = map_in_order(self._ignorant_of, [*groups, []])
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
            items = (examples := tested[code].examples).as_in_running_text
            return Counts.of(scores[code][items] >= threshold, examples.is_lvc[items]).f1

        # One calibration fits no language well, so here the threshold is searched for.
        threshold = max(_THRESHOLDS, key=lambda t: sum(f1_at(t, code) for code in in_ud))
        for code in (code for code in codes if code in self._sharing.held_out_languages):
            self._held_out_languages[code] = tested[code].for_encoder(scores[code])
        trained = Filter(ANY_LANGUAGE, model.calibrated(calibration), threshold)
        corpora = [corpus for own in self._corpora.values() for corpus in own]
        card = msgspec.structs.replace(
            card_for(data, corpora, trained, FitOptions(), None, self._shared),
            counts_from=[],
            left_out_languages_f1={code: round(f1_at(threshold, code), 3) for code in codes},
            weaknesses=self._sharing.weaknesses,
        )
        # It must know no word of any one language.
        data.lemmas, fingerprint = (
            LemmaTable(),
            replace(Fingerprint.of(data.gold), common_share=0.0),
        )
        return save_filter(data, card, trained, fingerprint, None, {})

    def encoder(self, progress: Progress | None) -> None:
        """After the packs, whose held-out scores it needs."""
        corpora = {
            code: replace(
                self._for_encoder[code], synthetic=synthetic_examples(lists, self._verbs[code])
            )
            for code, lists in self._lists.items()
        }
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

    def _ignorant_of(self, group: Sequence[str]) -> TreeModel:
        """While it learns, each language's word scores come from the other languages' lists."""

        def lexical(language: str | None, without: Sequence[str]) -> LexicalTables:
            return LexicalTables.of(WordLists(), self._scorer.scores(language, without))

        rest = [code for code in self._data if code not in group]
        known = [
            (self._data[code].examples, (lexical(code, [code, *group]), TrainingCounts()))
            for code in rest
        ]
        return TreeModel(fit_shared(known, WITHOUT_LISTS), lexical(None, group))


def _frequent_verbs(data: TrainingSet) -> list[str]:
    counts: Counter[str] = Counter()
    for trees in (each.trees for each in data.gold.chunks):
        verbs = trees.lemmas.take(where(trees.column("UPOS").among(["VERB"])))
        counts.update(map(fold, verbs.tolist()))
    return [verb for verb, _ in counts.most_common(_FREQUENT_VERBS)]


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
