"""What `review` does for its page: it finds hits, saves decisions, retrains and searches."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from threading import RLock
from typing import Any

import msgspec

from lvcgraph.corpus.hashing import fold
from lvcgraph.errors import InputError
from lvcgraph.models.registry import GUIDELINES
from lvcgraph.packs.copying import copy_pack, encoder_of
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.storage import save_folder
from lvcgraph.parallel.workers import Workers
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.formats import row_fields
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.decisions import NO_DECISION, decisions_in, read_table
from lvcgraph.reading.folders import Inputs
from lvcgraph.reading.placing import place
from lvcgraph.reading.reader import Reader
from lvcgraph.training.from_decisions import DecidedCorpus, taught_files
from lvcgraph.util.files import is_compressed
from lvcgraph.util.spreadsheets import Sheet
from lvcgraph.workbench.page.content import Line, Lines, survey
from lvcgraph.workbench.page.decision_file import DecisionFile
from lvcgraph.workbench.page.matches import matches

_WORDS = {1: "yes", -1: "no", 0: ""}


class Change(msgspec.Struct):
    """A `decision` of 1 or -1, or 0 to take one back, on a row of `run` or on its pair."""

    row: dict[str, str]
    decision: int
    is_pair: bool

    def __post_init__(self) -> None:
        names = ("verb", "noun") if self.is_pair else row_fields()
        if self.decision not in _WORDS or not {*names} <= {*self.row} <= {*row_fields(True)}:
            raise ValueError("this is no decision on a row")

    @property
    def key(self) -> tuple[str, ...]:
        if self.is_pair:
            return fold(self.row["verb"]), fold(self.row["noun"])
        return self.row["file"], self.row["sentence"], self.row["tokens"]


class Review:
    """One corpus under review. `load` reads the pack afresh. Decisions go to the last of `tables`.

    Any thread may call it. A page is up to date if it has the `version`, and all `changes` since.
    """

    def __init__(
        self,
        load: Callable[[], Annotator],
        inputs: Inputs,
        tables: Sequence[Path],
        reader: Reader,
        workers: Workers,
        renderer: Lines,
        *,
        again: bool = False,
        into: Path | None = None,
    ) -> None:
        self._load, self._inputs, self._tables, self._again = load, inputs, tables, again
        self._reader, self._workers, self._renderer = reader, workers, renderer
        self._into = into or tables[-1].with_name(f"{tables[-1].stem}-pack")
        self._saving, self._working = RLock(), RLock()
        self._taught: Pack | None = None
        self.version, self.changes = 0, list[Change]()
        if is_compressed(table := tables[-1]):
            raise InputError("decisions are saved uncompressed. Name a .csv or .xlsx file.", table)
        if not table.exists() or not DecisionFile(table).sheet.header:
            DecisionFile.create(table, row_fields(with_offsets=reader.options.text))
        self._annotator = load()
        self._watched = self._annotator.files()
        self._rules = self._state_of_rules()
        reader.keep(inputs.paths)
        self._read_table()

    def content(self) -> tuple[dict[str, Any], list[Line]]:
        with self._working:
            with self._saving:
                self._notice_changes()
                since = {"version": self.version, "changes": len(self.changes)}
            self._annotator = annotator = self._load()
            with self._saving:
                if (files := annotator.files()) != self._watched:
                    self._watched = files
                    self._rules = self._state_of_rules()
            if self._taught:
                convention = annotator.options.convention or GUIDELINES
                annotator = annotator.with_filter(self._taught.filter_by(convention))
            run = Run(annotator, self._workers, self._reader)
            about, lines = survey(run, self._inputs, self._renderer, again=self._again)
        about["warnings"] = [said for said in about["warnings"] if NO_DECISION not in said]
        return about | since | {"table": str(self._tables[-1])}, lines

    def news(self, since: int) -> dict[str, Any]:
        with self._saving:
            self._notice_changes()
            return {"version": self.version, "changes": self.changes[since:]}

    def decide(self, change: Change) -> None:
        """It is on disk when this returns."""
        with self._saving:
            self._notice_changes()
            if not change.decision and (other := self._table_of(change.key)):
                raise InputError("this decision is here. Clear it here, or say yes or no.", other)
            undecided = (*change.key, change.row.get("text", ""))
            places = self._places.get(change.key) or self._places.get(undecided, ())
            if places or change.decision:
                word = _WORDS[change.decision]
                self._places[change.key] = self._file.save(places, word, change.row)
            self.changes.append(change)

    def retrain(self) -> str:
        """The pack itself stays as it is."""
        with self._working:
            annotator = self._load()
            pack, scheme = annotator.pack, annotator.options.scheme
            decided = DecidedCorpus(pack, self._tables, self._inputs.paths, self._reader, scheme)
            files = taught_files(pack, decided) | encoder_of(pack)
            entry = copy_pack(
                pack, self._into, with_backups=True, with_filter=False, keeps_edits=True
            )
            (copy := Pack(entry)).refuse_foreign_folder()
            save_folder(copy.filter_folder, files)
            with self._saving:
                self._taught, self.version = Pack(entry), self.version + 1
        warnings = (f"Warning: {said}" for said in decided.warnings())
        return " ".join([f"Retrained. Give --rules {entry} to use it.", *warnings])

    def search(self, request: str) -> tuple[int, list[Line]]:
        with self._working:
            pieces = self._reader.preview(self._inputs.paths)
            return matches(request, self._annotator, pieces, self._workers, self._renderer)

    def _table_of(self, key: tuple[str, ...]) -> Path | None:
        """One that has a decision on it, and is only read."""
        others = map(read_table, self._tables[:-1])
        return next((own.path for own in others if key in dict(self._keys(own))), None)

    def _notice_changes(self) -> None:
        if not self._file.is_current:
            self._read_table()
            self.version += 1
        if (rules := self._state_of_rules()) != self._rules:
            self._rules, self.version = rules, self.version + 1

    def _state_of_rules(self) -> list[int]:
        own = (path for path in self._watched if path != self._tables[-1])
        return [path.stat().st_mtime_ns if path.exists() else 0 for path in own]

    def _read_table(self) -> None:
        table, places = DecisionFile(self._tables[-1]), dict[tuple[str, ...], list[int]]()
        for key, row in self._keys(table.sheet):
            places.setdefault(key, []).append(row)
        self._file, self._places = table, dict[tuple[str, ...], Sequence[int]](places)

    def _keys(self, sheet: Sheet) -> Iterator[tuple[tuple[str, ...], int]]:
        """What each row is about, as the page would name it. Empty ones may be filled in."""
        decisions, header = decisions_in(sheet), sheet.header
        yield from (((fold(d.verb), fold(d.noun)), d.place) for d in decisions if d.is_pair)
        pieces = self._reader.preview(self._inputs.paths)
        for own in place(decisions, pieces, self._workers.jobs).occurrences:
            yield (own.path, str(own.sentence), " ".join(map(str, own.words))), own.decision.place
        for at, cells in sheet.body():
            row = dict(zip(header, cells, strict=False))
            if not row.get("decision") and "text" in row:
                yield (*(row.get(n, "") for n in ("file", "sentence", "tokens")), row["text"]), at
