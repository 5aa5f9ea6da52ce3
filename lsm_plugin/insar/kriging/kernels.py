"""The loops over pairs of points. Coordinates are in units of the scale, and `y` ascends.

A band is (points, width): each point's correlation with itself and with those after it.
"""

import numpy as np

from ...runtime.arrays import Floats
from ...runtime.kernels import kernel_with
from ..options import Shape
from .variogram import LOWEST_EXPONENT

GAUSSIAN, SPHERICAL = int(Shape.GAUSSIAN), int(Shape.SPHERICAL)

summing = kernel_with(fastmath={"reassoc", "contract", "nsz", "nnan"})
inlined = kernel_with(forceinline=True, fastmath={"contract", "nsz", "nnan"})


@inlined
def correlation(shape: int, across: float, up: float) -> float:
    """As `variogram.correlate`, within 1e-14. The library's exp would not be vectorised."""
    square = across * across + up * up
    if shape == SPHERICAL:
        distance = min(np.sqrt(square), 1.0)
        return (1 - distance) * (1 - distance) * (1 + 0.5 * distance)
    t = max(-(square if shape == GAUSSIAN else np.sqrt(square)), LOWEST_EXPONENT) * (1 / 64)
    root = 1 / 24 + t * (1 / 120 + t * (1 / 720 + t * (1 / 5040 + t * (1 / 40320))))
    root = 1 + t * (1 + t * (1 / 2 + t * (1 / 6 + t * root)))
    for _ in range(6):
        root *= root
    return root


@summing
def weighted_sums(
    shape: int, reach: float, x: Floats, y: Floats, weights: Floats, at_x: Floats, at_y: Floats
) -> Floats:
    """Correlations times the weights, at each place."""
    sums, first, last = np.empty(len(at_x)), 0, 0
    for place in range(len(at_x)):
        east, south, total = at_x[place], at_y[place], 0.0
        if place == 0 or south != at_y[place - 1]:
            first, last = np.searchsorted(y, south - reach), np.searchsorted(y, south + reach)
        near_x, near_y, near_weights = x[first:last], y[first:last], weights[first:last]
        for n in range(len(near_x)):
            total += near_weights[n] * correlation(shape, near_x[n] - east, near_y[n] - south)
        sums[place] = total
    return sums


@summing
def fill_band(shape: int, x: Floats, y: Floats, noise: Floats, band: Floats) -> None:
    for row in range(len(x)):
        later_x, later_y, cells = x[row:], y[row:], band[row, : len(x) - row]
        east, south = x[row], y[row]
        for n in range(len(cells)):
            cells[n] = correlation(shape, later_x[n] - east, later_y[n] - south)
        cells[0] += noise[row]


@summing
def band_times(band: Floats, vector: Floats) -> Floats:
    product = np.zeros(len(vector))
    for row in range(len(vector)):
        cells, later, sums = band[row, 1 : len(vector) - row], vector[row + 1 :], product[row + 1 :]
        own, total = vector[row], band[row, 0] * vector[row]
        for n in range(len(cells)):
            total += cells[n] * later[n]
            sums[n] += cells[n] * own
        product[row] += total
    return product
