"""Mining a pack's rules from gold corpora."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lvcgraph.corpus.mwes import LVC
from lvcgraph.errors import InputError, PackError, counted, excerpt, require_usage
from lvcgraph.lexicon.words import WordLists, word_lists
from lvcgraph.mining.miner import Mined, mine_rules
from lvcgraph.packs.pack import LEXICON_FILE
from lvcgraph.packs.settings import Settings
from lvcgraph.reading.gold import Gold, read_gold
from lvcgraph.schemes.loading import is_scheme_file
from lvcgraph.schemes.view import AUTO, NONE, View
from lvcgraph.training import rule_files
from lvcgraph.training.conventions import harmonised
from lvcgraph.training.generated import replace_keeping_backup, was_generated_as, write_generated
from lvcgraph.training.language_check import language_warnings
from lvcgraph.training.manifest import Corpus, Manifest
from lvcgraph.util.files import read_text, write_text


@dataclass(frozen=True, slots=True)
class MiningReport:
    """What `mine` did. `backups` hold the rule files that it replaced."""

    entry: Path
    mined: Mined
    gold: Gold = field(repr=False)
    backups: list[Path]
    warnings: list[str]

    @property
    def n_lvcs(self) -> int:
        return self.gold.n_lvcs


def mine_pack(
    gold_paths: Sequence[Path],
    language: str,
    into: Path,
    *,
    min_count: int | None = None,
    top: int | None = None,
    conj: bool = True,
    category: str = LVC,
    scheme: str = AUTO,
    from_scratch: bool = False,
    force: bool = False,
    manifest: Manifest | None = None,
    lists: WordLists | None = None,
) -> MiningReport:
    """Write `into/grs/LANGUAGE.grs` and the rule files in `into/rules/LANGUAGE`."""
    settings = pack_settings(language, category, scheme)
    require_usage(min_count is None or min_count > 0, "--min-count is 1 or more.")
    require_usage(top is None or top >= 0, "--top cannot be negative.")
    min_count = min_count or (1 if top else 2)
    gold = read_gold(gold_paths, View(scheme), category, any_source=True)
    corpora = (manifest or Manifest.load()).identify(gold.paths)
    gold = harmonised(gold, corpora)
    is_shared = not from_scratch and settings.can_share
    mined = mine_rules(
        gold,
        standard=scheme != NONE,
        min_count=min_count,
        top=top,
        conj=conj,
        shared=(lists or word_lists(language, into / "rules" / language / LEXICON_FILE))
        if is_shared
        else None,
    )
    if not mined.rules and not is_shared:
        raise InputError(
            f"no pattern occurs {counted(min_count, 'time')} among the "
            f"{counted(gold.n_lvcs, 'example')}. Annotate more, or lower --min-count.",
            gold.name,
        )
    entry, backups = write_rules(into, settings, mined, corpora, force=force)
    folder = into / "rules" / language
    if is_scheme_file(scheme):
        backups += replace_keeping_backup(folder / "scheme.yaml", read_text(Path(scheme)))
    warnings = gold.warnings() + language_warnings(gold, language, folder / "filter")
    if backups:
        kept = ", ".join(map(str, backups))
        warnings.append(f"this replaced the pack's earlier rules, which are kept as {kept}.")
    return MiningReport(entry, mined, gold, backups, warnings)


def pack_settings(language: str, category: str, scheme: str) -> Settings:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", language):
        raise PackError(f"{excerpt(language)} cannot name a pack. Use a code such as fr or pt-BR.")
    recorded = f"../rules/{language}/scheme.yaml" if is_scheme_file(scheme) else scheme
    return Settings(language, category, recorded, f"../rules/{language}/filter")


def write_rules(
    into: Path, settings: Settings, mined: Mined, corpora: Sequence[Corpus], *, force: bool
) -> tuple[Path, list[Path]]:
    """Returns the entry file, and the backups of the files that it replaced."""
    entry, folder = into / f"grs/{settings.language}.grs", into / f"rules/{settings.language}"
    parts = {
        "mined": (f"Shapes of {settings.category}", mined.rules),
        "conj": ("The shapes of mined.grs with a coordinated noun", mined.variants),
    }
    if mined.common:
        parts["common"] = "Shapes common to many languages, with counts", mined.common
    texts = {
        folder / f"{name}.grs": rule_files.generated_text(*part, corpora)
        for name, part in parts.items()
    }
    if not was_generated_as(entry, text := rule_files.entry_text(settings, list(parts))):
        texts[entry] = text
    backups = write_generated(texts, force=force)
    if not (folder / "custom.grs").exists():
        write_text(folder / "custom.grs", rule_files.custom_text())
    return entry, backups
