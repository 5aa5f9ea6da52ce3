"""A whole kriging process, beside PyKrige on the same tiles."""

import numpy as np
from pykrige.ok import OrdinaryKriging

from benchmarks.insar_scenes import CELL, TILE, strips, write_hills, write_points
from benchmarks.timing import Row, clock, qgis_process
from tests.files import LEFT, TOP

OVERLAP = 100  # on each side
SAMPLE = 4  # tiles that PyKrige is timed on
MODELS = ("gaussian", "spherical", "exponential")


def pykrige_tiles(tiles, model):
    """The cost of one tile. PyKrige is spared reading, tiling, fitting, blending and writing."""
    x, y, velocity = np.hstack(list(strips(tiles)))

    def krige():
        for left, top in zip(
            LEFT + TILE * np.arange(SAMPLE), TOP - TILE * np.arange(SAMPLE), strict=True
        ):
            reach = TILE / 2 + OVERLAP
            near = (abs(x - left - TILE / 2) <= reach) & (abs(y - top + TILE / 2) <= reach)
            steps = np.arange(CELL / 2 - OVERLAP, TILE + OVERLAP, CELL)
            variogram = {"nugget": 1.0, "psill": 10.0, "range": 500.0}
            system = OrdinaryKriging(x[near], y[near], velocity[near], model, variogram)
            system.execute("grid", left + steps, top - steps)

    return clock(krige).times(1 / SAMPLE)


def run(folder, tiles, shape):
    return qgis_process(
        "kriging",
        INPUT=write_points(folder / "points.gpkg", tiles),
        FIELD="v_slope",
        GRID=write_hills(folder / "dem.tif", tiles),
        VARIOGRAM=shape,
        OUTPUT=folder / "kriged.tif",
    )


def measure(folder):
    run(folder, 1, 1)  # to compile the kernels
    for tiles, shapes in ((10, (0, 1, 2)), (30, (0,))):
        for shape in shapes:
            ours = run(folder, tiles, shape)
            peer = pykrige_tiles(tiles, MODELS[shape]).times(tiles**2)
            job = f"kriging, {MODELS[shape]}, {tiles**2} tiles of 1,750 points"
            yield Row(job, ours, f"PyKrige, scaled from {SAMPLE} tiles", peer, 30)
