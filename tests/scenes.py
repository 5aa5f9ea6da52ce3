"""Simulated ground with known truth, for the tests of validation."""

from dataclasses import replace

import numpy as np
from osgeo import ogr
from scipy.ndimage import gaussian_filter

from landslide_susceptibility.lsm_plugin.geodata.factor import Factor
from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.models.learning import Spec
from landslide_susceptibility.lsm_plugin.models.options import ModelType
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from landslide_susceptibility.lsm_plugin.sampling.options_table import Columns
from landslide_susceptibility.lsm_plugin.sampling.samples import build_samples
from landslide_susceptibility.lsm_plugin.sampling.settings import Sampling
from landslide_susceptibility.lsm_plugin.sampling.table import Table
from landslide_susceptibility.lsm_plugin.sampling.table_reader import read_table
from landslide_susceptibility.lsm_plugin.training.crossing import cross
from landslide_susceptibility.lsm_plugin.validation.folds import honest_designs
from landslide_susceptibility.lsm_plugin.validation.options import Plan
from tests.files import LEFT, TOP, UTM, box, write_tif

SIDE, CELL = 200, 50.0
METRES = SIDE * CELL
FOREST = Spec(ModelType.RANDOM_FOREST, {"n_estimators": 20})
LOGISTIC = Spec(ModelType.LOGISTIC)


def fields(seed):
    """Four standardised factors, smooth enough for a forest to recognise a place by them."""
    noise = np.random.default_rng([seed, 7]).normal(size=(4, SIDE, SIDE))
    smooth = np.array([gaussian_filter(n, s) for n, s in zip(noise, (3, 6, 10, 16), strict=True)])
    smooth -= smooth.mean(axis=(1, 2), keepdims=True)
    return (smooth / smooth.std(axis=(1, 2), keepdims=True)).astype(np.float32)


def stack_of(folder, seed):
    values = fields(seed)
    values[0] = 20 + 8 * values[0]
    names = ["slope", "wetness", "relief", "rainfall"]
    return Stack.open(write_tif(folder / f"stack{seed}.tif", values, CELL, names=names))


def scattered(seed, count=250):
    return np.random.default_rng([seed, 8]).uniform(0, METRES, (count, 2))


def clumped(seed, parents=80, each=6, spread=100.0):
    """A Thomas process: clumps whose places owe nothing to the factors."""
    noise = np.random.default_rng([seed, 9]).normal(0, spread, (parents * each, 2))
    return (scattered(seed, parents).repeat(each, axis=0) + noise) % METRES


def on_slopes(seed, count=250, strength=2.0):
    """At a rate that grows with the slope, so that the best AUC is Φ(strength / √2)."""
    rate = np.exp(strength * fields(seed)[0].astype(float)).ravel()
    cells = np.random.default_rng([seed, 10]).choice(rate.size, count, False, rate / rate.sum())
    return (np.column_stack(np.divmod(cells, SIDE))[:, ::-1] + 0.5) * CELL


def inventory_at(places, half_side=0.0):
    """Points or squares, from metres east and south, with random years and six districts."""
    east, south = places.T
    x, y = LEFT + east, TOP - south
    columns = {
        "year": np.random.default_rng(len(x)).integers(2001, 2021, len(x)),
        "district": (east * 3 // METRES * 2 + south * 2 // METRES).astype(int).astype(str),
    }
    if not half_side:
        return Features.points("slides", x, y, UTM, **columns)
    corners = np.column_stack([x, y, x, y]) + half_side * np.array([-1, -1, 1, 1])
    shapes = [ogr.CreateGeometryFromWkt(box(*corner)) for corner in corners]
    return Features.from_shapes("slides", shapes, UTM, **columns)


def table_of(stack, inventory, columns=None, **sampling):
    settings = Sampling(**{"background": 2000, **sampling})
    samples = build_samples(stack, inventory, None, settings, Progress())
    return read_table(samples.features, columns or Columns(), stack)


def table_at(places, seed):
    """As `table_of`, with no files: as many negatives as landslides, and a background."""
    count = len(places)
    x, y = np.vstack([places, np.random.default_rng(seed).uniform(0, METRES, (count + 1000, 2))]).T
    values, row = (
        fields(seed)[:, (y // CELL).astype(int), (x // CELL).astype(int)],
        np.arange(len(x)),
    )
    table = Table.of(tuple(map(Factor, "abcd")), values, row < count)
    return replace(table, x=x, y=y, fit=row < 2 * count, score=table.label | (row >= 2 * count))


def coverage(parents, each, seeds):
    """How often the interval holds 0.5, for clumps placed at random that get a score."""
    covered = []
    for seed in seeds:
        table = table_at(clumped(seed, parents, each), seed)
        designs = honest_designs(table, Plan(), seed, Progress())
        if designs[0].holdout.is_fair:
            found = cross(table, LOGISTIC, designs, seed, Progress())[0].validation.auc
            covered.append(found.low < 0.5 < found.high)
    return np.mean(covered)


def plain_table(seed, count=300, strength=1.5, placed=True):
    """A user's own samples, half of them landslides, whose first factor alone matters."""
    rng, label = np.random.default_rng(seed), np.arange(count) % 2
    values = rng.normal(size=(3, count)) + np.array([[strength], [0], [0]]) * label
    table = Table.of((Factor("signal"), Factor("noise"), Factor("other")), values, label)
    x, y = rng.uniform(0, METRES, (2, count))
    return replace(table, x=x, y=y) if placed else table
