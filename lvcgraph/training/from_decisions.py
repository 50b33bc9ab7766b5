"""Teaching a filter what people decided. Candidates with no decision teach nothing."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import msgspec
import numpy as np

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.mwes import Annotation
from lvcgraph.corpus.pieces import Piece
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import including
from lvcgraph.errors import InputError, counted
from lvcgraph.models.corrections import Corrections
from lvcgraph.models.feedback import Decided, feedback_keys, fit_feedback
from lvcgraph.models.filter import Filter
from lvcgraph.models.registry import CONVENTIONS
from lvcgraph.packs.card import Source
from lvcgraph.packs.contents import feedback_files
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.proposer import Proposer
from lvcgraph.packs.storage import Files, save_folder, with_card
from lvcgraph.parallel.threads import map_in_order
from lvcgraph.reading.decisions import Decision, read_decisions
from lvcgraph.reading.gold import Gold, GoldChunk, GoldTally
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.reading.placing import place
from lvcgraph.reading.reader import Reader
from lvcgraph.reading.rulings import concerned, pair_keys, preference
from lvcgraph.reading.trees import read_trees
from lvcgraph.training.manifest import checksum
from lvcgraph.training.saving import TrainingReport


class DecidedCorpus:
    """Some tables of decisions, and the corpus that they are about."""

    def __init__(
        self,
        pack: Pack,
        tables: Sequence[Path],
        paths: Sequence[Path],
        reader: Reader,
        scheme: str | None = None,
    ) -> None:
        self._pack, self._paths, self._reader = pack, paths, reader
        self._view, self._unproposed = pack.view(scheme), list[bool]()
        decisions = read_decisions(tables, pack.categories)
        self._rulings = place(decisions, reader.preview(paths), None)
        self.sources = [Source(path.name, "decisions", checksum(path)) for path in tables]
        if not self._rulings:
            said = [*self._rulings.warnings(None), "write yes or no in the column `decision`."]
            raise InputError(f"there is nothing to learn: {said[0]}", tables[0])

    def __len__(self) -> int:
        return len(self._rulings.pairs) + len(self._rulings.occurrences)

    def warnings(self) -> list[str]:
        count = sum(self._unproposed)
        unproposed = (
            f"no rule proposes the words of {counted(count, 'yes', 'yeses')}, so only "
            "--decisions finds them. `explain` gives a rule to paste."
        )
        return self._rulings.warnings(None) + [unproposed] * bool(count)

    def annotated_files(self) -> list[Path]:
        def is_annotated(piece: Piece) -> bool:
            return piece.may_be_annotated and bool(Annotation(Chunk(piece)).mwes)

        files = zip(self._paths, self._reader.each(self._paths), strict=True)
        return [path for path, pieces in files if any(map(is_annotated, pieces))]

    def overruling(self, gold: Gold) -> Gold:
        """The annotation, but for the occurrences that have a decision."""

        def decided(each: GoldChunk) -> GoldChunk:
            lvcs = each.lvcs
            for ruling, words in self._rulings.within(each.trees.chunk):
                lvcs = [lvc for lvc in lvcs if len({*lvc} & {*words}) < min(len(lvc), 2)]
                lvcs += [words] * bool(self._is_lvc(ruling.decision) and each.known[words[0]])
            return replace(each, lvcs=lvcs)

        return replace(gold, chunks=list(map(decided, gold.chunks)))

    def feedback(
        self, own: Filter, lemmas: LemmaTable | None, earlier: Sequence[Filter] = ()
    ) -> Corrections:
        """What to add to a filter's scores. They move as decided from the `earlier` ones' too."""
        filters = [replace(each, feedback=None) for each in (own, *earlier)]
        parts = [Decided(np.zeros((6, 0), np.uint64), np.zeros((len(filters), 0)), *_NO_FLAGS)]
        proposer, self._unproposed = Proposer(self._pack), []

        def decided(piece: Piece) -> list[Decided]:
            return self._decided(read_trees(piece, self._view)[0], lemmas, proposer, filters)

        pieces = (p for p in self._reader.preview(self._paths) if self._rulings.concern(p.path))
        parts += chain.from_iterable(map_in_order(decided, pieces, None))
        pairs = self._rulings.pairs
        by_key = dict(zip(pair_keys(pairs).tolist(), map(self._is_lvc, pairs), strict=True))
        return fit_feedback(Decided.concatenate(parts), by_key, own.threshold)

    def _decided(
        self, trees: Trees, lemmas: LemmaTable | None, proposer: Proposer, filters: Sequence[Filter]
    ) -> list[Decided]:
        if not (local := self._rulings.within(trees.chunk)):
            return []
        trees = lemmas.fill_in(trees) if lemmas else trees
        candidates = proposer.propose(trees)
        words = [node for _, nodes in local for node in nodes]
        candidates = candidates.take(np.flatnonzero(np.isin(candidates.verb, words)))
        named = [nodes for ruling, nodes in local if ruling.decision.is_yes]
        candidates = including(trees, candidates, named)[0]
        keys = feedback_keys(trees, candidates)
        scores, parts = np.array([each.score(trees, candidates) for each in filters]), []
        for each in local:
            items, item = concerned(candidates, each, preference(candidates, scores[0]))
            is_lvc = self._is_lvc(each[0].decision)
            self._unproposed.append(is_lvc and item is not None and not candidates.rule[item])
            parts.append(
                Decided(keys[:, items], scores[:, items], is_lvc & (items == item), items == item)
            )
        return parts

    def _is_lvc(self, decision: Decision) -> bool:
        """A yes in another sense is a no to the filter."""
        others = self._pack.senses.categories
        return decision.is_yes and decision.category.lower() not in map(str.lower, others)


_NO_FLAGS = np.zeros((2, 0), np.bool_)


def taught_files(pack: Pack, decided: DecidedCorpus) -> Files:
    """The pack's filter as it is, in all its conventions, with these decisions and no earlier."""
    filters = {own.convention: own for own in map(pack.filter_by, CONVENTIONS)}
    files = dict(pack.stored.files)
    for own in filters.values():
        files |= feedback_files(replace(own, feedback=decided.feedback(own, pack.lemmas)))
    return with_card(msgspec.structs.replace(pack.card, decisions=decided.sources), files)


def train_on_decisions(pack: Pack, decided: DecidedCorpus) -> TrainingReport:
    backup = save_folder(pack.filter_folder, taught_files(pack, decided))
    threshold, settings = pack.filter.threshold, pack.card.settings
    return TrainingReport(
        pack.filter_folder, len(decided), threshold, None, settings, GoldTally(), [], backup
    )
