"""Depression filling and D8 flow, on flat arrays of a grid with a rim of missing cells.

A cell's direction indexes `offsets`, whose first four are the sides. Queues have room for every
cell, but the system lends only the pages that they touch.
"""

import numpy as np

from ...runtime.arrays import Array, Floats, Integers
from ...runtime.kernels import kernel, kernel_with

OUTLET, UNDRAINED, MISSING = 8, 9, 10
OPEN, DONE = 0, 1
CELL_BITS = 2**32 - 1

inlined = kernel_with(forceinline=True)


@inlined
def _key(bits: Integers, cell: int) -> int:
    """One integer that sorts by height, from the height's bits, and then by cell."""
    height = np.int64(bits[cell])
    return int((height ^ ((height >> 31) & 0x7FFFFFFF)) << 32) | cell


@inlined
def _push(heap: Integers, size: int, key: int) -> int:
    place = size
    while place and heap[(place - 1) >> 1] > key:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = key
    return size + 1


@inlined
def _pop(heap: Integers, size: int) -> int:
    """The lowest cell of a heap that had `size` + 1 keys."""
    lowest, place = heap[0], 0
    while 2 * place + 1 < size:
        child = 2 * place + 1 + (heap[2 * place + 2] < heap[2 * place + 1])
        heap[place] = heap[child]
        place = child
    _push(heap, place, heap[size])
    return lowest & CELL_BITS


@kernel
def fill_depressions(z: Floats, offsets: Integers, shore: Integers, state: Array) -> None:
    """Raise each cell to the level at which it spills to the `shore` cells. `state` is DONE for
    missing cells. It is Priority-Flood in which only possible spills enter the heap, since a cell
    above a finished one is finished too (Zhou, Sun and Fu 2016)."""
    bits, heap, size = z.view(np.int32), np.empty(len(z), np.int64), 0
    lake, slope = np.empty(len(z), np.int32), np.empty(len(z), np.int32)
    for cell in shore:
        state[cell] = DONE
        size = _push(heap, size, _key(bits, cell))
    while size:
        size -= 1
        lake[0] = _pop(heap, size)
        level, flooded, climbing = z[lake[0]], 1, 0
        while flooded:
            flooded -= 1
            cell = lake[flooded]
            for k in range(8):
                near = cell + offsets[k]
                if state[near] == OPEN:
                    state[near] = DONE
                    if z[near] <= level:
                        z[near], lake[flooded] = level, near
                        flooded += 1
                    else:
                        slope[climbing] = near
                        climbing += 1
        climbed = _climb(z, offsets, state, slope, climbing)
        for cell in slope[:climbed]:
            for k in range(8):
                if state[cell + offsets[k]] == OPEN:
                    size = _push(heap, size, _key(bits, cell))
                    break


@inlined
def _climb(z: Floats, offsets: Integers, state: Array, queue: Integers, end: int) -> int:
    """Finish all that lies uphill of the queue. It is left holding the cells that met a lower,
    open one, and their count is returned."""
    start = spills = 0
    while start < end:
        cell = queue[start]
        height, blocked = z[cell], False
        start += 1
        for k in range(8):
            near = cell + offsets[k]
            waiting = state[near] == OPEN
            above = waiting & (z[near] >= height)
            queue[end] = near  # kept only if `end` moves on: no branch to mispredict
            end += above
            state[near] |= above
            blocked |= waiting ^ above
        queue[spills] = cell
        spills += blocked
    return spills


@kernel
def steepest_descent(z: Floats, nearness: Floats, out: Array) -> None:
    """Directions for the cells within the rim of 2-D `z`. `nearness` is 1 / distance to each
    neighbour, as (one row or all, 8)."""
    for row in range(len(out)):
        up, mid, down, line = z[row], z[row + 1], z[row + 2], out[row]
        w = nearness[min(row, len(nearness) - 1)]
        weights = w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]
        for n in range(len(line) - 2):
            sides = up[n + 1], mid[n + 2], down[n + 1], mid[n]
            around = (*sides, up[n + 2], down[n + 2], down[n], up[n])
            height, best, way, shore = mid[n + 1], np.float32(0), np.uint8(UNDRAINED), False
            for k in range(8):
                fall = (height - around[k]) * weights[k]
                way = np.uint8(k) if fall > best else way
                best = fall if fall > best else best
                shore |= fall != fall
            way = np.uint8(OUTLET) if shore & (best == 0) else way
            line[n + 1] = way if height == height else np.uint8(MISSING)


@kernel
def drain_flats(z: Floats, offsets: Integers, ways: Array) -> None:
    """Lead each cell of a flat to where the flat drains, in the fewest steps."""
    queue, further, end = np.empty(len(z), np.int32), np.empty(len(z), np.int32), 0
    first = np.empty(len(z), np.uint8)
    for cell in range(len(z)):
        if ways[cell] == UNDRAINED:
            for k in range(8):
                near = cell + offsets[k]
                if ways[near] <= OUTLET and z[near] == z[cell]:
                    queue[end], first[end] = cell, k
                    end += 1
                    break
    for n in range(end):
        ways[queue[n]] = first[n]
    while end:
        reached = 0
        for cell in queue[:end]:
            for k in range(8):
                near = cell - offsets[k]
                if ways[near] == UNDRAINED:
                    ways[near], further[reached] = k, near
                    reached += 1
        queue, further, end = further, queue, reached


@kernel
def accumulate(ways: Array, offsets: Integers, load: Floats) -> None:
    """Add to each cell's load that of every cell upstream."""
    inflows = np.zeros(len(ways), np.uint8)
    for k in range(8):
        margin = abs(offsets[k])
        counts, sources = inflows[margin:], ways[margin - offsets[k] :]
        for n in range(len(ways) - 2 * margin):
            counts[n] += sources[n] == k
    for start in range(len(ways)):
        cell = start
        while inflows[cell] == 0 and ways[cell] < OUTLET and cell <= start:
            below = cell + offsets[ways[cell]]
            load[below] += load[cell]
            inflows[below] -= 1
            cell = below


@kernel
def spread_upstream(ways: Array, offsets: Integers, labels: Integers) -> None:
    for start in range(len(ways)):
        cell = start
        while not labels[cell] and ways[cell] < OUTLET:
            cell += offsets[ways[cell]]
        label, end, cell = labels[cell], cell, start
        while cell != end:
            labels[cell] = label
            cell += offsets[ways[cell]]
