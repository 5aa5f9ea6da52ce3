"""Slope units as polygons, with their factors and their landslides."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ...geodata.factor import Factor, require_unique
from ...geodata.grid import Grid, Window
from ...geodata.sources import RasterSource
from ...geodata.stack import Stack, no_overlap
from ...geodata.tracing import traced
from ...geodata.vector_writer import write_features
from ...runtime.arrays import Array, Floats, Integers
from ...runtime.errors import LsmError
from ...runtime.i18n import tr
from ...runtime.progress import Progress
from ...sampling.fields import COUNT, LABEL
from ...sampling.inventory import Inventory, Layer, read_inventory
from ...sampling.options_table import Columns
from ...sampling.provenance import source_in
from ...sampling.samples import build_samples
from ...sampling.settings import Sampling
from ...sampling.survey import area_mask, cells_on
from ...sampling.table_reader import read_table
from ..rebuilding import Rebuilder
from ..stacking import with_table_labels
from ..topography.dem import Dem, open_dem
from ..topography.flow import BYTES_PER_CELL, require_memory
from ..topography.options_terrain import DEFAULT_UNIT_HECTARES, HeightUnit, Terrain, wanted_terrain
from ..topography.surface import surface_factors
from ..topography.terrain_recipes import described
from .half_basins import half_basins
from .unit_summaries import summaries

UNIT, AREA = "unit", "area_m2"
BORDER_BYTES = 200  # for each cell, divided by a unit's width in cells; as measured
FEWEST_CELLS = 25  # in a unit of the target size
FROM_DEM = (
    Terrain.ELEVATION,
    Terrain.SLOPE,
    Terrain.ASPECT,
    Terrain.PLAN_CURVATURE,
    Terrain.PROFILE_CURVATURE,
)


def slope_units(
    dem: RasterSource,
    output: Path,
    progress: Progress,
    factors: RasterSource | None = None,
    inventory: Layer | None = None,
    area: Layer | None = None,
    hectares: float | None = None,
    z_unit: HeightUnit = HeightUnit.AS_STATED,
) -> int:
    """Write half-basins of about `hectares` that cover the DEM, and return their count.

    Without `factors`, the DEM's elevation, slope, aspect and curvatures are summed up.
    """
    reading, dividing, summing, labelling, writing = progress.split(1, 6, 2, 1, 4)
    grid = Stack.open(dem).grid
    target = _target(hectares, dem.name, grid)
    bordering = round(BORDER_BYTES * grid.cell_size / target**0.5)
    require_memory(dem.name, grid, BYTES_PER_CELL + bordering)
    landslides = None if inventory is None else read_inventory(inventory, reading.still())
    stack = _independent(_labelled(factors, grid), landslides, progress) if factors else None
    heights = open_dem(dem, reading, z_unit)
    units = half_basins(heights, target, dividing)
    columns = {AREA: _totals(units, grid, grid.cell_areas, summing.still())}
    if landslides is not None:
        columns |= _labels(units, grid, landslides, area, labelling)
    summed = _summed(units, heights, stack, summing)
    require_unique([UNIT, *columns, *summed])
    del heights
    batches = traced(units, grid, UNIT, writing)
    rows = columns | summed
    write_features(
        output,
        (b.with_columns({k: v[b.column(UNIT) - 1] for k, v in rows.items()}) for b in batches),
        writing,
    )
    message = tr("{count:,} slope units were made, of {size:,.1f} ha on average.")
    progress.info(message.format(count=len(columns[AREA]), size=columns[AREA].mean() / 1e4))
    return len(columns[AREA])


def _target(hectares: float | None, name: str, grid: Grid) -> float:
    """Square metres."""
    least = FEWEST_CELLS * grid.cell_size**2 / 1e4
    if hectares is not None and hectares < least * (1 - 1e-6):
        message = tr(
            "A slope unit needs {cells} cells, which is {least:.3g} ha in “{name}”. "
            "Give a larger target size, or use a finer DEM."
        )
        raise LsmError(message.format(cells=FEWEST_CELLS, least=least, name=name))
    return 1e4 * (hectares or max(DEFAULT_UNIT_HECTARES, 4 * least))


def _labelled(factors: RasterSource, grid: Grid) -> Stack:
    """A land-cover raster's codes must not be averaged, nor interpolated onto the grid."""
    return with_table_labels(Stack.open(factors)).on(grid)


