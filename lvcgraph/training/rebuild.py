"""Building packs from the manifest and a folder of corpora."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from lvcgraph.errors import InputError, PackError, excerpt
from lvcgraph.models.encoder.fine_tuning import Progress
from lvcgraph.training.corpora import verified
from lvcgraph.training.manifest import Manifest, Recipe
from lvcgraph.training.mine import mine_pack
from lvcgraph.training.multilingual import MultilingualTraining
from lvcgraph.training.saving import TrainingReport
from lvcgraph.training.train import train_pack


def training_files(manifest: Manifest, recipe: Recipe, data: Path) -> list[Path]:
    """Official files where they are there, and else those that stand for them."""
    official = [name for name in recipe.full if (data / name).is_file()]
    if not recipe.train and len(official) < len(recipe.full):
        return []
    rest = (name for name in recipe.train if manifest.corpora[name].stands_for not in official)
    return [verified(manifest.corpora[name], data) for name in dict.fromkeys([*official, *rest])]


def rebuild_packs(
    manifest: Manifest,
    data: Path,
    into: Path,
    languages: Sequence[str] = (),
    *,
    force: bool = False,
    context: bool = True,
    progress: Progress | None = None,
) -> Iterator[TrainingReport]:
    """All corpora are checked before any pack is touched.

    Named `languages` start from what the shipped packs share. With none, that too is made anew.
    """
    for language in languages:
        if language not in manifest.packs:
            known = ", ".join(manifest.packs)
            raise PackError(f"the manifest has no pack {excerpt(language)}. Choose among {known}.")
    files = {
        code: training_files(manifest, manifest.packs[code], data)
        for code in languages or manifest.packs
    }
    for language in (language for language in languages if not files[language]):
        raise InputError(f"{language} needs the full release. Run `lvcgraph data download`.", data)
    files = {language: gold for language, gold in files.items() if gold}
    if manifest.shared and not languages and len(files) > 1:
        training = MultilingualTraining(manifest, files, into, force=force)
        yield from training.language_packs()
        yield training.any_language_pack()
        if context:
            training.encoder(progress)
        return
    for language, gold in files.items():
        least = manifest.packs[language].min_count
        report = mine_pack(gold, language, into, min_count=least, force=force, manifest=manifest)
        yield train_pack(report.entry, gold, manifest=manifest, anew=True)
