"""Spaced negatives, the cluster search, the fishnet, raster inventories and frequency ratios."""

from functools import partial
from itertools import product

import numpy as np
from osgeo import gdal
from scipy.ndimage import zoom
from scipy.spatial import KDTree
from sklearn.cluster import OPTICS
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score

from benchmarks.timing import Cost, Row, clock, qgis_process
from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.geodata.vector_writer import write_features
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from landslide_susceptibility.lsm_plugin.sampling.options_table import Columns
from landslide_susceptibility.lsm_plugin.sampling.raster_inventory import raster_inventory
from landslide_susceptibility.lsm_plugin.sampling.samples import build_samples
from landslide_susceptibility.lsm_plugin.sampling.settings import Sampling
from landslide_susceptibility.lsm_plugin.sampling.table_reader import read_table
from landslide_susceptibility.lsm_plugin.training.cluster_search import FOREST
from landslide_susceptibility.lsm_plugin.validation.folds import honest_designs
from landslide_susceptibility.lsm_plugin.validation.options import Plan
from landslide_susceptibility.lsm_plugin.workflows.cluster_attribute import (
    MIN_POINTS,
    Wanted,
    find_clusters,
)
from tests.files import LEFT, TOP, UTM, write_tif

SIDE, CELL = 3500, 30
METRES = SIDE * CELL
EXTENT = f"{LEFT},{LEFT + METRES},{TOP - METRES},{TOP} [{UTM}]"


