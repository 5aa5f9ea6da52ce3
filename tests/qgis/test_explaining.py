from dataclasses import replace

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsProcessingFeedback, QgsRasterLayer

from landslide_susceptibility.lsm_plugin.geodata.grid import Grid
from landslide_susceptibility.lsm_plugin.geodata.raster_writer import raster_writer
from landslide_susceptibility.lsm_plugin.models.model_file import save_model
from landslide_susceptibility.lsm_plugin.models.options import ModelType
from tests.explained import FACTORS, fitted, ground
from tests.files import (
    LEFT,
    TOP,
    UTM,
    box,
    read_bands,
    read_rows,
    read_tif,
    reference,
    report_text,
    write_vector,
)
from tests.qgis.running import destinations, run

VALUES = ground(12 * 20, seed=9)[0].reshape(5, 12, 20)
VALUES[:, 0, 0], VALUES[:, 0, 1] = (48, 40, 90, 2, 0.5), (4, 1900, 90, 1, 0.5)
VALUES[1, 5, 5] = np.nan


def write_stack(path, factors=FACTORS, values=VALUES):
    grid = Grid(reference(UTM).ExportToWkt(), LEFT, TOP, 10, 10, 20, 12)
    with raster_writer(path, grid, factors) as write:
        write(grid.whole, values)
    return path


def saved(folder, model, name="model.lsm"):
    save_model(model, folder / name)
    return folder / name


def ran(name, folder, feedback=None, **inputs):
    outputs = destinations(name, folder)
    return run(name, feedback, **inputs, **outputs) | outputs


def inputs(folder, kind):
    return {"MODEL": saved(folder, fitted(kind)), "FACTORS": write_stack(folder / "stack.tif")}


def centre(row, col):
    return f"POINT ({LEFT + 10 * col + 5} {TOP - 10 * row - 5})"


KINDS = [ModelType.RECOMMENDED, ModelType.RANDOM_FOREST, ModelType.SVM]


@pytest.mark.parametrize("kind", KINDS)
def test_bands_add_up_to_the_predicted_map(kind, tmp_path):
    given, log = inputs(tmp_path, kind), QgsProcessingFeedback()
    made = ran("shapmap", tmp_path, log, **given)
    run("predict", **given, OUTPUT=tmp_path / "index.tif")
    bands, shap = read_bands(made["OUTPUT"]), read_tif(made["OUTPUT"])
    total = made["BASE_VALUE"] + shap.sum(axis=0)
    index = total if kind is ModelType.RANDOM_FOREST else 1 / (1 + np.exp(-total))
    assert list(bands) == [factor.name for factor in FACTORS]
    assert index == pytest.approx(read_tif(tmp_path / "index.tif"), abs=1e-5, nan_ok=True)
    assert "Expected time for 240 cells" in log.textLog()
    assert "Missing: road (1)" in log.textLog()
    assert ("sampling error" in log.textLog()) == (kind is ModelType.SVM)

    dominant, raised = read_tif(made["DOMINANT"]), shap.max(axis=0) > 0
    assert np.isnan(dominant[5, 5])
    assert (dominant[raised] == shap.argmax(axis=0)[raised] + 1).all()
    assert (dominant[shap.max(axis=0) <= 0] == 0).all()
    layer = QgsRasterLayer(str(made["DOMINANT"]))
    assert [entry.label for entry in layer.renderer().classes()][1:] == list(bands)


@pytest.mark.parametrize("cell_size", [None, 30])
@pytest.mark.parametrize("kind", KINDS)
def test_tiles_equal_the_single_run(kind, cell_size, tmp_path):
    given, tiles = inputs(tmp_path, kind) | {"CELL_SIZE": cell_size}, []
    for left, right in ((0, 73), (73, 300)):
        extent = f"{LEFT + left},{LEFT + right},{TOP - 500},{TOP} [{UTM}]"
        tiles.append(read_tif(ran("shapmap", tmp_path, **given, EXTENT=extent)["OUTPUT"]))
    assert (
        np.dstack(tiles).tobytes()
        == read_tif(ran("shapmap", tmp_path, **given)["OUTPUT"]).tobytes()
    )


