"""Tables and rasters alike, as batches of rows with named columns."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path, PurePosixPath

import numpy as np
from osgeo import gdal

from ...geodata.faults import reading
from ...geodata.features import Features
from ...geodata.grid import Window
from ...geodata.sheets import DELIMITED, HEAD_BYTES
from ...geodata.sources import RasterSource, VectorSource
from ...geodata.stack import Stack
from ...geodata.vector_reader import field_names, read_batches
from ...runtime.errors import LsmError
from ...runtime.i18n import tr
from ...runtime.progress import Progress
from ...runtime.threads import in_threads
from ..geometry import VELOCITY

ROWS_AT_ONCE = 2**17
BARE_TEXT = (".xy", ".xyz")
BARE_COLUMNS = ("x", "y", VELOCITY)


@dataclass(frozen=True)
class TableReader:
    source: VectorSource

    def names(self) -> list[str]:
        return field_names(self.source)

    def batches(self, names: Sequence[str], progress: Progress) -> Iterator[Features]:
        return read_batches(self.source, names, progress)


@dataclass(frozen=True)
class BareTextReader:
    """Columns of x, y and velocity with no header, parted by spaces."""

    source: VectorSource

    def names(self) -> list[str]:
        return list(BARE_COLUMNS)

    def batches(self, names: Sequence[str], progress: Progress) -> Iterator[Features]:
        path = Path(self.source.path)
        with path.open("rb") as file:
            for lines in batched(file, ROWS_AT_ONCE):
                progress.reach(file.tell() / path.stat().st_size)
                try:
                    with warnings.catch_warnings(action="ignore"):  # of blank lines
                        columns = np.loadtxt(lines, usecols=(0, 1, 2), ndmin=2).T
                except ValueError as error:
                    message = tr(
                        "“{name}” must hold x, y and velocity parted by spaces, with no header. "
                        "Save any other table as CSV."
                    )
                    raise LsmError(f"{message.format(name=self.source.name)} [{error}]") from error
                yield Features(self.source.name, dict(zip(BARE_COLUMNS, columns, strict=True)))


@dataclass(frozen=True)
class RasterReader:
    """A point at the centre of each cell where the first band that is asked for has a value."""

    stack: Stack

    def names(self) -> list[str]:
        return self.stack.names

    def batches(self, names: Sequence[str], progress: Progress) -> Iterator[Features]:
        stack, grid = self.stack.select(names), self.stack.grid

        def points(window: Window) -> Features:
            values = stack.read(window)
            rows, cols = np.nonzero(np.isfinite(values[0]))
            x, y = grid.centres(rows + window.row, cols + window.col)
            columns = dict(zip(names, values[:, rows, cols], strict=True))
            return Features.points(stack.name, x, y, grid.crs, **columns)

        return in_threads(points, grid.windows(ROWS_AT_ONCE), progress)


type Reader = TableReader | BareTextReader | RasterReader


def no_velocities(name: str) -> LsmError:
    return LsmError(tr("“{name}” holds 0 values. Download or export it again.").format(name=name))


def open_reader(path: str, name: str, crs: str) -> Reader:
    """`crs` serves a raster that has none."""
    suffix = PurePosixPath(path).suffix.lower()
    if suffix in BARE_TEXT:
        with Path(path).open("rb") as file:
            if not file.read(HEAD_BYTES).strip(b"\0 \t\r\n"):
                raise no_velocities(name)
        return BareTextReader(VectorSource(path, name))
    if suffix not in DELIMITED:  # GDAL would open x, y and a value as a raster
        with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
            raster = gdal.OpenEx(path, gdal.OF_RASTER)
        if raster:
            with reading(name):
                source = RasterSource(path, name, "" if raster.GetSpatialRef() else crs)
            return RasterReader(Stack.open(source))
    return TableReader(VectorSource(path, name))
