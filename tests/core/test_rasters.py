"""Rasters as people have them give the same values as a clean file."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal, osr
from scipy.io import netcdf_file

from landslide_susceptibility.lsm_plugin.factors.stacking import stack_factors
from landslide_susceptibility.lsm_plugin.geodata.extent import Extent
from landslide_susceptibility.lsm_plugin.geodata.factor import FLAT, Factor, Kind
from landslide_susceptibility.lsm_plugin.geodata.grid import Grid
from landslide_susceptibility.lsm_plugin.geodata.raster_file import FACTOR_TAG
from landslide_susceptibility.lsm_plugin.geodata.sources import RasterSource
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.geodata.truncation import require_whole
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import LEFT, TOP, UTM, reference, write_tif

GRID = Grid(UTM, LEFT, TOP, 10, 10, 40, 30)
CLEAN = np.float32(np.random.default_rng(0).integers(400, 8000, (30, 40)) / 4)
CLEAN[3:6, 7:12] = np.nan


def filled(value):
    return np.nan_to_num(CLEAN, nan=value)


def edited(path, change):
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        change(dataset)
    return path


def scaled(folder):
    path = write_tif(folder / "a.tif", np.int16((filled(100 - 32768 / 4) - 100) * 4), nodata=-32768)
    edited(path, lambda d: d.GetRasterBand(1).SetScale(0.25))
    return edited(path, lambda d: d.GetRasterBand(1).SetOffset(100))


def masked(folder):
    def mask(dataset):
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(np.uint8(np.isfinite(CLEAN) * 255))

    return edited(write_tif(folder / "a.tif", filled(0)), mask)


def turned(folder):
    placement = LEFT, 0, 10, TOP, -10, 0
    return edited(write_tif(folder / "a.tif", CLEAN.T), lambda d: d.SetGeoTransform(placement))


def converted(ending):
    def convert(folder):
        plain = write_tif(folder / "plain.tif", filled(-9999), nodata=-9999)
        gdal.Translate(str(folder / f"a.{ending}"), str(plain)).Close()
        return folder / f"a.{ending}"

    return convert


VARIANTS = {
    **{ending: converted(ending) for ending in ("vrt", "asc", "sdat", "img", "nc")},
    "NaN undeclared": lambda f: write_tif(f / "a.tif", CLEAN),
    "-9999 undeclared": lambda f: write_tif(f / "a.tif", filled(-9999)),
    "-32768 undeclared": lambda f: write_tif(f / "a.tif", filled(-32768), nodata=0),
    "least float": lambda f: write_tif(f / "a.tif", filled(-3.4028235e38), nodata=-3.40282e38),
    "float64": lambda f: write_tif(f / "a.tif", np.nan_to_num(np.float64(CLEAN), nan=-1.79e308)),
    "scale and offset": scaled,
    "mask": masked,
    "south-up": lambda f: write_tif(f / "a.tif", CLEAN[::-1], (10, -10), origin=(LEFT, TOP - 300)),
    "rotated": turned,
    "compound CRS": lambda f: write_tif(f / "a.tif", CLEAN, crs="EPSG:32633+5773"),
    "custom CRS": lambda f: write_tif(
        f / "a.tif", CLEAN, crs="+proj=tmerc +lon_0=15 +k=0.9996 +datum=WGS84", origin=(0, TOP)
    ),
    "float noise": lambda f: write_tif(f / "a.tif", CLEAN, 10 + 1e-9, origin=(LEFT + 1e-5, TOP)),
    "odd name": lambda f: write_tif(f / "é 高程 'a' <b>.tif", CLEAN),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_gives_the_values_of_a_clean_file(variant, tmp_path):
    stack = Stack.open(VARIANTS[variant](tmp_path))
    np.testing.assert_allclose(stack.on(GRID).read()[0], CLEAN, rtol=1e-5)
    assert stack.grid.whole == GRID.whole
    assert stack.names == [stack.name]


@pytest.mark.parametrize("options", [[], ["COMPRESS=DEFLATE"], ["TILED=YES"]])
def test_a_truncated_file_is_an_error_and_no_holes(options, tmp_path):
    values, path = np.float32(np.random.default_rng(0).random((600, 600))), tmp_path / "cut.tif"
    gdal.Translate(str(path), str(write_tif(tmp_path / "a.tif", values)), creationOptions=options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(LsmError, match="Could not read “cut”"):
        Stack.open(path).read()


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("by_record", [[], ["a"], ["a", "b"]])
def test_a_netcdf_file_that_lacks_any_value_is_cut_short(version, by_record, tmp_path):
    with netcdf_file(path := tmp_path / "rain.nc", "w", version=version) as file:
        file.title = "Rain"
        file.createDimension("time", None)
        file.createDimension("x", 3)
        file.createVariable("x", "d", ["x"])[:] = 1
        for name in by_record:
            file.createVariable(name, "h", ["time", "x"])[:4] = np.full((4, 3), 257)
    whole = path.read_bytes()
    require_whole(path)
    padding = 2 if len(by_record) == 2 else 0
    for size in range(4, len(whole) - padding):
        path.write_bytes(whole[:size])
        with pytest.raises(LsmError, match="is cut short"):
            require_whole(path)


@pytest.mark.parametrize(
    ("crs", "origin", "cell", "metres"),
    [
        (UTM, (LEFT, TOP), (10, 20), (10, 20)),
        ("EPSG:2227", (6e6, 2e6), (100, 100), (30.48006, 30.48006)),
        ("EPSG:4326", (10, 60), (1e-4, 1e-4), (5.58, 11.1412)),  # 55.800 and 111.412 km a degree
        ("EPSG:3857", (1e6, 8399737.89), (10, 10), (5.0126, 5.0042)),  # at 60° north
    ],
)
def test_cells_are_measured_on_the_ground(crs, origin, cell, metres):
    assert Grid(crs, *origin, *cell, 2, 2).cell_metres == pytest.approx(metres, rel=1e-4)


@given(st.floats(-50, 450), st.floats(-50, 350))
def test_abutting_extents_share_no_cell_and_miss_none(across, down):
    xs, ys = (LEFT - 99, LEFT + across, LEFT + 999), (TOP - 999, TOP - down, TOP + 99)
    hits = np.zeros(GRID.whole.shape, int)
    for x, y in np.ndindex(2, 2):
        try:
            tile = GRID.cropped(Extent(xs[x], ys[y], xs[x + 1], ys[y + 1]))
        except LsmError:
            continue
        hits[tile.window_in(GRID).slices] += 1
    assert (hits == 1).all()


def stacked(folder, *groups, **settings):
    sources = [[RasterSource(path) for path in group] for group in groups]
    return stack_factors(*sources, output=folder / "stack.tif", progress=Progress(), **settings)


def test_a_plane_in_another_crs_lands_in_the_right_place(tmp_path):
    rows, cols = np.indices((90, 120)) + 0.5
    degrees = np.stack([14.998 + cols * 1e-4, 45.156 - rows * 1e-4], -1).reshape(-1, 2)
    transform = osr.CoordinateTransformation(reference("EPSG:4326"), reference(UTM))
    x, y, _ = np.array(transform.TransformPoints(degrees)).T.reshape(3, 90, 120)
    plane = write_tif(
        tmp_path / "plane.tif", x - LEFT + 2 * (y - TOP), 1e-4, "EPSG:4326", (14.998, 45.156)
    )
    stack = stacked(tmp_path, [write_tif(tmp_path / "dem.tif", CLEAN), plane])
    rows, cols = np.indices(GRID.whole.shape) + 0.5
    np.testing.assert_allclose(stack.read()[1], 10 * cols - 20 * rows, atol=0.3)


def test_each_kind_is_resampled_in_its_own_way(tmp_path):
    coarse = write_tif(tmp_path / "grid.tif", np.zeros((1, 2), np.float32), 20)
    amounts = write_tif(tmp_path / "amounts.tif", np.float32([[1, 3, 5, 5], [1, 3, 5, np.nan]]))
    codes = write_tif(tmp_path / "codes.tif", np.uint8([[9, 9, 1, 3], [9, 1, 3, 3]]))
    aspect = write_tif(tmp_path / "aspect.tif", np.float32([[350, 30, -1, -1]] * 2))
    stack = stacked(tmp_path, [amounts], [codes], [aspect], grid=RasterSource(coarse))
    assert [factor.kind for factor in stack.factors] == list(Kind)
    np.testing.assert_allclose(stack.read()[:, 0], [[2, 5], [9, 3], [10, FLAT]], atol=1e-3)


def test_labels_come_from_the_attribute_table(real, tmp_path):
    geology = real / "balakot" / "Geology.tif"
    (factor,) = stacked(tmp_path, [], [geology], label_column="formation").factors
    assert any("Murree" in label for label in factor.labels.values())
    with pytest.raises(LsmError, match=r"has a column “colour”.*Formation"):
        stacked(tmp_path, [], [geology], label_column="colour")


@pytest.mark.parametrize(
    ("values", "settings", "cause"),
    [
        (np.arange(1200).reshape(30, 40), {}, "“b” has at least 1200 different values"),
        (np.full((30, 40), 0.5), {}, "“b” holds 0.5, but categories must be whole"),
        (np.ones((30, 40)), {"origin": (LEFT + 9000, TOP)}, "“b” does not overlap"),
        (np.full((30, 40), np.nan), {}, "“b” does not overlap"),
        (np.ones((30, 40)), {"crs": "EPSG:4326"}, "“b” has a CRS in degrees but spans"),
        (np.ones((30, 40)), {"names": ["A"]}, "2 factors are named “a”"),
    ],
)
def test_a_bad_layer_is_named_and_nothing_is_written(values, settings, cause, tmp_path):
    first = write_tif(tmp_path / "a.tif", CLEAN)
    second = write_tif(tmp_path / "b.tif", np.float32(values), **settings)
    with pytest.raises(LsmError, match=cause):
        stacked(tmp_path, [first], [second])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.tif", "b.tif"]


def test_a_raster_past_the_limit_is_refused_unread(tmp_path):
    (tmp_path / "huge.vrt").write_text(
        '<VRTDataset rasterXSize="900000" rasterYSize="900000"><SRS>EPSG:32633</SRS>'
        '<GeoTransform>0,1,0,0,0,-1</GeoTransform><VRTRasterBand band="1"/></VRTDataset>'
    )
    with pytest.raises(LsmError, match="810,000,000,000 cells, and the limit"):
        Stack.open(tmp_path / "huge.vrt")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("12a", max_size=2), inner),
    max_leaves=5,
)
TAG = {"format": 1} | Factor("rock", Kind.CATEGORICAL, labels={1: "Schist"}).to_json()


@given(st.sampled_from(list(TAG)), JSON, st.integers(0, 300))
def test_damaged_metadata_is_refused_or_valid(tmp_path_factory, key, value, cut):
    path = write_tif(tmp_path_factory.mktemp("tag") / "a.tif", CLEAN)
    tag = json.dumps(TAG | {key: value})[:cut] or "{"
    edited(path, lambda dataset: dataset.GetRasterBand(1).SetMetadataItem(FACTOR_TAG, tag))
    try:
        (factor,) = Stack.open(path).factors
    except LsmError as error:
        assert "band 1 of “a” is damaged" in str(error)  # noqa: PT017
    else:
        assert Factor.from_json(factor.to_json()) == factor or "nan" in repr(factor.recipe)
