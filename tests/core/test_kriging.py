import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pykrige.ok import OrdinaryKriging

from landslide_susceptibility.lsm_plugin.geodata.crs import transform_points
from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.grid import Grid
from landslide_susceptibility.lsm_plugin.geodata.sources import RasterSource, VectorSource
from landslide_susceptibility.lsm_plugin.geodata.vector_writer import write_features
from landslide_susceptibility.lsm_plugin.insar.kriging import solving
from landslide_susceptibility.lsm_plugin.insar.kriging.banded import solve_banded
from landslide_susceptibility.lsm_plugin.insar.kriging.low_rank import solve_low_rank
from landslide_susceptibility.lsm_plugin.insar.kriging.mapping import krige
from landslide_susceptibility.lsm_plugin.insar.kriging.solving import solve_by_steps
from landslide_susceptibility.lsm_plugin.insar.kriging.variogram import Variogram, correlate
from landslide_susceptibility.lsm_plugin.insar.kriging.vecchia import sparse_inverse
from landslide_susceptibility.lsm_plugin.insar.options import Interpolating, Shape
from landslide_susceptibility.lsm_plugin.report.kriging_report import write_kriging_report
from landslide_susceptibility.lsm_plugin.report.record import ReportFile
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import LEFT, TOP, UTM, read_tif, report_text, write_tif


def square(cells, size):
    return Grid(UTM, LEFT, TOP, size, size, cells, cells)


def scatter(count, side, seed=0):
    random = np.random.default_rng(seed)
    return LEFT + side * random.random(count), TOP - side * random.random(count), random


def centres(grid):
    return np.meshgrid(*grid.centres(np.arange(grid.height), np.arange(grid.width)))


def waves(x, y):
    return 3 * np.sin((x - LEFT) / 400) + 2 * np.cos((TOP - y) / 300)


@pytest.fixture
def kriged(tmp_path):
    def run(x, y, z, grid, crs=None, variance=False, background=None, field="z", **settings):
        source, progress = tmp_path / "points.gpkg", Progress()
        write_features(source, Features.points("points", x, y, crs or grid.crs, **{field: z}))
        output, spread = tmp_path / "z.tif", tmp_path / "variance.tif" if variance else None
        arguments = grid, Interpolating(**settings), output, progress, spread, background
        run.result, run.warnings = krige(VectorSource(source), field, *arguments), progress.warnings
        return (read_tif(output), read_tif(spread)) if variance else read_tif(output)

    return run


def pykrige(x, y, z, shape, nugget, partial_sill, range):
    parameters = {"nugget": nugget, "psill": partial_sill, "range": range}
    return OrdinaryKriging(x, y, z, shape.name.lower(), parameters)


@pytest.mark.parametrize(
    ("shape", "count", "nugget", "reach"),
    [
        (Shape.GAUSSIAN, 150, 0.3, 700),
        (Shape.GAUSSIAN, 500, 0.05, 150),  # banded
        (Shape.GAUSSIAN, 1000, 0.02, 1200),  # of low rank
        (Shape.SPHERICAL, 300, 0, 500),
        (Shape.EXPONENTIAL, 300, 0.1, 900),
        (Shape.SPHERICAL, 700, 0, 1500),  # by conjugate gradients
        (Shape.EXPONENTIAL, 700, 0, 900),
    ],
)
def test_equals_pykrige(kriged, shape, count, nugget, reach):
    grid, (x, y, random) = square(20, 100), scatter(count, 2000)
    x[0], y[0] = LEFT + 250, TOP - 350  # on a cell's centre, where kriging is exact
    z = 20 + waves(x, y) + random.normal(0, 0.3, count)
    model = {"shape": shape, "nugget": nugget, "partial_sill": 4.0, "range": reach}
    values, variance = kriged(x, y, z, grid, variance=True, **model)
    cell_x, cell_y = centres(grid)
    expected = pykrige(x, y, z, **model).execute("grid", cell_x[0], cell_y[:, 0])
    np.testing.assert_allclose(values, expected[0], rtol=2e-7)
    np.testing.assert_allclose(variance, expected[1], rtol=1e-6, atol=1e-9)


def test_equals_kt3d(kriged, real):
    x, y, z = np.loadtxt(real / "kriging-kt3d/test_data.txt").T
    words = (real / "kriging-kt3d/test1_answer.asc").read_text().split()
    expected = np.array(words[14:10_014], float).reshape(100, 100)
    left, bottom = 1067275 - 25, 241459 - 12.5
    grid = Grid(UTM, LEFT, TOP + 2500, 50, 25, 100, 100)  # KT3D's plane, moved into a CRS
    model = {"shape": Shape.EXPONENTIAL, "nugget": 0, "partial_sill": 500, "range": 3000}
    values = kriged(x - left + LEFT, y - bottom + TOP, z, grid, tile_size=0, **model)
    np.testing.assert_allclose(values, expected, rtol=1e-6)


