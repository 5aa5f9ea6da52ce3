"""Score any index or class map against an inventory."""

import math
from dataclasses import dataclass

import numpy as np

from ..geodata.crs import transform_points
from ..geodata.features import Features
from ..geodata.grid import Grid, Window
from ..geodata.stack import Stack
from ..models.model import FITTED, LABEL, Model
from ..runtime.arrays import Floats, Integers, Mask
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..sampling.cell_set import CellSet, cell_centres
from ..sampling.inventory import LandslideCells, Layer, read_inventory
from ..sampling.survey import survey
from ..validation.auc import Estimate, auc, estimate, ranking
from ..validation.blocks import cut_blocks, distance_to
from ..validation.curves import rate_curve
from ..validation.folds import LEAST_LANDSLIDES
from .breaks import raster_breaks
from .class_key import is_ours, own_labels
from .class_table import ClassTable
from .classes import area_by_code, class_codes, class_labels
from .options import MOST_CLASSES, Method, Scheme

GROUND_CELLS = 250_000  # the AUC of a larger map is then within about 0.001 of that of all cells
BLOCKS = 20
BACKWARDS = 0.4  # an AUC
ALL, FITTED_ONES, NEW = "all", "fitted", "new"


@dataclass(frozen=True)
class Score:
    """Of one set of landslides."""

    auc: Estimate
    curve: Floats
    classes: ClassTable

    @property
    def count(self) -> int:
        return int(self.classes.landslides.sum())


@dataclass(frozen=True)
class MapValidation:
    scores: dict[str, Score]  # of all landslides; given a model, of any fitted and any new ones
    breaks: Floats
    codes: Floats | None  # a class map's own values

    @property
    def headline(self) -> Score:
        """Only new landslides test a map, so they are the ones that count where there are any."""
        return self.scores.get(NEW, self.scores[ALL])

    def table(self) -> Features:
        classes = self.scores[ALL].classes
        area = classes.ground / 1e6
        codes = np.arange(1, len(area) + 1) if self.codes is None else self.codes
        columns = {
            "class": codes if (codes % 1).any() else codes.astype(np.int64),
            "label": np.array(classes.labels),
            "up_to": np.append(self.breaks, np.nan if self.codes is None else self.codes[-1]),
            "area_km2": area,
            "area_share": classes.ground_share,
        }
        for name, score in self.scores.items():
            ending = "" if name == ALL else f"_{name}"
            columns[f"landslides{ending}"] = score.classes.landslides
            columns[f"landslide_share{ending}"] = score.classes.landslide_share
            columns[f"density{ending}"] = score.classes.density
            columns[f"fr{ending}"] = score.classes.frequency_ratio
        return Features("classes", columns)


def validate_map(
    stack: Stack,
    inventory: Layer,
    area: Layer | None,
    model: Model | None,
    scheme: Scheme,
    seed: int,
    progress: Progress,
) -> MapValidation:
    """Each landslide counts once, at a random cell inside it: its highest would flatter any map."""
    reading, surveying, picking, cutting, measuring = progress.split(1, 2, 1, 2, 1)
    stack, rng = _one_band(stack), np.random.default_rng(seed)
    named = own_labels(stack)
    found = survey(stack, read_inventory(inventory, reading), area, surveying)
    slides = found.cells.one_each(rng).cell
    cells = np.concatenate([slides, np.sort(found.ground.draw(GROUND_CELLS, rng))])
    places = np.divmod(cells, stack.grid.width)
    index, label = stack.at_cells(*places, picking)[0], np.arange(len(cells)) < len(slides)
    codes = None if scheme.method == Method.GIVEN else _class_values(stack, index, cutting)
    breaks = raster_breaks([stack], scheme, cutting) if codes is None else codes[:-1]
    labels = _labels(named, codes, len(breaks) + 1)
    areas = _class_areas(stack, found.ground, breaks, measuring)
    points = np.column_stack(places[::-1]) * stack.grid.cell_metres
    block = cut_blocks(points, 1.0 * ~label, BLOCKS, 0)  # of equal ground, so that few cut a clump

    def score(chosen: Mask) -> Score:
        rows = np.concatenate([chosen, ~label[len(slides) :]])
        ranked = ranking(label[rows], index[rows], np.zeros_like(block[rows]), block[rows])
        values = index[rows & label]
        counts = np.bincount(class_codes(values, breaks), minlength=len(labels) + 1)[1:]
        curve = rate_curve(values, index[~label])
        return Score(estimate([ranked]), curve, ClassTable(labels, areas, counts))

    sets = {ALL: label[label]}
    if model:
        fitted = fitted_landslides(model, found.cells, stack.grid)
        sets |= {FITTED_ONES: fitted, NEW: ~fitted}
    scores = {name: score(chosen) for name, chosen in sets.items() if chosen.any()}
    if scores[ALL].auc.high < 0.5:
        progress.warn(reversal())
    return MapValidation(scores, breaks, codes)


