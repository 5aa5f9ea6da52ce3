"""What a printed map sheet shows besides the classes."""

from pathlib import Path

import numpy as np
from osgeo import gdal

from ..geodata.crs import horizontal
from ..geodata.extent import Extent
from ..geodata.faults import writing
from ..geodata.features import Features
from ..geodata.grid import Grid, extent_in
from ..geodata.stack import Stack
from ..geodata.tracing import traced
from ..geodata.warping import memory_raster
from ..maps.class_key import class_key
from ..maps.classes import as_classes, class_colours
from ..maps.map_validation import require_agreement
from ..models.applicability import OUTSIDE
from ..models.model import Model
from ..report.map_figures import class_image, hillshade, shaded
from ..report.verdict import Sentence, index_caveat, model_verdict
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress

SHADE_CELLS = 2400  # a side: 300 dots an inch on A4
HATCH_CELLS = 400  # finer patches are too small to hatch


def legend_labels(classes: Stack, model: Model | None, progress: Progress) -> dict[int, str]:
    """Where the map does not say which way it runs, the model's landslides may."""
    counting, checking = progress.evenly(2)
    key = class_key(classes, counting)
    if model and not key.is_known:
        require_agreement(classes, model, checking)
    return key.names


def write_shaded_classes(
    classes: Stack, count: int, dem: Stack, output: Path, progress: Progress
) -> None:
    """The classes over a hillshade, as a colour image."""
    grid, (codes, elevation) = (
        as_classes(classes).joined(dem.first()).overview(progress, SHADE_CELLS)
    )
    pixels = shaded(class_image(codes, class_colours(count)), hillshade(grid, elevation))
    with writing(output.name):
        image = memory_raster(np.moveaxis(pixels, -1, 0).copy(), grid.geotransform, grid.crs)
        gdal.Translate(str(output), image, creationOptions=["PHOTOMETRIC=RGB", "ALPHA=YES"])


def sheet_frame(grid: Grid) -> Extent:
    """The map's extent in its own CRS or, since degrees would distort it, in its UTM zone."""
    if not horizontal(grid.crs).IsGeographic():
        return grid.extent
    west, south, east, north, _ = extent_in(grid.extent, "EPSG:4326")
    zone = int(((west + east) / 2 + 180) % 360 // 6) + 1
    return extent_in(grid.extent, f"EPSG:{(32600 if south + north > 0 else 32700) + zone}")


def outside_applicability(applicability: Stack, classes: Stack, progress: Progress) -> Features:
    """Polygons round the ground that is mostly unlike the training data."""
    step = max(classes.grid.whole.shape) // HATCH_CELLS + 1
    grid, values = as_classes(applicability).on(classes.grid.coarsened(step)).overview(progress)
    if not np.isin(values[~np.isnan(values)], (0, 1)).all():
        message = tr("“{name}” holds values other than 0 and 1. Give the area of applicability.")
        raise LsmError(message.format(name=applicability.name))
    outside = (values[0] == OUTSIDE).astype(np.uint8)
    return Features.concatenate(list(traced(outside, grid, "outside", progress.still())))


def sheet_verdict(model: Model | None, classes: Stack) -> list[Sentence]:
    if model is None:
        unknown = tr("No model was given with this map, so its accuracy is not stated.")
        return [Sentence(unknown, True), index_caveat()]
    stated = classes.bands[0].factor.recipe.get("breaks")
    breaks = np.array(stated.split(","), np.float32) if stated else None
    return [*model_verdict(model, breaks), index_caveat()]
