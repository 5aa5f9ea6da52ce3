"""A class map on an A4 page, through a QGIS print layout."""

import tempfile
from contextlib import ExitStack
from datetime import date
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFillSymbol,
    QgsLayoutExporter,
    QgsLayoutItemMap,
    QgsLayoutItemPage,
    QgsMapLayer,
    QgsPrintLayout,
    QgsProject,
    QgsRasterLayer,
    QgsRectangle,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QRectF

from ..geodata.faults import cannot_write
from ..geodata.grid import Grid
from ..geodata.stack import Stack
from ..geodata.vector_writer import write_features
from ..maps.classes import class_colours
from ..models.model import Model
from ..report.map_figures import round_length
from ..report.verdict import Sentence
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..workflows import sheet_content
from . import sheet_items as items

MARGIN, FOOT, LEGEND_WIDTH = 13.0, 62.0, 62.0  # mm


def print_sheet(
    classes: Stack,
    dem: Stack,
    model: Model | None,
    applicability: Stack | None,
    title: str,
    output: Path,
    progress: Progress,
) -> None:
    """Call it on the main thread, as layouts require."""
    counting, shading, hatching, printing = progress.split(1, 3, 1, 3)
    labels = sheet_content.legend_labels(classes, model, counting)
    count = len(labels)
    key = [(labels[code], items.fill(colour)) for code, colour in class_colours(count).items()]
    key.reverse()
    key.append((tr("No index (not known to be safe)"), items.fill("#ffffff")))
    project, verdict = QgsProject(), sheet_content.sheet_verdict(model, classes)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name, ExitStack() as closing:
        closing.callback(project.clear)  # so that its layers let go of their files
        picture, outside = Path(name, "map.tif"), Path(name, "outside.gpkg")
        sheet_content.write_shaded_classes(classes, count, dem, picture, shading)
        layers = [project.addMapLayer(QgsRasterLayer(str(picture), "classes"))]
        if applicability:
            write_features(
                outside, sheet_content.outside_applicability(applicability, classes, hatching)
            )
            layers.insert(0, project.addMapLayer(QgsVectorLayer(str(outside), "outside")))
            layers[0].setRenderer(QgsSingleSymbolRenderer(items.hatching()))
            key.append((tr("The model does not apply"), items.hatching()))
        _export(_layout(project, layers, classes.grid, title, key, verdict), output)
    printing.reach(1)


def _layout(
    project: QgsProject,
    layers: list[QgsMapLayer],
    grid: Grid,
    title: str,
    key: list[tuple[str, QgsFillSymbol]],
    verdict: list[Sentence],
) -> QgsPrintLayout:
    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    layout.pageCollection().page(0).setPageSize("A4", QgsLayoutItemPage.Orientation.Portrait)
    width, foot = 210 - 2 * MARGIN, 297 - MARGIN - FOOT
    size = min(max(850 / max(len(title), 1), 9), 18)
    items.write(
        layout, title, QRectF(MARGIN, MARGIN - 2, width, 10), items.lettering(size, bold=True)
    )
    view, metres = _add_map(
        layout, layers, grid, QRectF(MARGIN + 3, MARGIN + 9, width - 3, foot - MARGIN - 17)
    )
    step = min(5.2, (FOOT - 16) / len(key))
    for row, (label, symbol) in enumerate(key):
        top = foot + row * step
        items.swatch(layout, symbol, QRectF(MARGIN, top, 7, step * 0.72))
        box = QRectF(MARGIN + 9, top, LEGEND_WIDTH - 9, step)
        items.write(layout, label, box, items.lettering(min(8, 1.9 * step)))
    items.add_scale_bar(view, round_length(metres / 8), QRectF(MARGIN - 2, foot + FOOT - 13, 45, 9))
    items.add_north_arrow(view, QRectF(MARGIN + LEGEND_WIDTH - 10, foot + FOOT - 17, 7, 14))
    left, across = MARGIN + LEGEND_WIDTH + 4, width - LEGEND_WIDTH - 4
    lead = items.lettering(9.5, bold=True, colour="#b2182b" if verdict[0].caution else "#1d2329")
    items.write(layout, verdict[0].text, QRectF(left, foot, across, 9), lead)
    body = "\n".join(sentence.text for sentence in verdict[1:])
    items.write(layout, body, QRectF(left, foot + 9, across, FOOT - 12), items.lettering(8))
    crs = view.crs()
    imprint = [" ".join(filter(None, (crs.description(), crs.authid()))), date.today().isoformat()]
    imprint.append(tr("Landslide Susceptibility"))
    items.write(
        layout, " · ".join(imprint), QRectF(MARGIN, foot + FOOT - 1, width, 5), items.lettering(7)
    )
    return layout


def _add_map(
    layout: QgsPrintLayout, layers: list[QgsMapLayer], grid: Grid, room: QRectF
) -> tuple[QgsLayoutItemMap, float]:
    """The map, as large as fits and true to shape, and the metres that the room's width spans."""
    left, bottom, right, top, crs = sheet_content.sheet_frame(grid)
    layout.project().setCrs(QgsCoordinateReferenceSystem(crs))
    layout.project().setEllipsoid(layout.project().crs().ellipsoidAcronym() or "WGS84")
    scale = min(room.width() / (right - left), room.height() / (top - bottom))
    box = QRectF(0, 0, (right - left) * scale, (top - bottom) * scale)
    box.moveCenter(room.center())
    view = items.place(QgsLayoutItemMap(layout), box)
    view.setCrs(layout.project().crs())
    view.setLayers(layers)
    view.zoomToExtent(QgsRectangle(left, bottom, right, top))
    items.add_coordinates(view, round_length(room.width() / scale / 3))
    return view, grid.width * grid.cell_metres[0] * room.width() / box.width()


def _export(layout: QgsPrintLayout, output: Path) -> None:
    settings = QgsLayoutExporter.PdfExportSettings()
    settings.dpi = 300
    settings.textRenderFormat = Qgis.TextRenderFormat.AlwaysText  # so that it can be searched
    result = QgsLayoutExporter(layout).exportToPdf(str(output), settings)
    # Qt does not report a disk that fills up.
    if (
        result != QgsLayoutExporter.ExportResult.Success
        or b"%%EOF" not in output.read_bytes()[-64:]
    ):
        raise LsmError(cannot_write(output.name))
