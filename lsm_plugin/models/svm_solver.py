"""Solve a support vector machine with a radial kernel, by sequential minimal optimisation.

Pairs are chosen, and the search ends, as in LIBSVM (Fan, Chen and Lin 2005). The rows of the kernel
matrix are kept from one fit to the next, so the folds of a calibration share them.
"""

import numpy as np

from ..runtime.arrays import Floats, Integers, Mask
from ..runtime.kernels import kernel, kernel_with
from ..runtime.progress import Progress
from .learner import not_converged

MOST_ROWS = 2**17  # above the limit of max_samples
KEPT_VALUES = 2**26  # of the kernel matrix, in float32: all of it up to 8,192 rows
VALUES_AT_ONCE = 2**22  # steps × rows between two looks at Cancel
LEAST_CURVATURE = 1e-12  # between two equal rows
MAGNITUDE = 2**63 - 1  # the bits of a float, without its sign

# The columns and gamma; the kept rows of the matrix, whose each one is, and where each row is kept.
type Matrix = tuple[Floats, float, Floats, Integers, Integers]


def kernel_matrix(columns: Floats, gamma: float) -> Matrix:
    """Its rows are worked out when first needed."""
    count = columns.shape[1]
    kept = np.empty((min(count, KEPT_VALUES // count), count), np.float32)
    places = np.r_[np.full(count, -1), 0]  # and last, the place to fill next
    return np.ascontiguousarray(columns, np.float64), gamma, kept, np.full(len(kept), -1), places


def solve(
    matrix: Matrix, label: Mask, cost: Floats, tolerance: float, most_steps: int, progress: Progress
) -> tuple[Floats, float, Floats]:
    """Each row's signed weight, the intercept, and each row's decision.

    `cost` is C times each row's weight. A row that costs nothing is held out.
    """
    sign = np.where(label, 1.0, -1.0)
    low, high = np.minimum(sign * cost, 0), np.maximum(sign * cost, 0)
    weights, residual, at_once = np.zeros(len(sign)), sign.copy(), VALUES_AT_ONCE // len(sign)
    for done in range(0, most_steps, at_once):
        progress.check()
        if _improve(
            matrix, weights, residual, low, high, tolerance, min(at_once, most_steps - done)
        ):
            rises, falls = weights < high, weights > low
            ends = residual[rises].max(), residual[falls].min()
            intercept = np.mean(residual[rises & falls] if (rises & falls).any() else ends)
            return weights, float(intercept), sign - residual + intercept
    raise not_converged(most_steps)


@kernel
def _improve(
    matrix: Matrix,
    weights: Floats,
    residual: Floats,
    low: Floats,
    high: Floats,
    tolerance: float,
    steps: int,
) -> bool:
    """Move weight from one row to another, that many times. It says whether the search ended."""
    rises, falls = weights < high, weights > low
    for _ in range(steps):
        best = -MAGNITUDE
        for row in range(len(weights)):
            best = max(best, _ranked(residual[row] if rises[row] else -np.inf, row))
        up, best, open_rows = best % MOST_ROWS, -MAGNITUDE, 0
        near, top = _row(matrix, up, up), residual[up]
        for row in range(len(weights)):
            slope = max(top - residual[row], 0.0) * falls[row]
            best = max(best, _ranked(slope * slope / _curvature(near[row]), row))
            open_rows += slope >= tolerance
        if not open_rows:
            return True
        down = best % MOST_ROWS
        room_up, room_down = high[up] - weights[up], weights[down] - low[down]
        step = min((top - residual[down]) / _curvature(near[down]), room_up, room_down)
        weights[up] = high[up] if step == room_up else weights[up] + step
        weights[down] = low[down] if step == room_down else weights[down] - step
        for row in (up, down):
            rises[row], falls[row] = weights[row] < high[row], weights[row] > low[row]
        other = _row(matrix, down, up)
        for row in range(len(weights)):
            residual[row] -= step * (np.float64(near[row]) - other[row])
    return False


@kernel_with(inline="always")
def _ranked(score: float, row: int) -> int:
    """An integer that orders as the score does, and ends in the row. Unlike a search for the
    largest float, that for the largest integer is vectorised."""
    bits = int(np.float64(score).view(np.int64))
    return (bits ^ (bits >> 63 & MAGNITUDE)) & -MOST_ROWS | row


@kernel_with(inline="always")
def _curvature(similarity: float) -> float:
    return max(2.0 - 2.0 * similarity, LEAST_CURVATURE)


@kernel
def _row(matrix: Matrix, row: int, in_use: int) -> Floats:
    """A new row takes the place of the oldest, unless that is in use."""
    columns, gamma, kept, owners, places = matrix
    if places[row] < 0:
        place = (places[-1] + (owners[places[-1]] == in_use)) % len(kept)
        if owners[place] >= 0:
            places[owners[place]] = -1
        owners[place], places[row], places[-1] = row, place, (place + 1) % len(kept)
        squares = np.zeros(columns.shape[1])
        for column in range(len(columns)):
            own = columns[column, row]
            for other in range(len(squares)):
                squares[other] += (columns[column, other] - own) ** 2
        for other in range(len(squares)):
            kept[place, other] = np.exp(-gamma * squares[other])
    return kept[places[row]]
