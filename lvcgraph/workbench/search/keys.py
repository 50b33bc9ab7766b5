"""Grew's keys for grouping matches: a value for each match, whichever engine found it."""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from itertools import starmap

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.engines.columnar.joins import Rows, holds, values
from lvcgraph.engines.columnar.table import Table
from lvcgraph.errors import RuleError, excerpt
from lvcgraph.grs import query as q
from lvcgraph.grs.meaning import as_number
from lvcgraph.grs.parser import parse_request
from lvcgraph.grs.resolver import resolve_request
from lvcgraph.grs.syntax import Request

Key = Callable[[Table, Rows], Column]
_NAME = r"[\w'$-]+"
_INTERVAL = r"\[\s*gap\s*=([^,\]]+)(?:,\s*min\s*=([^,\]]+))?(?:,\s*max\s*=([^,\]]+))?\]"


class Keys:
    """Reads keys for one request. After that, it `needs_edges` if one is about a named edge."""

    def __init__(self, request: Request) -> None:
        self._request, self._query = request, resolve_request(request)
        self._links = {link.name: link for link in self._query.links}
        self.needs_edges = self.needs_deps = False

    def read(self, key: str) -> Key | None:
        """None for a plain name, which splits the corpus."""
        if re.fullmatch(r"[^.#(){}<>]+", key) and key not in (*self._query.nodes, *self._links):
            return None
        return self._key(key.strip())

    def _key(self, key: str) -> Key:
        if key.startswith("{"):
            self.needs_deps = True
            blocks = self._request.blocks + parse_request(f"with {key}", "<key>").blocks
            whether = resolve_request(replace(self._request, blocks=blocks)).constraints[-1]
            answers = Column.of(["No", "Yes"])
            self.needs_edges |= bool(whether.needs & self._links.keys())
            return lambda table, rows: answers.take(1 * holds(table, self._query, whether, rows))
        if key.startswith("(") and key.endswith(")"):
            parts = [self._key(own.strip()) for own in re.split(r",(?![^(\[]*[)\]])", key[1:-1])]
            return partial(_tuple, parts) if parts[1:] else parts[0]
        if found := re.fullmatch(rf"(delta|length)\s*\(\s*({_NAME})\s*,\s*({_NAME})\s*\)", key):
            return partial(values, q.Ref("span", self._nodes(key, found[2], found[3]), found[1]))
        if found := re.fullmatch(rf"({_NAME}?)\s*(<?)->\s*({_NAME})", key):
            self.needs_deps = True
            source, target = self._nodes(key, found[1], found[3])
            return partial(_relation, source, target, bool(found[2]))
        if "#" in key:
            return partial(_order, self._nodes(key, *map(str.strip, key.split("#"))))
        if found := re.fullmatch(rf"(.*?)\s*{_INTERVAL}", key):
            gap, least, most = map(as_number, found.groups()[1:])
            if gap and gap > 0:
                return partial(_intervals, self._key(found[1]), gap, least, most)
        if found := re.fullmatch(rf"({_NAME})\.([^\s/()\[\]]+(?:/[^\s/()\[\]]+)*)", key):
            return partial(_first, [self._field(key, found[1], f) for f in found[2].split("/")])
        raise RuleError(
            f"{excerpt(key)} is no key. Write one such as {(*self._query.nodes, 'N')[0]}.lemma."
        )

    def _field(self, key: str, owner: str, feature: str) -> Key:
        if owner in self._links and feature in ("length", "delta"):
            link = self._links[owner]
            return partial(values, q.Ref("span", (link.source, link.target), feature))
        if owner in self._links:
            self.needs_edges = True
            return partial(values, q.Ref("edge", (owner,), feature))
        if owner == "meta":
            return partial(values, q.Ref("meta", (), feature))
        owners = self._nodes(key, owner)
        if feature == "__out__":
            self.needs_deps = True
            return lambda table, rows: _numbers(np.diff(table.outgoing[0])[rows.bound[owner]])
        return partial(values, q.Ref("node", owners, feature))

    def _nodes(self, key: str, *names: str) -> tuple[str, ...]:
        for name in (name for name in names if name not in self._query.nodes):
            raise RuleError(
                f"in {excerpt(key)}, {excerpt(name)} is no node of the request. "
                f"Write a key such as {(*self._query.nodes, 'N')[0]}.lemma."
            )
        return names


def _numbers(numbers: np.ndarray) -> Column:
    return Column.of(map(str, numbers.tolist()))


def _first(options: list[Key], table: Table, rows: Rows) -> Column:
    return reduce(Column.otherwise, (option(table, rows) for option in options)).map(str.strip)


def _tuple(parts: list[Key], table: Table, rows: Rows) -> Column:
    cells = zip(*(part(table, rows).tolist() for part in parts), strict=True)
    return Column.of(f"({','.join(cell or '_' for cell in own)})" for own in cells)


def _order(names: tuple[str, ...], table: Table, rows: Rows) -> Column:
    def spelt(*places: int) -> str:
        ranked = sorted(zip(places, names, strict=True))
        return " << ".join(name for place, name in ranked if place < table.n_ordered)

    return Column.of(starmap(spelt, zip(*(rows.bound[n].tolist() for n in names), strict=True)))


def _relation(source: str, target: str, both_ways: bool, table: Table, rows: Rows) -> Column:
    edges, labels = table.edges, dict[tuple[int, int], list[str]]()
    for *ends, label in zip(
        edges.source.tolist(), edges.target.tolist(), edges.label.tolist(), strict=True
    ):
        labels.setdefault((ends[0], ends[1]), []).append(label)

    def spelt(one: int, other: int) -> str:
        own = labels.get((one, other), []) + [
            f"-{x}" for x in labels.get((other, one), []) if both_ways
        ]
        return "__multi__" if own[1:] else own[0] if own else "__none__"

    return Column.of(map(spelt, rows.bound[source].tolist(), rows.bound[target].tolist()))


def _intervals(
    key: Key, gap: float, least: float | None, most: float | None, table: Table, rows: Rows
) -> Column:
    def interval(text: str) -> str:
        if (value := as_number(text)) is None or not math.isfinite(value):
            return ""
        if least is not None and value < least:
            return f"]-∞, {least:g}["
        if most is not None and value >= most:
            return f"[{most:g}, +∞["
        origin = least if least is not None else most or 0
        start = origin + gap * math.floor((value - origin) / gap)
        return f"[{start:g}, {min(start + gap, math.inf if most is None else most):g}["

    return key(table, rows).map(interval)