def test_larger_cells_explain_the_cell_at_their_centre(tmp_path):
    given = inputs(tmp_path, ModelType.RECOMMENDED)
    fine = read_tif(ran("shapmap", tmp_path, **given)["OUTPUT"])
    coarse = ran("shapmap", tmp_path, **given, CELL_SIZE=32)["OUTPUT"]
    assert gdal.Open(str(coarse)).GetGeoTransform() == (LEFT, 30, 0, TOP, 0, -30)
    assert np.array_equal(read_tif(coarse), fine[:, 1::3, 1::3])


def test_factors_are_matched_by_name_and_classes_by_label(tmp_path):
    given = inputs(tmp_path, ModelType.RECOMMENDED)
    expected = read_tif(ran("shapmap", tmp_path, **given)["OUTPUT"])
    factors, values = list(FACTORS), VALUES.copy()
    factors[3], values[3] = (
        replace(FACTORS[3], labels={3: "granite", 2: "shale", 1: "gneiss"}),
        4 - values[3],
    )
    write_stack(given["FACTORS"], factors[::-1], values[::-1])
    assert read_tif(ran("shapmap", tmp_path, **given)["OUTPUT"]).tobytes() == expected.tobytes()
    write_stack(given["FACTORS"], factors[1:], values[1:])
    with pytest.raises(QgsProcessingException, match="lacks 1 of the factors needed: slope"):
        ran("shapmap", tmp_path, **given)


@pytest.mark.parametrize("name", ["shapmap", "explainsite"])
def test_factors_in_another_unit_are_refused_as_in_prediction(name, tmp_path):
    given, log = inputs(tmp_path, ModelType.LOGISTIC), QgsProcessingFeedback()
    write_stack(given["FACTORS"], (replace(FACTORS[0], unit="radians"), *FACTORS[1:]))
    if name == "explainsite":
        given["SITES"] = write_vector(tmp_path / "sites.gpkg", [centre(0, 0)])
    with pytest.raises(QgsProcessingException, match=r"“slope” is in radians.* ACCEPT_MISMATCH"):
        ran(name, tmp_path, **given)
    ran(name, tmp_path, log, **given, ACCEPT_MISMATCH=True)
    assert "“slope” is in radians" in log.textLog()


def test_a_mismatch_with_the_other_model_says_so(tmp_path):
    other = saved(tmp_path, replace(fitted(ModelType.LOGISTIC), cell_size=2.0), "other.lsm")
    sites = write_vector(tmp_path / "sites.gpkg", [centre(0, 0)])
    given = inputs(tmp_path, ModelType.LOGISTIC) | {"SITES": sites, "OTHER_MODEL": other}
    with pytest.raises(QgsProcessingException, match=r"model to compare with.* trained on 2 m"):
        ran("explainsite", tmp_path, **given)


def test_a_shap_map_is_not_taken_for_the_factors(tmp_path):
    given = inputs(tmp_path, ModelType.LOGISTIC)
    given["FACTORS"] = ran("shapmap", tmp_path, **given)["OUTPUT"]
    with pytest.raises(QgsProcessingException, match="“slope” in “output”"):
        run("predict", **given, OUTPUT=tmp_path / "index.tif")


def test_sites_that_cannot_be_explained_are_listed(tmp_path):
    wkts = [centre(0, 0), centre(0, 1), centre(5, 5), centre(40, 0), None]
    names = ["<i>école</i>", "b", "c", "d", "e"]
    sites = write_vector(tmp_path / "sites.gpkg", wkts, name=names, status=list("vwxyz"))
    made = ran("explainsite", tmp_path, **inputs(tmp_path, ModelType.RECOMMENDED), SITES=sites)
    rows, text = read_rows(made["OUTPUT"]), report_text(made["REPORT"])
    assert [row["status"] for row in rows][1:] == [
        "explained",
        "no_data",
        "off_stack",
        "no_geometry",
    ]
    assert [row["input_status"] for row in rows] == list("vwxyz")
    assert [row["susceptibility"] for row in rows[2:]] == [None] * 3
    high, low = rows[0]["explanation"], rows[1]["explanation"]
    assert high.startswith("High (")
    assert all(part in high for part in ("slope is 48°", "the nearest of “roads” is 40 m away"))
    assert low.startswith("Low (")
    assert "mainly because slope is 4°" in low
    total = rows[0]["base_value"] + sum(rows[0][f"shap_{factor.name}"] for factor in FACTORS)
    assert 1 / (1 + np.exp(-total)) == pytest.approx(rows[0]["susceptibility"], abs=1e-5)
    assert f"<i>école</i> {high}" in text
    assert "c Not explained: it lies on no-data in road." in text
    assert "3 of the 5 sites" in text
    assert "This model was not validated" in text
    assert [row["value_rock"] for row in rows[:2]] == ["shale", "granite"]


