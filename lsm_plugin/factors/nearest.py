"""The nearest of many segments to each cell's centre: how far it is, or what it stands for."""

from typing import Any

import numpy as np

from ..geodata.crs import transform_points
from ..geodata.grid import Grid, Window
from ..runtime.arrays import Array, Floats, Integers
from ..runtime.kernels import kernel, kernel_with
from .segment_tree import (
    Four,
    Offset,
    box_tree,
    may_win,
    nearest_segment,
    neighbourly_order,
    rivals,
    segment_at,
    squared,
)

STEP = 16  # cells between those that are projected; the others are interpolated
LEAF = 2 * STEP  # cells a side that share a search of the tree
BLOCK = 8  # cells a side that share a short list of what that search found
DOWN, ACROSS = np.indices((BLOCK, BLOCK), np.float32).reshape(2, -1)

single: Any = np.float32  # keeps twice as many values in each SIMD register
inlined = kernel_with(forceinline=True, fastmath={"contract"})

type Frame = tuple[float, float, float, float, float]


class Nearest:
    """`segments` are rows of x, y, x, y in the grid's `metric_crs`. A point has equal ends."""

    def __init__(self, segments: Floats, grid: Grid, values: Array | None = None) -> None:
        order = neighbourly_order(segments)
        self._grid, self._crs = grid, grid.metric_crs
        self._segments = segments.take(order, axis=0)
        self._values = np.array([] if values is None else values[order], np.float32)
        self._boxes = box_tree(self._segments)

    def distances(self, window: Window) -> Floats:
        """Metres, as float32."""
        squares = self._searched(window, self._values[:0])
        return np.sqrt(squares, out=squares)

    def values(self, window: Window) -> Floats:
        """The value of the nearest segment. For points, that draws their Thiessen polygons."""
        return self._searched(window, self._values)

    def _searched(self, window: Window, values: Floats) -> Floats:
        rows, cols = (np.arange(span.start, span.stop + LEAF, STEP) for span in window.slices)
        corners = np.meshgrid(*self._grid.centres(rows, cols))
        x, y = map(np.ascontiguousarray, transform_points(self._grid.crs, self._crs, *corners))
        out = np.empty(window.shape, np.float32)
        _search(self._segments, self._boxes, values, x, y, out)
        return out


@kernel
def _search(
    segments: Floats, boxes: Floats, values: Floats, x: Floats, y: Floats, out: Floats
) -> None:
    """The value of each cell's nearest segment or, if there are no values, its squared distance."""
    near, waiting, best = np.empty(len(segments) + 1, np.int64), np.empty(64, np.int64), 0
    frames = np.empty((7, len(segments)), np.float32)
    cells, wanted = np.empty((4, BLOCK * BLOCK), np.float32), 3 if len(values) else 2
    for top in range(0, len(out), LEAF):
        for left in range(0, out.shape[1], LEAF):
            (cx, half_x), (cy, half_y) = _leaf_span(x, top, left), _leaf_span(y, top, left)
            best = nearest_segment(segments, boxes, cx, cy, best, waiting)
            count = rivals(segments, boxes, (cx, cy, half_x, half_y), best, waiting, near)
            _frame(segments, values, near[:count], cx, cy, frames)
            for row in range(top, min(top + LEAF, len(out)), BLOCK):
                for col in range(left, min(left + LEAF, out.shape[1]), BLOCK):
                    _place_cells(x, cx, row, col, cells[0])
                    _place_cells(y, cy, row, col, cells[1])
                    _measure(frames, near[: _shortlist(frames, count, cells, near)], cells)
                    for down in range(min(BLOCK, len(out) - row)):
                        for n in range(min(BLOCK, out.shape[1] - col)):
                            place = np.uint64(row + down), np.uint64(col + n)
                            out[place] = cells[wanted, np.uint64(down * BLOCK + n)]


