"""The Bijie study's cluster attribute: OPTICS on the landslides, spread by Thiessen polygons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..factors.nearest import Nearest
from ..geodata.factor import MOST_CATEGORIES, Factor
from ..geodata.features import Features
from ..geodata.grid import Grid
from ..geodata.raster_writer import write_raster
from ..geodata.stack import Stack, no_overlap
from ..runtime.arrays import Floats, Mask
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..runtime.threads import cancellable, in_threads
from ..sampling.clusters import Clustering, Scale, cluster_codes, cluster_factor
from ..sampling.fields import CLUSTER
from ..sampling.fishnet import neighbour_distance, rounded
from ..sampling.inventory import Inventory, Layer, read_inventory
from ..sampling.optics import optics

if TYPE_CHECKING:
    from ..training.cluster_search import Search

MIN_POINTS = (3, 6, 9, 12)
DISTANCES = 7
PLOTTED = 1.5  # how far beyond a given distance the ordering reaches, for its plot


@dataclass(frozen=True)
class Wanted:
    """What is None is searched for, on `factors` and within `area` if they are given."""

    min_points: int | None = None
    max_distance: float | None = None
    factors: Stack | None = None
    area: Layer | None = None
    seed: int = 42


def find_clusters(
    layer: Layer, grid: Stack, wanted: Wanted, progress: Progress
) -> tuple[Clustering, "Search | None"]:
    """The clusters of the landslides on a grid, and the search for their scale if there was one."""
    searched = wanted.min_points is None or wanted.max_distance is None
    reading, ordering, searching = progress.split(1, 1, 8 * searched)
    inventory = read_inventory(layer, reading)
    landslides, points = _on_grid(inventory, grid.grid, progress)
    sizes = [wanted.min_points] if wanted.min_points else MIN_POINTS
    distances = [float(wanted.max_distance)] if wanted.max_distance else _distances(points, sizes)
    reach = max(distances) * (PLOTTED if wanted.max_distance else 1)
    orderings = list(in_threads(lambda least: optics(points, least, reach), sizes, ordering))
    candidates = cancellable(
        lambda: [
            Clustering(landslides, points, Scale(n, d), order, cluster_codes(points, order, d))
            for n, order in zip(sizes, orderings, strict=True)
            for d in distances
        ],
        progress,
    )
    usable = _usable(candidates)
    search = _search(inventory, grid, wanted, sizes, distances, searching) if searched else None
    merit = np.where(usable, search.aucs.ravel() if search else 0, -np.inf)
    # A band of one class may win on a tie, but it is of use to nobody.
    best = candidates[np.argmax(merit - [np.ptp(each.codes) == 0 for each in candidates])]
    _log(best, progress)
    return best, search


def write_cluster_band(
    clustering: Clustering, grid: Grid, name: str, path: Path, progress: Progress
) -> Stack:
    points, codes = clustering.points, clustering.codes
    factors = [cluster_factor(name, codes, clustering.scale)]
    write_raster(path, grid, factors, Nearest(np.tile(points, 2), grid, codes).values, progress)
    return Stack.open(path)


def clustered_points(clustering: Clustering) -> Features:
    """With each landslide's cluster, and its place and reachability in the ordering."""
    order, reachability, _ = clustering.ordering
    columns = {
        CLUSTER: clustering.codes.astype(np.int32),
        "position": np.argsort(order).astype(np.int32) + 1,
        "reachability": reachability,
    }
    return clustering.landslides.adding(columns)


def _on_grid(inventory: Inventory, grid: Grid, progress: Progress) -> tuple[Features, Floats]:
    """The landslides as points in the grid's CRS, and in metres."""
    used = inventory.interior_cells(grid) >= 0
    if not used.any():
        raise no_overlap(inventory.name, grid)
    if not used.all():
        message = tr("{count:,} landslides of “{name}” lie off the grid, and are not clustered.")
        progress.warn(message.format(count=(~used).sum(), name=inventory.name))
    places, metres = (np.column_stack(inventory.interior(c)) for c in (grid.crs, grid.metric_crs))
    return replace(inventory.features, geometry=places, crs=grid.crs).take(used), metres[used]


def _distances(points: Floats, sizes: Sequence[int]) -> list[float]:
    """From where half the landslides are cores to where nearly all are."""
    shortest = neighbour_distance(points, min(sizes) - 1)
    longest = max(neighbour_distance(points, max(sizes) - 1, 0.995), 4 * shortest)
    return sorted(set(map(rounded, np.geomspace(shortest, longest, DISTANCES))))


def _usable(candidates: list[Clustering]) -> Mask:
    counts = np.array([each.codes.max() for each in candidates])
    first, last = candidates[0], candidates[-1]
    words = {
        "name": first.landslides.name,
        "total": len(first.points),
        "limit": MOST_CATEGORIES - 1,
    }
    words |= {"least": first.scale.min_points, "distance": last.scale.max_distance}
    if not counts.any():
        message = tr(
            "0 clusters were found: none of the {total:,} landslides of “{name}” has {least} "
            "within {distance:,.6g} m, itself included. Lower MIN_POINTS or raise MAX_DISTANCE, or "
            "leave them empty to search."
        )
        raise LsmError(message.format(**words))
    if not (usable := (counts > 0) & (counts < MOST_CATEGORIES)).any():
        message = tr(
            "“{name}” falls into {count:,} clusters, and the limit is {limit}. "
            "Raise MIN_POINTS or MAX_DISTANCE."
        )
        raise LsmError(message.format(count=counts[counts > 0].min(), **words))
    return usable


def _search(
    inventory: Inventory,
    grid: Stack,
    wanted: Wanted,
    sizes: Sequence[int],
    distances: list[float],
    progress: Progress,
) -> "Search":
    from ..sampling.options_table import Columns
    from ..sampling.samples import build_samples
    from ..sampling.settings import Sampling
    from ..sampling.table_reader import read_table
    from ..training.cluster_search import search_scales
    from ..validation.folds import LEAST_LANDSLIDES

    sampling, reading, searching = progress.split(1, 1, 8)
    stack = wanted.factors or grid.first().described([Factor(grid.name)])
    samples = build_samples(stack, inventory, wanted.area, Sampling(seed=wanted.seed), sampling)
    table = read_table(
        replace(samples.features, name=inventory.name), Columns(), stack, None, reading
    )
    if (count := table.landslides()) < LEAST_LANDSLIDES:
        message = tr(
            "“{name}” has {count} usable landslides, and the search needs {least}. "
            "Give both MIN_POINTS and MAX_DISTANCE."
        )
        raise LsmError(message.format(name=inventory.name, count=count, least=LEAST_LANDSLIDES))
    if not wanted.factors:
        table = replace(table, factors=(), values=table.values[:0])
    return search_scales(table, sizes, distances, wanted.seed, searching)


def _log(clustering: Clustering, progress: Progress) -> None:
    progress.info(clustering.summary)
    if not np.ptp(clustering.codes):
        message = tr(
            "All landslides form 1 cluster, so the factor is constant. Lower MAX_DISTANCE."
        )
        progress.warn(message)
