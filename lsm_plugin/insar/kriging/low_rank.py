"""Solve a kriging system with a Gaussian variogram in time linear in its points.

A Gaussian is the product of one along x and one along y, and each of those is the convolution of
two narrower ones. So the matrix is exactly a product of thin factors. Their few strong modes give
an approximate inverse (Woodbury), and conjugate gradients on the exact matrix remove its error.
"""

import math

import numpy as np
from scipy.linalg import solve_triangular

from ...runtime.arrays import Floats
from .solving import Solution, solve_by_steps

SPACING, TAIL = 0.28, 2.8  # of the convolution's nodes, in units of the scale: exact to 1e-13
WEAKEST_MODE = 0.1  # as a share of the noise
LEAST_NOISE = 1e-4


def expected_modes(x: Floats, y: Floats, noise: Floats) -> float:
    """About how many modes `solve_low_rank` would keep; infinite if it cannot be used."""
    if noise.min() < LEAST_NOISE:
        return math.inf
    area = float((np.ptp(x) + 1.5) * (np.ptp(y) + 1.5))
    strongest = math.pi * float(np.sum(1 / noise)) / area
    return area / math.pi * math.log(max(strongest / WEAKEST_MODE, math.e))


def solve_low_rank(x: Floats, y: Floats, noise: Floats, values: Floats) -> Solution | None:
    """As `solve_banded`, but None if it does not converge."""
    (along_x, power_x), (along_y, power_y) = _modes(x), _modes(y)
    strength = np.outer(power_x, power_y) * np.mean(1 / noise) / len(x)
    in_x, in_y = np.nonzero(strength >= min(WEAKEST_MODE, strength.max()))
    root = np.sqrt(noise)
    modes = along_x[in_x]
    modes *= (along_y / root)[in_y]
    lower = np.linalg.cholesky(modes @ modes.T + np.eye(len(modes)))

    def exact(v: Floats) -> Floats:
        mixed = (along_x * v) @ along_y.T
        return np.einsum("in,in->n", mixed @ along_y, along_x) + noise * v

    def roughly_inverse(v: Floats) -> Floats:
        half = solve_triangular(lower, modes @ (v / root), lower=True, check_finite=False)
        whole = solve_triangular(lower.T, half, check_finite=False)
        return (v / root - whole @ modes) / root

    return solve_by_steps(exact, roughly_inverse, values)


def _modes(x: Floats) -> tuple[Floats, Floats]:
    """Orthogonal rows whose products sum to exp(−(x − x′)²), and each row's sum of squares."""
    nodes = np.arange(x.min() - TAIL, x.max() + TAIL + SPACING, SPACING)
    bumps = np.exp(np.maximum(-2 * (nodes[:, None] - x) ** 2, -80))
    bumps *= math.sqrt(2 * SPACING / math.sqrt(math.pi))
    power, mixes = np.linalg.eigh(bumps @ bumps.T)
    kept = power > 1e-14 * power[-1]
    return mixes[:, kept].T @ bumps, power[kept]
