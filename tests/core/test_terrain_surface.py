"""The 3 × 3 factors, against gdaldem and surfaces whose derivatives are known."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal

from landslide_susceptibility.lsm_plugin.factors.topography import dem as dems
from landslide_susceptibility.lsm_plugin.factors.topography import surface_kernels
from landslide_susceptibility.lsm_plugin.factors.topography.options_terrain import (
    HeightUnit,
    Terrain,
)
from landslide_susceptibility.lsm_plugin.factors.topography.surface import (
    slope_and_aspect_at,
    surface_factors,
)
from landslide_susceptibility.lsm_plugin.geodata.crs import transform_points
from landslide_susceptibility.lsm_plugin.geodata.sources import RasterSource
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import LEFT, TOP, UTM, read_tif, write_tif
from tests.terrain import as_dem, derive, hills, local_plane, turn

FEET_CRS = "EPSG:2227"


def gdaldem(path, mode, **options):
    made = gdal.DEMProcessing("", str(path), mode, format="MEM", computeEdges=True, **options)
    return made.ReadAsArray()


def test_equals_gdaldem_on_a_real_dem(real, tmp_path):
    path = real / "balakot" / "AW3D30.tif"
    ours = derive(path, tmp_path, "slope aspect tri relief")
    sound = np.ones(ours["slope"].shape, bool)
    sound[:: len(sound) - 1, :: sound.shape[1] - 1] = False  # it halves the corners' gradients
    assert abs(ours["slope"] - gdaldem(path, "slope"))[sound].max() < 2e-3
    assert turn(ours["aspect"], gdaldem(path, "aspect"))[sound & (ours["slope"] > 2)].max() < 0.03
    assert abs(ours["tri"] - gdaldem(path, "TRI"))[sound].max() < 2e-3
    assert abs(ours["relief"] - gdaldem(path, "roughness"))[sound].max() < 2e-3


def test_kernel_codes_are_those_of_the_options():
    names = {"PLAN": "PLAN_CURVATURE", "PROFILE": "PROFILE_CURVATURE"}
    shared = [
        name for name in vars(surface_kernels) if names.get(name, name) in Terrain.__members__
    ]
    assert len(shared) == 11
    assert all(getattr(surface_kernels, n) == Terrain[names.get(n, n)] for n in shared)


def test_derivatives_of_a_quadratic_on_oblong_cells(tmp_path):
    x, y = np.meshgrid(np.arange(-20, 20) * 5.0 + 1, np.arange(15, -15, -1) * 8.0 + 1)
    r, s, t = -4e-3, 1e-3, 2e-3
    z = 100 + 0.3 * x - 0.1 * y + r * x * x / 2 + s * x * y + t * y * y / 2
    p, q = 0.3 + r * x + s * y, -0.1 + s * x + t * y
    square = p * p + q * q
    truth = {
        "slope": np.degrees(np.arctan(np.sqrt(square))),
        "aspect": np.degrees(np.arctan2(-p, -q)) % 360,
        "northness": -q / np.sqrt(square),
        "eastness": -p / np.sqrt(square),
        "curvature": np.full(x.shape, -(r + t)),
        "profile_curvature": -(r * p * p + 2 * s * p * q + t * q * q) / square,
        "plan_curvature": -(r * q * q - 2 * s * p * q + t * p * p) / square,
    }
    ours = derive(write_tif(tmp_path / "dem.tif", z, (5, 8)), tmp_path, " ".join(truth))
    for name, values in truth.items():
        slack = 1e-4 * abs(values).max() if "curvature" not in name else 2e-6
        assert abs(ours[name] - values)[1:-1, 1:-1].max() < slack, name


def test_camerons_roughness(tmp_path):
    z = np.array([[5.0, 4, 4], [4, 4, 4], [4, 4, 3]])
    ours = derive(write_tif(tmp_path / "dem.tif", z), tmp_path, "cameron_roughness tri")
    assert (ours["cameron_roughness"][1, 1], ours["tri"][1, 1]) == pytest.approx((4, 2**0.5))


def test_vector_ruggedness_by_its_definition(tmp_path):
    z = hills(30, 30) * 3
    z[10:14, 5:9] = np.nan
    ours = derive(write_tif(tmp_path / "dem.tif", z), tmp_path, "slope aspect vrm")
    slope, aspect = (np.radians(ours[name], dtype=float) for name in ("slope", "aspect"))
    normals = np.sin(slope) * np.sin(aspect), np.sin(slope) * np.cos(aspect), np.cos(slope)
    normals = np.pad(normals, [(0, 0), (1, 1), (1, 1)], constant_values=np.nan)
    for row, col in np.argwhere(z == z):
        mean = np.nanmean(normals[:, row : row + 3, col : col + 3], axis=(1, 2))
        assert ours["vrm"][row, col] == pytest.approx(1 - np.linalg.norm(mean), 1e-4)


@given(st.floats(-3, 3), st.floats(-3, 3), st.integers(0, 1000))
def test_a_plane_keeps_its_slope_at_edges_and_holes(east, north, seed):
    x, y = np.meshgrid(np.arange(21) * 10.0, np.arange(21) * -10.0)
    z = east * x + north * y
    z[2::4, 2::4][np.random.default_rng(seed).random((5, 5)) < 0.5] = np.nan
    dem = as_dem(z)
    slope = surface_factors(dem, [Terrain.SLOPE], dem.grid.whole)[0]
    assert np.array_equal(np.isnan(slope), np.isnan(z))
    assert np.nanmax(abs(slope - np.degrees(np.arctan(np.hypot(east, north))))) < 1e-3


def test_every_height_gets_every_factor(tmp_path):
    z = hills(90, 70)
    z[20:50, 10:40] = 1000
    z[np.random.default_rng(0).random(z.shape) < np.linspace(0, 0.9, 70)] = np.nan
    z[30:40, 15:25] = 1000
    every = " ".join(kind.name for kind in Terrain)
    ours = derive(write_tif(tmp_path / "dem.tif", z), tmp_path, every, (20, 200), 0.002)
    assert len(ours) == 33
    assert [n for n, v in ours.items() if not np.array_equal(np.isfinite(v), np.isfinite(z))] == []
    flat = {name: values[35, 20] for name, values in ours.items()}
    assert (flat["aspect"], flat["slope"], flat["northness"], flat["sti"]) == (-1, 0, 0, 0)


@pytest.mark.parametrize(
    ("crs", "cell"), [("EPSG:4326", 3e-4), ("EPSG:3857", 50), ("ESRI:54008", 30), (FEET_CRS, 90)]
)
def test_the_same_ground_in_any_crs(crs, cell, tmp_path):
    place = (-121.0, 37.5) if crs == FEET_CRS else (25.0, 60.0)
    origin, x, y = local_plane(crs, cell, place, (60, 60))
    z = 2000 + 0.4 * x + 0.3 * y - 1e-4 * (x * x + y * y)
    path = write_tif(tmp_path / "dem.tif", z, cell, crs, origin)
    ours = derive(path, tmp_path, "slope curvature smooth_slope smooth_curvature", (200,))
    slope = np.degrees(np.arctan(np.hypot(0.4 - 2e-4 * x, 0.3 - 2e-4 * y)))
    assert abs(ours["slope"] - slope)[1:-1, 1:-1].max() < 0.02
    assert ours["curvature"][1:-1, 1:-1] == pytest.approx(4e-4, rel=0.02)
    assert abs(ours["smooth_slope_200m"] - slope)[25:35, 25:35].max() < 0.1
    assert ours["smooth_curvature_200m"][28:32, 28:32] == pytest.approx(4e-4, rel=0.02)


def test_aspect_at_points_is_from_true_north(tmp_path):
    crs = "EPSG:3035"  # its north is 20° off, this far west
    origin, _, y = local_plane(crs, 30, (-15.0, 64.0), (40, 40))
    path = write_tif(tmp_path / "dem.tif", 1000 + 0.5 * y, 30, crs, origin)
    dem = dems.open_dem(RasterSource(path), Progress())
    x, y = dem.grid.centres(np.array([0, 20, 39, 50]), np.array([0, 7, 39, 3]))
    lon, lat = transform_points(crs, "EPSG:4326", x, y)
    slope, aspect = slope_and_aspect_at(dem, lon, lat, "EPSG:4326", Progress())
    assert slope[:3] == pytest.approx(np.degrees(np.arctan(0.5)), abs=0.02)
    assert aspect[:3] == pytest.approx(180, abs=0.05)
    assert np.isnan([slope[3], aspect[3]]).all()
    assert np.isnan(slope_and_aspect_at(dem, lon + 5, lat, "EPSG:4326", Progress())).all()


def opened(tmp_path, z, crs=UTM, unit="", z_unit=HeightUnit.AS_STATED):
    origin = (6e6, 2e6) if FEET_CRS in crs else (LEFT, TOP)
    path = write_tif(tmp_path / "dem.tif", z, crs=crs, origin=origin, unit=unit)
    progress = Progress()
    return dems.open_dem(RasterSource(path), progress, z_unit).heights, " ".join(progress.warnings)


@pytest.mark.parametrize(
    ("given", "metres", "warning"),
    [
        ({}, 1, ""),
        ({"unit": "ft"}, 0.3048, ""),
        ({"unit": "US survey foot"}, 1200 / 3937, ""),
        ({"unit": "m a.s.l."}, 1, ""),
        ({"unit": "mm/yr"}, 1, "not a known unit"),
        ({"unit": "ft", "z_unit": HeightUnit.DECIMETRES}, 0.1, ""),
        ({"crs": f"{FEET_CRS}+6360"}, 1200 / 3937, ""),
        ({"crs": f"{FEET_CRS}+5703"}, 1, ""),
        ({"crs": FEET_CRS}, 1, "metres were assumed"),
        ({"crs": FEET_CRS, "z_unit": HeightUnit.FEET}, 0.3048, ""),
    ],
)
def test_unit_of_the_heights(given, metres, warning, tmp_path):
    heights, warnings = opened(tmp_path, np.full((4, 4), 1000.0), **given)
    assert heights == pytest.approx(1000 * metres, rel=3e-7)
    assert warning in warnings if warning else not warnings


@pytest.mark.parametrize("code", [0, -999, -1000, -9998, 9999, 32767, 65535, -88888, 1e20])
def test_an_undeclared_code_is_not_terrain(code, tmp_path):
    z = hills(20, 20)
    z[:, :12] = code
    heights, warnings = opened(tmp_path, z)
    assert np.array_equal(np.isnan(heights), z == np.float32(code))
    assert "240 cells" in warnings


def test_the_sea_beside_a_coast_is_terrain(tmp_path):
    heights, warnings = opened(tmp_path, np.maximum(np.arange(400.0).reshape(20, 20) - 200, 0))
    assert np.isfinite(heights).all()
    assert not warnings


ROWS, COLS = np.indices((21, 21)) - 10.0


@pytest.mark.parametrize(
    "z",
    [
        0 * COLS,
        0 * COLS + 700,
        17 * COLS + 3 * ROWS,
        17 * (COLS + 10),
        -20 * COLS - 360,
        300.0 * (COLS > 0),
        120 * np.maximum(COLS // 3, 0),
        100.0 * ((ROWS == 0) & (COLS == 0)),
        np.maximum(200 - 25 * np.hypot(ROWS, COLS), 0),
    ],
    ids=["zero", "level", "across 0", "from 0", "sunken", "mesa", "steps", "spike", "island"],
)
def test_a_plain_shape_keeps_every_cell(z, tmp_path):
    assert np.isfinite(opened(tmp_path, z)[0]).all()


def test_the_sea_floor_is_terrain(tmp_path):
    heights, warnings = opened(tmp_path, hills(20, 20) - 4000)
    assert np.isfinite(heights).all()
    assert "sea floor" in warnings


@pytest.mark.parametrize(
    ("z", "message"),
    [
        (hills(20, 20) * 100, "higher than 9,000 m"),
        (np.full((5, 5), np.nan), "0 cells with a height"),
        (np.full((5, 5), 32767.0), "0 cells with a height"),
        (np.ones((1, 9)), "only 1 × 9 cells"),
    ],
)
def test_refuses_what_is_no_dem(z, message, tmp_path):
    with pytest.raises(LsmError, match=message):
        opened(tmp_path, z)


def test_a_large_dem_is_kept_on_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(dems, "CELLS_IN_MEMORY", 10)
    heights, _ = opened(tmp_path, hills(30, 20))
    assert isinstance(heights.base, np.memmap)
    assert np.array_equal(heights, read_tif(tmp_path / "dem.tif"))
