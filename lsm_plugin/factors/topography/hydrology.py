"""Factors from flow: wetness, stream power, sediment transport and nearness to streams."""

from collections.abc import Sequence

import numpy as np

from ...geodata.crs import transform_points
from ...geodata.grid import Window
from ...runtime.arrays import Floats
from ...runtime.errors import LsmError
from ...runtime.i18n import tr
from ...runtime.progress import Progress
from ..nearest import Nearest
from .dem import Dem
from .flow import INNER, Flow
from .flow_kernels import OUTLET
from .options_terrain import Terrain
from .surface import surface_factors
from .surface_kernels import GRADIENT

LEAST_GRADIENT = 0.001  # in TWI, so that flat ground has a value
PLOT_LENGTH, PLOT_SINE = 22.13, 0.0896  # the standard erosion plot, in STI


def flow_indices(dem: Dem, flow: Flow, kinds: Sequence[Terrain], window: Window) -> list[Floats]:
    """The indices come from the specific catchment: the area above a metre of contour."""
    area = flow.area[INNER][window.slices]
    if set(kinds) == {Terrain.FLOW_ACCUMULATION}:
        return [area] * len(kinds)
    gradient = surface_factors(dem, [GRADIENT], window)[0]
    specific = area / np.sqrt(dem.grid.cell_areas(window)).astype(np.float32)

    def sediment() -> Floats:
        sine = gradient / np.sqrt(1 + gradient * gradient)
        with np.errstate(divide="ignore"):  # NumPy has SIMD for these, but not for powers
            return np.exp(0.6 * np.log(specific / PLOT_LENGTH) + 1.3 * np.log(sine / PLOT_SINE))

    formulas = {
        Terrain.FLOW_ACCUMULATION: lambda: area,
        Terrain.TWI: lambda: np.log(specific / np.maximum(gradient, LEAST_GRADIENT)),
        Terrain.SPI: lambda: specific * gradient,
        Terrain.STI: sediment,
    }
    return [formulas[kind]() for kind in kinds]


class Streams:
    """The cells that drain at least `least_area` km²."""

    def __init__(
        self, dem: Dem, flow: Flow, least_area: float, kinds: Sequence[Terrain], progress: Progress
    ) -> None:
        self._dem, self._kinds = dem, kinds
        wet = flow.area >= least_area * 1e6
        if not wet.any():
            message = tr(
                "“{name}” has no stream: a stream drains {least:g} km², and no cell drains more "
                "than {most:.3g} km². Lower the area at which a stream begins."
            )
            most = np.nanmax(flow.area) / 1e6
            raise LsmError(message.format(name=dem.name, least=least_area, most=most))
        if Terrain.HEIGHT_ABOVE_STREAM in kinds:
            ends, reached = (
                np.flatnonzero(wet | (flow.ways == OUTLET)),
                np.zeros(wet.shape, np.int32),
            )
            reached.flat[ends] = ends
            flow.spread_upstream(reached, progress)
            self._reached = reached[INNER]
        if Terrain.STREAM_DISTANCE in kinds:
            grid = dem.grid
            x, y = transform_points(grid.crs, grid.metric_crs, *grid.centres(*wet[INNER].nonzero()))
            self._nearest = Nearest(np.column_stack([x, y, x, y]), grid)

    def factors(self, window: Window) -> list[Floats]:
        formulas = {Terrain.HEIGHT_ABOVE_STREAM: self._above, Terrain.STREAM_DISTANCE: self._away}
        return [formulas[kind](window) for kind in self._kinds]

    def _above(self, window: Window) -> Floats:
        """Height above nearest drainage (Rennó and others 2008)."""
        heights, reached = self._dem.heights, self._reached[window.slices]
        width = heights.shape[1]
        without_rim = reached - 2 * (reached // (width + 2)) - (width + 1)
        return np.maximum(heights[window.slices] - heights.take(without_rim, mode="clip"), 0)

    def _away(self, window: Window) -> Floats:
        return self._nearest.distances(window) + 0 * self._dem.heights[window.slices]
