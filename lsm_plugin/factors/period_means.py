"""Dated rasters to a period's mean, or its mean annual total."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from itertools import batched
from pathlib import Path

import numpy as np

from ..geodata.factor import Factor
from ..geodata.grid import Grid, Window
from ..geodata.raster_writer import write_raster
from ..geodata.stack import Stack
from ..geodata.warping import covering_window
from ..runtime.arrays import Floats, Integers
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .options_period import Statistic
from .period_series import Season, Series, report_gaps, seasons

BANDS_AT_ONCE = 12


def period_factor(
    rasters: Sequence[Stack],
    first: np.datetime64,
    last: np.datetime64,
    statistic: Statistic,
    name: str,
    output: Path,
    progress: Progress,
    grid: Grid | None = None,
    given_unit: str = "",
) -> None:
    """Both days are in the period. It is on `grid`, or on that of the first raster.

    A total adds up the mean of each calendar month, so that a gap does not lower it. A cell that
    never has a value in some calendar month has no total.
    """
    series, total = Series.of(rasters, first, last, given_unit), statistic == Statistic.ANNUAL_TOTAL
    parts = seasons(series, progress) if total else [(series.bands, 1.0)]
    unit = series.annual_unit if total else series.unit
    report_gaps(series, total, progress)
    recipe = {"method": statistic.name.lower(), "first": str(first), "last": str(last)}
    factor = Factor(name or ("annual_total" if total else "period_mean"), unit=unit, recipe=recipe)
    every = Stack(series.name, series.bands[0].file.grid, tuple(series.bands))
    every = every.on(grid or every.grid)
    if (own := _own_cells(every)) is None:
        _write_sum(parts, every.grid, factor, output, progress)
        return
    summing, resampling = progress.split(len(series.bands) * own.cells, 10 * every.grid.cells)
    with tempfile.TemporaryDirectory() as folder:
        _write_sum(parts, own, factor, summed := Path(folder, output.name), summing)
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
    parts: list[Season], grid: Grid, factor: Factor, output: Path, progress: Progress
) -> None:
    gaps: list[int] = []

    def compute(window: Window) -> Floats:
        result, lacking = np.zeros(window.shape), np.zeros(window.shape, bool)
        for bands, weight in parts:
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
