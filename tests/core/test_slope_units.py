"""Slope units, checked with GEOS and by burning them back onto the grid."""

import numpy as np
import pytest
from osgeo import gdal, ogr

from landslide_susceptibility.lsm_plugin.factors.distance import distance_factor
from landslide_susceptibility.lsm_plugin.factors.topography import flow
from landslide_susceptibility.lsm_plugin.factors.units.half_basins import half_basins
from landslide_susceptibility.lsm_plugin.factors.units.slope_units import slope_units
from landslide_susceptibility.lsm_plugin.geodata.factor import Factor, Kind
from landslide_susceptibility.lsm_plugin.geodata.raster_writer import write_raster
from landslide_susceptibility.lsm_plugin.geodata.sources import RasterSource, VectorSource
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import LEFT, TOP, box, read_rows, read_tif, write_tif, write_vector
from tests.terrain import as_dem, hills, turn

ROWS, COLS = np.indices((40, 41))
VALLEY = 500 - 0.5 * ROWS + 5.0 * abs(COLS - 20)


def made(dem, tmp_path, progress=None, **options):
    slope_units(RasterSource(dem), tmp_path / "units.gpkg", progress or Progress(), **options)
    return sorted(read_rows(tmp_path / "units.gpkg"), key=lambda row: row["unit"])


def burnt(dem, tmp_path):
    like = gdal.Open(str(dem))
    canvas = gdal.GetDriverByName("MEM").CreateCopy("", like)
    canvas.GetRasterBand(1).Fill(0)
    gdal.Rasterize(canvas, str(tmp_path / "units.gpkg"), attribute="unit")
    return canvas.ReadAsArray().astype(int)


@pytest.mark.parametrize("hectares", [1, 6])
def test_valid_polygons_cover_a_real_dem_once(hectares, real, tmp_path):
    dem = real / "ecuador" / "dem.tif"
    rows, known = made(dem, tmp_path, hectares=hectares), Stack.open(dem).read()[0] > 0
    areas, whole = (
        np.array([row["geometry"].GetArea() for row in rows]),
        ogr.Geometry(ogr.wkbMultiPolygon),
    )
    assert [row["unit"] for row in rows] == list(range(1, len(rows) + 1))
    assert all(row["geometry"].IsValid() for row in rows)
    assert np.array_equal(burnt(dem, tmp_path) > 0, known)
    for row in rows:
        whole.AddGeometry(ogr.ForceToPolygon(row["geometry"]))
    assert whole.UnionCascaded().GetArea() == pytest.approx(areas.sum()) == 100 * known.sum()
    assert [row["area_m2"] for row in rows] == pytest.approx(areas)
    assert areas.mean() == pytest.approx(1e4 * hectares, rel=0.1)
    assert areas.min() >= 2500 * hectares


@pytest.mark.parametrize("turns", range(4))
def test_a_stream_parts_its_two_banks(turns):
    units = np.rot90(half_basins(as_dem(np.rot90(VALLEY, turns)), 80_000, Progress()), -turns)
    assert units.max() == 2
    assert {*units[:, :20].flat} | {*units[:, 21:].flat} == {1, 2}
    assert not {*units[1:, :20].flat} & {*units[1:, 21:].flat}


@pytest.mark.parametrize("east", [0, 0.3, 1])
def test_featureless_ground_is_still_divided(east):
    rows, cols = np.indices((120, 120))
    sizes = np.bincount(
        half_basins(as_dem(east * (rows + east * cols)), 20_000, Progress()).ravel()
    )
    assert sizes[0] == 0
    assert sizes[1:].min() >= 50
    assert sizes[1:].mean() < 1200


