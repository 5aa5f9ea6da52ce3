"""Class maps: bytes from 1 (very low) upward, with 0 as no-data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from ..geodata import palette
from ..geodata.factor import Factor, Kind
from ..geodata.features import Features
from ..geodata.grid import Window
from ..geodata.outputs import Staging
from ..geodata.parsing import SHAPEFILE_LETTERS
from ..geodata.raster_writer import raster_writer
from ..geodata.stack import Stack
from ..runtime.arrays import Floats, Integers
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .breaks import raster_breaks, value_breaks
from .options import Scheme

CLASSES_METHOD = "classes"  # the method in the recipe of a class map
FEW_CODES = 12  # up to here, a pass for each is quicker than `bincount`


@dataclass(frozen=True)
class ClassMap:
    stack: Stack
    breaks: Floats
    areas: Floats  # m² in each class


def class_labels(count: int, in_words: bool = True) -> dict[int, str]:
    five = [tr("Very low"), tr("Low"), tr("Moderate"), tr("High"), tr("Very high")]
    named = {2: five[1::2], 3: five[1:4], 4: five[1:], 5: five} if in_words else {}
    numbered = [tr("Class {number}").format(number=n + 1) for n in range(count)]
    return dict(enumerate(named.get(count, numbered), 1))


def class_colours(count: int) -> dict[int, str]:
    return dict(enumerate(palette.ramp(palette.SUSCEPTIBILITY, count), 1))


def class_codes(values: Floats, breaks: Floats) -> Integers:
    """Each value's class, or 0 for NaN."""
    codes = (values == values).astype(np.uint8)
    for upper in breaks.astype(values.dtype):
        codes += values > upper
    return codes


def breaks_text(breaks: Floats) -> str:
    """Comma-separated, with just the digits that give the same classes when typed back."""
    return ",".join(np.format_float_positional(value, trim="-") for value in breaks)


def area_by_code(codes: Integers, areas: Floats, count: int) -> Floats:
    """The area under each of `count` codes from 0. The cells' `areas` broadcast to the codes."""
    if areas.size == 1 and count <= FEW_CODES:
        return np.array([np.count_nonzero(codes == n) for n in range(count)]) * areas.item()
    if areas.size == 1:
        return np.bincount(codes.ravel(), minlength=count) * areas.item()
    return np.bincount(codes.ravel(), np.broadcast_to(areas, codes.shape).ravel(), count)


def classify(index: Stack, scheme: Scheme, output: Path, progress: Progress) -> ClassMap:
    """Class the first band of a raster."""
    finding, writing = progress.split(1, 1)
    return write_classes(index, raster_breaks([index.first()], scheme, finding), output, writing)


def write_classes(index: Stack, breaks: Floats, output: Path, progress: Progress) -> ClassMap:
    count, recipe = len(breaks) + 1, {"method": CLASSES_METHOD, "breaks": breaks_text(breaks)}
    factor = Factor("class", Kind.CATEGORICAL, labels=class_labels(count), recipe=recipe)
    with Staging() as staging:
        staged, colours = staging.path_for(output), class_colours(count)
        areas = write_codes(
            index.first(), lambda v: class_codes(v[0], breaks), factor, colours, staged, progress
        )
        _require_values(index.name, areas, progress)
    return ClassMap(Stack.open(output), breaks, areas)


def write_codes(
    stack: Stack,
    codes_of: Callable[[Floats], Integers],
    factor: Factor,
    colours: dict[int, str],
    output: Path,
    progress: Progress,
) -> Floats:
    """Write a map of codes from 1 upward, and give the m² under each."""

    def work(window: Window, values: Floats) -> tuple[Window, Integers, Floats]:
        codes = codes_of(values)
        return window, codes, area_by_code(codes, stack.grid.cell_areas(window), len(colours) + 1)

    areas = np.zeros(len(colours))
    with raster_writer(output, stack.grid, [factor], colours) as write:
        for window, codes, block_areas in stack.scan(work, progress):
            write(window, codes)
            areas += block_areas[1:]
    return areas


def classify_features(
    features: Features, field: str, scheme: Scheme, progress: Progress
) -> tuple[Features, Floats]:
    """The features with `class` and `class_label`, and the breaks. Each feature counts once."""
    field = features.find(field, field[:SHAPEFILE_LETTERS]) or field
    values = features.require_some().numbers(field)
    breaks = value_breaks(values, scheme, field)
    codes = class_codes(values, breaks)
    _require_values(field, np.bincount(codes, minlength=len(breaks) + 2)[1:], progress)
    if missing := np.count_nonzero(codes == 0):
        message = tr("{count:,} features have no value in “{field}”, and get no class.")
        progress.warn(message.format(count=missing, field=field))
    labels = np.array(["", *class_labels(len(breaks) + 1).values()])[codes]
    classed = {"class": np.ma.masked_equal(codes, 0), "class_label": labels}
    return features.adding(classed), breaks


def _require_values(name: str, sizes: Floats | Integers, progress: Progress) -> None:
    if not sizes.any():
        raise LsmError(tr("“{name}” has 0 values to class. Check the layer.").format(name=name))
    if not sizes.all():
        message = tr(
            "{count} of the classes are empty: no value of “{name}” lies between their breaks."
        )
        progress.warn(message.format(count=np.count_nonzero(sizes == 0), name=name))


def as_classes(classes: Stack) -> Stack:
    """A class map's first band, marked so that resampling never blends its codes."""
    return classes.first().described([replace(classes.bands[0].factor, kind=Kind.CATEGORICAL)])


def code_reader(classes: Stack) -> Callable[[Window], Integers]:
    """Reads a class map as `read_codes` gives it, and straight from the file where it can."""
    band = classes.bands[0]
    as_stored = band.file.is_north_up and band.file.grid.matches(classes.grid)
    if as_stored and band.file.holds_codes(band.number):
        return partial(band.file.read_stored, band.number)
    return lambda window: read_codes(classes.read(window)[0])


def read_codes(values: Floats) -> Integers:
    """A class map's values as bytes, with 0 for no-data."""
    return np.fmax(values, 0).astype(np.uint8)


def class_ranges(breaks: Sequence[float] | Floats) -> list[str]:
    """Each class's span of the index, for a table."""
    edges = [f"{value:.3g}" for value in breaks]
    inner = [f"{low} – {high}" for low, high in pairwise(edges)]
    return [f"≤ {edges[0]}", *inner, f"> {edges[-1]}"]