def test_no_site_can_be_explained(tmp_path):
    sites = write_vector(tmp_path / "sites.gpkg", [centre(40, 0)])
    made = ran("explainsite", tmp_path, **inputs(tmp_path, ModelType.SVM), SITES=sites)
    assert "Site 1 Not explained: it lies off the stack." in report_text(made["REPORT"])


def test_a_polygon_is_explained_at_its_highest_cell(tmp_path):
    shapes = [
        box(LEFT + 30, TOP - 80, LEFT + 70, TOP - 30),
        box(LEFT + 11, TOP - 3, LEFT + 13, TOP - 1),
    ]
    sites = tmp_path / "degrees.gpkg"
    gdal.VectorTranslate(
        sites, write_vector(tmp_path / "s.gpkg", shapes), dstSRS="EPSG:4326"
    ).Close()
    made = ran(
        "explainsite", tmp_path, **inputs(tmp_path, ModelType.LOGISTIC), SITES=sites, SITES_DRAWN=0
    )
    large, tiny = read_rows(made["OUTPUT"])
    index = fitted(ModelType.LOGISTIC).predictor.predict(VALUES[:, 3:8, 3:7].reshape(5, -1))
    assert (large["cells"], large["cells_lacking"]) == (20, 1)
    assert large["susceptibility"] == pytest.approx(np.nanmax(index), abs=1e-5)
    assert large["mean_susceptibility"] == pytest.approx(np.nanmean(index), abs=1e-5)
    assert "1 of its cells lack a factor" in large["explanation"]
    assert (tiny["value_slope"], tiny["cell_x"], tiny["cell_y"]) == (4, LEFT + 15, TOP - 5)


@pytest.mark.parametrize("kind", [ModelType.LOGISTIC, ModelType.RANDOM_FOREST])
def test_the_difference_between_two_models_adds_up(kind, tmp_path):
    sites = write_vector(tmp_path / "sites.gpkg", [centre(2, 2)])
    given = inputs(tmp_path, ModelType.RECOMMENDED) | {"SITES": sites}
    other = saved(tmp_path, fitted(kind), "other.lsm")
    made = ran("explainsite", tmp_path, **given, OTHER_MODEL=other)
    (row,) = read_rows(made["OUTPUT"])
    assert "less the other" in report_text(made["REPORT"])
    run("explainsite", **given | {"MODEL": other}, OUTPUT=tmp_path / "other.gpkg")
    (alone,) = read_rows(tmp_path / "other.gpkg")
    assert row["difference"] == pytest.approx(
        row["susceptibility"] - alone["susceptibility"], abs=1e-6
    )
    if kind is ModelType.LOGISTIC:
        assert row["change_slope"] == pytest.approx(
            row["shap_slope"] - alone["shap_slope"], abs=1e-6
        )
    else:
        bases = 1 / (1 + np.exp(-row["base_value"])) - alone["base_value"]
        total = bases + sum(row[f"change_{factor.name}"] for factor in FACTORS)
        assert total == pytest.approx(row["difference"], abs=1e-5)


