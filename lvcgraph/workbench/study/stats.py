"""Comparing the groups of a corpus: rates, keyness, trends, and LVCs against simple verbs."""

import math
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from lvcgraph.errors import InputError, counted, require_usage
from lvcgraph.lexicon.simple_verbs import SimpleVerbs
from lvcgraph.pipeline.groups import Grouping
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.folders import Inputs
from lvcgraph.util.arrays import Ints
from lvcgraph.util.files import write_bytes
from lvcgraph.workbench.study import measures
from lvcgraph.workbench.study.counting import Counting, Kind
from lvcgraph.workbench.study.documents import Documents

Row = dict[str, Any]
_KEYNESS = "count per_million other_count other_per_million log_likelihood p log_ratio documents dp"
COLUMNS = {
    "rates": "group documents words tokens types per_million low high",
    "keyness": f"group verb noun expression category {_KEYNESS}",
    "verbs": f"group verb {_KEYNESS}",
    "trend": "of verb noun expression category count change low high p tau",
    "simple": "group verb noun expression count simple_verb simple_count share",
}
_FEW_DOCUMENTS, _FEWEST_FOR_A_TREND = 5, 5
_NUMBER = re.compile(r"[-+]?(?![1-9]\d{0,2},\d{3}$)\d{1,15}(?:[.,]\d+)?")


@dataclass(frozen=True, slots=True, eq=False)
class _Cells:
    """Counts of some `kinds`: one for each document and item that have any."""

    kinds: list[Kind]
    documents: Ints
    items: Ints
    counts: Ints

    def where(self, is_wanted: np.ndarray) -> "_Cells":
        return _Cells(
            self.kinds, *(a[is_wanted] for a in (self.documents, self.items, self.counts))
        )

    @property
    def totals(self) -> Ints:
        return np.bincount(self.items, self.counts, len(self.kinds)).astype(np.int64)


