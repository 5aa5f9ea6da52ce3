from ...lsm_plugin.host.algorithm import Algorithm
from ...lsm_plugin.host.layers import Field, Vector, grid
from ...lsm_plugin.host.outputs import RasterOutput
from ...lsm_plugin.host.parameters import Text
from ...lsm_plugin.runtime.i18n import tr
from ...lsm_plugin.runtime.progress import Progress


class CategoryFactor(Algorithm):
    title = tr("Category factor")
    keywords = tr("rasterize,lithology,geology,land use,soil")
    about = tr(
        "Turns polygons, such as a geological map, into a categorical factor. The field's values "
        "are the labels, and they are kept all the way to the report. A cell takes the class of "
        "the polygon over its centre, and has no value where there is none."
    )

    INPUT = Vector(tr("Polygons"), tr("Geology, soil or land use, for example."), ["polygon"])
    FIELD = Field(tr("Field"), tr("The class of each polygon, as text or a number."), "INPUT")
    GRID = grid()
    NAME = Text(tr("Factor name"), tr("Default: the field's name."), "")
    OUTPUT = RasterOutput(tr("Categories"), tr("Codes with their labels."))

    def execute(self, progress: Progress) -> None:
        from ...lsm_plugin.factors.categories import category_factor
        from ...lsm_plugin.geodata.stack import Stack
        from ...lsm_plugin.geodata.vector_reader import read_features

        (reading, drawing), target = progress.split(1, 4), Stack.open(self.GRID).grid
        polygons = read_features(self.INPUT, [self.FIELD], reading)
        category_factor(polygons, self.FIELD, target, self.NAME, self.OUTPUT, drawing)
