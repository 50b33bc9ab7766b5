"""A pack from a lexicon alone: the common rules, and the trees that all languages share."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lvcgraph.corpus.keyset import KeySet
from lvcgraph.corpus.mwes import LVC
from lvcgraph.errors import PackError
from lvcgraph.lexicon.tables import lexicon_from_table
from lvcgraph.lexicon.words import word_lists
from lvcgraph.mining.miner import mine_rules
from lvcgraph.models.filter import Filter
from lvcgraph.models.fingerprint import Fingerprint
from lvcgraph.models.registry import DEFAULT, GUIDELINES
from lvcgraph.models.senses import Senses
from lvcgraph.models.trees.forest import Forest, Tree
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.packs.card import Card, FilterCard, TrainingRecord
from lvcgraph.packs.contents import Contents, filter_files
from lvcgraph.packs.copying import encoder_for
from lvcgraph.packs.pack import LEXICON_FILE, Pack
from lvcgraph.packs.shipped import ANY_LANGUAGE, shipped_entry
from lvcgraph.packs.storage import save_folder
from lvcgraph.reading.gold import Gold, GoldTally
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.schemes.view import AUTO
from lvcgraph.training.conventions import verb_lemmas
from lvcgraph.training.generated import replace_keeping_backup
from lvcgraph.training.mine import pack_settings, write_rules
from lvcgraph.training.saving import TrainingReport
from lvcgraph.training.starts import from_shared
from lvcgraph.version import __version__

_THRESHOLD = 0.3
# Annotators seldom mark a prepositional LVC, and the shared trees have learned that. With no corpus
# to ask, a pair that is listed as an LVC with its preposition gains these log odds when it has it.
_AS_LISTED = Tree(
    ["preposition_listed", "grade_in_place"], [0, 1], [~0, ~1], [1, ~2], [0, 0], [0, 0, 1.5]
)
_WEAKNESSES = "Made from a lexicon, with no corpus: it misses most LVCs that are not listed."


def pack_from_lexicon(
    language: str,
    into: Path,
    table: Path | None = None,
    *,
    force: bool = False,
    shared: tuple[TreeModel, Card] | None = None,
) -> TrainingReport:
    """A `table` becomes the pack's lexicon.yaml. `shared` replaces the shipped knowledge."""
    settings, folder = pack_settings(language, LVC, AUTO), into / "rules" / language
    backups = (
        replace_keeping_backup(folder / LEXICON_FILE, lexicon_from_table(table)) if table else []
    )
    if not (lists := word_lists(language, folder / LEXICON_FILE)).pairs:
        raise PackError(
            f"no lexicon lists an LVC of {language}. Give a table with --lexicon.", into
        )
    nothing = Gold([], [], GoldTally(), [], [])
    mined = mine_rules(nothing, standard=True, shared=lists)
    entry, more = write_rules(into, settings, mined, [], force=force)
    Pack(entry).refuse_foreign_folder()
    donor = Pack(shipped_entry(ANY_LANGUAGE))
    model, about = shared or (from_shared(donor, lists, GUIDELINES).model, donor.card)
    forest = Forest([*model.cascade.forest.trees, _AS_LISTED])
    model = replace(model, cascade=replace(model.cascade, forest=forest))
    card = FilterCard(
        licence=about.licence,
        shared_knowledge=about.shared_knowledge,
        language=language,
        category=LVC,
        scheme=AUTO,
        classifier=DEFAULT,
        settings=model.report(),
        threshold=_THRESHOLD,
        data=[],
        training=TrainingRecord(__version__, 0, False, 0, 0, 0, 0),
        weaknesses=_WEAKNESSES,
        convention=GUIDELINES,
    )
    no_keys = KeySet(np.zeros(0, np.uint64))
    contents = Contents(
        Filter(language, model, _THRESHOLD),
        Fingerprint(no_keys, no_keys, 0.0),
        LemmaTable(None, verb_lemmas(nothing, lists, language)),
        Senses.of(lists, {}),
    )
    files = filter_files(card, contents) | ({} if shared else encoder_for(Pack(entry), donor))
    backup = save_folder(folder / "filter", files)
    kept = [
        f"the earlier file is kept as {path}." for path in filter(None, [*backups, *more, backup])
    ]
    return TrainingReport(
        folder / "filter", 0, _THRESHOLD, None, card.settings, nothing.tally, kept, backup
    )
