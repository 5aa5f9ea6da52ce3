"""Half-basins, on flat arrays of a grid with a rim. Label 0 is no unit."""

import numpy as np

from ...runtime.arrays import Array, Floats, Integers
from ...runtime.kernels import kernel

OUTLET = 8  # as in flow_kernels
BEARINGS = (0, 2, 4, 6, 1, 3, 5, 7)  # of each direction, in eighths of a turn clockwise from north
LONGEST_REACH = 6  # stream thresholds of area that drain into one link's two sides


@kernel
def label_banks(ways: Array, area: Floats, offsets: Integers, least: float) -> Integers:
    """Label each stream link and the cells that drain straight into its left and right banks.

    A stream drains at least `least`. Its line is followed on up to the divide, so that it halves
    the valley's head too. Each outlet that no stream reaches has a label of its own.
    """
    labels, count = np.zeros(len(ways), np.int32), 0
    for head in range(len(ways)):
        if area[head] >= least and not _inflows(ways, area, offsets, head, least)[1]:
            count = _label_stream(ways, area, offsets, head, least, labels, count)
    for cell in range(len(ways)):
        if ways[cell] == OUTLET and not labels[cell]:
            labels[cell] = count = count + 1
    return labels


@kernel
def _label_stream(
    ways: Array,
    area: Floats,
    offsets: Integers,
    head: int,
    least: float,
    labels: Integers,
    count: int,
) -> int:
    """From the divide above `head`, down for as long as it is the main stream."""
    cell = head
    while _inflows(ways, area, offsets, cell, least)[0] >= 0:
        cell -= offsets[_inflows(ways, area, offsets, cell, least)[0]]
    start, count = area[cell], count + 2
    while True:
        main, streams = _inflows(ways, area, offsets, cell, least)
        if streams > 1 or area[cell] - start > LONGEST_REACH * least:
            start, count = area[cell], count + 2
        labels[cell] = count
        onward = BEARINGS[ways[cell] if ways[cell] < OUTLET else max(main, 0)]
        upstream = (BEARINGS[max(main, 0)] + 4 - onward) % 8
        for k in range(8):
            near = cell - offsets[k]
            if ways[near] == k and k != main and area[near] < least:
                labels[near] = count - ((BEARINGS[k] + 4 - onward) % 8 < upstream)
        if ways[cell] >= OUTLET:
            return count
        way = ways[cell]
        cell += offsets[way]
        if _inflows(ways, area, offsets, cell, least)[0] != way:
            return count


@kernel
def _inflows(
    ways: Array, area: Floats, offsets: Integers, cell: int, least: float
) -> tuple[int, int]:
    """The direction of the largest inflow, or -1, and how many streams flow in."""
    main, most, streams = -1, 0.0, 0
    for k in range(8):
        near = cell - offsets[k]
        if ways[near] == k:
            streams += area[near] >= least
            if area[near] > most:
                main, most = k, area[near]
    return main, streams


@kernel
def number_patches(labels: Integers, width: int) -> int:
    """Renumber from 1, in place, so that each number is one patch of cells joined by their sides.
    Returns how many there are."""
    waiting, count = np.empty(len(labels), np.int32), 0
    for start in range(len(labels)):
        label = labels[start]
        if label > 0:
            count += 1
            labels[start], waiting[0], size = -count, start, 1
            while size:
                size -= 1
                cell = waiting[size]
                for near in (cell - width, cell + width, cell - 1, cell + 1):
                    if labels[near] == label:
                        labels[near], waiting[size] = -count, near
                        size += 1
    for cell in range(len(labels)):
        labels[cell] = -labels[cell]
    return count


@kernel
def tally(patches: Integers, ways: Array, count: int) -> Floats:
    """For each patch: its cells, and the sums of their flow's east and north components."""
    totals, angles = np.zeros((count + 1, 3)), np.array(BEARINGS) * (np.pi / 4)
    east, north = np.sin(angles), np.cos(angles)
    for cell in range(len(patches)):
        patch, way = patches[cell], ways[cell]
        totals[patch, 0] += 1
        if way < OUTLET:
            totals[patch, 1] += east[way]
            totals[patch, 2] += north[way]
    return totals
