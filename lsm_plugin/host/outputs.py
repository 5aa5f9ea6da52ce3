"""Outputs. The science writes each to a hidden path, and all move into place on success."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, override

from qgis.core import (
    Qgis,
    QgsFeatureSink,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterDestination,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from ..report.record import ReportFile
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from .call import Call, Parameter
from .parameters import model_filter
from .styles import Ramp, Style, save_raster_style, style_on_loading

if TYPE_CHECKING:
    from ..geodata.outputs import Staging

PROVIDER_PREFIX = re.compile(r"\w{2,}:")  # memory:, ogr:, postgres:, but not C:


class Output[T](Parameter[T]):
    """Every output but an algorithm's first is `.optional()`, and None when skipped."""

    by_default = True

    def on_request(self) -> Self:
        """Leave it unticked in the dialog."""
        self.by_default = False
        return self

    def requested(self, call: Call) -> str:
        """The destination as it was passed, without having QGIS act on it."""
        given = call.given(self.name)
        if isinstance(given, QgsProcessingOutputLayerDefinition):
            given = given.sink
        if hasattr(given, "valueAsString"):
            given = given.valueAsString(call.context.expressionContext())[0]
        return "" if given is None else str(given)

    def destination(self, call: Call) -> str:
        return call.get("FileOutput", self.name)

    def stage(self, call: Call, destination: str, staging: "Staging") -> Path:
        return staging.path_for(Path(destination).absolute())

    def value(self, call: Call, staged: Path) -> Any:
        return staged

    def finish(self, call: Call, staged: Path, destination: str) -> str:
        """Complete what the science wrote, and give the algorithm's result for it."""
        return destination


class RasterOutput(Output[Path]):
    """Class maps and categorical factors are styled by their labels, and the rest by `ramp`.

    `by_code` gives the colours of categories, as #AARRGGBB where the map should show through.
    """

    def __init__(
        self,
        label: str,
        about: str,
        ramp: Ramp | None = None,
        by_code: Mapping[int, str] | None = None,
    ) -> None:
        super().__init__(label, about)
        self.ramp, self.by_code = ramp or Ramp(), by_code

    @override
    def define(self) -> QgsProcessingParameterRasterDestination:
        return QgsProcessingParameterRasterDestination(
            self.name, self.label, createByDefault=self.by_default
        )

    @override
    def destination(self, call: Call) -> str:
        path = Path(call.get("OutputLayer", self.name))
        if path.suffix.lower() not in (".tif", ".tiff"):
            message = tr("“{name}” must end in .tif, since rasters are written as GeoTIFF.")
            raise LsmError(message.format(name=path.name))
        return str(path)

    @override
    def finish(self, call: Call, staged: Path, destination: str) -> str:
        save_raster_style(staged, self.ramp, self.by_code)
        _use_sidecar(call.context, destination)
        return destination


def _use_sidecar(context: QgsProcessingContext, raster: str) -> None:
    """Processing ignores it when it loads a result."""
    style = str(Path(raster).with_suffix(".qml"))
    style_on_loading(context, raster, lambda layer: layer.loadNamedStyle(style))


