"""A model applied to every cell of a stack, or to every row of a layer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from ..geodata.extent import Extent
from ..geodata.factor import INDEX_METHOD, Factor, Kind
from ..geodata.features import Features
from ..geodata.grid import Window
from ..geodata.outputs import Staging
from ..geodata.raster_writer import raster_writer
from ..geodata.sources import VectorSource
from ..geodata.stack import Stack
from ..geodata.vector_reader import read_batches
from ..geodata.vector_writer import write_features
from ..runtime.arrays import Floats
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..runtime.threads import cancellable
from .applicability import INSIDE, OUTSIDE, Applicability
from .counting import MapCounts
from .matching import matched, matched_fields
from .model import Model
from .predictor import Predictor

INDEX, UNCERTAINTY, APPLICABILITY = "susceptibility", "uncertainty", "applicability"


type Results = dict[str, Floats]


def predict_map(
    model: Model,
    stack: Stack,
    output: Path,
    progress: Progress,
    extent: Extent | None = None,
    uncertainty: Path | None = None,
    applicability: Path | None = None,
    accept_mismatch: bool = False,
) -> MapCounts:
    """Write the index and the other rasters asked for. No cell depends on any other."""
    stack = matched(model, stack, progress, accept_mismatch)
    asked = {INDEX: output, UNCERTAINTY: uncertainty, APPLICABILITY: applicability}
    counts = MapCounts()
    with Staging() as staging, ExitStack() as files:
        evaluate = _evaluator(model, bool(uncertainty), bool(applicability), progress)
        writers = {
            name: files.enter_context(
                raster_writer(staging.path_for(path), stack.grid, [_band(name)], extent=extent)
            )
            for name, path in asked.items()
            if path
        }

        def work(window: Window, values: Floats) -> tuple[Window, Results, MapCounts]:
            return window, *evaluate(values.reshape(len(values), -1))

        for window, results, more in stack.scan(work, progress, extent):
            counts.add(more)
            for name, values in results.items():
                writers[name](window, values)
        if extent is None:  # a tile may well lie in the sea
            counts.require_some(stack.name)
    counts.log(stack.name, progress)
    return counts


def predict_features(
    model: Model,
    source: VectorSource,
    output: Path,
    progress: Progress,
    uncertainty: bool = False,
    applicability: bool = False,
) -> MapCounts:
    """Copy a layer, with the index from its fields, and the other fields asked for."""
    counts, (reading, _) = MapCounts(), progress.split(9, 1)  # the last batch is still to write

    def predicted(batch: Features) -> Features:
        values = matched_fields(model, batch)
        results, more = cancellable(lambda: evaluate(values), progress)
        counts.add(more)
        for name in filter(None, map(batch.find, results)):
            message = tr("The field “{field}” of “{name}” is replaced in the output.")
            progress.warn(message.format(field=name, name=source.name))
        return batch.with_columns(results)

    def batches() -> Iterator[Features]:
        yield from map(predicted, read_batches(source, None, reading))
        counts.require_some(source.name)

    evaluate = _evaluator(model, uncertainty, applicability, progress)
    write_features(output, batches(), progress.still())
    counts.log(source.name, progress)
    return counts


def _evaluator(
    model: Model, uncertainty: bool, applicability: bool, progress: Progress
) -> Callable[[Floats], tuple[Results, MapCounts]]:
    measures: dict[str, Callable[[Floats], Floats]] = {INDEX: model.predictor.predict}
    if uncertainty:
        folds = _folds(model)
        measures[UNCERTAINTY] = lambda values: _spread(folds, values)
    if applicability:
        measures[APPLICABILITY] = cancellable(lambda: Applicability.of(model), progress)

    def evaluate(values: Floats) -> tuple[Results, MapCounts]:
        results = {name: measure(values) for name, measure in measures.items()}
        counts = MapCounts.of(model, values, results[INDEX])
        if applicability:
            counts.outside = int(np.count_nonzero(results[APPLICABILITY] == OUTSIDE))
        return results, counts

    # Lays out the trees once, rather than on each thread.
    cancellable(lambda: evaluate(np.empty((len(model.factors), 0), np.float32)), progress)
    return evaluate


def _folds(model: Model) -> list[Predictor]:
    if len(model.folds) < 2:
        message = tr(
            "Uncertainty is the spread among the folds' models, and this model holds {count}. "
            "Train it with at least 2 folds, or skip this output."
        )
        raise LsmError(message.format(count=len(model.folds)))
    return list(model.folds)


def _spread(folds: Sequence[Predictor], values: Floats) -> Floats:
    """The sample standard deviation of their indices."""
    first = folds[0].predict(values).astype(np.float64)
    total, squares = np.zeros_like(first), np.zeros_like(first)
    for fold in folds[1:]:
        difference = fold.predict(values) - first
        total += difference
        squares += difference**2
    variance = (squares - total**2 / len(folds)) / (len(folds) - 1)
    return np.sqrt(np.maximum(variance, 0)).astype(np.float32)


def _band(name: str) -> Factor:
    if name == APPLICABILITY:
        labels = {INSIDE: tr("Like the training data"), OUTSIDE: tr("Unlike the training data")}
        return Factor(name, Kind.CATEGORICAL, labels=labels)
    return Factor(name, recipe={"method": INDEX_METHOD} if name == INDEX else {})
