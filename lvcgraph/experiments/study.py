"""What experiments share: their corpora and settings, a cache to resume from, and the reports."""

import hashlib
import json
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from lvcgraph.errors import InputError, excerpt
from lvcgraph.parallel.threads import map_in_order
from lvcgraph.training.manifest import Manifest, checksum
from lvcgraph.util.files import open_output, write_text
from lvcgraph.util.tables import csv_lines, markdown_lines
from lvcgraph.util.yaml_files import read_yaml
from lvcgraph.version import __version__

Item = TypeVar("Item")
Result = TypeVar("Result")
# Our figures by row and column. Text stands as it is.
Cells = Mapping[str, Mapping[str, float | str]]

_SPLITS = ("train", "dev", "test")


def published(paper: str, table: str) -> dict[str, Any]:
    """By row, then by column."""
    content = read_yaml(Path(__file__).with_name("published.yaml"))[paper].get(table, {})
    columns = content.pop("columns", None)
    return (
        {k: dict(zip(columns, v, strict=False)) for k, v in content.items()} if columns else content
    )


def read_settings(config: Path | None) -> dict[str, Any]:
    settings = read_yaml(Path(__file__).with_name("settings.yaml"))

    def merge(into: dict[str, Any], changes: dict[str, Any], depth: int) -> None:
        for key, value in changes.items():
            if key not in into:
                raise InputError(
                    f"there is no setting {excerpt(str(key))}. Use {', '.join(into)}.", config
                )
            if type(value) is not type(into[key]):
                raise InputError(f"{key} must be like {into[key]!r}. Correct it.", config)
            if isinstance(value, dict) and not depth:
                merge(into[key], value, 1)
            else:
                into[key] = value

    merge(settings, read_yaml(config) if config else {}, 0)
    return settings


class Study:
    """The data, settings and cache of the experiments.

    `data` has a folder for each language, as a PARSEME release does, or has parseme-1.1.
    """

    def __init__(
        self,
        data: Path,
        out: Path,
        settings: dict[str, Any],
        jobs: int | None = None,
        progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.data, self.out, self.settings, self.jobs, self.progress = (
            data,
            out,
            settings,
            jobs,
            progress,
        )
        self._release = data / "parseme-1.1" if (data / "parseme-1.1").is_dir() else data
        self._checksums: dict[Path, str] = {}
        self._used: set[Path] = set()
        self._lock = threading.RLock()
        self._shared: dict[object, Any] = {}
        if not self.languages():
            raise InputError(
                "no folder here has train.cupt, dev.cupt or test.cupt. Check --data.", data
            )

    def languages(self) -> list[str]:
        folders = {p.parent for split in _SPLITS for p in self._release.glob(f"*/{split}.cupt")}
        return sorted(folder.name for folder in folders)

    def splits(self, language: str, *names: str) -> list[Path]:
        """Those of the named splits that are there."""
        paths = (self._release / language / f"{name}.cupt" for name in names)
        return [path for path in paths if path.is_file()]

    def stand_ins(self, language: str) -> list[Path]:
        """The manifest's derived copies of a training split, where they are there."""
        corpora, wanted = Manifest.load().corpora.values(), f"parseme-1.1/{language}/train.cupt"
        paths = (self.data / corpus.path for corpus in corpora if corpus.stands_for == wanted)
        return [path for path in paths if path.is_file()]

    def digest(self, key: object, files: Iterable[Path]) -> str:
        """Changes with the settings in `key`, the files' bytes, the seed and the version."""
        with self._lock:
            for path in (files := list(files)):
                self._checksums[path] = self._checksums.get(path) or checksum(path)
            self._used.update(files)
        whole = [key, [self._checksums[path] for path in files], self.settings["seed"], __version__]
        return hashlib.sha256(json.dumps(whole, sort_keys=True).encode()).hexdigest()[:20]

    def remembered(self, key: object, files: Iterable[Path], compute: Callable[[], Any]) -> Any:
        """A result as JSON on disk, so that a study that was cut short resumes."""
        path = self.out / "cache" / f"{self.digest(key, files)}.json"
        if not path.is_file():
            write_text(path, json.dumps(compute()))
        return json.loads(path.read_bytes())

    def shared(self, key: object, compute: Callable[[], Result]) -> Result:
        """What several folds or systems need, made once and kept in memory."""
        with self._lock:
            if key not in self._shared:
                self._shared[key] = compute()
            return self._shared[key]

    def each(
        self, title: str, work: Callable[[Item], Result], items: Sequence[Item]
    ) -> dict[Item, Result]:
        results = {}
        for item, result in zip(items, map_in_order(work, items, self.jobs), strict=True):
            results[item] = result
            self.progress(f"{title}: {len(results)} of {len(items)}")
        return results

    def report(
        self,
        name: str,
        title: str,
        ours: Cells,
        theirs: Mapping[str, Any],
        notes: Sequence[str] = (),
    ) -> Path:
        """Write NAME.md, NAME.csv, and NAME.json with all that went into them."""
        columns = list(dict.fromkeys(column for row in ours.values() for column in row))
        cells = [
            (row, column, _shown(ours[row].get(column)), _shown(theirs.get(row, {}).get(column)))
            for row in ours
            for column in columns
        ]
        wide = {row: [row] for row in ours}
        for row, _, our, their in cells:
            wide[row].append(f"{our} ({their})".strip() if their else our)
        key = "Published figures are in brackets." if theirs else ""
        text = "\n\n".join(
            filter(None, [f"# {title}", markdown_lines(["", *columns], wide.values()), key, *notes])
        )
        write_text(self.out / f"{name}.md", text + "\n")
        with open_output(self.out / f"{name}.csv") as stream:
            numbers = ([r, c, *map(_as_number, both)] for r, c, *both in cells if any(both))
            stream.write(csv_lines([("row", "column", "ours", "published"), *numbers]))
        data = {str(path): self._checksums[path] for path in sorted(self._used)}
        record = {"lvcgraph": __version__, "settings": self.settings, "data": data, "notes": notes}
        write_text(
            self.out / f"{name}.json", json.dumps(record, indent=2, ensure_ascii=False) + "\n"
        )
        self._used.clear()
        return self.out / f"{name}.md"


def _shown(value: float | str | None) -> str:
    return f"{value:.1f}" if isinstance(value, float) else "" if value is None else str(value)


def _as_number(text: str) -> float | str:
    """So that a spreadsheet does not take a minus sign for a formula."""
    return float(text) if text.startswith("-") and text[1:].replace(".", "").isdigit() else text
