"""The rasters of a period: how long each one stands for, and its part in an annual total."""

import re
from calendar import monthrange
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..geodata.stack import Band, Stack
from ..runtime.arrays import Array
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .band_dates import dated_bands, full_name
from .rates import MONTH, YEAR, Rate

SPANS = {"D": 1, "M": MONTH, "Y": YEAR}
PARTS_OF_A_MONTH = (3, 6)
# IMERG, TRMM and ERA5 hold rates, scaled values or m, and their GeoTIFFs may not say so.
SELDOM_AMOUNTS = re.compile(r"3B-(MO|DAY)|3B4[23]|(?<![a-z])ERA-?5", re.IGNORECASE)

type Season = tuple[list[Band], float]  # and what their mean is multiplied by


@dataclass(frozen=True)
class Series:
    """In order of time."""

    days: Array
    bands: list[Band]
    spans: set[float]  # the days that the dates name: a day, a month or a year
    step: float  # the usual days from one to the next
    unit: str
    first: np.datetime64
    last: np.datetime64

    @classmethod
    def of(
        cls, rasters: Sequence[Stack], first: np.datetime64, last: np.datetime64, unit: str
    ) -> "Series":
        """A given `unit` replaces those that the rasters state."""
        dated = sorted((pair for one in rasters for pair in dated_bands(one)), key=lambda p: p[0])
        days = _spread_parts(np.array([day for day, _ in dated], "datetime64[D]"))
        _require_one_a_day(days, [band for _, band in dated])
        inside = (days >= first) & (days <= last)
        if not inside.any():
            message = tr(
                "0 of the {count} rasters lie in the period {first} to {last}: they run from "
                "{start} to {end}. Change the period."
            )
            raise LsmError(
                message.format(count=len(days), first=first, last=last, start=days[0], end=days[-1])
            )
        kept = [pair for pair, wanted in zip(dated, inside, strict=True) if wanted]
        bands, gaps = [band for _, band in kept], np.diff(days[inside]).astype(int)
        spans = {SPANS[np.datetime_data(day.dtype)[0]] for day, _ in kept}
        step = float(np.quantile(gaps, 0.25)) if len(gaps) else max(*spans, MONTH)
        return cls(days[inside], bands, spans, step, unit or _one_unit(bands, step), first, last)

    @property
    def name(self) -> str:
        return full_name(self.bands[0])

    @cached_property
    def rate(self) -> Rate:
        """Only a total needs a unit that is understood."""
        if (rate := Rate.of(self.unit)) is None:
            message = tr(
                "“{name}” is in “{unit}”, which does not read as an amount or a rate. Give UNIT, "
                "such as mm, mm/day or 0.1 mm."
            )
            raise LsmError(message.format(name=self.name, unit=self.unit))
        return rate

    @property
    def annual_unit(self) -> str:
        return f"{self.rate.amount}/yr" if self.rate.amount else ""

    @property
    def is_yearly(self) -> bool:
        lone = len(self.bands) == 1
        return self.step > 300 or (lone and (Rate.of(self.unit) or Rate()).per == YEAR)

    def spanned(self, unit: str) -> Array:
        """Each day, month or year that the period touches."""
        first, last = np.array([self.first, self.last]).astype(unit).astype(int)
        return np.arange(first, last + 1).astype(unit)


