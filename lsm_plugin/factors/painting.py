"""Polygons drawn on a grid as strips of cells along its rows, faster than GDAL burns them."""

import numpy as np

from ..geodata.grid import Grid, Window
from ..runtime.arrays import Floats, Integers
from ..sampling.outlines import Outlines


class Painter:
    """Each owner of the outlines has a value. Where polygons overlap, the last one's counts."""

    def __init__(self, outlines: Outlines, values: Floats, grid: Grid) -> None:
        strips = outlines.where(outlines.dimension == 2).near(grid).strips(grid)
        order = np.argsort(strips[1], kind="stable")
        owners, self._rows, self._lefts, self._counts = (column[order] for column in strips)
        self._values = values.astype(np.float32)[owners]
        self.covers_some = bool(self._counts.any())

    def painted(self, window: Window) -> Floats:
        """The value of the polygon over each cell's centre, or NaN."""
        part = slice(*np.searchsorted(self._rows, [window.row, window.row + window.height]))
        rows, lefts = self._rows[part] - window.row, self._lefts[part] - window.col
        cols = np.clip([lefts, lefts + self._counts[part]], 0, window.width)
        met = cols[0] < cols[1]
        starts, ends = (cols + rows * window.width)[:, met]
        return _filled(starts, ends, self._values[part][met], window.cells).reshape(window.shape)


def _filled(starts: Integers, ends: Integers, values: Floats, size: int) -> Floats:
    """Strips that overlap no other are drawn at once, and the others one by one. A kernel
    would save less than loading numba costs."""
    order = np.argsort(starts, kind="stable")
    clear = np.ones(len(order) + 1, bool)  # of all that start earlier
    clear[1:-1] = starts[order[1:]] >= np.maximum.accumulate(ends[order[:-1]])
    apart = clear[:-1] & clear[1:]
    alone, others = order[apart], np.sort(order[~apart])
    edges = np.r_[0, np.column_stack([starts[alone], ends[alone]]).ravel(), size]
    stretches = np.full(len(edges) - 1, np.nan, np.float32)
    stretches[1::2] = values[alone]
    cells = stretches.repeat(np.diff(edges))
    for n in others.tolist():
        cells[starts[n] : ends[n]] = values[n]
    return cells