def patchy(side, patch, seed=0):
    """Smooth random values."""
    coarse = np.random.default_rng(seed).random((side // patch, side // patch), np.float32)
    return zoom(coarse, patch, order=1)


def clumped(count, metres):
    rng = np.random.default_rng(count)
    centres = rng.uniform(0, metres, (count // 15, 2))
    x, y = (rng.choice(centres, count) + rng.normal(0, metres / 100, (count, 2))).T % metres
    return Features.points("landslides", LEFT + x, TOP - y, UTM)


def measure(folder):
    raster = write_tif(folder / "classes.tif", (patchy(SIDE, 10) * 8).astype(np.uint8), CELL)
    for count in (1000, 100_000):
        write_features(folder / f"{count}.gpkg", clumped(count, METRES))
    yield spaced(folder, raster)
    yield from searches(folder)
    yield fishnet(folder)
    yield polygons(folder)
    yield ratios(folder, raster)


def spaced(folder, raster):
    inputs = {"FACTORS": raster, "INVENTORY": folder / "1000.gpkg", "OUTPUT": folder / "s.gpkg"}
    qgis_process("buildsamples", **inputs, SPACING=200)
    ours = qgis_process("buildsamples", **inputs, SPACING=200, RATIO=100)
    peer = qgis_process(
        "native:randompointsinextent",
        EXTENT=EXTENT,
        TARGET_CRS=UTM,
        POINTS_NUMBER=100_000,
        MIN_DISTANCE=200,
        OUTPUT=folder / "random.gpkg",
    )
    return Row("100,000 spaced negatives, whole process", ours, "QGIS random points", peer, 2)


def searches(folder):
    bands = np.array([patchy(1000, 20, seed) for seed in range(8)])
    stack, landslides = Stack.open(write_tif(folder / "f.tif", bands, 100)), clumped(1267, 1e5)
    samples = build_samples(stack, landslides, None, Sampling(), Progress())
    table = read_table(samples.features, Columns(), stack)
    splits = honest_designs(table, Plan(), 42, Progress())[0].rounds[0].splits
    for job, factors in {"clusters alone": None, "with 8 factors": stack}.items():
        search = find_clusters(landslides, stack, Wanted(6, None, factors), Progress())[1]
        ours = partial(find_clusters, landslides, stack, Wanted(factors=factors), Progress())
        peer = clock(partial(plain_grid, table, splits[0], product([6], search.distances), factors))
        name = "scikit-learn grid (1 of 5 folds, 1 of 4 sizes, scaled)"
        yield Row(
            f"OPTICS search, 1,267 landslides, {job}",
            clock(ours),
            name,
            peer.times(len(splits) * len(MIN_POINTS)),
            2,
        )


def plain_grid(table, split, scales, factors):
    points, fit = table.points, split.known & table.fitting()
    known = points[split.known & table.label & table.score]
    nearest = KDTree(known).query(points)[1]
    for least, distance in scales:
        optics = OPTICS(min_samples=least, max_eps=distance, cluster_method="dbscan")
        codes = optics.fit_predict(known)[nearest] + 1
        index = (np.bincount(codes, fit & table.label) / (np.bincount(codes) + 1))[
            codes[split.score]
        ]
        if factors:
            rows = np.column_stack([table.values.T, codes])
            forest = RandomForestClassifier(**FOREST).fit(rows[fit], table.label[fit])
            index = forest.predict_proba(rows[split.score])[:, 1]
        roc_auc_score(table.label[split.score], index)


def fishnet(folder):
    points, net = folder / "100000.gpkg", folder / "net.gpkg"
    outputs = {"OUTPUT": folder / "kept.gpkg", "OCCUPIED": folder / "occupied.gpkg"}
    ours = qgis_process("fishnetfilter", INVENTORY=points, CELL_SIZE=1000, **outputs)
    layout = {"TYPE": 2, "EXTENT": EXTENT, "CRS": UTM, "HSPACING": 1000, "VSPACING": 1000}
    steps = [
        qgis_process("native:creategrid", **layout, OUTPUT=net),
        qgis_process(
            "native:countpointsinpolygon", POLYGONS=net, POINTS=points, OUTPUT=folder / "n.gpkg"
        ),
        qgis_process(
            "native:extractbylocation",
            INPUT=points,
            INTERSECT=f'{folder / "n.gpkg"}|subset="NUMPOINTS" > 1',
            PREDICATE=0,
            OUTPUT=folder / "extracted.gpkg",
        ),
    ]
    peer = Cost(sum(step.seconds for step in steps))
    return Row(
        "Fishnet, 100,000 landslides, whole process", ours, "QGIS grid, count, extract", peer, 2
    )


def polygons(folder):
    mask = write_tif(
        folder / "mask.tif", (patchy(7000, 10) > 0.85).astype(np.uint8), CELL, nodata=0
    )

    def ours():
        (folder / "ours.gpkg").unlink(missing_ok=True)
        write_features(folder / "ours.gpkg", raster_inventory(Stack.open(mask), Progress()))

    def peer():
        (folder / "theirs.gpkg").unlink(missing_ok=True)
        driver = gdal.GetDriverByName("GPKG")
        with gdal.Open(mask) as raster, driver.CreateVector(folder / "theirs.gpkg") as store:
            band, layer = raster.GetRasterBand(1), store.CreateLayer("landslides")
            layer.StartTransaction()
            gdal.Polygonize(band, band.GetMaskBand(), layer, -1, ["8CONNECTED=8"])
            layer.CommitTransaction()

    job = "Raster inventory, 49 million cells, start-up aside"
    return Row(job, clock(ours, 3), "GDAL Polygonize (leaves invalid polygons)", clock(peer, 3), 2)


def ratios(folder, raster):
    points = folder / "100000.gpkg"
    ours = qgis_process(
        "frequencyratio", 3, FACTORS=raster, INVENTORY=points, OUTPUT=folder / "fr.csv"
    )
    steps = [
        qgis_process(
            "native:rasterlayeruniquevaluesreport", 3, INPUT=raster, OUTPUT_TABLE=folder / "u.csv"
        ),
        qgis_process(
            "native:rastersampling", 3, INPUT=points, RASTERCOPY=raster, OUTPUT=folder / "v.csv"
        ),
    ]
    peer = Cost(sum(step.seconds for step in steps))
    job = "Frequency ratio, 12 million cells, 100,000 landslides, whole process"
    return Row(job, ours, "QGIS unique values, sample raster", peer, 2)
