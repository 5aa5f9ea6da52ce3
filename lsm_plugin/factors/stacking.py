"""Align rasters of any CRS and cell size into one factor stack."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..geodata.attribute_table import column_names, read_labels, require_column
from ..geodata.factor import LARGEST_CODE, Factor, Kind, require_few_categories
from ..geodata.grid import Grid, Window
from ..geodata.raster_writer import raster_writer
from ..geodata.sources import RasterSource
from ..geodata.stack import Band, Stack, no_overlap
from ..runtime.arrays import Floats
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress


def stack_factors(
    continuous: Sequence[RasterSource],
    categorical: Sequence[RasterSource] = (),
    circular: Sequence[RasterSource] = (),
    *,
    output: Path,
    progress: Progress,
    names: Sequence[str] = (),
    label_column: str = "",
    grid: RasterSource | None = None,
) -> Stack:
    """Write the stack on `grid`, or on that of the first layer. `names` has one for each band."""
    layers = open_layers(continuous, categorical, circular, label_column)
    target = Stack.open(grid).grid if grid else layers[0].grid
    stack = layers[0].on(target).joined(*layers[1:])
    return write_stack(_renamed(stack, names), output, progress)


def open_layers(
    continuous: Sequence[RasterSource],
    categorical: Sequence[RasterSource] = (),
    circular: Sequence[RasterSource] = (),
    label_column: str = "",
) -> list[Stack]:
    """Each layer as factors of its kind. Those given as continuous keep the kind that they have."""
    classed = [Stack.open(source) for source in categorical]
    require_column(label_column, [name for layer in classed for name in _columns(layer.bands[0])])
    directions = [Stack.open(source) for source in circular]
    return [
        *map(Stack.open, continuous),
        *(s.described(_categorical(band, label_column) for band in s.bands) for s in classed),
        *(
            s.described(replace(f, kind=Kind.CIRCULAR, unit="°") for f in s.factors)
            for s in directions
        ),
    ]


def with_table_labels(stack: Stack) -> Stack:
    """With each plain band as a categorical factor, if an attribute table names its values."""
    labelled = (_categorical(band, "") for band in stack.bands)
    pairs = zip(labelled, stack.factors, strict=True)
    return stack.described(new if new.labels and not old.labels else old for new, old in pairs)


def write_stack(stack: Stack, output: Path, progress: Progress) -> Stack:
    """Write a stack as one file, and log how many cells each factor lacks."""
    factors, known = stack.factors, np.zeros(len(stack.bands), int)
    codes: dict[int, set[float]] = {
        n: set() for n, factor in enumerate(factors) if factor.kind == Kind.CATEGORICAL
    }

    def survey(
        window: Window, values: Floats
    ) -> tuple[Window, Floats, list[int], list[list[float]]]:
        cells = [band.size - np.count_nonzero(np.isnan(band)) for band in values]
        return window, values, cells, [category_codes(factors[n], values[n]) for n in codes]

    with raster_writer(output, stack.grid, factors) as write:
        for window, values, cells, found in stack.scan(survey, progress):
            write(window, values)
            known += cells
            for (n, seen), new in zip(codes.items(), found, strict=True):
                seen.update(new)
                require_few_categories(factors[n].name, len(seen))
        for name, count in zip(stack.names, known.tolist(), strict=True):
            report_cover(name, count, stack.grid, progress)
    return Stack.open(RasterSource(output, stack.name))


def category_codes(factor: Factor, values: Floats) -> list[float]:
    """The codes among some values, which must be few and whole."""
    flat = values.ravel()
    changes = flat[np.r_[True, flat[1:] != flat[:-1]]]  # far fewer to sort
    codes = np.unique(changes[~np.isnan(changes)])
    require_few_categories(factor.name, len(codes))
    if (bad := codes[(codes != np.round(codes)) | (abs(codes) >= LARGEST_CODE)]).size:
        message = tr(
            "“{name}” holds {value:g}, but categories must be whole numbers below {limit:,}. "
            "Give it as a continuous factor, or recode it."
        )
        raise LsmError(message.format(name=factor.name, value=bad[0], limit=LARGEST_CODE))
    return codes.tolist()


def report_cover(name: str, known: int, grid: Grid, progress: Progress) -> None:
    """Log how many cells a factor lacks, and refuse one that lacks all."""
    if not known:
        raise no_overlap(name, grid)
    if known < grid.cells:
        message = tr("“{name}” has no value in {missing:,} of the grid's {cells:,} cells.")
        progress.info(message.format(name=name, missing=grid.cells - known, cells=grid.cells))


def _columns(band: Band) -> list[str]:
    with band.file.opened() as dataset:
        return column_names(dataset.GetRasterBand(band.number))


def _categorical(band: Band, label_column: str) -> Factor:
    with band.file.opened() as dataset:
        labels = band.factor.labels or read_labels(dataset.GetRasterBand(band.number), label_column)
    return replace(band.factor, kind=Kind.CATEGORICAL, labels=labels)


def _renamed(stack: Stack, names: Sequence[str]) -> Stack:
    if names and len(names) != len(stack.bands):
        message = tr(
            "{names} names were given for {bands} bands ({present}). Give one for each band, "
            "in that order; an empty one keeps the band's name."
        )
        present = ", ".join(band.factor.name for band in stack.bands)
        raise LsmError(message.format(names=len(names), bands=len(stack.bands), present=present))
    pairs = zip(stack.bands, names or [""] * len(stack.bands), strict=True)
    return stack.described(replace(b.factor, name=name or b.factor.name) for b, name in pairs)
