"""What the user set on a layer in QGIS reaches the science, and outputs come back styled."""

import os
import signal
import subprocess
import time

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
    QgsVectorLayer,
)

from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from tests.files import LEFT, TOP, read_rows, read_tif, write_points, write_tif
from tests.qgis.running import qgis_process, run


@pytest.fixture
def points(tmp_path):
    path = write_points(tmp_path / "é 点 'a'.gpkg", LEFT + np.arange(6), [TOP] * 6, value=range(6))
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(str(path), "points"))
    yield layer
    QgsProject.instance().clear()


def classify(source, output, feedback=None, context=None, **more):
    inputs = {"INPUT": source, "FIELD": "value", "OUTPUT": output} | more
    return run("classifyfeatures", feedback, context, **inputs)["OUTPUT"]


def values_seen(source, folder):
    classify(source, folder / "out.gpkg", CLASS_COUNT=2)
    return [row["value"] for row in read_rows(folder / "out.gpkg")]


def test_a_filter_is_honoured(points, tmp_path):
    points.setSubsetString("value > 2")
    assert values_seen(points, tmp_path) == [3, 4, 5]


def test_a_selection_is_honoured_only_on_request(points, tmp_path):
    points.selectByExpression("value < 2")
    assert values_seen(QgsProcessingFeatureSourceDefinition(points.id(), True), tmp_path) == [0, 1]
    assert len(values_seen(points, tmp_path)) == 6


def test_memory_layers_and_unsaved_edits_are_read(points, tmp_path):
    assert values_seen(points.materialize(QgsFeatureRequest()), tmp_path) == list(range(6))
    points.startEditing()
    points.deleteFeature(1)
    assert values_seen(points, tmp_path) == [1, 2, 3, 4, 5]
    points.rollBack()


def test_a_crs_set_in_qgis_overrides_the_files(points, tmp_path):
    points.setCrs(QgsCoordinateReferenceSystem("EPSG:32634"))
    values_seen(points, tmp_path)
    assert QgsVectorLayer(str(tmp_path / "out.gpkg")).crs().authid() == "EPSG:32634"


def test_no_data_and_crs_set_on_a_raster_are_honoured(tmp_path):
    layer = QgsRasterLayer(
        str(write_tif(tmp_path / "a.tif", np.float32([[0, 7, 9]]), crs=None, nodata=9)), "雨"
    )
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32634"))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(0, 0)])
    layer.dataProvider().setUseSourceNoDataValue(1, False)
    run("stackfactors", CONTINUOUS=[layer], OUTPUT=tmp_path / "out.tif")
    np.testing.assert_equal(read_tif(tmp_path / "out.tif"), [[np.nan, 7, 9]])
    assert Stack.open(tmp_path / "out.tif").names == ["雨"]


def test_a_temporary_layer_loads_styled(points):
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    output = QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", QgsProject.instance())
    made = classify(points, output, context=context)
    layer = context.getMapLayer(made)
    context.layerToLoadOnCompletionDetails(made).postProcessor().postProcessLayer(
        layer, context, None
    )
    assert layer.fields().names() == ["value", "class", "class_label"]
    assert [c.label() for c in layer.renderer().categories()][::4] == ["Very low", "Very high"]


def test_a_geopackage_gains_a_layer_and_never_loses_its_others(points, tmp_path):
    store = write_points(tmp_path / "store.gpkg", [1], [2])

    def counts():
        return [QgsVectorLayer(f"{store}|layername={n}").featureCount() for n in ("store", "new")]

    classify(points, f"ogr:dbname='{store}' table=\"new\" (geom)")
    assert counts() == [1, 6]
    with pytest.raises(QgsProcessingException, match="holds 2 layers"):
        classify(points, store)
    assert counts() == [1, 6]


def test_the_map_shows_through_where_the_model_applies(study):
    layer = QgsRasterLayer(str(study.made("predict")["APPLICABILITY"]))
    opacity = {entry.value: entry.color.alpha() for entry in layer.renderer().classes()}
    assert opacity[1] == 0 < opacity[0] < 255


def test_the_file_behind_a_vrt_is_not_overwritten(tmp_path):
    tile = write_tif(tmp_path / "tile.tif", np.float32([[1, 2, 3, 4, 5]]))
    gdal.BuildVRT(str(tmp_path / "mosaic.vrt"), [str(tile)]).Close()
    with pytest.raises(QgsProcessingException, match="would overwrite the input"):
        run("classify", INPUT=tmp_path / "mosaic.vrt", OUTPUT=tile)


def test_an_unwritable_folder_is_named(study, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(QgsProcessingException, match=r"Could not write .*out\.tif"):
        run("classify", INPUT=study / "dem.tif", OUTPUT=tmp_path / "file" / "out.tif")


def test_a_failure_exits_non_zero_without_a_traceback(tmp_path):
    bare = write_tif(tmp_path / "bare.tif", np.ones((3, 3)), crs=None)
    failed = qgis_process("classify", INPUT=bare, OUTPUT=tmp_path / "out.tif")
    assert failed.returncode != 0
    assert "has no CRS" in failed.stderr
    assert "Traceback" not in failed.stderr + failed.stdout


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_process_leaves_the_earlier_output(interruption, study, tmp_path):
    output = tmp_path / "index.tif"
    output.write_text("earlier")
    inputs = [f"DEM={study / 'dem.tif'}", f"INVENTORY={study / 'landslides.gpkg'}", "MODEL_TYPE=1"]
    command = ["qgis_process", "--json", "run", "lsm:mapsusceptibility", "--", *inputs]
    command.append(f"OUTPUT={output}")
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not any(
            files for _, _, files in list(os.walk(tmp_path))[1:]
        ):
            time.sleep(0.01)
        process.send_signal(interruption)
    assert process.returncode != 0
    assert output.read_text() == "earlier"
    run("classify", INPUT=study / "dem.tif", OUTPUT=output)
    assert not list(tmp_path.glob(".*"))
