"""Why each of some points or polygons has the index that it has."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np

from ..geodata.factor import Factor, Kind
from ..geodata.features import Features
from ..geodata.grid import Grid
from ..geodata.stack import Stack
from ..models.counting import MapCounts
from ..models.matching import matched
from ..models.model import LABEL, Model
from ..runtime.arrays import Array, Floats
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..runtime.threads import cancellable, in_threads, single_blas
from .comparison import shared_factors
from .lime import Neighbourhood
from .options import EVALUATIONS
from .rows import fitted_rows, rows_where, some_rows
from .site_cells import SiteCells, site_cells
from .site_readings import Difference, Reading, difference_of, read_sites
from .wording import amount, reasons

MOST_SITES = 100_000
REFERENCE_ROWS = 1000


class Status(StrEnum):
    EXPLAINED = "explained"
    NO_DATA = "no_data"
    OFF_STACK = "off_stack"
    NO_GEOMETRY = "no_geometry"


@dataclass(frozen=True)
class Sites:
    features: Features
    grid: Grid
    cells: SiteCells
    reading: Reading
    lime: Floats
    lime_fit: Floats
    low: float  # the median index of the ground without landslides
    difference: Difference | None

    @cached_property
    def statuses(self) -> list[Status]:
        located = np.isin(np.arange(len(self.features)), self.cells.located)
        tests = [np.isfinite(self.reading.index), self.cells.count > 0, located]
        return [list(Status)[n] for n in np.select(tests, [0, 1, 2], 3)]

    @cached_property
    def sentences(self) -> list[str]:
        return [self._sentence(site) for site in range(len(self.features))]

    def _sentence(self, site: int) -> str:
        model, values = self.reading.model, self.reading.values[:, site]
        match self.statuses[site]:
            case Status.NO_GEOMETRY:
                return tr("Not explained: it has no geometry.")
            case Status.OFF_STACK:
                return tr("Not explained: it lies off the stack.")
            case Status.NO_DATA:
                names = ", ".join(np.array(model.names)[~np.isfinite(values)])
                return tr("Not explained: it lies on no-data in {factors}.").format(factors=names)
        index, shap = self.reading.index[site], self.reading.shap[:, site]
        up, down = (reasons(model.factors, values, push) for push in (shap, -shap))
        if index > max(self.reading.base_index, self.low) and up:
            sentence = tr("High ({index:.2f}) mainly because {up}.")
        elif index < min(self.reading.base_index, self.low) and down:
            sentence = tr("Low ({index:.2f}) mainly because {down}.")
        elif up and down:
            sentence = tr("Moderate ({index:.2f}): raised because {up}; lowered because {down}.")
        else:
            sentence = tr("Moderate ({index:.2f}).")
        said = [sentence.format(index=index, up=up, down=down)]
        if lacking := self.cells.lacking[site]:
            caveat = tr("{count:,} of its cells lack a factor, and may be higher.")
            said.append(caveat.format(count=lacking))
        if self.cells.overhangs[site]:
            said.append(tr("Part of it lies off the stack, and may be higher."))
        return " ".join(said)

    def to_features(self) -> Features:
        """The sites, with their fields and their explanations."""
        return self.features.adding(self.columns)

    @cached_property
    def columns(self) -> dict[str, Array]:
        reading, names, cell = self.reading, self.reading.model.names, self.cells.cell
        x, y = np.where(cell < 0, np.nan, self.grid.centres(*np.divmod(cell, self.grid.width)))
        columns = {
            "status": np.array([status.value for status in self.statuses]),
            "susceptibility": reading.index,
            "explanation": np.array(self.sentences),
            "mean_susceptibility": self.cells.mean,
            "cells": self.cells.count,
            "cells_lacking": self.cells.lacking,
            "cell_x": x,
            "cell_y": y,
            "base_value": np.full(len(cell), reading.base),
            "local_fit": self.lime_fit,
        }
        if reading.error is not None:
            columns["sampling_error"] = reading.error.max(axis=0)
        values = list(map(_as_field, reading.model.factors, reading.values))
        for prefix, rows in (("value", values), ("shap", reading.shap), ("lime", self.lime)):
            columns |= {f"{prefix}_{name}": row for name, row in zip(names, rows, strict=True)}
        if change := self.difference:
            columns["other_susceptibility"] = change.other.index
            columns["difference"] = reading.index - change.other.index
            changes = zip(change.factors, change.shap, strict=True)
            columns |= {f"change_{names[n]}": row for n, row in changes}
        return columns


def explain_sites(
    model: Model,
    stack: Stack,
    sites: Features,
    progress: Progress,
    other: Model | None = None,
    seed: int = 42,
    evaluations: int = EVALUATIONS,
    accept_mismatch: bool = False,
) -> Sites:
    """A polygon is explained at its most susceptible cell, by both models."""
    _require_few(sites.require_some())
    shared = shared_factors(model, other, progress) if other else {}
    own = matched(model, stack, progress, accept_mismatch)
    theirs = other and _matched_other(other, stack, progress, accept_mismatch)
    finding, explaining, comparing, fitting = progress.split(1, 1, bool(other), 3)
    cells = site_cells(sites, own, model.predictor, finding)
    reading = read_sites(model, own, cells.cell, seed, evaluations, explaining)
    difference = None
    if other and theirs:
        second = read_sites(other, theirs, cells.cell, seed, evaluations, comparing)
        difference = difference_of(reading, second, shared)
    with single_blas():
        low = cancellable(lambda: _low(model, seed), progress)
        lime, fit = _lime(reading, seed, fitting)
    found = Sites(sites, stack.grid, cells, reading, lime, fit, low, difference)
    _log(found, progress)
    return found


def _as_field(factor: Factor, values: Floats) -> Array:
    """Classes by their labels, since the model's codes need not be the stack's."""
    if factor.kind is not Kind.CATEGORICAL:
        return values
    return np.array(["" if np.isnan(code) else amount(factor, code) for code in values])


def _matched_other(other: Model, stack: Stack, progress: Progress, lenient: bool) -> Stack:
    try:
        return matched(other, stack, progress, lenient)
    except LsmError as error:
        message = tr("The factors do not suit the model to compare with. {reason}")
        raise LsmError(message.format(reason=error)) from error


def _require_few(sites: Features) -> None:
    if len(sites) > MOST_SITES:
        message = tr(
            "“{name}” has {count:,} sites, and the limit is {limit:,}. Select fewer, or use "
            "SHAP map."
        )
        raise LsmError(message.format(name=sites.name, count=len(sites), limit=MOST_SITES))


def _low(model: Model, seed: int) -> float:
    rows = rows_where(model, np.logical_not(model.table.get(LABEL, False)))
    return float(np.median(model.predictor.predict(some_rows(rows, REFERENCE_ROWS, seed))))


def _lime(reading: Reading, seed: int, progress: Progress) -> tuple[Floats, Floats]:
    model, sites = reading.model, np.flatnonzero(np.isfinite(reading.index))
    around = Neighbourhood(model.factors, fitted_rows(model), seed)
    weights, fit = np.full(reading.values.shape, np.nan), np.full(len(reading.index), np.nan)
    found = in_threads(
        lambda n: around.lime(model.predictor, reading.values[:, n]), sites, progress
    )
    for site, lime in zip(sites, found, strict=True):
        weights[:, site], fit[site] = lime
    return weights, fit


def _log(sites: Sites, progress: Progress) -> None:
    name, model = sites.features.name, sites.reading.model
    if count := sum(status is not Status.EXPLAINED for status in sites.statuses):
        message = tr(
            "{count:,} of the {total:,} sites of “{name}” lie off the stack or on no-data, or have "
            "no geometry. They are not explained, which does not mean that they are safe."
        )
        progress.warn(message.format(count=count, total=len(sites.features), name=name))
    unseen = model.predictor.preprocessing.unseen(sites.reading.values)
    counts = Counter({model.names[n]: int(rows.sum()) for n, rows in unseen.items()})
    MapCounts(unseen=counts).log(name, progress)
