"""Figures of SHAP values over many rows."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ..explain.comparison import Pair
from ..explain.responses import ranks, trend
from ..explain.summary import Effect, on_scale
from ..geodata.factor import Factor, Kind
from ..geodata.palette import DISTINCT
from ..models.predictor import Link
from ..runtime.arrays import Floats, Integers
from ..runtime.i18n import tr
from .figures import colour_map, panels, shortened
from .page import percent

BLUE, ORANGE, GREY = DISTINCT[0], DISTINCT[1], "#8b949c"
LOW_TO_HIGH = ("#2166ac", "#9970ab", "#d6301d")
MOST_CLASSES = 10
SHADES = 7


def shap_label(link: Link) -> str:
    return tr("SHAP value (log-odds)") if link is Link.LOGISTIC else tr("SHAP value (index)")


def axis_title(factor: Factor) -> str:
    """A long name is cut, and its unit kept."""
    return replace(factor, name=shortened(factor.name, 30), unit=shortened(factor.unit, 12)).title


def summary_figure(effects: Sequence[Effect], link: Link) -> Figure:
    """Mean |SHAP| beside a beeswarm."""
    figure, (bars, swarm) = panels(2, 2, 0.9 + 0.27 * len(effects))
    rows = np.arange(len(effects))
    drawn = bars.barh(rows, [effect.mean_abs_shap for effect in effects], 0.7, color=BLUE)
    bars.bar_label(drawn, [percent(e.relative_importance) for e in effects], padding=3, size=8)
    bars.margins(x=0.12)
    bars.set_xlabel(tr("Mean |SHAP|"), size=9)
    name_rows(bars, [effect.factor.name for effect in effects])
    _swarm(swarm, effects)
    swarm.set(ylim=bars.get_ylim(), yticks=[])
    swarm.spines["left"].set_visible(False)
    swarm.set_xlabel(shap_label(link), size=9)
    return figure


def name_rows(axes: Axes, names: Sequence[str], length: int = 32) -> None:
    """Label horizontal bars, the first at the top."""
    axes.set_yticks(range(len(names)), [shortened(name, length) for name in names])
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.xaxis.set_major_locator(MaxNLocator(5))


def _swarm(axes: Axes, effects: Sequence[Effect]) -> None:
    """Drawn a shade at a time, which is far quicker than a colour for each dot."""
    x = np.array([effect.shap for effect in effects])
    y = np.array([row + _offsets(effect.shap) for row, effect in enumerate(effects)])
    shades = np.array([_shades(effect) for effect in effects])
    colours = [*colour_map(LOW_TO_HIGH)(np.linspace(0, 1, SHADES)), GREY]
    axes.axvline(0, color=GREY, linewidth=0.8)
    for layer in np.array_split(np.arange(x.shape[1]), 3):  # so that no shade hides the rest
        for shade, colour in enumerate(colours):
            chosen = shades[:, layer] == shade
            axes.plot(x[:, layer][chosen], y[:, layer][chosen], "o", ms=2.2, mew=0, color=colour)
    dots = [axes.plot([], "o", ms=5, color=colours[shade])[0] for shade in (SHADES - 1, 0)]
    axes.legend(
        dots, [tr("high value"), tr("low value")], loc="lower right", fontsize=8, frameon=False
    )


def _shades(effect: Effect) -> Integers:
    if effect.factor.kind is not Kind.CONTINUOUS:
        return np.full(len(effect.values), SHADES)
    return (ranks(effect.values) * SHADES).astype(np.int64)


def _offsets(shap: Floats) -> Floats:
    """Across a row, wider where the values crowd."""
    bins = ((shap - shap.min()) / (np.ptp(shap) or 1) * 39).astype(np.int64)
    counts = np.bincount(bins)
    return (np.arange(len(shap)) * 0.618 % 1 - 0.5) * 0.8 * counts[bins] / counts.max()


def response_figure(effects: Sequence[Effect], link: Link, others: Sequence[Effect] = ()) -> Figure:
    """A dependence plot for each factor, with the trend of `others` dashed."""
    figure, all_axes = panels(len(effects), 3, 2.3)
    beside = {other.factor.name.casefold(): other for other in others}
    for axes, effect in zip(all_axes, effects, strict=True):
        if effect.factor.kind is Kind.CATEGORICAL:
            _class_means(axes, effect)
            axes.set_xlabel(shap_label(link), size=9)
        else:
            _dependence(axes, effect, beside.get(effect.factor.name.casefold()))
            axes.set_xlabel(axis_title(effect.factor), size=9)
    for axes, effect in zip(all_axes[::3], effects[::3], strict=True):
        if effect.factor.kind is not Kind.CATEGORICAL:
            axes.set_ylabel(shap_label(link), size=9)
    return figure


def _dependence(axes: Axes, effect: Effect, other: Effect | None) -> None:
    x, y = _placed(effect)
    axes.axhline(0, color=GREY, linewidth=0.8)
    if not len(x):
        return
    line = trend(x, y)
    shown = (x >= line.x[0]) & (x <= line.x[-1])
    axes.plot(x[shown], y[shown], "o", ms=2.2, mew=0, color=BLUE, alpha=0.4)
    axes.plot(*line, color=ORANGE, linewidth=1.8)
    if other and other.factor.kind is effect.factor.kind and len((theirs := _placed(other))[0]):
        axes.plot(*trend(*theirs), "--", color="black", linewidth=1.2)
    _mark_thresholds(axes, effect)
    quantity_axis(axes, effect.factor)


def quantity_axis(axes: Axes, factor: Factor) -> None:
    axes.locator_params(nbins=4)
    if factor.kind is Kind.CIRCULAR:
        axes.set_xticks(range(0, 361, 90))


def _placed(effect: Effect) -> tuple[Floats, Floats]:
    kept = on_scale(effect.factor, effect.values)
    return effect.values[kept], effect.shap[kept]


def _mark_thresholds(axes: Axes, effect: Effect) -> None:
    found = effect.response
    start, end = found.sensitive_from, found.sensitive_to
    if np.isnan(start):
        return
    axes.set_title(found.shape.label, size=9, loc="right", y=1, color="#4d5760")
    for span in [(start, end)] if start <= end else [(start, 360), (0, end)]:
        axes.axvspan(*span, color=ORANGE, alpha=0.1, linewidth=0)
    for name, x, y in (("T1", found.t1, 0.03), ("T2", found.t2, 0.13)):
        if np.isfinite(x):
            axes.axvline(x, color="black", linewidth=0.7, linestyle=":")
            axes.text(x, y, f" {name}", size=8, transform=axes.get_xaxis_transform())


def _class_means(axes: Axes, effect: Effect) -> None:
    codes, inverse, counts = np.unique(effect.values, return_inverse=True, return_counts=True)
    means = np.bincount(inverse, effect.shap) / counts
    shown = np.argsort(-np.abs(means) * counts, kind="stable")[:MOST_CLASSES]
    shown = shown[np.argsort(-means[shown], kind="stable")]
    signed_bars(axes, means[shown])
    name_classes(axes, effect.factor, codes[shown])


def name_classes(axes: Axes, factor: Factor, codes: Floats) -> None:
    """Over pale bars, since labels beside them would leave no room for the plot."""
    for bar in axes.patches:
        bar.set_alpha(0.45)
    across = axes.get_yaxis_transform()
    for row, code in enumerate(codes):
        label = shortened(factor.label(code), 36)
        axes.text(0.02, row, label, size=7.5, va="center", transform=across, in_layout=False)
    axes.set(yticks=[], ylim=(len(codes) - 0.4, -0.6))
    axes.locator_params("x", nbins=4)
    axes.set_title(axis_title(factor), size=9, loc="right", y=1)


def signed_bars(axes: Axes, values: Floats, starts: Floats | float = 0.0) -> None:
    """Warm where they raise the index, and cool where they lower it."""
    colours = [ORANGE if value > 0 else BLUE for value in values]
    axes.barh(range(len(values)), values, 0.7, starts, color=colours)
    axes.axvline(np.ravel(starts)[-1], color=GREY, linewidth=0.8)


def comparison_figure(pairs: Sequence[Pair]) -> Figure:
    figure, (both, change) = panels(2, 2, 1 + 0.3 * len(pairs))
    rows = np.arange(len(pairs))
    own = [100 * pair.effect.relative_importance for pair in pairs]
    other = [100 * pair.other.relative_importance for pair in pairs]
    both.barh(rows - 0.2, own, 0.4, color=BLUE, label=tr("Model"))
    both.barh(rows + 0.2, other, 0.4, color=GREY, label=tr("Other model"))
    both.legend(loc="lower right", fontsize=8, frameon=False)
    both.set_xlabel(tr("Relative importance (%)"), size=9)
    name_rows(both, [pair.effect.factor.name for pair in pairs])
    signed_bars(change, np.subtract(own, other))
    change.set(ylim=both.get_ylim(), yticks=[])
    change.set_xlabel(tr("Model less other model (percentage points)"), size=9)
    return figure
