import numpy as np
import pytest
from osgeo import ogr

from landslide_susceptibility.lsm_plugin.maps import zonal, zone_cells
from tests.files import LEFT, TOP, box, read_rows, report_text, write_tif, write_vector
from tests.qgis.running import run


@pytest.fixture
def index(tmp_path):
    values = np.float32(np.random.default_rng(0).beta(1, 3, (300, 4500)))
    values[40:60, 10:80] = np.nan
    return write_tif(tmp_path / "index.tif", values, nodata=np.nan)


def disc(x, y, radius):
    return ogr.CreateGeometryFromWkt(f"POINT ({LEFT + x} {TOP - y})").Buffer(radius)


@pytest.mark.parametrize("cells_at_once", [2**27, 9000])
def test_figures_equal_those_of_qgis(index, tmp_path, monkeypatch, cells_at_once):
    monkeypatch.setattr(zone_cells, "CELLS_AT_ONCE", cells_at_once)
    monkeypatch.setattr(zone_cells, "ZONES_IN_CACHE", 3)
    monkeypatch.setattr(zonal, "VALUES_AT_ONCE", cells_at_once // 2)
    shapes = [
        disc(503, 611, 444),
        disc(777, 701, 500).Difference(disc(801, 703, 123)),
        disc(2001, 2603, 201).Union(disc(40_963, 2551, 333)),
        disc(3, 2999, 257),
    ]
    zones = write_vector(
        tmp_path / "zones.gpkg", [ogr.ForceToMultiPolygon(s).ExportToWkt() for s in shapes]
    )
    run("zonalsummary", INPUT=index, ZONES=zones, OUTPUT=tmp_path / "ours.gpkg")
    settings = {"COLUMN_PREFIX": "q_", "STATISTICS": [0, 2, 3, 4, 5, 6]}
    run(
        "native:zonalstatisticsfb",
        INPUT=zones,
        INPUT_RASTER=index,
        OUTPUT=tmp_path / "q.gpkg",
        **settings,
    )
    names = {"cells": "count", "std": "stdev"}
    for ours, theirs in zip(
        read_rows(tmp_path / "ours.gpkg"), read_rows(tmp_path / "q.gpkg"), strict=True
    ):
        for name in ("cells", "mean", "median", "std", "min", "max"):
            assert ours[name] == pytest.approx(theirs[f"q_{names.get(name, name)}"], rel=1e-9)
        assert sum(ours[f"km2_{n}"] for n in range(1, 6)) == pytest.approx(ours["cells"] / 1e4)


def test_ranks_tiers_shares_and_zones_off_the_map(tmp_path):
    values = np.float32(np.repeat([[0.1, 0.12, 0.5, 0.9]], 10, axis=1).repeat(10, axis=0))
    index = write_tif(tmp_path / "index.tif", values)
    classes = write_tif(tmp_path / "classes.tif", np.uint8(1 + (values > 0.3)))
    wkts = [box(LEFT + x, TOP - 100, LEFT + x + 100, TOP) for x in (0, 100, 200, 300, 9000)]
    wkts.append(box(LEFT + 301, TOP - 3, LEFT + 303, TOP - 1))
    names = ["a", "b", "c", "<b>d & 区</b>", "off", "tiny"]
    zones = write_vector(tmp_path / "zones.gpkg", wkts, name=names, rank=range(6))
    outputs = {"OUTPUT": tmp_path / "out.gpkg", "REPORT": tmp_path / "report.html"}
    run("zonalsummary", INPUT=index, ZONES=zones, CLASSES=classes, **outputs)
    rows = read_rows(outputs["OUTPUT"])
    assert [row["rank"] for row in rows] == [5, 4, 3, 1, None, 1]
    assert [row["tier"] for row in rows] == [3, 3, 2, 1, None, 1]
    assert [row["share_2"] for row in rows] == [0, 0, 1, 1, None, 1]
    assert [row["input_rank"] for row in rows] == list(range(6))
    assert {rows[4][name] for name in ("cells", "mean", "median", "km2_1", "area_km2")} == {None}
    assert "highest mean index are: <b>d & 区</b>, tiny" in report_text(outputs["REPORT"])
