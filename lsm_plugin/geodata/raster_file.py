"""One raster file, read as float32 with NaN wherever a value is missing."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..runtime.arrays import Array, Floats
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from .crs import as_wkt, require_crs, spatial_reference
from .factor import Factor
from .faults import reading
from .grid import MOST_CELLS, Grid, Window, describe
from .sources import RasterSource
from .truncation import cut_short, require_whole

FACTOR_TAG = "LSM_FACTOR"
STACK_FORMAT = 1
# NetCDF files in longitude and latitude seldom name their CRS.
OPENING = {"GTIFF_DIRECT_IO": "YES", "GDAL_NETCDF_ASSUME_LONGLAT": "YES"}
UNDECLARED_NODATA = (-9999, -32767, -32768, -99999, -999999)
PADDING = ["ENVI", "GPKG", "netCDF", "VRT"]  # they may give zeros for what a truncated file lacks
HUGE = 1e30  # from here on, a value is some program's no-data
UNTELLING_NAME = re.compile(r"((band|layer)[ _]?\d+)?", re.IGNORECASE)


@dataclass(frozen=True)
class _Coding:
    """How a band's stored numbers become values."""

    missing: tuple[tuple[float, float], ...]
    scale: float
    offset: float
    masked: bool
    foreign: bool


class RasterFile:
    """Safe to read from several threads."""

    def __init__(self, source: RasterSource) -> None:
        self.source = source
        self._idle: list[gdal.Dataset] = []
        with self.opened() as dataset:
            self.whole = Window(0, 0, dataset.RasterYSize, dataset.RasterXSize)
            self._require_readable(dataset)
            _require_long_enough(dataset)
            self.geotransform: tuple[float, ...] = dataset.GetGeoTransform()
            self.crs = require_crs(source.name, source.crs or as_wkt(dataset.GetSpatialRef()))
            bands = [dataset.GetRasterBand(n + 1) for n in range(dataset.RasterCount)]
            bands = [band for band in bands if band.GetColorInterpretation() != gdal.GCI_AlphaBand]
            self.factors = {band.GetBand(): self._factor(band, len(bands)) for band in bands}
            self._codings = {band.GetBand(): self._coding(band) for band in bands}
        self.grid = self._north_up_grid()

    @contextmanager
    def opened(self) -> Iterator[gdal.Dataset]:
        """GDAL's dataset, for this thread alone."""
        with reading(self.source.name):
            try:
                dataset = self._idle.pop()
            except IndexError:
                with gdal.config_options(OPENING):
                    flags = gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR
                    dataset = gdal.OpenEx(str(self.source.path), flags)
            yield dataset
            # A GeoTIFF reopens at no cost, and is not left locked. A text grid would be rescanned.
            if dataset.GetDriver().ShortName == "GTiff":
                dataset.Close()
            else:
                dataset.FlushCache()
                self._idle.append(dataset)

    @property
    def is_north_up(self) -> bool:
        return self.geotransform == self.grid.geotransform

    def is_scaled(self, number: int) -> bool:
        """Whether a band states a scale or an offset."""
        return (self._codings[number].scale, self._codings[number].offset) != (1, 0)

    def holds_codes(self, number: int) -> bool:
        """Whether a band is plain bytes with 0 as its only no-data, as our class maps are."""
        with self.opened() as dataset:
            is_bytes = dataset.GetRasterBand(number).DataType == gdal.GDT_Byte
        return is_bytes and self._codings[number] == _Coding(((0, 0),), 1, 0, False, False)

    def read_stored(self, number: int, window: Window) -> Array:
        """A band as it is stored, in a window that lies within the file."""
        with self.opened() as dataset:
            box = window.col, window.row, window.width, window.height
            return dataset.GetRasterBand(number).ReadAsArray(*box)

    def read(self, numbers: Sequence[int], window: Window) -> Floats:
        """Bands by their numbers, in the file's own rows and columns, with NaN off its edges."""
        inner = window.within(self.whole)
        if inner == window:
            return self._read_inside(numbers, window)
        values = np.full((len(numbers), *window.shape), np.nan, np.float32)
        if inner.cells:
            rows, cols = inner.moved(-window.row, -window.col).slices
            values[:, rows, cols] = self._read_inside(numbers, inner)
        return values

    def _read_inside(self, numbers: Sequence[int], window: Window) -> Floats:
        values = np.empty((len(numbers), *window.shape), np.float32)
        box = window.col, window.row, window.width, window.height
        with self.opened() as dataset:
            buffer = values if len(numbers) > 1 else values[0]
            dataset.ReadAsArray(*box, buf_obj=buffer, band_list=list(numbers))
            for number, band in zip(numbers, values, strict=True):
                if self._codings[number].masked:
                    band[dataset.GetRasterBand(number).GetMaskBand().ReadAsArray(*box) == 0] = (
                        np.nan
                    )
                _decode(band, self._codings[number])
        return values

    def _require_readable(self, dataset: gdal.Dataset) -> None:
        if not dataset.RasterCount:
            message = tr(
                "“{name}” holds several rasters. Add the one you need to QGIS, and use it."
            )
        elif dataset.GetGeoTransform(can_return_null=True) is None:
            message = tr("“{name}” has no CRS or position on the map. Georeference it first.")
        elif self.whole.cells > MOST_CELLS:
            message = tr(
                "“{name}” has {cells:,} cells, and the limit is {limit:,}. Cut it into tiles."
            )
        else:
            return
        name, cells = self.source.name, self.whole.cells
        raise LsmError(message.format(name=name, cells=cells, limit=MOST_CELLS))

    def _factor(self, band: gdal.Band, band_count: int) -> Factor:
        name = band.GetDescription().strip()
        tag = band.GetMetadataItem(FACTOR_TAG)
        if not name or (tag is None and UNTELLING_NAME.fullmatch(name)):
            name = self.source.name if band_count == 1 else f"{self.source.name}_{band.GetBand()}"
        if tag is None:
            return Factor(name, unit=band.GetUnitType())
        try:
            stored = json.loads(tag)
            if stored["format"] == STACK_FORMAT:
                return replace(Factor.from_json(stored), name=name)
        except (ValueError, KeyError, TypeError, RecursionError):
            pass
        message = tr(
            "The description of band {band} of “{name}” is damaged, or comes from a newer "
            "release. Make the stack again, or update the plugin."
        )
        raise LsmError(message.format(band=band.GetBand(), name=self.source.name))

    def _coding(self, band: gdal.Band) -> _Coding:
        scale, offset = band.GetScale() or 1.0, band.GetOffset() or 0.0
        missing = self.source.nodata.get(band.GetBand(), ())
        nodata = band.GetNoDataValue()
        declared = nodata is not None and band.GetBand() not in self.source.nodata_ignored
        if declared and abs(nodata) < HUGE:
            missing += ((nodata, nodata),)
        masked = bool(band.GetMaskFlags() & gdal.GMF_PER_DATASET)
        # Another program may have kept our tag, but then it seldom keeps NaN as no-data.
        ours = band.GetMetadataItem(FACTOR_TAG) and nodata is not None and np.isnan(nodata)
        return _Coding(missing, scale, offset, masked, not ours and band.DataType != gdal.GDT_Byte)

    def _north_up_grid(self) -> Grid:
        left, dx, skew_x, top, skew_y, dy = self.geotransform
        height, width = self.whole.shape
        if skew_x or skew_y or dx < 0 or dy > 0:
            corners = [(col, row) for col in (0, width) for row in (0, height)]
            x, y = np.array([gdal.ApplyGeoTransform(self.geotransform, *at) for at in corners]).T
            left, top, dx, dy = x.min(), y.max(), np.hypot(dx, skew_y), -np.hypot(skew_x, dy)
            width, height = round(np.ptp(x) / dx), round(np.ptp(y) / -dy)
        grid = Grid(self.crs, float(left), float(top), float(dx), float(-dy), width, height)
        farthest = max(abs(grid.extent.top), abs(grid.extent.bottom)) - grid.dy
        if farthest > 90 and spatial_reference(self.crs).IsGeographic():
            message = tr("“{name}” has a CRS in degrees but spans {bounds}. Assign its true CRS.")
            raise LsmError(message.format(name=self.source.name, bounds=describe(grid.extent)))
        return grid


