"""Bilinear resampling with the results of GDAL's warper, which is slower at it."""

import math

import numpy as np
from osgeo import gdal

from ..runtime.arrays import Floats
from ..runtime.kernels import kernel
from .crs import horizontal, transform_points
from .grid import Grid, Window
from .raster_file import RasterFile

STEP = 32  # cells between those that are projected; the others are interpolated


def interpolated(
    values: Floats, file: RasterFile, held: Window, grid: Grid, window: Window, error: float
) -> Floats | None:
    """A window of `grid`, from bands that hold a window of a file. None where the projection bends
    or breaks, so that a place could be off by over `error` of the file's cells."""
    places = _lattice(file, held, grid, window)
    if not all(abs(np.diff(places, 2, axis)).max() <= 4 * error for axis in (1, 2)):
        return None
    out = np.empty((len(values), *window.shape), np.float32)
    for band, filled in zip(values, out, strict=True):
        _fill(band, held.row, held.col, places, window.row % STEP, window.col % STEP, filled)
    return out


def _lattice(file: RasterFile, held: Window, grid: Grid, window: Window) -> Floats:
    """The file's row and column, whole at a cell's centre, at every STEPth cell of the grid."""
    rows, cols = (STEP * np.arange(s.start // STEP, s.stop // STEP + 3) for s in window.slices)
    x, y = transform_points(grid.crs, file.crs, *np.meshgrid(*grid.centres(rows, cols)))
    if horizontal(file.crs).IsGeographic():  # a file may run from 0 to 360°
        middle = held.col + held.width / 2, held.row + held.height / 2
        x = x + 360 * np.round((gdal.ApplyGeoTransform(file.geotransform, *middle)[0] - x) / 360)
    to_col, to_row = np.reshape(gdal.InvGeoTransform(file.geotransform), (2, 3))
    return np.array([start - 0.5 + east * x + north * y for start, east, north in (to_row, to_col)])


@kernel
def _fill(
    band: Floats, top: int, left: int, places: Floats, down: int, right: int, out: Floats
) -> None:
    """`band` starts at the file's `top` and `left`, and `out` at `down` and `right` of a node."""
    spots = np.empty((2, (places.shape[2] - 1) * STEP))
    for row in range(len(out)):
        node, past = divmod(row + down, STEP)
        for axis, first in enumerate((top, left)):
            line = places[axis, node] + past / STEP * (places[axis, node + 1] - places[axis, node])
            _between(line, first, spots[axis])
        ys, xs, values = spots[0, right:], spots[1, right:], out[row]
        _inside(band, ys, xs, values)
        for n in range(len(values)):
            if np.isnan(values[n]):
                values[n] = _at_edge(band, ys[n], xs[n])


@kernel
def _between(nodes: Floats, first: int, out: Floats) -> None:
    for n in range(len(nodes) - 1):
        start, step = nodes[n], (nodes[n + 1] - nodes[n]) / STEP
        for k in range(STEP):
            out[np.uint64(n * STEP + k)] = start + k * step - first


@kernel
def _inside(band: Floats, ys: Floats, xs: Floats, out: Floats) -> None:
    """NaN unless four cells round a place have a value."""
    flat, width = band.ravel(), band.shape[1]
    last_y, last_x = len(band) - 1.0, width - 1.0
    for n in range(len(out)):
        y, x, value = ys[n], xs[n], np.float32(np.nan)
        if (y >= 0) & (y < last_y) & (x >= 0) & (x < last_x):
            at = int(y) * width + int(x)
            down, across = np.float32(y - np.floor(y)), np.float32(x - np.floor(x))
            a, b = flat[np.uint64(at)], flat[np.uint64(at + 1)]
            c, d = flat[np.uint64(at + width)], flat[np.uint64(at + width + 1)]
            upper, lower = a + across * (b - a), c + across * (d - c)
            value = upper + down * (lower - upper)
        out[n] = value


@kernel
def _at_edge(band: Floats, y: float, x: float) -> float:
    """From those of the four cells that have a value, if the one that holds the place does."""
    (height, width), row, col = band.shape, math.floor(y + 0.5), math.floor(x + 0.5)
    if not (0 <= row < height and 0 <= col < width) or np.isnan(band[row, col]):
        return np.nan
    total = weights = 0.0
    for i in range(max(math.floor(y), 0), min(math.floor(y) + 2, height)):
        for j in range(max(math.floor(x), 0), min(math.floor(x) + 2, width)):
            if not np.isnan(band[i, j]):
                weight = (1 - abs(y - i)) * (1 - abs(x - j))
                total, weights = total + weight * band[i, j], weights + weight
    return total / weights