def reversal() -> str:
    return tr(
        "Landslides favour the map's low values. Check whether it runs the other way: higher "
        "values must mean more susceptible ground."
    )


def require_agreement(classes: Stack, model: Model, progress: Progress) -> None:
    """A map that a model made cannot be low at that model's own landslides."""
    table, crs = model.table, model.record.get("crs", "")
    if not ({"x", "y", LABEL} <= set(table) and isinstance(crs, str)):
        return
    places = transform_points(crs or classes.grid.crs, classes.grid.crs, table["x"], table["y"])
    (codes,) = classes.first().at_points(*places, progress)
    label, codes = table[LABEL][codes == codes] == 1, codes[codes == codes]
    if min(label.sum(), (~label).sum()) >= LEAST_LANDSLIDES and auc(label, codes) < BACKWARDS:
        message = tr(
            "The model's landslides lie in the low classes of “{name}”. Give the model that made "
            "it or, if it runs the other way, renumber it with Reclassify by table."
        )
        raise LsmError(message.format(name=classes.name))


def fitted_landslides(model: Model, cells: LandslideCells, grid: Grid) -> Mask:
    """Which landslides hold one of the model's landslide samples, to within a cell."""
    table, crs = model.table, model.record.get("crs", "")
    if not ({"x", "y", LABEL} <= set(table) and isinstance(crs, str)) or "area" in table:
        message = tr(
            "The model does not record where its landslides are, since it was fitted on polygons "
            "or on a table without coordinates. Leave MODEL empty."
        )
        raise LsmError(message)
    rows = (table[LABEL] == 1) & (table.get(FITTED, True) == 1)
    own = np.column_stack(
        transform_points(crs or grid.crs, grid.metric_crs, table["x"][rows], table["y"][rows])
    )
    centres = transform_points(grid.crs, grid.metric_crs, *cell_centres(grid, cells.cell))
    reach = math.hypot(*grid.cell_metres) / 2
    if model.cell_size and not math.isclose(model.cell_size, grid.cell_size, rel_tol=1e-3):
        reach += model.cell_size / math.sqrt(2)
    own = own[np.isfinite(own).all(axis=1)]
    near = np.isfinite(distance_to(own, np.column_stack(centres), reach * 1.001))
    return np.isin(cells.landslides, cells.owner[near])


def _one_band(stack: Stack) -> Stack:
    if len(stack.bands) > 1:
        message = tr(
            "“{name}” has {count} bands, and a map has 1. Choose the index or its classes."
        )
        raise LsmError(message.format(name=stack.name, count=len(stack.bands)))
    return stack


def _class_values(stack: Stack, sample: Floats, progress: Progress) -> Floats | None:
    """The values of a map that has few enough to be classes, however they are numbered."""
    factor = stack.bands[0].factor
    if is_ours(stack) and len(factor.labels) > 1:
        return np.array(sorted(factor.labels), np.float32)
    if len(np.unique(sample)) > MOST_CLASSES:
        return None
    parts = stack.scan(lambda _, v: np.unique(v[v == v])[: MOST_CLASSES + 1], progress)
    if len(values := np.unique(np.concatenate(list(parts)))) == 1:
        message = tr(
            "Every cell of “{name}” is {value:g}, so it ranks nothing. Choose another map."
        )
        raise LsmError(message.format(name=stack.name, value=values[0]))
    return values if len(values) <= MOST_CLASSES else None


def _labels(named: dict[int, str], codes: Floats | None, count: int) -> list[str]:
    if codes is None:
        return list(class_labels(count).values())
    return [named.get(code, f"{code:g}") for code in codes.tolist()]


def _class_areas(stack: Stack, ground: CellSet, breaks: Floats, progress: Progress) -> Floats:
    def measure(window: Window, values: Floats) -> Floats:
        codes: Integers = class_codes(values[0], breaks) * ground.mask(window)
        return area_by_code(codes, stack.grid.cell_areas(window), len(breaks) + 2)[1:]

    return np.sum(list(stack.scan(measure, progress)), axis=0)
