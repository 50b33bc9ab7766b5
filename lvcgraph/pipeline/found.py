"""What annotating a piece gives: its LVCs, and a tally of what was read."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.mwes import Annotation, Mwe
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.senses import Senses
from lvcgraph.pipeline.hits import Hits
from lvcgraph.reading.trees import Tally
from lvcgraph.util.arrays import Floats, Ints


@dataclass
class RunTally(Tally):
    """What a run read and found. `foreign` names the files that seem to be in another language.

    `annotated` sentences counted as they stood. `pairs_met` are of the decisions on pairs.
    """

    lvcs: int = 0
    replaced: int = 0
    trained_on: int = 0
    common_words: int = 0
    foreign: list[str] = field(default_factory=list)
    annotated: int = 0
    pairs_met: Counter[int] = field(default_factory=Counter)


@dataclass(frozen=True, slots=True, eq=False)
class Found:
    """The LVCs of a piece. A score is NaN where there is none: with no filter, or if annotated.

    `counted` has, for fields of the `tally`, the line of each thing that they count. In a survey,
    `hits` say when each one counts.
    """

    trees: Trees
    lvcs: Candidates
    scores: Floats
    annotation: Annotation
    categories: Column
    senses: Senses
    tally: RunTally = field(default_factory=RunTally)
    counted: dict[str, Ints] = field(default_factory=dict)
    hits: Hits | None = None

    def merged(
        self, replaced_categories: Collection[str]
    ) -> tuple[dict[int, list[Mwe]], list[int]]:
        """All the MWEs of each sentence that changes, and the first line of each that is replaced.

        No rule sees a broken sentence, so its MWEs always stay.
        """
        chunk, existing = self.trees.chunk, self.annotation.mwes
        changed: dict[int, list[Mwe]] = {}
        replaced: list[int] = []
        for sentence, mwes in existing.items():
            own = [mwe.lines[0] for mwe in mwes if mwe.category in replaced_categories]
            if own and not chunk.faults[sentence]:
                changed[sentence] = [mwe for mwe in mwes if mwe.category not in replaced_categories]
                replaced += own
        sentences = chunk.sentence[self.lvcs.verb].tolist()
        new = map(Mwe, lines_of(self.trees, self.lvcs), self.categories.tolist())
        for sentence, mwe in zip(sentences, new, strict=True):
            changed.setdefault(sentence, [*existing.get(sentence, ())]).append(mwe)
        return changed, replaced


def lines_of(trees: Trees, lvcs: Candidates) -> list[tuple[int, ...]]:
    lines = np.where(lvcs.tokens < 0, -1, trees.chunk.node_line[lvcs.tokens])
    kept, ends = lines[lines >= 0].tolist(), np.cumsum((lines >= 0).sum(axis=1)).tolist()
    return [tuple(kept[start:end]) for start, end in pairwise([0, *ends])]
