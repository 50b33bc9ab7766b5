"""Copying a pack, with all that it needs."""

import os
from pathlib import Path

from lvcgraph.errors import PackError
from lvcgraph.grs.loader import tidy_path
from lvcgraph.packs.pack import ENCODER_FOLDER, Pack
from lvcgraph.packs.storage import Files, read_as_saved
from lvcgraph.util.atomic import back_up
from lvcgraph.util.files import write_bytes


def copy_pack(
    pack: Pack,
    into: Path,
    *,
    with_backups: bool = False,
    with_filter: bool = True,
    keeps_edits: bool = False,
) -> Path:
    """Returns the new entry file. Files keep their places relative to one another.

    A different file in the way stops the copy before it starts or, `with_backups`, is kept aside.
    A copy that `keeps_edits` stops even then, if that file is newer than the pack's.
    """
    entry = pack.entry.resolve() if pack.entry.is_symlink() else pack.entry
    contents = {p: p.read_bytes() for p in (*pack.system.files[1:], *pack.scheme_files)}
    contents |= {path: path.read_bytes() for path in [pack.lexicon_file] if path.is_file()}
    if pack.has_filter and with_filter:
        stored = read_as_saved(pack.filter_folder) | encoder_of(pack)
        contents |= {pack.filter_folder / name: content for name, content in stored.items()}
    # The entry file comes last, so that a copy that was cut short is no pack.
    sources = {
        tidy_path(p.absolute()): c for p, c in (*contents.items(), (entry, entry.read_bytes()))
    }
    folders = [tidy_path(pack.filter_folder.absolute())] * pack.has_filter
    root = os.path.commonpath([*folders, *(source.parent for source in sources)])
    copies = {into / source.relative_to(root): content for source, content in sources.items()}
    in_the_way = {
        path: source
        for source, (path, content) in zip(sources, copies.items(), strict=True)
        if path.exists() and path.read_bytes() != content
    }
    for path, source in in_the_way.items():
        if keeps_edits and path.stat().st_mtime_ns > source.stat().st_mtime_ns:
            raise PackError(
                f"this file has edits that {source} lacks. Go on with --rules {[*copies][-1]}, or "
                "choose another --into.",
                path,
            )
    for path in in_the_way:
        if not with_backups:
            raise PackError("copying would replace this file. Choose another folder.", path)
        back_up(path)
    for path, content in copies.items():
        write_bytes(path, content)
    return [*copies][-1]


def encoder_of(pack: Pack) -> Files:
    """Its weights for --context, under the names that they have within a filter's folder."""
    files = read_as_saved(folder) if (folder := pack.encoder_folder) else {}
    return {f"{ENCODER_FOLDER}/{name}": content for name, content in files.items()}


def encoder_for(pack: Pack, donor: Pack) -> Files:
    """The donor's weights, unless the two packs lie side by side and so share them."""
    homes = {each.filter_folder.resolve().parent.parent for each in (pack, donor)}
    return encoder_of(donor) if len(homes) > 1 else {}
