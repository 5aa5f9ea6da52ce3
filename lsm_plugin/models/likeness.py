"""Whether a stack's factors were made as those that a model was trained on."""

import re
from collections.abc import Iterator

from ..factors.rates import LENGTHS
from ..factors.topography.dem import height_unit
from ..factors.topography.terrain_recipes import is_terrain
from ..geodata.factor import Factor
from ..geodata.stack import Stack
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .model import Model

CELL_TOLERANCE = 0.05  # cells in degrees differ by a few percent within one region
COARSEST = 1.3  # at 1.5 times the cells of training, a quarter of the susceptible ground vanished
TERRAIN_SETTINGS = ("factor", "radius", "outer_radius", "stream_area")
SYMBOLS = {
    **LENGTHS,
    "°": "deg(ree)?s?",
    "%": "percent",
    "/yr": "(/|per)(a|y(ea)?r?s?)$",
}


def require_alike(model: Model, stack: Stack, progress: Progress, lenient: bool) -> None:
    """For a stack in the model's order. Unless `lenient`, what may look too safe is an error."""
    for known, given in zip(model.factors, stack.factors, strict=True):
        _require_same_meaning(known, given, stack.name)
    for doubt, grave in (*_other_units(model, stack), *_other_cells(model, stack)):
        if grave and not lenient:
            message = tr("{doubt} To go on all the same, turn on ACCEPT_MISMATCH.")
            raise LsmError(message.format(doubt=doubt))
        progress.warn(doubt)


def _require_same_meaning(known: Factor, given: Factor, name: str) -> None:
    if _tags(known) != _tags(given):
        message = tr(
            "“{factor}” in “{name}” is not transformed or ranked as it was in training. Give the "
            "factors as they were given in training: the model applies its own transforms."
        )
        raise LsmError(message.format(factor=known.name, name=name))
    if is_terrain(known) and is_terrain(given) and _settings(known) != _settings(given):
        message = tr(
            "“{factor}” in “{name}” was made with {given}, but with {known} for training. "
            "Give the model to Terrain factors, which then makes the factors that it needs."
        )
        settings = {"given": _settings(given), "known": _settings(known)}
        raise LsmError(message.format(factor=known.name, name=name, **settings))


def _other_units(model: Model, stack: Stack) -> Iterator[tuple[str, bool]]:
    for known, given in zip(model.factors, stack.factors, strict=True):
        if known.unit and given.unit and _unit(known) != _unit(given):
            message = tr(
                "“{factor}” is in {given} in “{name}”, and was in {known} in training. "
                "Convert it, unless these are the same unit."
            )
            units = {"given": given.unit, "known": known.unit}
            yield message.format(factor=known.name, name=stack.name, **units), True


def _unit(factor: Factor) -> object:
    unit = "".join(factor.unit.casefold().split())
    for symbol, words in SYMBOLS.items():
        unit = re.sub(words, symbol, unit)
    return unit if re.search("[0-9²³/]", unit) else height_unit(unit) or unit


def _tags(factor: Factor) -> object:
    """What changes the meaning of a factor's values while it keeps its name."""
    return dict(factor.recipe) if factor.from_inventory else factor.recipe.get("transform")


def _settings(terrain: Factor) -> str:
    recipe = terrain.recipe
    return ", ".join(f"{key} = {recipe[key]}" for key in TERRAIN_SETTINGS if key in recipe)


def _other_cells(model: Model, stack: Stack) -> Iterator[tuple[str, bool]]:
    """Of the stack, and of the DEM that each terrain factor was made from before any resampling."""
    pairs = zip(model.factors, stack.factors, strict=True)
    sizes = [(_dem_cell_size(known), _dem_cell_size(given)) for known, given in pairs]
    for known, given in [(model.cell_size, stack.grid.cell_size), *sizes]:
        if known and given and abs(given / known - 1) > CELL_TOLERANCE:
            message = tr(
                "The factors in “{name}” have a cell size of {given:.4g} m, but the model was "
                "trained on {known:.4g} m. Factors change with the cell size, and larger cells "
                "make slopes look gentler and safer. Make the factors on cells of {known:.4g} m, "
                "or train on cells of {given:.4g} m."
            )
            yield (
                message.format(name=stack.name, given=given, known=known),
                given > COARSEST * known,
            )


def _dem_cell_size(factor: Factor) -> float | None:
    size = factor.recipe.get("cell_size")
    return size if is_terrain(factor) and isinstance(size, int | float) else None
