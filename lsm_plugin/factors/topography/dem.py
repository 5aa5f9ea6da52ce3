"""A DEM's heights in metres, with nothing left in them that is not terrain."""

import math
import re
import tempfile
from dataclasses import dataclass

import numpy as np
from osgeo import gdal

from ...geodata.crs import horizontal, spatial_reference
from ...geodata.faults import reading
from ...geodata.grid import Grid, Window
from ...geodata.sources import RasterSource
from ...geodata.stack import Stack
from ...geodata.warping import memory_raster
from ...runtime.arrays import Floats
from ...runtime.errors import LsmError
from ...runtime.i18n import tr
from ...runtime.progress import Progress
from ...runtime.threads import cancellable
from .absurd_heights import Survey, remove_absurd, survey
from .options_terrain import HeightUnit

METRES = {
    HeightUnit.METRES: 1.0,
    HeightUnit.FEET: 0.3048,
    HeightUnit.US_SURVEY_FEET: 1200 / 3937,
    HeightUnit.DECIMETRES: 0.1,
    HeightUnit.CENTIMETRES: 0.01,
}
SPELLINGS = {  # without spaces or punctuation
    HeightUnit.METRES: r"(m|met(er|re|ro)s?)(asl|amsl|snm|above.*)?",
    HeightUnit.FEET: r"(international|intl)?(ft|foot|feet)(international|intl)?",
    HeightUnit.US_SURVEY_FEET: r"us(survey)?(ft|foot|feet)|(ft|foot|feet)us|survey(foot|feet)",
    HeightUnit.DECIMETRES: r"dm|decimet(er|re)s?",
    HeightUnit.CENTIMETRES: r"cm|centimet(er|re)s?",
}
CELLS_IN_MEMORY = 2**27  # a larger DEM is kept in a temporary file


@dataclass(frozen=True)
class Dem:
    """`heights` are float32 metres for the whole grid, NaN where missing."""

    name: str
    grid: Grid
    heights: Floats

    def read(self, window: Window) -> Floats:
        return cut(self.heights, window)

    def averaged(self, grid: Grid, progress: Progress) -> "Dem":
        """On the larger cells of another grid."""
        heights = room_for(grid.whole.shape)
        options = {"resampleAlg": "average", "srcNodata": "nan", "warpOptions": ["INIT_DEST=nan"]}

        def warp() -> None:
            with reading(self.name):
                source = memory_raster(self.heights, self.grid.geotransform, self.grid.crs)
                gdal.Warp(memory_raster(heights, grid.geotransform, grid.crs), source, **options)

        cancellable(warp, progress)
        return Dem(self.name, grid, heights)


def cut(values: Floats, window: Window, beyond: float = np.nan) -> Floats:
    """A copy of a window of the last two axes. It may reach off their edges."""
    inner = window.within(Window(0, 0, *values.shape[-2:]))
    part = np.full((*values.shape[:-2], *window.shape), beyond, values.dtype)
    part[..., *inner.moved(-window.row, -window.col).slices] = values[..., *inner.slices]
    return part


def open_dem(
    source: RasterSource, progress: Progress, z_unit: HeightUnit = HeightUnit.AS_STATED
) -> Dem:
    """Read the first band. Heights that cannot be terrain become NaN, with a warning."""
    stack = Stack.open(source).first()
    metres = METRES[z_unit] if z_unit else _stated_unit(stack, progress)
    if min(stack.grid.whole.shape) < 2:
        message = tr("“{name}” has only {rows} × {cols} cells. Use a DEM of a larger area.")
        rows, cols = stack.grid.whole.shape
        raise LsmError(message.format(name=stack.name, rows=rows, cols=cols))
    dem = Dem(stack.name, stack.grid, room_for(stack.grid.whole.shape))

    def keep(window: Window, values: Floats) -> Survey:
        return survey(np.multiply(values[0], metres, out=dem.heights[window.slices]))

    surveys = list(stack.scan(keep, progress))
    remove_absurd(dem.name, dem.grid, dem.heights, surveys, progress.still())
    return dem


def height_unit(stated: str) -> HeightUnit | None:
    letters = re.sub("[^a-z]", "", stated.lower())
    return next((unit for unit, words in SPELLINGS.items() if re.fullmatch(words, letters)), None)


def _stated_unit(stack: Stack, progress: Progress) -> float:
    """Metres in the band's unit, or else in that of the vertical CRS."""
    stated = stack.factors[0].unit
    if unit := height_unit(stated):
        return METRES[unit]
    reference, plane = spatial_reference(stack.grid.crs), horizontal(stack.grid.crs)
    if reference.IsVertical():
        return float(reference.GetTargetLinearUnits("VERT_CS"))
    if stated.strip("-? ").lower() not in ("", "unknown", "none"):
        message = tr(
            "The unit of “{name}” is “{unit}”, which is not a known unit of height, so metres "
            "were assumed. Check that it is a DEM, and set the unit of the heights (Z_UNIT)."
        )
        progress.warn(message.format(name=stack.name, unit=stated))
    elif not plane.IsGeographic() and plane.GetLinearUnits() != 1:
        message = tr(
            "The CRS of “{name}” is in {unit}, and its heights have no stated unit, so metres "
            "were assumed. If they are feet, every slope is too steep: set the unit of the "
            "heights (Z_UNIT)."
        )
        progress.warn(message.format(name=stack.name, unit=plane.GetLinearUnitsName()))
    return 1.0


def room_for(shape: tuple[int, ...]) -> Floats:
    """An empty array, in a temporary file if it is large."""
    if math.prod(shape) <= CELLS_IN_MEMORY:
        return np.empty(shape, np.float32)
    with tempfile.TemporaryFile() as file:
        zeros = bytes(4 * shape[-1])
        # Written out, so that a full disk is an error and no crash.
        file.writelines(zeros for _ in range(math.prod(shape[:-1])))
        file.flush()
        return np.asarray(np.memmap(file, np.float32, shape=shape))
