"""Annotating one piece: a pure function, so threads and processes need no second pipeline."""

from copy import copy
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lvcgraph.corpus.mwes import Annotation, Mwe
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.errors import PackError, counted
from lvcgraph.models.encoder.rescorer import Context, Rescorer
from lvcgraph.packs.pack import Pack, Proposer
from lvcgraph.packs.storage import CARD
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.loading import is_scheme_file
from lvcgraph.util.arrays import Floats, Mask, where


@dataclass(frozen=True, slots=True)
class Options:
    engine: str = "auto"
    scheme: str | None = None
    use_filter: bool = True
    threshold: float | None = None
    keep_existing: bool = False
    only_unannotated: bool = False
    strict: bool = False
    context: bool = False
    base_model: str | None = None


@dataclass
class RunTally(Tally):
    lvcs: int = 0
    replaced: int = 0
    trained_on: int = 0
    common_words: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Found:
    """The LVCs of a piece. There are no `scores` without a filter."""

    trees: Trees
    lvcs: Candidates
    scores: Floats | None
    annotation: Annotation
    tally: RunTally


class Annotator:
    def __init__(self, pack: Pack, options: Options) -> None:
        self.pack = pack
        self.options = options
        self.view = pack.view(options.scheme)
        self.proposer = Proposer(pack, options.engine)
        self.filter = pack.filter if options.use_filter else None
        self.lemmas = self.filter.lemmas if self.filter else pack.lemmas
        self.threshold = self.filter.threshold if self.filter else 0.0
        self.opinion = None
        if self.filter and options.context:
            if not self.filter.model.is_tuned:
                raise PackError(
                    "--context needs the default classifier. Train that one.", pack.entry
                )
            context = Context.load(pack.context_folder)
            self.opinion = Rescorer(context, self.filter.language, options.base_model)
            self.threshold += self.opinion.blend.threshold_rise
        if options.threshold is not None:
            self.threshold = options.threshold

    def find(self, piece: Piece) -> Found:
        return self.find_in(*read_trees(piece, self.view, strict=self.options.strict))

    def find_in(self, trees: Trees, read: Tally) -> Found:
        tally, annotation = RunTally(**vars(read)), Annotation(trees.chunk)
        trees = self.with_lemmas(trees)
        candidates, notices = self.proposer.propose(trees)
        tally.notices += notices
        if self.options.only_unannotated:
            blank = annotation.blank[trees.chunk.sentence[candidates.verb]]
            candidates = candidates.take(where(blank))
        lvcs, scores = self.decide(trees, candidates)
        if self.filter:
            tally.trained_on, tally.common_words = self.filter.fingerprint.compare(trees.chunk)
        if self.options.keep_existing:
            taken = {mwe.lines for mwes in annotation.mwes.values() for mwe in mwes}
            new = where(np.array([lines not in taken for lines in _lines(trees, lvcs)], np.bool_))
            lvcs, scores = lvcs.take(new), None if scores is None else scores[new]
        tally.lvcs = len(lvcs)
        return Found(trees, lvcs, scores, annotation, tally)

    def with_lemmas(self, trees: Trees) -> Trees:
        return self.lemmas.fill_in(trees) if self.lemmas else trees

    def decide(self, trees: Trees, candidates: Candidates) -> tuple[Candidates, Floats | None]:
        """People outrank the model: `never` is dropped, and `always` kept."""
        if candidates.never.any():
            candidates = candidates.take(where(~candidates.never))
        if not self.filter:
            return candidates, None
        scores = self.scores(trees, candidates)
        kept = self.filter.select(candidates, scores, self.threshold)
        return candidates.take(kept), scores[kept]

    def scores(self, trees: Trees, candidates: Candidates) -> Floats:
        scores = np.where(candidates.always, 1.0, self.pack.filter.score(trees, candidates))
        return self.opinion.revise(trees, candidates, scores) if self.opinion else scores

    def keeps(self, candidates: Candidates, scores: Floats) -> Mask:
        allowed, kept = where(~candidates.never), np.zeros(len(candidates), np.bool_)
        chosen = self.pack.filter.select(candidates.take(allowed), scores[allowed], self.threshold)
        kept[allowed[chosen]] = True
        return kept

    def with_threshold(self, threshold: float) -> "Annotator":
        changed = copy(self)
        changed.threshold = threshold
        return changed

    def changed_sentences(self, found: Found) -> dict[int, list[Mwe]]:
        """All the MWEs that each sentence has from now on, if they differ from its own."""
        category, existing = self.pack.settings.category, found.annotation.mwes
        changed: dict[int, list[Mwe]] = {}
        if not (self.options.keep_existing or self.options.only_unannotated):
            for sentence, mwes in existing.items():
                others = [mwe for mwe in mwes if mwe.category != category]
                if len(others) < len(mwes):
                    changed[sentence] = others
                    found.tally.replaced += len(mwes) - len(others)
        sentences = found.trees.chunk.sentence[found.lvcs.verb].tolist()
        for sentence, lines in zip(sentences, _lines(found.trees, found.lvcs), strict=True):
            if sentence not in changed:
                changed[sentence] = list(existing.get(sentence, ()))
            changed[sentence].append(Mwe(lines, category))
        return changed

    def files(self) -> list[Path]:
        """All that the results depend on. A card has the checksums of the files beside it."""
        pack, scheme = self.pack, self.options.scheme or ""
        cards = [pack.filter_folder / CARD] if pack.filter_folder and pack.has_filter else []
        cards += [pack.context_folder / CARD] if self.opinion else []
        schemes = [Path(scheme)] if is_scheme_file(scheme) else pack.scheme_files
        return [*pack.system.files, *cards, *schemes]

    def warnings(self, tally: RunTally) -> list[str]:
        found = tally.warnings()
        if self.filter and self.filter.fingerprint.is_foreign(tally.common_words, tally.words):
            found.append(
                f"the input's vocabulary is not that of the pack's language "
                f"({self.pack.settings.language}). Check --lang or --rules."
            )
        if tally.trained_on:
            found.append(
                f"the input overlaps the training data in {counted(tally.trained_on, 'sentence')}, "
                "where results are better than on new text."
            )
        return found


def _lines(trees: Trees, lvcs: Candidates) -> list[tuple[int, ...]]:
    lines = np.where(lvcs.tokens < 0, -1, trees.chunk.node_line[lvcs.tokens])
    return [tuple(line for line in row if line >= 0) for row in lines.tolist()]
