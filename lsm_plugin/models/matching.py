"""A user's factors as a model knows them: by name, and categories by label."""

from dataclasses import dataclass, field
from typing import override

import numpy as np

from ..geodata.attribute_table import read_labels
from ..geodata.factor import LARGEST_CODE, Factor, Kind
from ..geodata.features import Features
from ..geodata.grid import Window
from ..geodata.parsing import cut_names, plain_text
from ..geodata.raster_file import blank_undeclared
from ..geodata.stack import Band, Stack
from ..runtime.arrays import Floats
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .likeness import require_alike
from .model import Model

UNKNOWN = 2 * LARGEST_CODE  # the code of a category that the model has no code for


@dataclass(frozen=True)
class _RecodedStack(Stack):
    recodings: dict[int, dict[int, int]] = field(default_factory=dict)  # by the band's index

    @override
    def read(self, window: Window | None = None) -> Floats:
        values = super().read(window)
        for band, recoding in self.recodings.items():
            old, new = np.array(sorted(recoding.items()), np.float32).T
            place = np.searchsorted(old[:-1], values[band])
            np.copyto(values[band], new[place], where=values[band] == old[place])
        return values


def matched(model: Model, stack: Stack, progress: Progress, lenient: bool) -> Stack:
    """The stack with the model's factors, in its order, and read in its category codes."""
    stack, recodings = stack.select(model.names), {}
    require_alike(model, stack, progress, lenient)
    for index, (known, band) in enumerate(zip(model.factors, stack.bands, strict=True)):
        if known.kind == Kind.CATEGORICAL and known.labels:
            recodings[index] = _recoding(known, _labels(model, known, band, progress))
    changed = {index: recoding for index, recoding in recodings.items() if recoding}
    return _RecodedStack(stack.name, stack.grid, stack.described(model.factors).bands, changed)


def matched_fields(model: Model, features: Features) -> Floats:
    """The fields named after the model's factors, as (factors, rows)."""
    if missing := [name for name in model.names if not features.find(name)]:
        message = tr(
            "“{name}” lacks {count} of the fields that the model needs: {missing}. It has "
            "{present}. Add or rename them."
        )
        lists = {"missing": ", ".join(missing), "present": ", ".join(features.columns)}
        hint = cut_names(missing, features.columns)
        raise LsmError(message.format(name=features.name, count=len(missing), **lists) + hint)
    with np.errstate(over="ignore"):
        values = np.array([_field(model, factor, features) for factor in model.factors], np.float32)
    return blank_undeclared(values)


def _field(model: Model, factor: Factor, features: Features) -> Floats:
    """Categories may be labels, or codes unless training made the codes up."""
    if factor.kind != Kind.CATEGORICAL:
        return features.numbers(factor.name)
    words, rows = np.unique(features.texts(factor.name), return_inverse=True)
    by_label, coded = _codes(factor), not _has_own_codes(model, factor)
    exact = {label: code for code, label in factor.labels.items()}

    def code(word: str) -> float:
        if _plain(word) in by_label:
            return exact.get(word, by_label[_plain(word)])
        return (_whole_number(word) if coded else UNKNOWN) if word else np.nan

    return np.array([code(word) for word in words.tolist()], float)[rows]


def _whole_number(word: str) -> float:
    try:
        number = float(word.replace(",", "."))
    except ValueError:
        return UNKNOWN
    return number if number.is_integer() else UNKNOWN


def _has_own_codes(model: Model, factor: Factor) -> bool:
    """Training numbers the words of a text field itself, so no other layer shares those codes."""
    return model.cell_size is None and bool(factor.labels)


def _labels(model: Model, known: Factor, band: Band, progress: Progress) -> dict[int, str]:
    with band.file.opened() as dataset:
        labels = dict(band.factor.labels) or read_labels(dataset.GetRasterBand(band.number))
    words = {"factor": known.name, "name": band.file.source.name, "count": len(known.labels)}
    if not labels and _has_own_codes(model, known):
        message = tr(
            "The model knows the {count} categories of “{factor}” by their labels, and “{name}” "
            "has none. Make the factor with Category factor, or give it an attribute table."
        )
        raise LsmError(message.format(**words))
    if not labels:
        message = tr(
            "“{factor}” has no labels in “{name}”, so its codes were taken to mean the same as "
            "the {count} that the model was trained on."
        )
        progress.warn(message.format(**words))
    return labels


def _recoding(known: Factor, labels: dict[int, str]) -> dict[int, int]:
    """The codes that mean something else to the model, with what they mean to it."""
    codes = _codes(known)

    def new(code: int) -> int:
        if code not in labels:
            return UNKNOWN
        if labels[code] == known.labels.get(code):
            return code
        return codes.get(_plain(labels[code]), UNKNOWN)

    either = labels.keys() | known.labels.keys() if labels else set()
    return {code: new(code) for code in either if new(code) != code}


def _codes(factor: Factor) -> dict[str, int]:
    return {_plain(label): code for code, label in sorted(factor.labels.items(), reverse=True)}


def _plain(label: str) -> str:
    return " ".join(plain_text(label).casefold().split())
