"""One ordinary kriging system, in its dual form: solved once for the data, not for each cell."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import cho_solve, solve_triangular

from ...runtime.arrays import Floats
from ...runtime.progress import Progress
from ..options import Shape
from .low_rank import expected_modes, solve_low_rank
from .solving import Solution, solve_at_once
from .variogram import Variogram, correlate

ROUNDING = 4e-15  # for each point: the least noise that keeps the matrix positive definite
LEAST_SIGNAL = 1e-12
FEW_POINTS = 200  # they are solved sooner than our kernels load
MOST_MODES = 0.22  # for each point; with more, the band is quicker
VARIANCE_VALUES = 2**20


@dataclass(frozen=True, eq=False)
class System:
    """Coordinates are in units of the variogram's scale, near 0, and `y` ascends.

    `counts` says how many measurements each value is the mean of.
    """

    x: Floats
    y: Floats
    values: Floats
    variogram: Variogram
    counts: Floats | float = 1.0

    @cached_property
    def noise(self) -> Floats:
        """The nugget of each point, over the partial sill."""
        share = (1 - self.variogram.signal) / self._signal / self.counts
        return np.maximum(share, np.full(len(self.x), ROUNDING * len(self.x)))

    @property
    def _signal(self) -> float:
        return max(self.variogram.signal, LEAST_SIGNAL)

    def solve(self) -> Solution:
        x, y, noise = self.x, self.y, self.noise
        if len(x) <= FEW_POINTS:
            factor = self._lower, True
            return solve_at_once(lambda sides: cho_solve(factor, sides.T).T, self.values)
        is_gaussian = self.variogram.shape == Shape.GAUSSIAN
        is_smooth = is_gaussian and expected_modes(x, y, noise) < MOST_MODES * len(x)
        if is_smooth and (found := solve_low_rank(x, y, noise, self.values)):
            return found
        from .banded import solve_banded

        return solve_banded(x, y, noise, self.variogram, self.values)

    def sums(self, weights: Floats, x: Floats, y: Floats) -> Floats:
        """Correlations times the weights, at places that broadcast to (rows, columns)."""
        shape = self.variogram.shape
        if shape == Shape.GAUSSIAN and x.shape[0] == y.shape[1] == 1:
            across, down = (
                correlate(shape, (x.T - self.x) ** 2),
                correlate(shape, (y - self.y) ** 2),
            )
            return (down * weights) @ across.T
        from .kernels import weighted_sums

        x, y = np.broadcast_arrays(x, y)
        points, reach = (self.x, self.y, weights), float(self.variogram.reach)
        return weighted_sums(int(shape), reach, *points, x.flatten(), y.flatten()).reshape(x.shape)

    def variance(self, x: Floats, y: Floats, progress: Progress) -> Floats:
        """Of the error in predicting a measurement at those places, so it includes the nugget."""
        ones, parts = self._whitened(np.ones(len(self.x))), []
        for block in self._correlations(x, y, progress):
            white = self._whitened(block.T)
            parts.append(
                np.einsum("ij,ij->j", white, white) - (1 - ones @ white) ** 2 / (ones @ ones)
            )
        explained = self._signal * np.concatenate(parts).reshape(np.broadcast(x, y).shape)
        return self.variogram.sill * np.maximum(1 - explained, 0)

    def left_out(self) -> tuple[Floats, Floats]:
        """Each value as kriged from the others, and its kriging variance (Dubrule 1983)."""
        inverse = self._whitened(np.eye(len(self.x)))
        ones = inverse.sum(axis=1)
        inverse -= np.outer(ones, ones @ inverse) / (ones @ ones)  # as the mean is unknown
        precision = np.einsum("ij,ij->j", inverse, inverse)
        errors = inverse @ (self.values - self.values.mean()) @ inverse / precision
        return self.values - errors, self.variogram.sill * self._signal / precision

    def _whitened(self, columns: Floats) -> Floats:
        return solve_triangular(self._lower, columns, lower=True, check_finite=False)

    @cached_property
    def _lower(self) -> Floats:
        squares = (self.x[:, None] - self.x) ** 2
        squares += (self.y[:, None] - self.y) ** 2
        matrix = correlate(self.variogram.shape, squares)
        matrix[np.diag_indices(len(self.x))] += self.noise
        return np.linalg.cholesky(matrix)

    def _correlations(self, x: Floats, y: Floats, progress: Progress) -> Iterator[Floats]:
        """Blocks of (places, points). Their squared distances are one matrix product."""
        x, y = (np.ravel(v) for v in np.broadcast_arrays(x, y))
        places = np.column_stack([x, y, x * x + y * y, np.ones_like(x)])
        points = np.array([-2 * self.x, -2 * self.y, np.ones(len(self.x)), self.x**2 + self.y**2])
        step = max(VARIANCE_VALUES // len(self.x), 1)
        for start in range(0, len(places), step):
            progress.check()
            yield correlate(self.variogram.shape, places[start : start + step] @ points)
