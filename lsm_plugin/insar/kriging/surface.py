"""The kriged surface: a system for each tile, blended where tiles overlap."""

import math
from collections.abc import Callable

import numpy as np

from ...geodata.grid import Window
from ...runtime.arrays import Floats, Integers, Mask
from ...runtime.progress import Progress
from ...runtime.threads import in_threads
from ..options import Interpolating
from .plane import Plane
from .points import Points
from .solving import Solution
from .system import System
from .tiles import Tile, Tiling
from .variogram import Variogram

MOST_COUNTED = 10  # a block's mean is no surer than this many points: their noise is related
FINER = 1.1
MOST_BLOCKS = 2048  # along a side
ON_CENTRE = 1e-6  # cells
FEW_PAIRS = 2**18  # they are compared sooner than our kernels load
GAP_SPACINGS = 3  # points that are strewn evenly leave no place so many mean spacings from one


class Patch:
    """One tile's points, averaged in blocks of `block` metres if there are too many."""

    def __init__(self, points: Points, plane: Plane, variogram: Variogram, most: int) -> None:
        self.plane, self.block, counts = plane, 0.0, np.ones(len(points), int)
        if len(points) > most:
            self.block, groups = _blocks(points, plane, most)
            points, counts = points.averaged(groups)
        x, y = (metres / variogram.scale for metres in plane(points.cols, points.rows))
        order = np.argsort(y, kind="stable")
        self.points, self.single = points[order], counts[order] == 1
        counted = np.minimum(counts[order], MOST_COUNTED).astype(float)
        self.system = System(x[order], y[order], self.points.values, variogram, counted)

    def places(self, window: Window) -> tuple[Floats, Floats]:
        rows, cols = (np.arange(cells.start, cells.stop) + 0.5 for cells in window.slices)
        x, y = self.plane(cols[None], rows[:, None])
        return x / self.system.variogram.scale, y / self.system.variogram.scale

    def within(self, metres: float, window: Window) -> Mask:
        """The cells that have a point so near. Most share a square of that diagonal with one."""
        reach, (x, y) = metres / self.system.variogram.scale, self.places(window)

        def squares(x: Floats, y: Floats) -> Integers:
            across, down = (np.floor(v * (2**0.5 / reach)).astype(np.int64) for v in (x, y))
            return across * 2**20 + down

        near = np.isin(squares(x, y), np.unique(squares(self.system.x, self.system.y)))
        x, y = (np.broadcast_to(v, near.shape)[~near] for v in (x, y))
        near[~near] = self._reached(reach, x, y)
        return near

    def _reached(self, reach: float, x: Floats, y: Floats) -> Mask:
        own_x, own_y = self.system.x, self.system.y
        if len(x) * len(own_x) <= FEW_PAIRS:
            return ((x[:, None] - own_x) ** 2 + (y[:, None] - own_y) ** 2 < reach**2).any(axis=1)
        from .kernels import SPHERICAL, weighted_sums  # a spherical model is 0 beyond its range

        points = own_x / reach, own_y / reach, np.ones(len(own_x))
        return weighted_sums(SPHERICAL, 1.0, *points, x / reach, y / reach) > 0

    def honour(self, cells: Floats, window: Window, values: Floats) -> Floats:
        """Kriging is exact: a cell with a point at its very centre takes that point's value."""
        places = np.array([self.points.rows - window.row, self.points.cols - window.col]) - 0.5
        nearest = np.round(places)
        inside = (nearest >= 0) & (nearest < np.array(window.shape)[:, None])
        hit = (inside & (abs(places - nearest) < ON_CENTRE)).all(axis=0) & self.single
        cells[*nearest[:, hit].astype(int)] = values[hit]
        return cells


def _blocks(points: Points, plane: Plane, most: int) -> tuple[float, Integers]:
    """The smallest square blocks of which at most `most` hold points, and each point's block."""
    x, y = points.cols * plane.width, points.rows * plane.height
    x, y = x - x.min(), y - y.min()
    side = 1.001 * max(x.max(), y.max())

    def blocks(count: int) -> Integers:
        return (y * (count / side)).astype(int) * count + (x * (count / side)).astype(int)

    count = math.isqrt(most)
    while (finer := math.ceil(count * FINER)) <= MOST_BLOCKS:
        if np.count_nonzero(np.bincount(blocks(finer))) > most:
            break
        count = finer
    return side / count, blocks(count)


class Surface:
    """It keeps only each tile's weights, so any window can be computed, on any thread.

    With `open_gaps`, cells far from every point are NaN, rather than their tile's mean.
    """

    def __init__(
        self,
        tiling: Tiling,
        variogram: Variogram,
        settings: Interpolating,
        open_gaps: bool,
        progress: Progress,
    ) -> None:
        self.tiling, self.variogram, self.settings = tiling, variogram, settings
        self.open_gaps, self.progress = open_gaps, progress
        tiles = tiling.touching(tiling.grid.whole)
        self._only: Patch | None = None  # all windows share it, and its factorisation
        self._only = self._patch(tiles[0]) if len(tiles) == 1 else None
        solved = list(in_threads(self._solve, tiles, progress))
        self.blocks = [block for _, block in solved if block]
        self._solutions = {tile: found for tile, (found, _) in zip(tiles, solved, strict=True)}

    def estimate(self, window: Window) -> Floats:
        def of_tile(tile: Tile, patch: Patch, part: Window) -> Floats:
            mean, weights = self._solutions[tile]
            cells = mean + patch.system.sums(weights, *patch.places(part))
            return patch.honour(cells, part, patch.points.values)

        return self._blend(window, of_tile)

    def variance(self, window: Window) -> Floats:
        def of_tile(_: Tile, patch: Patch, part: Window) -> Floats:
            cells = patch.system.variance(*patch.places(part), self.progress)
            return patch.honour(cells, part, np.zeros(len(patch.points)))

        return self._blend(window, of_tile)

    def _widest_gap(self, tile: Tile) -> float:
        """Metres from the nearest point, beyond which a cell is unmeasured."""
        count = min(self.tiling.counts[tile], self.settings.max_points)
        return max(self.variogram.range, GAP_SPACINGS * self.settings.tile_size / math.sqrt(count))

    def _patch(self, tile: Tile) -> Patch:
        tiling = self.tiling
        return self._only or Patch(
            tiling.gather(tile), tiling.plane(tile), self.variogram, self.settings.max_points
        )

    def _solve(self, tile: Tile) -> tuple[Solution, float]:
        patch = self._patch(tile)
        return patch.system.solve(), patch.block

    def _blend(self, window: Window, of_tile: Callable[[Tile, Patch, Window], Floats]) -> Floats:
        sums, weights = np.zeros(window.shape), np.zeros(window.shape)
        measured = np.full(window.shape, not self.open_gaps)
        for tile in self.tiling.touching(window):
            self.progress.check()
            row, down = self.tiling.down.weights(tile[0], window.slices[0])
            col, across = self.tiling.across.weights(tile[1], window.slices[1])
            if (part := Window(row, col, len(down), len(across))).cells:
                place, weight = part.moved(-window.row, -window.col).slices, np.outer(down, across)
                patch = self._patch(tile)
                sums[place] += weight * of_tile(tile, patch, part)
                weights[place] += weight
                if self.open_gaps:
                    measured[place] |= patch.within(self._widest_gap(tile), part)
        return sums / np.where(self.tiling.covered(window) & measured, weights, np.nan)