def test_the_summary_compares_models_and_judges_the_folds(tmp_path):
    other = fitted(ModelType.SVM)
    other = replace(other, factors=(*FACTORS[:4], replace(FACTORS[4], name="<u>hum</u>")))
    model, other = saved(tmp_path, fitted(ModelType.LOGISTIC, 3)), saved(tmp_path, other, "o.lsm")
    made = ran("shap", tmp_path, MODEL=model, OTHER_MODEL=other, SAMPLE_SIZE=200)
    rows, text = read_rows(made["OUTPUT"]), report_text(made["REPORT"])
    assert [(row["factor"], row["worst_fold_rank"]) for row in rows[:2]] == [
        ("slope", 1),
        ("road", 2),
    ]
    assert rows[1]["response_type"] == "decreasing"
    assert [row["factor"] for row in rows if row["other_rank"] is None] == ["noise"]
    assert "The ranking is stable: across 3 folds" in text
    assert "Only in the model: noise. Only in the other model: <u>hum</u>." in text


def test_partial_dependence_of_named_factors_and_pairs(tmp_path):
    model = saved(tmp_path, fitted(ModelType.RECOMMENDED))
    asked = {"FACTOR_NAMES": "Rock,slope", "PAIRS": ["rock", "aspect"]}
    made = ran("partialdependence", tmp_path, MODEL=model, **asked)
    rows = read_rows(made["OUTPUT"])
    assert len(rows) == 30 + 3 + 3 * 15
    assert rows[0]["susceptibility"] < 0.3 < 0.7 < rows[29]["susceptibility"]
    assert "“slope” moves the mean index most" in report_text(made["REPORT"])


def test_a_site_that_reaches_off_the_stack_says_so(tmp_path):
    shapes = [box(LEFT + 10, TOP - 10, LEFT + 20, TOP + 90), box(LEFT, TOP - 120, LEFT + 200, TOP)]
    given = inputs(tmp_path, ModelType.LOGISTIC) | {"OUTPUT": tmp_path / "out.gpkg"}
    run("explainsite", **given, SITES=write_vector(tmp_path / "sites.gpkg", shapes))
    partly, wholly = (row["explanation"] for row in read_rows(given["OUTPUT"]))
    assert partly.startswith("Low (")
    assert partly.endswith("Part of it lies off the stack, and may be higher.")
    assert "off the stack" not in wholly


# Log-odds over 0 to 100, then the type, the value at which they equal their mean, and T2.
RESPONSES = {
    "decay": (lambda x: 3 * np.exp(-x / 20), "decreasing", 32, 58),
    "ramp": (lambda x: np.interp(x, [20, 60], [0, 2.5]), "threshold-saturation", 44, 60),
    "step": (lambda x: np.tanh((x - 45) / 3), "threshold-transition", 45, None),
    "bend": (lambda x: np.interp(x, [50, 100], [0, 3]), "threshold-transition", 62, None),
    "hump": (lambda x: 2.5 * np.exp(-(((x - 45) / 20) ** 2)), "inverted-u", 25, 45),
    "noise": (np.zeros_like, "none", None, None),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", [ModelType.RECOMMENDED, ModelType.RANDOM_FOREST])
def test_each_response_type_is_recovered_from_simulated_landslides(kind, seed, tmp_path):
    rng = np.random.default_rng(seed)
    fields = {name: rng.uniform(0, 100, 3000) for name in RESPONSES}
    odds = sum(RESPONSES[name][0](x) for name, x in fields.items())
    label = rng.random(3000) < 1 / (1 + np.exp(odds.mean() - odds))
    rows = np.column_stack([label, *fields.values()])
    header = ",".join(["landslide", *fields])
    np.savetxt(tmp_path / "samples.csv", rows, "%g", ",", header=header, comments="")
    model, table = tmp_path / "model.lsm", tmp_path / "shap.gpkg"
    given = {"SAMPLES": tmp_path / "samples.csv", "FACTOR_FIELDS": list(fields), "FOLDS": 0}
    fewer = ["n_estimators", 60] if kind is ModelType.RANDOM_FOREST else []
    run("train", **given, MODEL_TYPE=int(kind), SETTINGS=fewer, MODEL=model)
    run("shap", MODEL=model, OUTPUT=table)
    found = {row["factor"]: row for row in read_rows(table)}
    for name, (_, shape, t1, t2) in RESPONSES.items():
        assert (name, found[name]["response_type"]) == (name, shape)
        assert found[name]["t1"] == pytest.approx(t1, abs=6)
        assert found[name]["t2"] == pytest.approx(t2, abs=20 if name != "hump" else 7)
