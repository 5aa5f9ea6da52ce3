"""Clusters of landslides as a categorical factor, after the Bijie study."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ..geodata.factor import MOST_CATEGORIES, Factor, Kind
from ..geodata.features import Features
from ..runtime.arrays import Floats, Integers
from ..runtime.i18n import tr
from .fields import CLUSTER_METHOD
from .optics import Ordering, optics

NOISE = 0


class Scale(NamedTuple):
    """A landslide with `min_points` within `max_distance` metres, itself included, is a core."""

    min_points: int
    max_distance: float


class Clustering(NamedTuple):
    landslides: Features
    points: Floats  # (n, 2), in metres
    scale: Scale
    ordering: Ordering
    codes: Integers

    @property
    def summary(self) -> str:
        return tr(
            "With at least {min_points} landslides within {max_distance:,.6g} m, the number of "
            "clusters is {count:,}, and {noise:,} of the {total:,} landslides are noise."
        ).format(
            total=len(self.codes),
            count=self.codes.max(),
            noise=np.count_nonzero(self.codes == NOISE),
            **self.scale._asdict(),
        )


def cluster_codes(points: Floats, ordering: Ordering, distance: float) -> Integers:
    """Cut an ordering at a distance. Clusters count from 1, largest first.

    A point that is no core joins its nearest core within the distance. So, unlike a plain cut,
    the result depends neither on the order of the points nor on the ordering's own distance.
    """
    order, is_core = ordering.order, ordering.core <= distance
    codes = np.full(len(points), NOISE)
    codes[order] = np.cumsum((ordering.reachability[order] > distance) & is_core[order])
    if not is_core.any():
        return codes
    reach = np.nextafter(distance, np.inf)
    nearest = KDTree(points[is_core]).query(points[~is_core], distance_upper_bound=reach)[1]
    codes[~is_core] = np.r_[codes[is_core], NOISE][nearest]
    sizes, east = np.bincount(codes)[1:], np.bincount(codes, points[:, 0])[1:]
    return np.r_[NOISE, np.argsort(np.lexsort((east, -sizes))) + 1][codes]


def clustered(points: Floats, scale: Scale) -> Integers:
    return cluster_codes(points, optics(points, *scale), scale.max_distance)


def as_categories(codes: Integers) -> Integers:
    """With the smallest clusters as noise, if a factor cannot hold them all."""
    return np.where(codes < MOST_CATEGORIES, codes, NOISE)


def cluster_factor(name: str, codes: Integers, scale: Scale) -> Factor:
    """Labels identify categories between stacks, so they are not translated."""
    labels = {NOISE: "noise"} | {code: f"cluster {code}" for code in range(1, codes.max() + 1)}
    recipe = {"method": CLUSTER_METHOD, **scale._asdict()}
    return Factor(name, Kind.CATEGORICAL, labels=labels, recipe=recipe, from_inventory=True)
