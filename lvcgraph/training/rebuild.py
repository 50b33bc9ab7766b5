"""Building packs from the manifest and a folder of corpora."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lvcgraph.errors import InputError, PackError, excerpt
from lvcgraph.models.encoder.fine_tuning import Progress
from lvcgraph.models.registry import CONVENTIONS, CORPUS
from lvcgraph.models.trees.model import TreeModel
from lvcgraph.packs.copying import encoder_for
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.shipped import nearest_entry
from lvcgraph.training.corpora import verified
from lvcgraph.training.fit import Start
from lvcgraph.training.from_lexicon import pack_from_lexicon
from lvcgraph.training.language_pack import LanguageData, Task
from lvcgraph.training.manifest import Manifest, Recipe
from lvcgraph.training.mine import mine_pack
from lvcgraph.training.multilingual import MultilingualTraining
from lvcgraph.training.saving import TrainingReport
from lvcgraph.training.starts import from_shared
from lvcgraph.training.training_set import TrainingSet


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
    listed = [code for code in files if manifest.packs[code].from_lexicon]
    for language in (code for code in languages if not files[code] and code not in listed):
        raise InputError(f"{language} needs the full release. Run `lvcgraph data download`.", data)
    files = {language: gold for language, gold in files.items() if gold}
    if manifest.shared and not languages and len(files) > 1:
        training = MultilingualTraining(manifest, files, into, force=force)
        yield from training.language_packs()
        yield training.any_language_pack()
        yield from map(training.lexicon_pack, listed)
        if context:
            training.encoder(progress)
        return
    yield from (_rebuilt(manifest, code, gold, into, force) for code, gold in files.items())
    yield from (pack_from_lexicon(code, into, force=force) for code in listed)


def _rebuilt(
    manifest: Manifest, code: str, files: Sequence[Path], into: Path, force: bool
) -> TrainingReport:
    """From the shared trees of the shipped packs."""
    recipe, shipped = manifest.packs[code], Pack(nearest_entry(code))
    mined = mine_pack(files, code, into, min_count=recipe.min_count, force=force, manifest=manifest)
    data = TrainingSet(Pack(mined.entry), mined.gold, TreeModel)
    starts = {
        convention: from_shared(shipped, data.lists, convention) for convention in CONVENTIONS
    }

    def start(convention: str, task: Task) -> Start:
        return Start(replace(starts[convention].model, counts=task.knowledge[1]))

    language = LanguageData(data, starts[CORPUS].model.lexical)
    encoder = encoder_for(data.pack, shipped)
    return language.save(start, manifest.identify(files), shipped.card, recipe.weaknesses, encoder)