class FeatureOutput(Output[Path]):
    """A layer or a table. The science always writes a file, which is copied on if need be."""

    def __init__(
        self,
        label: str,
        about: str,
        kind: str = "VectorAnyGeometry",  # a member of Qgis.ProcessingSourceType
        style: Style | None = None,
    ) -> None:
        super().__init__(label, about)
        self.kind, self.style = getattr(Qgis.ProcessingSourceType, kind), style

    @override
    def define(self) -> QgsProcessingParameterFeatureSink:
        return QgsProcessingParameterFeatureSink(
            self.name, self.label, self.kind, createByDefault=self.by_default
        )

    @override
    def destination(self, call: Call) -> str:
        requested = self.requested(call)
        if requested == QgsProcessing.TEMPORARY_OUTPUT or PROVIDER_PREFIX.match(requested):
            return ""
        path = call.get("OutputLayer", self.name)
        path = path if Path(path).suffix else f"{path}.gpkg"
        # Replacing the file, as QGIS's own tools do, would delete every layer in it.
        layers = QgsProviderRegistry.instance().querySublayers(path) if Path(path).is_file() else []
        if (count := len({layer.name() for layer in layers})) > 1:
            message = tr(
                "“{name}” holds {count} layers, which writing it anew would delete. Choose another "
                "file, or add a layer to it with Save to GeoPackage."
            )
            raise LsmError(message.format(name=Path(path).name, count=count))
        return path

    @override
    def stage(self, call: Call, destination: str, staging: "Staging") -> Path:
        if destination:
            return super().stage(call, destination, staging)
        call.scratch.append(
            Path(QgsProcessingUtils.generateTempFilename("rows.gpkg", call.context))
        )
        return call.scratch[-1]

    @override
    def finish(self, call: Call, staged: Path, destination: str) -> str:
        destination = destination or self._copy_to_sink(call, staged)
        if self.style:
            style_on_loading(call.context, destination, self.style)
        return destination

    def _copy_to_sink(self, call: Call, path: Path) -> str:
        layer = QgsVectorLayer(str(path), "", "ogr", QgsVectorLayer.LayerOptions(False))
        fields = layer.fields()
        fields.remove(0)  # the GeoPackage's key
        sink, destination = call.get("Sink", self.name, fields, layer.wkbType(), layer.crs())
        is_temporary = self.requested(call).startswith((QgsProcessing.TEMPORARY_OUTPUT, "memory:"))
        for feature in layer.getFeatures():
            if is_temporary and feature.id() % 1000 == 0:  # in a database, half a table would stay
                call.progress.check()
            feature.deleteAttribute(0)
            if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
                raise LsmError(call.algorithm.writeFeatureError(sink, call.parameters, self.name))
        sink.finalize() if hasattr(sink, "finalize") else sink.flushBuffer()  # QGIS 3.42 added it
        return destination


def table_output(label: str, about: str) -> FeatureOutput:
    return FeatureOutput(label, about, "Vector")


class _FileOutput[T](Output[T]):
    def __init__(self, label: str, about: str, file_filter: str) -> None:
        super().__init__(label, about)
        self.file_filter = file_filter

    @override
    def define(self) -> QgsProcessingParameterFileDestination:
        return QgsProcessingParameterFileDestination(
            self.name, self.label, self.file_filter, createByDefault=self.by_default
        )


class FileOutput(_FileOutput[Path]):
    pass


def model_output(about: str) -> FileOutput:
    return FileOutput(tr("Model"), about, model_filter())


class ReportOutput(_FileOutput[ReportFile]):
    def __init__(self, about: str) -> None:
        # QGIS opens the result in its viewer if the filter names .html.
        super().__init__(tr("Report"), about, tr("HTML files") + " (*.html)")

    @override
    def value(self, call: Call, staged: Path) -> ReportFile:
        return ReportFile(staged, call.algorithm.id(), call.algorithm.settings(), Qgis.version())


class FolderOutput(Output[Path]):
    """The folder exists when the run starts. What it holds is merged into the destination.

    The files that match `loads` are added to the project, the first pattern's on top.
    """

    def __init__(self, label: str, about: str, loads: Sequence[str] = ()) -> None:
        super().__init__(label, about)
        self.loads = loads

    @override
    def define(self) -> QgsProcessingParameterFolderDestination:
        return QgsProcessingParameterFolderDestination(
            self.name, self.label, createByDefault=self.by_default
        )

    @override
    def value(self, call: Call, staged: Path) -> Path:
        staged.mkdir()
        return staged

    @override
    def finish(self, call: Call, staged: Path, destination: str) -> str:
        for path in sorted(staged.rglob("*")):
            call.require_unread(Path(destination) / path.relative_to(staged))
            if path.suffix == ".tif":
                save_raster_style(path, Ramp())
        shown = [path for pattern in self.loads for path in sorted(staged.glob(pattern))]
        for rank, path in enumerate(reversed(shown) if call.context.project() else ()):
            self._load(call.context, Path(destination) / path.name, rank)
        return destination

    def _load(self, context: QgsProcessingContext, path: Path, rank: int) -> None:
        details = QgsProcessingContext.LayerDetails(path.stem, context.project(), self.name)
        details.layerSortKey = rank
        context.addLayerToLoadOnCompletion(str(path), details)
        if path.suffix == ".tif":
            _use_sidecar(context, str(path))


class NumberResult(Parameter[None]):
    """A number that `execute` returns under this name."""

    def __init__(self, label: str) -> None:
        super().__init__(label, "")

    @override
    def add_to(self, algorithm: QgsProcessingAlgorithm) -> None:
        algorithm.addOutput(QgsProcessingOutputNumber(self.name, self.label))


class TextResult(NumberResult):
    @override
    def add_to(self, algorithm: QgsProcessingAlgorithm) -> None:
        algorithm.addOutput(QgsProcessingOutputString(self.name, self.label))
