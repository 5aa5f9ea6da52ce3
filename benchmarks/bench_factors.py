"""The other factors on 12 million simulated cells, file to file, with start-up left out."""

import numpy as np
from osgeo import gdal
from osgeo_utils import gdal_calc, gdal_merge

from benchmarks.bench_sampling import CELL, patchy
from benchmarks.timing import Row, clock
from landslide_susceptibility.lsm_plugin.factors.categories import category_factor
from landslide_susceptibility.lsm_plugin.factors.collinearity import examine
from landslide_susceptibility.lsm_plugin.factors.options_period import Statistic
from landslide_susceptibility.lsm_plugin.factors.options_transforms import Transform
from landslide_susceptibility.lsm_plugin.factors.period_means import period_factor
from landslide_susceptibility.lsm_plugin.factors.seismic import seismic_index
from landslide_susceptibility.lsm_plugin.factors.stacking import stack_factors
from landslide_susceptibility.lsm_plugin.factors.vegetation import write_ndvi
from landslide_susceptibility.lsm_plugin.geodata.factor import Factor
from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.grid import Grid
from landslide_susceptibility.lsm_plugin.geodata.sources import RasterSource
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.geodata.tracing import traced
from landslide_susceptibility.lsm_plugin.geodata.vector_reader import read_features
from landslide_susceptibility.lsm_plugin.geodata.vector_writer import write_features
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from landslide_susceptibility.lsm_plugin.workflows.transform_factors import transform_factors
from tests.files import LEFT, TOP, UTM, read_tif, write_tif

SIDE = 3500
GRID = Grid(UTM, LEFT, TOP, CELL, CELL, SIDE, SIDE)
ONTO_GRID = {"outputBounds": GRID.extent[:4], "xRes": CELL, "yRes": CELL}
PERIOD = np.datetime64("2001-01-01"), np.datetime64("2010-12-31")


def measure(folder):
    values = patchy(SIDE, 50) + 1
    layers = [write_tif(folder / f"layer{n}.tif", values + n, CELL) for n in range(4)]
    for job in stacked, warped, categories, ndvi, rainfall, composite, seismic, transform, vif:
        title, ours, name, peer = job(folder, layers)
        ours, peer = (best(work, folder / "out.tif") for work in (ours, peer))
        yield Row(title, ours, name, peer, 1 if job is stacked else 2)


def best(work, output):
    """Replacing a file makes some file systems flush it, which is no part of either job."""
    costs = []
    while len(costs) < 3 and sum(cost.seconds for cost in costs) < 2:
        output.unlink(missing_ok=True)
        costs.append(clock(lambda: work(output)))
    return min(costs, key=lambda cost: cost.seconds)


def calculated(formula, output, **inputs):
    files = {name: [str(path) for path in np.ravel(paths)] for name, paths in inputs.items()}
    files = {name: paths if paths[1:] else paths[0] for name, paths in files.items()}
    gdal_calc.Calc(formula, str(output), type="Float32", quiet=True, **files).Close()


def in_degrees(path, values, cell, names=()):
    return write_tif(path, values, cell, "EPSG:4326", (14.9, 45.3), names=names)


def stacked(_, layers):
    return (
        "Stack of 4 aligned rasters",
        lambda out: stack_factors(list(map(RasterSource, layers)), output=out, progress=Progress()),
        "gdal_merge, which only reads and writes: the I/O bound",
        lambda out: gdal_merge.main(["", "-q", "-separate", "-o", *map(str, (out, *layers))]),
    )


def warped(folder, layers):
    source = RasterSource(in_degrees(folder / "degrees.tif", patchy(2000, 50), 3 / 3600))
    options = {"grid": RasterSource(layers[0]), "progress": Progress()}
    return (
        "Stack from a raster in degrees",
        lambda out: stack_factors([source], output=out, **options),
        "gdalwarp, bilinear",
        lambda out: gdal.Warp(out, source.path, dstSRS=UTM, resampleAlg="bilinear", **ONTO_GRID),
    )


