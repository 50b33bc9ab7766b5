"""Building packs from the manifest and a folder of corpora."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from lvcgraph.errors import InputError, PackError, excerpt
from lvcgraph.packs.manifest import Corpus, Manifest, checksum
from lvcgraph.packs.mine import mine_pack
from lvcgraph.packs.train import TrainingReport, train_pack


def rebuild_packs(
    manifest: Manifest,
    data: Path,
    into: Path,
    languages: Sequence[str] = (),
    *,
    force: bool = False,
) -> Iterator[TrainingReport]:
    """All corpora are checked before any pack is touched."""
    for language in languages:
        if language not in manifest.packs:
            known = ", ".join(manifest.packs)
            raise PackError(f"the manifest has no pack {excerpt(language)}. Choose among {known}.")
    recipes = [manifest.packs[language] for language in languages or manifest.packs]
    paths = {n: verified(manifest.corpora[n], data) for recipe in recipes for n in recipe.train}
    for recipe in recipes:
        gold = [paths[name] for name in recipe.train]
        report = mine_pack(
            gold, recipe.language, into, min_count=recipe.min_count, force=force, manifest=manifest
        )
        yield train_pack(report.entry, gold, manifest=manifest)


def verified(corpus: Corpus, data: Path) -> Path:
    path = data / corpus.path
    cure = f"Get it from {corpus.source or 'its authors'}."
    if not path.is_file():
        raise InputError(f"no such file. {cure}", path)
    if corpus.sha256 and checksum(path) != corpus.sha256:
        raise InputError(f"its checksum is not that in the manifest. {cure}", path)
    return path
