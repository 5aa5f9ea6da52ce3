"""Memory of the map algorithms at 100 million cells."""

from benchmarks.bench_maps import RECLASSIFY, reclassify_cost, zonal_costs
from benchmarks.map_scenes import write_index, write_zones
from benchmarks.timing import Row, qgis_process

SIDE = 10_000


def measure(folder):
    for seed in (0, 1):
        index = write_index(folder / "index.tif", SIDE, seed)
        cost = qgis_process("classify", INPUT=index, OUTPUT=folder / f"{seed}.tif")
    yield Row("`classify` by Jenks, 100 million cells", cost, RECLASSIFY, reclassify_cost(index))
    maps = {"BEFORE": folder / "0.tif", "AFTER": folder / "1.tif"}
    cost = qgis_process("comparemaps", **maps, OUTPUT=folder / "change.tif")
    yield Row("`comparemaps`, 100 million cells", cost)
    zones = write_zones(folder / "zones.gpkg", SIDE, 3)
    ours, peer = zonal_costs(index, zones)
    job = "`zonalsummary`, 100 million cells, whole process"
    yield Row(job, ours, "QGIS zonal statistics", peer, 2)
