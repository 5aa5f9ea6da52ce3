"""SHAP values for every cell of a stack."""

import math
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from ..geodata.extent import Extent
from ..geodata.factor import Factor, Kind
from ..geodata.grid import WINDOW_CELLS, Grid, Window
from ..geodata.outputs import Staging
from ..geodata.raster_writer import raster_writer
from ..geodata.stack import WINDOW_VALUES, Stack
from ..models.counting import MapCounts
from ..models.matching import matched
from ..models.model import Model
from ..runtime.arrays import Floats
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .explainer import Explainer
from .options import EVALUATIONS
from .rows import fitted_rows, reference_rows
from .wording import duration, sampling_sentence, scale_name

NOTHING_RAISES = 0
TRIAL_EFFORT, MOST_TRIAL_ROWS = 0.2, 4096


def shap_map(
    model: Model,
    stack: Stack,
    output: Path,
    progress: Progress,
    dominant: Path | None = None,
    extent: Extent | None = None,
    cell_size: float | None = None,
    seed: int = 42,
    evaluations: int = EVALUATIONS,
    accept_mismatch: bool = False,
) -> float:
    """Write a band for each factor, and give the base value that they add to.

    With a `cell_size` in metres, each larger cell takes the values of the cell at its centre:
    averaging the factors instead would explain ground that does not exist.
    """
    stack, counts = matched(model, stack, progress, accept_mismatch), MapCounts()
    grid = _output_grid(stack.grid, cell_size, progress).cropped(extent)
    explainer = Explainer(model.predictor, reference_rows(model), seed, evaluations)
    _announce(explainer, fitted_rows(model), grid.cells, progress.still())
    windows = grid.windows(min(WINDOW_CELLS, WINDOW_VALUES // len(model.factors)))
    with Staging() as staging, ExitStack() as files:
        write = files.enter_context(raster_writer(staging.path_for(output), grid, _bands(model)))
        write_dominant = dominant and files.enter_context(
            raster_writer(staging.path_for(dominant), grid, [_dominant_band(model)])
        )
        for window, part in zip(windows, progress.split(*(w.cells for w in windows)), strict=True):
            values = _read(stack, grid, window, part.still())
            shap = explainer.explain(values, part).shap
            counts.add(MapCounts.of(model, values, shap[0]))
            write(window, shap)
            if write_dominant:
                write_dominant(window, _dominant(shap))
        if extent is None:
            counts.require_some(stack.name)
    counts.log(stack.name, progress)
    return explainer.base


def _output_grid(grid: Grid, cell_size: float | None, progress: Progress) -> Grid:
    if not cell_size:
        return grid
    step = min(max(round(cell_size / grid.cell_size), 1), max(grid.whole.shape))
    if not math.isclose(step * grid.cell_size, cell_size, rel_tol=0.01):
        message = tr("The cell size is {size:,.4g} m, the nearest multiple of the stack's.")
        progress.info(message.format(size=step * grid.cell_size))
    return grid.coarsened(step)


def _read(stack: Stack, grid: Grid, window: Window, progress: Progress) -> Floats:
    """The stack at the centres of a window's cells, as (factors, cells)."""
    fine, step = stack.grid, round(grid.dx / stack.grid.dx)
    top, left = round((fine.top - grid.top) / fine.dy), round((grid.left - fine.left) / fine.dx)
    if step == 1:
        return stack.read(window.moved(top, left)).reshape(len(stack.bands), -1)
    rows, cols = np.mgrid[window.slices].reshape(2, -1) * step + step // 2
    rows, cols = np.minimum(rows + top, fine.height - 1), np.minimum(cols + left, fine.width - 1)
    return stack.at_cells(rows, cols, progress)


def _announce(explainer: Explainer, rows: Floats, cells: int, progress: Progress) -> None:
    """Say how long it will take, from a short trial on training rows."""
    seconds, count = explainer.effort * cells, TRIAL_EFFORT / explainer.effort
    if not explainer.is_exact or seconds > 100 * TRIAL_EFFORT:
        count = int(min(max(count, 16 if not explainer.is_exact else 1024), MOST_TRIAL_ROWS))
        explainer.explain(rows[:, :1], progress)  # the first call may compile
        start = time.perf_counter()
        error = explainer.explain(rows[:, np.arange(count) % rows.shape[1]], progress).error
        seconds = (time.perf_counter() - start) * cells / count
        if error is not None:
            progress.info(sampling_sentence(float(np.sqrt((error**2).mean(axis=1)).max())))
    message = tr(
        "Expected time for {cells:,} cells: about {time}, or less if some are no-data. "
        "A smaller extent or a larger cell size is quicker."
    )
    progress.info(message.format(cells=cells, time=duration(seconds)))


def _bands(model: Model) -> list[Factor]:
    """They bear the factors' names, so a tag keeps them from being taken for the factors."""
    unit, recipe = scale_name(model.predictor.link), {"method": "shap", "transform": "shap"}
    return [Factor(name, unit=unit, recipe=recipe) for name in model.names]


def _dominant_band(model: Model) -> Factor:
    labels = {NOTHING_RAISES: tr("no factor raises it")} | dict(enumerate(model.names, 1))
    return Factor("dominant", Kind.CATEGORICAL, labels=labels)


def _dominant(shap: Floats) -> Floats:
    highest = shap.max(axis=0)
    codes = np.where(highest > 0, shap.argmax(axis=0) + 1, NOTHING_RAISES)
    return np.where(np.isnan(highest), np.nan, codes).astype(np.float32)
