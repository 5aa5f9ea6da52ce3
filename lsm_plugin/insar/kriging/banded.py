"""Solve a kriging system on a band of its matrix: farther pairs of points are unrelated."""

import ctypes
from collections.abc import Callable
from functools import cache, partial

import numpy as np
from scipy.linalg import cython_lapack

from ...runtime.arrays import Floats
from .kernels import band_times, fill_band
from .solving import Solution, solve_at_once, solve_by_steps
from .variogram import Variogram
from .vecchia import sparse_inverse

NARROW = 400  # points; so narrow a band is quicker to factorise


def solve_banded(
    x: Floats, y: Floats, noise: Floats, variogram: Variogram, values: Floats
) -> Solution:
    """The matrix is the correlations, plus `noise` on the diagonal.

    Coordinates are in units of the variogram's scale, and `y` ascends.
    """
    shape, band = int(variogram.shape), np.empty((len(x), variogram.bandwidth(y)))
    fill_band(shape, x, y, noise, band)
    if band.shape[1] > NARROW:
        inverse = sparse_inverse(shape, x, y, noise)
        if found := solve_by_steps(partial(band_times, band), inverse, values):
            return found
    return solve_at_once(partial(_by_cholesky, band), values)


def _by_cholesky(band: Floats, sides: Floats) -> Floats:
    solutions, status = sides.copy(), ctypes.c_int()
    count, width = band.shape
    n, off_diagonals, columns, stride = (
        ctypes.byref(ctypes.c_int(size)) for size in (count, width - 1, len(sides), width)
    )
    matrix, results = band.ctypes.data, solutions.ctypes.data
    _dpbsv()(b"L", n, off_diagonals, columns, matrix, stride, results, n, ctypes.byref(status))
    if status.value:
        raise np.linalg.LinAlgError
    return solutions


@cache
def _dpbsv() -> Callable[..., None]:
    """SciPy's LAPACK routine. Its Python wrapper holds the GIL, which would idle our threads."""
    capsule, api = cython_lapack.__pyx_capi__["dpbsv"], ctypes.pythonapi
    name_of = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", api))
    opening = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    address = opening(("PyCapsule_GetPointer", api))(capsule, name_of(capsule))
    return ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 9)(address)
