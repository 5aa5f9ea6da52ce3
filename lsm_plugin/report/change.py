"""The report on two class maps."""

import numpy as np
from matplotlib.axes import Axes

from ..geodata.stack import Stack
from ..maps.change import (
    CHANGE_COLOURS,
    DECREASE,
    INCREASE,
    SLIGHT_INCREASE,
    UNCHANGED,
    Transitions,
    change_labels,
)
from ..maps.classes import class_colours
from ..runtime.arrays import Floats
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .figures import chart, shortened
from .map_figures import draw_classes, map_chart
from .page import Report, percent
from .record import ReportFile

GAP = 0.03  # between the bars of a flow diagram, as a share of the area


def write_change_report(
    file: ReportFile, moves: Transitions, change: Stack, names: tuple[str, str], progress: Progress
) -> None:
    loading, drawing = progress.split(1, 2)
    report, shares = Report(tr("Change between two maps")), moves.by_kind()
    summary = tr(
        "From “{before}” to “{after}”, {same} of the area keeps its class, {up} rises and {down} "
        "falls."
    )
    rises = shares[SLIGHT_INCREASE] + shares[INCREASE]
    words = {"same": shares[UNCHANGED], "up": rises, "down": shares[DECREASE]}
    report.verdict(
        summary.format(before=names[0], after=names[1], **{k: percent(v) for k, v in words.items()})
    )
    report.verdict(
        tr(
            "Two models fitted on different landslides differ even where nothing has changed on "
            "the ground. Map periods measures how much."
        )
    )
    report.headline(f"{moves.kappa:.2f}", tr("kappa: 1 is full agreement, 0 is chance"))
    for kind, label in change_labels().items():
        report.headline(percent(shares[kind]), label)
    grid, codes = change.overview(loading)
    figure, axes = map_chart(grid)
    draw_classes(axes, grid, codes[0], change_labels(), CHANGE_COLOURS)
    report.figure(figure, change_caption())
    report.section(tr("Transitions"))
    figure, axes = chart(3.8)
    draw_flows(axes, moves, names)
    report.figure(figure, flow_caption())
    add_matrix(report, moves, names)
    report.write(file, drawing)


def change_caption() -> str:
    return tr("A slight increase is one class up, and an increase is two or more.")


def flow_caption() -> str:
    return tr("Where each class went. A ribbon's width is its share of the area.")


def add_matrix(report: Report, moves: Transitions, names: tuple[str, str]) -> None:
    labels = moves.labels
    rows = [
        [label, *(f"{a / 1e6:,.2f} ({percent(s)})" for a, s in zip(areas, shares, strict=True))]
        for label, areas, shares in zip(labels, moves.areas, moves.shares, strict=True)
    ]
    caption = tr(
        "Area in km² and its share, from the classes of “{before}” (rows) to those of “{after}”."
    )
    report.table(["", *labels], rows, caption.format(before=names[0], after=names[1]))


def draw_flows(axes: Axes, moves: Transitions, names: tuple[str, str]) -> None:
    shares, count = moves.shares, len(moves.areas)
    colours, labels = list(class_colours(count).values()), [shortened(s, 18) for s in moves.labels]
    leaving, arriving = _lower_edges(shares), _lower_edges(shares.T).T
    across = np.linspace(0, 1, 40)
    bend = across**2 * (3 - 2 * across)
    for before, after in zip(*np.nonzero(shares), strict=True):
        lower = leaving[before, after] + bend * (arriving - leaving)[before, after]
        upper = lower + shares[before, after]
        axes.fill_between(across, lower, upper, color=colours[before], alpha=0.75, linewidth=0)
    ends = (-0.025, leaving[:, 0], shares.sum(axis=1)), (1.025, arriving[0], shares.sum(axis=0))
    for x, bottoms, sizes in ends:
        axes.bar(x, sizes, 0.05, bottoms, color=colours, edgecolor="0.4", linewidth=0.6)
        for label, bottom, size in zip(labels, bottoms, sizes, strict=True):
            side, place = ("right", x - 0.04) if x < 0 else ("left", x + 0.04)
            axes.text(
                place, bottom + size / 2, f"{label} {percent(size)}", ha=side, va="center", size=8.5
            )
    axes.set_xticks([0, 1], [shortened(name) for name in names])
    axes.set(xlim=(-0.5, 1.5), yticks=[])
    axes.spines[:].set_visible(False)


def _lower_edges(shares: Floats) -> Floats:
    """Where each ribbon starts when the rows are stacked with gaps between them."""
    stacked = np.cumsum(shares).reshape(shares.shape) - shares
    return stacked + GAP * np.arange(len(shares))[:, None]
