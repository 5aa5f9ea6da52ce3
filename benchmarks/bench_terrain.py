"""Terrain factors on 12 million simulated cells, file to file, with start-up left out."""

import numpy as np
import pyflwdir
from osgeo import gdal, ogr

from benchmarks.timing import Row, clock
from landslide_susceptibility.lsm_plugin.factors.topography.options_terrain import (
    Terrain,
    wanted_terrain,
)
from landslide_susceptibility.lsm_plugin.factors.topography.terrain import terrain_factors
from landslide_susceptibility.lsm_plugin.factors.units.slope_units import slope_units
from landslide_susceptibility.lsm_plugin.geodata.sources import RasterSource
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import read_tif, write_tif
from tests.terrain import hills

CELL = 30
GDALDEM = {"slope": "slope", "aspect": "aspect", "tri": "TRI", "relief": "roughness", "tpi": "TPI"}


def derive(dem, names, radius=CELL):
    wanted = wanted_terrain([Terrain[name.upper()] for name in names], [radius])
    terrain_factors(RasterSource(dem), wanted, fresh(dem, "ours"), Progress())


def fresh(dem, name):
    """Replacing a file makes some file systems flush it, which is no part of either job."""
    (path := dem.with_name(f"{name}.tif")).unlink(missing_ok=True)
    return path


def gdaldem(dem):
    for mode in GDALDEM.values():
        gdal.DEMProcessing(str(fresh(dem, mode)), str(dem), mode, computeEdges=True).Close()


def with_pyflwdir(dem):
    area = pyflwdir.from_dem(read_tif(dem)).upstream_area("cell")
    write_tif(fresh(dem, "peer"), area.astype(np.float32))


def subbasins(dem):
    """Less than our job: whole basins of 20 ha or more, with the moments of three factors."""
    heights, means = read_tif(dem), []
    flow = pyflwdir.from_dem(heights)
    basins = flow.subbasins_area(20e4 / CELL**2, flow.upstream_area("cell"))[0].astype(np.int32)
    cells = np.maximum(np.bincount(basins.ravel()), 1)
    for mode in "", "slope", "aspect":
        values = gdal.DEMProcessing("", dem, mode, format="MEM").ReadAsArray() if mode else heights
        means += [np.bincount(basins.ravel(), values.ravel() ** n) / cells for n in (1, 2)]
    (output := dem.with_name("basins.gpkg")).unlink(missing_ok=True)
    with (
        gdal.Open(write_tif(fresh(dem, "peer"), basins, CELL)) as raster,
        gdal.GetDriverByName("GPKG").CreateVector(output) as store,
    ):
        layer = store.CreateLayer("basins")
        layer.CreateField(ogr.FieldDefn("basin", ogr.OFTInteger))
        layer.StartTransaction()
        gdal.Polygonize(raster.GetRasterBand(1), None, layer, 0)
        layer.CommitTransaction()
    return means


def measure(folder):
    small = write_tif(folder / "small.tif", hills(300, 300), CELL)
    derive(small, [kind.name for kind in Terrain], 300)
    slope_units(RasterSource(small), folder / "units.gpkg", Progress())
    with_pyflwdir(small)
    subbasins(small)
    dem = write_tif(folder / "dem.tif", hills(3000, 4000), CELL)
    ours, peer = clock(lambda: derive(dem, GDALDEM), 5), clock(lambda: gdaldem(dem), 5)
    yield Row("Slope, aspect, TRI, relief and TPI, 12 M cells", ours, "gdaldem, 5 runs", peer, 2)
    ours, peer = (
        clock(lambda: derive(dem, ["flow_accumulation"]), 2),
        clock(lambda: with_pyflwdir(dem)),
    )
    yield Row("Filling and flow accumulation, 12 M cells", ours, "pyflwdir, compiled", peer, 2)
    for title, names in (
        ("TPI and relief", ["tpi", "local_relief"]),
        ("Smoothed slope", ["smooth_slope"]),
    ):
        for cells in (3, 30, 300, 1000):
            ours = clock(lambda names=names, cells=cells: derive(dem, names, cells * CELL), 2)
            yield Row(f"{title} at a radius of {cells:,} cells, 12 M cells", ours)
    ours = clock(lambda: slope_units(RasterSource(dem), folder / "units.gpkg", Progress()))
    name, peer = "pyflwdir subbasins, gdaldem, Polygonize", clock(lambda: subbasins(dem))
    yield Row("Slope units with five factors, 12 M cells", ours, name, peer, 2)
