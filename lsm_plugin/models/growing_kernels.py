"""Grow one tree with random cuts (Geurts, Ernst and Wehenkel 2006) and Newton steps as leaves."""

import numpy as np

from ..runtime.arrays import Floats, Integers
from ..runtime.kernels import kernel
from .lanes import BYTES, at_most, empty_aligned, load, prefetch, splat, store, where
from .tree_kernels import LEAF, part

PROBES = 6  # a cut lies within the range of this many rows, which keeps it away from outliers
LANES = BYTES // 4
RUN = 1024  # rows that are summed in float32
AHEAD = 12  # rows


def bundled(columns: Floats) -> Floats:
    """The columns as (bundles, n, LANES), so that one vector compares a row with many cuts."""
    count, bundles = columns.shape[1], -(-len(columns) // LANES)
    rows = empty_aligned(bundles * count, np.float32).reshape(bundles, count, LANES)
    padded = np.pad(columns, ((0, bundles * LANES - len(columns)), (0, 0)))
    rows[:] = padded.reshape(bundles, LANES, count).transpose(0, 2, 1)
    return rows


@kernel
def grow(
    columns: Floats,
    bundles: Floats,
    pulls: Floats,
    limits: tuple[int, int, float, float],
    chance: np.random.Generator,
) -> tuple[Integers, Floats, Floats, Floats]:
    """The arrays of `Trees`, and each row's leaf value.

    `pulls` is (n, 3): each row's residual, curvature and weight. `limits` are the depth, the
    columns that a split tries, the ridge on a leaf's value, and the least curvature in a leaf.
    """
    (depth, tries, ridge, least), count = limits, columns.shape[1]
    most = min(2 ** (depth + 1), 2 * count)
    column = np.empty(most, np.int16)
    value, cover = np.empty(most, np.float32), np.empty(most, np.float32)
    rows, spare = np.arange(count).astype(np.uint32), np.empty(count, np.uint32)
    steps, order = np.empty(count, np.float32), np.arange(len(columns))
    cuts = np.full(len(bundles) * LANES, np.inf, np.float32)
    sides = np.empty((6, len(cuts)))
    _sum_sides(bundles[:1], rows, pulls, cuts, sides)
    waiting, node = [(0, count, 0, sides[0, 0], sides[1, 0], sides[2, 0])], 0
    while waiting:
        start, stop, level, residual, curvature, weight = waiting.pop()
        here, best = rows[start:stop], residual**2 / (curvature + ridge)
        column[node], cover[node] = LEAF, weight
        if level < depth and curvature >= 2 * least:
            for turn in range(tries):
                other = turn + int(chance.random() * (len(order) - turn))
                order[turn], order[other] = order[other], order[turn]
                cuts[order[turn]] = _cut(columns[order[turn]], here, chance)
            _sum_sides(bundles, here, pulls, cuts, sides)
            for tried in order[:tries]:
                r0, c0, _, r1, c1, _ = sides[:, tried]
                gain = r0**2 / (c0 + ridge) + r1**2 / (c1 + ridge)
                if gain > best and min(c0, c1) >= least:
                    best, column[node], value[node] = gain, tried, cuts[tried]
        if column[node] == LEAF:
            value[node] = residual / (curvature + ridge)
            for row in here:
                steps[row] = value[node]
        else:
            middle = start + part(columns[column[node]], here, value[node], spare)
            r0, c0, w0, r1, c1, w1 = sides[:, column[node]]
            rounding = weight / (w0 + w1)  # SHAP needs covers that add up
            waiting.append((middle, stop, level + 1, r1, c1, w1 * rounding))
            waiting.append((start, middle, level + 1, r0, c0, w0 * rounding))
        node += 1
    return column[:node].copy(), value[:node].copy(), cover[:node].copy(), steps


@kernel
def _cut(x: Floats, rows: Integers, chance: np.random.Generator) -> np.float32:
    low, high = np.inf, -np.inf
    for _ in range(PROBES):
        probe = x[rows[int(chance.random() * len(rows))]]
        low, high = min(low, probe), max(high, probe)
    return np.float32(low + chance.random() * (high - low))


@kernel
def _sum_sides(bundles: Floats, rows: Integers, pulls: Floats, cuts: Floats, sides: Floats) -> None:
    """For each column, the three pulls of the rows at or below its cut, then of those above."""
    zero, sums = splat(np.float32(0)), np.empty((6, LANES), np.float32)
    sides[:] = 0
    for at in range(len(bundles)):
        bundle, cut, last = bundles[at], load(cuts, at), len(rows) - 1
        for start in range(0, len(rows), RUN):
            r0 = c0 = w0 = r1 = c1 = w1 = zero
            for n in range(start, min(start + RUN, len(rows))):
                prefetch(bundle, rows[np.uint64(min(n + AHEAD, last))])
                row = rows[np.uint64(n)]
                left = at_most(load(bundle, row), cut)
                r, c, w = splat(pulls[row, 0]), splat(pulls[row, 1]), splat(pulls[row, 2])
                r0, r1 = where(left, r0 + r, r0), where(left, r1, r1 + r)
                c0, c1 = where(left, c0 + c, c0), where(left, c1, c1 + c)
                w0, w1 = where(left, w0 + w, w0), where(left, w1, w1 + w)
            for kind, lanes in enumerate((r0, c0, w0, r1, c1, w1)):
                store(sums, kind, lanes)
                for lane in range(LANES):
                    sides[kind, at * LANES + lane] += sums[kind, lane]
