"""The weights of ordinary kriging, from products by its matrix or by the inverse."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...runtime.arrays import Floats

TOLERANCE = 1e-10
MOST_STEPS = 100

type Product = Callable[[Floats], Floats]  # by a matrix


class Solution(NamedTuple):
    """The estimate is the mean plus the correlations times the weights, which sum to 0."""

    mean: float
    weights: Floats


def solve_at_once(inverse: Product, values: Floats) -> Solution:
    """`inverse` takes the rows of a (2, points) array."""
    centre = float(values.mean())
    weights, level = inverse(np.array([values - centre, np.ones(len(values))]))
    shift = weights.sum() / level.sum()
    return Solution(centre + shift, weights - shift * level)


def solve_by_steps(exact: Product, roughly_inverse: Product, values: Floats) -> Solution | None:
    """Conjugate gradients, or None if they do not converge. The rough inverse only hastens them."""
    mean, level = float(values.mean()), roughly_inverse(np.ones(len(values)))
    weights, direction, earlier = np.zeros(len(values)), np.zeros(len(values)), 1.0
    residual = values - mean
    enough = TOLERANCE**2 * (residual @ residual)
    for _ in range(MOST_STEPS):
        shift = float(level @ residual / level.sum())  # so that each step's weights sum to 0
        mean, residual = mean + shift, residual - shift
        if residual @ residual <= enough:
            return Solution(mean, weights)
        guess = roughly_inverse(residual)
        direction = guess + (agreement := float(guess @ residual)) / earlier * direction
        image = exact(direction)
        step, earlier = agreement / (direction @ image), agreement
        weights, residual = weights + step * direction, residual - step * image
    return None
