"""Curves and bars, as SVG. No pyplot: it keeps global state."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from lvcgraph.util.files import open_output

# For each panel, each series, and its value at each point.
Panels = Mapping[str, Mapping[str, Mapping[str, float]]]


def plot(path: Path, panels: Panels, axis_names: tuple[str, str], *, bars: bool = False) -> None:
    figure = Figure(figsize=(1 + 3.6 * len(panels), 3.8), layout="constrained")
    row = figure.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for axes, (title, series) in zip(row, panels.items(), strict=True):
        for place, (name, points) in enumerate(series.items()):
            if bars:
                width = 0.8 / len(series)
                middles = [at - 0.4 + width * (place + 0.5) for at in range(len(points))]
                axes.barh(middles, list(points.values()), width, label=name)
                axes.set_yticks(range(len(points)), list(points))
            else:
                axes.plot(list(map(float, points)), list(points.values()), marker="o", label=name)
        axes.set_title(title, parse_math=False)
        axes.set_xlabel(axis_names[0])
        axes.legend(fontsize="small")
        axes.spines[["top", "right"]].set_visible(False)
    row[0].set_ylabel(axis_names[1])
    with open_output(path) as stream:
        figure.savefig(stream, format="svg", metadata={"Date": None})
