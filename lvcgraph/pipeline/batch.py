"""Annotating a tree of files into a tree of results, and redoing only what is missing or stale."""

import errno
import hashlib
import io
import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from pathlib import Path
from typing import Any

from lvcgraph.errors import InputError, LvcgraphError, counted, from_system
from lvcgraph.pipeline.formats import FORMATS, TABLES
from lvcgraph.pipeline.result_folder import LeftAlone, ResultFolder
from lvcgraph.pipeline.run import Run
from lvcgraph.pipeline.summary import Summary
from lvcgraph.reading.folders import Selection, Source
from lvcgraph.reading.journal import open_journal
from lvcgraph.util.files import STANDARD_STREAM, choose_format, split_format
from lvcgraph.util.tables import finishing
from lvcgraph.version import __version__

# After these, every other file would fail too.
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)


def annotate(
    run: Run,
    inputs: Sequence[Path],
    output: str | None,
    selection: Selection,
    output_format: str | None = None,
) -> Summary:
    """Into a folder if `output` is one, ends in a slash, or has no format and follows folders."""
    target, has_folders = Path(output) if output else None, any(map(Path.is_dir, inputs))
    output_format = output_format or choose_format(target, FORMATS)
    if target and output and output != STANDARD_STREAM:
        is_new_folder = not target.exists() and split_format(output)[1][1:] not in FORMATS
        if target.is_dir() or output.endswith(("/", os.sep)) or (has_folders and is_new_folder):
            if any(path.is_dir() and _identity(str(path)) == _identity(output) for path in inputs):
                raise InputError("the output is also an input. Choose another folder.", target)
            return _mirror(run, selection.sources(inputs, leave_out=target), target, output_format)
    return run.into_one(selection.choose(inputs), target, output_format, go_on=has_folders)


def _mirror(run: Run, sources: Sequence[Source], folder: Path, output_format: str) -> Summary:
    """Paths are plain strings here: `Path` costs more than annotating a page."""
    names, summary = _output_names(sources, folder, output_format), run.summary
    settings = _settings_digest(run, output_format)
    with open_journal(folder) as journal:
        results, wanted = ResultFolder(folder, journal, summary.remarks), []
        for source, name in zip(sources, names, strict=True):
            entry = results.entry_for(source.path, settings, output_format in TABLES)
            if results.confirm(name, entry):
                summary.up_to_date += 1
            else:
                wanted.append((source.path, name, entry))
        run.reader.apart, scratch = True, os.path.abspath(journal.scratch)
        run.begin([source.path for source in sources])
        for file in run.outputs(
            [path for path, _, _ in wanted], output_format, scratch, apart=True
        ):
            path, name, entry = wanted[file.place]
            try:
                results.write(name, entry, _finished(output_format, file.parts))
                summary.add(path, file.tally)
            except LeftAlone as reason:
                summary.left_alone += 1
                summary.remarks.append(str(reason))
            except LvcgraphError as error:
                summary.fail(path, error)
            except OSError as error:
                error.filename = str(folder / name)
                if error.errno in _FULL:
                    raise
                summary.fail(path, from_system(error, folder / name))
        others = sorted(n for n in journal.entries.keys() - set(names) if (folder / n).exists())
    summary.remarks += [
        f"the folder also has {counted(len(others), 'result')} of other inputs or formats, such "
        f"as {folder / name}."
        for name in others[:1]
    ]
    return summary


def _finished(output_format: str, parts: Iterator[Any]) -> Iterator[Any]:
    if output_format != "xlsx":
        return parts
    with finishing(output_format, workbook := io.BytesIO()) as stream:
        stream.writelines(parts)
    return iter([workbook.getvalue()])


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


def _settings_digest(run: Run, output_format: str) -> str:
    annotator, reading = run.annotator, replace(run.reader.options, cache=True)
    parser = reading.text and run.reader.parser().identity
    about = __version__, output_format, astuple(annotator.options), astuple(reading), parser
    digest = hashlib.sha256(json.dumps(about).encode())
    for path in annotator.files():
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]
