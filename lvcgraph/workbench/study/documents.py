"""A corpus as counts for each document: the unit that statistics resample."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from lvcgraph.pipeline.groups import Grouping, document_numbers, groups_of
from lvcgraph.pipeline.parts import Located
from lvcgraph.workbench.study.counting import Kind


@dataclass
class Documents:
    """A document is what `# newdoc` begins, or else a file; or its part in one group.

    `lvcs` counts by document and kind, and `verbs` the simple verbs by group and lemma.
    """

    groups: list[str] = field(default_factory=list)
    words: list[int] = field(default_factory=list)
    lvcs: Counter[tuple[int, Kind]] = field(default_factory=Counter)
    verbs: Counter[tuple[str, str]] = field(default_factory=Counter)

    @staticmethod
    def of(parts: Iterable[Located], groupings: Sequence[Grouping]) -> "Documents":
        """Of one file."""
        found, before = Documents(), 0
        places: dict[tuple[int, str], int] = {}
        for part in parts:
            labels, numbers = groups_of(part, groupings), before + document_numbers(part)
            before, width = int(numbers[-1]) if len(numbers) else before, len(labels.values)
            keys, owners = np.unique(numbers * width + labels.codes, return_inverse=True)
            sums, own = np.bincount(owners, part.series["words"].values).tolist(), []
            for key, n_words in zip(keys.tolist(), sums, strict=True):
                number, group = key // width, labels.values[key % width]
                own.append(place := places.setdefault((number, group), len(places)))
                if place == len(found.words):
                    found.groups.append(group)
                    found.words.append(0)
                found.words[place] += int(n_words)
            found.lvcs.update((own[owners[s]], kind) for s, kind in part.series["kinds"].items())
            if "verbs" in part.series:
                found.verbs.update((labels[s], verb) for s, verb in part.series["verbs"].items())
        return found

    def add(self, other: "Documents") -> None:
        before = len(self.words)
        self.lvcs.update({(before + place, kind): n for (place, kind), n in other.lvcs.items()})
        self.groups += other.groups
        self.words += other.words
        self.verbs.update(other.verbs)
