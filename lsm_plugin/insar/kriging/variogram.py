"""Variogram models, in PyKrige's conventions."""

import math
from dataclasses import dataclass

import numpy as np

from ...runtime.arrays import Floats
from ..options import Shape

LOWEST_EXPONENT = -50.0  # any smaller correlation would lead to subnormal numbers, which are slow
NEGLIGIBLE = 1e-10  # correlation, as a share of the nugget's


@dataclass(frozen=True)
class Variogram:
    """`range` is in metres: where the correlation ends (spherical) or falls to about 5%."""

    shape: Shape
    nugget: float
    partial_sill: float
    range: float

    @property
    def sill(self) -> float:
        return self.nugget + self.partial_sill

    @property
    def signal(self) -> float:
        """The share of the sill that is correlated in space."""
        return self.partial_sill / self.sill if self.sill else 0.0

    @property
    def scale(self) -> float:
        """The metres that divide a distance in the model's formula."""
        return self.range * {Shape.GAUSSIAN: 4 / 7, Shape.EXPONENTIAL: 1 / 3}.get(self.shape, 1)

    @property
    def reach(self) -> float:
        """The distance, in units of `scale`, beyond which points can be taken as unrelated."""
        exponent = -math.log(max(NEGLIGIBLE * (1 - self.signal), 1e-18))
        return {Shape.GAUSSIAN: math.sqrt(exponent), Shape.EXPONENTIAL: exponent}.get(self.shape, 1)

    def bandwidth(self, y: Floats) -> int:
        """The most points, itself included, that a point is related to among those after it."""
        return int((np.searchsorted(y, y + self.reach, "right") - np.arange(len(y))).max())

    def __call__(self, metres: Floats) -> Floats:
        """The semivariance at distances above 0."""
        return self.sill - self.partial_sill * correlate(self.shape, (metres / self.scale) ** 2)


def correlate(shape: Shape, squares: Floats) -> Floats:
    """Correlations from squared distances in units of the scale, which are overwritten."""
    if shape == Shape.SPHERICAL:
        distances = np.sqrt(np.clip(squares, 0, 1, out=squares))
        squares *= 0.5
        squares -= 1.5
        squares *= distances
        return np.add(squares, 1, out=squares)
    if shape == Shape.EXPONENTIAL:
        np.sqrt(np.clip(squares, 0, LOWEST_EXPONENT**2, out=squares), out=squares)
    else:
        np.clip(squares, 0, -LOWEST_EXPONENT, out=squares)
    return np.exp(np.negative(squares, out=squares), out=squares)
