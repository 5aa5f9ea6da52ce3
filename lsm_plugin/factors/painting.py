"""Polygons drawn on a grid as strips of cells along its rows, faster than GDAL burns them."""

import numpy as np

from ..geodata.grid import Grid, Window
from ..runtime.arrays import Floats, Integers
from ..runtime.kernels import kernel
from ..sampling.outlines import Outlines


class Painter:
    """Each owner of the outlines has a value. Where polygons overlap, the last one's counts."""

    def __init__(self, outlines: Outlines, values: Floats, grid: Grid) -> None:
        strips = outlines.where(outlines.dimension == 2).near(grid).strips(grid)
        order = np.argsort(strips[1], kind="stable")
        owners, self._rows, self._lefts, self._counts = (column[order] for column in strips)
        self._values = values.astype(np.float32)[owners]

    def covers_some(self) -> bool:
        return bool(self._counts.any())

    def painted(self, window: Window, canvas: Floats) -> Floats:
        """A window's values, changed in place in the cells whose centres lie in a polygon."""
        part = slice(*np.searchsorted(self._rows, [window.row, window.row + window.height]))
        if part.start < part.stop:
            places = self._rows[part] - window.row, self._lefts[part] - window.col
            _paint(canvas, *places, self._counts[part], self._values[part])
        return canvas


@kernel
def _paint(out: Floats, rows: Integers, lefts: Integers, counts: Integers, values: Floats) -> None:
    for n in range(len(rows)):
        out[rows[n], max(lefts[n], 0) : max(lefts[n] + counts[n], 0)] = values[n]
