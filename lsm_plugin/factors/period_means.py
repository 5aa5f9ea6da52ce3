"""Dated rasters to a period's mean, or its mean annual total."""

import re
import tempfile
from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import batched
from pathlib import Path

import numpy as np

from ..geodata.factor import Factor
from ..geodata.grid import Grid, Window
from ..geodata.raster_writer import write_raster
from ..geodata.stack import Band, Stack
from ..geodata.warping import covering_window
from ..runtime.arrays import Array, Floats, Integers
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .band_dates import dated_bands
from .options_period import Statistic

BANDS_AT_ONCE = 12
# Rates, and how many of their time units a day has.
RATES = {"s(ec(ond)?)?s?": 86400, "h(ou)?r?s?": 24, "d(ay)?s?": 1}
MONTH, YEAR = "mon?(th)?s?", "(a(nnum)?|y(ea)?r?s?)"
PER = r"(?i)(/ ?|per ){0}$|((?<![a-z])|(?<=^mm)){0}(\*\*|\^)?-1$"

type Season = tuple[list[Band], float]  # and what their mean is multiplied by


@dataclass(frozen=True)
class _Series:
    """The period's rasters, in order of time."""

    days: Array
    bands: list[Band]
    step: float  # the usual days from one to the next
    by_month: bool  # some date names a month, or its unit is per month
    first: np.datetime64
    last: np.datetime64

    @property
    def name(self) -> str:
        return self.bands[0].file.source.name

    def spanned(self, unit: str) -> Array:
        """Each day, month or year that the period touches."""
        first, last = np.array([self.first, self.last]).astype(unit).astype(int)
        return np.arange(first, last + 1).astype(unit)


def period_factor(
    rasters: Sequence[Stack],
    first: np.datetime64,
    last: np.datetime64,
    statistic: Statistic,
    name: str,
    output: Path,
    progress: Progress,
    grid: Grid | None = None,
) -> None:
    """Both days are in the period. It is on `grid`, or on that of the first raster.

    A total adds up the mean of each calendar month, so that a gap does not lower it. A cell that
    never has a value in some calendar month has no total.
    """
    series, unit = _in_period(rasters, first, last), rasters[0].bands[0].factor.unit
    seasons, total = [(series.bands, 1.0)], statistic == Statistic.ANNUAL_TOTAL
    if total:
        seasons, unit = _seasons(series, unit)
    _report_gaps(series, total, progress)
    recipe = {"method": statistic.name.lower(), "first": str(first), "last": str(last)}
    factor = Factor(name or ("annual_total" if total else "period_mean"), unit=unit, recipe=recipe)
    every = Stack(series.name, series.bands[0].file.grid, tuple(series.bands))
    every = every.on(grid or every.grid)
    if (own := _own_cells(every)) is None:
        _write_sum(seasons, every.grid, factor, output, progress)
        return
    summing, resampling = progress.split(len(series.bands) * own.cells, 10 * every.grid.cells)
    with tempfile.TemporaryDirectory() as folder:
        _write_sum(seasons, own, factor, summed := Path(folder, output.name), summing)
        resampled = Stack.open(summed).on(every.grid)
        write_raster(output, every.grid, [factor], resampled.read, resampling)


def _own_cells(stack: Stack) -> Grid | None:
    """The files' cells under the stack's grid, if all share them and they need resampling. Their
    sum is then resampled once, in place of every raster."""
    first, *others = dict.fromkeys(band.file for band in stack.bands)
    if stack.grid.window_in(first.grid) or not all(f.grid.matches(first.grid) for f in others):
        return None
    return first.grid.part(covering_window(first, stack.grid)) if first.is_north_up else None


def _write_sum(
    seasons: list[Season], grid: Grid, factor: Factor, output: Path, progress: Progress
) -> None:
    gaps: list[int] = []

    def compute(window: Window) -> Floats:
        result, lacking = np.zeros(window.shape), np.zeros(window.shape, bool)
        for bands, weight in seasons:
            total, count = _known_sum(Stack(factor.name, grid, tuple(bands)), window, progress)
            with np.errstate(invalid="ignore"):
                result += total * weight / count
            lacking |= count < len(bands)
        gaps.append(int(np.count_nonzero(lacking & np.isfinite(result))))
        return result.astype(np.float32)

    write_raster(output, grid, [factor], compute, progress)
    if sum(gaps):
        message = tr(
            "{count:,} cells lack a value on some dates. Their other dates stand in for those."
        )
        progress.warn(message.format(count=sum(gaps)))


