"""A tree of boxes over segments, and the search for those that are nearest to a place.

Segments are rows of x, y, x, y. `waiting` is scratch, with a place for each level of the tree.
"""

import numpy as np

from ..runtime.arrays import Floats, Integers
from ..runtime.kernels import kernel, kernel_with

BUNDLE = 8  # segments in each box at the bottom of the tree
SPREADS = tuple((shift, (2**64 - 1) // (2**shift + 1)) for shift in (16, 8, 4, 2, 1))

inlined = kernel_with(forceinline=True, fastmath={"contract"})

type Four = tuple[float, float, float, float]
type Offset = tuple[float, float]


def neighbourly_order(segments: Floats) -> Integers:
    """An order that keeps neighbours together."""
    x, y = segments.T[:2]
    bits = len(x).bit_length()
    scale = (2 ** ((62 - bits) // 2) - 1) / (max(np.ptp(x), np.ptp(y)) or 1)
    return np.sort(_morton(segments, x.min(), y.min(), scale, bits)) & (2**bits - 1)


@kernel
def _morton(segments: Floats, left: float, bottom: float, scale: float, bits: int) -> Integers:
    """The bits of x and y in turn, and then the row's number."""
    keys = np.empty(len(segments), np.int64)
    for n in range(len(keys)):
        x, y = int((segments[n, 0] - left) * scale), int((segments[n, 1] - bottom) * scale)
        for shift, mask in SPREADS:
            x, y = (x | x << shift) & mask, (y | y << shift) & mask
        keys[n] = (x | y << 1) << bits | n
    return keys


@kernel
def box_tree(segments: Floats) -> Floats:
    """Bounding boxes as left, bottom, right, top. Box n holds boxes 2n and 2n + 1, and the second
    half of the boxes hold the bundles. An empty one is inside out, so infinitely far away."""
    level = 1
    while level * BUNDLE < len(segments):
        level *= 2
    boxes = np.empty((2 * level, 4))
    for box in range(2 * level - 1, 0, -1):
        held = segments[(box - level) * BUNDLE :][:BUNDLE] if box >= level else boxes[2 * box :][:2]
        for axis in range(2):
            low, high = np.inf, -np.inf
            for n in range(len(held)):
                a, b = held[n, axis], held[n, axis + 2]
                if a < np.inf:
                    low, high = min(low, a, b), max(high, a, b)
            boxes[box, axis], boxes[box, axis + 2] = low, high
    return boxes


@kernel
def nearest_segment(
    segments: Floats, boxes: Floats, x: float, y: float, best: int, waiting: Integers
) -> int:
    """The segment nearest to a point, starting from a guess."""
    least, waiting[0], size = squared(_from_segment(segments, best, x, y)), 1, 1
    while size:
        size -= 1
        box = waiting[size]
        if squared(_from_box(boxes, box, x, y)) >= least:
            continue
        if 2 * box < len(boxes):
            first = squared(_from_box(boxes, 2 * box, x, y))
            nearer = 2 * box + (squared(_from_box(boxes, 2 * box + 1, x, y)) < first)
            waiting[size], waiting[size + 1] = nearer ^ 1, nearer
            size += 2
            continue
        for n in range(*_bundle(segments, boxes, box)):
            square = squared(_from_segment(segments, n, x, y))
            best, least = (n, square) if square < least else (best, least)
    return best


@kernel
def rivals(
    segments: Floats, boxes: Floats, leaf: Four, best: int, waiting: Integers, near: Integers
) -> int:
    """List in `near` the segments that may be nearest somewhere in a leaf, and count them."""
    x, y, half_x, half_y = leaf
    corners = (
        np.sqrt(squared(_from_segment(segments, best, x - half_x, y - half_y))),
        np.sqrt(squared(_from_segment(segments, best, x + half_x, y - half_y))),
        np.sqrt(squared(_from_segment(segments, best, x - half_x, y + half_y))),
        np.sqrt(squared(_from_segment(segments, best, x + half_x, y + half_y))),
    )
    near[0], count, waiting[0], size = best, 1, 1, 1
    while size:
        size -= 1
        box = waiting[size]
        if not may_win(_from_box(boxes, box, x, y), leaf, corners):
            continue
        if 2 * box < len(boxes):
            waiting[size], waiting[size + 1] = 2 * box, 2 * box + 1
            size += 2
            continue
        for n in range(*_bundle(segments, boxes, box)):
            near[count] = n  # kept only if `count` moves on: no branch to mispredict
            count += may_win(_from_segment(segments, n, x, y), leaf, corners) & (n != best)
    return count


@inlined
def may_win(offset: Offset, leaf: Four, corners: Four) -> bool:
    """The distance to a box or a segment is convex, so it lies above its tangent plane at the
    leaf's middle. A plane above the best's distance at all four corners is above it everywhere."""
    square, east, north = squared(offset), offset[0] * leaf[2], offset[1] * leaf[3]
    d = np.sqrt(square)
    below = max(corners[0] * d + east, corners[1] * d - east) + north
    above = max(corners[2] * d + east, corners[3] * d - east) - north
    return (max(below, above) >= square) & (square < np.inf)


@inlined
def segment_at(segments: Floats, n: int) -> tuple[float, float, float, float, float]:
    x, y = segments[n, 0], segments[n, 1]
    dx, dy = segments[n, 2] - x, segments[n, 3] - y
    return x, y, dx, dy, 1 / max(dx * dx + dy * dy, 1e-30)


@inlined
def _from_segment(segments: Floats, n: int, px: float, py: float) -> Offset:
    x, y, dx, dy, inverse = segment_at(segments, n)
    share = min(max(((px - x) * dx + (py - y) * dy) * inverse, 0.0), 1.0)
    return px - x - share * dx, py - y - share * dy


@inlined
def _from_box(boxes: Floats, n: int, x: float, y: float) -> Offset:
    return x - max(min(x, boxes[n, 2]), boxes[n, 0]), y - max(min(y, boxes[n, 3]), boxes[n, 1])


@inlined
def squared(offset: Offset) -> float:
    return offset[0] * offset[0] + offset[1] * offset[1]


@inlined
def _bundle(segments: Floats, boxes: Floats, box: int) -> tuple[int, int]:
    first = (box - len(boxes) // 2) * BUNDLE
    return first, min(first + BUNDLE, len(segments))
