"""QGIS's layers as sources for the science, which keep what the user set on them."""

import math
from contextlib import nullcontext
from itertools import batched
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsProcessingFeatureSource,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

from ..geodata.sources import RasterSource, VectorSource
from ..geodata.truncation import require_whole
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from .call import Call

CONTAINERS = (".gpkg", ".sqlite", ".gdb", ".kml", ".kmz", ".xlsx", ".xls", ".ods")
FEATURES_AT_ONCE = 1000  # between two looks at Cancel


def crs_text(crs: QgsCoordinateReferenceSystem) -> str:
    return crs.toWkt(Qgis.CrsWktVariant.Preferred) if crs.isValid() else ""


def _location(call: Call, layer: QgsRasterLayer | QgsVectorLayer) -> dict[str, Any]:
    location = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    if location.get("path"):
        call.reads(location["path"], layer.name())
    return location


def _crs_override(layer: QgsRasterLayer | QgsVectorLayer) -> str:
    """GDAL reads the file's own CRS better than QGIS passes it on: with its heights, for one."""
    return "" if layer.crs() == layer.dataProvider().crs() else crs_text(layer.crs())


def raster_source(call: Call, layer: QgsRasterLayer) -> RasterSource:
    if layer.providerType() != "gdal" or not layer.isValid():
        message = tr(
            "“{name}” is not a raster file, or holds several rasters. Add the one you need to "
            "QGIS, or save it as a GeoTIFF."
        )
        raise LsmError(message.format(name=layer.name()))
    path = layer.source().split("|")[0]
    _location(call, layer)
    files, has_crs = _as_gdal_sees(path)
    for part in files:
        call.reads(part, layer.name())
    provider, bands = layer.dataProvider(), range(1, layer.bandCount() + 1)
    nodata = {
        band: tuple(_range(given, provider, band) for given in provider.userNoDataValues(band))
        for band in bands
    }
    declared = filter(provider.sourceHasNoDataValue, bands)
    ignored = frozenset(band for band in declared if not provider.useSourceNoDataValue(band))
    crs = _crs_override(layer) if has_crs else crs_text(layer.crs())
    return RasterSource(path, layer.name(), crs, "", nodata, ignored)


def _as_gdal_sees(path: str) -> tuple[list[str], bool]:
    """A raster's files, those behind a virtual raster too, and whether it states a CRS."""
    from osgeo import gdal

    with gdal.ExceptionMgr(useExceptions=False):
        dataset = gdal.OpenEx(path, gdal.OF_RASTER)
        return (
            (dataset.GetFileList() or [], bool(dataset.GetProjection())) if dataset else ([], False)
        )


def _range(given: Any, provider: Any, band: int) -> tuple[float, float]:
    """A range of no-data as stored numbers. QGIS gives it scaled, with NaN for an open end."""
    ends = (given.min(), -math.inf), (given.max(), math.inf)
    scale, offset = provider.bandScale(band), provider.bandOffset(band)
    low, high = sorted((end if math.isnan(v) else (v - offset) / scale) for v, end in ends)
    return low, high


def vector_source(
    call: Call, layer: QgsVectorLayer, features: QgsProcessingFeatureSource, narrowed: bool
) -> VectorSource:
    location, provider = _location(call, layer), layer.dataProvider()
    if layer.providerType() == "ogr":
        require_whole(Path(location["path"]))  # a filtered layer is read by QGIS
        _note_table(call, layer, location)
    as_stored = (
        layer.providerType() == "ogr"
        and not (narrowed or layer.subsetString() or layer.isModified())
        and not (location.get("geometryType") or location.get("vsiPrefix"))
        and layer.fields().count() == provider.fields().count()
        and provider.encoding().upper() in ("UTF-8", "")
    )
    origin = layer.publicSource() if layer.providerType() != "memory" else layer.name()
    if as_stored:
        table = location.get("layerName") or location.get("layerId") or 0
        options = tuple(location.get("openOptions") or ())
        return VectorSource(
            location["path"], layer.name(), _crs_override(layer), origin, table, options
        )
    copy = Path(QgsProcessingUtils.generateTempFilename("features.gpkg", call.context))
    # QGIS passes over a shapefile's damaged records. With other formats it causes harmless errors.
    checked = layer.name() if provider.storageType() == "ESRI Shapefile" else ""
    call.scratch.append(copy)
    call.deferred.append(lambda: _export(features, checked, copy, call))
    return VectorSource(copy, layer.name(), crs_text(layer.crs()), origin)


def _note_table(call: Call, layer: QgsVectorLayer, location: dict[str, Any]) -> None:
    """Note which of a file's layers is read. Given only the file, QGIS takes its first."""
    path, table = Path(location["path"]), location.get("layerName")
    if not table and path.suffix.lower() in CONTAINERS:
        parts = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(str(path))
        tables = {part.layerNumber(): part.name() for part in parts}
        table = tables.get(location.get("layerId") or 0)
        if len(tables) > 1 and location.get("layerId") is None:
            message = tr(
                "“{name}” holds {count} layers, and “{layer}” is only the first. "
                "Merge them, or name one as FILE|layername=NAME."
            ).format(name=path.name, count=len(tables), layer=table)
            if path.suffix.lower() in (".kml", ".kmz"):  # its folders are parts of one whole
                raise LsmError(message)
            call.deferred.append(lambda: call.progress.warn(message))
    call.tables_read.add((path.resolve(), (table or "").casefold()))


def _export(features: QgsProcessingFeatureSource, checked: str, path: Path, call: Call) -> None:
    from ..geodata.faults import cannot_write, reading_all

    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = "GPKG"
    options.layerOptions = ["FID=lsm_fid", "GEOMETRY_NAME=lsm_geometry", "SPATIAL_INDEX=NO"]
    layout = features.fields(), features.wkbType(), features.sourceCrs()
    writer = QgsVectorFileWriter.create(
        str(path), *layout, call.context.transformContext(), options
    )
    unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks  # we mend them
    with reading_all(checked) if checked else nullcontext():
        for part in batched(features.getFeatures(QgsFeatureRequest(), unchecked), FEATURES_AT_ONCE):
            call.progress.check()
            if not writer.addFeatures(part):
                break
    if writer.hasError() or not writer.flushBuffer():
        raise LsmError(f"{cannot_write(str(path))} [{writer.errorMessage()}]")
