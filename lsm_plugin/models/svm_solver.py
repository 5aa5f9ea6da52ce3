"""Solve a support vector machine with a radial kernel, by sequential minimal optimisation.

Pairs are chosen, and the search ends, as in LIBSVM (Fan, Chen and Lin 2005). The rows of the kernel
matrix are kept from one fit to the next, so the folds of a calibration share them.
"""

from typing import NamedTuple

import numpy as np

from ..runtime.arrays import Floats, Integers, Mask
from ..runtime.kernels import kernel, kernel_with
from ..runtime.progress import Progress
from .learner import not_converged

MOST_ROWS = 2**17
KEPT_VALUES = 2**26  # of the kernel matrix, in float32: all of it up to 8,192 rows
VALUES_AT_ONCE = 2**22  # steps × rows between two looks at Cancel
NARROWING = 10
LEAST_CURVATURE = 1e-12  # between two equal rows
MAGNITUDE = 2**63 - 1  # the bits of a float, without its sign


class Matrix(NamedTuple):
    """The kernel matrix. A row is worked out when first needed, and kept while there is room."""

    columns: Floats
    gamma: float
    kept: Floats
    owners: Integers  # the row in each place of `kept`, or -1
    places: Integers  # the place of each row, or -1
    turn: Integers  # holds the place to fill next

    @classmethod
    def of(cls, columns: Floats, gamma: float) -> "Matrix":
        count = columns.shape[1]
        kept = np.empty((min(count, KEPT_VALUES // count), count), np.float32)
        records = np.full(len(kept), -1), np.full(count, -1), np.zeros(1, np.int64)
        return cls(np.ascontiguousarray(columns, np.float64), gamma, kept, *records)


class _State(NamedTuple):
    weights: Floats  # signed, from `low` to `high`
    residual: Floats  # the label, as 1 or -1, less the decision without its intercept
    low: Floats
    high: Floats

    def ends(self) -> tuple[float, float]:
        """The highest residual of a weight that can rise, and the lowest of one that can fall."""
        weights, residual, low, high = self
        return float(residual[weights < high].max()), float(residual[weights > low].min())

    def unsettled(self) -> Integers:
        """The rows that could be paired now."""
        (weights, residual, low, high), (top, bottom) = self, self.ends()
        rising = (weights < high) & (residual >= bottom)
        return np.flatnonzero(rising | (weights > low) & (residual <= top))


def solve(
    matrix: Matrix, label: Mask, cost: Floats, tolerance: float, most_steps: int, progress: Progress
) -> tuple[Floats, float, Floats]:
    """Each row's signed weight, the intercept, and each row's decision.

    `cost` is C times each row's weight. A row that costs nothing is held out.
    """
    sign = np.where(label, 1.0, -1.0)
    bounds = np.minimum(sign * cost, 0), np.maximum(sign * cost, 0)
    weights, residual, low, high = state = _State(np.zeros(len(sign)), sign.copy(), *bounds)
    if _search(matrix, state, tolerance, most_steps, progress) >= most_steps:
        raise not_converged(most_steps)
    free = (low < weights) & (weights < high)
    intercept = float(np.mean(residual[free] if free.any() else state.ends()))
    return weights, intercept, sign - residual + intercept


def _search(matrix: Matrix, state: _State, tolerance: float, most: int, progress: Progress) -> int:
    """Improve the state in place, and count the steps. Once most rows are settled, it narrows the
    gap among the others alone, and then looks at all again."""
    count, done, narrowed = len(state.weights), 0, 0
    while done < most:
        progress.check()
        wanted = min(VALUES_AT_ONCE // count, most - done)
        done += (steps := _improve(matrix, state, tolerance, wanted))
        if steps < wanted:
            break
        if done - narrowed > count and 1 < len(rows := state.unsettled()) < count / 3:
            part, gap = _State(*(array[rows] for array in state)), np.subtract(*state.ends())
            smaller = Matrix.of(matrix.columns[:, rows], matrix.gamma)
            done += _search(smaller, part, max(gap / NARROWING, tolerance), most - done, progress)
            for at in progress.still().each(np.flatnonzero(part.weights != state.weights[rows])):
                change = part.weights[at] - state.weights[rows[at]]
                state.residual[:] -= change * _row(matrix, rows[at], rows[at])
            state.weights[rows], narrowed = part.weights, done
    return done


@kernel
def _improve(matrix: Matrix, state: _State, tolerance: float, steps: int) -> int:
    """Move weight from one row to another until the gap is closed, and count the steps."""
    weights, residual, low, high = state
    rises, falls = weights < high, weights > low
    for done in range(steps):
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
            return done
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
    return steps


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
    columns, gamma, kept, owners, places, turn = matrix
    if places[row] < 0:
        place = (turn[0] + (owners[turn[0]] == in_use)) % len(kept)
        if owners[place] >= 0:
            places[owners[place]] = -1
        owners[place], places[row], turn[0] = row, place, (place + 1) % len(kept)
        squares = np.zeros(columns.shape[1])
        for column in range(len(columns)):
            own = columns[column, row]
            for other in range(len(squares)):
                squares[other] += (columns[column, other] - own) ** 2
        for other in range(len(squares)):
            kept[place, other] = np.exp(-gamma * squares[other])
    return kept[places[row]]
