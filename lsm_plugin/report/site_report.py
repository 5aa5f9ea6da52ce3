"""The report that explains sites."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..explain.lime import POOR_FIT
from ..explain.site_readings import Reading
from ..explain.sites import Sites, Status
from ..explain.wording import amount, sampling_sentence
from ..runtime.arrays import Floats, Integers
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .figures import panels, shortened
from .page import Report
from .record import ReportFile
from .shap_figures import name_rows, shap_label, signed_bars
from .shap_sections import add_reservations

MOST_LISTED, MOST_BARS = 500, 9


def write_site_report(
    file: ReportFile, sites: Sites, names: Sequence[str], drawn: int, progress: Progress
) -> None:
    """Figures are for the `drawn` sites with the highest index."""
    report, index = Report(tr("Why these sites have their index")), sites.reading.index
    order = np.argsort(-index, kind="stable")[: np.isfinite(index).sum()].tolist()
    if order:
        sentence = tr("Of {count:,} sites explained, “{name}” has the highest index.")
        first = sentence.format(count=len(order), name=names[order[0]])
        report.verdict(first, sites.sentences[order[0]])
    else:
        report.verdict(tr("0 sites could be explained."), caution=True)
    add_reservations(report, sites.reading.model)
    _add_lists(report, sites, names, order)
    for site in progress.still().each(order[:drawn]):
        _add_site(report, sites, site, names[site])
    report.write(file, progress)


def _add_lists(report: Report, sites: Sites, names: Sequence[str], order: list[int]) -> None:
    left_out = [n for n, status in enumerate(sites.statuses) if status is not Status.EXPLAINED]
    report.section(tr("Sites"))
    meaning = tr(
        "High is above the model's base index, {base:.2f}. Low is below that of half the ground "
        "without landslides, {low:.2f}. A polygon is explained at its most susceptible cell."
    )
    low, base = sorted((sites.low, sites.reading.base_index))
    report.text(meaning.format(base=base, low=low))
    for listed in filter(None, (order, left_out)):
        rows = [(names[n], sites.sentences[n]) for n in listed[:MOST_LISTED]]
        more = tr("The first {shown:,} of {count:,}. The output layer has them all.")
        caption = more.format(shown=len(rows), count=len(listed)) * (len(rows) < len(listed))
        report.table([tr("Site"), tr("Explanation")], rows, caption)


def _add_site(report: Report, sites: Sites, site: int, name: str) -> None:
    report.section(name)
    report.text(sites.sentences[site])
    caption = tr(
        "Left: from the base value at the bottom, each factor moves the result. Right: how it "
        "changes with one standard deviation more of a factor, or with this class or direction "
        "rather than another."
    )
    report.figure(_figure(sites, site), caption)
    if sites.lime_fit[site] < POOR_FIT:
        poor = tr("LIME's line fits poorly here (R² {fit:.2f}), so rely on the SHAP values.")
        report.text(poor.format(fit=sites.lime_fit[site]))
    if sites.reading.error is not None:
        report.text(sampling_sentence(float(sites.reading.error[:, site].max())))
    if change := sites.difference:
        if np.isnan(other := change.other.index[site]):
            report.text(tr("The other model lacks a factor here."))
            return
        figure, (axes,) = panels(1, 1, 2.4, 6)
        shown = _leading(change.shap[:, site])
        signed_bars(axes, change.shap[shown, site])
        name_rows(axes, [sites.reading.model.names[change.factors[n]] for n in shown])
        axes.set_xlabel(shap_label(change.link), size=9)
        caption = tr("This model ({own:.2f}) less the other ({other:.2f}), factor by factor.")
        report.figure(figure, caption.format(own=sites.reading.index[site], other=other))


def _figure(sites: Sites, site: int) -> Figure:
    figure, (waterfall, lime) = panels(2, 2, 3.1)
    _waterfall(waterfall, sites.reading, site)
    shown = _leading(sites.lime[:, site])
    signed_bars(lime, sites.lime[shown, site])
    name_rows(lime, [sites.reading.model.names[n] for n in shown])
    lime.set_title(f"LIME: R² = {sites.lime_fit[site]:.2f}", size=9, y=1)
    lime.set_xlabel(tr("Local weight"), size=9)
    return figure


def _waterfall(axes: Axes, reading: Reading, site: int) -> None:
    shap, values, factors = reading.shap[:, site], reading.values[:, site], reading.model.factors
    shown = _leading(shap)
    steps = shap[shown]
    labels = [f"{shortened(factors[n].name, 30)} = {amount(factors[n], values[n])}" for n in shown]
    if rest := len(shap) - len(shown):
        steps = np.append(steps, shap.sum() - steps.sum())
        labels.append(tr("{count} more").format(count=rest))
    ends = reading.base + np.cumsum(steps[::-1])[::-1]
    axes.use_sticky_edges = False
    signed_bars(axes, steps, ends - steps)
    for row, (step, end) in enumerate(zip(steps, ends, strict=True)):
        axes.text(max(end, end - step), row, f" {step:+.2f}", size=8, va="center", in_layout=False)
    axes.margins(x=0.2)
    name_rows(axes, labels, 46)
    title = tr("Index {index:.2f}, from a base of {base:.2f}")
    axes.set_title(title.format(index=reading.index[site], base=reading.base_index), size=9, y=1)
    axes.set_xlabel(shap_label(reading.model.predictor.link), size=9)


def _leading(weights: Floats) -> Integers:
    return np.argsort(-np.abs(weights), kind="stable")[:MOST_BARS]
