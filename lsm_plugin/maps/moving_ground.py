"""Ground that moves fast but is classed low: where to send a geologist."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from ..geodata.features import Features
from ..geodata.grid import Grid, Window
from ..geodata.stack import Stack
from ..insar.geometry import FAST
from ..runtime.arrays import Floats, Integers
from ..runtime.progress import Progress
from .class_key import class_key, low_class_count
from .classes import as_classes, read_codes


@dataclass(frozen=True)
class MovingGround:
    """`patches` are points at each patch's fastest cell, by falling area times speed.

    Their fields are `area_m2`, `max_speed` and `mean_speed`. Speeds are in mm/yr, areas in m².
    """

    patches: Features
    threshold: float
    classed_area: float
    measured_area: float  # of the classed ground
    fast_area: float  # of the measured ground

    @property
    def overlooked_area(self) -> float:
        return float(self.patches.columns["area_m2"].sum())


class _Pieces(NamedTuple):
    """Patches, or their parts within one window. Cells are flat indices on the grid."""

    area: Floats
    flux: Floats  # area times speed
    peak: Floats
    peak_cell: Integers

    def joined(self, groups: Integers) -> "_Pieces":
        order = np.lexsort((self.peak_cell, -self.peak, groups))
        fastest = order[np.flatnonzero(np.diff(groups[order], prepend=-1))]
        area, flux = (np.bincount(groups, values) for values in (self.area, self.flux))
        return _Pieces(area, flux, self.peak[fastest], self.peak_cell[fastest])


def moving_ground(
    velocity: Stack, classes: Stack, progress: Progress, threshold: float = FAST
) -> MovingGround:
    """Patches of touching cells, faster than `threshold` either way, below the middle class."""
    names = class_key(classes, progress.still()).names
    grid, highest_low = classes.grid, low_class_count(list(names.values()))

    def survey(window: Window, values: Floats) -> tuple[_Pieces, Integers, list[float]]:
        codes, speed = read_codes(values[0]), abs(values[1])
        areas = np.broadcast_to(grid.cell_areas(window), window.shape)
        classed, fast = codes > 0, (codes > 0) & (speed > threshold)
        totals = [float(areas[cells].sum()) for cells in (classed, classed & (speed >= 0), fast)]
        labels = ndimage.label(fast & (codes <= highest_low), np.ones((3, 3)))[0]
        return *_pieces(grid, window, labels, areas, speed), totals

    both = as_classes(classes).joined(velocity.first())
    pieces, rims, totals = zip(*both.scan(survey, progress), strict=True)
    patches = _Pieces(*map(np.concatenate, zip(*pieces, strict=True)))
    patches = patches.joined(_groups(grid, [len(piece.area) for piece in pieces], rims))
    x, y = grid.centres(*np.divmod(patches.peak_cell, grid.width))
    speeds = {"max_speed": patches.peak, "mean_speed": patches.flux / patches.area}
    points = Features.points(velocity.name, x, y, grid.crs, area_m2=patches.area, **speeds)
    points = points.take(np.argsort(-patches.flux, kind="stable"))
    return MovingGround(points, threshold, *np.sum(totals, axis=0).tolist())


def _pieces(
    grid: Grid, window: Window, labels: Integers, areas: Floats, speed: Floats
) -> tuple[_Pieces, Integers]:
    """A window's pieces, and the cell and piece of each of their cells on its rim."""
    rows, cols = np.nonzero(labels)
    piece, area, fast = labels[rows, cols] - 1, areas[rows, cols], speed[rows, cols]
    cells = (rows + window.row) * grid.width + cols + window.col
    rim = np.isin(rows, (0, window.height - 1)) | np.isin(cols, (0, window.width - 1))
    return _Pieces(area, area * fast, fast, cells).joined(piece), np.array([cells, piece])[:, rim]


def _groups(grid: Grid, counts: list[int], rims: tuple[Integers, ...]) -> Integers:
    """The patch of each piece: pieces join where cells on their windows' rims touch."""
    firsts = np.cumsum([0, *counts])
    cells, pieces = np.hstack(
        [np.add(rim, [[0], [n]]) for rim, n in zip(rims, firsts, strict=False)]
    )
    links = []
    for down, across in product((0, 1), (-1, 0, 1)):
        on_grid = np.flatnonzero(~np.isin(cells % grid.width + across, (-1, grid.width)))
        beside = cells[on_grid] + down * grid.width + across
        _, here, there = np.intersect1d(beside, cells, assume_unique=True, return_indices=True)
        links.append([pieces[on_grid[here]], pieces[there]])
    ends = np.hstack(links)
    graph = coo_matrix((np.ones(ends.shape[1]), tuple(ends)), shape=(firsts[-1], firsts[-1]))
    return connected_components(graph, directed=False)[1]
