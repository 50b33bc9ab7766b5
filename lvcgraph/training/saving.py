"""Writing a trained filter into its pack, with its card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lvcgraph.models.filter import Filter
from lvcgraph.models.model import FitOptions
from lvcgraph.packs.card import Card, FilterCard, Source, TrainingRecord
from lvcgraph.packs.contents import Contents, filter_files
from lvcgraph.packs.pack import ENCODER_FOLDER
from lvcgraph.packs.storage import Files, save_folder
from lvcgraph.reading.gold import GoldTally
from lvcgraph.scoring.counts import Counts
from lvcgraph.training.manifest import Corpus, licences
from lvcgraph.training.training_set import TrainingSet
from lvcgraph.util.files import read_text, write_text
from lvcgraph.version import __version__


@dataclass(frozen=True, slots=True)
class TrainingReport:
    """What `train` did. The papers' classifiers choose no threshold, so have no `cross_validation`.

    `backup` holds the filter that it replaced.
    """

    folder: Path
    n_candidates: int
    threshold: float
    cross_validation: Counts | None
    settings: dict[str, Any]
    tally: GoldTally
    warnings: list[str]
    backup: Path | None


def card_for(
    data: TrainingSet,
    corpora: Sequence[Corpus],
    trained: Filter,
    options: FitOptions,
    held_out: Counts | None,
    shared: Card,
) -> FilterCard:
    """`shared` has the licences and the sources of the shared knowledge that went in."""
    settings, examples = data.pack.settings, data.examples
    return FilterCard(
        licence=sorted({*licences(corpora), *shared.licence}),
        shared_knowledge=shared.shared_knowledge,
        language=data.language,
        category=settings.category,
        scheme=settings.scheme,
        classifier=options.classifier,
        settings=trained.model.report(),
        threshold=trained.threshold,
        data=[Source(corpus.path, corpus.credit, corpus.sha256) for corpus in corpora],
        counts_from=[corpus.path for corpus in corpora],
        training=TrainingRecord(
            __version__,
            options.seed,
            options.from_scratch,
            data.gold.tally.words,
            data.gold.n_lvcs,
            int((examples.is_lvc & examples.proposed).sum()),
            int(examples.proposed.sum()),
            list(options.features),
            options.vectors,
        ),
        cross_validation_with_these_rules=rounded(held_out),
        convention=trained.convention,
    )


def rounded(held_out: Counts | None) -> dict[str, float]:
    return {name: round(ratio, 4) for name, ratio in held_out.ratios().items()} if held_out else {}


def save_filter(
    data: TrainingSet,
    card: FilterCard,
    contents: Contents,
    held_out: Counts | None,
    encoder: Files | None,
) -> TrainingReport:
    """The pack's own weights for --context give way to `encoder`, and stay if that is None."""
    pack, folder = data.pack, data.pack.filter_folder
    pack.refuse_foreign_folder()
    files = filter_files(card, contents) | (encoder or {})
    backup = save_folder(folder, files, dropped=[ENCODER_FOLDER] * (encoder == {}))
    if not pack.settings.is_pack:
        comments = replace(pack.settings, filter=folder.name).comments()
        write_text(pack.entry, f"{read_text(pack.entry)}\n{comments}")
    return TrainingReport(
        folder,
        card.training.candidates,
        card.threshold,
        held_out,
        card.settings,
        data.gold.tally,
        [*map(str, data.proposer.notices), *data.gold.warnings()],
        backup,
    )