@pytest.mark.parametrize("tile_size", [0, 2000])
def test_meuse_fit_is_gstats(kriged, real, tile_size):
    x, y, zinc = np.loadtxt(
        real / "meuse/meuse.csv", delimiter=",", skiprows=1, usecols=(0, 1, 5)
    ).T
    grid = Grid("EPSG:28992", 178400, 333800, 100, 100, 32, 42)
    kriged(x, y, np.log(zinc), grid, shape=Shape.SPHERICAL, tile_size=tile_size)
    fitted = kriged.result.variogram
    found = fitted.nugget, fitted.partial_sill, fitted.range
    assert found == pytest.approx((0.05066, 0.59061, 897.02), rel=0.01)


def assert_solves(solution, matrix, values):
    ones = np.ones((len(values), 1))
    *weights, mean = np.linalg.solve(np.block([[matrix, ones], [ones.T, 0]]), np.r_[values, 0])
    np.testing.assert_allclose(solution.weights, weights, atol=1e-7 * max(map(abs, weights)))
    assert solution.mean == pytest.approx(mean, abs=1e-7)


@given(st.integers(0, 1000), st.floats(0.5, 12), st.floats(1e-3, 3))
def test_both_solvers_equal_a_dense_solution(seed, side, nugget):
    random = np.random.default_rng(seed)
    x, y = side * random.random(120) ** 2, np.sort(side * random.random(120))
    noise, values = nugget / random.integers(1, 5, 120), random.normal(size=120)
    matrix = np.exp(-((x[:, None] - x) ** 2) - (y[:, None] - y) ** 2) + np.diag(noise)
    banded = solve_banded(x, y, noise, Variogram(Shape.GAUSSIAN, nugget, 1, 1), values)
    for found in (banded, solve_low_rank(x, y, noise, values)):
        assert_solves(found, matrix, values)


