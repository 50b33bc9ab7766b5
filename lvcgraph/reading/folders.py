"""From the files and folders that people name to the files to read, each text once."""

import glob
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from lvcgraph.errors import InputError, counted
from lvcgraph.reading.journal import Entry, checksum_of, read_entries
from lvcgraph.reading.repeats import Text, repeated, suspect_texts
from lvcgraph.reading.text.options import InputOptions
from lvcgraph.reading.text.records import TABLE_SUFFIXES, has_records, holds_texts
from lvcgraph.util.files import require_files, split_format
from lvcgraph.util.signatures import ARCHIVE_CURE, ARCHIVE_SUFFIXES

CORPUS_SUFFIXES = (".conllu", ".cupt", ".conll", ".conllx", ".conllup")
TEXT_SUFFIXES = (".txt", ".srt", ".vtt")


@dataclass(frozen=True, slots=True)
class Source:
    """A file to read. `name` is its path within the folder that was given.

    It has an `entry` if a batch wrote it, into a folder below that one.
    """

    path: Path
    name: str
    entry: Entry | None = None


@dataclass(frozen=True, slots=True)
class Inputs:
    """The files to read, and what to tell of those that were passed over."""

    paths: list[Path]
    warnings: list[str]


@dataclass(frozen=True, slots=True)
class Selection:
    """Which files of a folder to take. Patterns match a file's name, or its path in the folder.

    `include` replaces the extensions of corpora, or of plain text. Of an input and its result,
    the input is taken or, for `gold`, the result.
    """

    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    reading: InputOptions = InputOptions()  # noqa: RUF009
    gold: bool = False

    def choose(self, inputs: Sequence[Path]) -> Inputs:
        """For work that adds files up, where no text may count twice."""
        found, tables = self._with_texts(self._found(inputs, None), inputs)
        corrected = {s.path for s in found if self.gold and _is_corrected(s)}
        paths = [s.path for s in found if not s.entry or s.path in corrected]
        if found and not paths:
            raise InputError("this folder has only the results of a batch. Name theirs.", inputs[0])
        results = [s.path for s in found if s.entry and s.path not in corrected]
        warnings = [
            f"{counted(len(results), 'result')} of a batch passed over, such as {path}. To use "
            "results as they are, name their own folder."
            for path in results[:1]
        ]
        warnings += [
            f"{counted(len(tables), 'table')} passed over, such as {path}: they have results, or "
            "no column of texts."
            for path in tables[:1]
        ]
        texts = [] if self.reading.text else suspect_texts(paths, thorough=self.gold)
        texts.sort(key=lambda t: (t.path not in corrected, (t.marks is None) == self.gold))
        named, twice, dropped = set(inputs), [], {}
        for text, first in repeated(texts):
            if self._is_dropped(text, first, text.path in named, first.path in corrected):
                dropped[text.path] = first.path
            elif text.marks != first.marks:
                twice.append((text.path, first.path))
        for path, first_path in [*dropped.items()][:1]:
            warnings.append(
                f"{counted(len(dropped), 'file')} passed over, so that no text counts twice: "
                f"{path} repeats {first_path}."
            )
        warnings += [
            f"{one} repeats {other}, so that text counts twice." for one, other in twice[:1]
        ]
        return Inputs([path for path in paths if path not in dropped], warnings)

    def sources(self, inputs: Sequence[Path], leave_out: Path | None = None) -> list[Source]:
        """For work that keeps files apart."""
        found = self._with_texts(self._found(inputs, leave_out), inputs)[0]
        return [source for source in found if not source.entry]

    def _with_texts(
        self, found: list[Source], named: Sequence[Path]
    ) -> tuple[list[Source], list[Path]]:
        """Also returns the tables that lie among texts and hold none, unless all are such."""
        field, encoding = self.reading.text_field or "text", self.reading.encoding
        tables = [
            s.path for s in found if self.reading.text and has_records(s.name) and not s.entry
        ]
        others = {p: 0 for p in tables if p not in named and not holds_texts(p, field, encoding)}
        kept = [source for source in found if source.path not in others]
        return (kept, [*others]) if kept else (found, [])

    def _is_dropped(self, text: Text, first: Text, is_named: bool, is_outdated: bool) -> bool:
        if self.gold and (text.marks == first.marks or is_outdated):
            return True
        if is_named:
            return False
        if self.gold and text.marks is not None:
            raise InputError(
                f"this repeats the text of {first.path}, with other annotation. Name the files "
                "that are gold, in place of their folder.",
                text.path,
            )
        is_namesake = split_format(str(text.path))[0] == split_format(str(first.path))[0]
        return text.marks != first.marks or is_namesake

    def _found(self, inputs: Sequence[Path], leave_out: Path | None) -> list[Source]:
        """In the order given, and by name within a folder. Hidden files are passed over."""
        found = []
        inputs = [each for path in inputs for each in _expanded(path)]
        for path in inputs:
            if not path.is_dir():
                require_files([path])
                found.append(Source(path, path.name))
                continue
            seen = {os.path.realpath(leave_out)} if leave_out else set()
            every = dict(_walk(str(path), seen))
            if not (entries := {name: e for name, e in every.items() if self._takes(name)}):
                suffixes = {split_format(name)[1] for name in every if not self.include}
                if not (self.reading.text or self.gold) and suffixes & {
                    *TEXT_SUFFIXES,
                    *TABLE_SUFFIXES,
                }:
                    raise InputError("no file here is parsed. For plain text, give --text.", path)
                if self.reading.text and suffixes & {*CORPUS_SUFFIXES}:
                    raise InputError("the files here are parsed already. Leave out --text.", path)
                for name in every if suffixes & {*ARCHIVE_SUFFIXES} else ():
                    if split_format(name)[1] in ARCHIVE_SUFFIXES:
                        raise InputError(f"this is an archive. {ARCHIVE_CURE}", path / name)
                wanted = ", ".join(self.include or [f"*{suffix}" for suffix in self._suffixes])
                raise InputError(f"no file here is chosen by {wanted}. Give --include.", path)
            prefix = f"{path.resolve().name}/" if len(inputs) > 1 else ""
            found += [Source(path / name, prefix + name, entries[name]) for name in sorted(entries)]
        is_once = len(inputs) > 1 and (self.gold or any(map(Path.is_dir, inputs)))
        return _each_once(found) if is_once else found

    @property
    def _suffixes(self) -> Sequence[str]:
        return (*TEXT_SUFFIXES, *TABLE_SUFFIXES) if self.reading.text else CORPUS_SUFFIXES

    def _takes(self, name: str) -> bool:
        def matches(patterns: Sequence[str]) -> bool:
            return any(fnmatch(name, p) or fnmatch(name.rpartition("/")[2], p) for p in patterns)

        chosen = matches(self.include) if self.include else split_format(name)[1] in self._suffixes
        return chosen and not matches(self.exclude)


