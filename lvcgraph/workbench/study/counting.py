"""What `lexicon` and `stats` need of each piece: its words and its LVCs, sentence by sentence."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from lvcgraph.corpus.columns import ColumnMap
from lvcgraph.errors import InputError, require_usage
from lvcgraph.models.relations import particles
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.found import Found
from lvcgraph.pipeline.groups import Grouping, document_series
from lvcgraph.pipeline.parts import Located, Series
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.folders import Inputs
from lvcgraph.util.arrays import indexes, where

# Verb, noun, category and expression.
Kind = tuple[str, str, str, str]


@dataclass(frozen=True, slots=True)
class Counting:
    """With `of_gold`, only annotated sentences have words. The `verbs` are counted too."""

    groupings: Sequence[Grouping] = ()
    of_gold: bool = False
    verbs: Collection[str] = ()

    def begin(self, run: Run, inputs: Inputs, *, again: bool) -> None:
        """Annotated sentences count as they stand, unless `again`."""
        require_usage(not (self.of_gold and again), "--gold counts what --again would ignore.")
        if not again:
            run.annotator = run.annotator.taking_annotation(only=self.of_gold)
        for grouping in self.groupings:
            grouping.begin(inputs.paths)

    def end(self, run: Run, inputs: Inputs, n_words: int, n_ungrouped: int) -> None:
        if self.of_gold and not n_words:
            message = "no sentence is annotated. Leave out --gold, or give .cupt files."
            raise InputError(message, inputs.paths[0])
        if not self.of_gold:
            run.summary.remark_on_annotation()
        remarks = [warning for grouping in self.groupings for warning in grouping.warnings()]
        if self.groupings and n_ungrouped:
            keys = " or ".join(grouping.key for grouping in self.groupings)
            remarks.append(f"{n_ungrouped:,} words have no {keys}, and form a group with no name.")
        run.summary.remarks += dict.fromkeys(remarks)

    def render(self, annotator: Annotator, found: Found, columns: ColumnMap) -> Located:
        return Located.of(found.trees.chunk, self.series(found))

    def series(self, found: Found, threshold: float | None = None) -> dict[str, Series]:
        """Punctuation is no word, and a broken sentence has none. A survey needs a `threshold`."""
        trees, chunk, lvcs, categories = (
            found.trees,
            found.trees.chunk,
            found.lvcs,
            found.categories,
        )
        if threshold is not None and found.hits:
            kept = where(found.hits.count_at(threshold))
            lvcs, categories = lvcs.take(kept), categories.take(kept)
        is_word = chunk.is_word & ~trees.column("UPOS").among(["PUNCT"])
        if self.of_gold:
            is_word &= ~found.annotation.blank[chunk.sentence]
        words = np.bincount(chunk.sentence[is_word], minlength=chunk.n_sentences)
        roles = (trees.lemmas.take(nodes).tolist() for nodes in (lvcs.verb, lvcs.noun))
        cited = found.senses.expressions(trees, lvcs, categories)
        kinds = list(zip(*roles, categories.tolist(), cited, strict=True))
        series = document_series(chunk) | {
            "words": Series.in_sentences(chunk, indexes(chunk.n_sentences), words),
            "kinds": Series.in_sentences(chunk, chunk.sentence[lvcs.verb], kinds),
        }
        if self.verbs:
            is_word[lvcs.verb] = False
            nodes = where(is_word & trees.column("UPOS").among(["VERB"]))
            own = trees.lemmas.take(nodes).compact().map(str.lower)
            # *vor* and *schlagen* are *vorschlagen*, and *give up* is not *give*.
            joined = particles(trees, nodes).combine(own, self._known)
            places = where(joined.codes != 0)
            sentences = chunk.sentence[nodes[places]]
            series["verbs"] = Series.in_sentences(chunk, sentences, joined.take(places).tolist())
        for grouping in self.groupings:
            series |= grouping.series(chunk)
        return series

    def _known(self, particle: str, verb: str) -> str:
        whole = particle.lower() + verb
        american = re.sub(r"(?<=[iy])se$", "ze", whole)
        return next(filter(self.verbs.__contains__, (whole, american)), "")
