"""Parsing plain text on all cores, and once.

A parser's last digits depend on what it is given together, so batches depend on the text alone.
"""

import json
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, groupby
from pathlib import Path

from lvcgraph.corpus.pieces import Piece, then_fault
from lvcgraph.errors import LvcgraphError
from lvcgraph.parallel.workers import Workers
from lvcgraph.reading.objects import joined
from lvcgraph.reading.standard import as_valid_ud
from lvcgraph.reading.text.options import InputOptions
from lvcgraph.reading.text.paragraphs import Paragraph, paragraphs
from lvcgraph.reading.text.parsers import Model, Parse
from lvcgraph.reading.text.records import Record, has_records, read_records
from lvcgraph.reading.text.tidying import Tidied
from lvcgraph.util.cache import key_of, parse_cache
from lvcgraph.util.files import display_name, read_blocks, split_format
from lvcgraph.util.spreadsheets import as_label
from lvcgraph.version import __version__

_BATCH_CHARACTERS = 8000
_RANGE, _SENT_ID = (
    re.compile(r"TokenRange=(\d+):(\d+)(?=[|\n])"),
    re.compile(r"(?m)^# sent_id = .*"),
)
Batch = list[Paragraph]


@dataclass(frozen=True, slots=True)
class _Parsing:
    """The work of a worker."""

    parser: Model | Parse
    language: str | None

    def __call__(self, batch: Batch) -> str:
        if not batch:
            return ""
        parse = self.parser.load() if isinstance(self.parser, Model) else self.parser
        tidied = [Tidied(each.text, each.start, self.language) for each in batch]
        parsed = parse([each.text for each in tidied])
        return "".join(map(_placed, batch, tidied, parsed))


def _placed(paragraph: Paragraph, tidied: Tidied, conllu: str) -> str:
    """With the user's offsets. The last word of a paragraph has a break after it."""

    def place(found: re.Match[str]) -> str:
        return "TokenRange={}:{}".format(*tidied.span(int(found[1]), int(found[2])))

    start, mark, end = _RANGE.sub(place, conllu).rpartition("SpaceAfter=No|")
    is_last = len({*_RANGE.findall(end)}) == 1
    return conllu and paragraph.heading + start + mark * (not is_last) + end


