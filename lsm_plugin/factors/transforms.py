"""The value transforms of Al-Najjar et al. (2021, Table 1), made finite for every input."""

import numpy as np

from ..runtime.arrays import Floats
from .options_transforms import Transform

OF_VALUES = (Transform.MIN_MAX, Transform.LOGARITHM, Transform.RECIPROCAL, Transform.POWER)
MOST_INDICATORS = 100  # one-hot columns or bands of a factor
EXPONENT = 1 / 1.2
MARGIN = 0.01  # a shifted factor starts at 1, or at this share of its range if that is less
LARGEST = 1e30  # well within float32
LEAST_POSITIVE = 1 / LARGEST


def transformed(values: Floats, transform: Transform, low: float, high: float) -> Floats:
    """A continuous factor under a transform fitted to the range `low` to `high`. NaN stays NaN.

    Min–max goes on in a straight line outside the range. The others add `shift` first, and take
    values below `low` as `low`.
    """
    if transform not in OF_VALUES:
        return values
    x = values.astype(np.float64)
    if transform is Transform.MIN_MAX:
        x -= low
        x /= high - low or 1.0
        return np.clip(x, -LARGEST, LARGEST, out=x).astype(np.float32)
    x = np.maximum(x, low) + shift(transform, low, high)
    if transform is Transform.LOGARITHM:
        return np.log10(x).astype(np.float32)
    return (1 / x if transform is Transform.RECIPROCAL else x**EXPONENT).astype(np.float32)


def shift(transform: Transform, low: float, high: float) -> float:
    """What is added to a factor to bring its whole range into the transform's domain."""
    if transform is Transform.POWER:
        return max(-low, 0.0)
    if transform in (Transform.LOGARITHM, Transform.RECIPROCAL) and low < LEAST_POSITIVE:
        start = min(MARGIN * (high - low), 1.0) or 1.0
        return max(start, -low * 1e-12, LEAST_POSITIVE) - low
    return 0.0
