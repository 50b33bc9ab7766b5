"""Annotating one piece: a pure function, so threads and processes need no second pipeline."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.mwes import Annotation
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.engines.results import Markers
from lvcgraph.errors import PackError, counted
from lvcgraph.models.encoder.rescorer import Rescorer
from lvcgraph.models.examples import as_candidates
from lvcgraph.models.filter import Filter
from lvcgraph.models.fingerprint import foreign_warnings
from lvcgraph.models.registry import GUIDELINES
from lvcgraph.packs.contents import read_encoder
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.proposer import Proposer
from lvcgraph.packs.storage import CARD
from lvcgraph.pipeline.found import Found, RunTally, lines_of
from lvcgraph.pipeline.options import Options, caveats, wanted_categories
from lvcgraph.reading.gold import Gold, GoldChunk, read_gold
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.loading import is_scheme_file
from lvcgraph.util.arrays import Floats, Mask, where
from lvcgraph.util.atomic import current_folder

Rescoring = Callable[[Trees, Candidates, Floats], Floats]


@dataclass(frozen=True, slots=True, eq=False)
class Verdicts:
    """Candidates, with their scores and those that `run` keeps.

    `filter_scores` are the scores before any rescorer. With no filter, all scores are 1.
    """

    candidates: Candidates
    scores: Floats
    filter_scores: Floats
    kept: Mask


class Annotator:
    """A pack and the options of a run: the steps from a piece of input to its LVCs.

    `find` takes them all. The workbench takes them one at a time: `read`, `analyse` and `judge`.
    """

    def __init__(self, pack: Pack, options: Options) -> None:
        self.pack, self.options, self.category = pack, options, pack.settings.category
        self.view = pack.view(options.scheme)
        self.proposer = Proposer(pack, options.engine)
        self.filter = (
            pack.filter_by(options.convention or GUIDELINES) if options.use_filter else None
        )
        self.threshold = self.filter.threshold if self.filter else 0.0
        self._lemmas, self._fingerprint = pack.lemmas, pack.fingerprint
        self._senses, self.categories = pack.senses, wanted_categories(pack, options.category)
        self.notices = [*self.proposer.notices, *caveats(pack, options)]
        self._rescorers: list[Rescoring] = []
        self._takes_annotation = False
        if options.context:
            rescorer = _encoder_of(pack, self.required_filter, options.base_model)
            self._rescorers.append(rescorer)
            self.threshold += rescorer.blend.threshold_rise
        if options.threshold is not None:
            self.threshold = options.threshold

    @property
    def required_filter(self) -> Filter:
        """For tools that are about scores. It raises if the pack has none."""
        return self.filter or self.pack.filter

    def with_threshold(self, threshold: float) -> "Annotator":
        changed = copy(self)
        changed.threshold = threshold
        return changed

    def with_rescorer(self, rescorer: Rescoring) -> "Annotator":
        changed = copy(self)
        changed._rescorers = [*self._rescorers, rescorer]
        return changed

    def taking_annotation(self) -> "Annotator":
        """One that finds the LVCs that the input is annotated with."""
        changed = copy(self)
        changed._takes_annotation = True
        return changed

    def read(self, piece: Piece, *, strict: bool = False) -> tuple[Trees, Tally]:
        """The trees as the rules see them: in the standard view, and with lemmas."""
        trees, tally = read_trees(piece, self.view, strict=strict or self.options.strict)
        return self._lemmas.fill_in(trees) if self._lemmas else trees, tally

    def read_gold(self, paths: Sequence[Path]) -> Gold:
        gold = read_gold(paths, self.view, self.category)
        return self._lemmas.fill_in_gold(gold) if self._lemmas else gold

    def analyse(self, trees: Trees) -> tuple[Markers, Verdicts]:
        """What each rule marks, and what becomes of it."""
        markers = self.proposer.mark(trees)
        return markers, self.judge(trees, self.proposer.merge(trees, markers))

    def judge(self, trees: Trees, candidates: Candidates) -> Verdicts:
        """People outrank the model: `never` is dropped, and `always` kept."""
        if not self.filter:
            return Verdicts(candidates, ones := np.ones(len(candidates)), ones, ~candidates.never)
        scores = own = np.where(candidates.always, 1.0, self.filter.score(trees, candidates))
        for rescore in self._rescorers:
            scores = np.where(candidates.always, 1.0, rescore(trees, candidates, scores))
        passing = where(((scores >= self.threshold) | candidates.always) & ~candidates.never)
        chosen = self.filter.select(candidates.take(passing), scores[passing], self.threshold)
        kept = np.zeros(len(candidates), np.bool_)
        kept[passing[chosen]] = True
        return Verdicts(candidates, scores, own, kept)

    def find(self, piece: Piece) -> Found:
        return self.find_in(*self.read(piece))

    def find_in(self, trees: Trees, read: Tally) -> Found:
        chunk, annotation, lines = trees.chunk, Annotation(trees.chunk), {}
        if self._takes_annotation:
            golds = (GoldChunk.of(trees, annotation, name).lvcs for name in self.categories)
            parts = [as_candidates(trees, own) for own in golds]
            names = Column.of(self.categories).take(
                np.repeat(range(len(parts)), list(map(len, parts)))
            )
            lvcs, scores = reduce(Candidates.plus, parts), None
            order = np.argsort(lvcs.tokens[:, 0], kind="stable")
            lvcs, categories = lvcs.take(order), names.take(order)
        else:
            lvcs, scores, categories = self._new_lvcs(trees, annotation)
        if self._fingerprint:
            is_seen, is_common = self._fingerprint.compare(chunk)
            lines["common_words"] = chunk.node_line[is_common]
            if scores is not None:
                lines["trained_on"] = chunk.starts[is_seen]
        lines["lvcs"] = chunk.node_line[lvcs.verb]
        tally = RunTally(**vars(read))
        vars(tally).update({name: len(own) for name, own in lines.items()})
        return Found(trees, lvcs, scores, annotation, categories, self._senses, tally, lines)

    def as_found(
        self, trees: Trees, lvcs: Candidates, scores: Floats, annotation: Annotation
    ) -> Found:
        """Any candidates, as LVCs of the pack's own category."""
        categories = Column.constant(self.category, len(lvcs))
        return Found(trees, lvcs, scores, annotation, categories, self._senses)

    def _new_lvcs(
        self, trees: Trees, annotation: Annotation
    ) -> tuple[Candidates, Floats | None, Column]:
        candidates = self.proposer.propose(trees)
        if self.options.only_unannotated:
            is_blank = annotation.blank[trees.chunk.sentence[candidates.verb]]
            candidates = candidates.take(where(is_blank))
        verdicts = self.judge(trees, candidates)
        scores, categories = verdicts.scores, Column.of([self.category]).take(0 * candidates.verb)
        is_kept = verdicts.kept
        for name in (name for name in self.categories if name != self.category):
            own = self._senses.score(trees, candidates, name)
            # A verb and a noun are in one sense only, and the pack's own comes first.
            links = candidates.verb.astype(np.int64) << 32 | candidates.noun
            is_taken = np.isin(links, links[is_kept]) & bool(self.filter)
            new = (own > 0) & (own >= self.threshold) & ~candidates.never & ~is_taken
            scores, is_kept = np.where(new, own, scores), is_kept | new
            categories = categories.replaced(new, Column.constant(name, int(new.sum())))
        kept = where(is_kept & categories.among(self.categories))
        if self.options.keep_existing:
            taken = {mwe.lines for mwes in annotation.mwes.values() for mwe in mwes}
            is_new = [lines not in taken for lines in lines_of(trees, candidates.take(kept))]
            kept = kept[np.array(is_new, np.bool_)]
        return candidates.take(kept), scores[kept] if self.filter else None, categories.take(kept)

    def files(self) -> list[Path]:
        """All that the results depend on. A card has the checksums of the files beside it."""
        pack, scheme = self.pack, self.options.scheme or ""
        folders = [current_folder(pack.filter_folder)] * pack.has_filter
        folders += filter(None, [pack.encoder_folder] if self.options.context else [])
        schemes = [Path(scheme)] if is_scheme_file(scheme) else pack.scheme_files
        return [*pack.system.files, *(folder / CARD for folder in folders), *schemes]

    def is_foreign(self, tally: RunTally) -> bool:
        known = self._fingerprint
        return known is not None and known.is_foreign(tally.common_words, tally.words)

    def warnings(self, tally: RunTally) -> list[str]:
        foreign = tally.foreign or ["the input"] * self.is_foreign(tally)
        found = tally.warnings() + foreign_warnings(foreign, self.pack.settings.language)
        if tally.trained_on:
            found.append(
                f"the input overlaps the training data in {counted(tally.trained_on, 'sentence')}, "
                "where results are better than on new text."
            )
        return found


def _encoder_of(pack: Pack, own: Filter, base_model: str | None) -> Rescorer:
    if not own.model.is_calibrated:
        raise PackError("--context needs the default classifier. Train that one.", pack.entry)
    if not (folder := pack.encoder_folder):
        raise PackError(
            "this pack has no weights for --context. Make them with "
            f"`lvcgraph train --context --rules {pack.entry} GOLD.cupt`.",
            pack.entry,
        )
    return Rescorer(read_encoder(folder), own.language, own.convention, base_model)