class TextParser:
    """Turns plain text into pieces of CoNLL-U. They are in UD, unless told to keep its labels."""

    def __init__(
        self,
        parser: Model | Parse,
        options: InputOptions,
        language: str | None,
        workers: Workers,
        *,
        keeps_labels: bool = False,
    ) -> None:
        self._work, self._options, self._workers = _Parsing(parser, language), options, workers
        self._keeps_labels = keeps_labels
        self._cache = parse_cache() if options.cache and isinstance(parser, Model) else None

    @cached_property
    def identity(self) -> str:
        """All that a batch's parse depends on, but for its text."""
        parser = self._work.parser
        own = parser.identity() if isinstance(parser, Model) else ""
        return key_of(__version__, own, self._work.language, self._keeps_labels)

    def read_text(self, text: str) -> Iterator[Piece]:
        own = paragraphs([text], "<text>", by_line=self._options.lines)
        return _pieces(self._parsed((0, batch) for batch in _batches(own)), "<text>", "")

    def read_each(self, paths: Sequence[Path], *, apart: bool) -> Iterator[Iterator[Piece]]:
        """Unless the files are kept `apart`, documents and sentences have theirs in their names."""
        names = [""] * len(paths) if apart or len(paths) < 2 else _short_names(paths)
        batches = (
            (place, batch)
            for place, path in enumerate(paths)
            for batch in then_fault(_batches(self._paragraphs(path, names[place])), path)
        )
        for place, parsed in groupby(self._parsed(batches), lambda each: each[0]):
            yield _pieces(parsed, display_name(paths[place]), names[place])

    def _paragraphs(self, path: Path, name: str) -> Iterator[Paragraph]:
        options, shown = self._options, display_name(path)
        texts: Iterable[tuple[Iterable[str], str]]
        if has_records(path.name):
            records = read_records(path, options.text_field or "text", options.encoding)
            texts = (([t], _heading(n, rest, name)) for n, (t, rest) in enumerate(records, 1))
        else:
            texts = [(read_blocks(path, options.encoding), name and f"# newdoc id = {name}\n")]
        for blocks, heading in texts:
            yield from paragraphs(blocks, shown, by_line=options.lines, heading=heading)

    def _parsed(
        self, batches: Iterator[tuple[int, Batch | LvcgraphError]]
    ) -> Iterator[tuple[int, str | LvcgraphError]]:
        """No worker starts, and no parser is loaded, until a batch is not in the cache."""
        waiting: deque[tuple[int, str, str | LvcgraphError | None]] = deque()

        def looked_up() -> Iterator[Batch]:
            for place, batch in batches:
                key, known = (
                    ("", batch) if isinstance(batch, LvcgraphError) else self._look_up(batch)
                )
                waiting.append((place, key, known))
                yield batch if known is None and isinstance(batch, list) else []

        def done(parsed: str) -> tuple[int, str | LvcgraphError]:
            place, key, known = waiting.popleft()
            if known is None:
                content = parsed.encode(errors="replace")
                content = content if self._keeps_labels else as_valid_ud(content)
                if self._cache:
                    self._cache.put(key, content)
                known = content.decode()
            return place, known

        for batch in (wanted := looked_up()):
            if batch:
                yield from map(done, self._map(chain([batch], wanted)))
            else:
                yield done("")

    def _look_up(self, batch: Batch) -> tuple[str, str | None]:
        key = key_of(self.identity, batch)
        known = self._cache.get(key) if self._cache and batch else None if batch else b""
        return key, None if known is None else known.decode()

    def _map(self, batches: Iterator[Batch]) -> Iterator[str]:
        parser = self._work.parser
        if not isinstance(parser, Model) or (
            parser.uses_every_core and not self._workers.scheduler
        ):
            return map(self._work, batches)
        return self._workers.map_holding_the_lock(self._work, batches, parser.load)


def _batches(own: Iterable[Paragraph]) -> Iterator[Batch]:
    """There is always one at least."""
    batch, size = Batch(), 0
    for paragraph in own:
        if batch and size + len(paragraph.text) > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
        batch.append(paragraph)
        size += len(paragraph.text)
    yield batch


def _pieces(
    parsed: Iterable[tuple[int, str | LvcgraphError]], path: str, name: str
) -> Iterator[Piece]:
    numbers, prefix = count(1), name and re.sub(r"[\s/]", "_", f"{name}-")

    def numbered(text: str | LvcgraphError) -> str:
        if isinstance(text, LvcgraphError):
            raise text
        return _SENT_ID.sub(lambda _: f"# sent_id = {prefix}{next(numbers)}", text)

    return joined((numbered(text) for _, text in parsed), path)


def _short_names(paths: Sequence[Path]) -> list[str]:
    counts = Counter(stems := [split_format(path.name)[0] for path in paths])
    own = (s if counts[s] == 1 else p.as_posix() for s, p in zip(stems, paths, strict=True))
    return [" ".join(name.split()) for name in own]


_TAKEN = re.compile(r"(?:(?:source_)?sent_id|text|file|folder)$|new(?:doc|par)|global\.columns")


def _heading(number: int, fields: Record, file: str) -> str:
    """A row's other fields, as comments on its document. Its `id` names that."""
    comments = {}
    for name, value in fields.items():
        key = " ".join(name.replace("=", " ").split())
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        if key and value is not None and text.strip():
            comments[f"meta_{key}" if _TAKEN.match(key) else key] = as_label(" ".join(text.split()))
    own = next((text for key, text in comments.items() if key.lower() in ("id", "doc_id")), "")
    own = own or f"{file and f'{file}-'}{number}"
    return "".join(f"# {key} = {text}\n" for key, text in {"newdoc id": own, **comments}.items())
