"""The report on an index map by district."""

import numpy as np
from matplotlib.axes import Axes

from ..geodata import palette
from ..maps.classes import class_colours, class_ranges
from ..maps.zonal import ZoneSummary
from ..runtime.arrays import Array, Floats, Integers
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .figures import panels, shortened
from .page import Report, percent
from .record import ReportFile

MOST_DRAWN, MOST_LISTED = 30, 200


def write_zonal_report(
    file: ReportFile, summary: ZoneSummary, name_field: str | None, progress: Progress
) -> None:
    report, names = Report(tr("Susceptibility by zone")), _names(summary, name_field)
    rank, tier = summary.rank, summary.tier
    order = np.argsort(-summary.mean, kind="stable")[: np.ma.count(rank)]
    areas = summary.class_areas[:, 1:]
    shares = areas / np.maximum(areas.sum(axis=1, keepdims=True), 1e-300)
    labels = [shortened(label, 18) for label in summary.labels]
    leading = [names[zone] for zone in order[:10] if tier[zone] == 1]
    verdict = tr("Of {count:,} zones, those with the highest mean index are: {names}.")
    report.verdict(verdict.format(count=len(order), names=", ".join(leading)))
    report.verdict(
        tr("A zone with a low mean can still hold dangerous slopes: see its share by class.")
    )
    figure, (violins, bars) = panels(2, height=1.5 + 0.28 * len(order[:MOST_DRAWN]))
    _draw_violins(violins, summary, order[:MOST_DRAWN], names, tier)
    _draw_shares(bars, shares[order[:MOST_DRAWN]], labels)
    caption = tr(
        "The {count} highest zones. Left: the spread of the index, with its quartiles and median, "
        "coloured by tier. Right: the share of each class."
    )
    report.figure(figure, caption.format(count=len(order[:MOST_DRAWN])))
    header = [tr("Rank"), tr("Zone"), tr("Tier"), "km²", tr("Mean"), tr("Median"), *labels]
    rows = [
        [
            *(rank[zone], names[zone], tier[zone], areas[zone].sum() / 1e6),
            *(summary.mean[zone], summary.percentiles[zone, 50], *map(percent, shares[zone])),
        ]
        for zone in order[:MOST_LISTED]
    ]
    report.table(
        header, rows, tr("Tiers are natural breaks of the means. The output has every zone.")
    )
    if summary.breaks is not None and len(summary.breaks):
        ranges = zip(labels, class_ranges(summary.breaks), strict=True)
        report.table([tr("Class"), tr("Index")], ranges, tr("Natural breaks (Jenks)"))
    report.write(file, progress)


def _names(summary: ZoneSummary, field: str | None) -> list[str]:
    zones = summary.zones
    texts = (name for name, values in zones.columns.items() if values.dtype.kind in "UO")
    field = field or zones.find("name") or next(texts, None)
    given = zones.texts(field).tolist() if field else [""] * len(zones)
    return [name or f"#{number}" for number, name in enumerate(given, 1)]


def _draw_violins(
    axes: Axes, summary: ZoneSummary, order: Integers, names: list[str], tier: Array
) -> None:
    colours = palette.ramp(palette.SUSCEPTIBILITY[1:], summary.tiers)[::-1]
    for row, zone in enumerate(order):
        spread = summary.percentiles[zone]
        levels = np.linspace(spread[0], spread[-1], 80)
        width = max(summary.deviation[zone] / 5, 1e-12)
        density = np.exp(-0.5 * ((levels[:, None] - spread[1:-1]) / width) ** 2).sum(axis=1)
        half = 0.42 * density / density.max()
        axes.fill_between(
            levels, row - half, row + half, color=colours[tier[zone] - 1], linewidth=0
        )
        axes.plot(spread[[25, 75]], [row, row], "k", linewidth=2)
        axes.plot(spread[50], row, "o", color="white", markeredgecolor="k", markersize=4)
    axes.set_yticks(range(len(order)), [shortened(names[zone], 24) for zone in order])
    axes.set(xlabel=tr("Index"), ylim=(len(order) - 0.4, -0.6))


def _draw_shares(axes: Axes, shares: Floats, labels: list[str]) -> None:
    lefts = 100 * (shares.cumsum(axis=1) - shares)
    for n, colour in enumerate(class_colours(len(labels)).values()):
        axes.barh(
            range(len(shares)), 100 * shares[:, n], 0.7, lefts[:, n], color=colour, label=labels[n]
        )
    axes.set(
        xlabel=tr("Share of the area (%)"), xlim=(0, 100), ylim=(len(shares) - 0.4, -0.6), yticks=[]
    )
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=9)
