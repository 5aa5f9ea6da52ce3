"""Where water goes: D8 directions on the filled DEM, and the area that drains through each cell."""

from dataclasses import dataclass

import numpy as np

from ...geodata.grid import TILE, Grid, Window
from ...runtime.arrays import Array, Floats, Integers
from ...runtime.errors import LsmError
from ...runtime.i18n import tr
from ...runtime.memory import machine_memory
from ...runtime.progress import Progress
from ...runtime.threads import cancellable, in_threads
from . import flow_kernels as kernels
from .dem import Dem
from .surface import beside_missing

BYTES_PER_CELL = 20  # at the most, the DEM included
MOST_CELLS = 2_000_000_000  # cells are counted in 32 bits
DOWN = np.array([-1, 0, 1, 0, -1, 1, 1, -1])  # north, east, south, west, then the corners
RIGHT = np.array([0, 1, 0, -1, 1, 1, -1, -1])
INNER = slice(1, -1), slice(1, -1)


@dataclass(frozen=True)
class Flow:
    """Arrays of the grid with a rim of one cell. `area` is in m², and includes the cell's own."""

    ways: Array
    area: Floats

    @property
    def offsets(self) -> Integers:
        """How far each direction moves in the flattened arrays."""
        return _offsets(self.ways)

    def spread_upstream(self, labels: Integers, progress: Progress) -> None:
        """Give each cell labelled 0 the first label on its way down. Each outlet must have one."""
        arrays = self.ways.ravel(), self.offsets, labels.ravel()
        cancellable(lambda: kernels.spread_upstream(*arrays), progress)


def require_memory(name: str, grid: Grid, bytes_per_cell: int = BYTES_PER_CELL) -> None:
    """Flow crosses the whole grid, so it cannot be worked out in blocks."""
    limit = min(machine_memory() // bytes_per_cell, MOST_CELLS)
    if grid.cells > limit:
        message = tr(
            "“{name}” has {cells:,} cells. Flow routing needs {size} bytes for each, so this "
            "computer can take {limit:,}. Clip the DEM to a catchment, use larger cells, or leave "
            "out what depends on flow."
        )
        raise LsmError(
            message.format(name=name, cells=grid.cells, size=bytes_per_cell, limit=limit)
        )


def route_flow(dem: Dem, progress: Progress) -> Flow:
    """Water leaves at the DEM's edge and into no-data. Depressions fill until they spill."""
    filling, steering, summing = progress.split(6, 2, 2)
    filled = filled_heights(dem, filling)
    ways = _directions(filled, dem.grid, steering)
    area = filled  # its memory serves again; missing cells stay NaN
    for window in summing.each(dem.grid.windows()):
        part = area[INNER][window.slices]
        part *= 0
        part += dem.grid.cell_areas(window).astype(np.float32)
    cancellable(lambda: kernels.accumulate(ways.ravel(), _offsets(ways), area.ravel()), summing)
    return Flow(ways, area)


def filled_heights(dem: Dem, progress: Progress) -> Floats:
    """The heights with every depression filled, and a rim of NaN."""

    def fill() -> Floats:
        z = dem.read(dem.grid.whole.grown(1))
        shore, state = _shore(z), np.isnan(z).view(np.uint8)
        kernels.fill_depressions(z.ravel(), _offsets(z), shore, state.ravel())
        return z

    return cancellable(fill, progress)


def _shore(z: Floats) -> Integers:
    """The cells beside a missing one. In strips, or the masks would set the peak of memory."""
    strips = {top: beside_missing(z[top : top + TILE + 2]) for top in range(0, len(z) - 2, TILE)}
    return np.concatenate(
        [(top + rows + 1) * z.shape[1] + cols + 1 for top, (rows, cols) in strips.items()]
    )


def _offsets(rimmed: Array) -> Integers:
    return DOWN * rimmed.shape[1] + RIGHT


def _directions(filled: Floats, grid: Grid, progress: Progress) -> Array:
    ways = np.full(filled.shape, kernels.MISSING, np.uint8)

    def descend(strip: Window) -> None:
        axes = grid.cell_axes(Window(strip.row, grid.width // 2, strip.height, 1))
        (width, _), (shear, height) = axes
        nearness = 1 / np.hypot(RIGHT * width, RIGHT * shear - DOWN * height)
        z = filled[strip.row : strip.row + strip.height + 2]
        kernels.steepest_descent(z, nearness.astype(np.float32), ways[1:-1][strip.slices[0]])

    list(in_threads(descend, [w for w in grid.windows() if w.col == 0], progress))
    cancellable(lambda: kernels.drain_flats(filled.ravel(), _offsets(ways), ways.ravel()), progress)
    return ways