@inlined
def _leaf_span(lattice: Floats, top: int, left: int) -> tuple[float, float]:
    low, high = np.inf, -np.inf
    for row in range(top // STEP, (top + LEAF) // STEP + 1):
        for col in range(left // STEP, (left + LEAF) // STEP + 1):
            low, high = min(low, lattice[row, col]), max(high, lattice[row, col])
    return _span((low, low, high, high))


@inlined
def _span(corners: Four) -> tuple[float, float]:
    """The middle, and half the extent."""
    low, high = min(corners), max(corners)
    return (low + high) / 2, (high - low) / 2


@inlined
def _place_cells(lattice: Floats, middle: float, row: int, col: int, out: Floats) -> None:
    """A block's cells in metres from the leaf's middle, which are few enough for float32."""
    (top, row), (left, col) = divmod(row, STEP), divmod(col, STEP)
    a, b = lattice[top, left], lattice[top, left + 1]
    c, d = lattice[top + 1, left], lattice[top + 1, left + 1]
    across, down, twist = (b - a) / STEP, (c - a) / STEP, (d - b - c + a) / STEP**2
    first = np.float32(a - middle + across * col + (down + twist * col) * row)
    right, below = np.float32(across + twist * row), np.float32(down + twist * col)
    for n in range(len(out)):
        out[n] = first + right * ACROSS[n] + (below + np.float32(twist) * ACROSS[n]) * DOWN[n]


@inlined
def _frame(
    segments: Floats, values: Floats, near: Integers, x0: float, y0: float, frames: Floats
) -> None:
    """Each segment's direction, where it starts and stops along that, how far it lies aside, and
    its value."""
    for n in range(len(near)):
        x, y, dx, dy, inverse = segment_at(segments, near[n])
        east, north = (dx * np.sqrt(inverse), dy * np.sqrt(inverse)) if dx or dy else (1.0, 0.0)
        along = (x - x0) * east + (y - y0) * north
        frames[0, n], frames[1, n] = east, north
        frames[2, n], frames[3, n] = along, along + dx * east + dy * north
        frames[4, n] = (x - x0) * north - (y - y0) * east
        frames[5, n] = values[near[n]] if len(values) else 0


@inlined
def _framed(frames: Floats, n: int) -> Frame:
    return frames[0, n], frames[1, n], frames[2, n], frames[3, n], frames[4, n]


@inlined
def _from_frame(frame: Frame, x: float, y: float) -> Offset:
    """Along and across the segment."""
    east, north, start, stop, side = frame
    place = x * east + y * north
    foot = place if place > start else start
    return place - (foot if foot < stop else stop), x * north - y * east - side


@inlined
def _shortlist(frames: Floats, count: int, cells: Floats, near: Integers) -> int:
    """As `rivals`, for a block and among the framed segments. Their last row is scratch."""
    xs, ys, last = cells[0], cells[1], BLOCK * BLOCK - 1
    cx, wide = _span((xs[0], xs[BLOCK - 1], xs[last - BLOCK + 1], xs[last]))
    cy, high = _span((ys[0], ys[BLOCK - 1], ys[last - BLOCK + 1], ys[last]))
    x, y, half_x, half_y = single(cx), single(cy), single(wide), single(high)
    least = 2**62
    for n in range(count):
        square = single(squared(_from_frame(_framed(frames, n), x, y)))
        least = min(least, square.view(np.int32) << 32 | n)  # finding a least integer has SIMD
    best = least & (2**32 - 1)
    frame, wins = _framed(frames, best), frames[6]
    corners = (
        np.sqrt(squared(_from_frame(frame, x - half_x, y - half_y))),
        np.sqrt(squared(_from_frame(frame, x + half_x, y - half_y))),
        np.sqrt(squared(_from_frame(frame, x - half_x, y + half_y))),
        np.sqrt(squared(_from_frame(frame, x + half_x, y + half_y))),
    )
    for n in range(count):
        along, across = _from_frame(_framed(frames, n), x, y)
        east, north = frames[0, n], frames[1, n]
        offset = along * east + across * north, along * north - across * east
        wins[n] = may_win(offset, (x, y, half_x, half_y), corners)
    wins[best], kept = 1, 0
    for n in range(count):
        near[np.uint64(kept)] = n
        kept += wins[n] > 0
    return kept


@inlined
def _measure(frames: Floats, near: Integers, cells: Floats) -> None:
    """Squared distances into `cells[2]`, and the nearest's value into `cells[3]`."""
    xs, ys, squares, values = cells[0], cells[1], cells[2], cells[3]
    for n in range(len(squares)):
        squares[n], values[n] = np.inf, np.nan
    for index in near:
        frame, value = _framed(frames, index), frames[5, index]
        for n in range(len(squares)):
            square, old, held = squared(_from_frame(frame, xs[n], ys[n])), squares[n], values[n]
            squares[n], values[n] = (square, value) if square < old else (old, held)
