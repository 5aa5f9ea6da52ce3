"""Every algorithm through each interface, on a simulated area and on one ten times as large.

scripts/run python -m benchmarks.interfaces [ALGORITHM...]
"""

import json
import os
import sys
import tempfile
from pathlib import Path

from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
)
from qgis.PyQt.QtCore import QEventLoop

import landslide_susceptibility
from benchmarks.timing import clock, process
from tests.qgis.running import Study, algorithm, destinations, examples, plain, run

SIDES = 632, 2000
SEED = 7  # an area that nothing was tuned on
PIPED = 'exec qgis_process run "lsm:$0" - < "$1"'


def in_the_toolbox(name, parameters):
    """As the dialog does: on a task, while events are processed."""
    context, feedback, loop = QgsProcessingContext(), QgsProcessingFeedback(), QEventLoop()
    assert algorithm(name).checkParameterValues(parameters, context)[0]
    task, outcome = QgsProcessingAlgRunnerTask(algorithm(name), parameters, context, feedback), []
    task.executed.connect(lambda done, _: (outcome.append(done), loop.quit()))
    QgsApplication.taskManager().addTask(task)
    loop.exec()
    assert outcome == [True], feedback.textLog()


def in_the_modeler(name, parameters):
    model, child = QgsProcessingModelAlgorithm(), QgsProcessingModelChildAlgorithm(f"lsm:{name}")
    for key, value in parameters.items():
        child.addParameterSources(
            key, [QgsProcessingModelChildParameterSource.fromStaticValue(value)]
        )
    model.addChildAlgorithm(child)
    assert model.run({}, QgsProcessingContext(), QgsProcessingFeedback(), {}, False)[1]


def cells(name, study):
    parameters = examples()[name](study) | destinations(name, study.scratch / "timed")
    parameters = {key: plain(value) for key, value in parameters.items()}
    study.made(name)
    (inputs := study.scratch / "inputs.json").write_text(json.dumps({"inputs": parameters}))
    threaded = name != "mapsheet"
    costs = [
        clock(lambda: run(name, **parameters)),
        clock(lambda: in_the_toolbox(name, parameters) if threaded else run(name, **parameters)),
        clock(lambda: in_the_modeler(name, parameters)),
        process("sh", "-c", PIPED, name, inputs),
    ]
    return [" / ".join(f"{cost.seconds:.2f}" for cost in costs), f"{costs[-1].megabytes:.0f}"]


def main(folder):
    studies = [Study(folder / f"data{side}", folder / f"made{side}") for side in SIDES]
    for side, study in zip(SIDES, studies, strict=True):
        run("sampledata", SIZE=side, SEED=SEED, OUTPUT=study.data)
    print("Seconds in Python / Toolbox / Modeler / qgis_process, with every output.\n")
    print("| Algorithm | Small | MB | Ten times as large | MB |\n|---|--:|--:|--:|--:|")
    for name in sys.argv[1:] or sorted(filter(algorithm, examples())):
        print(
            f"| `{name}` |", *(f"{cell} |" for s in studies for cell in cells(name, s)), flush=True
        )


if __name__ == "__main__":
    gdal.UseExceptions()
    application = QgsApplication([], False)
    application.initQgis()
    plugin = landslide_susceptibility.classFactory(None)
    plugin.initProcessing()
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
    os._exit(0)  # Qt crashes when Python destroys its objects in turn
