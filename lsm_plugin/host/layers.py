"""Parameters that hold layers, or their bands and fields."""

from collections.abc import Sequence
from typing import Any, Literal, override

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterBand,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterRasterLayer,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..geodata.sources import RasterSource, Source, VectorSource
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from .call import Call, Input
from .layer_sources import raster_source, vector_source

type Shape = Literal["point", "line", "polygon", "table"]

SOURCE_TYPES = {
    "point": Qgis.ProcessingSourceType.VectorPoint,
    "line": Qgis.ProcessingSourceType.VectorLine,
    "polygon": Qgis.ProcessingSourceType.VectorPolygon,
    "table": Qgis.ProcessingSourceType.Vector,
}
ANY_SHAPE: tuple[Shape, ...] = ("point", "line", "polygon")


class Raster(Input[RasterSource]):
    @override
    def define(self) -> QgsProcessingParameterRasterLayer:
        return QgsProcessingParameterRasterLayer(self.name, self.label)

    @override
    def read(self, call: Call) -> RasterSource:
        return raster_source(call, _loaded(call, self, call.get("RasterLayer", self.name)))

    @override
    def shown(self, value: RasterSource) -> str:
        return _shown([value])


class Band(Input[int]):
    """A band of the raster parameter `parent`; the first by default."""

    def __init__(self, label: str, about: str, parent: str) -> None:
        super().__init__(label, about)
        self.parent = parent

    @override
    def define(self) -> QgsProcessingParameterBand:
        return QgsProcessingParameterBand(self.name, self.label, 1, self.parent)

    @override
    def read(self, call: Call) -> int:
        return call.get("Int", self.name)


class LayerList(QgsProcessingParameterMultipleLayers):
    @override
    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        if context and self.layerType() == Qgis.ProcessingSourceType.Raster:
            _load_as_rasters(value, context)
        return super().checkValueIsAcceptable(value, context)


def _load_as_rasters(given: Any, context: QgsProcessingContext) -> None:
    """QGIS tries each file of a list as vectors first, opened for writing, which fills a truncated
    NetCDF file with zeros for good. It does not once the layer is loaded."""
    for path in given if isinstance(given, list) else [given]:
        if isinstance(path, str):
            hint = QgsProcessingUtils.LayerHint.Raster
            QgsProcessingUtils.mapLayerFromString(path, context, True, hint)


class _Layers[S: Source](Input[list[S]]):
    """Several layers. If optional, it is an empty list when left empty."""

    kind: Qgis.ProcessingSourceType

    def __init__(self, label: str, about: str, required: bool = False) -> None:
        super().__init__(label, about)
        self.required = required

    @override
    def define(self) -> LayerList:
        return LayerList(self.name, self.label, self.kind, optional=not self.required)

    def layers(self, call: Call) -> list[Any]:
        given = call.given(self.name)
        layers = call.get("LayerList", self.name) if given is not None else []
        if given is not None and len(layers) < (len(given) if isinstance(given, list) else 1):
            _loaded(call, self, None)  # QGIS leaves out what it cannot load
        return layers

    @override
    def shown(self, value: list[S]) -> str:
        return _shown(value)


class Rasters(_Layers[RasterSource]):
    kind = Qgis.ProcessingSourceType.Raster

    @override
    def read(self, call: Call) -> list[RasterSource]:
        _load_as_rasters(call.given(self.name), call.context)
        # In a list, QGIS may open NetCDF as a mesh, and a GeoPackage as its vectors.
        layers = [
            layer
            if isinstance(layer, QgsRasterLayer)
            else QgsRasterLayer(layer.source().split("|")[0], layer.name())
            for layer in self.layers(call)
        ]
        return [raster_source(call, layer) for layer in layers]


class Vectors(_Layers[VectorSource]):
    kind = Qgis.ProcessingSourceType.VectorAnyGeometry

    @override
    def read(self, call: Call) -> list[VectorSource]:
        return [
            vector_source(call, layer, QgsProcessingFeatureSource(layer, call.context), False)
            for layer in self.layers(call)
        ]


