"""A figure for each table of `stats`, fit for a paper: legible in grey, with its text as text."""

import io
import warnings
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lvcgraph.util.terminal import inert

Rows = Sequence[Mapping[str, Any]]
_STYLE: Any = {
    "font.size": 9,
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "legend.frameon": False,
    "pdf.fonttype": 42,
    "svg.fonttype": "none",
    "svg.hashsalt": "lvcgraph",
}
_INK, _PALE, _WIDTH = "#1f4e79", "#a9c4dd", 6.0
_MOST_GROUPS, _MOST_PANELS, _BARS = 60, 6, 12
_RATE = "LVCs per million words"


def plot(
    kind: str, table: str, rows: Rows, key: str, values: Mapping[str, float], change: float | None
) -> bytes:
    """`values` are the groups as numbers, over which all LVCs `change` by so many percent."""
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        if kind == "svg":  # Its viewer has fonts of its own.
            warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure = Figure(figsize=(_WIDTH, 3.4), layout="constrained")
        if table == "rates" and values:
            _over_time(figure.subplots(), [r for r in rows if r["group"]], key, values, change)
        elif table == "rates":
            _rates(figure, rows)
        elif table == "trend":
            _trends(figure, rows, key)
        elif table == "simple":
            _shares(figure, rows)
        else:
            _keyness(figure, rows)
        undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(kind)
        figure.savefig(content := io.BytesIO(), format=kind, dpi=300, metadata=undated)
    return content.getvalue()


def _label(text: str) -> str:
    return inert(text if len(text) <= 32 else f"…{text[-31:]}") or "(no name)"


def _name(row: Mapping[str, Any]) -> str:
    return _label(row.get("expression") or row["verb"] or "all LVCs")


def _errors(rows: Rows, middle: str) -> np.ndarray:
    ends = [
        [row[middle] if row[end] is None else row[end] for row in rows] for end in ("low", "high")
    ]
    return abs(np.array(ends, float) - [row[middle] for row in rows])


def _dots(figure: Figure, rows: Rows, middle: str, labels: Sequence[str]) -> Axes:
    figure.set_figheight(0.9 + 0.24 * max(len(rows), 3))
    axes, places = figure.subplots(), range(len(rows))
    axes.errorbar(
        [r[middle] for r in rows],
        places,
        xerr=_errors(rows, middle),
        fmt="o",
        color=_INK,
        capsize=2,
    )
    axes.set_yticks(places, labels)
    axes.set_ylim(len(rows) - 0.5, -0.5 - (not rows))
    axes.grid(axis="x", color="0.9")
    return axes


def _rates(figure: Figure, rows: Rows) -> None:
    largest = {row["group"] for row in sorted(rows, key=lambda row: -row["words"])[:_MOST_GROUPS]}
    shown = sorted((r for r in rows if r["group"] in largest), key=lambda row: -row["per_million"])
    names = [_label(row["group"]) if rows[1:] else row["group"] or "all" for row in shown]
    axes = _dots(figure, shown, "per_million", names)
    axes.set_xlim(left=0)
    part = f" (the {len(shown)} largest of {len(rows):,} groups)" * (len(shown) < len(rows))
    axes.set_xlabel(f"{_RATE}, with 95% intervals{part}")
    axes.xaxis.set_major_formatter("{x:,.0f}")


def _over_time(
    axes: Axes, rows: Rows, key: str, values: Mapping[str, float], change: float | None
) -> None:
    places, rates = np.array([values[r["group"]] for r in rows]), [r["per_million"] for r in rows]
    axes.errorbar(
        places, rates, _errors(rows, "per_million"), fmt="o", ms=4, color=_INK, ecolor=_PALE
    )
    if change is not None and change > -100:
        slope, line = np.log1p(change / 100), np.linspace(places.min(), places.max())
        expected = [row["words"] for row in rows] @ np.exp(slope * (places - places.mean()))
        level = 1e6 * sum(row["tokens"] for row in rows) / expected
        label = f"trend: {change:+.3g}% for each +1 in {_label(key)}"
        axes.plot(line, level * np.exp(slope * (line - places.mean())), color="0.2", label=label)
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1))
    axes.set(xlabel=_label(key), ylabel=_RATE, ylim=(0, None))
    axes.locator_params("x", integer=bool((places % 1 == 0).all()))
    axes.yaxis.set_major_formatter("{x:,.0f}")


