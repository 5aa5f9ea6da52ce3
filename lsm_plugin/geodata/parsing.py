"""Field names, numbers and dates as people type them."""

import re
from collections.abc import Collection, Iterable
from datetime import datetime
from unicodedata import normalize

import numpy as np

from ..runtime.arrays import Array, Floats
from ..runtime.errors import LsmError
from ..runtime.i18n import tr

MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—", "?", "unknown"})
PADDING = str.maketrans("−", "-", " '\u00a0\u202f\u2009")
INVISIBLE = str.maketrans("\u00a0\u202f\u2007\u2009\u3000", "     ", "\u200b\u2060\ufeff\u00ad")
GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
DECIMAL_COMMA = re.compile(r"[-+]?(\d*|[1-9]\d{0,2}(\.\d{3})+),\d+(e[-+]?\d+)?", re.IGNORECASE)
DAY_OR_MONTH_FIRST = re.compile(r"(\d{1,2})([-./])\s*(\d{1,2})\2\s*\d{2,4}\b")
SPREADSHEET_EPOCH = np.datetime64("1899-12-30")
SHAPEFILE_LETTERS = 10  # in a field's name
NO_DAY = np.datetime64("NaT", "D")


def plain_name(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", plain_text(name).casefold())


def find_name(present: Collection[str], *names: str) -> str | None:
    known = {plain_name(name): name for name in present}
    found = (name if name in present else known.get(plain_name(name)) for name in names)
    return next(filter(None, found), None)


def require_name(layer: str, present: Collection[str], name: str) -> str:
    if found := find_name(present, name):
        return found
    message = tr("“{name}” has no field “{field}”. Choose one of its {count} fields: {present}.")
    words = {"count": len(present), "present": ", ".join(list(present)[:40])}
    raise LsmError(message.format(name=layer, field=name, **words) + cut_names([name], present))


def cut_names(some: Iterable[str], others: Collection[str]) -> str:
    """A sentence to add to an error, if a name in either list looks like the start of one in the
    other. They are never matched: `distance_t` may be the distance to roads or to faults."""
    pairs = (sorted((one, other), key=len) for one in some for other in others)
    for short, long in pairs:
        start = long.encode()[:SHAPEFILE_LETTERS].decode(errors="ignore")
        if start != long and start.casefold() == short.casefold():
            message = tr(
                "“{short}” may be “{long}”, as a shapefile shortens it. Save the features as a "
                "GeoPackage instead, and repeat the steps from there."
            )
            return " " + message.format(short=short, long=long)
    return ""


def texts(column: Array) -> Array:
    values = np.ma.getdata(column)
    if values.dtype.kind == "f":
        distinct, places = np.unique(values, return_inverse=True)
        digits = [np.format_float_positional(v, trim="-") if v == v else "" for v in distinct]
        return np.array(digits, str)[places]
    missing = np.isnat(values) if values.dtype.kind == "M" else np.ma.getmaskarray(column)
    words = np.ascontiguousarray(values.astype(str))
    if words.view(np.uint32).max(initial=0) > 127:
        distinct, places = np.unique(words, return_inverse=True)
        words = np.array([plain_text(word) for word in distinct.tolist()], str)[places]
    return np.where(missing, "", np.char.strip(words))


def plain_text(word: str) -> str:
    """Spelt so that two labels that look the same are the same."""
    return normalize("NFC", word).translate(INVISIBLE).strip()


def numbers(column: Array, place: str, first_row: int = 1) -> Floats:
    """`place` names the column in errors, which count its rows from `first_row`."""
    if column.dtype.kind in "biuf":
        return np.ma.filled(column.astype(np.float64), np.nan)
    words = column if column.dtype.kind == "U" else texts(column)
    try:
        return _as_bytes(words).astype(np.float64)
    except ValueError:
        distinct, rows = np.unique(words, return_inverse=True)
    bare = [normalize("NFKC", word).strip().translate(PADDING) for word in distinct.tolist()]
    marks = str.maketrans(",", ".", ".") if _decimal_comma(bare, place) else {ord(","): None}
    values = np.full(len(bare), np.nan)
    for n, word in enumerate(bare):
        try:
            if word.casefold() not in MISSING:
                values[n] = float(word.translate(marks))
        except ValueError:
            message = tr("{place} holds “{value}” in row {row}, which is not a number. Correct it.")
            row = np.argmax(rows == n) + first_row
            raise LsmError(message.format(place=place, value=distinct[n], row=row)) from None
    return values[rows]


def _as_bytes(words: Array) -> Array:
    """If they are ASCII, since NumPy parses bytes twice as fast."""
    letters = np.ascontiguousarray(words).view(np.uint32)
    is_ascii = 0 < letters.max(initial=0) < 128
    return letters.astype(np.uint8).view(f"S{words.itemsize // 4}") if is_ascii else words


def _decimal_comma(words: list[str], place: str) -> bool:
    """Whether a column's commas are decimal marks, as its own values must show."""
    commas = [word for word in words if "," in word and not re.search("[a-df-zA-DF-Z]", word)]
    if not commas:
        return False
    points = [word for word in words if "." in word and "," not in word]
    thousands = all(GROUPED.fullmatch(word.replace(".", ",")) for word in points)
    decimal = thousands and all(map(DECIMAL_COMMA.fullmatch, commas))
    if decimal == all(map(GROUPED.fullmatch, commas)):
        message = tr(
            "{place} holds “{value}”, where the comma may mark decimals or thousands. "
            "Write its numbers with a decimal point and no thousands separator."
        )
        raise LsmError(message.format(place=place, value=commas[0]))
    return decimal


def days(column: Array, place: str, first_row: int = 1) -> tuple[Array, Array]:
    """The first and last day of each date, year or month, with NaT where there is none."""
    if column.dtype.kind == "M":
        exact = column.astype("datetime64[D]")
        return exact, exact
    distinct, rows = np.unique(texts(column), return_inverse=True)
    words, spans = distinct.tolist(), []
    day_first = _day_first(words, place)
    for n, word in enumerate(words):
        try:
            spans.append(_span(word, day_first))
        except (ValueError, OverflowError):
            message = tr(
                "{place} holds “{value}” in row {row}, which is not a date. "
                "Write it as 2005-10-08, or as a year."
            )
            row = np.argmax(rows == n) + first_row
            raise LsmError(message.format(place=place, value=word, row=row)) from None
    first, last = np.array(spans, "datetime64[D]").reshape(-1, 2)[rows].T
    return first, last


def _day_first(words: Iterable[str], place: str) -> bool:
    matches = [match for match in map(DAY_OR_MONTH_FIRST.match, words) if match]
    day_first = any(int(match[1]) > 12 or match[2] == "." for match in matches)
    month_first = any(int(match[3]) > 12 for match in matches)
    doubtful = [match.string for match in matches if int(match[1]) != int(match[3])]
    if doubtful and day_first == month_first:
        message = tr(
            "{place} holds “{value}”, which is ambiguous: the day may come before or after the "
            "month. Write dates as year-month-day, such as 2005-10-08."
        )
        raise LsmError(message.format(place=place, value=doubtful[0]))
    return day_first


def _span(word: str, day_first: bool) -> tuple[np.datetime64, np.datetime64]:
    from dateutil.parser import parse

    if word.casefold() in MISSING | {"0"}:
        return NO_DAY, NO_DAY
    if re.fullmatch(r"\d{5}(\.\d+)?", word):
        day = SPREADSHEET_EPOCH + np.timedelta64(int(float(word)), "D")
        return day, day
    word = re.sub("[年月]", "-", word).replace("日", " ").strip("- ")
    word = re.sub(r"^(\d{4})(\.0+|[.]?(\d\d))$", r"\1-\3", word).strip("-")
    day_first = day_first and bool(DAY_OR_MONTH_FIRST.match(word))
    # What the text leaves out differs between two readings with different defaults.
    defaults = datetime(2000, 1, 1), datetime(2004, 12, 31)
    first, last = (parse(word, default=d, dayfirst=day_first, ignoretz=True) for d in defaults)
    if first.year != last.year:
        raise ValueError(word)
    return np.datetime64(first.date()), np.datetime64(last.date())
