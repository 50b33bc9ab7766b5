"""Annotating a tree of files into a tree of results, and redoing only what is missing or stale."""

import errno
import hashlib
import json
import os
import zlib
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

from lvcgraph.corpus.journal import Entry, Journal, open_journal
from lvcgraph.errors import InputError, LvcgraphError, from_system
from lvcgraph.pipeline.formats import FORMATS, TABLES
from lvcgraph.pipeline.run import Output, Run, Summary
from lvcgraph.reading.folders import Selection, Source
from lvcgraph.util.files import STANDARD_STREAM, back_up, choose_format, split_format, write_parts
from lvcgraph.version import __version__

# After these, every other file would fail too.
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)


def annotate(run: Run, inputs: Sequence[Path], output: str | None, selection: Selection) -> Summary:
    """Into a folder if `output` is one, ends in a slash, or has no format and follows folders."""
    target, has_folders = Path(output) if output else None, any(map(Path.is_dir, inputs))
    run.output_format = run.output_format or choose_format(target, FORMATS)
    if target and output and output != STANDARD_STREAM:
        is_new_folder = not target.exists() and split_format(output)[1][1:] not in FORMATS
        if target.is_dir() or output.endswith(("/", os.sep)) or (has_folders and is_new_folder):
            if any(path.is_dir() and _identity(str(path)) == _identity(output) for path in inputs):
                raise InputError("the output is also an input. Choose another folder.", target)
            return _mirror(run, selection.sources(inputs, leave_out=target), target)
    return run.into_one(selection.paths(inputs), target, go_on=has_folders)


def _mirror(run: Run, sources: Sequence[Source], folder: Path) -> Summary:
    """Paths are plain strings here: `Path` costs more than annotating a page."""
    names = _output_names(sources, folder, run.output_format)
    settings, summary = _settings_digest(run), run.summary
    with open_journal(folder) as journal:
        wanted = []
        for source, name in zip(sources, names, strict=True):
            origin = _origin(source.path, settings, run.output_format in TABLES)
            entry = journal.entries.get(name, Entry())
            if entry.made_from == origin and os.path.isfile(f"{folder}/{name}"):
                summary.up_to_date += 1
                continue
            wanted.append((source.path, name, origin))
            if entry.made_from:
                journal.entries[name] = entry._replace(made_from="")
        # Before any result changes, so that a kill cannot leave an old entry beside a new file.
        journal.rewrite()
        for place, output in run.outputs([path for path, _, _ in wanted], apart=True):
            path, name, origin = wanted[place]
            try:
                checksum = _write(output, f"{folder}/{name}", journal, name, summary)
                journal.record(name, Entry(origin, checksum))
                summary.written += 1
            except LvcgraphError as error:
                run.fail(path, error)
            except OSError as error:
                error.filename = str(folder / name)
                if error.errno in _FULL:
                    raise
                run.fail(path, from_system(error, folder / name))
        journal.rewrite()
        others = journal.entries.keys() - set(names)
        summary.leftovers = sorted(path for name in others if (path := folder / name).exists())
    return summary


def _write(output: Output, target: str, journal: Journal, name: str, summary: Summary) -> int:
    """Returns the checksum. A file that a person wrote or corrected is kept as a backup."""
    checksum = 0

    def summed(part: bytes | memoryview) -> bytes | memoryview:
        nonlocal checksum
        checksum = zlib.crc32(part, checksum)
        return part

    with open(journal.partial, "wb") as stream:
        write_parts(stream, map(summed, output))
    if not os.path.exists(target):
        if not os.path.isdir(parent := os.path.dirname(target)):
            os.makedirs(parent)
    elif _checksum_of(target) not in (checksum, journal.entries.get(name, Entry()).checksum):
        summary.backups.append(back_up(Path(target)))
    os.replace(journal.partial, target)
    return checksum


def _checksum_of(path: str) -> int:
    checksum = 0
    with open(path, "rb") as stream:
        while part := stream.read(1 << 20):
            checksum = zlib.crc32(part, checksum)
    return checksum


def _output_names(sources: Sequence[Source], folder: Path, output_format: str) -> list[str]:
    if folder.exists() and not folder.is_dir():
        raise InputError("this is a file. Name a folder, or a .csv or .jsonl file.", folder)
    owners: dict[str, Source] = {}
    for source in sources:
        if source.name == STANDARD_STREAM:
            raise InputError("standard input has no name to mirror. Name an output file.", folder)
        name = f"{split_format(source.name)[0]}.{output_format}"
        if name in owners:
            raise InputError(
                f"this and {owners[name].path} would both be written to {folder / name}. "
                "Rename one, or leave it out with --exclude.",
                source.path,
            )
        owners[name] = source
    inputs = {_identity(str(source.path)) for source in sources} - {None}
    for name in (name for name in owners if _identity(f"{folder}/{name}") in inputs):
        raise InputError("the output is also an input. Choose another folder.", folder / name)
    return list(owners)


def _identity(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _origin(path: Path, settings: str, with_path: bool) -> str:
    """The time of the last change of any kind is there since an edit can keep size and date."""
    try:
        status = path.stat()
    except OSError:
        return "unreadable"
    state = f"{settings} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return f"{state} {path}" if with_path else state


def _settings_digest(run: Run) -> str:
    annotator, parser = run.annotator, run.parser
    about = __version__, run.output_format, astuple(annotator.options), parser and parser.name
    digest = hashlib.sha256(json.dumps(about).encode())
    for path in annotator.files():
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]