def _expanded(path: Path) -> list[Path]:
    """The shells of Windows leave `*.conllu` to the program."""
    is_pattern = glob.has_magic(str(path)) and not os.path.lexists(path)
    return (is_pattern and sorted(map(Path, glob.glob(str(path))))) or [path]  # noqa: PTH207


def _is_corrected(source: Source) -> bool:
    return source.entry is not None and checksum_of(source.path) != source.entry.checksum


def _each_once(sources: Sequence[Source]) -> list[Source]:
    """A folder may be given beside one that holds it. A result that is named too is wanted."""
    firsts: dict[str, Source] = {}
    for source in sources:
        path = os.path.abspath(source.path)  # noqa: PTH100 (of many files)
        if path not in firsts or firsts[path].entry:
            firsts[path] = source
    return list(firsts.values())


def _walk(folder: str, above: set[str]) -> Iterator[tuple[str, Entry | None]]:
    """Links are followed, unless they lead back up."""
    if (real := os.path.realpath(folder)) in above:
        return
    with os.scandir(folder) as items:
        for item in (item for item in items if not item.name.startswith(".")):
            if item.is_dir():
                results = read_entries(Path(item.path))
                for name, entry in _walk(item.path, above | {real}):
                    yield f"{item.name}/{name}", entry or results.get(name)
            else:
                yield item.name, None
