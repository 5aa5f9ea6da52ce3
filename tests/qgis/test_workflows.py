"""The papers' workflows, and what the plugin loads for each call of `qgis_process`."""

import csv
import json
import os
import subprocess

import numpy as np
import pytest
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
)

from landslide_susceptibility.algorithms import all_algorithms
from landslide_susceptibility.lsm_plugin.geodata.sources import RasterSource, VectorSource
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.geodata.vector_reader import read_features
from landslide_susceptibility.lsm_plugin.host.command_line import named_in
from landslide_susceptibility.lsm_plugin.host.workflows import FOLDER
from landslide_susceptibility.lsm_plugin.models.model_file import load_model
from landslide_susceptibility.lsm_plugin.runtime import i18n
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from scripts.workflows import model_files
from tests.files import report_text
from tests.qgis.running import algorithm, destinations, qgis_process, run

PAPERS = ["bijie", "cameron", "himalaya", "zhenba", "zunyi"]
LAYERS = {
    "DEM": "dem.tif",
    "INVENTORY": "landslides.gpkg",
    "AREA": "surveyed_area.gpkg",
    "GEOLOGY": "geology.gpkg",
    "SOILS": "soil.gpkg",
    "LAND_COVER": "landcover.tif",
    "NDVI": "ndvi_2011.tif",
    "EARTHQUAKES": "earthquakes.csv",
    **{name: f"{name.lower()}.tif" for name in ("RED", "NIR", "RAINFALL")},
    **{name: f"{name.lower()}.gpkg" for name in ("FAULTS", "RIVERS", "ROADS", "MINES")},
    **{name: f"{name.lower()}.gpkg" for name in ("DISTRICTS", "PLACES", "SITES", "GAUGES")},
    **{f"ROADS_{n}": "roads.gpkg" for n in (1, 2, 3)},
}
COMMON = {
    "elevation",
    "slope",
    "aspect",
    *(f"distance_to_{n}" for n in ("faults", "rivers", "roads")),
}
HEAVY = {"matplotlib", "numba", "scipy", "sklearn", "torch", "xgboost", "jinja2", "nanoarrow"}
SCRIPT = """
from qgis import core, processing

class Mine(core.QgsProcessingAlgorithm):
    name = displayName = lambda self: "mine"
    createInstance = lambda self: Mine()

    def initAlgorithm(self, configuration=None):
        self.addOutput(core.QgsProcessingOutputString("BREAKS"))

    def processAlgorithm(self, parameters, context, feedback):
        return processing.run("lsm:classify", dict(INPUT={dem!r}, OUTPUT="TEMPORARY_OUTPUT"))
"""


def sample_layers(paper, simulated):
    defined = algorithm(paper).parameterDefinition
    return {name: simulated / file for name, file in LAYERS.items() if defined(name)}


def follow(paper, simulated, folder, **settings):
    """Run a workflow through `qgis_process`, and give its outputs, all of which must exist."""
    outputs = destinations(paper, folder)
    outputs |= {"comparison": folder / "comparison.csv"} if "comparison" in outputs else {}
    done = qgis_process(paper, **sample_layers(paper, simulated) | settings, **outputs)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stdout + done.stderr
    assert set(outputs) <= set(json.loads(done.stdout)["results"])
    assert [name for name, path in outputs.items() if not path.exists()] == []
    return outputs


