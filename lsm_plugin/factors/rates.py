"""A raster's unit, read as an amount that may be per some time."""

import re
from dataclasses import dataclass
from unicodedata import normalize

MONTH, YEAR = 365.25 / 12, 365.25  # in days
TIMES = {
    "s(ec(ond)?)?s?": 1 / 86400,
    "h(ou)?r?s?": 1 / 24,
    "d(ay|[ií]a)?s?|24 ?h": 1,
    "mo(n(th)?)?s?|mes": MONTH,
    "a(nnum|ño)?|y(ea)?r?s?": YEAR,
    "pentad|dekad": None,  # CHIRPS's parts of a month differ in length, so each is an amount
}
LENGTHS = {"mm": "millimet(er|re)s?", "m": "met(er|re)s?"}
DEPTHS = LENGTHS | {"mm": LENGTHS["mm"] + "|(kg|l)/m2"}  # of water
TIME = "|".join(TIMES)
UNIT = re.compile(
    r"(?P<scale>\d+(\.\d+)?(?= ))? ?(?P<amount>[^\W\d]+?)( of water( equivalent)?)?"
    rf"(?P<area>/m2| ?m-2)?((/|(?<=/m2) ?)(?P<over>{TIME})| ?(?P<inverse>{TIME})-1)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Rate:
    amount: str = ""
    per: float | None = None  # in days. Without it, a raster holds the amount until the next one.
    scale: float = 1.0

    @classmethod
    def of(cls, unit: str) -> "Rate | None":
        """None if a part of the unit is not understood, since that part may be a time."""
        if not (plain := _plain(unit)):
            return cls()
        if not (match := UNIT.fullmatch(plain)):
            return None
        amount = match["amount"] + ("/m2" if match["area"] else "")
        time = match["over"] or match["inverse"] or ""
        return cls(
            next((key for key, words in DEPTHS.items() if _is(f"{key}|{words}", amount)), amount),
            next((days for words, days in TIMES.items() if _is(words, time)), None),
            float(match["scale"] or 1),
        )

    def each(self, days: float) -> "Rate":
        """What is compared of rasters that many days apart: in monthly ones, mm/month is mm."""
        same = self.per and abs(days / self.per - 1) < 0.1
        return Rate(self.amount.casefold(), None if same else self.per, self.scale)


def _plain(unit: str) -> str:
    """“[kg/(m^2*s)]” is “kg/m2 s”, and “mm·day⁻¹” is “mm day-1”."""
    text = re.sub(r"\*\*|[][()^]", "", normalize("NFKC", unit).replace("−", "-").replace(",", "."))
    text = re.sub(r"(?:[\s*·]|\.(?!\d))+", " ", text).strip()
    return re.sub(r"(?i) ?/ ?| per ", "/", text)


def _is(pattern: str, text: str) -> bool:
    return bool(re.fullmatch(pattern, text, re.IGNORECASE))
