"""What the codes of a class map mean. Another program's may run the other way, or lack a class."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..factors.stacking import with_table_labels
from ..geodata.stack import Stack
from ..runtime.arrays import Floats
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .classes import CLASSES_METHOD, class_labels
from .options import MOST_CLASSES

OPPOSED = -0.3  # the correlation of two maps, below which one may be reversed
# In English, Spanish, Portuguese, Italian, French, German and Chinese.
VERY = (
    "very|extremely|(?<=high)est|(?<=low)est|muy|muito|molto|très|tres|sehr"
    "|极|極|很|非常|(?=[不非]易)"
)
LEVEL_WORDS = {
    -1: r"\b(low(er)?|baj[oa]|baix[oa]|bass[oa]|faible|gering\w*|niedrig\w*)\b"
    "|低|[不非]易",
    0: r"\b(moderate|medium|m[eé]di[oa]|modera[dt][oa]|moyen(ne)?|mittel|mittlere\w?)\b|中",
    1: r"\b(high(er)?|alt[oa]|eleva[dt][oa]|élevée?|forte?|hoch|hohe\w?|höchste\w?)\b|高",
}


@dataclass(frozen=True)
class ClassKey:
    names: dict[int, str]  # of every code from 1 to the highest
    levels: dict[int, float]  # of those that the map itself calls low, high or the like
    is_known: bool  # whether the map says which way it runs


def class_key(classes: Stack, progress: Progress) -> ClassKey:
    """A map's own labels where it has them, and ours where it has none."""
    labels = own_labels(classes)
    levels = levels_of({code: labels[code] for code in labels if 1 <= code <= MOST_CLASSES})
    if is_ours(classes):
        return ClassKey(labels, levels, True)
    held = classes.first().scan(lambda _, values: _highest_class(classes.name, values), progress)
    count, is_known = max([*held, *levels]), len(set(levels.values())) > 1
    if not is_known:
        message = tr(
            "The labels of “{name}” do not say which class is high, so 1 is read as the lowest "
            "and {count} as the highest."
        )
        progress.info(message.format(name=classes.name, count=count))
    usual = class_labels(count, in_words=not levels)
    return ClassKey({code: labels.get(code, usual[code]) for code in usual}, levels, is_known)


def is_ours(classes: Stack) -> bool:
    return classes.bands[0].factor.recipe.get("method") == CLASSES_METHOD


def own_labels(classes: Stack) -> dict[int, str]:
    """From the attribute table. A map whose labels fall as its codes rise is refused."""
    labels = dict(with_table_labels(classes.first()).factors[0].labels)
    levels = levels_of(labels)
    for lower, upper in pairwise(sorted(levels)):
        if levels[lower] > levels[upper]:
            message = tr(
                "In “{name}”, {lower} is “{first}” and {upper} is “{second}”, but higher values "
                "must mean more susceptible ground. Renumber it with Reclassify by table."
            )
            words = {"first": labels[lower], "second": labels[upper]}
            raise LsmError(message.format(name=classes.name, lower=lower, upper=upper, **words))
    return labels


def runs_backwards(name: str, other: str) -> str:
    message = tr(
        "“{name}” is low where “{other}” is high, and higher values must mean more susceptible "
        "ground. If it runs the other way, renumber it with Reclassify by table."
    )
    return message.format(name=name, other=other)


def levels_of(labels: Mapping[int, str]) -> dict[int, float]:
    """From −2 for very low to 2 for very high, for the labels that say such a thing."""
    levels = {}
    for code, label in labels.items():
        words, stressed = re.subn(VERY, " ", re.sub(r"[\d_]", " ", label.casefold()))
        if said := [level for level, word in LEVEL_WORDS.items() if re.search(word, words)]:
            levels[code] = sum(said) / len(said) * (2 if stressed else 1)
    return levels


def low_class_count(names: Sequence[str]) -> int:
    """How many classes a planner reads as safe: those called low, or else the lower half."""
    levels = levels_of(dict(enumerate(names, 1)))
    return max((code for code in levels if levels[code] < 0), default=max(len(names) // 2, 1))


def _highest_class(name: str, values: Floats) -> int:
    known = values[values == values]
    if not known.all():
        message = tr(
            "“{name}” holds 0, which may be a class or no data. Number its classes from 1, or set "
            "0 as no-data in its properties."
        )
        raise LsmError(message.format(name=name))
    if (bad := known[(known != np.round(known)) | (known < 0) | (known > MOST_CLASSES)]).size:
        message = tr(
            "“{name}” holds {value:g}, so it is not a map of classes from 1 to {limit}. "
            "Run Classify a map on it first."
        )
        raise LsmError(message.format(name=name, value=bad[0], limit=MOST_CLASSES))
    return int(known.max(initial=0))
