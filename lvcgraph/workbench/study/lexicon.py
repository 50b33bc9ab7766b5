"""The types of LVC in a corpus, with their counts, rates and variants."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path

import numpy as np

from lvcgraph.corpus import comments, scanner
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.corpus.pieces import Piece
from lvcgraph.errors import InputError
from lvcgraph.models.examples import as_candidates
from lvcgraph.models.relations import RELATIONS, relations
from lvcgraph.pipeline.annotator import Annotator, Found
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.gold import gold_chunk
from lvcgraph.util.arrays import Ints
from lvcgraph.workbench.study.groups import Grouping, Marks

_EXAMPLES = 2


@dataclass(frozen=True, slots=True)
class LvcType:
    """A group with no LVC has one of these, with a `count` of 0. `log_dice` (Rychlý 2008) is over
    the whole corpus; `variants` counts each relation of verb and noun.
    """

    group: str
    group_words: int
    verb: str
    noun: str
    count: int
    per_million: float
    log_dice: float | None
    variants: dict[str, int]
    examples: list[str]


@dataclass(frozen=True, slots=True)
class _Part:
    """`words` counts each sentence's; `lvcs` have a sentence, verb, noun, relation and text."""

    piece: tuple[str, bool]
    words: Ints
    lvcs: list[tuple[int, str, str, str, str]]
    marks: list[Marks]
    lemmas: dict[str, int]


@dataclass
class _Counted:
    words: Counter[str] = field(default_factory=Counter)
    lemmas: Counter[str] = field(default_factory=Counter)
    lvcs: Counter[tuple[str, str, str, str]] = field(default_factory=Counter)
    examples: dict[tuple[str, str, str], list[str]] = field(default_factory=dict)

    def add_examples(self, key: tuple[str, str, str], texts: Iterable[str]) -> None:
        own = self.examples.setdefault(key, [])
        own += [text for text in texts if text not in own][: _EXAMPLES - len(own)]

    def add(self, other: "_Counted") -> None:
        for name in ("words", "lemmas", "lvcs"):
            getattr(self, name).update(getattr(other, name))
        for key, texts in other.examples.items():
            self.add_examples(key, texts)


@dataclass(frozen=True, slots=True)
class _Counting:
    groupings: Sequence[Grouping]
    of_gold: bool

    def render(
        self,
        annotator: Annotator,
        found: Found,
        columns: ColumnMap,
        pieces: Sequence[Piece],
        lines: Ints,
    ) -> list[_Part]:
        trees, chunk, lvcs = found.trees, found.trees.chunk, found.lvcs
        if self.of_gold:
            gold = gold_chunk(trees, found.annotation, annotator.pack.settings.category)
            lvcs = as_candidates(trees, gold.lvcs)
        sentences, first = chunk.sentence[lvcs.verb], np.searchsorted(chunk.starts, lines)
        at_words = np.flatnonzero(chunk.kinds == scanner.WORD)
        words = np.searchsorted(at_words, chunk.ends) - np.searchsorted(at_words, chunk.starts)
        words = words * gold.annotated if self.of_gold else words
        owners = np.searchsorted(first, sentences, side="right") - 1
        rows = list(
            zip(
                (sentences - first[owners]).tolist(),
                trees.lemmas.take(lvcs.verb).tolist(),
                trees.lemmas.take(lvcs.noun).tolist(),
                [RELATIONS[place] for place in relations(trees, lvcs).tolist()],
                [
                    comments.sentence_text(chunk, s, comments.metadata(chunk, s))
                    for s in sentences.tolist()
                ],
                strict=True,
            )
        )
        # Lemmas serve a figure of the whole corpus, so the first piece carries them all.
        lemmas = dict(
            zip(trees.lemmas.values, np.bincount(trees.lemmas.codes).tolist(), strict=False)
        )
        marks = [grouping.marks(chunk, lines) for grouping in self.groupings]
        ends = np.searchsorted(sentences, first)
        return [
            _Part(
                (piece.path, piece.opens_file),
                words[first[n] : first[n + 1]],
                rows[ends[n] : ends[n + 1]],
                [each[n] for each in marks],
                {} if n else lemmas,
            )
            for n, piece in enumerate(pieces)
        ]

    def count(self, parts: Iterable[_Part]) -> _Counted:
        counted = _Counted()
        for part in parts:
            each = [
                grouping.labels(*part.piece, len(part.words), marks)
                for grouping, marks in zip(self.groupings, part.marks, strict=True)
            ]
            labels = reduce(_joined, each) if each else Column.constant("", len(part.words))
            sums = np.bincount(labels.codes, part.words).astype(int).tolist()
            counted.words.update(
                {name: n for name, n in zip(labels.values, sums, strict=False) if n}
            )
            counted.lemmas.update(part.lemmas)
            for sentence, verb, noun, relation, text in part.lvcs:
                counted.lvcs[labels[sentence], verb, noun, relation] += 1
                counted.add_examples((labels[sentence], verb, noun), [text])
        return counted


def _joined(one: Column, other: Column) -> Column:
    return one.combine(other, lambda *names: " | ".join(names) if any(names) else "")


def lexicon(
    run: Run, paths: Sequence[Path], groupings: Sequence[Grouping] = (), *, of_gold: bool = False
) -> list[LvcType]:
    """By group, and the commonest first. Bad files are left out, and named in `run.summary`.

    With `of_gold`, it counts the annotation that the files have.
    """
    counting, total = _Counting(groupings, of_gold), _Counted()
    for counted in run.digests(paths, counting, counting.count):
        total.add(counted)
    if of_gold and not total.words:
        raise InputError(
            "no sentence is annotated. Leave out --gold, or give .cupt files.", paths[0]
        )
    run.summary.tally.lvcs = total.lvcs.total()
    variants: dict[tuple[str, str, str], dict[str, int]] = defaultdict(dict)
    overall: Counter[tuple[str, str]] = Counter()
    for (group, verb, noun, relation), count in total.lvcs.most_common():
        variants[group, verb, noun][relation] = count
        overall[verb, noun] += count
    types = []
    for (group, verb, noun), own in variants.items():
        count, words = sum(own.values()), total.words[group]
        alone = max(total.lemmas[verb] + total.lemmas[noun], 1)
        figures = (
            round(1e6 * count / words, 2),
            round(14 + math.log2(2 * overall[verb, noun] / alone), 2),
        )
        types.append(
            LvcType(
                group, words, verb, noun, count, *figures, own, total.examples[group, verb, noun]
            )
        )
    for group in total.words.keys() - {each.group for each in types} if groupings else ():
        types.append(LvcType(group, total.words[group], "", "", 0, 0.0, None, {}, []))
    return sorted(types, key=lambda each: (each.group, -each.count, each.verb, each.noun))
