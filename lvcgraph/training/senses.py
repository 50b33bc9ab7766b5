"""The causatives and wider LVCs of a pack: those of its lexicon, and those that its gold has."""

from collections import Counter, defaultdict

from lvcgraph.corpus.hashing import fold
from lvcgraph.corpus.mwes import CAUSE, WIDE, Annotation
from lvcgraph.lexicon.words import Pair
from lvcgraph.models.examples import as_candidates
from lvcgraph.models.relations import particles
from lvcgraph.models.senses import Senses
from lvcgraph.reading.gold import GoldChunk
from lvcgraph.training.training_set import TrainingSet


def senses_of(data: TrainingSet) -> Senses:
    """A pair takes the category, and the preposition, that it is annotated with most often."""
    if not data.pack.settings.can_share:
        return Senses()
    seen: dict[Pair, Counter[tuple[str, str]]] = defaultdict(Counter)
    for each in (each for each in data.gold.chunks if each.annotated.any()):
        trees, annotation = each.trees, Annotation(each.trees.chunk)
        lemmas, tags = trees.lemmas.map(fold), trees.column("UPOS")
        for category in (data.pack.settings.category, CAUSE, WIDE):
            lvcs = as_candidates(trees, GoldChunk.of(trees, annotation, category).lvcs)
            roles = lvcs.verb.tolist(), particles(trees, lvcs.verb).tolist(), lvcs.noun.tolist()
            for words, verb, particle, noun in zip(lvcs.token_sets(), *roles, strict=True):
                adposition = next(
                    (lemmas[n] for n in words if tags[n] == "ADP" and trees.head[n] == noun), ""
                )
                seen[fold(particle) + lemmas[verb], lemmas[noun]][category, adposition] += 1
    attested: dict[str, dict[Pair, list[str]]] = defaultdict(dict)
    for pair, counts in seen.items():
        category, adposition = counts.most_common(1)[0][0]
        attested[category][pair] = [adposition]
    return Senses.of(data.lists, attested)
