"""From a raster of landslide cells to one polygon for each connected landslide."""

from collections.abc import Sequence

import numpy as np

from ..geodata.features import Features
from ..geodata.grid import Window
from ..geodata.runs import Runs
from ..geodata.stack import Stack
from ..geodata.tracing import polygons
from ..runtime.arrays import Array, Floats, Integers
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .wkb import multipolygon_wkb

MOST_RUNS = 3_000_000


def raster_inventory(
    raster: Stack,
    progress: Progress,
    values: Sequence[float] = (),
    diagonal: bool = True,
    by_value: bool = False,
) -> Features:
    """Landslide cells hold one of `values` in the first band, or by default anything but 0."""
    scanning, tracing = progress.split(2, 1)
    runs, areas = _all_runs(raster.first(), values, by_value, scanning)
    landslide = runs.patches(diagonal)
    parts: list[list[bytes]] = [[] for _ in range(landslide.max() + 1)]
    for firsts, shapes in polygons(runs, raster.grid, tracing):
        for owner, polygon in zip(landslide[firsts].tolist(), shapes, strict=True):
            parts[owner].append(polygon)
    columns: dict[str, Array] = {
        "id": np.arange(1, len(parts) + 1, dtype=np.int32),
        "cells": np.bincount(landslide, runs.cells).astype(np.int64),
        "area_m2": np.bincount(landslide, areas),
    }
    if by_value:
        columns["value"] = runs.value[np.unique(landslide, return_index=True)[1]]
    _log(raster, columns["cells"], progress)
    shapes = np.array(list(map(multipolygon_wkb, parts)), object)
    return Features(raster.name, columns, shapes, raster.grid.crs)


def _all_runs(
    raster: Stack, values: Sequence[float], by_value: bool, progress: Progress
) -> tuple[Runs, Floats]:
    """The runs of landslide cells, and their square metres."""

    def find(window: Window, bands: Floats) -> tuple[Runs, Floats]:
        runs = Runs.of(bands[0], window.row, window.col)
        wanted = np.array(values, np.float32)
        runs = runs.take(np.isin(runs.value, wanted) if values else abs(runs.value) > 0)
        middles = runs.row - window.row, runs.cols.sum(axis=1) // 2 - window.col
        areas = np.broadcast_to(raster.grid.cell_areas(window), window.shape)[middles] * runs.cells
        return _joined(runs if by_value else runs._replace(value=np.ones_like(runs.value)), areas)

    found, count = [], 0
    for part in raster.scan(find, progress):
        found.append(part)
        if (count := count + len(part[1])) > MOST_RUNS:
            message = tr(
                "“{name}” has over {limit:,} runs of landslide cells along its rows, which is the "
                "limit. Check VALUES, or cut the raster into tiles."
            )
            raise LsmError(message.format(name=raster.name, limit=MOST_RUNS))
    if not count:
        message = tr("“{name}” has 0 landslide cells. Check VALUES, and the layer's no-data value.")
        raise LsmError(message.format(name=raster.name))
    runs = Runs.concatenate([runs for runs, _ in found])
    order = np.argsort(runs.row, kind="stable")
    return _joined(runs.take(order), np.concatenate([areas for _, areas in found])[order])


def _joined(runs: Runs, areas: Floats) -> tuple[Runs, Floats]:
    """With each run that continues the one before it merged into that."""
    row, cols, value = runs
    new = np.ones(len(row), bool)
    new[1:] = (row[1:] != row[:-1]) | (cols[1:, 0] != cols[:-1, 1]) | (value[1:] != value[:-1])
    cols = np.column_stack([cols[new, 0], cols[np.roll(new, -1), 1]])
    return Runs(row[new], cols, value[new]), np.add.reduceat(areas, np.flatnonzero(new))


def _log(raster: Stack, cells: Integers, progress: Progress) -> None:
    message = tr("Found {count:,} landslides in {cells:,} cells.")
    progress.info(message.format(count=len(cells), cells=cells.sum()))
    if cells.sum() > raster.grid.cells / 2:
        message = tr(
            "{share:.0%} of “{name}” was read as landslides. If other values than 0 mark stable "
            "ground, name the landslides' values in VALUES."
        )
        progress.warn(message.format(share=cells.sum() / raster.grid.cells, name=raster.name))
