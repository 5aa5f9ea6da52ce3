"""Classes, change and zonal summaries on 12 million cells."""

import jenkspy
import numpy as np
from osgeo import gdal

from benchmarks.map_scenes import write_index, write_zones
from benchmarks.timing import Cost, Row, clock, process, qgis_process
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.maps.breaks import value_breaks
from landslide_susceptibility.lsm_plugin.maps.change import compare_maps
from landslide_susceptibility.lsm_plugin.maps.options import Scheme
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress

SIDE = 3500
RECLASSIFY = "QGIS reclassify by table, given the breaks"


def measure(folder):
    values = np.random.default_rng(0).beta(0.7, 3, 40_000)
    ours, peer = (
        clock(lambda: value_breaks(values, Scheme())),
        clock(lambda: jenkspy.jenks_breaks(values, 5)),
    )
    yield Row("Jenks breaks, 40,000 values", ours, "jenkspy", peer, 2)

    indices = [write_index(folder / f"index{seed}.tif", SIDE, seed) for seed in (0, 1)]
    classes = [folder / f"classes{seed}.tif" for seed in (0, 1)]
    for index, output in zip(indices, classes, strict=True):
        cost = qgis_process("classify", INPUT=index, OUTPUT=output)
    yield Row("`classify` by Jenks, 12 million cells", cost, RECLASSIFY, reclassify_cost(index))

    def read_both():
        return [gdal.Open(str(path)).ReadAsArray() for path in classes]

    ours = clock(
        lambda: compare_maps(*map(Stack.open, classes), folder / "change.tif", Progress()), 3
    )
    yield Row(
        "`comparemaps`, 12 million cells", ours, "GDAL reading both maps", clock(read_both, 3)
    )

    def read_both_and_write():
        options = {"creationOptions": ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1"]}
        gdal.Open(str(classes[0])).ReadAsArray()
        gdal.Translate(str(folder / "copy.tif"), str(classes[1]), **options).Close()

    peer = clock(read_both_and_write, 3)
    yield Row("The same", ours, "GDAL reading both and writing one", peer)

    start_up = min(process("qgis_process", "help", "native:buffer").seconds for _ in range(3))
    for across in (5, 100):
        ours, peer = zonal_costs(
            indices[0], write_zones(folder / f"zones{across}.gpkg", SIDE, across), 3
        )
        job = f"`zonalsummary`, 12 million cells, {across**2:,} zones"
        yield Row(f"{job}, whole process", ours, "QGIS zonal statistics", peer, 2)
        ours, peer = (Cost(cost.seconds - start_up) for cost in (ours, peer))
        yield Row(f"{job}, less QGIS's start-up", ours, "QGIS zonal statistics", peer, 2)


def reclassify_cost(index):
    """QGIS reads the map once, since it looks for no breaks, and writes bytes uncompressed."""
    table = "0,0.1,1,0.1,0.2,2,0.2,0.35,3,0.35,0.5,4,0.5,1,5"
    settings = {"RASTER_BAND": 1, "TABLE": table, "DATA_TYPE": 0, "NO_DATA": 0}
    return qgis_process(
        "native:reclassifybytable",
        INPUT_RASTER=index,
        **settings,
        OUTPUT=index.with_name("peer.tif"),
    )


def zonal_costs(index, zones, repeats=1):
    """QGIS gives the count, mean, median, deviation and range, but no quantiles or classes."""
    ours = qgis_process(
        "zonalsummary", repeats, INPUT=index, ZONES=zones, OUTPUT=index.with_name("ours.gpkg")
    )
    inputs = {"INPUT": zones, "INPUT_RASTER": index, "STATISTICS": "0,2,3,4,5,6"}
    return ours, qgis_process(
        "native:zonalstatisticsfb", repeats, **inputs, OUTPUT=index.with_name("peer.gpkg")
    )
