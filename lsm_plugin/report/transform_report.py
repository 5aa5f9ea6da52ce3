"""The report of Transform factors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..factors.options_transforms import Transform, transform_labels
from ..factors.summaries import SAMPLE_CELLS, Summary
from ..factors.transformed_stack import NewBand
from ..factors.transforms import OF_VALUES, shift
from ..geodata.factor import Factor, Kind
from ..geodata.palette import DISTINCT
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .figures import panels, shortened
from .page import Report, percent
from .record import ReportFile

SCORES = np.linspace(-3, 3, 61)
SHARES = [NormalDist().cdf(score) for score in SCORES]
MOST_DRAWN = 40  # factors


@dataclass(frozen=True)
class Transformation:
    transform: Transform
    factors: Sequence[Factor]
    before: Sequence[Summary]  # of each factor
    bands: Sequence[NewBand]
    after: Sequence[Summary]  # of each band
    shares: Mapping[int, float]  # each factor's importance, under forest selection

    @property
    def changed(self) -> list[tuple[NewBand, Summary]]:
        return [pair for pair in zip(self.bands, self.after, strict=True) if pair[0].change]


def write_transform_report(done: Transformation, file: ReportFile, progress: Progress) -> None:
    report = Report(tr("Transformed factors"))
    message = tr("Transform: {name}. From {factors} factors it made {bands} bands.")
    name = transform_labels()[done.transform]
    report.verdict(
        message.format(name=name, factors=len(done.factors), bands=len(done.bands)),
        tr("They are for inspection and export: a model takes raw factors and transforms them."),
    )
    if done.shares:
        _add_selection(report, done)
    if done.transform is Transform.ONE_HOT and done.changed:
        rows = [(band.factor.name, percent(after.mean)) for band, after in done.changed]
        report.table((tr("Band"), tr("Share of the cells")), rows)
    changed = {b.source: after for b, after in done.changed if done.transform in OF_VALUES}
    if measured := [
        at
        for at, factor in enumerate(done.factors)
        if factor.kind is Kind.CONTINUOUS and done.before[at].sample.size
    ]:
        _add_statistics(report, done, measured, changed)
        _add_shapes(report, done, measured, changed, progress)
    report.write(file, progress)


def _add_selection(report: Report, done: Transformation) -> None:
    kept = {band.source for band in done.bands}
    ranked = sorted(done.shares, key=lambda at: -done.shares[at])
    report.table(
        (tr("Factor"), tr("Importance"), tr("Kept")),
        [(done.factors[at].name, percent(done.shares[at]), at in kept) for at in ranked],
        tr("Shares of a random forest's decrease in impurity. The average or more is kept."),
    )


def _add_statistics(
    report: Report, done: Transformation, measured: list[int], changed: Mapping[int, Summary]
) -> None:
    report.section(tr("Summary statistics"))
    header = [tr("Factor"), tr("Mean"), tr("Standard deviation"), tr("Minimum")]
    header += ["25%", "50%", "75%", tr("Maximum"), tr("Skewness")]
    rows = [(done.factors[at].title, *_statistics(done.before[at])) for at in measured]
    report.table(header, rows, tr("As given"))
    if changed:
        ends = {at: (done.before[at].low, done.before[at].high) for at in changed}
        rows = [
            (done.factors[at].name, *_statistics(after), shift(done.transform, *ends[at]))
            for at, after in changed.items()
        ]
        report.table((*header, tr("Added first")), rows, transform_labels()[done.transform])
    if any(summary.sample.size < summary.count for summary in done.before):
        message = tr("Quartiles, skewness and figures use at most {count:,} evenly spread cells.")
        report.text(message.format(count=SAMPLE_CELLS))


def _statistics(summary: Summary) -> tuple[float, ...]:
    x = summary.sample.astype(np.float64)
    centred, quartiles = x - x.mean(), np.quantile(x, (0.25, 0.5, 0.75))
    skewness = (centred * centred**2).mean() / x.std() ** 3 if x[0] < x[-1] else np.nan
    return summary.mean, summary.deviation, summary.low, *quartiles, summary.high, skewness


def _add_shapes(
    report: Report,
    done: Transformation,
    measured: list[int],
    changed: Mapping[int, Summary],
    progress: Progress,
) -> None:
    report.section(tr("Histograms and Q–Q plots"))
    report.text(tr("In a Q–Q plot, normally distributed values follow the straight line."))
    if len(measured) > MOST_DRAWN:
        report.text(tr("Only the first {count} factors are drawn.").format(count=MOST_DRAWN))
    for at in progress.still().each(measured[:MOST_DRAWN]):
        shown = [(done.factors[at].name, done.before[at])]
        if at in changed:
            shown.append((transform_labels()[done.transform], changed[at]))
        report.figure(_shapes(shown), done.factors[at].title)


def _shapes(shown: list[tuple[str, Summary]]) -> Figure:
    figure, axes = panels(2 * len(shown), 2 * len(shown), 1.9)
    # Fixed margins, since working them out for so many panels takes longer than all the rest.
    figure.set_layout_engine(None)
    figure.subplots_adjust(0.02, 0.22, 0.99, 0.86, 0.38)
    for n, (title, summary) in enumerate(shown):
        counts, edges = np.histogram(summary.sample.astype(np.float64), 40)
        axes[2 * n].stairs(counts, edges, fill=True, color=DISTINCT[n])
        axes[2 * n].set_yticks([])
        axes[2 * n].set_title(shortened(title, 24), size=9, y=1)
        _draw_quantiles(axes[2 * n + 1], summary, DISTINCT[n])
    for panel in axes:
        panel.locator_params("x", nbins=3)
        panel.ticklabel_format(scilimits=(-3, 4))
    return figure


def _draw_quantiles(axes: Axes, summary: Summary, colour: str) -> None:
    axes.plot(SCORES, summary.mean + summary.deviation * SCORES, color="0.4", linewidth=1)
    axes.plot(SCORES, np.quantile(summary.sample, SHARES), ".", color=colour, markersize=4)
    axes.set_xlabel(tr("Normal quantile"), size=8, labelpad=1)
    axes.locator_params("y", nbins=4)
