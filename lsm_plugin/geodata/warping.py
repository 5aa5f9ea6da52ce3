"""Bring a band onto another grid, resampling by the kind of factor."""

import math

import numpy as np
from osgeo import gdal, gdal_array

from ..runtime.arrays import Array, Floats
from .crs import as_wkt, horizontal
from .factor import FLAT, Kind
from .faults import reading
from .grid import Grid, Window, extent_in
from .raster_file import RasterFile

MOST_SOURCE_CELLS = 2**23  # read at once, however much finer the source is
COARSER = 1.5  # from this ratio of cell sizes on, a cell summarises the source's cells
POSITION_ERROR = 0.01  # source cells
COMPILED_FROM = 10_000_000  # cells; a smaller grid is not worth loading numba for


def warp(file: RasterFile, number: int, kind: Kind, grid: Grid, window: Window) -> Floats:
    """A window of `grid`, filled from one band of a file."""
    covering = covering_window(file, grid.part(window))
    if not covering.cells:
        return np.full(window.shape, np.nan, np.float32)
    if covering.cells > MOST_SOURCE_CELLS and window.cells > 1:
        axis, halves = _halves(window)
        return np.concatenate([warp(file, number, kind, grid, half) for half in halves], axis)
    values, method = file.read([number], covering), _method(file, kind, grid)
    with reading(file.source.name):
        if kind != Kind.CIRCULAR or method == "near":
            return _resample(values, file, covering, grid, window, method)[0]
        angles = np.radians(values)
        vectors = np.concatenate([np.sin(angles), np.cos(angles)]) * (values != FLAT)
        east, north = _resample(vectors, file, covering, grid, window, method)
    direction = np.degrees(np.arctan2(east, north)) % 360
    return np.where(np.hypot(east, north) < 1e-6, np.float32(FLAT), direction)


def covering_window(file: RasterFile, grid: Grid) -> Window:
    """The file's cells that resampling onto a grid can touch."""
    left, bottom, right, top, _ = extent_in(grid.extent, file.crs)
    if math.isnan(left):
        return Window(0, 0, 0, 0)
    turns = [0, 360, -360] if horizontal(file.crs).IsGeographic() else [0]  # 0 to 360° files
    inverse = gdal.InvGeoTransform(file.geotransform)
    for turn in turns:
        corners = [(x + turn, y) for x in (left, right) for y in (bottom, top)]
        cells = np.floor([gdal.ApplyGeoTransform(inverse, *corner) for corner in corners])
        (col, row), (width, height) = map(int, cells.min(axis=0)), map(int, np.ptp(cells, axis=0))
        window = Window(row, col, height + 1, width + 1)
        if window.within(file.whole).cells:
            return window.grown(2).within(file.whole)
    return Window(0, 0, 0, 0)


def _halves(window: Window) -> tuple[int, list[Window]]:
    row, col, height, width = window
    if height > width:
        cut = height // 2
        return 0, [Window(row, col, cut, width), Window(row + cut, col, height - cut, width)]
    cut = width // 2
    return 1, [Window(row, col, height, cut), Window(row, col + cut, height, width - cut)]


def _method(file: RasterFile, kind: Kind, grid: Grid) -> str:
    if grid.window_in(file.grid) and not file.geotransform[2]:
        return "near"  # the same cells, stored in another order
    middle = grid.part(Window(grid.height // 2, grid.width // 2, 1, 1))
    left, bottom, right, top, _ = extent_in(middle.extent, file.crs)
    coarser = (right - left) * (top - bottom) > COARSER**2 * file.grid.dx * file.grid.dy
    if kind == Kind.CATEGORICAL:
        return "mode" if coarser else "near"
    return "average" if coarser else "bilinear"


def _resample(
    values: Floats, file: RasterFile, held: Window, grid: Grid, window: Window, method: str
) -> Floats:
    if method == "bilinear" and grid.cells >= COMPILED_FROM:
        from .bilinear import interpolated

        if (found := interpolated(values, file, held, grid, window, POSITION_ERROR)) is not None:
            return found
    grid, placement = grid.part(window), list(file.geotransform)
    placement[0], placement[3] = gdal.ApplyGeoTransform(placement, held.col, held.row)
    source = memory_raster(values, tuple(placement), file.crs)
    empty = np.full((len(values), grid.height, grid.width), np.nan, np.float32)
    target = memory_raster(empty, grid.geotransform, grid.crs)
    # A fixed scale keeps the kernel from depending on the window.
    fixed = ["XSCALE=1", "YSCALE=1"]
    nodata = "nan" if np.isnan(values).any() else None  # GDAL is far faster without
    options = {"resampleAlg": method, "errorThreshold": POSITION_ERROR, "warpOptions": fixed}
    gdal.Warp(target, source, srcNodata=nodata, **options)
    return empty


def memory_raster(values: Array, geotransform: tuple[float, ...], crs: str) -> gdal.Dataset:
    """A GDAL dataset that shares the memory of an array of bands."""
    dataset = gdal_array.OpenArray(values)
    dataset.SetGeoTransform(geotransform)
    dataset.SetProjection(as_wkt(horizontal(crs)))
    return dataset
