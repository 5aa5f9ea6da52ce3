"""A sparse, rough inverse of the points' correlations (Vecchia 1988).

Taken in a random order, each point is predicted from the nearest of those before it. What is left
of the points is nearly unrelated, so the weights are nearly a factor of the inverse.
"""

from functools import partial

import numpy as np

from ...runtime.arrays import Floats, Integers
from .kernels import correlation, inlined, summing
from .solving import Product

NEIGHBOURS = 20
LANES = 32  # small systems that are factorised side by side
MOST_TRIES = 200


def sparse_inverse(shape: int, x: Floats, y: Floats, noise: Floats) -> Product:
    groups = _nearest_earlier(x, y, np.random.default_rng(0).permutation(len(x)), NEIGHBOURS)
    return partial(_innovations_times, groups, _innovations(shape, x, y, noise, groups))


@summing
def _nearest_earlier(x: Floats, y: Floats, order: Integers, most: int) -> Integers:
    """For each point, the nearest of those before it in `order`, or -1; and last, itself."""
    found, squares = np.full((len(x), most + 1), -1), np.empty(len(x))
    near, ordered_x, ordered_y = np.empty(len(x), np.int64), x[order], y[order]
    limit = 0.0  # a squared distance that holds just enough; each point starts from the last's
    for count, point in enumerate(order):
        east, south = x[point], y[point]
        for n in range(count):
            squares[n] = (ordered_x[n] - east) ** 2 + (ordered_y[n] - south) ** 2
        growth, was_short = 1.6, False
        for _ in range(MOST_TRIES):
            limit, held = growth * limit + 1e-18, 0
            for n in range(count):
                near[held] = n
                held += squares[n] <= limit
            if held < min(most, count):
                growth, was_short = 1.6, True
            elif held > 4 * most and not was_short:
                growth = 0.25
            else:
                break
        limit = _keep_nearest(squares, near[:held], order, found[point, :most])
        found[point, most] = point
    return found


@inlined
def _keep_nearest(squares: Floats, near: Integers, order: Integers, best: Integers) -> float:
    """Sort by counting the nearer ones, which needs no branches. Returns the farthest kept."""
    own, farthest = squares[near], 0.0
    for n in range(len(own)):
        rank = 0
        for other in range(len(own)):
            rank += (own[other] < own[n]) | ((own[other] == own[n]) & (other < n))
        if rank < len(best):
            best[rank], farthest = order[near[n]], max(farthest, own[n])
    return farthest


@summing
def _innovations(shape: int, x: Floats, y: Floats, noise: Floats, groups: Integers) -> Floats:
    """Weights that give what is new in the last point of each group, with a variance of 1.

    They are the last row of the inverse of the group's Cholesky factor.
    """
    size, weights = groups.shape[1], np.empty(groups.shape)
    lower, own = np.empty((size, size, LANES)), np.empty((4, size, LANES))
    for start in range(0, len(groups), LANES):
        for lane in range(LANES):
            for n, point in enumerate(groups[min(start + lane, len(groups) - 1)]):
                own[0, n, lane], own[1, n, lane] = x[point], y[point]
                own[2, n, lane] = noise[point] if point >= 0 else 1e30
        _factorise(shape, own[0], own[1], own[2], lower)
        solved = own[3]
        solved[:-1], solved[-1] = 0, 1
        for row in range(size - 1, -1, -1):
            for lane in range(LANES):
                solved[row, lane] *= lower[row, row, lane]
            for col in range(row):
                for lane in range(LANES):
                    solved[col, lane] -= lower[row, col, lane] * solved[row, lane]
        for lane in range(min(LANES, len(groups) - start)):
            for n in range(size):
                weights[start + lane, n] = solved[n, lane]
    return weights


@summing
def _factorise(shape: int, x: Floats, y: Floats, noise: Floats, lower: Floats) -> None:
    """Cholesky's factor in each lane, with reciprocals on its diagonal."""
    rest = np.empty(x.shape[1])
    for row in range(len(x)):
        for col in range(row + 1):
            for n in range(len(rest)):
                rest[n] = correlation(shape, x[row, n] - x[col, n], y[row, n] - y[col, n])
            for inner in range(col):
                for n in range(len(rest)):
                    rest[n] -= lower[row, inner, n] * lower[col, inner, n]
            if col < row:
                for n in range(len(rest)):
                    lower[row, col, n] = rest[n] * lower[col, col, n]
        for n in range(len(rest)):
            lower[row, row, n] = 1 / np.sqrt(max(rest[n] + noise[row, n], 1e-15))


@summing
def _innovations_times(groups: Integers, weights: Floats, vector: Floats) -> Floats:
    """By the weights' matrix, then by its transpose."""
    product = np.zeros(len(vector))
    for row in range(len(vector)):
        new = 0.0
        for n in range(groups.shape[1]):
            new += weights[row, n] * vector[groups[row, n]]
        for n in range(groups.shape[1]):
            product[groups[row, n]] += weights[row, n] * new
    return product
