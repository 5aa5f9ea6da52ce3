"""An additive logistic model: one smooth curve for each column, with a ridge penalty."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..runtime.arrays import Floats
from .learner import Fitted, Task, not_converged
from .terms import Linear, Spline, Splines, logistic

SCORES = np.linspace(-2.5, 2.5, 13)
SHARES = [NormalDist().cdf(score) for score in SCORES]
RIDGES = (3.0, 10.0)  # on a curve's trend and on its bend, in units of one landslide's weight
INDICATOR_RIDGE = 2.0
MOST_STEPS = 50
TOLERANCE = 1e-4


@dataclass(frozen=True, eq=False)
class Scale:
    """Maps a column to normal scores by its quantiles, so that skew and outliers do no harm."""

    column: int
    knots: Floats
    scores: Floats

    @classmethod
    def of(cls, column: int, x: Floats) -> "Scale":
        quantiles = np.quantile(x, SHARES, method="nearest")
        if quantiles[0] == quantiles[-1]:
            quantiles[0], quantiles[-1] = x.min(), x.max()
        knots, place = np.unique(quantiles, return_inverse=True)
        return cls(column, knots, np.bincount(place, SCORES) / np.bincount(place))

    def basis(self, x: Floats) -> Floats:
        """A trend and a bend, as (2, n): uncorrelated, and of variance 1."""
        score = np.interp(x, self.knots, self.scores)
        return np.array([score, (score**2 - 1) / np.sqrt(2)])

    def spline(self, weights: Floats) -> Spline:
        return Spline.of(self.column, self.knots, lambda x: weights @ self.basis(x))


def fit_additive(task: Task, weight: Floats) -> Fitted:
    """Columns of 0 and 1 get a linear term, and the others a spline."""
    columns = task.columns
    is_indicator = ((columns == 0) | (columns == 1)).all(axis=1)
    varying = np.flatnonzero(~is_indicator & (np.ptp(columns, axis=1) > 0))
    scales = [Scale.of(int(at), columns[at]) for at in varying]
    bases = [scale.basis(columns[scale.column]) for scale in scales]
    design = np.vstack([*bases, columns[is_indicator], np.ones(columns.shape[1])])
    ridges = np.array([*RIDGES * len(scales), *[INDICATOR_RIDGE] * int(is_indicator.sum()), 0])
    solution = _solved(design, ridges, weight, task)
    linear = np.zeros(len(columns))
    linear[is_indicator] = solution[2 * len(scales) : -1]
    curves = tuple(scale.spline(solution[2 * n : 2 * n + 2]) for n, scale in enumerate(scales))
    terms = [Splines(curves)] * bool(curves) + [Linear(linear)] * bool(is_indicator.any())
    return Fitted(tuple(terms), float(solution[-1]))


def _solved(design: Floats, ridges: Floats, weight: Floats, task: Task) -> Floats:
    """Newton's method, which is over sooner than scikit-learn can be imported."""
    solution, rough = np.zeros(len(design)), design.astype(np.float32)
    for _ in range(MOST_STEPS):
        task.progress.check()
        chance = logistic(solution @ design)
        # Rounding the curvature changes the path, and not where it ends.
        spread = rough * np.sqrt(weight * chance * (1 - chance), dtype=np.float32)
        slope = design @ (weight * (task.label - chance)) - ridges * solution
        step = np.linalg.solve(spread @ spread.T + np.diag(ridges), slope)
        solution += step
        if np.abs(step).max() < TOLERANCE:
            return solution
    raise not_converged(MOST_STEPS)
