"""Many shapes as arrays of vertices, so that each is drawn on a grid apart from those it overlaps.

A polygon's inside follows the even-odd rule, which also gives a self-crossing ring its meaning.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..geodata.crs import require_crs, transform_points
from ..geodata.features import Features
from ..geodata.grid import Grid
from ..runtime.arrays import Array, Floats, Integers, Mask
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .wkb import Part, parts_of

MOST_LANDSLIDE_CELLS = 25_000_000
SHAPES_AT_ONCE = 10_000


@dataclass(frozen=True)
class Outlines:
    """Each array has a value for each vertex. The ids never decrease."""

    name: str
    crs: str
    x: Floats
    y: Floats
    owner: Integers  # the shape
    part: Integers  # the point, line or polygon
    path: Integers  # the point, line or ring
    dimension: Integers

    @classmethod
    def of(cls, features: Features, progress: Progress) -> "Outlines":
        """The owners are the rows of the features."""
        rows, crs = np.flatnonzero(features.located()), require_crs(features.name, features.crs)
        if features.are_points:
            x, y = features.take(rows).xy
            return cls(features.name, crs, x, y, rows, rows, rows, np.zeros_like(rows))
        paths: list[Floats] = [np.empty((0, 2))]
        ids, wkb = list[tuple[int, ...]](), features.wkb()
        for start in progress.each(range(0, len(rows), SHAPES_AT_ONCE)):
            for row in rows[start : start + SHAPES_AT_ONCE].tolist():
                for dimension, rings in parts_of(wkb[row]) or _straightened(features, row):
                    first = len(ids)
                    ids += [(row, first, first + n, dimension) for n in range(len(rings))]
                    paths += rings
        x, y = np.concatenate(paths).astype(np.float64).T
        columns = np.array(ids, np.int32).reshape(-1, 4).T
        return cls(features.name, crs, x, y, *columns.repeat([len(p) for p in paths[1:]], axis=1))

    def where(self, kept: Mask | Integers) -> "Outlines":
        arrays: list[Array] = [self.x, self.y, self.owner, self.part, self.path, self.dimension]
        return Outlines(self.name, self.crs, *(array[kept] for array in arrays))

    def to_crs(self, crs: str) -> "Outlines":
        """Without the shapes that the CRS cannot hold."""
        x, y = transform_points(self.crs, crs, self.x, self.y)
        moved, lost = replace(self, crs=crs, x=x, y=y), self.owner[~np.isfinite(x + y)]
        return moved.where(~np.isin(self.owner, lost)) if len(lost) else moved

    def near(self, grid: Grid, margin: float = 0) -> "Outlines":
        """The shapes whose bounding boxes come within `margin` cells of a grid, in its CRS."""
        moved = self.to_crs(grid.crs)
        starts, shape = runs(moved.owner)
        near = np.ones(len(starts), bool)
        for place, size in zip(moved._in_cells(grid), grid.whole.shape, strict=True):
            near &= np.maximum.reduceat(place, starts) >= -margin
            near &= np.minimum.reduceat(place, starts) <= size + margin
        return moved.where(near[shape])

    def interior(self) -> tuple[Floats, Floats]:
        """A point on each shape: the middle of a line, or of a polygon's widest span half way up.

        For polygons it is the point that QGIS's Point on surface gives.
        """
        x, y = self._middles()
        polygons = self.where(self.dimension == 2)
        starts, part = runs(polygons.part)
        ends = np.minimum.reduceat(polygons.y, starts), np.maximum.reduceat(polygons.y, starts)
        low = polygons.y <= np.mean(ends, axis=0)[part]
        below = np.maximum.reduceat(np.where(low, polygons.y, -np.inf), starts)
        above = np.minimum.reduceat(np.where(low, np.inf, polygons.y), starts)
        edge: Integers = np.flatnonzero(low != low[polygons._next])
        level = (below + above)[part[edge]] / 2
        edge, level, left, right = polygons._spans(polygons.x, polygons.y, edge, level)
        owner = polygons.owner[edge]
        order = np.lexsort((left - right, owner))
        widest = order[runs(owner[order])[0]]
        shape = np.searchsorted(self.owner[runs(self.owner)[0]], owner[widest])
        x[shape], y[shape] = (left + right)[widest] / 2, level[widest]
        return x, y

    def along(self, step: float) -> tuple[Integers, Floats, Floats]:
        """Owners and coordinates of points along every edge, at most `step` apart."""
        dx, dy = self.x[self._next] - self.x, self.y[self._next] - self.y
        points = self.split(np.maximum(np.ceil(np.hypot(dx, dy) / step), 1))
        return points.owner, points.x, points.y

    def split(self, counts: Floats) -> "Outlines":
        """With each vertex's edge cut into a count of equal ones."""
        dx, dy = self.x[self._next] - self.x, self.y[self._next] - self.y
        edge, nth = self._counted(counts)
        share, starts = nth / counts[edge], self.where(edge)
        return replace(starts, x=starts.x + share * dx[edge], y=starts.y + share * dy[edge])

    def edges(self) -> Floats:
        """Each vertex's edge as x, y, x, y. That of a point, or of a line's end, has no length."""
        return np.column_stack([self.x, self.y, self.x[self._next], self.y[self._next]])

    def cells(self, grid: Grid) -> tuple[Integers, Integers]:
        """Owners and flat indices of cells: those whose centres lie in a polygon, those that a
        line runs through, and those that hold a point. A pair may come twice."""
        near = self.near(grid)
        owners, cells = near.where(near.dimension == 2)._filled(grid)
        owner, x, y = near.where(near.dimension < 2).along(min(grid.dx, grid.dy) / 4)
        rows, cols, inside = grid.locate(x, y)
        return np.r_[owners, owner[inside]], np.r_[cells, (rows * grid.width + cols)[inside]]

    @cached_property
    def _next(self) -> Integers:
        """The vertex at the other end of each one's edge. Rings close, and lines stop."""
        starts, _ = runs(self.path)
        ends = np.r_[starts, len(self.path)][1:] - 1
        following = np.arange(1, len(self.path) + 1)
        following[ends] = np.where(self.dimension[ends] == 2, starts, ends)
        return following

    def _in_cells(self, grid: Grid) -> tuple[Floats, Floats]:
        return (grid.top - self.y) / grid.dy, (self.x - grid.left) / grid.dx

    def _middles(self) -> tuple[Floats, Floats]:
        """The point half way along each shape's edges."""
        dx, dy = self.x[self._next] - self.x, self.y[self._next] - self.y
        starts, lengths = runs(self.owner)[0], np.nan_to_num(np.hypot(dx, dy))
        walked, totals = np.cumsum(lengths), np.add.reduceat(lengths, starts)
        half = walked[starts] - lengths[starts] + totals / 2
        edge = np.where(totals > 0, np.searchsorted(walked, half), starts)
        back = (walked[edge] - half) / np.maximum(lengths[edge], np.finfo(float).tiny)
        return self.x[edge] + (1 - back) * dx[edge], self.y[edge] + (1 - back) * dy[edge]

    def strips(self, grid: Grid) -> tuple[Integers, Integers, Integers, Integers]:
        """Stretches of cells whose centres lie in polygons that are in the grid's CRS: the owner,
        the row, the first column and the count of each."""
        rows, cols = (place - 0.5 for place in self._in_cells(grid))
        start = np.clip(np.ceil(rows), 0, grid.height)
        edge, nth = self._counted(abs(start[self._next] - start))
        level: Array = np.minimum(start, start[self._next])[edge] + nth
        col = np.clip(np.floor(self._crossings(cols, rows, edge, level)) + 1, 0, grid.width)
        # One whole number for each crossing sorts many times faster than its three parts.
        line = self.part[edge].astype(np.int64) * grid.height + level.astype(np.int64)
        entering, leaving = np.sort(line * (grid.width + 1) + col.astype(np.int64)).reshape(-1, 2).T
        line, left = np.divmod(entering, grid.width + 1)
        part, row = np.divmod(line, grid.height)
        return self.owner[np.searchsorted(self.part, part)], row, left, leaving - entering

    def _filled(self, grid: Grid) -> tuple[Integers, Integers]:
        owner, row, left, counts = self.strips(grid)
        span, nth = self._counted(counts)
        return owner[span], (row * grid.width + left)[span] + nth

    def _spans(
        self, x: Floats, y: Floats, edge: Integers, level: Floats
    ) -> tuple[Integers, Floats, Floats, Floats]:
        """The stretches inside polygons, given every edge that crosses a level, with that level."""
        across = self._crossings(x, y, edge, level)
        entering, leaving = np.lexsort((across, level, self.part[edge])).reshape(-1, 2).T
        return edge[entering], level[entering], across[entering], across[leaving]

    def _crossings(self, x: Floats, y: Floats, edge: Integers, level: Floats) -> Floats:
        """From each edge's lower end, so that two polygons agree exactly on one that they share."""
        end = self._next[edge]
        edge, end = np.where(y[edge] < y[end], (edge, end), (end, edge))
        return x[edge] + (level - y[edge]) / (y[end] - y[edge]) * (x[end] - x[edge])

    def _counted(self, counts: Floats | Integers) -> tuple[Integers, Integers]:
        """Each index `counts` times, and 0, 1, 2… within each."""
        if counts.sum() > MOST_LANDSLIDE_CELLS:
            message = tr(
                "The shapes in “{name}” cover {count:,} cells, and the limit is {limit:,}. "
                "Check that it is the right layer, or use larger cells."
            )
            count, limit = int(counts.sum()), MOST_LANDSLIDE_CELLS
            raise LsmError(message.format(name=self.name, count=count, limit=limit))
        whole = counts.astype(np.int32)
        index = np.arange(len(whole), dtype=np.int32).repeat(whole)
        before = np.cumsum(whole, dtype=np.int32) - whole
        return index, np.arange(len(index), dtype=np.int32) - before[index]


def runs(ids: Integers) -> tuple[Integers, Integers]:
    """Where each run of equal ids starts, and the run that each item is in."""
    first = np.ones(len(ids), bool)
    first[1:] = ids[1:] != ids[:-1]
    return np.flatnonzero(first), np.cumsum(first, dtype=np.int32) - 1


def _straightened(features: Features, row: int) -> list[Part]:
    (shape,) = features.take(slice(row, row + 1)).shapes()
    return (shape and parts_of(bytes(shape.ExportToIsoWkb()))) or []