class Study:
    """The tables of `stats`, each a list of rows, and a figure of each."""

    def __init__(
        self, documents: Documents, groupings: Sequence[Grouping], simple: SimpleVerbs
    ) -> None:
        self.key = " | ".join(grouping.key for grouping in groupings)
        self._documents, self._simple = documents, simple
        self._words = np.array(documents.words, np.int64)
        names = {group for group, n in zip(documents.groups, documents.words, strict=True) if n}
        self.groups = sorted(names, key=_in_reading_order)
        place_of = {name: place for place, name in enumerate(self.groups)}
        places = np.array([place_of.get(group, -1) for group in documents.groups], np.intp)
        # A document with no words is in no group.
        self._group = np.where(self._words, places, -1)
        self.warnings: list[str] = []

    def table(self, name: str) -> list[Row]:
        require_usage(name in COLUMNS, f"the tables are {', '.join(COLUMNS)}.")
        return getattr(self, name)

    def highlights(self, name: str, most: int) -> list[Row]:
        """All the rates; of other tables, the rows that say most."""
        rows = self.table(name)
        if name in ("rates", "trend"):
            return rows[: None if name == "rates" else most]
        return sorted(rows, key=lambda r: (-(r.get("log_likelihood") or 0), -r["count"]))[:most]

    def figure(self, table: str, kind: str) -> bytes:
        """`kind` is png, svg or pdf."""
        from lvcgraph.workbench.study.plots import plot

        change = self._curve() if table == "rates" else None
        return plot(kind, table, self.table(table), self.key, self.values, change)

    def plot(self, path: str | os.PathLike[str], table: str = "rates") -> None:
        """As PNG, SVG or PDF, by the extension."""
        kind = Path(path).suffix.lower()[1:]
        require_usage(kind in ("png", "svg", "pdf"), "a plot is a .png, .svg or .pdf file.")
        write_bytes(Path(path), self.figure(table, kind))

    @cached_property
    def values(self) -> dict[str, float]:
        """Each group's number, if they are three numbers or more."""
        named = [] if self.no_numbers else filter(None, self.groups)
        found = {group: float(group.replace(",", ".")) for group in named}
        return found if len({*found.values()}) > 2 else {}

    @cached_property
    def no_numbers(self) -> list[str]:
        """The groups that are none, or that may be either of two, as 1,500 may."""
        return [group for group in self.groups if group and not _NUMBER.fullmatch(group)]

    @cached_property
    def rates(self) -> list[Row]:
        cells, rows = self._lvcs, []
        tokens = np.bincount(cells.documents, cells.counts, len(self._words)).astype(np.int64)
        for group, documents, own in self._by_group(cells):
            counts, words = tokens[documents], self._words[documents]
            ends = measures.rate_interval(counts, words) if len(words) > 1 else None
            sums = len(words), int(words.sum()), int(counts.sum()), len(np.unique(own.items))
            rates = [_per_million(x) for x in (counts.sum() / words.sum(), *(ends or (None, None)))]
            rows.append(_row("rates", group, *sums, *rates))
        return rows

    @cached_property
    def keyness(self) -> list[Row]:
        own = self._keyness(self._lvcs)
        return [_row("keyness", g, k[0], k[1], k[3], k[2], *figures) for g, k, figures in own]

    @cached_property
    def verbs(self) -> list[Row]:
        return [_row("verbs", g, k[0], *x) for g, k, x in self._keyness(self._cells(_light_verb))]

    @cached_property
    def trend(self) -> list[Row]:
        levels = {"all": lambda _: ("", "", "", ""), "verb": _light_verb, "lvc": lambda kind: kind}
        rows = []
        for level, kind_of in levels.items() if self.values else ():
            own = [
                _row("trend", level, k[0], k[1], k[3], k[2], *x) for k, x in self._trends(kind_of)
            ]
            rows += sorted(own, key=lambda row: (row["p"] is None, row["p"], -row["count"]))
        return rows

    @cached_property
    def simple(self) -> list[Row]:
        cells, rows = self._lvcs, []
        rivals = [
            (n, k, verb) for n, k in enumerate(cells.kinds) if (verb := self._simple.of(*k[:2]))
        ]
        rivals.sort(key=partial(lambda totals, rival: -totals[rival[0]], cells.totals))
        for group, _, own in self._by_group(cells):
            totals = own.totals.tolist()
            for item, kind, verb in rivals:
                count, other = totals[item], self._documents.verbs[group, verb]
                if count + other:
                    share = round(count / (count + other), 3)
                    rows.append(
                        _row("simple", group, *kind[:2], kind[3], count, verb, other, share)
                    )
        return rows

    def remarks(self) -> list[str]:
        sizes = np.bincount(self._group[self._group >= 0])
        few = [group for group, n in zip(self.groups, sizes, strict=True) if n < _FEW_DOCUMENTS]
        return [
            f"{counted(len(few), 'group')} with under {_FEW_DOCUMENTS} documents: intervals "
            "resample documents, so they are too narrow there, and a single document has none."
        ] * bool(few)

    @cached_property
    def _lvcs(self) -> _Cells:
        return self._cells(lambda kind: kind)

    def _cells(self, kind_of: Callable[[Kind], Kind]) -> _Cells:
        lvcs = self._documents.lvcs
        kinds = sorted({kind_of(kind) for _, kind in lvcs})
        item_of, width = {kind: item for item, kind in enumerate(kinds)}, len(kinds) or 1
        keys = np.array([place * width + item_of[kind_of(kind)] for place, kind in lvcs], np.int64)
        keys, owners = np.unique(keys, return_inverse=True)
        counts = np.bincount(owners, [*lvcs.values()] or None).astype(np.int64)
        return _Cells(kinds, keys // width, keys % width, counts).where(
            self._group[keys // width] >= 0
        )

    def _by_group(self, cells: _Cells) -> Iterator[tuple[str, Ints, _Cells]]:
        for place, group in enumerate(self.groups):
            own = cells.where(self._group[cells.documents] == place)
            yield group, np.flatnonzero(self._group == place), own

    def _keyness(self, cells: _Cells) -> Iterator[tuple[str, Kind, list[Any]]]:
        """Each group against all the others. An absent LVC is listed if one was to be expected."""
        from scipy.stats import chi2

        overall, n_words = cells.totals, int(self._words.sum())
        for group, documents, own in self._by_group(cells):
            size, totals = int(self._words[documents].sum()), own.totals
            items = np.flatnonzero((totals > 0) | (overall * size >= n_words))
            counts, others, sizes = (
                totals[items],
                (overall - totals)[items],
                (size, n_words - size or 1),
            )
            compared = counts.astype(float), others.astype(float), *sizes
            likelihood, ratio = measures.log_likelihood(*compared), measures.log_ratio(*compared)
            shares = self._words[own.documents] / size
            spread = measures.deviation_of_proportions(own.items, own.counts, shares, len(totals))
            ranges = np.bincount(own.items, minlength=len(totals))[items]
            columns = (
                counts,
                others,
                likelihood,
                chi2.sf(likelihood, 1),
                ratio,
                ranges,
                spread[items],
            )
            order = np.lexsort((-counts, -likelihood * (size < n_words)))
            for item, count, other, g2, p, log_ratio, n, dp in zip(
                items[order].tolist(), *(column[order].tolist() for column in columns), strict=True
            ):
                rest = [
                    other,
                    _per_million(other / sizes[1]),
                    round(g2, 2),
                    _p(p),
                    round(log_ratio, 2),
                ]
                rest = rest if size < n_words else [None] * len(rest)
                dispersion = round(dp, 3) if count and len(documents) > 1 else None
                yield (
                    group,
                    cells.kinds[item],
                    [count, _per_million(count / size), *rest, n, dispersion],
                )

    def _trends(self, kind_of: Callable[[Kind], Kind]) -> Iterator[tuple[Kind, list[Any]]]:
        from scipy.stats import kendalltau

        numbers = np.array([*(self.values.get(g, np.nan) for g in self.groups), np.nan])[
            self._group
        ]
        is_dated, cells = ~np.isnan(numbers), self._cells(kind_of)
        values = np.unique(numbers[is_dated])
        places, cells = np.searchsorted(values, numbers), cells.where(is_dated[cells.documents])
        words = np.bincount(places[is_dated], self._words[is_dated])
        for item in np.flatnonzero(cells.totals >= _FEWEST_FOR_A_TREND).tolist():
            own = cells.where(cells.items == item)
            counts, squares = (
                np.bincount(places[own.documents], weights, len(values))
                for weights in (own.counts, own.counts**2 / self._words[own.documents])
            )
            found = measures.trend(values, counts, words, squares, int(is_dated.sum()))
            figures = [*map(_percent, found[:3]), _p(found.p)] if found else [None] * 4
            tau = float(kendalltau(values, counts / words).statistic)
            yield (
                own.kinds[item],
                [int(counts.sum()), *figures, None if math.isnan(tau) else round(tau, 3)],
            )

    def _curve(self) -> float | None:
        """The change of all LVCs together."""
        return (
            next((x[1] for _, x in self._trends(lambda _: ("",) * 4)), None)
            if self.values
            else None
        )


def _light_verb(kind: Kind) -> Kind:
    return kind[0], "", "", ""


def _row(table: str, *cells: Any) -> Row:
    return dict(zip(COLUMNS[table].split(), cells, strict=True))


def _per_million(rate: float | None) -> float | None:
    return None if rate is None else round(1e6 * float(rate), 2)


def _percent(slope: float) -> float:
    return float(f"{100 * math.expm1(min(slope, 100)):.4g}")


def _p(p: float) -> float:
    return float(f"{p:.3g}")


def _in_reading_order(group: str) -> list[Any]:
    """2 comes before 10, and the group with no name last."""
    parts = re.split(r"(^-?\d+(?:\.\d+)?|\d+)", group)
    return [not group, [float(p) if n % 2 else p.casefold() for n, p in enumerate(parts)], group]


def stats(
    run: Run,
    inputs: Inputs,
    groupings: Sequence[Grouping] = (),
    *,
    simple_verbs: Path | None = None,
    of_gold: bool = False,
    again: bool = False,
) -> Study:
    pack, total = run.annotator.pack, Documents()
    simple = SimpleVerbs(pack.settings.language, pack.lexicon_file, simple_verbs)
    counting = Counting(groupings, of_gold, simple.verbs)
    counting.begin(run, inputs, again=again)
    for documents in run.digests(inputs, counting, partial(Documents.of, groupings=groupings)):
        total.add(documents)
    ungrouped = sum(n for group, n in zip(total.groups, total.words, strict=True) if not group)
    counting.end(run, inputs, sum(total.words), ungrouped)
    study = Study(total, groupings, simple)
    if not study.groups:
        raise InputError("there is no word to count.", inputs.paths[0])
    run.summary.remarks += study.remarks()
    return study
