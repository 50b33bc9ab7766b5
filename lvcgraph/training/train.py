"""Training a pack's filter on gold corpora."""

import shutil
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from lvcgraph.baselines.nagy2019 import features as second_paper
from lvcgraph.corpus.pieces import read_files
from lvcgraph.errors import InputError, LvcgraphError
from lvcgraph.models.encoder.fine_tuning import Progress, tune_context
from lvcgraph.models.encoder.rescorer import Context
from lvcgraph.models.filter import held_out_scores
from lvcgraph.models.fingerprint import MOST_OVERLAP
from lvcgraph.models.model import FitOptions, checked_class, model_class
from lvcgraph.models.trees.counts import Statistics
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.packs.pack import CONTEXT, Pack, Proposer
from lvcgraph.packs.shipped import (
    nearest_entry,
    shipped_card,
    shipped_context,
)
from lvcgraph.packs.storage import CARD, copy_folder
from lvcgraph.reading.gold import Gold
from lvcgraph.reading.trees import read_trees
from lvcgraph.training.manifest import Manifest, licences
from lvcgraph.training.training_set import Fitted, Material, TrainingReport
from lvcgraph.util.files import read_yaml

# In running text, even Persian has an LVC in under four sentences of five.
_FEWEST_LVCS, _MOST_WITH_AN_LVC = 10, 0.9
_PICKED = "nearly every sentence has an example, so {}. Add sentences that have none."
_TOO_FEW = f"under {_FEWEST_LVCS} examples teach little, and measure less. Annotate a few dozen."
_SEEN_BEFORE = (
    "the shipped pack that this one starts from was trained on some of these sentences, so the "
    "cross-validated F1 is too high."
)


def train_pack(
    entry: Path,
    gold_paths: Sequence[Path],
    training: FitOptions | None = None,
    *,
    unannotated: Sequence[Path] = (),
    manifest: Manifest | None = None,
    context: bool = False,
    base_model: str | None = None,
    progress: Progress | None = None,
) -> TrainingReport:
    pack, training = Pack(entry), training or FitOptions()
    kind, language = checked_class(training), pack.settings.language or ""
    if context and kind is not TreeModel:
        raise LvcgraphError("--context goes with the default classifier. Leave out one of the two.")
    if unannotated:
        training = replace(training, frequencies=count_pairs(pack, unannotated, language))
    if training.vectors:
        training = replace(training, vectors=str(Path(training.vectors).resolve()))
    is_shared = kind is TreeModel and pack.settings.can_share and not training.from_scratch
    shipped = Pack(nearest_entry(language)) if is_shared else None
    lemmas = shipped.filter.lemmas if shipped else None
    material = Material(pack, gold_paths, kind, manifest or Manifest.load(), lemmas)
    is_picked, warnings = _is_picked(material.gold), _forgotten_corpora(material)
    card: dict[str, Any] = {}
    if shipped:
        fitted, card = _fit_from(shipped, material, training, counts_only=is_picked)
        if fitted.held_out and card["started_from"]["had_seen_these_sentences"]:
            warnings.append(_SEEN_BEFORE)
    else:
        fitted = _fit(material, training)
    if is_picked:
        outcome = "learns only their words" if shipped else "will accept too much"
        warnings.append(_PICKED.format(f"the filter {outcome}"))
    warnings += [_TOO_FEW] * (material.gold.n_lvcs < _FEWEST_LVCS)
    tuned = None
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
    weights = report.folder / CONTEXT
    if tuned:
        terms = sorted({*card.get("licence", ()), *licences(material.corpora)})
        tuned[0].save(weights, {"licence": terms, **tuned[1]})
    elif shipped and not (weights / CARD).is_file():
        copy_folder(shipped.context_folder, weights)
    elif not shipped and _is_shipped(weights):
        # They would bring back the knowledge, and the licences, that this filter leaves out.
        shutil.rmtree(weights)
    return replace(report, warnings=[*report.warnings, *warnings])


def _fit(material: Material, training: FitOptions) -> Fitted:
    kind, examples = model_class(training.classifier), material.examples
    scores = held_out_scores(examples, training) if kind.is_tuned else None
    return material.fitted(kind.fit(examples, training), scores)


def _fit_from(
    shipped: Pack, material: Material, training: FitOptions, *, counts_only: bool
) -> tuple[Fitted, dict[str, Any]]:
    """Starts from a shipped filter. Also returns what the new card must say of that."""
    parent, card = shipped.filter.model, shipped_card(shipped.entry.stem)
    assert isinstance(parent, TreeModel)
    chunks = (each.trees.chunk for each in material.gold.chunks)
    repeated = sum(shipped.filter.fingerprint.compare(chunk)[0] for chunk in chunks)
    overlaps = repeated > MOST_OVERLAP * material.gold.tally.sentences
    material.fingerprint = material.fingerprint.plus(shipped.filter.fingerprint)
    if counts_only:
        scores = parent.score_proposed(material.examples)
        fitted = Fitted(parent.counting(material.examples), scores, shipped.filter.threshold)
    elif overlaps:
        # An example that is among its own counts teaches the trees to trust counts blindly.
        blank = replace(parent, counts=Statistics.none())
        fitted = _fit(material, replace(training, parent=blank))
        own = fitted.model
        assert isinstance(own, TreeModel)
        fitted = replace(fitted, model=replace(own, counts=own.counts.plus(parent.counts)))
    else:
        fitted = _fit(material, replace(training, parent=parent))
    about = {"pack": shipped.entry.stem, "had_seen_these_sentences": overlaps}
    return fitted, {"started_from": about, **{k: card[k] for k in ("licence", "shared_knowledge")}}


def _is_picked(gold: Gold) -> bool:
    """Sentences that were chosen for their LVCs cannot show how likely a candidate is."""
    annotated = sum(int(each.annotated.sum()) for each in gold.chunks)
    positive = sum(len({c.trees.chunk.sentence[lvc[0]] for lvc in c.lvcs}) for c in gold.chunks)
    return positive > _MOST_WITH_AN_LVC * annotated


def _forgotten_corpora(material: Material) -> list[str]:
    """People who annotate in batches may take `train` to add to what a filter knows."""
    folder, given = material.pack.filter_folder, material.corpora
    known = {*(c.path for c in given), *(c.sha256 for c in given), *Manifest.load().corpora}
    with suppress(InputError, KeyError, TypeError):
        data = read_yaml(folder / CARD)["data"] if folder else []
        return [
            f"the old filter also learned from {each['file']}. To keep that, give it again."
            for each in data
            if known.isdisjoint([each["file"], each["sha256"]])
        ]
    return []


def _is_shipped(weights: Path) -> bool:
    card = weights / CARD
    return card.is_file() and read_yaml(card) == read_yaml(shipped_context() / CARD)


def count_pairs(pack: Pack, paths: Sequence[Path], language: str) -> Counter[str]:
    """How often the rules propose each pair in unannotated text: a feature of the tree."""
    counts: Counter[str] = Counter()
    proposer, view = Proposer(pack), pack.view()
    for piece in read_files(paths):
        trees, _ = read_trees(piece, view)
        pairs = second_paper.describe(trees, proposer.propose(trees)[0], language)["pair"]
        counts.update(f"{language}\t{pair}" for pair in pairs.tolist())
    return counts