def categories(folder, _):
    path, codes = folder / "geology.gpkg", (patchy(SIDE // 5, 10) * 4 + 1).astype(np.uint8)
    write_features(path, traced(codes, GRID.coarsened(5), "rock", Progress()))
    options = {"attribute": "rock", "outputType": gdal.GDT_Float32, **ONTO_GRID}
    return (
        f"Categories from {len(read_features(path)):,} polygons",
        lambda out: category_factor(read_features(path), "rock", GRID, "", out, Progress()),
        "gdal_rasterize",
        lambda out: gdal.Rasterize(out, path, **options),
    )


def ndvi(_, layers):
    return (
        "NDVI",
        lambda out: write_ndvi(*map(Stack.open, layers[:2]), out, Progress()),
        "gdal_calc",
        lambda out: calculated("(B - A) / (B + A)", out, A=layers[0], B=layers[1]),
    )


def rainfall(folder, _):
    months = np.arange("2001-01", "2011-01", dtype="datetime64[M]")
    rain = np.random.default_rng(0).gamma(2, 50, (len(months), 40, 40)).astype(np.float32)
    path, total = in_degrees(folder / "rain.tif", rain, 0.05, map(str, months)), folder / "sum.tif"
    job = *PERIOD, Statistic.ANNUAL_TOTAL, ""

    def peer(out):
        in_degrees(total, read_tif(path).sum(axis=0) / 10, 0.05)
        gdal.Warp(out, total, dstSRS=UTM, resampleAlg="bilinear", **ONTO_GRID)

    return (
        "Annual total of 120 coarse months",
        lambda out: period_factor([Stack.open(path)], *job, out, Progress(), GRID),
        "NumPy, then gdalwarp",
        peer,
    )


def composite(folder, layers):
    years = [folder / f"ndvi_{year}.tif" for year in range(2001, 2011)]
    for n, path in enumerate(years):
        path.hardlink_to(layers[n % len(layers)])
    job = *PERIOD, Statistic.MEAN, ""
    return (
        "Mean of 10 years",
        lambda out: period_factor(list(map(Stack.open, years)), *job, out, Progress()),
        "gdal_calc",
        lambda out: calculated("nanmean(A, axis=0)", out, A=years),
    )


def seismic(*_):
    x, y, size = np.random.default_rng(0).random((3, 100))
    x, y = GRID.centres(y * SIDE, x * SIDE)
    days = np.full(len(x), PERIOD[1])
    catalogue = Features.points("earthquakes", x, y, UTM, time=days, mag=4 + 3 * size)

    def peer(out):
        across, down = GRID.centres(*np.ogrid[:SIDE, :SIDE])
        total = np.zeros((SIDE, SIDE), np.float32)
        for east, north, strength in zip(x, y, np.float32(10 ** (3 * size + 5.9)), strict=True):
            squares = np.float32((across - east) ** 2 + 1e8) + np.float32((down - north) ** 2)
            total += strength / squares
        write_tif(out, total, CELL)

    return (
        "Seismic index of 100 earthquakes",
        lambda out: seismic_index(catalogue, GRID, *PERIOD, out, Progress()),
        "NumPy script",
        peer,
    )


def transform(_, layers):
    def peer(out):
        with gdal.Open(layers[0]) as dataset:
            low, high = dataset.GetRasterBand(1).ComputeRasterMinMax()
        calculated(f"(A - {low}) / {high - low}", out, A=layers[0])

    return (
        "Min–max transform",
        lambda out: transform_factors(RasterSource(layers[0]), Transform.MIN_MAX, out, Progress()),
        "GDAL's range, then gdal_calc",
        peer,
    )


def vif(*_):
    rng = np.random.default_rng(0)
    values = rng.normal(size=(20, 16)) @ rng.normal(size=(16, 20_000))
    values = np.float32(values + rng.normal(size=values.shape))
    factors, label = [Factor(f"factor{n}") for n in range(20)], rng.random(20_000) < 0.5

    def inflation(rows, at):
        others = np.vstack([np.delete(rows, at, 0), np.ones(rows.shape[1])])
        return rows[at].var() * rows.shape[1] / np.linalg.lstsq(others.T, rows[at])[1].item()

    def peer(_):
        rows = values
        while max(found := [inflation(rows, at) for at in range(len(rows))]) > 10:
            rows = np.delete(rows, np.argmax(found), 0)

    return (
        "Stepwise VIF of 20 factors at 20,000 samples, in memory",
        lambda _: examine(factors, values, label, Progress(), correlation_limit=1),
        "NumPy, a regression for each factor",
        peer,
    )
