import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import KDTree
from sklearn.cluster import DBSCAN, OPTICS
from sklearn.metrics import adjusted_rand_score

from landslide_susceptibility.lsm_plugin.factors.nearest import Nearest
from landslide_susceptibility.lsm_plugin.geodata.crs import transform_points
from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.grid import Grid, Window
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.report.cluster_report import write_cluster_report
from landslide_susceptibility.lsm_plugin.report.record import ReportFile
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from landslide_susceptibility.lsm_plugin.sampling.clusters import Scale, cluster_codes, clustered
from landslide_susceptibility.lsm_plugin.sampling.optics import optics
from landslide_susceptibility.lsm_plugin.workflows.cluster_attribute import (
    Wanted,
    clustered_points,
    find_clusters,
    write_cluster_band,
)
from tests.files import LEFT, TOP, UTM, report_text, write_tif

CENTRES = np.array([[2000, 2000], [8000, 3000], [5000, 8000]])


def blobs(seed=0, strays=12):
    """Clusters of 60, 40 and 20 in a square of 10 km."""
    rng = np.random.default_rng(seed)
    near = CENTRES.repeat([60, 40, 20], axis=0) + rng.normal(0, 150, (120, 2))
    return np.r_[near, rng.uniform(0, 10_000, (strays, 2))]


def slides(points):
    return Features.points("slides", LEFT + points[:, 0], TOP - points[:, 1], UTM)


@pytest.fixture
def grid(tmp_path):
    return Stack.open(write_tif(tmp_path / "dem.tif", np.indices((100, 100), "f4")[1], 100))


@pytest.mark.parametrize(("least", "distance"), [(3, 150), (6, 900), (10, 50_000)])
def test_the_ordering_is_scikit_learns(least, distance):
    points = blobs(least, 60)
    ours = optics(points, least, distance)
    theirs = OPTICS(min_samples=least, max_eps=distance, algorithm="kd_tree").fit(points)
    assert np.array_equal(ours.order, theirs.ordering_)
    assert ours.reachability == pytest.approx(theirs.reachability_)
    assert ours.core == pytest.approx(theirs.core_distances_)


@given(st.integers(0, 99), st.integers(2, 9), st.floats(50, 2000))
def test_any_cut_of_one_ordering_is_dbscan_whatever_the_order_of_rows(seed, least, distance):
    points = blobs(seed, 80)
    codes = cluster_codes(points, optics(points, least, 2000), distance)
    truth = DBSCAN(distance, min_samples=least).fit(points)
    cores = truth.core_sample_indices_
    assert np.array_equal(codes == 0, truth.labels_ == -1)
    assert adjusted_rand_score(codes[cores], truth.labels_[cores]) == 1
    assert np.array_equal(clustered(points[::-1], Scale(least, distance))[::-1], codes)


def test_neighbours_at_exactly_the_distance_count():
    lattice = np.indices((4, 4)).reshape(2, -1).T * 30.0
    assert clustered(lattice, Scale(3, 30.0)).tolist() == [1] * 16


@pytest.mark.parametrize(
    "grid", [Grid(UTM, LEFT, TOP, 30, 20, 300, 290), Grid("EPSG:4326", 9, 60, 3e-4, 3e-4, 300, 290)]
)
def test_each_cell_takes_its_nearest_point_on_the_ground(grid):
    rng, window = np.random.default_rng(0), Window(7, 5, 280, 290)
    x, y = transform_points(grid.crs, grid.metric_crs, *grid.centres(*rng.uniform(0, 290, (2, 90))))
    cells = transform_points(grid.crs, grid.metric_crs, *grid.centres(*np.mgrid[window.slices]))
    points = np.column_stack([x, y])
    truth = KDTree(points).query(np.stack(cells, axis=-1))[1]
    ours = Nearest(np.tile(points, 2), grid, np.arange(90)).values(window)
    assert np.mean(ours != truth) < 1e-4


@pytest.mark.parametrize("crs", [UTM, "EPSG:4326"])
def test_planted_clusters_become_a_band_with_noise_as_a_class(grid, tmp_path, crs):
    points = np.r_[blobs(strays=0), [[9500, 9500]], [[-500, 0]]]
    log = Progress()
    found, search = find_clusters(slides(points).to_crs(crs), grid, Wanted(6, 500), log)
    band = write_cluster_band(found, grid.grid, "cluster", tmp_path / "c.tif", log)
    assert search is None
    assert np.bincount(clustered_points(found).columns["cluster"]).tolist() == [1, 60, 40, 20]
    assert band.read()[0][[20, 30, 80, 95], [20, 80, 50, 95]].tolist() == [1, 2, 3, 0]
    assert (band.factors[0].from_inventory, band.factors[0].labels[0]) == (True, "noise")
    assert "1 landslides of “slides” lie off the grid" in log.warnings[0]


def test_the_search_keeps_what_is_given_and_reports_the_gain(grid, tmp_path):
    found, search = find_clusters(slides(blobs(strays=40)), grid, Wanted(6, None, grid), Progress())
    assert (list(search.min_points), found.scale.min_points) == ([6], 6)
    assert search.aucs[0, search.distances.index(found.scale.max_distance)] == search.aucs.max()
    write_cluster_report(found, search, grid.grid, ReportFile(tmp_path / "r.html"), Progress())
    assert f"{search.baseline.value:.3f} without" in report_text(tmp_path / "r.html")


def test_the_search_sees_no_skill_in_random_landslides(grid):
    inventories = np.random.default_rng(0).uniform(0, 10_000, (4, 300, 2))
    aucs = [find_clusters(slides(p), grid, Wanted(), Progress())[1].aucs for p in inventories]
    assert np.mean(aucs) == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(
    ("points", "wanted", "message"),
    [
        (blobs(), Wanted(6, 1), "0 clusters .* 132 landslides of “slides” has 6 within 1 m"),
        (blobs()[:4], Wanted(6), "0 clusters .* 4 landslides.*MIN_POINTS"),
        (blobs()[:8], Wanted(), "has 8 usable landslides, and the search needs 10"),
        (blobs() + 1e5, Wanted(), "“slides” does not overlap"),
        (
            np.repeat(np.indices((40, 40)).reshape(2, -1).T * 200.0 + 9, 2, 0)
            + np.tile([[0], [1]], (1600, 1)),
            Wanted(2, 5),
            "1,600 clusters, and the limit is 999",
        ),
    ],
)
def test_no_usable_clustering_names_the_number_and_the_setting(grid, points, wanted, message):
    with pytest.raises(LsmError, match=message):
        find_clusters(slides(points), grid, wanted, Progress())
