"""Annotating one piece: a pure function, so threads and processes need no second pipeline."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.mwes import Annotation
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates, including
from lvcgraph.engines.results import Markers
from lvcgraph.errors import Notice, PackError, counted
from lvcgraph.models.encoder.rescorer import Rescorer
from lvcgraph.models.filter import Filter
from lvcgraph.models.fingerprint import foreign_warnings
from lvcgraph.models.registry import GUIDELINES
from lvcgraph.packs.contents import read_encoder
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.proposer import Proposer
from lvcgraph.packs.storage import CARD
from lvcgraph.pipeline.found import Found, RunTally, lines_of
from lvcgraph.pipeline.hits import ALWAYS_IN_REACH, ANNOTATED, YES, Hits
from lvcgraph.pipeline.options import Options, caveats, wanted_categories
from lvcgraph.reading.decisions import NO_DECISION, Decision, read_decisions
from lvcgraph.reading.gold import Gold, GoldChunk, read_gold
from lvcgraph.reading.rulings import Rulings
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
        self.decisions = read_decisions(self._decision_files, pack.categories)
        self.rulings = Rulings()
        used = {decision.path for decision in self.decisions}
        self.notices += [
            Notice(NO_DECISION, str(p)) for p in self._decision_files if str(p) not in used
        ]
        # In a survey, hits that do not count are kept too and, with `_shows_gold`, annotated LVCs.
        self._is_survey = self._shows_gold = self._is_gold_only = False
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

    def with_rescorer(self, rescorer: Rescoring) -> "Annotator":
        return self._with(_rescorers=[*self._rescorers, rescorer])

    def with_filter(self, other: Filter) -> "Annotator":
        return self._with(filter=other)

    def taking_annotation(self, *, only: bool = False) -> "Annotator":
        """One for which annotated sentences count as they stand and, if `only`, no others."""
        options = replace(self.options, keep_existing=False, only_unannotated=False)
        return self._with(options=replace(options, as_annotated=True), _is_gold_only=only)

    def surveying(self, lowest: float, *, with_gold: bool = False) -> "Annotator":
        """One that also finds what would count at a threshold down to `lowest`."""
        lowest = min(lowest, self.threshold)
        return self._with(threshold=lowest, _is_survey=True, _shows_gold=with_gold)

    def obeying(self, pieces: Iterable[Piece], jobs: int | None = None) -> "Annotator":
        """One that has found the places of its decisions in these pieces, which are the input."""
        if not self.decisions:
            return self
        from lvcgraph.reading.placing import place

        return self._with(rulings=place(self.decisions, pieces, jobs))

    def _with(self, **changes: object) -> "Annotator":
        vars(changed := copy(self)).update(changes)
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
        chunk, annotation, tally = trees.chunk, Annotation(trees.chunk), RunTally(**vars(read))
        is_open, lines = np.ones(chunk.n_sentences, np.bool_), {}
        if self.options.as_annotated or self.options.only_unannotated:
            is_open = annotation.blank
            lines["annotated"] = chunk.starts[~is_open & self.options.as_annotated]
        candidates, hits = self._hits(trees, annotation, is_open, tally)
        is_wanted = hits.categories.among(self.categories)
        if self.options.keep_existing:
            taken = {mwe.lines for mwes in annotation.mwes.values() for mwe in mwes}
            is_new = [own not in taken for own in lines_of(trees, candidates.take(hits.items))]
            is_wanted &= np.array(is_new, np.bool_)
        kept = where(is_wanted & (self._is_survey | hits.count_at(self.threshold)))
        hits = hits.take(kept[np.argsort(hits.items[kept], kind="stable")])
        lvcs, is_unscored = candidates.take(hits.items), hits.scores == ANNOTATED
        scores = np.where((hits.decided == YES) & (not self._is_survey), 1.0, hits.scores)
        scores[is_unscored | (not self.filter)] = np.nan
        if self._fingerprint:
            is_seen, is_common = self._fingerprint.compare(chunk)
            lines["common_words"] = chunk.node_line[is_common]
            lines["trained_on"] = chunk.starts[is_seen & is_open & bool(self.filter)]
        lines["lvcs"] = chunk.node_line[lvcs.verb]
        vars(tally).update({name: len(own) for name, own in lines.items()})
        return Found(
            trees, lvcs, scores, annotation, hits.categories, self._senses, tally, lines, hits
        )

    def as_found(
        self, trees: Trees, lvcs: Candidates, scores: Floats, annotation: Annotation
    ) -> Found:
        """Any candidates, as LVCs of the pack's own category."""
        categories = Column.constant(self.category, len(lvcs))
        return Found(trees, lvcs, scores, annotation, categories, self._senses)

    def _hits(
        self, trees: Trees, annotation: Annotation, is_open: Mask, tally: RunTally
    ) -> tuple[Candidates, Hits]:
        """The filter judges the open sentences. People have their say on the others too."""
        sentence, stands = trees.chunk.sentence, self.options.as_annotated
        is_in_play = ~is_open if self._is_gold_only else is_open | stands
        local = [
            each for each in self.rulings.within(trees.chunk) if is_in_play[sentence[each[1][0]]]
        ]
        marked = {
            words: name
            for name in (reversed(self.categories) if stands or self._shows_gold else ())
            for words in GoldChunk.of(trees, annotation, name).lvcs
        }
        markers = self.proposer.mark(trees)
        tally.notices = [*tally.notices, *markers.notices]
        candidates = self.proposer.merge(trees, markers)
        if not is_in_play.all():
            candidates = candidates.take(where(is_in_play[sentence[candidates.verb]]))
        named = [words for ruling, words in local if ruling.decision.is_yes]
        candidates, places = including(trees, candidates, {*marked, *named})
        judged, scores = where(is_open[sentence[candidates.verb]]), np.zeros(len(candidates))
        scores[judged], hits = self._scored(
            trees, candidates if is_open.all() else candidates.take(judged)
        )
        hits = replace(hits, items=judged[hits.items])
        if stands:
            items = np.array([places[words] for words in marked], np.int32)
            unscored = np.full(len(items), ANNOTATED)
            hits = hits.plus(Hits.of(items, Column.of(marked.values()), unscored, ALWAYS_IN_REACH))
        elif marked:
            hits = hits.including([(places[words], c) for words, c in marked.items()], scores)
        if self.rulings:
            pairs, pair_of = self.rulings.pairs, self.rulings.on_pairs(trees, candidates)
            tally.pairs_met.update(pair_of[pair_of >= 0].tolist())
            hits = hits.decided_by(local, pairs, pair_of, candidates, scores, self._category_of)
        return candidates, hits

    def _scored(self, trees: Trees, candidates: Candidates) -> tuple[Floats, Hits]:
        """A verb and a noun are in one sense only, and the pack's own comes first."""
        verdicts = self.judge(trees, candidates)
        items = where(verdicts.kept)
        names = Column.constant(self.category, len(items))
        hits = Hits.of(items, names, verdicts.scores[items], ALWAYS_IN_REACH)
        for name in (name for name in self.categories if name != self.category):
            own, links = self._senses.score(trees, candidates, name), candidates.links
            items = where((own > 0) & (own >= self.threshold) & ~candidates.never)
            if not self.filter:
                hits = hits.take(where(~np.isin(hits.items, items)))
            rivals = hits.take(np.argsort(hits.scores)[: None if self.filter else 0])
            best = dict(zip(links[rivals.items].tolist(), rivals.scores.tolist(), strict=True))
            floors = np.array([best.get(link, ALWAYS_IN_REACH) for link in links[items].tolist()])
            hits = hits.plus(Hits.of(items, Column.constant(name, len(items)), own[items], floors))
        return verdicts.scores, hits

    def _category_of(self, decision: Decision) -> str:
        named = (c for c in self._senses.categories if c.lower() == decision.category.lower())
        return next(named, self.category)

    @property
    def _decision_files(self) -> list[Path]:
        return list(map(Path, self.options.decisions))

    def files(self) -> list[Path]:
        """All that the results depend on. A card has the checksums of the files beside it."""
        pack, scheme = self.pack, self.options.scheme or ""
        folders = [current_folder(pack.filter_folder)] * pack.has_filter
        folders += filter(None, [pack.encoder_folder] if self.options.context else [])
        schemes = [Path(scheme)] if is_scheme_file(scheme) else pack.scheme_files
        tables = map(Path, filter(None, [self.options.meta]))
        cards = (folder / CARD for folder in folders)
        return [*pack.system.files, *cards, *schemes, *self._decision_files, *tables]

    def is_foreign(self, tally: RunTally) -> bool:
        known = self._fingerprint
        return known is not None and known.is_foreign(tally.common_words, tally.words)

    def warnings(self, tally: RunTally, *, is_whole: bool = True) -> list[str]:
        """Unless the tally `is_whole`, some of the input was not looked at."""
        foreign = tally.foreign or ["the input"] * self.is_foreign(tally)
        found = tally.warnings() + foreign_warnings(foreign, self.pack.settings.language)
        if tally.trained_on:
            found.append(
                f"the input overlaps the training data in {counted(tally.trained_on, 'sentence')}, "
                "where results are better than on new text."
            )
        is_whole = is_whole and not self.options.only_unannotated
        return found + self.rulings.warnings(tally.pairs_met if is_whole else None)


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
