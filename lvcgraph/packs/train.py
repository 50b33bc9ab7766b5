"""Training a pack's filter on gold corpora."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from lvcgraph.corpus.pieces import read_files
from lvcgraph.errors import InputError, Notice
from lvcgraph.features import second_paper
from lvcgraph.features.fingerprint import Fingerprint
from lvcgraph.features.lemmas import LemmaTable
from lvcgraph.files import display_name, read_text, write_text
from lvcgraph.filters.examples import collect_examples
from lvcgraph.filters.model import Training, checked_class
from lvcgraph.filters.selection import best_threshold
from lvcgraph.filters.trained import TrainedFilter, held_out_scores
from lvcgraph.gold import GoldTally, read_gold
from lvcgraph.intake import take_in
from lvcgraph.packs.manifest import Manifest, licences
from lvcgraph.packs.pack import Pack, Proposer
from lvcgraph.scoring.counts import Counts
from lvcgraph.version import __version__


@dataclass(frozen=True, slots=True)
class TrainingReport:
    """The papers' classifiers choose no threshold, and so have no `cross_validation`."""

    folder: Path
    n_candidates: int
    threshold: float
    cross_validation: Counts | None
    settings: dict[str, Any]
    tally: GoldTally
    notices: list[Notice]


def train_pack(
    entry: Path,
    gold_paths: Sequence[Path],
    training: Training | None = None,
    *,
    unannotated: Sequence[Path] = (),
    manifest: Manifest | None = None,
) -> TrainingReport:
    pack, training = Pack(entry), training or Training()
    kind, proposer, language = checked_class(training), Proposer(pack), pack.settings.language or ""
    if unannotated:
        training = replace(training, frequencies=count_pairs(pack, unannotated, language))
    if training.vectors:
        training = replace(training, vectors=str(Path(training.vectors).resolve()))
    gold = read_gold(gold_paths, pack.view(), pack.settings.category)
    describe = partial(kind.describe, language=language)
    examples = collect_examples(gold, lambda trees: proposer.propose(trees)[0], describe)
    n_covered, n_candidates = (
        int((examples.is_lvc & examples.proposed).sum()),
        int(examples.proposed.sum()),
    )
    if not n_covered:
        raise InputError(
            f"the rules of {entry} find none of the LVCs here, so there is nothing to learn. "
            "Mine rules from this corpus first.",
            display_name(gold_paths[0]),
        )
    threshold, held_out = 0.5, None
    if kind.is_tuned:
        threshold, held_out = best_threshold(
            held_out_scores(examples, training), examples.is_lvc, gold.n_lvcs
        )
    model = kind.fit(examples, training)
    corpora = (manifest or Manifest.load()).identify(gold_paths)
    card: dict[str, Any] = {
        "category": pack.settings.category,
        "scheme": pack.settings.scheme,
        "licence": licences(corpora),
        "data": [{"file": c.path, "credit": c.credit, "sha256": c.sha256} for c in corpora],
        "training": {
            "lvcgraph": __version__,
            "seed": training.seed,
            "from_scratch": training.from_scratch,
            "words": gold.tally.words,
            "lvcs": gold.n_lvcs,
            "lvcs_among_candidates": n_covered,
            "candidates": n_candidates,
        },
    }
    if held_out:
        card["cross_validation_with_these_rules"] = {
            k: round(v, 4) for k, v in held_out.ratios().items()
        }
    folder = pack.filter_folder or _name_filter(pack)
    remembered = Fingerprint.of(gold), LemmaTable.of(gold)
    TrainedFilter(training.classifier, language, model, threshold, *remembered).save(folder, card)
    return TrainingReport(
        folder, n_candidates, threshold, held_out, model.report(), gold.tally, proposer.notices
    )


def count_pairs(pack: Pack, paths: Sequence[Path], language: str) -> Counter[str]:
    """How often the rules propose each pair in unannotated text: a feature of the tree."""
    counts: Counter[str] = Counter()
    proposer, view = Proposer(pack), pack.view()
    for piece in read_files(paths):
        trees, _ = take_in(piece, view)
        pairs = second_paper.describe(trees, proposer.propose(trees)[0], language)["pair"]
        counts.update(f"{language}\t{pair}" for pair in pairs.tolist())
    return counts


def _name_filter(pack: Pack) -> Path:
    """Make a pack of a plain rule file, by comments at its end."""
    folder = pack.entry.with_suffix(".filter")
    comments = replace(pack.settings, filter=folder.name).comments()
    write_text(pack.entry, f"{read_text(pack.entry)}\n{comments}")
    return folder
