import jenkspy
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal

from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.maps.breaks import raster_breaks, value_breaks
from landslide_susceptibility.lsm_plugin.maps.class_polygons import write_class_polygons
from landslide_susceptibility.lsm_plugin.maps.classes import classify, classify_features
from landslide_susceptibility.lsm_plugin.maps.options import Method, Scheme
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import read_rows, read_tif, write_tif

RANDOM = np.random.default_rng(0)
SHAPES = {
    "skewed": RANDOM.lognormal(0, 1.6, 10_000),
    "bimodal": np.append(RANDOM.beta(1, 14, 8000), RANDOM.beta(9, 2, 2000)),
    "narrow and far from zero": RANDOM.normal(5000, 0.05, 10_000),
    "signed": RANDOM.normal(0, 3, 10_000),
    "tied": RANDOM.integers(0, 501, 10_000) / 500,
}


def within_classes(values, breaks):
    values, codes = values.astype(float), np.searchsorted(breaks, values)
    return sum(values[codes == code].var() * np.sum(codes == code) for code in set(codes))


def as_map(folder, values):
    return Stack.open(write_tif(folder / "index.tif", np.float32(values).reshape(100, -1)))


@pytest.mark.parametrize("shape", SHAPES)
def test_jenks_reaches_the_optimum_of_jenkspy(shape, tmp_path):
    values = np.float32(SHAPES[shape])
    ours = raster_breaks([as_map(tmp_path, values)], Scheme(), Progress())
    theirs = jenkspy.jenks_breaks(values.astype(float) - values.mean(), 5)[1:-1]
    best = within_classes(values.astype(float) - values.mean(), theirs)
    assert within_classes(values, ours) <= best * (1 + 1e-9)


@given(st.lists(st.integers(-50, 50), min_size=6, max_size=40, unique=True), st.integers(2, 6))
def test_jenks_is_optimal_on_any_values(numbers, count):
    values = np.array(numbers + numbers[:3], float)
    best = within_classes(values, jenkspy.jenks_breaks(values, count)[1:-1])
    assert within_classes(values, value_breaks(values, Scheme(count=count))) <= best + 1e-9


def test_streamed_breaks_equal_those_of_all_cells_sorted(tmp_path):
    values = np.float32(np.random.default_rng(1).beta(0.6, 2.5, 1_500_000))
    values[::7] = np.nan
    index, known = as_map(tmp_path, values), values[np.isfinite(values)]
    quantiles = raster_breaks([index], Scheme(Method.QUANTILE, 4), Progress())
    assert (
        quantiles.tolist() == np.quantile(known, [0.25, 0.5, 0.75], method="inverted_cdf").tolist()
    )
    equal = raster_breaks([index], Scheme(Method.EQUAL_INTERVAL), Progress())
    assert equal == pytest.approx(np.linspace(known.min(), known.max(), 6)[1:-1])
    natural = raster_breaks([index], Scheme(), Progress())
    best = within_classes(known, value_breaks(known, Scheme()))
    assert within_classes(known, natural) == pytest.approx(best, rel=1e-9)


def test_quantiles_never_call_the_highest_value_low(tmp_path):
    index = as_map(tmp_path, np.repeat([0.1, 0.2, 0.9], [10, 15, 75]))
    classify(index, Scheme(Method.QUANTILE), tmp_path / "c.tif", Progress())
    assert read_tif(tmp_path / "c.tif")[-1] == 5


def test_class_map_has_labels_areas_and_no_class_for_missing_cells(tmp_path):
    index = Stack.open(write_tif(tmp_path / "i.tif", np.float32([[0.1, 0.2, 0.21, np.nan, 0.9]])))
    made = classify(index, Scheme(Method.GIVEN, given=(0.2, 0.5)), tmp_path / "c.tif", Progress())
    assert read_tif(tmp_path / "c.tif").tolist() == [[1, 1, 2, 0, 3]]
    assert made.areas.tolist() == [200, 100, 100]
    dataset = gdal.Open(str(tmp_path / "c.tif"))
    table = dataset.GetRasterBand(1).GetDefaultRAT()
    assert [table.GetValueAsString(row, 1) for row in range(3)] == ["Low", "Moderate", "High"]


@pytest.mark.parametrize("value", [0.5, np.nan])
def test_a_map_without_variation_is_refused(value, tmp_path):
    with pytest.raises(LsmError, match=r"“index” has [01] different values"):
        classify(as_map(tmp_path, np.full(200, value)), Scheme(), tmp_path / "c.tif", Progress())
    assert not (tmp_path / "c.tif").exists()


def test_features_without_a_value_get_no_class():
    table = Features("units", {"s": np.array(["0,1", "", "0,9", "0,15"])})
    classed, breaks = classify_features(table, "S", Scheme(count=2), Progress())
    assert classed.column("class").tolist() == [1, None, 2, 1]
    assert breaks.tolist() == [0.15]


def polygons_of(folder, codes, **settings):
    index = Stack.open(write_tif(folder / "i.tif", np.float32(codes)))
    scheme = Scheme(Method.GIVEN, given=(1, 2, 3, 4))
    classes = classify(index, scheme, folder / "c.tif", Progress()).stack
    write_class_polygons(classes, folder / "p.gpkg", Progress(), **settings)
    return read_rows(folder / "p.gpkg")


def test_polygons_cover_the_map_and_never_lower_a_cell(tmp_path):
    codes = np.random.default_rng(2).integers(1, 6, (30, 30))
    rows = polygons_of(tmp_path, codes, least_area=500)
    assert sum(row["geometry"].Area() for row in rows) == 30 * 30 * 100
    burnt = write_tif(tmp_path / "burnt.tif", np.zeros((30, 30), np.uint8))
    gdal.Rasterize(
        gdal.Open(str(burnt), gdal.GA_Update), str(tmp_path / "p.gpkg"), attribute="class"
    )
    assert (read_tif(burnt) >= codes).all()
    for small in (row for row in rows if row["geometry"].Area() < 500):
        beside = [
            r for r in rows if r["geometry"].Intersection(small["geometry"]).GetDimension() == 1
        ]
        assert all(row["class"] < small["class"] for row in beside)


def test_no_sliver_is_left_when_peaks_may_be_lowered(tmp_path):
    codes = np.random.default_rng(2).integers(1, 6, (30, 30))
    rows = polygons_of(tmp_path, codes, least_area=500, lower_peaks=True)
    assert min(row["geometry"].Area() for row in rows) >= 500