def test_summaries_by_kind(tmp_path):
    dem, rng = write_tif(tmp_path / "dem.tif", hills(300, 60)), np.random.default_rng(0)
    values = np.array(
        [
            rng.normal(900, 3, 18000),
            rng.normal(0, 40, 18000) % 360,
            *rng.integers(-1, 3, (3, 18000)),
        ],
        np.float32,
    ).reshape(5, 300, 60)
    values[1, ::3], values[:, :40], values[:, 100, :] = -1, np.nan, np.nan
    factors = [
        Factor("rain"),
        Factor("facing", Kind.CIRCULAR),
        Factor("rock", Kind.CATEGORICAL, labels={-1: "tuff", 0: "schist", 1: "marl", 2: "花岗岩"}),
        Factor("soil", Kind.CATEGORICAL),
        Factor("rank", from_inventory=True),
    ]
    stack, progress = tmp_path / "stack.tif", Progress()
    write_raster(stack, Stack.open(dem).grid, factors, lambda w: values[:, *w.slices], progress)
    rows = made(dem, tmp_path, progress, factors=RasterSource(stack), hectares=1)
    units = burnt(dem, tmp_path)
    assert "rank" not in rows[0]
    assert "rank came from the landslides" in progress.warnings[0]
    assert any(row["rain"] is None for row in rows)
    for row in rows:
        rain, facing, rock, soil, _ = values[:, (units == row["unit"]) & (values[0] > 0)]
        if not len(rain):
            assert [row[name] for name in ("rain", "facing", "rock", "soil")] == [None] * 4
            continue
        assert (row["rain"], row["rain_std"]) == pytest.approx((rain.mean(), rain.std()), 1e-4)
        pull = np.exp(1j * np.radians(facing[facing >= 0])).sum()
        assert turn(row["facing"], np.angle(pull, deg=True) if pull else -1) < 1e-3
        assert row["rock"] == factors[2].label(np.bincount(rock.astype(int) + 1).argmax() - 1)
        assert row["soil"] == np.bincount(soil.astype(int) + 1).argmax() - 1


def labels(tmp_path, wkts, progress=None, **options):
    dem = write_tif(tmp_path / "dem.tif", VALLEY)
    inventory = VectorSource(write_vector(tmp_path / "slides.gpkg", wkts))
    rows = made(dem, tmp_path, progress, inventory=inventory, hectares=8, **options)
    rows.sort(key=lambda row: row["geometry"].Centroid().GetX())
    return [(row["landslide"], row["landslide_count"]) for row in rows]


def test_labels_and_counts(tmp_path):
    west, progress = [box(LEFT + x, TOP - 92, LEFT + x + 2, TOP - 90) for x in (11, 61)], Progress()
    assert labels(tmp_path, [*west, box(0, 0, 1, 1)], progress) == [(1, 2), (0, 0)]
    assert progress.warnings == ["1 of the 3 landslides in “slides” lie in no slope unit."]
    assert labels(tmp_path, [box(LEFT, TOP - 400, LEFT + 250, TOP)]) == [(1, 1), (0, 0)]
    assert labels(tmp_path, [box(LEFT, TOP - 400, LEFT + 350, TOP)]) == [(1, 1), (1, 0)]
    area = write_vector(tmp_path / "area.gpkg", [box(LEFT, TOP - 400, LEFT + 250, TOP)])
    assert labels(tmp_path, west, area=VectorSource(area)) == [(1, 2), (None, None)]
    with pytest.raises(LsmError, match="“slides” does not overlap"):
        labels(tmp_path, [box(0, 0, 1, 1)])


def test_refuses_the_distance_to_the_landslides(simulated, tmp_path):
    dem, slides = simulated / "dem.tif", VectorSource(simulated / "landslides.gpkg")
    distance_factor(slides, Stack.open(dem).grid, "near", tmp_path / "near.tif", Progress())
    assert read_tif(tmp_path / "near.tif").min() == 0
    with pytest.raises(LsmError, match="“near” was made from “landslides”"):
        made(dem, tmp_path, factors=RasterSource(tmp_path / "near.tif"), inventory=slides)


def test_refuses_units_of_a_few_cells(tmp_path):
    with pytest.raises(LsmError, match=r"25 cells, which is 0\.25 ha"):
        made(write_tif(tmp_path / "dem.tif", VALLEY), tmp_path, hectares=0.1)


def test_small_units_need_more_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(flow, "machine_memory", lambda: 50 * VALLEY.size)
    dem = write_tif(tmp_path / "dem.tif", VALLEY)
    assert made(dem, tmp_path, hectares=2)
    with pytest.raises(LsmError, match="needs 60 bytes"):
        made(dem, tmp_path, hectares=0.25)