def _spread_parts(days: Array) -> Array:
    """CHIRPS numbers a month's ten-day parts 1 to 3, and its five-day parts 1 to 6."""
    months = days.astype("datetime64[M]")
    part = (days - months).astype(int)
    count = part.max() + 1
    if count in PARTS_OF_A_MONTH and len(set(part)) == count and 1 < len(set(months)) < len(days):
        return months + (part * 30 // count).astype("timedelta64[D]")
    return days


def _require_one_a_day(days: Array, bands: list[Band]) -> None:
    for at in np.flatnonzero(days[1:] == days[:-1]):
        if bands[at].file is bands[at + 1].file:
            message = tr("Several bands of “{first}” are dated {date}. Sum them up to one a day.")
        else:
            message = tr("Two rasters are dated {date}: “{first}” and “{second}”. Leave one out.")
        first, second = map(full_name, bands[at : at + 2])
        raise LsmError(message.format(date=days[at], first=first, second=second))


def _one_unit(bands: list[Band], step: float) -> str:
    """A file that states none may join plain amounts, but not rates."""
    stated = {band.file for band in bands if band.factor.unit}
    units = list(dict.fromkeys(band.factor.unit for band in bands if band.factor.unit))
    if not units:
        return ""
    rates = [rate.each(step) if (rate := Rate.of(unit)) else unit.casefold() for unit in units]
    is_rate = isinstance(rates[0], Rate) and rates[0] != Rate(rates[0].amount)
    if is_rate and any(band.file not in stated for band in bands):
        units.append(tr("no unit"))
    elif len(set(rates)) == 1:
        return min(units, key=len)
    message = tr(
        "The period's rasters have different units: {units}. Convert them to one, or give UNIT if "
        "they are the same."
    )
    raise LsmError(message.format(units=", ".join(units)))


def seasons(series: Series, progress: Progress) -> list[Season]:
    """The parts of an annual total."""
    if not series.unit and SELDOM_AMOUNTS.search(series.name):
        message = tr(
            "“{name}” states no unit, and IMERG, TRMM and ERA5 often hold rates or scaled values. "
            "Give UNIT, such as mm, mm/hr, 0.001 mm/hr or m/day."
        )
        raise LsmError(message.format(name=series.name))
    scale = series.rate.scale
    unscaled = _years(series) if series.is_yearly else _months(series)
    found = [(bands, weight * scale) for bands, weight in unscaled]
    if not series.unit:
        progress.info(tr("The rasters state no unit, so they count as amounts, not as rates."))
    message = tr(
        "The rasters are {step:.0f} days apart. A year's total is {times:,.8g} times their mean."
    )
    progress.info(message.format(step=series.step, times=sum(weight for _, weight in found)))
    return found


def _years(series: Series) -> list[Season]:
    """Every July is also a year apart, and a sum of months often keeps their unit."""
    per = series.rate.per
    if not (per == YEAR or (series.spans == {YEAR} and per != MONTH)):
        message = tr(
            "The rasters of “{name}” are a year apart, but by their dates or their unit each may "
            "hold only part of it, and an annual total would be too low. Add the other months."
        )
        raise _unless_years(message.format(name=series.name))
    return [(series.bands, YEAR / (per or YEAR))]


def _months(series: Series) -> list[Season]:
    if series.step < 0.9 * max(series.spans) or _has_coarser_file(series):
        message = tr(
            "Some rasters of the period stand for a year or a month, and others for shorter "
            "times. Give rasters of one kind."
        )
        raise LsmError(message)
    each_month = next((n for n in (1, 3, 6) if abs(series.step * n / MONTH - 1) < 0.1), 0)
    if not (each_month or series.rate.per or series.step == 1):
        message = tr(
            "The rasters of “{name}” are {step:.0f} days apart. A total needs yearly, monthly, "
            "ten-day, five-day or daily ones."
        )
        raise LsmError(message.format(name=series.name, step=series.step))
    if each_month == 1 and series.rate == Rate("m"):
        message = tr(
            "The months of “{name}” are in m, which in ERA5 means m a day. Give m/day or m/month "
            "as UNIT, or choose the statistic Mean."
        )
        raise LsmError(message.format(name=series.name))
    months = series.days.astype("datetime64[M]").astype(int) % 12
    if absent := sorted(set(range(12)) - set(months.tolist())):
        message = tr(
            "No raster of “{name}” in the period is of month {months}, so an annual total would be "
            "too low. Add those months, or lengthen the period."
        )
        listed = ", ".join(str(month + 1) for month in absent)
        raise _unless_years(message.format(name=series.name, months=listed))
    spanned = series.spanned("datetime64[M]").tolist()

    def season(month: int) -> Season:
        bands = [band for band, own in zip(series.bands, months, strict=True) if own == month]
        days = np.mean([monthrange(d.year, d.month)[1] for d in spanned if d.month == month + 1])
        if per := series.rate.per:
            return bands, 1.0 if per == MONTH else float(days / per)
        return bands, float(each_month or days)

    return [season(month) for month in range(12)]


def _has_coarser_file(series: Series) -> bool:
    """A time axis dates a month by one of its days, so only the steps in a file show its kind."""
    days = defaultdict(list)
    for band, day in zip(series.bands, series.days.astype(int), strict=True):
        days[band.file].append(day)
    steps = [np.diff(own).min() for own in days.values() if len(own) > 1]
    return series.step < 0.9 * MONTH and any(step > 1.5 * series.step for step in steps)


def _unless_years(message: str) -> LsmError:
    remedy = tr(
        "If each raster holds a whole year's total, choose the statistic Mean, or name each file "
        "by its year alone."
    )
    return LsmError(f"{message} {remedy}")


def report_gaps(series: Series, total: bool, progress: Progress) -> None:
    unit = f"datetime64[{'D' if series.step == 1 else 'Y' if series.is_yearly else 'M'}]"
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
