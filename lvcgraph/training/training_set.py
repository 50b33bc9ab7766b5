"""What a pack's rules make of gold corpora."""

from collections.abc import Sequence
from functools import partial

from lvcgraph.errors import InputError
from lvcgraph.models.encoder.fine_tuning import FineTuningSet
from lvcgraph.models.encoder.windows import windows_of
from lvcgraph.models.examples import collect_examples
from lvcgraph.models.model import Model
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.proposer import Proposer
from lvcgraph.reading.gold import Gold
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.util.arrays import Floats

# In running text, even Persian has an LVC in under four sentences of five.
_MOST_WITH_AN_LVC = 0.9


class TrainingSet:
    """The labelled candidates of gold corpora, as one kind of model sees them.

    Missing lemmas are filled in as `run` will fill them, from the gold and then from `lemmas`.
    """

    def __init__(
        self, pack: Pack, gold: Gold, kind: type[Model], lemmas: Sequence[LemmaTable] = ()
    ) -> None:
        self.pack, self.language = pack, pack.settings.language or ""
        self.lemmas = LemmaTable.of(gold).plus(*lemmas)
        self.gold, self.proposer = self.lemmas.fill_in_gold(gold), Proposer(pack)
        describe = partial(kind.describe, language=self.language)
        self.examples = collect_examples(self.gold, self.proposer.propose, describe)
        if not (self.examples.is_lvc & self.examples.proposed).any():
            raise InputError(
                f"the rules of {pack.entry} find none of the LVCs here, so there is nothing to "
                "learn. Mine rules from this corpus first.",
                gold.name,
            )

    @property
    def is_picked(self) -> bool:
        """Sentences that were chosen for their LVCs cannot show how likely a candidate is."""
        chunks = self.gold.chunks
        annotated = sum(int(each.annotated.sum()) for each in chunks)
        positive = sum(len({c.trees.chunk.sentence[lvc[0]] for lvc in c.lvcs}) for c in chunks)
        return positive > _MOST_WITH_AN_LVC * annotated

    def for_encoder(self, scores: Floats) -> FineTuningSet:
        return FineTuningSet(collect_examples(self.gold, self.proposer.propose, windows_of), scores)