def table(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def factors(path):
    return {factor.name for factor in load_model(path).factors}


def assert_finds_the_landslides(classes, simulated):
    stack = Stack.open(RasterSource(classes))
    places = read_features(VectorSource(simulated / "landslides.gpkg")).xy
    assert np.nanmean(stack.at_points(*places, Progress())) > np.nanmean(stack.read()) + 0.5


def test_bijie(simulated, tmp_path):
    settings = {"SETTINGS": "1,n_estimators,30,3,n_estimators,30", "FOLDS": 3, "RANDOM_FOLDS": 2}
    made = follow("bijie", simulated, tmp_path, MIN_POINTS=6, **settings)
    assert factors(made["model"]) == COMMON | {
        *("plan_curvature", "profile_curvature", "flow_accumulation", "lithology", "soil"),
        *("rainfall", "ndvi", "landcover", "cluster"),
    }
    assert len(table(made["comparison"])) == 4
    assert len(read_features(VectorSource(made["zone_summaries"]))) >= 6
    assert_finds_the_landslides(made["susceptibility_classes"], simulated)


def test_cameron(simulated, tmp_path):
    made = follow("cameron", simulated, tmp_path, FOLDS=2, RANDOM_FOLDS=2)
    assert len(factors(made["model"])) == 10
    assert len(table(made["comparison"])) == 3 * 7
    assert_finds_the_landslides(made["susceptibility_classes"], simulated)


def test_himalaya(simulated, tmp_path):
    dated = {"RAINFALL": simulated / "monthly_rainfall.tif", "NDVI": simulated / "yearly_ndvi.tif"}
    settings = {"FIRST_YEAR": 2001, "YEARS": 7, "SETTINGS": "n_estimators,30", "REFITS": 3}
    folder = follow("himalaya", simulated, tmp_path, **dated, **settings)["maps_by_period"]
    for period in ("2001-2007", "2008-2014", "2015-2021"):
        used = factors(folder / f"model_{period}.lsm")
        assert {"slope", "ndvi", "seismic_index", "distance_to_roads", "lithology"} <= used
        assert "relief" not in used  # it repeats slope, as it did in the study
        assert_finds_the_landslides(folder / f"classes_{period}.tif", simulated)


def test_zhenba(simulated, tmp_path):
    settings = {"SETTINGS": "1,n_estimators,20", "SEARCH_BUDGET": 2, "FOLDS": 2, "SAMPLE_SIZE": 50}
    made = follow("zhenba", simulated, tmp_path, **settings)
    assert len(factors(made["model"])) == 15
    assert len(table(made["comparison"])) == 2
    assert "Training left these factors out" in report_text(made["shap_report"])  # by VIF
    assert len(read_features(VectorSource(made["explained_sites"]))) == 3
    assert_finds_the_landslides(made["susceptibility_classes"], simulated)


def test_zunyi(simulated, tmp_path):
    tracks = [simulated / f"insar_{track}.csv" for track in ("ascending", "descending")]
    settings = {"SETTINGS": "1,n_estimators,30", "DRAWS": 2, "FOLDS": 2, "SAMPLE_SIZE": 50}
    made = follow("zunyi", simulated, tmp_path, TRACKS=tracks, **settings)
    assert len(factors(made["model"])) == 16
    assert len(table(made["comparison"])) == 6
    paths = made["velocity_along_the_slope"], simulated / "velocity.tif"
    kriged, true = (Stack.open(RasterSource(path)).read().ravel() for path in paths)
    assert np.corrcoef(kriged[known := np.isfinite(kriged)], true[known])[0, 1] > 0.5
    assert_finds_the_landslides(made["susceptibility_classes"], simulated)


def test_the_files_are_those_that_the_script_writes():
    shipped = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.model3")}
    stale = [name for name, text in model_files().items() if shipped.pop(name) != text]
    assert (stale, shipped) == ([], {}), "Run: scripts/run python -m scripts.workflows"


@pytest.mark.parametrize("paper", PAPERS)
def test_a_workflow_is_sound_and_described(paper):
    QgsApplication.processingRegistry().providerById("lsm").refreshAlgorithms()
    workflow = algorithm(paper).create()
    assert workflow.validate() == (True, [])
    assert len(workflow.shortHelpString()) > 80
    assert all(p.description() and p.help() for p in workflow.parameterDefinitions())
    asked = [box.parameterName() for box in workflow.orderedParameters()]
    assert [p.name() for p in workflow.parameterDefinitions()][: len(asked)] == asked
    copy = workflow.editable()
    assert (copy.sourceFilePath(), copy.validate()) == ("", (True, []))
    steps = copy.childAlgorithms().values()
    outputs = [output for step in steps for output in step.modelOutputs().values()]
    boxes = [*copy.parameterComponents().values(), *steps, *outputs]
    places = np.array([(box.position().x(), box.position().y()) for box in boxes])
    overlapping = (abs(places[:, None] - places) < (220, 90)).all(axis=-1)
    assert overlapping.sum() == len(boxes)


def test_translation_changes_labels_and_layer_names_but_no_parameter(simulated, monkeypatch):
    names = [parameter.name() for parameter in algorithm("cameron").parameterDefinitions()]
    words = {"Faults": "断层", "Susceptibility classes": "易发性等级", "Logarithm": "对数"}
    monkeypatch.setattr(i18n, "_translations", words)
    workflow = algorithm("cameron").create()
    assert [parameter.name() for parameter in workflow.parameterDefinitions()] == names
    assert workflow.parameterDefinition("FAULTS").description() == "断层"
    assert workflow.parameterDefinition("susceptibility_classes").description() == "易发性等级"
    assert "对数" in workflow.parameterDefinition("TRANSFORMS").options()

    context = QgsProcessingContext()
    context.setProject(project := QgsProject())
    outputs = dict.fromkeys(["susceptibility_index", "comparison", "model"], "TEMPORARY_OUTPUT")
    outputs["susceptibility_classes"] = QgsProcessingOutputLayerDefinition(
        "TEMPORARY_OUTPUT", project
    )
    quick = {"MODEL_TYPES": [4], "TRANSFORMS": [0], "SETTINGS": "", "FOLDS": 2, "RANDOM_FOLDS": 0}
    run("cameron", None, context, **sample_layers("cameron", simulated), **quick, **outputs)
    ((path, details),) = context.layersToLoadOnCompletion().items()
    layer = QgsProcessingUtils.mapLayerFromString(path, context)
    details.postProcessor().postProcessLayer(layer, context, None)
    assert (details.name, len(layer.renderer().classes())) == ("易发性等级", 5)


def test_an_output_that_a_later_step_needs_cannot_be_skipped(simulated, tmp_path):
    outputs = destinations("cameron", tmp_path) | {"model": ""}
    with pytest.raises(QgsProcessingException, match="model"):
        run("cameron", **sample_layers("cameron", simulated), **outputs)
    assert not list(tmp_path.iterdir())


def test_a_skipped_file_is_not_taken_for_the_working_folder(simulated, tmp_path):
    context = QgsProcessingContext()
    given = {"MODEL": "", "FACTORS": str(simulated / "dem.tif"), "OUTPUT": str(tmp_path / "a.tif")}
    with pytest.raises(QgsProcessingException, match="does not exist"):
        algorithm("predict").create().prepareAlgorithm(given, context, None)


def test_the_sample_data_loads_with_the_landslides_on_top(tmp_path):
    context = QgsProcessingContext()
    context.setProject(_project := QgsProject())
    run("sampledata", None, context, SIZE=200, OUTPUT=tmp_path)
    loading = context.layersToLoadOnCompletion()
    ranks = {
        loading[str(tmp_path / file)].layerSortKey: file for file in ("dem.tif", "landslides.gpkg")
    }
    assert (len(loading), ranks[max(ranks)]) == (2, "landslides.gpkg")


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("run native:buffer -- INPUT=lsm:train", set()),
        ("--json help gdal:slope", set()),
        ("run --json lsm:train -", {"train"}),
        ("run model:mine", None),
        ("run script:mine", None),
        ("run another_plugin:tool", None),
        ("run C:/mine.model3", None),
        ("run native", None),
        ("list", None),
    ],
)
def test_a_command_names_what_it_can_reach(command, name):
    assert named_in(command.split()) == name


