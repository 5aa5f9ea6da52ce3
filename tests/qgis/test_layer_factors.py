import numpy as np
import pytest
from osgeo import gdal, osr
from qgis.core import QgsProcessingException

from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from tests.files import (
    LEFT,
    TOP,
    UTM,
    box,
    read_tif,
    reference,
    report_text,
    write_tif,
    write_vector,
)
from tests.qgis.running import run


@pytest.fixture
def grid(tmp_path):
    return write_tif(tmp_path / "grid.tif", np.zeros((2, 4), np.float32))


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        (["Schist ", "花岗岩 <&>", ""], ["Schist", "花岗岩 <&>"]),
        ([20.0, 7.0, None], ["20", "7"]),
        ([0.5, 1.5, None], ["0.5", "1.5"]),
    ],
)
def test_categories_keep_their_labels(values, labels, grid, tmp_path):
    wkts = [box(LEFT + x, TOP - 20, LEFT + x + 10, TOP) for x in (0, 10, 20)]
    polygons = write_vector(tmp_path / "rocks.gpkg", wkts, rock=values)
    run("categoryfactor", INPUT=polygons, FIELD="ROCK", GRID=grid, OUTPUT=tmp_path / "out.tif")
    (factor,), codes = Stack.open(tmp_path / "out.tif").factors, read_tif(tmp_path / "out.tif")[0]
    assert [factor.label(code) for code in codes[:2]] == labels
    assert np.isnan(codes[2:]).all()


def test_balakot_goes_from_raw_layers_to_a_report_with_labels(real, tmp_path):
    area, geology = real / "balakot", tmp_path / "geology.tif"
    dem, report = area / "AW3D30.tif", tmp_path / "report.html"
    run("categoryfactor", INPUT=area / "Geology.shp", FIELD="Formation", GRID=dem, OUTPUT=geology)
    results = run(
        "mapsusceptibility",
        DEM=dem,
        INVENTORY=area / "landslides.shp",
        CATEGORICAL=[geology, area / "Landcover.tif"],
        DISTANCE_TO=[area / "Confirmed_faults.shp"],
        OUTPUT=tmp_path / "index.tif",
        REPORT=report,
    )
    assert 0.74 < results["AUC_SPATIAL"] < 0.85
    for label in ("Murree", "Shrub land", "distance_to_Confirmed_faults"):
        assert label in report_text(report)


def test_ndvi_honours_scale_and_offset_from_the_file_or_the_user(tmp_path):
    red, nir = np.array([[0.3, 0.2, 0.1, 0.05, -0.2], [0.05, 0.15, 0.2, 0.45, -0.2]])
    counts = np.uint16((np.array([[red], [nir]]) + 0.2) / 2e-5 + 0.5)
    bare, stated = (write_tif(tmp_path / f"{name}.tif", counts) for name in ("bare", "stated"))
    with gdal.Open(str(stated), gdal.GA_Update) as dataset:
        for number in (1, 2):
            dataset.GetRasterBand(number).SetScale(2e-5)
            dataset.GetRasterBand(number).SetOffset(-0.2)
    outputs = {"NIR_BAND": 2, "OUTPUT": tmp_path / "ndvi.tif", "CLASSES": tmp_path / "classes.tif"}
    for image, given in (stated, {}), (bare, {"SCALE": 2e-5, "OFFSET": -0.2}):
        run("ndvi", RED=image, NIR=image, **given, **outputs)
        expected = [*((nir - red) / (nir + red))[:4], np.nan]
        np.testing.assert_allclose(read_tif(outputs["OUTPUT"])[0], expected, atol=1e-5)
        np.testing.assert_equal(Stack.open(outputs["CLASSES"]).read()[0, 0], [1, 2, 3, 4, np.nan])
    with pytest.raises(QgsProcessingException, match="both band 1"):
        run("ndvi", RED=bare, NIR=bare, OUTPUT=outputs["OUTPUT"])


def test_seismic_index_follows_the_attenuation_relation(tmp_path):
    grid = write_tif(tmp_path / "grid.tif", np.zeros((300, 300), np.float32), cell=30)
    to_degrees = osr.CoordinateTransformation(reference(UTM), reference("EPSG:4326"))
    events = [  # date, east of the grid's corner (km), depth, magnitude, weight
        ("2010-12-31", 4, 6, 6.0, 1),
        ("2005-12-31", -90, 20, 7.5, 0.5),
        ("2010-12-31", -101, 10, 8.0, 0),
        ("2011-01-01", 0, 10, 8.0, 0),
    ]
    lines = ["time,latitude,longitude,depth,mag"]
    for day, east, depth, magnitude, _ in events:
        lon, lat, _ = to_degrees.TransformPoint(LEFT + 1000 * east, TOP - 2000)
        lines.append(f"{day}T03:50:40.800Z,{lat},{lon},{depth},{magnitude}")
    (tmp_path / "usgs.csv").write_text("\n".join(lines))
    inputs = {"INPUT": tmp_path / "usgs.csv", "GRID": grid, "OUTPUT": tmp_path / "index.tif"}
    run("seismicindex", START="2001", END="2010", **inputs)
    south, across = (np.indices((300, 300)) + 0.5) * 0.03
    expected = sum(
        weight
        * 10 ** (m - 2 * np.log10(np.sqrt((across - e) ** 2 + (south - 2) ** 2 + d**2)) - 4.1)
        for _, e, d, m, weight in events
    )
    np.testing.assert_allclose(read_tif(inputs["OUTPUT"]), expected, rtol=2e-3)
    with pytest.raises(QgsProcessingException, match="0 of the 4 earthquakes of “usgs” count"):
        run("seismicindex", START="1990", END="1999", **inputs)


def test_an_earthquake_counts_once_but_an_id_may_serve_again(grid, tmp_path):
    def index(*events):
        lines = (f"{number},{day},45.1,15,10,6\n" for number, day in events)
        (tmp_path / "list.csv").write_text(
            "id,time,latitude,longitude,depth,mag\n" + "".join(lines)
        )
        inputs = {"INPUT": tmp_path / "list.csv", "GRID": grid, "OUTPUT": tmp_path / "index.tif"}
        run("seismicindex", START="2001", END="2010", HALF_LIFE=0, **inputs)
        return read_tif(inputs["OUTPUT"])

    first, second = (1, "2003-05-01"), (1, "2004-02-07")
    np.testing.assert_allclose(index(first, first, second), 2 * index(first), rtol=1e-6)
