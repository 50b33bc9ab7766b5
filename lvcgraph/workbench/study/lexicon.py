"""The types of LVC in a corpus, with their counts, rates and variants."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from lvcgraph.corpus import comments
from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.models.relations import RELATIONS, relations
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.found import Found
from lvcgraph.pipeline.groups import Grouping, groups_of
from lvcgraph.pipeline.parts import Located, Series
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.folders import Inputs
from lvcgraph.workbench.study.counting import Counting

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
class _WithExamples(Counting):
    """Renders what `count` needs."""

    def render(self, annotator: Annotator, found: Found, columns: ColumnMap) -> Located:
        trees, chunk, lvcs = found.trees, found.trees.chunk, found.lvcs
        sentences = chunk.sentence[lvcs.verb]
        uses = [
            (RELATIONS[place], comments.sentence_text(chunk, s, comments.metadata(chunk, s)))
            for place, s in zip(relations(trees, lvcs).tolist(), sentences.tolist(), strict=True)
        ]
        # Lemmas serve a figure of the whole corpus, so the first sentence carries them all.
        lemmas = zip(trees.lemmas.values, np.bincount(trees.lemmas.codes).tolist(), strict=False)
        first = np.arange(chunk.n_sentences)[:1]
        series = {
            "uses": Series.in_sentences(chunk, sentences, uses),
            "lemmas": Series.in_sentences(chunk, first, [dict(lemmas)][: len(first)]),
        }
        return Located.of(chunk, self.series(found) | series)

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
            kinds, uses = part.series["kinds"].items(), part.series["uses"].values
            for (sentence, kind), (relation, text) in zip(kinds, uses, strict=True):
                key: _Key = labels[sentence], kind[0], kind[1], kind[2], kind[3]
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
    """By group, and the commonest first. Bad files are left out, and named in `run.summary`."""
    counting, total = _WithExamples(groupings, of_gold), _Counted()
    counting.begin(run, inputs, again=again)
    for counted in run.digests(inputs, counting, counting.count):
        total.add(counted)
    counting.end(run, inputs, total.words.total(), total.words[""])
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
            round(1e6 * count / (words or 1), 2),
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
