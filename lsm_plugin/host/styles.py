"""How outputs look when they load."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, override

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsColorRampShader,
    QgsExpression,
    QgsFeatureRequest,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsGraduatedSymbolRenderer,
    QgsPalettedRasterRenderer,
    QgsProcessingContext,
    QgsProcessingLayerPostProcessorInterface,
    QgsRasterRenderer,
    QgsRasterShader,
    QgsRendererCategory,
    QgsRendererRange,
    QgsSingleBandPseudoColorRenderer,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument

from ..geodata import palette


@dataclass(frozen=True)
class Ramp:
    """Colours between `limits`, or over most of the values; about zero if `centred`."""

    colours: tuple[str, ...] = palette.SEQUENTIAL
    limits: tuple[float, float] | None = None
    centred: bool = False

    def span(self, values: Any) -> tuple[float, float]:
        import numpy as np

        known = values[np.isfinite(values)]
        if self.limits or not known.size:
            return self.limits or (0.0, 1.0)
        low, high = np.percentile(known, [1, 99]).tolist()
        if low == high:
            low, high = float(known.min()), float(known.max())
        reach = max(-low, high) or 1.0
        return (-reach, reach) if self.centred else (low, high if high > low else low + 1)

    def gradient(self) -> QgsGradientColorRamp:
        first, *middle, last = map(QColor, self.colours)
        stops = [QgsGradientStop(n / (len(middle) + 1), c) for n, c in enumerate(middle, 1)]
        return QgsGradientColorRamp(first, last, False, stops)


INDEX_RAMP = Ramp(palette.SUSCEPTIBILITY, (0, 1))
SIGNED_RAMP = Ramp(palette.DIVERGING, centred=True)


def save_raster_style(path: Path, ramp: Ramp, by_code: Mapping[int, str] | None = None) -> None:
    """Style the first band in a sidecar, which QGIS applies however the raster is loaded."""
    document = QDomDocument("qgis")
    root = document.appendChild(document.createElement("qgis")).toElement()
    root.setAttribute("version", Qgis.version())
    pipe = root.appendChild(document.createElement("pipe")).toElement()
    _raster_renderer(path, ramp, by_code).writeXml(document, pipe)
    path.with_suffix(".qml").write_text(document.toString(), encoding="utf-8")


def _raster_renderer(
    path: Path, ramp: Ramp, by_code: Mapping[int, str] | None
) -> QgsRasterRenderer:
    from ..geodata.factor import INDEX_METHOD
    from ..geodata.raster_file import RasterFile
    from ..geodata.sources import RasterSource

    file = RasterFile(RasterSource(path))
    factor = file.factors[1]
    with file.opened() as dataset:
        band, table = dataset.GetRasterBand(1), dataset.GetRasterBand(1).GetColorTable()
        if factor.labels:
            colours = list(map(QColor, palette.distinct(len(factor.labels))))
            if by_code:
                colours = [QColor(by_code[code]) for code in factor.labels]
            elif table:
                colours = [QColor(*table.GetColorEntry(code)) for code in factor.labels]
            entries = zip(factor.labels, colours, factor.labels.values(), strict=True)
            classes = [QgsPalettedRasterRenderer.Class(*entry) for entry in entries]
            return QgsPalettedRasterRenderer(None, 1, classes)
        ramp = INDEX_RAMP if factor.recipe.get("method") == INDEX_METHOD else ramp
        height, width = (min(size, 200) for size in file.whole.shape)
        low, high = ramp.limits or ramp.span(band.ReadAsArray(buf_xsize=width, buf_ysize=height))
    shading = QgsColorRampShader(low, high, ramp.gradient())
    shading.classifyColorRamp(len(ramp.colours), -1)
    shader = QgsRasterShader(low, high)
    shader.setRasterShaderFunction(shading)
    renderer = QgsSingleBandPseudoColorRenderer(None, 1, shader)
    renderer.setClassificationMin(low)
    renderer.setClassificationMax(high)
    return renderer


class Style(Protocol):
    def __call__(self, layer: Any, /) -> object: ...


@dataclass(frozen=True)
class Graduated:
    """Equal steps of a numeric field along a ramp."""

    field: str
    ramp: Ramp
    steps: int = 7

    def __call__(self, layer: QgsVectorLayer) -> None:
        import numpy as np

        rows = layer.getFeatures()
        values = [row[self.field] for row, _ in zip(rows, range(20_000), strict=False)]
        numbers = np.array([value for value in values if isinstance(value, int | float)], float)
        edges = np.linspace(*self.ramp.span(numbers), self.steps + 1).tolist()
        labels = [f"{edges[n]:.3g} – {edges[n + 1]:.3g}" for n in range(self.steps)]
        labels[0], labels[-1] = f"≤ {edges[1]:.3g}", f"> {edges[-2]:.3g}"
        edges[0], edges[-1] = -1e30, 1e30
        ranges = [
            QgsRendererRange(edges[n], edges[n + 1], _symbol(layer, colour), labels[n])
            for n, colour in enumerate(palette.ramp(self.ramp.colours, self.steps))
        ]
        layer.setRenderer(QgsGraduatedSymbolRenderer(_reference(self.field), ranges))


@dataclass(frozen=True)
class Categorized:
    """A colour for each value of a field: from `colours`, along `ramp` in order, or any."""

    field: str
    colours: Mapping[Any, str] | None = None
    ramp: tuple[str, ...] | None = None
    label_field: str | None = None

    def __call__(self, layer: QgsVectorLayer) -> None:
        rows = layer.getFeatures()
        labels = {row[self.field] or 0: row[self.label_field or self.field] for row in rows}
        values = sorted(labels, key=lambda value: (isinstance(value, str), value))
        spread = (
            palette.ramp(self.ramp, len(values)) if self.ramp else palette.distinct(len(values))
        )
        colours = dict(zip(values, spread, strict=True)) | dict(self.colours or {})
        categories = [
            QgsRendererCategory(value, _symbol(layer, colours[value]), str(labels[value]))
            for value in values
        ]
        renderer = QgsCategorizedSymbolRenderer(_reference(self.field), categories)
        # Higher values are drawn on top, or the background would hide the landslides.
        order = QgsFeatureRequest.OrderByClause(_reference(self.field))
        renderer.setOrderBy(QgsFeatureRequest.OrderBy([order]))
        renderer.setOrderByEnabled(True)
        layer.setRenderer(renderer)


class Outlined:
    """Polygons without a fill, so that the map shows through."""

    def __call__(self, layer: QgsVectorLayer) -> None:
        layer.renderer().symbol().symbolLayer(0).setBrushStyle(Qt.BrushStyle.NoBrush)


def _reference(field: str) -> str:
    return QgsExpression.quotedColumnRef(field)


def _symbol(layer: QgsVectorLayer, colour: str) -> QgsSymbol:
    symbol = QgsSymbol.defaultSymbol(layer.geometryType())
    symbol.setColor(QColor(colour))
    if layer.geometryType() != Qgis.GeometryType.Line:
        symbol.symbolLayer(0).setStrokeStyle(Qt.PenStyle.NoPen)
    return symbol


class _Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Style) -> None:
        super().__init__()
        self.style = style

    @override
    def postProcessLayer(self, layer: Any, context: Any, feedback: Any) -> None:
        _waiting.discard(self)
        if layer.isSpatial():
            self.style(layer)


_waiting: set[_Styler] = set()  # QGIS does not keep the Python side of a post-processor alive


def style_on_loading(context: QgsProcessingContext, layer: str, style: Style) -> None:
    if context.willLoadLayerOnCompletion(layer):
        _waiting.add(styler := _Styler(style))
        context.layerToLoadOnCompletionDetails(layer).setPostProcessor(styler)
