"""Finding the corpus files in folders."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from lvcgraph.corpus.journal import read_entries
from lvcgraph.errors import InputError
from lvcgraph.util.files import require_files, split_format

CORPUS_SUFFIXES = (".conllu", ".cupt", ".conll", ".conllx", ".conllup")
TEXT_SUFFIXES = (".txt",)


@dataclass(frozen=True, slots=True)
class Source:
    """`name` is its path within the folder that was given."""

    path: Path
    name: str


@dataclass(frozen=True, slots=True)
class Selection:
    """Patterns match a file's name, or its path in the folder. `include` replaces `suffixes`."""

    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    suffixes: Sequence[str] = CORPUS_SUFFIXES

    def sources(self, inputs: Sequence[Path], leave_out: Path | None = None) -> list[Source]:
        """In the order given, and by name within a folder. Hidden files are passed over."""
        found = []
        for path in inputs:
            if not path.is_dir():
                require_files([path])
                found.append(Source(path, path.name))
                continue
            seen = {os.path.realpath(leave_out)} if leave_out else set()
            names = sorted(filter(self._takes, _walk(str(path), seen)))
            if not names:
                wanted = ", ".join(self.include or [f"*{suffix}" for suffix in self.suffixes])
                raise InputError(f"no file here is chosen by {wanted}. Give --include.", path)
            prefix = f"{path.resolve().name}/" if len(inputs) > 1 else ""
            found += [Source(path / name, prefix + name) for name in names]
        return _each_once(found) if len(inputs) > 1 and any(map(Path.is_dir, inputs)) else found

    def paths(self, inputs: Sequence[Path]) -> list[Path]:
        return [source.path for source in self.sources(inputs)]

    def _takes(self, name: str) -> bool:
        def matches(patterns: Sequence[str]) -> bool:
            return any(fnmatch(name, p) or fnmatch(name.rpartition("/")[2], p) for p in patterns)

        chosen = matches(self.include) if self.include else split_format(name)[1] in self.suffixes
        return chosen and not matches(self.exclude)


def _each_once(sources: Sequence[Source]) -> list[Source]:
    """A folder may be given beside one that holds it."""
    firsts: dict[str, Source] = {}
    for source in sources:
        firsts.setdefault(os.path.abspath(source.path), source)  # noqa: PTH100 (of many files)
    return list(firsts.values())


def _walk(folder: str, above: set[str]) -> Iterator[str]:
    """Links are followed, unless they lead back up."""
    if (real := os.path.realpath(folder)) in above:
        return
    with os.scandir(folder) as entries:
        for entry in (entry for entry in entries if not entry.name.startswith(".")):
            if entry.is_dir():
                # Results that a batch left among its inputs would count each text twice.
                results = read_entries(Path(entry.path))
                below = _walk(entry.path, above | {real})
                yield from (f"{entry.name}/{name}" for name in below if name not in results)
            else:
                yield entry.name