def _independent(stack: Stack, inventory: Inventory | None, progress: Progress) -> Stack:
    """A field keeps no recipe, so training could no longer tell what came from the landslides."""
    if leaking := [factor.name for factor in stack.factors if factor.from_inventory]:
        message = tr(
            "{names} came from the landslides, so any score with them would be too high. "
            "They were left out of the slope units."
        )
        progress.warn(message.format(names=", ".join(leaking)))
    stack = replace(stack, bands=tuple(b for b in stack.bands if not b.factor.from_inventory))
    measured = stack.select([factor.name for factor in stack.factors if source_in(factor.recipe)])
    if measured.bands and inventory is not None:
        quiet = progress.still()
        samples = build_samples(measured, inventory.features, None, Sampling(), quiet).features
        Rebuilder(read_table(samples, Columns(), measured, progress=quiet))  # refuses such a band
    return stack


def _summed(units: Integers, dem: Dem, stack: Stack | None, progress: Progress) -> dict[str, Array]:
    if stack and stack.bands:
        return summaries(units, stack.factors, stack.read, stack.windows(), progress)
    factors: Sequence[Factor] = [described(w, dem.grid.cell_size) for w in wanted_terrain(FROM_DEM)]
    read = partial(surface_factors, dem, FROM_DEM)
    return summaries(units, factors, read, dem.grid.windows(), progress)


def _totals(
    units: Integers, grid: Grid, weights: Callable[[Window], Array], progress: Progress
) -> Floats:
    totals = np.zeros(units.max() + 1)
    for window in progress.each(grid.windows()):
        spread = np.broadcast_to(weights(window), window.shape).ravel()
        totals += np.bincount(units[window.slices].ravel(), spread, len(totals))
    return totals[1:]


def _labels(
    units: Integers, grid: Grid, inventory: Inventory, area: Layer | None, progress: Progress
) -> dict[str, Array]:
    """A landslide counts once, where its interior point lies. It also marks each unit of which it
    covers half. A unit of which less than half was surveyed gets no label."""
    cells = cells_on(inventory, grid, progress)
    cells = cells.where(units.flat[cells.cell] > 0)
    interior = inventory.interior_cells(grid)[cells.landslides]
    homes = np.where(interior >= 0, units.flat[interior], 0)
    homes = np.where(homes, homes, units.flat[cells.one_each(np.random.default_rng(0)).cell])
    _report_lost(inventory, len(homes), progress)
    sizes = _totals(units, grid, lambda _: np.ones(1), progress)
    count = np.bincount(homes, minlength=len(sizes) + 1)[1:]
    covered = np.bincount(units.flat[np.unique(cells.cell)], minlength=len(sizes) + 1)[1:]
    label, unknown = (count > 0) | (2 * covered >= sizes), np.zeros(len(sizes), bool)
    if area is not None:
        unknown = 2 * _totals(units, grid, area_mask(area, grid), progress.still()) < sizes
        if unknown.all():
            raise no_overlap(area.name, grid)
    return {
        LABEL: np.ma.array(label, np.int32, mask=unknown),
        COUNT: np.ma.array(count, np.int32, mask=unknown),
    }


def _report_lost(inventory: Inventory, used: int, progress: Progress) -> None:
    if used < len(inventory):
        message = tr("{count:,} of the {total:,} landslides in “{name}” lie in no slope unit.")
        counts = {"count": len(inventory) - used, "total": len(inventory)}
        progress.warn(message.format(name=inventory.name, **counts))