class Vector(Input[VectorSource]):
    """A layer of the given shapes. "table" admits any layer, with or without geometry."""

    def __init__(self, label: str, about: str, shapes: Sequence[Shape] = ANY_SHAPE) -> None:
        super().__init__(label, about)
        self.shapes = shapes

    @override
    def define(self) -> QgsProcessingParameterFeatureSource:
        kinds = [SOURCE_TYPES[shape] for shape in self.shapes]
        return QgsProcessingParameterFeatureSource(self.name, self.label, kinds)

    @override
    def read(self, call: Call) -> VectorSource:
        features = _loaded(call, self, call.get("Source", self.name))
        given = call.given(self.name)
        narrowed = isinstance(given, QgsProcessingFeatureSourceDefinition)
        parameters = call.parameters | {self.name: given.source if narrowed else given}
        layer = call.algorithm.parameterAsVectorLayer(parameters, self.name, call.context)
        self._require_shape(_loaded(call, self, layer))
        return vector_source(call, layer, features, narrowed)

    def _require_shape(self, layer: QgsVectorLayer) -> None:
        """QGIS filters the dialog's list by shape, but lets scripts pass any layer."""
        names = {"point": tr("points"), "line": tr("lines"), "polygon": tr("polygons")}
        shape = layer.geometryType().name.lower()
        if "table" not in self.shapes and shape in names and shape not in self.shapes:
            message = tr(
                "“{name}” holds {found}, but “{label}” takes {wanted}. Choose another layer."
            )
            words = {
                "found": names[shape],
                "wanted": " / ".join(map(names.__getitem__, self.shapes)),
            }
            raise LsmError(message.format(name=layer.name(), label=self.label, **words))

    @override
    def shown(self, value: VectorSource) -> str:
        return _shown([value])


class Field(Input[str]):
    """A field of the vector parameter `parent`, of any type: numbers may be stored as text."""

    def __init__(self, label: str, about: str, parent: str, default: str | None = None) -> None:
        super().__init__(label, about)
        self.parent, self.default = parent, default

    @override
    def define(self) -> QgsProcessingParameterField:
        return QgsProcessingParameterField(self.name, self.label, self.default, self.parent)

    @override
    def read(self, call: Call) -> str:
        return call.get("String", self.name)


class Fields(Input[list[str]]):
    """Any number of fields; an empty list when left empty."""

    def __init__(self, label: str, about: str, parent: str) -> None:
        super().__init__(label, about)
        self.parent = parent

    @override
    def define(self) -> QgsProcessingParameterField:
        return QgsProcessingParameterField(
            self.name, self.label, None, self.parent, allowMultiple=True, optional=True
        )

    @override
    def read(self, call: Call) -> list[str]:
        return [name for name in call.get("Strings", self.name) if name]

    @override
    def shown(self, value: list[str]) -> str:
        return ";".join(value)


def inventory() -> Vector:
    return Vector(tr("Landslide inventory"), tr("The landslides, as points, lines or polygons."))


def area() -> Vector:
    about = tr(
        "The polygons in which landslides were looked for. Only they are sampled and scored. "
        "Leave it empty if the whole raster was surveyed."
    )
    return Vector(tr("Surveyed area"), about, ["polygon"])


def grid() -> Raster:
    return Raster(
        tr("Grid to match"), tr("The raster whose cells the output takes, often the DEM.")
    )


def _loaded[L](call: Call, parameter: Input[Any], layer: L | None) -> L:
    if layer is None:
        message = tr(
            "Could not load “{label}” from {value}. Check that it exists and opens in QGIS."
        )
        raise LsmError(message.format(label=parameter.label, value=call.given(parameter.name)))
    return layer


def _shown(sources: Sequence[Source]) -> str:
    return "; ".join(source.origin or str(source.path) for source in sources)
