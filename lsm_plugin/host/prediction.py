"""Parameters of the algorithms that apply a model."""

from ..runtime.i18n import tr
from .layers import Raster
from .outputs import RasterOutput
from .parameters import Extent, File, Flag, model_file


def trained_model() -> File:
    return model_file(tr("Model"), tr("A trained susceptibility model."))


def factor_stack() -> Raster:
    about = tr("It holds each of the model's factors by name, in any order.")
    return Raster(tr("Factor stack"), about)


def tile_extent() -> Extent:
    about = tr("Map only the cells whose centres lie in it. Abutting extents mosaic exactly.")
    return Extent(tr("Extent"), about)


def accept_mismatch() -> Flag:
    return Flag(
        tr("Accept larger cells or other units than in training"),
        tr("The map may then look too safe, and the model's validation does not hold for it."),
    ).advanced()


def uncertainty_output() -> RasterOutput:
    about = tr("The standard deviation of the index among the models of the validation folds.")
    return RasterOutput(tr("Uncertainty"), about)


def applicability_output() -> RasterOutput:
    about = tr("1 where the factors are like the training data, and 0 where they are not.")
    veil = {1: "#00ffffff", 0: "#a01d2340"}  # over the map, it shades only where that is in doubt
    return RasterOutput(tr("Area of applicability"), about, by_code=veil)
