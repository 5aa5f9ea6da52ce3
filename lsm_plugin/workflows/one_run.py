"""From a DEM and an inventory to a classed, validated map, by the same functions as the steps."""

from dataclasses import dataclass, replace
from pathlib import Path

from ..geodata.sources import RasterSource, VectorSource
from ..geodata.stack import Stack
from ..geodata.vector_reader import read_features
from ..geodata.vector_writer import write_features
from ..maps.classes import classify
from ..maps.options import Scheme
from ..models.learning import Spec
from ..models.mapping import predict_map
from ..models.model_file import save_model
from ..models.options import ModelType
from ..report.one_run_verdict import OneRun, verdict_of
from ..report.record import ReportFile
from ..runtime.progress import Progress
from ..sampling.options_table import Columns
from ..sampling.samples import build_samples
from ..sampling.settings import Sampling
from ..sampling.table_reader import read_table
from ..training.choosing import type_for
from ..training.training import Training, train
from .deriving import derive_factors, workspace
from .recipe import Layers, ratio_for


@dataclass(frozen=True)
class Destinations:
    index: Path
    classes: Path | None = None
    model: Path | None = None
    report: ReportFile | None = None
    stack: Path | None = None
    samples: Path | None = None
    uncertainty: Path | None = None
    applicability: Path | None = None


def map_susceptibility(
    layers: Layers,
    inventory: VectorSource,
    to: Destinations,
    progress: Progress,
    area: VectorSource | None = None,
    velocity: RasterSource | None = None,
    model_type: ModelType = ModelType.RECOMMENDED,
    seed: int = 42,
) -> Training:
    """Every cell that has all the factors is mapped. `area` limits only sampling and scoring."""
    stages = progress.split(3, 1, 0.5, 5, 5, 1, 3 if to.report else 0)
    deriving, sampling, reading, fitting, predicting, classing, reporting = stages
    spec = Spec(type_for(model_type, velocity is not None))
    landslides = read_features(inventory).require_some()
    with workspace(to.index.parent) as folder:
        stack = derive_factors(layers, spec.model_type, to.stack or folder / "stack.tif", deriving)
        assumptions = list(progress.warnings)
        settings = Sampling(ratio=ratio_for(spec.model_type, len(landslides)), seed=seed)
        samples = build_samples(stack, landslides, area, settings, sampling)
        rows = replace(samples.features, name=landslides.name)  # errors name the user's layer
        table = read_table(rows, Columns(), stack, velocity, reading)
        training = train(table, spec, None, seed, fitting)
        applicability = to.applicability or (folder / "applicability.tif" if to.report else None)
        counts = predict_map(
            training.model, stack, to.index, predicting, None, to.uncertainty, applicability
        )
        if to.model:
            save_model(training.model, to.model)
        if to.samples:
            write_features(to.samples, samples.features, progress.still())
        classes = None
        if to.classes or to.report:
            path = to.classes or folder / "classes.tif"
            classes = classify(Stack.open(to.index), Scheme(), path, classing)
        run = OneRun(
            stack, samples, training, counts, classes, assumptions, applicability, velocity
        )
        for sentence in verdict_of(run):
            progress.info(sentence.text)
        if to.report:
            from ..report.one_run_report import write_one_run_report

            write_one_run_report(run, to.report, reporting)
    return training
