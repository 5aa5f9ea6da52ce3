"""Files in the formats that people have, whole and damaged, through real QGIS."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsRasterLayer,
    QgsVectorLayer,
)

from landslide_susceptibility.lsm_plugin.geodata.sources import RasterSource
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.geodata.vector_reader import read_features
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.workflows.periods import factors_by_period, parse_periods
from tests.files import LEFT, TOP, read_rows, read_tif, write_points, write_tif
from tests.qgis.running import algorithm, qgis_process, run


@pytest.fixture
def points(tmp_path):
    values = [0.1, 0.2, 0.8, 0.9]
    return write_points(tmp_path / "p.gpkg", LEFT + np.arange(4), [TOP] * 4, susceptibility=values)


def classed(source, output):
    feedback = QgsProcessingFeedback()
    run("classifyfeatures", feedback, INPUT=source, CLASS_COUNT=2, OUTPUT=output)
    return [int(row["class"]) for row in read_rows(output)], feedback.textLog()


def converted(source, path, **options):
    gdal.VectorTranslate(str(path), str(source), **options).Close()
    return path


@pytest.mark.parametrize("ending", ["shp", "geojson", "kml", "xlsx", "ods", "csv"])
def test_vectors_are_read_and_written(ending, points, tmp_path):
    source = converted(points, tmp_path / f"in.{ending}")
    assert classed(source, tmp_path / "out.gpkg")[0] == [1, 1, 2, 2]
    classes, log = classed(points, tmp_path / f"out.{ending}")
    assert classes == [1, 1, 2, 2]
    assert ("shortens these field names: susceptibility" in log) == (ending == "shp")


@pytest.mark.parametrize("part", [".shp", ".dbf"])
def test_a_truncated_shapefile_is_an_error(part, points, tmp_path):
    source = converted(points, tmp_path / "cut.shp")
    filtered = QgsVectorLayer(str(source), "cut")
    filtered.setSubsetString("susceptibi > 0.15")
    assert classed(filtered, tmp_path / "out.gpkg")[0] == [1, 2, 2]
    source.with_suffix(part).write_bytes(source.with_suffix(part).read_bytes()[:-20])
    filtered.reload()
    with pytest.raises(LsmError, match="Could not read “cut”"):
        read_features(source)
    for given in (source, filtered):
        with pytest.raises(QgsProcessingException, match="Could not read “cut”"):
            classed(given, tmp_path / "out.gpkg")


def test_the_other_layers_of_a_file_are_not_dropped_silently(points, tmp_path):
    converted(points, tmp_path / "two.gpkg")
    two = converted(points, tmp_path / "two.gpkg", accessMode="update", layerName="second")
    assert "holds 2 layers" in classed(two, tmp_path / "out.gpkg")[1]
    assert not classed(f"{two}|layername=second", tmp_path / "out.gpkg")[1]
    with pytest.raises(QgsProcessingException, match="holds 2 layers"):
        classed(converted(two, tmp_path / "two.kml"), tmp_path / "out.gpkg")


def test_a_layer_of_a_geopackage_does_not_replace_its_input(points):
    with pytest.raises(QgsProcessingException, match="would overwrite the input"):
        classed(points, f"ogr:dbname='{points}' table=\"p\" (geom)")


def test_two_fields_of_one_name_are_refused(tmp_path):
    (tmp_path / "a.csv").write_text("susceptibility,susceptibility\n1,4\n2,3\n")
    with pytest.raises(QgsProcessingException, match="2 fields named “susceptibility”"):
        classed(tmp_path / "a.csv", tmp_path / "out.gpkg")


def test_wide_digits_are_numbers_and_a_nul_loses_no_row(tmp_path):
    (tmp_path / "a.csv").write_text("n,rock\n\uff11\uff0e\uff15,a\n2,b\n", "utf-8")
    assert read_features(tmp_path / "a.csv").numbers("n").tolist() == [1.5, 2]
    (tmp_path / "a.csv").write_text('n,rock\n1,"a\0"\n2,"b"\n')
    with pytest.raises(LsmError, match="not plain text"):
        read_features(tmp_path / "a.csv")


def test_labels_in_another_encoding_stay_apart(tmp_path):
    (tmp_path / "a.csv").write_bytes("n,rock\n1,é\n2,á\n".encode("cp1252"))
    assert len(set(read_features(tmp_path / "a.csv").texts("rock"))) == 2


@pytest.mark.parametrize(
    ("ending", "driver"),
    [("nc", "netCDF"), ("dat", "ENVI"), ("asc", "AAIGrid"), ("sdat", "SAGA"), ("img", "HFA")],
)
def test_a_raster_is_read_whole_or_not_at_all(ending, driver, tmp_path):
    values, source = np.arange(1e4, dtype="f").reshape(100, 100), tmp_path / f"a.{ending}"
    gdal.Translate(str(source), str(write_tif(tmp_path / "b.tif", values)), format=driver).Close()
    run("stackfactors", CONTINUOUS=[source], OUTPUT=tmp_path / "out.tif")
    np.testing.assert_equal(read_tif(tmp_path / "out.tif"), values)
    gdal.BuildVRT(str(tmp_path / "a.vrt"), [str(source)]).Close()
    source.write_bytes(cut := source.read_bytes()[:-2000])
    with pytest.raises(LsmError):
        Stack.open(source).read()
    for given in (source, tmp_path / "a.vrt"):
        with pytest.raises(QgsProcessingException, match=r"“a|Incorrect parameter value"):
            run("stackfactors", CONTINUOUS=[given], OUTPUT=tmp_path / "out.tif")
    assert source.read_bytes() == cut


def test_qgis_does_not_get_to_fill_a_truncated_netcdf_with_zeros(tmp_path):
    source = tmp_path / "rain.nc"
    gdal.Translate(str(source), str(write_tif(tmp_path / "a.tif", np.ones((99, 99))))).Close()
    source.write_bytes(cut := source.read_bytes()[:-300])
    failed = qgis_process("stackfactors", CONTINUOUS=[source], OUTPUT=tmp_path / "out.tif")
    assert "“rain.nc” is cut short" in failed.stderr
    dated = algorithm("himalaya").parameterDefinition("RAINFALL")
    assert dated.checkValueIsAcceptable([str(source)], QgsProcessingContext())
    assert source.read_bytes() == cut


@pytest.mark.parametrize("ending", ["gpkg", "geojson", "kml", "xlsx", "fgb"])
@pytest.mark.parametrize("share", [0.5, 0.999])
def test_truncated_vectors_are_an_error(ending, share, tmp_path):
    values = np.arange(3000) / 3000
    whole = write_points(tmp_path / "p.gpkg", LEFT + values, TOP + values, susceptibility=values)
    source = converted(whole, tmp_path / f"cut.{ending}")
    source.write_bytes(source.read_bytes()[: int(share * source.stat().st_size)])
    with pytest.raises(LsmError, match="“cut"):
        read_features(source)
    with pytest.raises(QgsProcessingException, match="cut"):
        classed(source, tmp_path / "out.gpkg")


def test_a_crs_that_only_qgis_knows_is_used(tmp_path):
    layer = QgsRasterLayer(str(write_tif(tmp_path / "a.tif", np.float32([[1, 2]]))), "a")
    write_tif(tmp_path / "bare.tif", np.float32([[1, 2]]), crs=None).replace(tmp_path / "a.tif")
    run("stackfactors", CONTINUOUS=[layer], OUTPUT=tmp_path / "out.tif")
    assert QgsRasterLayer(str(tmp_path / "out.tif")).crs().authid() == "EPSG:32633"


def test_classes_counted_from_zero_are_not_read_one_too_low(tmp_path):
    classes = write_tif(tmp_path / "a.tif", np.uint8([[0, 1, 2, 3, 4]]))
    with pytest.raises(QgsProcessingException, match="“a” holds 0, which may be a class"):
        run("comparemaps", BEFORE=classes, AFTER=classes, OUTPUT=tmp_path / "out.tif")


def test_a_periods_land_cover_is_known_by_its_attribute_table(tmp_path):
    path = write_tif(tmp_path / "cover.tif", np.uint8([[1, 2]]))
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).SetCategoryNames(["", "Forest", "Crops"])
    layers = [RasterSource(path, f"cover_{year}") for year in (2001, 2011)]
    grouped = factors_by_period(layers, parse_periods("2001-2010, 2011-2020"))
    assert [stack.factors[0].labels for (stack,) in grouped] == [{1: "Forest", 2: "Crops"}] * 2
