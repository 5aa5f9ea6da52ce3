"""The report on the clusters of landslides."""

import math
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.figure import Figure

from ..factors.nearest import Nearest
from ..geodata.grid import Grid
from ..geodata.palette import distinct
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..sampling.clusters import NOISE, Clustering
from ..validation.auc import difference
from .figures import chart
from .map_figures import draw_classes, map_chart
from .page import Report, percent
from .record import ReportFile

if TYPE_CHECKING:
    from ..training.cluster_search import Search

NOISE_COLOUR = "#d9d9d9"
MAP_SIDE = 700  # cells
MOST_LISTED = 14
MOST_BARS = 3000


def write_cluster_report(
    clustering: Clustering,
    search: "Search | None",
    grid: Grid,
    file: ReportFile,
    progress: Progress,
) -> None:
    report, colours = (
        Report(tr("Cluster attribute")),
        [NOISE_COLOUR, *distinct(int(clustering.codes.max()))],
    )
    report.verdict(clustering.summary)
    if search:
        report.verdict(_gain(search, clustering))
    report.verdict(
        tr(
            "Clusters show where landslides are already known, so they say little of ground that "
            "nobody surveyed. Validation rebuilds them in each fold. "
            "A random split flatters them."
        ),
        caution=True,
    )
    report.section(tr("Clusters"))
    caption = tr("Each cell takes the cluster of its nearest landslide. Dots are landslides.")
    report.figure(_map(clustering, grid, colours), caption)
    caption = tr("Valleys below the dashed line are clusters. Grey landslides are noise.")
    report.figure(_reachability(clustering, colours), caption)
    sizes = np.bincount(clustering.codes)
    rows = [
        (name, sizes[n], percent(sizes[n] / sizes.sum())) for n, name in _names(colours).items()
    ]
    report.table([tr("Class"), tr("Landslides"), tr("Share")], rows, tr("The largest clusters."))
    if search:
        report.section(tr("The search"))
        caption = tr(
            "The ring marks the choice. Being the best of many, its score is a little high."
        )
        report.figure(_scores(search, clustering), caption)
    report.write(file, progress)


def _chosen(search: "Search", clustering: Clustering) -> int:
    least, distance = clustering.scale
    return search.min_points.index(least) * len(search.distances) + search.distances.index(distance)


def _gain(search: "Search", clustering: Clustering) -> str:
    chosen = search.rankings[_chosen(search, clustering)]
    if search.baseline is None:
        message = tr(
            "On held-out blocks, the clusters alone score an AUC of {auc:.2f}; chance is 0.5."
        )
        return message.format(auc=chosen.value)
    if difference([chosen - search.baseline]).low > 0:
        message = tr(
            "On held-out blocks, a forest scores an AUC of {auc:.3f} with the clusters and "
            "{without:.3f} without: they help."
        )
    else:
        message = tr(
            "On held-out blocks, a forest scores an AUC of {auc:.3f} with the clusters and "
            "{without:.3f} without: they bring no clear gain."
        )
    return message.format(auc=chosen.value, without=search.baseline.value)


def _names(colours: list[str]) -> dict[int, str]:
    codes = range(1, min(len(colours), MOST_LISTED + 1))
    return {NOISE: tr("Noise")} | {n: tr("Cluster {number}").format(number=n) for n in codes}


def _map(clustering: Clustering, grid: Grid, colours: list[str]) -> Figure:
    coarse = grid.coarsened(math.ceil(max(grid.whole.shape) / MAP_SIDE))
    codes = Nearest(np.tile(clustering.points, 2), coarse, clustering.codes).values(coarse.whole)
    figure, axes = map_chart(grid)
    draw_classes(axes, coarse, codes, _names(colours), dict(enumerate(colours)))
    size = min(max(120 / math.sqrt(len(clustering.codes)), 0.3), 8)
    axes.scatter(*clustering.landslides.xy, size, "black", linewidths=0)
    return figure


def _reachability(clustering: Clustering, colours: list[str]) -> Figure:
    order, distance = clustering.ordering.order, clustering.scale.max_distance
    heights = np.minimum(clustering.ordering.reachability[order], 1.5 * distance)
    starts = np.arange(0, len(order), math.ceil(len(order) / MOST_BARS))
    figure, axes = chart(2.8)
    shades = np.array(["0.7", *colours[1:]])[clustering.codes[order[starts]]].tolist()
    width = max(540 / len(starts), 0.5)
    axes.vlines(starts + 1, 0, np.maximum.reduceat(heights, starts), shades, linewidth=width)
    axes.axhline(distance, color="black", linewidth=1, linestyle="--")
    axes.set(xlabel=tr("Landslides in the OPTICS order"), ylabel=tr("Reachability (m)"))
    axes.set(xlim=(0.5, len(order) + 0.5), ylim=(0, 1.5 * distance))
    return figure


def _scores(search: "Search", clustering: Clustering) -> Figure:
    figure, axes = chart()
    for least, aucs in zip(search.min_points, search.aucs, strict=True):
        label = tr("At least {count} landslides").format(count=least)
        axes.plot(search.distances, aucs, marker="o", markersize=4, label=label)
    level = search.baseline.value if search.baseline else 0.5
    axes.axhline(level, color="0.4", linestyle="--", label=tr("Without clusters"))
    best = search.aucs.flat[_chosen(search, clustering)]
    axes.scatter(clustering.scale.max_distance, best, 160, "none", edgecolors="black")
    axes.set(xscale="log", xlabel=tr("Search distance (m)"), ylabel=tr("AUC on held-out blocks"))
    axes.set_xticks(search.distances, [f"{distance:,.6g}" for distance in search.distances])
    axes.minorticks_off()
    axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1.01, 1))
    return figure