def _trends(figure: Figure, rows: Rows, key: str) -> None:
    fitted = [row for row in rows if row["p"] is not None and row["of"] != "verb"]
    shown = fitted[:1] + sorted(fitted[1 : 2 * _BARS], key=lambda row: -row["change"])
    axes = _dots(figure, shown, "change", list(map(_name, shown)))
    axes.axvline(0, color="0.2", lw=0.8)
    axes.set_xlabel(f"Change in % for each +1 in {_label(key)}, with 95% intervals")


def _panels(figure: Figure, rows: Rows, label: str) -> list[tuple[Axes, Rows]]:
    """One for each of the groups that have most LVCs."""
    sizes, largest = (
        {row["group"]: 0 for row in rows},
        _commonest(rows, itemgetter("group"), _MOST_PANELS),
    )
    groups = [group for group in sizes if group in largest] or [""]
    n_rows = (len(groups) + 1) // 2
    figure.set_figheight(0.5 + 2.3 * n_rows)
    part = f" (the {len(groups)} largest of {len(sizes):,} groups)" * (len(groups) < len(sizes))
    figure.supxlabel(label + part, fontsize="medium")
    found: list[tuple[Axes, Rows]] = []
    for place, group in enumerate(groups, 1):
        axes = figure.add_subplot(
            n_rows, min(len(groups), 2), place, sharex=found[0][0] if found else None
        )
        axes.set_title(_label(group) if groups[1:] else "", loc="left", fontweight="bold")
        axes.set_ylim(_BARS - 0.4, -0.6)
        found.append((axes, [row for row in rows if row["group"] == group]))
    return found


def _keyness(figure: Figure, rows: Rows) -> None:
    if all(row["log_ratio"] is None for row in rows):
        for axes, own in _panels(figure, rows, "Per million words"):
            _bars(axes, own[:_BARS], "per_million", _INK)
        return
    for axes, own in _panels(figure, rows, "Log ratio against the other groups; dark: p < 0.01"):
        typical = [row for row in own if row["log_ratio"] > 0 and row["count"]][:_BARS]
        shown = sorted(typical, key=lambda row: -row["log_ratio"])
        _bars(axes, shown, "log_ratio", [_INK if row["p"] < 0.01 else _PALE for row in shown])


def _shares(figure: Figure, rows: Rows) -> None:
    def name(row: Mapping[str, Any]) -> str:
        return f"{_name(row)} / {_label(row['simple_verb'])}"

    names, groups = (
        _commonest(rows, name, _BARS),
        _commonest(rows, itemgetter("group"), _MOST_PANELS),
    )
    axes = figure.subplots()
    for group, marker in zip(groups, "os^Dv<", strict=False):
        own = [row for row in rows if row["group"] == group and name(row) in names]
        points = [row["share"] for row in own], [names.index(name(row)) for row in own]
        axes.scatter(*points, marker=marker, alpha=0.8, clip_on=False, zorder=3)
    if groups[1:]:
        figure.legend(
            axes.collections, list(map(_label, groups)), loc="outside upper right", ncols=3
        )
    axes.set_yticks(range(len(names)), names)
    axes.set(xlim=(0, 1), ylim=(len(names) - 0.4, -0.6), xlabel="Share of the LVC in the two")
    axes.grid(axis="y", color="0.9")


def _commonest(rows: Rows, name: Callable[[Mapping[str, Any]], str], most: int) -> list[str]:
    sizes = Counter[str]()
    for row in rows:
        sizes[name(row)] += row["count"]
    return [own for own, _ in sizes.most_common(most)]


def _bars(axes: Axes, rows: Rows, column: str, colour: str | list[str]) -> None:
    axes.barh(range(len(rows)), [row[column] for row in rows], color=colour or None)
    axes.set_yticks(range(len(rows)), list(map(_name, rows)))
