"""Join small and narrow patches to their neighbours. Patch 0 is the ground without a height.

`totals` has each patch's cells, and the sums of their flow's east and north components. `borders`
has a row for each two patches that touch: the lower, the higher, the sides of cells that they
share, and the row that came before it for the higher.
"""

from functools import partial

import numpy as np

from ...runtime.arrays import Floats, Integers
from ...runtime.kernels import kernel, kernel_with
from ...runtime.progress import Progress
from ...runtime.threads import cancellable

SMALLEST_SHARE = 0.25  # of the target; a smaller patch joins a neighbour
NARROWEST_SHARE, NARROWEST_CELLS = 0.2, 1.5  # a mean width; the share is of √target
LOW, HIGH, SIDES, EARLIER = range(4)


def merged(
    patches: Integers, width: int, totals: Floats, target_cells: float, progress: Progress
) -> Integers:
    """Each patch's unit, once none that has a neighbour is small or narrow. `patches` is the flat
    grid, with a rim."""
    units: Integers = np.arange(len(totals), dtype=np.int32)
    borders = cancellable(lambda: _borders(patches, width, len(totals)), progress)
    while len(small := _too_small(borders, totals[:, 0], target_cells)):
        work = partial(_join, borders, small, totals, float(target_cells))
        numbers, totals = cancellable(work, progress)
        borders = cancellable(partial(_renumbered, borders, numbers), progress)
        units = numbers[units]
    return units


def _too_small(borders: Integers, cells: Floats, target_cells: float) -> Integers:
    """Smallest first."""
    width, around = (
        max(NARROWEST_SHARE * target_cells**0.5, NARROWEST_CELLS),
        _around(borders, len(cells)),
    )
    least = np.maximum(SMALLEST_SHARE * target_cells, width / 2 * around)
    small = np.flatnonzero((around > 0) & (cells < least))
    return np.sort(cells[small].astype(np.int64) << 32 | small).astype(np.int32)


@kernel
def _around(borders: Integers, count: int) -> Integers:
    sides = np.zeros(count, np.int32)
    for n in range(len(borders)):
        sides[borders[n, LOW]] += borders[n, SIDES]
        sides[borders[n, HIGH]] += borders[n, SIDES]
    return sides


@kernel
def _borders(patches: Integers, width: int, count: int) -> Integers:
    """Regions on a plane have under three borders each (Euler)."""
    borders, latest, size = np.empty((3 * count, 4), np.int32), np.full(count, -1, np.int32), 0
    for cell in range(len(patches) - width):
        for near in (cell + 1, cell + width):
            if patches[cell] != patches[near] and min(patches[cell], patches[near]):
                size = _add(borders, latest, size, patches[cell], patches[near], 1)
    return borders[:size]


@kernel
def _renumbered(borders: Integers, numbers: Integers) -> Integers:
    """In place."""
    latest, size = np.full(len(numbers), -1, np.int32), 0
    for n in range(len(borders)):
        one, other = numbers[borders[n, LOW]], numbers[borders[n, HIGH]]
        if one != other:
            size = _add(borders, latest, size, one, other, borders[n, SIDES])
    return borders[:size]


@kernel_with(forceinline=True)
def _add(borders: Integers, latest: Integers, size: int, one: int, other: int, sides: int) -> int:
    """Lengthen a border, or start it in row `size`. Returns how many there are then."""
    low, high = min(one, other), max(one, other)
    row = latest[high]
    while row >= 0 and borders[row, LOW] != low:
        row = borders[row, EARLIER]
    if row >= 0:
        borders[row, SIDES] += sides
    else:
        borders[size, LOW], borders[size, HIGH], borders[size, SIDES] = low, high, sides
        borders[size, EARLIER], latest[high] = latest[high], size
    return size + (row < 0)


@kernel
def _partners(borders: Integers, totals: Floats, target: float) -> Integers:
    """The neighbour that shares most of each patch's border and its direction."""
    best, score = np.zeros(len(totals), np.int32), np.zeros(len(totals))
    lengths = np.sqrt(totals[:, 1] ** 2 + totals[:, 2] ** 2)
    for n in range(len(borders)):
        a, b = borders[n, LOW], borders[n, HIGH]
        dot = totals[a, 1] * totals[b, 1] + totals[a, 2] * totals[b, 2]
        fit = borders[n, SIDES] * (1.1 + dot / max(lengths[a] * lengths[b], 1e-9)) ** 2
        for one, other in ((a, b), (b, a)):
            appeal = fit / (1 + (totals[other, 0] / (2 * target)) ** 2)  # or the large snowball
            if appeal > score[one]:
                best[one], score[one] = other, appeal
    return best


@kernel
def _join(
    borders: Integers, small: Integers, totals: Floats, target: float
) -> tuple[Integers, Floats]:
    """Join each `small` patch in turn to its partner, unless that is gone. Returns the patches'
    new numbers, and their totals, which take the place of the old."""
    best, grown = _partners(borders, totals, target), np.zeros(len(totals), np.bool_)
    numbers, count = np.zeros(len(totals), np.int32), 0
    for patch in small:
        if numbers[best[patch]] == 0 and not grown[patch]:
            numbers[patch], grown[best[patch]] = -1, True
            for k in range(3):
                totals[best[patch], k] += totals[patch, k]
    for patch in range(len(totals)):
        if numbers[patch] == 0:
            for k in range(3):
                totals[count, k] = totals[patch, k]
            numbers[patch], count = count, count + 1
    for patch in small:
        if numbers[patch] < 0:
            numbers[patch] = numbers[best[patch]]
    return numbers, totals[:count]