def _in_period(rasters: Sequence[Stack], first: np.datetime64, last: np.datetime64) -> _Series:
    dated = sorted((pair for stack in rasters for pair in dated_bands(stack)), key=lambda p: p[0])
    days = np.array([day for day, _ in dated], "datetime64[D]")
    gaps = np.diff(days).astype(int)
    if not gaps.all():
        twins = [dated[n][1].file.source.name for n in gaps.argmin() + np.arange(2)]
        message = tr("Two rasters are dated {date}: “{first}” and “{second}”. Leave one out.")
        raise LsmError(message.format(date=days[gaps.argmin()], first=twins[0], second=twins[1]))
    inside = (days >= first) & (days <= last)
    if not inside.any():
        message = tr(
            "0 of the {count} rasters lie in the period {first} to {last}: they run from {start} "
            "to {end}. Change the period."
        )
        raise LsmError(
            message.format(count=len(days), first=first, last=last, start=days[0], end=days[-1])
        )
    bands = [band for (_, band), kept in zip(dated, inside, strict=True) if kept]
    span, unit = {np.datetime_data(day.dtype)[0] for day, _ in dated}, bands[0].factor.unit
    by_year = span == {"Y"} or _is_per(YEAR, unit)
    by_month = not by_year and ("M" in span or _is_per(MONTH, unit))
    step = float(np.quantile(gaps, 0.25)) if len(gaps) else 365.0 if by_year else 30.4
    return _Series(days[inside], bands, step, by_month, first, last)


def _is_per(time: str, unit: str) -> bool:
    return bool(re.search(PER.format(time), unit))


def _seasons(series: _Series, unit: str) -> tuple[list[Season], str]:
    """The parts of an annual total, and its unit."""
    per_day = next((n for time, n in RATES.items() if _is_per(time, unit)), 0)
    amount = "mm" if unit.startswith("kg") else re.split("[/ ]", unit)[0]
    annual = f"{amount}/yr" if amount else ""
    step = min(series.step, 30.4) if series.by_month else series.step  # every July is no year
    if step > 300:
        return [(series.bands, 365.25 * per_day or 1.0)], annual
    each_month = next((n for n in (1, 3, 6) if abs(step * n / 30.4 - 1) < 0.1), 0)
    if not (each_month or per_day or step == 1):
        message = tr(
            "The rasters of “{name}” are {step:.0f} days apart. A total needs yearly, monthly, "
            "ten-day, five-day or daily ones."
        )
        raise LsmError(message.format(name=series.name, step=step))
    months = series.days.astype("datetime64[M]").astype(int) % 12
    if absent := sorted(set(range(12)) - set(months.tolist())):
        message = tr(
            "No raster of “{name}” in the period is of month {months}, so an annual total would be "
            "too low. Add those months, or lengthen the period. If a raster holds a whole year, "
            "name it by its year alone."
        )
        raise LsmError(
            message.format(name=series.name, months=", ".join(str(m + 1) for m in absent))
        )
    spanned = series.spanned("datetime64[M]").tolist()
    days = [
        np.mean([monthrange(day.year, day.month)[1] for day in spanned if day.month == month + 1])
        for month in range(12)
    ]
    groups = [
        [b for b, m in zip(series.bands, months, strict=True) if m == month] for month in range(12)
    ]
    return [(groups[m], days[m] * per_day or each_month or days[m]) for m in range(12)], annual


def _report_gaps(series: _Series, total: bool, progress: Progress) -> None:
    unit = f"datetime64[{'D' if series.step == 1 else 'Y' if series.step > 300 else 'M'}]"
    spanned = series.spanned(unit)
    if len(missing := np.setdiff1d(spanned, series.days.astype(unit))):
        found = tr("The period lacks rasters for {count:,} of its {total:,} dates: {dates}.")
        dates = ", ".join(map(str, missing[:12])) + ("…" if len(missing) > 12 else "")
        filled = (
            tr("The mean of the same season on other dates stands in for each.") if total else ""
        )
        progress.warn(
            f"{found.format(count=len(missing), total=len(spanned), dates=dates)} {filled}".strip()
        )


def _known_sum(stack: Stack, window: Window, progress: Progress) -> tuple[Floats, Integers]:
    """The sum and the count of each cell's known values."""
    total, count = np.zeros(window.shape), np.full(window.shape, len(stack.bands), np.int32)
    for bands in batched(stack.bands, BANDS_AT_ONCE):
        progress.check()
        values = replace(stack, bands=bands).read(window)
        if np.isnan(part := values.sum(axis=0)).any():
            missing = np.isnan(values)
            count -= missing.sum(axis=0, dtype=np.uint8)
            np.copyto(values, 0, where=missing)
            part = values.sum(axis=0)
        total += part
    return total, count
