"""Read vector layers and tables through OGR's Arrow interface."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr

from ..runtime.arrays import Array
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .crs import as_wkt
from .faults import reading, reading_all
from .features import POINT_WKB, Features
from .parsing import find_name, require_name
from .sheets import SHEET_DRIVERS, estimated_rows, open_delimited, sheet_data, without_empty_rows
from .sources import VectorSource
from .truncation import require_whole

BATCH_VALUES = 2**21  # features × fields
MOST_FEATURES = 200_000_000
EMPTY_TYPES = {ogr.OFTInteger: np.int32, ogr.OFTInteger64: np.int64, ogr.OFTReal: np.float64}


def read_features(
    source: VectorSource | str | Path,
    fields: Sequence[str] | None = None,
    progress: Progress | None = None,
) -> Features:
    """A whole layer, with all its fields or the named ones."""
    source = source if isinstance(source, VectorSource) else VectorSource(source)
    return Features.concatenate(list(read_batches(source, fields, progress or Progress())))


def field_names(source: VectorSource) -> list[str]:
    return list(next(read_batches(source, None, Progress(), size=100)).columns)


def read_batches(
    source: VectorSource, fields: Sequence[str] | None, progress: Progress, size: int | None = None
) -> Iterator[Features]:
    """A layer in parts of bounded size; at least one, even if it is empty."""
    with reading(source.name):
        dataset, layer = _open(source)
        driver = dataset.GetDriver().GetDescription()
        present = [field.GetName() for field in layer.schema]
    if driver in SHEET_DRIVERS:
        parts = list(_batches(source, layer, present, progress, None))
        sheet = sheet_data(Features.concatenate(parts))
        names = _resolve(source, list(sheet.columns), fields)
        yield replace(sheet, columns={name: sheet.columns[name] for name in names})
        return
    if (key := find_name([layer.GetFIDColumn()], *fields or ())) and key not in present:
        present.append(key)  # QGIS shows a GeoPackage's key as a field
    for batch in _batches(source, layer, _resolve(source, present, fields), progress, size):
        yield without_empty_rows(batch) if driver == "CSV" else batch


def _resolve(source: VectorSource, present: list[str], fields: Sequence[str] | None) -> list[str]:
    names = present if fields is None else [require_name(source.name, present, f) for f in fields]
    counts = Counter(present)
    if repeated := [name for name in names if counts[name] > 1]:
        message = tr("“{name}” has {count} fields named “{field}”. Give each its own name.")
        field = repeated[0]
        raise LsmError(message.format(name=source.name, count=counts[field], field=field))
    return names


def _open(source: VectorSource) -> tuple[gdal.Dataset, ogr.Layer]:
    require_whole(Path(source.path))
    flags = gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR
    dataset = open_delimited(source) or gdal.OpenEx(
        str(source.path), flags, open_options=list(source.options)
    )
    layer = dataset.GetLayer(source.layer)
    if layer is None:
        message = tr("“{name}” has no layer “{layer}”. Add the layer to QGIS, and choose it there.")
        raise LsmError(message.format(name=source.name, layer=source.layer))
    return dataset, layer


def _batches(
    source: VectorSource, layer: ogr.Layer, names: list[str], progress: Progress, size: int | None
) -> Iterator[Features]:
    with reading(source.name):
        total = estimated_rows(source) or layer.GetFeatureCount(force=False)
        _require_few(source, total)
        layer.SetIgnoredFields([f.GetName() for f in layer.schema if f.GetName() not in names])
        crs = source.crs or as_wkt(layer.GetSpatialRef())
        kind, shape_column = layer.GetGeomType(), layer.GetGeometryColumn() or "wkb_geometry"
        size = size or min(BATCH_VALUES // (len(names) + 2), 2**17)
        keyed = "YES" if layer.GetFIDColumn() in names else "NO"
        options = [f"INCLUDE_FID={keyed}", f"MAX_FEATURES_IN_BATCH={size}"]
        stream = layer.GetArrowStreamAsNumPy(options)
    count = 0
    while True:
        with reading_all(source.name):
            batch = stream.GetNextRecordBatch()
        if not batch:
            break
        geometry = None if kind == ogr.wkbNone else _geometry(batch[shape_column])
        columns = {name: _column(batch[name]) for name in names}
        features = Features(source.name, columns, geometry, crs, ogr.GT_Flatten(kind), count + 1)
        count += len(features)
        _require_few(source, count)
        progress.reach(min(count / total, 1) if total > 0 else 0)
        yield features
    if not count:
        types = {field.GetName(): EMPTY_TYPES.get(field.GetType(), str) for field in layer.schema}
        columns = {name: np.empty(0, types.get(name, np.int64)) for name in names}
        shapes = np.empty((0, 2)) if ogr.GT_Flatten(kind) == ogr.wkbPoint else np.empty(0, object)
        geometry = None if kind == ogr.wkbNone else shapes
        yield Features(source.name, columns, geometry, crs, ogr.GT_Flatten(kind))


def _require_few(source: VectorSource, count: int) -> None:
    if count > MOST_FEATURES:
        message = tr("“{name}” has {count:,} features, and the limit is {limit:,}. Split it.")
        raise LsmError(message.format(name=source.name, count=count, limit=MOST_FEATURES))


def _column(column: Array) -> Array:
    """A copy, since Arrow's buffers do not outlive the layer."""
    values, missing = np.ma.getdata(column), np.ma.getmaskarray(column)
    match values.dtype.kind:
        case "b" | "i" | "u":
            return column.copy()
        case "f":
            return np.where(missing, np.nan, values)
        case "M":
            return np.where(missing, np.array("NaT", values.dtype), values)
        case "S" if values.view(np.uint8).max(initial=0) < 128:
            letters = values.view(np.uint8).astype(np.uint32)  # far quicker than decoding
            return np.where(missing, "", letters.view(f"U{values.itemsize}"))
    # Escaped, so that two labels in another encoding stay two.
    words = [
        v.decode(errors="backslashreplace") if isinstance(v, bytes) else v for v in values.tolist()
    ]
    return np.where(missing, "", np.array([str(word) for word in words], object))


def _geometry(column: Array) -> Array:
    values, missing = np.ma.getdata(column), np.ma.getmaskarray(column)
    if values.dtype.kind == "V" and not missing.any():
        heads = values.view(np.uint8).reshape(len(values), -1)[:, : POINT_WKB.itemsize]
    else:
        values = np.array(
            [None if m else bytes(v) for v, m in zip(values, missing, strict=True)], "O"
        )
        cut = (v[: POINT_WKB.itemsize].ljust(POINT_WKB.itemsize) for v in values[~missing])
        heads = np.frombuffer(b"".join(cut), np.uint8).reshape(-1, POINT_WKB.itemsize)
    if heads.shape[1] == POINT_WKB.itemsize and len(heads):
        records = np.ascontiguousarray(heads).view(POINT_WKB)[:, 0]
        if np.all((records["order"] == 1) & ((records["type"] & 0xFFFF) % 1000 == ogr.wkbPoint)):
            points = np.full((len(values), 2), np.nan)
            points[~missing] = records["xy"]
            return points
    return values if values.dtype == object else np.array(values.tolist(), object)
