"""What a pack's rules make of its gold corpora, and saving the filter that is fitted to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.errors import InputError, Notice
from lvcgraph.models.calibration import Calibration, logit
from lvcgraph.models.encoder.fine_tuning import Lessons
from lvcgraph.models.encoder.windows import windows_of
from lvcgraph.models.examples import collect_examples
from lvcgraph.models.filter import TrainedFilter
from lvcgraph.models.fingerprint import Fingerprint
from lvcgraph.models.model import FitOptions, Model
from lvcgraph.models.selection import best_threshold
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.packs.pack import Pack, Proposer
from lvcgraph.reading.gold import GoldTally, read_gold
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.scoring.counts import Counts
from lvcgraph.training.manifest import Manifest, licences
from lvcgraph.util.arrays import Floats
from lvcgraph.util.files import display_name, read_text, write_text
from lvcgraph.version import __version__


@dataclass(frozen=True, slots=True)
class TrainingReport:
    """The papers' classifiers choose no threshold, and so have no `cross_validation`."""

    folder: Path
    n_candidates: int
    threshold: float
    cross_validation: Counts | None
    settings: dict[str, Any]
    tally: GoldTally
    notices: list[Notice]
    warnings: list[str]


@dataclass(frozen=True, slots=True, eq=False)
class Fitted:
    """`scores` are held-out ones, on the scale of `model`'s own."""

    model: Model
    scores: Floats | None = None
    threshold: float = 0.5
    held_out: Counts | None = None


class Material:
    def __init__(
        self,
        pack: Pack,
        paths: Sequence[Path],
        kind: type[Model],
        manifest: Manifest,
        lemmas: LemmaTable | None = None,
    ) -> None:
        self.pack, self.language = pack, pack.settings.language or ""
        gold = read_gold(paths, pack.view(), pack.settings.category)
        self.lemmas = LemmaTable.of(gold).plus(lemmas) if lemmas else LemmaTable.of(gold)
        self.gold, self.fingerprint = self.lemmas.fill_in_gold(gold), Fingerprint.of(gold)
        self.corpora = manifest.identify(paths)
        self._proposer = Proposer(pack)
        describe = partial(kind.describe, language=self.language)
        self.examples = collect_examples(self.gold, self._propose, describe)
        if not (self.examples.is_lvc & self.examples.proposed).any():
            raise InputError(
                f"the rules of {pack.entry} find none of the LVCs here, so there is nothing to "
                "learn. Mine rules from this corpus first.",
                display_name(paths[0]),
            )

    def _propose(self, trees: Trees) -> Candidates:
        return self._proposer.propose(trees)[0]

    def lessons(self, scores: Floats) -> Lessons:
        return Lessons(collect_examples(self.gold, self._propose, windows_of), scores)

    def fitted(self, model: Model, scores: Floats | None) -> Fitted:
        """Calibrates the model, and chooses its threshold, by its held-out `scores`."""
        if scores is None or not isinstance(model, TreeModel):
            return Fitted(model)
        is_lvc, scored = self.examples.is_lvc, scores > 0
        calibration = Calibration.fit(scores[scored], is_lvc[scored])
        scores = np.where(scored, calibration.apply(logit(scores)), 0)
        return Fitted(
            replace(model, calibration=calibration), scores, *best_threshold(scores, is_lvc)
        )

    def save(self, fitted: Fitted, training: FitOptions, more: dict[str, Any]) -> TrainingReport:
        """`more` goes on the card; its `licence` is added to those of the corpora."""
        settings, examples, tally = self.pack.settings, self.examples, self.gold.tally
        n_candidates = int(examples.proposed.sum())
        card: dict[str, Any] = {
            "category": settings.category,
            "scheme": settings.scheme,
            "licence": sorted({*licences(self.corpora), *more.get("licence", ())}),
            "data": [
                {"file": c.path, "credit": c.credit, "sha256": c.sha256} for c in self.corpora
            ],
            "training": {
                "lvcgraph": __version__,
                "seed": training.seed,
                "from_scratch": training.from_scratch,
                "words": tally.words,
                "lvcs": self.gold.n_lvcs,
                "lvcs_among_candidates": int((examples.is_lvc & examples.proposed).sum()),
                "candidates": n_candidates,
            },
        }
        if fitted.held_out:
            ratios = fitted.held_out.ratios().items()
            card["cross_validation_with_these_rules"] = {k: round(v, 4) for k, v in ratios}
        card |= {key: value for key, value in more.items() if key not in card}
        folder = self.pack.filter_folder or self._name_filter()
        model, threshold = fitted.model, fitted.threshold
        trained = TrainedFilter(
            training.classifier, self.language, model, threshold, self.fingerprint, self.lemmas
        )
        trained.save(folder, card)
        notices = self._proposer.notices
        return TrainingReport(
            folder,
            n_candidates,
            threshold,
            fitted.held_out,
            model.report(),
            tally,
            notices,
            tally.warnings(),
        )

    def _name_filter(self) -> Path:
        """Make a pack of a plain rule file, by comments at its end."""
        entry = self.pack.entry
        folder = entry.with_suffix(".filter")
        comments = replace(self.pack.settings, filter=folder.name).comments()
        write_text(entry, f"{read_text(entry)}\n{comments}")
        return folder
