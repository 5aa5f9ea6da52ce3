"""Write features and tables in the format that the file's ending names."""

import re
import struct
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import nanoarrow as arrow
import numpy as np
from osgeo import gdal, ogr

from ..runtime.arrays import Array
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .crs import spatial_reference
from .faults import writing
from .features import POINT_WKB, Features
from .outputs import Staging
from .parsing import SHAPEFILE_LETTERS
from .sheets import SHEET_DRIVERS

ROWS_AT_ONCE = 50_000
MOST_WAITING = 3  # such parts
GEOMETRY = "lsm_geometry"
HEAD = 5  # the bytes of WKB that give its type
FORMULA = re.compile(r"[=@\t\r]|[-+](?![\d.,\s]*$)")  # what a spreadsheet would run
# A fixed stamp, so that the same run gives the same bytes.
SETTINGS = {"OGR_CURRENT_DATE": "2000-01-01T00:00:00.000Z"}


def write_features(
    path: Path, features: Features | Iterable[Features], progress: Progress | None = None
) -> None:
    """Write features, or at least one batch of them with the same columns."""
    progress, whole = progress or Progress(), isinstance(features, Features)
    batches = iter([features] if isinstance(features, Features) else features)
    first = next(batches)
    with feature_writer(path, first, whole) as write:
        for batch in chain([first], batches):
            write(batch, progress if whole else progress.still())


@contextmanager
def feature_writer(
    path: Path, like: Features, whole: bool = False
) -> Iterator[Callable[[Features, Progress], None]]:
    """A function that writes a batch with the columns of `like`. Call it at least once."""
    with Staging() as staging, writing(path.name), gdal.config_options(SETTINGS):
        driver = _driver(path)
        kind = ogr.wkbNone if driver in SHEET_DRIVERS else _geometry_type(like, whole)
        staged = str(staging.path_for(path))
        with gdal.GetDriverByName(driver).Create(staged, 0, 0, 0, 0) as dataset:
            layer = _create_layer(dataset, path.stem, like, kind, driver)

            def append(records: Any) -> None:
                with writing(path.name), gdal.config_options(SETTINGS):  # both are per thread
                    layer.WriteArrow(records, options=[f"GEOMETRY_NAME={GEOMETRY}", "FID=lsm_fid"])

            def write(batch: Features, progress: Progress) -> None:
                if driver == "ESRI Shapefile":
                    _warn_of_cut_names(path.name, like, progress)
                for start in progress.each(range(0, len(batch) or 1, ROWS_AT_ONCE)):
                    part = batch.take(slice(start, start + ROWS_AT_ONCE))
                    hand_over(_records(part, kind, guard_formulas=driver == "CSV"))

            with _in_background(append) as hand_over:
                yield write


@contextmanager
def _in_background(append: Callable[[Any], None]) -> Iterator[Callable[[Any], None]]:
    """Calls in order on one other thread, so that the next batch is made while GDAL writes."""
    pool, waiting = ThreadPoolExecutor(1, "lsm"), deque[Future[None]]()

    def hand_over(records: Any) -> None:
        waiting.append(pool.submit(append, records))
        if len(waiting) > MOST_WAITING:
            waiting.popleft().result()

    try:
        yield hand_over
        for call in waiting:
            call.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _warn_of_cut_names(name: str, features: Features, progress: Progress) -> None:
    if cut := [field for field in features.columns if len(field.encode()) > SHAPEFILE_LETTERS]:
        message = tr(
            "“{name}” is a shapefile, which shortens these field names: {fields}. "
            "Write a GeoPackage if later steps must find them."
        )
        progress.warn(message.format(name=name, fields=", ".join(cut)))


def _driver(path: Path) -> str:
    # Item by item: asking for all of a driver's metadata loads the driver.
    for driver in map(gdal.GetDriver, range(gdal.GetDriverCount())):
        endings = (driver.GetMetadataItem(gdal.DMD_EXTENSIONS) or "").split()
        able = (driver.GetMetadataItem(key) for key in (gdal.DCAP_VECTOR, gdal.DCAP_CREATE))
        if path.suffix[1:].lower() in endings and all(able):
            return driver.ShortName
    message = tr("Cannot write features as “{name}”. End the name in .gpkg, .csv or .xlsx.")
    raise LsmError(message.format(name=path.name))


def _geometry_type(features: Features, whole: bool) -> int:
    if features.geometry is None:
        return ogr.wkbNone
    if features.are_points:
        return ogr.wkbPoint
    heads = {wkb[:HEAD] for wkb in features.geometry if wkb}
    kinds = set(map(_type_of, heads)) or {features.geometry_type}
    if len(kinds) > 1 or not whole:  # a later batch may hold multipart shapes
        kinds = {ogr.GT_GetCollection(kind) or kind for kind in kinds}
    return kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown


