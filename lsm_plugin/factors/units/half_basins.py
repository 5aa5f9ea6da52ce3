"""Slope units as half-basins: the ground between a stream and the divide on one side of it."""

from functools import partial

import numpy as np

from ...runtime.arrays import Integers
from ...runtime.progress import Progress
from ...runtime.threads import cancellable
from ..topography.dem import Dem
from ..topography.flow import INNER, Flow, route_flow
from . import basin_kernels as kernels
from .merging import merged

FIRST_STREAM_SHARE = 0.7  # of the target, which a stream drains at the first try
TRIES, CLOSE = 3, 0.1


def half_basins(dem: Dem, target: float, progress: Progress) -> Integers:
    """Each cell's unit from 1, or 0 where it has no height. Their mean size is near `target` m²."""
    routing, dividing = progress.split(1, 2)
    flow, target_cells = route_flow(dem, routing), target / dem.grid.cell_size**2
    least = FIRST_STREAM_SHARE * target
    for tries_left in dividing.each(range(TRIES, 0, -1)):
        units = _divide(flow, least, target_cells, dividing)
        excess = np.count_nonzero(units) / units.max() / target_cells
        if abs(excess - 1) <= CLOSE or tries_left == 1:
            break
        least, units = least / excess, units[:0].copy()  # or two grids would be held at once
    return units


def _divide(flow: Flow, least: float, target_cells: float, progress: Progress) -> Integers:
    ways, width = flow.ways.ravel(), flow.ways.shape[1]
    label_banks = partial(kernels.label_banks, ways, flow.area.ravel(), flow.offsets, float(least))
    patches = cancellable(label_banks, progress)
    flow.spread_upstream(patches, progress)
    count = cancellable(lambda: kernels.number_patches(patches, width), progress)
    totals = cancellable(lambda: kernels.tally(patches, ways, count), progress)
    numbers = merged(patches, width, totals, target_cells, progress)
    for rows in patches.reshape(-1, width):
        rows[:] = numbers.take(rows)
    return patches.reshape(-1, width)[INNER]