@pytest.mark.parametrize(
    ("step", "names"), [("native:buffer", {"train"}), ("script:mine", None), ("model:mine", None)]
)
def test_a_model_file_names_what_it_can_reach(step, names, tmp_path):
    model = QgsProcessingModelAlgorithm()
    for name in ("lsm:train", step):
        model.addChildAlgorithm(QgsProcessingModelChildAlgorithm(name))
    model.toFile(path := str(tmp_path / "mine.model3"))
    assert named_in(["run", path]) == names


def test_each_algorithm_is_found_by_its_name():
    assert all(all_algorithms([kind.__name__.lower()]) == [kind] for kind in all_algorithms())


def started(*arguments):
    """What `qgis_process` prints, and the modules that it imports."""
    verbose = os.environ | {"PYTHONVERBOSE": "1"}
    done = subprocess.run(["qgis_process", *arguments], capture_output=True, text=True, env=verbose)
    assert done.returncode == 0, done.stderr[-2000:]
    lines = done.stderr.splitlines()
    return done.stdout, {line.split("'")[1] for line in lines if line.startswith("import '")}


def test_start_up_loads_no_library_and_only_what_the_command_can_reach():
    _, bare = started("help", "native:buffer")
    _, one = started("help", "lsm:train")
    listing, whole = started("list")
    ours = "landslide_susceptibility.algorithms."
    assert [sum(name.startswith(ours) for name in names) for names in (bare, one)] == [0, 2]
    assert not HEAVY & (whole - bare)
    assert not {"numba", "sklearn", "torch", "xgboost"} & bare
    assert all(f"lsm:{name}\t" in listing for name in ["train", *PAPERS])


def test_a_model_file_and_a_script_reach_our_algorithms(simulated, tmp_path):
    printed, loaded = started("help", str(FOLDER / "zhenba.model3"))
    assert "susceptibility_classes" in printed
    assert "landslide_susceptibility.algorithms.insar" not in loaded
    (script := tmp_path / "mine.py").write_text(SCRIPT.format(dem=str(simulated / "dem.tif")))
    printed, _ = started("run", str(script), "--json")
    assert json.loads(printed)["results"]["BREAKS"].count(",") == 3
