"""Our own ways onto a grid, against GDAL's warper and rasteriser."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal, ogr

from landslide_susceptibility.lsm_plugin.factors import categories
from landslide_susceptibility.lsm_plugin.geodata import warping
from landslide_susceptibility.lsm_plugin.geodata.burning import Burner
from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.grid import Grid, Window
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import LEFT, TOP, UTM, write_tif

GRID = Grid(UTM, LEFT, TOP, 30, 30, 110, 90)


def holed(path, crs, placement):
    rng = np.random.default_rng(0)
    values = np.where(rng.random((30, 30)) < 0.05, np.nan, rng.random((30, 30)))
    with gdal.Open(str(write_tif(path, np.float32(values), crs=crs)), gdal.GA_Update) as dataset:
        dataset.SetGeoTransform(placement)
    return Stack.open(path)


@pytest.mark.parametrize(
    ("crs", "placement", "grid"),
    [
        (UTM, (LEFT + 101, 70, 0, TOP - 203, 0, -60), GRID),
        (UTM, (LEFT + 101, 70, 20, TOP - 2503, -20, 60), GRID),
        ("EPSG:4326", (15.004, 1e-3, 0, 45.16, 0, -1e-3), GRID),
        ("EPSG:4326", (280.01, 1, 0, 20.01, 0, -1), Grid("EPSG:4326", -82, 22, 0.3, 0.3, 110, 90)),
        ("EPSG:4326", (170.01, 1, 0, 20.01, 0, -1), Grid("EPSG:4326", 168, 22, 0.3, 0.3, 110, 90)),
    ],
)
def test_bilinear_values_equal_gdals_in_any_window(crs, placement, grid, tmp_path, monkeypatch):
    stack, window = holed(tmp_path / "source.tif", crs, placement).on(grid), Window(21, 37, 33, 5)
    with monkeypatch.context() as patch:
        patch.setattr(warping, "POSITION_ERROR", 0)
        truth = stack.read()
    monkeypatch.setattr(warping, "COMPILED_FROM", 0)
    monkeypatch.delattr(gdal, "Warp")
    ours = stack.read()
    assert 0.1 < np.isnan(truth).mean() < 0.9
    np.testing.assert_allclose(ours, truth, atol=2e-4)
    np.testing.assert_array_equal(stack.read(window), ours[:, *window.slices])


def test_gdal_takes_over_where_the_projection_bends(tmp_path, monkeypatch):
    polar = Grid("EPSG:3413", -1e6, 1e6, 2e4, 2e4, 100, 100)
    stack = holed(tmp_path / "source.tif", "EPSG:4326", (-180, 12, 0, 90, 0, -1)).on(polar)
    truth = stack.read()
    monkeypatch.setattr(warping, "COMPILED_FROM", 0)
    np.testing.assert_array_equal(stack.read(), truth)


def polygons(rings):
    wkts = (",".join(f"{x} {y}" for x, y in [*ring, ring[0]]) for ring in rings.tolist())
    shapes = [ogr.CreateGeometryFromWkt(f"POLYGON (({wkt}))") for wkt in wkts]
    return Features.from_shapes("rocks", shapes, UTM, rock=np.arange(len(rings)))


def drawn(features, grid, folder):
    output = folder / "rocks.tif"
    return categories.category_factor(features, "rock", grid, "", output, Progress()).read()[0]


def test_categories_equal_what_gdal_burns_across_windows(tmp_path, monkeypatch):
    monkeypatch.setattr(categories, "BELT_CELLS", 2**20)
    grid = Grid(UTM, 0, 5400, 10, 10, 4200, 540)
    rings = np.random.default_rng(0).uniform((-900, -900), (43_000, 6000), (6, 5, 2))
    features = polygons(rings)
    ours = np.nan_to_num(drawn(features, grid, tmp_path), nan=-1)
    np.testing.assert_array_equal(ours, Burner(features, grid).indices(grid.whole))


def test_a_window_without_polygons_has_no_value(tmp_path):
    corner = polygons(np.array([[(0, 0), (40, 0), (40, 30), (0, 30)]]))
    assert np.isfinite(drawn(corner, Grid(UTM, 0, 3000, 10, 10, 4200, 300), tmp_path)).sum() == 12


@given(st.integers(1, 60), st.integers(1, 60))
def test_no_cell_falls_between_two_polygons(tmp_path, across, down):
    """Their shared edge runs through the centres of cells."""
    x, y = 0.05 + np.array([0, 0.3 * across]), 0.05 + np.array([0, 0.3 * down])
    sides = [[(x[0], y[0]), (x[1], y[1]), (x[n], y[1 - n])] for n in (0, 1)]
    grid = Grid(UTM, 0, 0.1 * (3 * down + 1), 0.1, 0.1, 3 * across + 1, 3 * down + 1)
    assert not np.isnan(drawn(polygons(np.array(sides)), grid, tmp_path)[1:-1, 1:-1]).any()
