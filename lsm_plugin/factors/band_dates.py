"""The date of each band: from its time axis, its name or its file's name."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import PurePath

import numpy as np
from dateutil.parser import parse
from dateutil.relativedelta import relativedelta

from ..geodata.stack import Band, Stack
from ..runtime.errors import LsmError
from ..runtime.i18n import tr

YEAR = r"(?<!\d)((?:19|20)\d\d)"
MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
END = r"(?!\d|k?m(?![a-z])|deg|arc)"  # a cell size may follow a date
WITH_DAY = re.compile(YEAR + r"(?:([-_./年])(\d\d?)(?:\2|月)(\d\d?)|(\d\d)(\d\d))" + END)
WITH_DAY_OF_YEAR = re.compile(YEAR + r"(\d{3})(?!\d)")
WITH_MONTH = re.compile(YEAR + r"(?:[-_./ 年]m?(\d\d?)|m?(\d\d))" + END, re.IGNORECASE)
MONTH_FIRST = re.compile(r"(?<![\d.])(\d\d)[-_]" + YEAR + r"(?!\d)")
DAY_FIRST = re.compile(r"(?<!\d)(?:0?[1-9]|[1-3]\d)([-_./])(?:0?[1-9]|[1-3]\d)\1" + YEAR)
# CHIRPS's 2005.060708 is three months, and those of one year overlap.
WITH_MONTHS = re.compile(YEAR + r"\.(?:0[1-9]|1[0-2]){2,3}(?!\d)")
INITIALS = "".join(month[0] for month in MONTHS).upper() * 2  # a season is a run of these, as JJA
SPANISH = {
    "enero": "jan",
    "abril": "apr",
    "agosto": "aug",
    "diciembre": "dec",
}
MONTH_NAME = re.compile(f"(?<![a-z])({'|'.join([*MONTHS, *SPANISH])})")
TIME_UNITS = re.compile(r"(second|minute|hour|day|month|year)s? since (.+)", re.IGNORECASE)
REAL_CALENDARS = ("standard", "gregorian", "proleptic_gregorian")


def dated_bands(stack: Stack) -> list[tuple[np.datetime64, Band]]:
    """Each date is a day, a month or a year, as it was given."""
    name = full_name(stack.bands[0])
    axis, named = [np.datetime64(day) for day in _time_axis(stack)], date_in(name)
    own = [
        date_in(b.factor.name) if not b.factor.name.startswith(stack.name) else None
        for b in stack.bands
    ]
    dates = axis or (own if None not in own else _from_file_name(named, len(stack.bands)))
    if not dates:
        message = tr(
            "The {count} bands of “{name}” have no dates. Put one such as 2005-10 or 2005-10-08 "
            "in the name of each file or band."
        )
        raise LsmError(message.format(count=len(stack.bands), name=name))
    return [(day, band) for day, band in zip(dates, stack.bands, strict=True) if day is not None]


def full_name(band: Band) -> str:
    """Its layer's name, or its file's where QGIS cut that at the first dot to name the layer."""
    source = band.file.source
    stem = PurePath(source.path).stem
    return stem if stem.partition(".")[0] == source.name else source.name


def date_in(name: str) -> np.datetime64 | None:
    """None too where the day and the month could be either way round."""
    with suppress(ValueError):
        if match := WITH_DAY.search(name):
            return _dated(match[1], match[3] or match[5], match[4] or match[6])
        if match := WITH_DAY_OF_YEAR.search(name):
            return np.datetime64(datetime.strptime(match[0], "%Y%j").date())
        if match := WITH_MONTH.search(name):
            return _dated(match[1], match[2] or match[3])
        if DAY_FIRST.search(name) or WITH_MONTHS.search(name):
            return None
        if match := MONTH_FIRST.search(name):
            return _dated(match[2], match[1])
        if match := re.search(YEAR + r"(?!\d)", name):
            if month := MONTH_NAME.search(name.casefold()):
                return _dated(match[1], MONTHS.index(SPANISH.get(month[1], month[1])) + 1)
            for season in re.findall("[A-Z]{3,}", name):
                if season in INITIALS:
                    return _dated(match[1], INITIALS.index(season) + 1)
            return _dated(match[1])
    return None


def _dated(*parts: str | int) -> np.datetime64:
    return np.datetime64("-".join(f"{part:0>2}" for part in parts))


def _from_file_name(first: np.datetime64 | None, count: int) -> list[np.datetime64]:
    """One band, or a year's months or days."""
    if first is None or count == 1:
        return [] if first is None else [first]
    year = first.astype("datetime64[Y]")
    dates = np.arange(year, year + 1, dtype=f"datetime64[{'M' if count == 12 else 'D'}]")
    return list(dates) if first == year and len(dates) == count else []


def _time_axis(stack: Stack) -> list[date]:
    """By the CF conventions of NetCDF."""
    with stack.bands[0].file.opened() as dataset:
        about = dataset.GetMetadata()
        places = [dataset.GetRasterBand(band.number).GetMetadata() for band in stack.bands]
    for key, text in about.items():
        axis, units = key.removesuffix("#units"), TIME_UNITS.match(text)
        if key.endswith("#units") and units and f"NETCDF_DIM_{axis}" in places[0]:
            if (kind := about.get(f"{axis}#calendar", "standard")).lower() not in REAL_CALENDARS:
                message = tr("“{name}” uses the {calendar} calendar. Convert it to real dates.")
                raise LsmError(message.format(name=stack.name, calendar=kind))
            origin, unit = (
                parse(units[2], default=datetime(1, 1, 1), ignoretz=True),
                units[1].lower(),
            )
            return [_after(origin, unit, float(place[f"NETCDF_DIM_{axis}"])) for place in places]
    return []


def _after(origin: datetime, unit: str, amount: float) -> date:
    if unit in ("month", "year"):
        return (origin + relativedelta(months=int(amount * (12 if unit == "year" else 1)))).date()
    return (origin + timedelta(**{f"{unit}s": amount})).date()
