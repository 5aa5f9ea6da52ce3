"""The distance from each cell to the nearest fault, road, river or mine."""

from pathlib import Path

import numpy as np

from ..geodata.extent import Extent
from ..geodata.factor import Factor
from ..geodata.grid import Grid, Window
from ..geodata.raster_writer import write_raster
from ..geodata.sources import VectorSource
from ..geodata.stack import Stack
from ..geodata.vector_reader import read_features
from ..runtime.arrays import Floats
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..sampling.provenance import source_record
from .nearest import Nearest
from .painting import Painter
from .shapes import gaps, outlines_near

METHOD = "distance"


def distance_factor(
    source: VectorSource,
    grid: Grid,
    name: str,
    output: Path,
    progress: Progress,
    extent: Extent | None = None,
) -> Stack:
    """Metres from each cell's centre to the geometries themselves, on or off the grid; 0 inside a
    polygon. An empty `name` is made from the layer's."""
    reading, tracing, writing = progress.split(1, 1, 8)
    features = read_features(source, [], reading)
    outlines = outlines_near(features, grid, tracing)
    edges, inside = outlines.edges(), Painter(outlines, np.zeros(len(features)), grid)
    if not inside.covers_some and (gap := gaps(edges, grid).min()) > 0:
        message = tr(
            "No feature of “{name}” lies on the grid: the nearest is at least {gap:,.0f} m away. "
            "Check that the layer is of the same place and that its CRS is right."
        )
        progress.warn(message.format(name=source.name, gap=gap))
    nearest = Nearest(edges, grid)

    def compute(window: Window) -> Floats:
        distances = nearest.distances(window)
        return np.fmin(distances, inside.painted(window)) if inside.covers_some else distances

    recipe = {"method": METHOD, "source": source_record(features, grid)}
    factor = Factor(name or f"distance_to_{source.name}", unit="m", recipe=recipe)
    write_raster(output, grid, [factor], compute, writing, extent=extent)
    return Stack.open(output)
