"""What a pack's rules make of gold corpora."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.errors import InputError
from lvcgraph.lexicon.inflections import lemmas_by_form
from lvcgraph.lexicon.words import WordLists, word_lists
from lvcgraph.models.encoder.fine_tuning import FineTuningSet
from lvcgraph.models.encoder.windows import windows_of
from lvcgraph.models.examples import Examples, collect_examples
from lvcgraph.models.model import Model
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.proposer import Proposer
from lvcgraph.reading.gold import MOST_WEIGHT, Gold
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.reading.sources import NEAR
from lvcgraph.training.conventions import light_verbs, readings, verb_lemmas
from lvcgraph.training.unparsed import Tagger
from lvcgraph.util.arrays import Floats, Mask, where
from lvcgraph.util.memory import release_memory, return_freed_memory

# Fewer picked sentences than this cannot tell how they were picked.
_FEWEST_TO_WEIGH = 100
# So many need the room that the dictionary takes, which is up to 600 MB.
_MANY_WORDS, _VERY_MANY_WORDS = 100_000, 2_000_000


class TrainingSet:
    """The labelled candidates of gold corpora, as one kind of model sees them.

    Lemmas are filled in and mended as `run` will do it, by the gold and then by a `known` table.
    `others` are the examples from other sources. A set that is `alone` consults no list.
    """

    def __init__(
        self,
        pack: Pack,
        gold: Gold,
        kind: type[Model],
        known: LemmaTable | None = None,
        *,
        alone: bool = False,
    ) -> None:
        if gold.tally.words > _VERY_MANY_WORDS:
            return_freed_memory()
        self.pack, self.language = pack, pack.settings.language or ""
        self.lists = WordLists() if alone else word_lists(self.language, pack.lexicon_file)
        self.lemmas = LemmaTable.of(
            gold, verb_lemmas(gold, self.lists, None if alone else self.language)
        ).plus(*filter(None, [known]))
        self.gold, self.proposer = self.lemmas.fill_in_gold(gold), Proposer(pack)
        self._parsed = [
            c.with_trees(self.lemmas.fill_in(c.trees)) for c in gold.others if c.is_parsed
        ]
        self._unparsed = [each for each in gold.others if not each.is_parsed]
        if self._unparsed:
            light = {*light_verbs(gold, self.lists), *self.lemmas.verbs.of_form.values()}
            self._tagger = Tagger(self.language, readings(gold), self.lemmas, light)
            self._unparsed = [c.with_trees(self._tagger.tagged(c.trees)) for c in self._unparsed]
        if gold.tally.words > _MANY_WORDS:
            lemmas_by_form.cache_clear()
        describe = partial(kind.describe, language=self.language)
        self.examples = collect_examples(self.gold.chunks, self.proposer.propose, describe)
        self.others = self._other_examples(describe)
        release_memory()
        if gold.n_lvcs and not (self.examples.is_lvc & self.examples.proposed).any():
            raise InputError(
                f"the rules of {pack.entry} find none of the LVCs here, so there is nothing to "
                "learn. Mine rules from this corpus first.",
                gold.name,
            )

    @property
    def is_picked(self) -> bool:
        """Whether all is picked, in a way that hides how likely a candidate is."""
        weights = [each.weight for each in self.gold.chunks if each.annotated.any()]
        is_few = sum(each.annotated.sum() for each in self.gold.chunks) < _FEWEST_TO_WEIGH
        return all(weight == MOST_WEIGHT or (weight > 1 and is_few) for weight in weights)

    def for_encoder(self, scores: Floats, scored: Mask | None = None) -> FineTuningSet:
        own = collect_examples(self.gold.chunks, self.proposer.propose, windows_of)
        own = own if scored is None else own.take(where(scored))
        others = self._other_examples(windows_of)
        return FineTuningSet(own, scores, others and others.take(where(others.source <= NEAR)))

    def parsed(self, describe: Callable[[Trees, Candidates], Any]) -> Examples:
        """The examples that have trees, whatever their source."""
        own = collect_examples(self.gold.chunks, self.proposer.propose, describe)
        if not self._parsed:
            return own
        others = collect_examples(self._parsed, self.proposer.propose, describe)
        return Examples.concatenate(
            [own, others.take(where(~np.isin(others.sentence, own.sentence)))]
        )

    def _other_examples(self, describe: Callable[[Trees, Candidates], Any]) -> Examples | None:
        """Without the sentences that have labels of the pack's own kind."""
        parts = (
            [collect_examples(self._parsed, self.proposer.propose, describe)]
            if self._parsed
            else []
        )
        if self._unparsed:
            parts.append(collect_examples(self._unparsed, self._tagger.candidates, describe))
        if not parts:
            return None
        others = Examples.concatenate(parts)
        return others.take(where(~np.isin(others.sentence, self.examples.sentence)))
