"""Training a pack's filter on gold corpora."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lvcgraph.errors import InputError, Notice
from lvcgraph.features.fingerprint import Fingerprint
from lvcgraph.features.lemmas import LemmaTable
from lvcgraph.files import display_name, read_text, write_text
from lvcgraph.filters.boosted import BoostedFilter
from lvcgraph.filters.examples import collect_examples
from lvcgraph.filters.trained import TrainedFilter, cross_validate
from lvcgraph.gold import GoldTally, read_gold
from lvcgraph.packs.manifest import Manifest, licences
from lvcgraph.packs.pack import Pack, Proposer
from lvcgraph.scoring.counts import Counts
from lvcgraph.version import __version__


@dataclass(frozen=True, slots=True)
class TrainingReport:
    folder: Path
    n_candidates: int
    threshold: float
    cross_validation: Counts
    tally: GoldTally
    notices: list[Notice]


def train_pack(
    entry: Path, gold_paths: Sequence[Path], *, seed: int = 0, manifest: Manifest | None = None
) -> TrainingReport:
    pack = Pack(entry)
    proposer = Proposer(pack)
    gold = read_gold(gold_paths, pack.view(), pack.settings.category)
    examples = collect_examples(gold, lambda trees: proposer.propose(trees)[0])
    n_covered = int((examples.is_lvc & examples.proposed).sum())
    if not n_covered:
        raise InputError(
            f"the rules of {entry} find none of the LVCs here, so there is nothing to learn. "
            "Mine rules from this corpus first.",
            display_name(gold_paths[0]),
        )
    threshold, held_out = cross_validate(examples, seed)
    trained = TrainedFilter(
        BoostedFilter.fit(examples, seed), threshold, Fingerprint.of(gold), LemmaTable.of(gold)
    )
    corpora = (manifest or Manifest.load()).identify(gold_paths)
    folder = pack.filter_folder or _name_filter(pack)
    card = {
        "language": pack.settings.language,
        "category": pack.settings.category,
        "scheme": pack.settings.scheme,
        "licence": licences(corpora),
        "data": [{"file": c.path, "credit": c.credit, "sha256": c.sha256} for c in corpora],
        "training": {
            "lvcgraph": __version__,
            "seed": seed,
            "words": gold.tally.words,
            "lvcs": gold.n_lvcs,
            "lvcs_among_candidates": n_covered,
            "candidates": int(examples.proposed.sum()),
        },
        "cross_validation_with_these_rules": {k: round(v, 4) for k, v in held_out.ratios().items()},
    }
    trained.save(folder, card)
    n_candidates = int(examples.proposed.sum())
    return TrainingReport(folder, n_candidates, threshold, held_out, gold.tally, proposer.notices)


def _name_filter(pack: Pack) -> Path:
    """Make a pack of a plain rule file, by comments at its end."""
    folder = pack.entry.with_suffix(".filter")
    comments = replace(pack.settings, filter=folder.name).comments()
    write_text(pack.entry, f"{read_text(pack.entry)}\n{comments}")
    return folder