def _type_of(wkb: bytes) -> int:
    code = int.from_bytes(wkb[1:5], "little" if wkb[0] else "big")
    return ogr.GT_SetZ(code - 1000) if 1000 < code < 2000 else code


def _create_layer(
    dataset: gdal.Dataset, name: str, features: Features, kind: int, driver: str
) -> ogr.Layer:
    def unused(column: str) -> str:
        return unused(f"{column}_") if features.find(column) else column

    options = {
        "GPKG": [f"FID={unused('fid')}", f"GEOMETRY_NAME={unused('geom')}"],
        "ESRI Shapefile": ["ENCODING=UTF-8"],
        "CSV": ["WRITE_BOM=YES", "STRING_QUOTING=IF_NEEDED"],
    }.get(driver, [])
    if driver == "CSV" and kind != ogr.wkbNone:
        plain = kind == ogr.wkbPoint and not features.find("x", "y")
        options.append("GEOMETRY=AS_XY" if plain else "GEOMETRY=AS_WKT")
    reference = spatial_reference(features.crs) if features.crs else None
    return dataset.CreateLayer(name, reference, kind, options)


def _records(features: Features, kind: int, guard_formulas: bool) -> Any:
    arrays = {
        _as_text(name) if guard_formulas else name: _array(column, guard_formulas)
        for name, column in features.columns.items()
    }
    schemas = {name: array.schema for name, array in arrays.items()}
    if kind != ogr.wkbNone:
        arrays[GEOMETRY] = _geometry_array(features, kind)
        schemas[GEOMETRY] = arrow.Schema(
            arrow.binary(), metadata={"ARROW:extension:name": "ogc.wkb"}
        )
    children = list(arrays.values())
    return arrow.c_array_from_buffers(
        arrow.struct(schemas), len(features), [None], children=children
    )


def _array(column: Array, guard_formulas: bool) -> Any:
    values, present = np.ascontiguousarray(np.ma.getdata(column)), ~np.ma.getmaskarray(column)
    match values.dtype.kind:
        case "f":
            return _packed(
                arrow.float64(), present & np.isfinite(values), values.astype(np.float64)
            )
        case "i" | "u" if values.itemsize < 4 or values.dtype == np.int32:
            return _packed(arrow.int32(), present, values.astype(np.int32))
        case "i" | "u":
            return _packed(arrow.int64(), present, values.astype(np.int64))
        case "b":
            return _packed(arrow.bool_(), present, np.packbits(values, bitorder="little"))
        case "M" if values.dtype == "datetime64[D]":
            return _packed(arrow.date32(), ~np.isnat(values), values.astype(np.int32))
        case "M":
            stamps = values.astype("datetime64[ms]").astype(np.int64)
            return _packed(arrow.timestamp("ms"), ~np.isnat(values), stamps)
    words = [None if word in ("", None) else str(word) for word in column.tolist()]
    if guard_formulas:
        words = [word and _as_text(word) for word in words]
    return arrow.c_array(words, arrow.string())


def _as_text(word: str) -> str:
    return f"'{word}" if FORMULA.match(word) else word


def _packed(schema: Any, present: Array, *buffers: Array) -> Any:
    validity = np.packbits(present, bitorder="little")
    return arrow.c_array_from_buffers(schema, len(present), [validity, *buffers])


def _geometry_array(features: Features, kind: int) -> Any:
    if features.are_points and kind == ogr.wkbPoint:
        records = np.ones(len(features), POINT_WKB)
        records["xy"] = features.geometry
        offsets = np.arange(len(features) + 1, dtype=np.int32) * POINT_WKB.itemsize
        return _packed(arrow.binary(), features.located(), offsets, records.view(np.uint8))
    shapes = [wkb and _wrapper(wkb[:HEAD], kind) + wkb for wkb in features.wkb()]
    return arrow.c_array(shapes, arrow.binary())


@cache
def _wrapper(head: bytes, kind: int) -> bytes:
    """What makes a single shape a collection of one, where the layer holds collections."""
    if kind == ogr.wkbUnknown or ogr.GT_GetCollection(_type_of(head)) != kind:
        return b""
    code = ogr.GT_Flatten(kind) + 1000 * ogr.GT_HasZ(kind) + 2000 * ogr.GT_HasM(kind)
    return struct.pack("<BII", 1, code, 1)
