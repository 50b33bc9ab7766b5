"""What training can go on from: a shipped pack, or the part of a filter that it shares."""

from dataclasses import replace

from lvcgraph.errors import PackError
from lvcgraph.lexicon.words import WordLists
from lvcgraph.models.examples import Examples
from lvcgraph.models.filter import Filter
from lvcgraph.models.registry import GUIDELINES
from lvcgraph.models.trees.catalogue import current_features
from lvcgraph.models.trees.counts import TrainingCounts
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.shipped import ANY_LANGUAGE, shipped_entry
from lvcgraph.training.fit import Start

# Every pack with lists begins with the same shared trees, so any one will do.
_ONE_WITH_LISTS = "en"


def from_shipped(shipped: Pack, lists: WordLists, examples: Examples, convention: str) -> Start:
    """All that a shipped pack knows, with the language's lists as they are now."""
    own = shipped.filter_by(convention)
    model = _learning(own)
    if lists.pairs and not model.lexical.has_lists:
        start = from_shared(shipped, lists, convention)
        return replace(start, model=replace(start.model, takes_judgements=model.takes_judgements))
    return Start(model.forgetting(examples).with_lists(lists), own.threshold, (), own.convention)


def from_shared(shipped: Pack, lists: WordLists, convention: str) -> Start:
    """Only what all languages share, and the language's lists: where a rebuilt pack begins."""
    scores = _learning(shipped.filter).lexical.word_scores()
    donor = Pack(shipped_entry(_ONE_WITH_LISTS if lists.pairs else ANY_LANGUAGE))
    model = _learning(donor.filter_by(convention)).shared_part()
    model = replace(model, counts=TrainingCounts(), takes_judgements=False)
    return Start(model.with_lists(lists, scores), convention=convention)


def before_training_on(own: Filter, examples: Examples) -> Start | None:
    """A filter as it was before it met these examples. None if it had learned nothing by then."""
    if not isinstance(own.model, TreeModel) or not own.model.cascade.n_shared:
        return None
    return Start(_learning(own).forgetting(examples).shared_part())


def _learning(own: Filter) -> TreeModel:
    """By the guidelines, new labels are judgements too. By the corpus, judgements play no part."""
    if not isinstance(own.model, TreeModel):
        raise PackError("a shipped pack has been changed. Install lvcgraph again.")
    # Its trees may use features that new models no longer learn from.
    features = tuple(dict.fromkeys((*current_features(), *own.model.features)))
    model = replace(own.model, features=features)
    if own.convention == GUIDELINES:
        return replace(model, takes_judgements=True)
    return replace(model, counts=model.counts.unjudged())