@pytest.mark.parametrize("shape", [Shape.SPHERICAL, Shape.EXPONENTIAL])
@pytest.mark.parametrize("nugget", [1e-11, 0.5])
@pytest.mark.parametrize("layout", ["even", "town", "lattice", "road"])
def test_the_sparse_inverse_needs_few_steps_however_the_points_lie(shape, nugget, layout):
    random = np.random.default_rng(0)
    x, y = {
        "even": 3 * random.random((2, 441)),
        "town": random.normal(size=(2, 441)) * np.where(random.random(441) < 0.9, 0.01, 2),
        "lattice": np.indices((21, 21)).reshape(2, -1) / 8,
        "road": (3 * random.random(441), np.zeros(441)),
    }[layout]
    noise, values, steps = np.full(441, nugget), random.normal(size=441), []
    matrix = correlate(shape, (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2) + np.diag(noise)
    inverse = sparse_inverse(int(shape), x, y, noise)
    found = solve_by_steps(lambda v: steps.append(v) or matrix @ v, inverse, values)
    assert_solves(found, matrix, values)
    assert len(steps) < 30


def test_a_system_that_does_not_converge_is_factorised(monkeypatch):
    monkeypatch.setattr(solving, "MOST_STEPS", 1)
    random = np.random.default_rng(0)
    x, y, values = random.random(450), np.sort(random.random(450)), random.normal(size=450)
    matrix = np.exp(-np.hypot(x[:, None] - x, y[:, None] - y)) + 0.1 * np.eye(450)
    found = solve_banded(x, y, np.full(450, 0.1), Variogram(Shape.EXPONENTIAL, 0.1, 1, 1), values)
    assert_solves(found, matrix, values)


def test_cross_validation_is_leaving_each_point_out(kriged):
    x, y, random = scatter(25, 2000)
    z = waves(x, y) + random.normal(0, 0.3, 25)
    model = {"shape": Shape.SPHERICAL, "nugget": 0.2, "partial_sill": 4.0, "range": 900}
    kriged(x, y, z, square(4, 500), **model)
    check = kriged.result.check
    for measured, *found in zip(check.measured, check.kriged, check.variance, strict=True):
        rest = z != measured
        peer = pykrige(x[rest], y[rest], z[rest], **model)
        assert found == pytest.approx(np.ravel(peer.execute("points", x[~rest], y[~rest])))


def test_tiles_recover_a_field_on_any_grid_and_show_no_seams(kriged):
    grid, (x, y, random) = square(300, 20), scatter(5000, 6000)
    errors = kriged(x, y, waves(x, y) + random.normal(0, 0.2, 5000), grid) - waves(*centres(grid))
    assert np.sqrt(np.mean(errors**2)) < 0.08
    for steps in (np.diff(errors, axis=0).std(axis=1), np.diff(errors, axis=1).std(axis=0)):
        assert steps[[99, 199, 255]].max() < 2.5 * np.median(steps)  # tiles' and windows' edges


@pytest.mark.parametrize("shape", Shape)
@pytest.mark.parametrize("count", [500, 1800])
def test_inside_its_overlaps_a_tile_equals_pykrige(kriged, shape, count):
    grid, (x, y, random) = square(40, 100), scatter(count, 4000)
    z = 20 + (x - LEFT) / 200 + waves(x, y) + random.normal(0, 0.3, count)
    model = {"shape": shape, "nugget": 0.1, "partial_sill": 4.0, "range": 150}
    values = kriged(x, y, z, grid, field="v_slope", **model)
    beyond = np.maximum(abs(x - LEFT - 1000), abs(TOP - y - 1000)) - 1000
    used = beyond <= max(100, np.sort(beyond)[399])  # its overlaps, or else the nearest 400
    cell_x, cell_y = centres(grid)
    peer = pykrige(x[used], y[used], z[used], **model)
    expected = peer.execute("grid", cell_x[0, :19], cell_y[:19, 0])[0]
    np.testing.assert_allclose(values[:19, :19], expected, rtol=1e-6)


def test_gaps_fade_from_one_tiles_mean_to_the_next(kriged):
    x, y, _ = scatter(1000, 300)
    x[500:] += 3700
    model = {"nugget": 0.1, "partial_sill": 1, "range": 100}
    values = kriged(x, y, 10.0 * (x > LEFT + 2000), Grid(UTM, LEFT, TOP, 20, 20, 200, 100), **model)
    assert values[-1, [94, 105]] == pytest.approx([0, 10], abs=1e-6)
    assert abs(np.diff(values[-1])).max() < 1.5  # over the 10 cells of the overlap


def test_unmeasured_ground_does_not_pass_for_still(kriged):
    grid, (x, y, random) = square(80, 50), scatter(6000, 4000)
    seen = np.hypot(x - LEFT - 2000, TOP - y - 2000) > 900
    x, y = x[seen], y[seen]
    z = 3 * np.sin((x - LEFT) / 60) * np.sin((TOP - y) / 60) + random.normal(0, 0.3, len(x))
    values, (cell_x, cell_y) = kriged(x, y, z, grid, field="v_slope"), centres(grid)
    radius = np.hypot(cell_x - LEFT - 2000, TOP - cell_y - 2000)
    assert np.isnan(values[radius < 500]).all()
    assert np.isfinite(values[radius > 850]).all()
    assert np.isfinite(kriged(x, y, z, grid)).all()


def test_a_thinly_but_evenly_measured_tile_is_filled(kriged):
    x, y, random = scatter(21, 2000)
    values = kriged(x, y, random.normal(size=21), square(20, 100), field="v_slope")
    assert np.isfinite(values).all()


@pytest.mark.parametrize(("count", "least", "filled"), [(20, 20, 0), (21, 20, 1), (6, 5, 1)])
def test_a_tile_needs_more_than_the_minimum(kriged, count, least, filled):
    x, y, _ = scatter(200 + count, 2000)
    x[200:] += 2000
    values = kriged(x, y, waves(x, y), Grid(UTM, LEFT, TOP, 50, 50, 80, 40), min_points=least)
    assert np.isfinite(values[:, :40]).all()
    assert np.isfinite(values[:, 40:]).mean() == filled


@pytest.mark.parametrize("noise", [0, 0.001, 1])
def test_the_gaussian_fit_does_not_overshoot(kriged, noise):
    x, y, random = scatter(900, 2000)
    x[450:], y[450:] = x[:450] + random.normal(0, 0.5, 450), y[:450]  # nearly coincident
    solid = np.hypot(x - LEFT - 1000, y - TOP + 1000) > 400
    z = waves(x, y) + noise * random.normal(size=900)
    values = kriged(x[solid], y[solid], z[solid], square(40, 50))
    assert abs(values).max() < 1.2 * abs(z).max()


def test_a_given_variogram_that_overshoots_is_called_out(kriged):
    x, y, random = scatter(300, 2000)
    kriged(x, y, random.normal(size=300), square(40, 60), nugget=0, partial_sill=1, range=900)
    assert "Do not use this map" in kriged.warnings[0]


def test_a_regional_trend_does_not_smooth_a_landslide_away(kriged):
    grid, (x, y, random) = square(100, 40), scatter(6000, 4000)

    def field(x, y):
        return (x - LEFT) / 60 + 30 * np.exp(
            -((x - LEFT - 1020) ** 2 + (y - TOP + 3020) ** 2) / 1e4
        )

    values = kriged(x, y, field(x, y) + random.normal(0, 0.5, 6000), grid)
    assert values[75, 25] - 17 > 20


def test_dense_tiles_are_averaged_in_blocks(kriged):
    grid, (x, y, random) = square(100, 20), scatter(30_000, 2000)
    values = kriged(x, y, waves(x, y) + random.normal(0, 1, 30_000), grid, max_points=400)
    assert np.sqrt(np.mean((values - waves(*centres(grid))) ** 2)) < 0.12
    assert "blocks of up to 100 m" in kriged.warnings[0]


@pytest.mark.parametrize("shape", Shape)
@pytest.mark.parametrize("count", [1, 2, 60])
def test_a_constant_field(kriged, shape, count):
    x, y, _ = scatter(count, 2000)
    z = np.full(count, 7.1)
    values, variance = kriged(x, y, z, square(5, 400), variance=True, shape=shape, tile_size=0)
    np.testing.assert_allclose(values, 7.1, rtol=1e-7)
    assert not variance.any()


def test_coincident_points_are_averaged(kriged):
    x, y, _ = scatter(40, 2000)
    model = {"shape": Shape.EXPONENTIAL, "nugget": 0, "partial_sill": 2, "range": 800}
    once = kriged(x, y, waves(x, y), square(10, 200), **model)
    twice = np.r_[x, x], np.r_[y, y], np.r_[waves(x, y) - 1, waves(x, y) + 1]
    np.testing.assert_allclose(kriged(*twice, square(10, 200), **model), once, atol=1e-6)


@pytest.mark.parametrize(
    ("crs", "side"), [("EPSG:4326", 1500), ("EPSG:4326", 200_000), ("EPSG:3857", 1500)]
)
def test_distances_are_metres_in_any_crs(kriged, crs, side):
    x, y, random = scatter(40, side)
    z, model = random.normal(size=40), {"nugget": 0.1, "partial_sill": 1, "range": side / 3}
    across, up = transform_points(UTM, crs, x, y)
    grid = Grid(crs, across.min(), up.max(), np.ptp(across) / 9, np.ptp(up) / 9, 9, 9)
    values = kriged(x, y, z, grid, UTM, tile_size=0, **model)
    places = map(np.ravel, transform_points(crs, UTM, *centres(grid)))
    expected = pykrige(x, y, z, Shape.GAUSSIAN, **model).execute("points", *places)[0]
    np.testing.assert_allclose(values.ravel(), expected, atol=0.005)


def test_gauges_correct_a_gridded_rainfall(kriged, tmp_path):
    def rainfall(x):
        return (x - LEFT + 2000) / 10

    coarse = Grid(UTM, LEFT - 2000, TOP + 2000, 1000, 1000, 8, 8)
    file = write_tif(
        tmp_path / "rain.tif", rainfall(centres(coarse)[0]), 1000, origin=coarse.extent[:4:3]
    )
    grid, (x, y, _) = square(20, 200), scatter(9, 4000)
    x[0] += 50_000
    values = kriged(x, y, rainfall(x) + 80, grid, background=RasterSource(file), tile_size=0)
    np.testing.assert_allclose(values, rainfall(centres(grid)[0]) + 80, atol=0.01)
    assert "1 of the 9 points" in kriged.warnings[0]
    x = np.linspace(LEFT + 3000, LEFT + 3500, 9)
    assert kriged(x, y, 0 * x, grid, background=RasterSource(file), tile_size=0).min() == 0


@pytest.mark.parametrize(
    ("shift", "value", "settings", "message"),
    [
        (0, 1, {}, "too sparse.*more than 20 points.*fullest has 12.*tile size of 0"),
        (90_000, 1, {}, "0 of the 12 points.*near the grid"),
        (90_000, 1, {"tile_size": 0}, "0 of the 12 points.*near the grid"),
        (0, np.nan, {}, "12 of the 12 points.*a value of “z”"),
        (0, 1, {"tile_size": 0.5}, "16,000,000 tiles"),
    ],
)
def test_names_the_cause(kriged, tmp_path, shift, value, settings, message):
    x, y, _ = scatter(12, 2000)
    with pytest.raises(LsmError, match=message):
        kriged(x + shift, y, np.full(12, value), square(10, 200), **settings)
    assert not (tmp_path / "z.tif").exists()


@pytest.mark.parametrize(("count", "spread"), [(300, 1), (30, 0), (1, 0)])
def test_the_report_owns_up_to_noise(kriged, tmp_path, count, spread):
    x, y, random = scatter(count, 2000)
    kriged(x, y, 5 + random.normal(0, spread, count), square(10, 200), tile_size=0)
    write_kriging_report(kriged.result, ReportFile(tmp_path / "report.html"), Progress())
    text = report_text(tmp_path / "report.html")
    assert f"{count} points were kriged" in text
    assert ("say little about each other" in text) == bool(spread)
