"""Training a pack's filter on gold corpora."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from lvcgraph.context.opinion import Context
from lvcgraph.context.tuning import Progress, tune_context
from lvcgraph.corpus.pieces import read_files
from lvcgraph.errors import LvcgraphError
from lvcgraph.features import second_paper
from lvcgraph.features.fingerprint import MOST_OVERLAP
from lvcgraph.features.statistics import Statistics
from lvcgraph.filters.boosted import Boosted
from lvcgraph.filters.model import Training, checked_class
from lvcgraph.filters.storage import CARD, copy_folder
from lvcgraph.filters.trained import held_out_scores
from lvcgraph.intake import take_in
from lvcgraph.packs.manifest import Manifest, licences
from lvcgraph.packs.material import Material, TrainingReport
from lvcgraph.packs.pack import CONTEXT, Pack, Proposer
from lvcgraph.packs.shipped import nearest_entry, shipped_card


def train_pack(
    entry: Path,
    gold_paths: Sequence[Path],
    training: Training | None = None,
    *,
    unannotated: Sequence[Path] = (),
    manifest: Manifest | None = None,
    context: bool = False,
    base_model: str | None = None,
    progress: Progress | None = None,
) -> TrainingReport:
    pack, training = Pack(entry), training or Training()
    kind, language = checked_class(training), pack.settings.language or ""
    if context and kind is not Boosted:
        raise LvcgraphError("--context goes with the default classifier. Leave out one of the two.")
    if unannotated:
        training = replace(training, frequencies=count_pairs(pack, unannotated, language))
    if training.vectors:
        training = replace(training, vectors=str(Path(training.vectors).resolve()))
    is_shared = kind is Boosted and pack.settings.can_share and not training.from_scratch
    shipped = Pack(nearest_entry(language)) if is_shared else None
    lemmas = shipped.filter.lemmas if shipped else None
    material = Material(pack, gold_paths, kind, manifest or Manifest.load(), lemmas)
    card: dict[str, Any] = {}
    if shipped:
        parent, card = _inherit(shipped, material)
        training = replace(training, parent=parent)
    scores = held_out_scores(material.examples, training) if kind.is_tuned else None
    fitted, tuned = material.fitted(kind.fit(material.examples, training), scores), None
    if context and fitted.scores is not None:
        tuned = tune_context(
            {language: material.lessons(fitted.scores)},
            {},
            Context.load(shipped.context_folder) if shipped else None,
            base=base_model,
            seed=training.seed,
            progress=progress,
        )
    report = material.save(fitted, training, card)
    if tuned:
        terms = sorted({*card.get("licence", ()), *licences(material.corpora)})
        tuned[0].save(report.folder / CONTEXT, {"licence": terms, **tuned[1]})
    elif shipped and not (report.folder / CONTEXT / CARD).is_file():
        copy_folder(shipped.context_folder, report.folder / CONTEXT)
    return report


def _inherit(shipped: Pack, material: Material) -> tuple[Boosted, dict[str, Any]]:
    """The shipped filter to start from, and what the new card must say of it."""
    parent, card = shipped.filter.model, shipped_card(shipped.entry.stem)
    assert isinstance(parent, Boosted)
    chunks = (each.trees.chunk for each in material.gold.chunks)
    repeated = sum(shipped.filter.fingerprint.compare(chunk)[0] for chunk in chunks)
    overlaps = repeated > MOST_OVERLAP * material.gold.tally.sentences
    # An example that is among its own counts teaches the model to trust counts blindly.
    if overlaps:
        parent = replace(parent, counts=Statistics.none())
    else:
        material.fingerprint = material.fingerprint.plus(shipped.filter.fingerprint)
    about = {"pack": shipped.entry.stem, "had_seen_these_sentences": overlaps}
    return parent, {"started_from": about, **{k: card[k] for k in ("licence", "shared_knowledge")}}


def count_pairs(pack: Pack, paths: Sequence[Path], language: str) -> Counter[str]:
    """How often the rules propose each pair in unannotated text: a feature of the tree."""
    counts: Counter[str] = Counter()
    proposer, view = Proposer(pack), pack.view()
    for piece in read_files(paths):
        trees, _ = take_in(piece, view)
        pairs = second_paper.describe(trees, proposer.propose(trees)[0], language)["pair"]
        counts.update(f"{language}\t{pair}" for pair in pairs.tolist())
    return counts
