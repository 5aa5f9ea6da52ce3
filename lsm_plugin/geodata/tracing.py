"""Patches of cells as valid polygons.

An outline goes down the left side of a run and up the right, and along the rows in between. The
left side of run n is side 2n, and its right is 2n + 1.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from osgeo import ogr

from ..runtime.arrays import Array, Integers
from ..runtime.kernels import kernel
from ..runtime.progress import Progress
from ..runtime.threads import cancellable, in_threads
from .features import Features
from .grid import WINDOW_CELLS, Grid
from .runs import Runs

WORDS_AT_ONCE = 2**20  # of four bytes, in a batch of polygons
LITTLE_ENDIAN, POLYGON = b"\x01", ogr.wkbPolygon


def traced(codes: Integers, grid: Grid, field: str, progress: Progress) -> Iterator[Features]:
    """Batches of polygons, one for each patch of a code other than 0 whose cells share sides."""
    scanning, tracing = progress.split(1, 4)
    height = WINDOW_CELLS // grid.width + 1

    def strip(top: int) -> Runs:
        runs = Runs.of(codes[top : top + height], top)
        return runs.take(runs.value != 0)

    runs = Runs.concatenate(list(in_threads(strip, range(0, grid.height, height), scanning)))
    for firsts, shapes in polygons(runs, grid, tracing):
        columns = {field: runs.value[firsts].astype(np.int32)}
        yield Features("patches", columns, shapes, grid.crs, POLYGON)


def polygons(runs: Runs, grid: Grid, progress: Progress) -> Iterator[tuple[Integers, Array]]:
    """The first run and the WKB of each patch whose cells share sides, in at least one batch.

    No run may continue the one before it.
    """
    patch, cols = cancellable(runs.patches, progress), runs.cols.ravel()
    rows = np.searchsorted(runs.row, np.arange(-1, grid.height + 2, dtype=np.int32))
    following = cancellable(lambda: _links(rows, cols, patch), progress)
    rings = cancellable(lambda: _rings(following, cols), progress)
    rings = rings[np.argsort(patch[rings[:, 0] // 2], kind="stable")]
    outer = np.r_[0, np.cumsum(np.bincount(patch[rings[:, 0] // 2]))]
    words = np.r_[0, np.cumsum(5 + 4 * rings[:, 1])][outer] + 2 * np.arange(len(outer))
    cuts = np.flatnonzero(np.diff(words[:-1] // WORDS_AT_ONCE)) + 1
    place = float(grid.left), float(grid.dx), float(grid.top), float(-grid.dy)

    def batch(patches: tuple[int, int]) -> tuple[Integers, Array]:
        span = slice(patches[0], patches[1] + 1)
        ends = words[span] - words[patches[0]]
        packed = np.empty(ends[-1], np.uint32)
        _pack(outer[span], rings, following, runs.row, cols, place, packed)
        wkb = packed.tobytes()
        shapes = [LITTLE_ENDIAN + wkb[start:end] for start, end in pairwise((4 * ends).tolist())]
        return rings[outer[span][:-1], 0] // 2, np.array(shapes, object)

    return in_threads(batch, list(pairwise([0, *cuts, len(outer) - 1])), progress)


@kernel
def _links(rows: Integers, cols: Integers, patch: Integers) -> Integers:
    """The side that follows each. `rows` has the first run of each row, from row -1 on.

    On a line between two rows, the sides of a patch pair up from left to right. Where two of its
    cells meet at a corner, taking the left side first keeps each ring from touching itself.
    """
    following, waiting = np.empty(len(cols), np.int32), np.full(len(patch), -1, np.int32)
    fronts = np.empty(4, np.int64)  # left sides above and below the line, then right sides
    for line in range(len(rows) - 2):
        above, below, end = 2 * rows[line], 2 * rows[line + 1], 2 * rows[line + 2]
        fronts[0], fronts[1], fronts[2], fronts[3] = above, below, above + 1, below + 1
        for _ in range(end - above):
            front, least = 0, 2**31
            for k in range(4):
                if fronts[k] < (end if k % 2 else below) and cols[fronts[k]] < least:
                    front, least = k, cols[fronts[k]]
            side = fronts[front]
            fronts[front] += 2
            other = waiting[patch[side // 2]]
            waiting[patch[side // 2]] = side if other < 0 else -1
            if other >= 0:
                arrives = front in (0, 3)
                following[side if arrives else other] = other if arrives else side
    return following


@kernel
def _rings(following: Integers, cols: Integers) -> Integers:
    """Each ring's first side and its count of corners. A patch's outer ring is its first."""
    rings, count = np.empty((len(cols) // 2, 2), np.int64), 0
    seen = np.zeros(len(cols), np.bool_)
    for first in range(len(cols)):
        side, corners = first, 0
        while not seen[side]:
            seen[side] = True
            corners += 2 * (cols[side] != cols[following[side]])
            side = following[side]
        if corners:
            rings[count, 0], rings[count, 1] = first, corners
            count += 1
    return rings[:count]


@kernel
def _pack(
    outer: Integers,
    rings: Integers,
    following: Integers,
    row: Integers,
    cols: Integers,
    place: tuple[float, float, float, float],
    out: Integers,
) -> None:
    """The WKB of the polygons whose rings start at `outer`, but for the first byte of each."""
    (left, dx, top, dy), at = place, 0
    for n in range(len(outer) - 1):
        out[at], out[at + 1] = POLYGON, outer[n + 1] - outer[n]
        at += 2
        for ring in range(outer[n], outer[n + 1]):
            side, corners = rings[ring, 0], rings[ring, 1]
            out[at], start, at = corners + 1, at + 1, at + 1
            while at < start + 4 * corners:
                after = following[side]
                if cols[side] != cols[after]:
                    y = top + dy * (row[side // 2] + 1 - side % 2)
                    for value in (left + dx * cols[side], y, left + dx * cols[after], y):
                        bits = np.float64(value).view(np.int64)
                        out[at], out[at + 1] = bits, bits >> 32
                        at += 2
                side = after
            for k in range(4):
                out[at + k] = out[start + k]
            at += 4
