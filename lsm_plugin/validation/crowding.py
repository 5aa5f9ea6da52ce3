"""Landslides so close together that no folds can part them.

Any factor that varies smoothly then tells their place from the rest, and so scores well.
"""

import numpy as np

from ..runtime.arrays import Floats
from ..sampling.table import Table
from .auc import auc
from .blocks import distance_to
from .design import Round

CORE_SHARE, CORE_GROUND = 0.75, 0.05  # so many landslides on less ground make one tight group
MOST_CENTRES, MOST_NEIGHBOURS = 200, 1000


def is_crowded(table: Table) -> bool:
    """A belt of landslides, as along a fault, is not: folds can test one end on the other."""
    if (points := table.points) is None:
        return False
    landslides, ground = points[table.score & table.label], points[table.score & ~table.label]
    return _core_ground(landslides, ground) < CORE_GROUND


def nearness_auc(table: Table, points: Floats, turn: Round) -> float:
    """The score of a map that knows only the distance to the fitted landslides."""
    fitted, aucs, counts = table.fitting() & table.label, [], []
    for known, score in turn.splits:
        aucs.append(auc(table.label[score], -distance_to(points[known & fitted], points[score])))
        counts.append(table.label[score].sum())
    return float(np.average(aucs, weights=counts))


def _core_ground(landslides: Floats, ground: Floats) -> float:
    """The share of the ground in the smallest disc round a landslide that holds most of them."""
    centres, others = (
        landslides[:: len(landslides) // most + 1] for most in (MOST_CENTRES, MOST_NEIGHBOURS)
    )
    distances = np.linalg.norm(centres[:, None] - others, axis=2)
    radii = np.quantile(distances, CORE_SHARE, axis=1, method="higher")
    return float((np.linalg.norm(ground - centres[radii.argmin()], axis=1) <= radii.min()).mean())