def blank_undeclared(values: Floats) -> Floats:
    """Put NaN in place of the numbers that programs write for no-data without saying so."""
    lowest, highest = (end.reduce(values, axis=None, initial=0) for end in (np.fmin, np.fmax))
    if lowest <= max(UNDECLARED_NODATA) or highest > HUGE:
        values[np.isin(values, UNDECLARED_NODATA) | (abs(values) > HUGE)] = np.nan
    return values


def _require_long_enough(dataset: gdal.Dataset) -> None:
    driver, files = dataset.GetDriver().ShortName, dataset.GetFileList() or []
    if driver == "VRT":
        for name in [name for name in files[1:] if not name.endswith(".tif")]:
            with suppress(RuntimeError), gdal.OpenEx(name, allowed_drivers=PADDING) as part:
                _require_long_enough(part)
    elif files and driver in ("netCDF", "GPKG"):
        require_whole(Path(files[0]))
    elif files and driver == "ENVI":
        header = dataset.GetMetadata("ENVI")
        values = dataset.RasterXSize * dataset.RasterYSize * dataset.RasterCount
        size = values * gdal.GetDataTypeSize(dataset.GetRasterBand(1).DataType) // 8
        size += int(offset) if (offset := header.get("header_offset", "")).isdigit() else 0
        if header.get("file_compression", "0") == "0" and gdal.VSIStatL(files[0]).size < size:
            raise cut_short(Path(files[0]).name)


def _decode(values: Floats, coding: _Coding) -> None:
    for low, high in coding.missing:
        hit = values == low if low == high else (values >= low) & (values <= high)
        np.copyto(values, np.nan, where=hit)
    if coding.foreign:
        blank_undeclared(values)
    if (coding.scale, coding.offset) != (1, 0):
        values[:] = values.astype(np.float64) * coding.scale + coding.offset
