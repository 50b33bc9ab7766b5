"""The types of LVC in a corpus, with their counts, rates and variants."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from lvcgraph.corpus import comments, scanner
from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.errors import InputError, require_usage
from lvcgraph.models.relations import RELATIONS, relations
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.found import Found
from lvcgraph.pipeline.parts import Located, Series
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.folders import Inputs
from lvcgraph.workbench.study.groups import Grouping, groups_of

_EXAMPLES = 2
# Group, verb, noun, category and expression.
_Key = tuple[str, str, str, str, str]


@dataclass(frozen=True, slots=True)
class LvcType:
    """A verb and a noun in one group of the corpus. A group with no LVC has one with `count` 0.

    `log_dice` (Rychlý 2008) is over the whole corpus; `variants` counts each relation of the two.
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
    category: str = ""
    expression: str = ""


@dataclass
class _Counted:
    """The sums of one file, or of several."""

    words: Counter[str] = field(default_factory=Counter)
    lemmas: Counter[str] = field(default_factory=Counter)
    lvcs: Counter[tuple[_Key, str]] = field(default_factory=Counter)
    examples: dict[_Key, list[str]] = field(default_factory=dict)

    def add_examples(self, key: _Key, texts: Iterable[str]) -> None:
        own = self.examples.setdefault(key, [])
        own += [text for text in texts if text not in own][: _EXAMPLES - len(own)]

    def add(self, other: "_Counted") -> None:
        for name in ("words", "lemmas", "lvcs"):
            getattr(self, name).update(getattr(other, name))
        for key, texts in other.examples.items():
            self.add_examples(key, texts)


@dataclass(frozen=True, slots=True)
class _Counting:
    """Renders what `count` needs. With `of_gold`, only annotated sentences have words."""

    groupings: Sequence[Grouping]
    of_gold: bool

    def render(self, annotator: Annotator, found: Found, columns: ColumnMap) -> Located:
        trees, chunk, lvcs = found.trees, found.trees.chunk, found.lvcs
        at_words, sentences = np.flatnonzero(chunk.kinds == scanner.WORD), chunk.sentence[lvcs.verb]
        words = np.searchsorted(at_words, chunk.ends) - np.searchsorted(at_words, chunk.starts)
        words *= ~found.annotation.blank & (chunk.faults == 0) if self.of_gold else True
        texts = (
            comments.sentence_text(chunk, s, comments.metadata(chunk, s))
            for s in sentences.tolist()
        )
        rows = zip(
            trees.lemmas.take(lvcs.verb).tolist(),
            trees.lemmas.take(lvcs.noun).tolist(),
            found.categories.tolist(),
            found.senses.expressions(trees, lvcs, found.categories),
            [RELATIONS[place] for place in relations(trees, lvcs).tolist()],
            texts,
            strict=True,
        )
        # Lemmas serve a figure of the whole corpus, so the first sentence carries them all.
        lemmas = zip(trees.lemmas.values, np.bincount(trees.lemmas.codes).tolist(), strict=False)
        every = np.arange(chunk.n_sentences)
        series = {
            "words": Series.in_sentences(chunk, every, words),
            "lvcs": Series.in_sentences(chunk, sentences, list(rows)),
            "lemmas": Series.in_sentences(chunk, every[:1], [dict(lemmas)][: len(every)]),
        }
        for grouping in self.groupings:
            series |= grouping.series(chunk)
        return Located.of(chunk, series)

    def count(self, parts: Iterable[Located]) -> _Counted:
        counted = _Counted()
        for part in parts:
            labels = groups_of(part, self.groupings)
            sums = np.bincount(labels.codes, part.series["words"].values).astype(int).tolist()
            counted.words.update(
                {name: n for name, n in zip(labels.values, sums, strict=False) if n}
            )
            for lemmas in part.series["lemmas"].values:
                counted.lemmas.update(lemmas)
            for sentence, (verb, noun, category, cited, relation, text) in part.series[
                "lvcs"
            ].items():
                key = labels[sentence], verb, noun, category, cited
                counted.lvcs[key, relation] += 1
                counted.add_examples(key, [text])
        return counted


def lexicon(
    run: Run,
    inputs: Inputs,
    groupings: Sequence[Grouping] = (),
    *,
    of_gold: bool = False,
    again: bool = False,
) -> list[LvcType]:
    """By group, and the commonest first. Bad files are left out, and named in `run.summary`.

    Annotated sentences count as they stand, unless `again`. With `of_gold`, no others count.
    """
    counting, total = _Counting(groupings, of_gold), _Counted()
    require_usage(not (of_gold and again), "--gold counts the annotation that --again ignores.")
    if not again:
        run.annotator = run.annotator.taking_annotation(only=of_gold)
    for counted in run.digests(inputs, counting, counting.count):
        total.add(counted)
    if of_gold and not total.words:
        raise InputError(
            "no sentence is annotated. Leave out --gold, or give .cupt files.", inputs.paths[0]
        )
    if not of_gold:
        run.summary.remark_on_annotation()
    remarks = [warning for grouping in groupings for warning in grouping.warnings()]
    if groupings and (n_words := total.words[""]):
        keys = " or ".join(grouping.key for grouping in groupings)
        remarks.append(f"{n_words:,} words have no {keys}, and form a group with no name.")
    run.summary.remarks += dict.fromkeys(remarks)
    variants: dict[_Key, dict[str, int]] = defaultdict(dict)
    overall: Counter[tuple[str, str]] = Counter()
    for (key, relation), count in total.lvcs.most_common():
        variants[key][relation] = count
        overall[key[1:3]] += count
    types = []
    for key, own in variants.items():
        group, verb, noun, category, cited = key
        count, words = sum(own.values()), total.words[group]
        alone = max(total.lemmas[verb] + total.lemmas[noun], 1)
        figures = (
            round(1e6 * count / words, 2),
            round(14 + math.log2(2 * overall[verb, noun] / alone), 2),
        )
        types.append(
            LvcType(
                group, words, verb, noun, count, *figures, own, total.examples[key], category, cited
            )
        )
    for group in total.words.keys() - {each.group for each in types} if groupings else ():
        types.append(LvcType(group, total.words[group], "", "", 0, 0.0, None, {}, []))
    return sorted(
        types, key=lambda each: (each.group, -each.count, each.verb, each.noun, each.expression)
    )
