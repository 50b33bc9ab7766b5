"""What training can go on from: a shipped pack, or the part of a filter that it shares."""

from dataclasses import replace

from lvcgraph.errors import PackError
from lvcgraph.lexicon.words import word_lists
from lvcgraph.models.examples import Examples
from lvcgraph.models.trees.counts import TrainingCounts
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.shipped import shipped_entry
from lvcgraph.training.fit import Start

# Every pack with lists begins with the same shared trees, so any one will do.
_ONE_WITH_LISTS = "en"


def from_shipped(shipped: Pack, language: str, examples: Examples) -> Start:
    """All that a shipped pack knows, with the language's lists as they are now."""
    model, lists = _trees_of(shipped), word_lists(language)
    if lists.pairs and not model.lexical.has_lists:
        return from_shared(shipped, language)
    return Start(model.forgetting(examples).with_lists(lists), shipped.filter.threshold)


def from_shared(shipped: Pack, language: str) -> Start:
    """Only what all languages share, and the language's lists: where a rebuilt pack begins."""
    model, lists = _trees_of(shipped), word_lists(language)
    scores = model.lexical.word_scores()
    if lists.pairs and not model.lexical.has_lists:
        model = _trees_of(Pack(shipped_entry(_ONE_WITH_LISTS)))
    return Start(replace(model.shared_part(), counts=TrainingCounts()).with_lists(lists, scores))


def before_training_on(pack: Pack, examples: Examples) -> Start | None:
    """A pack as it was before it met these examples. None if it had learned nothing by then."""
    model = pack.filter.model
    if not isinstance(model, TreeModel) or not model.cascade.n_shared:
        return None
    return Start(model.forgetting(examples).shared_part())


def _trees_of(shipped: Pack) -> TreeModel:
    if not isinstance(model := shipped.filter.model, TreeModel):
        raise PackError(
            "this shipped pack has been changed. Install lvcgraph again.", shipped.entry
        )
    return model
