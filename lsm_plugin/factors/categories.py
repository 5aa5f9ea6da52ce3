"""Polygons to a categorical factor."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np

from ..geodata.factor import LARGEST_CODE, Factor, Kind, require_few_categories
from ..geodata.features import Features
from ..geodata.grid import Grid, Window
from ..geodata.raster_writer import raster_writer
from ..geodata.stack import Stack, no_overlap
from ..runtime.arrays import Floats
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..runtime.threads import cancellable, in_threads
from ..sampling.outlines import Outlines
from .painting import Painter
from .stacking import report_cover

BELT_CELLS = 2**25  # whose strips are held at once


def category_factor(
    polygons: Features, field: str, grid: Grid, name: str, output: Path, progress: Progress
) -> Stack:
    """A cell takes the class of the last polygon over its centre. `name` defaults to the field."""
    words = polygons.require_some().texts(field)
    if (words == "").all():
        message = tr(
            "“{field}” is empty in all {count:,} features of “{name}”. Choose another field."
        )
        raise LsmError(message.format(field=field, count=len(polygons), name=polygons.name))
    if empty := np.count_nonzero(words == ""):
        message = tr("{count:,} features have no value in “{field}”, and get no class.")
        progress.warn(message.format(count=empty, field=field))
    distinct, places = np.unique(words[words != ""], return_inverse=True)
    require_few_categories(field, len(distinct))
    labels = _labels(distinct.tolist())
    codes = np.array(list(labels), np.float32)[places]
    recipe = {"method": "category", "layer": polygons.name, "field": field}
    factor = Factor(name or field, Kind.CATEGORICAL, "", dict(sorted(labels.items())), recipe)
    tracing, painting = progress.split(1, 4)
    outlines, covered = Outlines.of(polygons.take(words != ""), tracing).to_crs(grid.crs), 0
    with raster_writer(output, grid, [factor]) as write:
        for window, values, known in _painted(outlines, codes, grid, painting):
            write(window, values)
            covered += known
        if not covered:
            raise no_overlap(polygons.name, grid)
    report_cover(factor.name, covered, grid, progress)
    return Stack.open(output)


def _painted(
    outlines: Outlines, codes: Floats, grid: Grid, progress: Progress
) -> Iterator[tuple[Window, Floats, int]]:
    """Each window with its values, and how many cells have one."""

    def paint(painter: Painter, top: int, window: Window) -> tuple[Window, Floats, int]:
        values = painter.painted(window.moved(-top, 0))
        return window, values, int(np.count_nonzero(values == values))

    grouped = groupby(grid.windows(), lambda window: window.row * grid.width // BELT_CELLS)
    belts = [list(windows) for _, windows in grouped]
    for windows, part in zip(belts, progress.evenly(len(belts)), strict=True):
        top, bottom = windows[0].row, windows[-1].row + windows[-1].height
        belt = grid.part(Window(top, 0, bottom - top, grid.width))
        painter = cancellable(partial(Painter, outlines, codes, belt), part)
        yield from in_threads(partial(paint, painter, top), windows, part)


def _labels(words: list[str]) -> dict[int, str]:
    """Whole numbers stay their own codes. Any other values are numbered from 1."""
    plain = all(
        word.isdecimal() and str(int(word)) == word and int(word) < LARGEST_CODE for word in words
    )
    return {int(word): word for word in words} if plain else dict(enumerate(words, 1))
