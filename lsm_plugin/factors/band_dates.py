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
MONTHS = [
    "jan(uary)?|enero",
    "feb(ruary|rero)?",
    "mar(ch|zo)?",
    "apr(il)?|abril",
    "mayo?",
    "jun(e|io)?",
    "jul(y|io)?",
    "aug(ust)?|agosto",
    "sep(t|tember|tiembre)?|setiembre",
    "oct(ober|ubre)?",
    "nov(ember|iembre)?",
    "dec(ember)?|diciembre",
]
END = r"(?!\d|(?:\.\d+)?(?:(?:k?m|s)(?![a-z])|deg|arc))"  # a cell size may follow a date
WITH_DAY = re.compile(YEAR + r"(?:([-_./年])(\d\d?)(?:\2|月)(\d\d?)|(\d\d)(\d\d))" + END)
WITH_DAY_OF_YEAR = re.compile(YEAR + r"(\d{3})(?=(?:\d{6})?(?!\d))")  # AppEEARS adds a time
WITH_MONTH = re.compile(YEAR + r"(?:[-_./ 年]m?(\d\d?)|m?(\d\d))" + END, re.IGNORECASE)
MONTH_FIRST = re.compile(r"(?<![\d.])(?<!bio)(\d\d|(?<=_)\d)[-_]" + YEAR + r"(?!\d)")
DAY_FIRST = re.compile(r"(?<!\d)(?:0?[1-9]|[1-3]\d)([-_./])(?:0?[1-9]|[1-3]\d)\1" + YEAR)
# CHIRPS's 2005.060708 is three months, and those of one year overlap.
WITH_MONTHS = re.compile(YEAR + r"\.(?:0[1-9]|1[0-2]){2,3}(?!\d)")
INITIALS = "".join(month[0] for month in MONTHS).upper() * 2  # a season is a run of these, as JJA
TIME_UNITS = re.compile(r"(second|minute|hour|day|month|year)s? since (.+)", re.IGNORECASE)
GREGORIAN_REFORM = datetime(1582, 10, 15)


def dated_bands(stack: Stack) -> list[tuple[np.datetime64, Band]]:
    """Each date is a day, a month or a year, as it was given."""
    name = full_name(stack.bands[0])
    axis, named = [np.datetime64(day) for day in _time_axis(stack)], date_in(name)
    if len(axis) == 1 and named is not None and axis[0].astype(named.dtype) == named:
        axis = [named]  # one instant does not say how long it stands for
    own = [_own_date(band, stack.name) for band in stack.bands]
    dates = axis or (own if None not in own else _from_file_name(name, named, len(stack.bands)))
    if not dates:
        message = tr(
            "The bands of “{name}” have no dates. Put one such as 2005-10 or 2005-10-08 "
            "in the name of each file or band."
        )
        raise LsmError(message.format(name=name))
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
            words = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).casefold()
            for number, month in enumerate(MONTHS, 1):
                if re.search(f"(?<![a-z])({month})(rain|pre|ndvi|(?![a-z]))", words):
                    return _dated(match[1], number)
            for season in re.findall("[A-Z]{3,}", name):
                if season in INITIALS:
                    return _dated(match[1], INITIALS.index(season) + 1)
            return _dated(match[1])
    return None


def _dated(*parts: str | int) -> np.datetime64:
    return np.datetime64("-".join(f"{part:0>2}" for part in parts))


def _own_date(band: Band, layer: str) -> np.datetime64 | None:
    """A band without a name is called after its layer."""
    name = band.factor.name
    return None if name in (layer, f"{layer}_{band.number}") else date_in(name)


def _from_file_name(name: str, first: np.datetime64 | None, count: int) -> list[np.datetime64]:
    """One band, or a year's months or days. “2001-2012” may as well be twelve years."""
    years = [int(year) for year in re.findall(YEAR + r"(?!\d)", name)]
    if len(years) > 1 and 1 < count == max(years) - min(years) + 1:
        return []
    if first is None or count == 1:
        return [] if first is None else [first]
    year = first.astype("datetime64[Y]")
    unit = f"datetime64[{'M' if count == 12 else 'D'}]"
    dates = np.arange(year, year + np.timedelta64(1, "Y"), dtype=unit)
    return list(dates) if first == year and len(dates) == count else []


def _time_axis(stack: Stack) -> list[date]:
    """By the CF conventions of NetCDF."""
    with stack.bands[0].file.opened() as dataset:
        about = dataset.GetMetadata()
        places = [dataset.GetRasterBand(band.number).GetMetadata() for band in stack.bands]
    for key, text in about.items():
        axis, units = key.removesuffix("#units"), TIME_UNITS.match(text)
        if key.endswith("#units") and units and f"NETCDF_DIM_{axis}" in places[0]:
            calendar = about.get(f"{axis}#calendar", "standard")
            with suppress(ValueError, OverflowError):
                amounts = [float(place[f"NETCDF_DIM_{axis}"]) for place in places]
                return _days(amounts, units[1].lower(), units[2], calendar.lower())
            message = tr(
                "“{name}” counts {units} in the {calendar} calendar. Convert its time axis to the "
                "standard calendar, from a date after 1900."
            )
            raise LsmError(message.format(name=stack.name, units=text, calendar=calendar))
    return []


def _days(amounts: list[float], unit: str, since: str, calendar: str) -> list[date]:
    padded = re.sub(r"^\d+(?=-)", lambda year: year[0].zfill(4), since)
    origin = parse(padded, default=datetime(1, 1, 1), ignoretz=True)
    if unit in ("month", "year"):
        months = 12 if unit == "year" else 1
        return [(origin + relativedelta(months=int(n * months))).date() for n in amounts]
    ahead = _days_ahead(origin, calendar)
    return [(origin + timedelta(**{f"{unit}s": n}) + ahead).date() for n in amounts]


def _days_ahead(origin: datetime, calendar: str) -> timedelta:
    """Of Python's calendar. The standard one is Julian before the reform, and the Julian one has
    our leap years from 1901 to 2099."""
    is_standard = calendar in ("standard", "gregorian")
    if is_standard and origin < GREGORIAN_REFORM:
        year = origin.year - (origin.month <= 2)
        return timedelta(year // 100 - year // 400 - 2)
    is_recent_julian = calendar == "julian" and origin.year > 1900
    if is_standard or is_recent_julian or calendar == "proleptic_gregorian":
        return timedelta(0)
    raise ValueError(calendar)
