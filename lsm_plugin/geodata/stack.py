"""Named factors on one grid, read a window at a time."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import numpy as np

from ..runtime.arrays import Floats, Integers
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..runtime.threads import in_threads
from .extent import Extent
from .factor import Factor, require_unique
from .grid import WINDOW_CELLS, Grid, Window, describe
from .parsing import cut_names
from .raster_file import RasterFile
from .sources import RasterSource
from .warping import covering_window, warp

WINDOW_VALUES = 2**23  # cells × bands in a window: 32 MB


@dataclass(frozen=True)
class Band:
    file: RasterFile
    number: int
    factor: Factor


@dataclass(frozen=True)
class Stack:
    """Bands of any files, seen on one grid. Values are float32, with NaN where missing."""

    name: str
    grid: Grid
    bands: tuple[Band, ...]

    @classmethod
    def open(cls, source: RasterSource | str | Path) -> "Stack":
        """Any raster. Bands that we did not describe are continuous factors."""
        file = RasterFile(source if isinstance(source, RasterSource) else RasterSource(source))
        bands = tuple(Band(file, number, factor) for number, factor in file.factors.items())
        return cls(file.source.name, file.grid, bands)

    @property
    def factors(self) -> tuple[Factor, ...]:
        """What the bands mean. Two of one name are an error."""
        require_unique(band.factor.name for band in self.bands)
        return tuple(band.factor for band in self.bands)

    @property
    def names(self) -> list[str]:
        return [factor.name for factor in self.factors]

    def first(self) -> "Stack":
        return replace(self, bands=self.bands[:1])

    def band(self, number: int) -> "Stack":
        """One band, counting from 1."""
        if not 1 <= number <= len(self.bands):
            message = tr("“{name}” has no band {band}. Choose one from 1 to {count}.")
            raise LsmError(message.format(name=self.name, band=number, count=len(self.bands)))
        return replace(self, bands=(self.bands[number - 1],))

    def select(self, names: Sequence[str]) -> "Stack":
        """The named factors in that order, whatever their letter case."""
        known = dict(zip(map(str.casefold, self.names), self.bands, strict=True))
        if missing := [name for name in names if name.casefold() not in known]:
            message = tr(
                "“{name}” lacks {count} of the factors needed: {missing}. It has {present}. "
                "Add or rename them with Stack factors."
            )
            lists = {"missing": ", ".join(missing), "present": ", ".join(self.names)}
            hint = cut_names(missing, self.names)
            raise LsmError(message.format(name=self.name, count=len(missing), **lists) + hint)
        return replace(self, bands=tuple(known[name.casefold()] for name in names))

    def described(self, factors: Iterable[Factor]) -> "Stack":
        """The same values under other names or kinds."""
        pairs = zip(self.bands, factors, strict=True)
        return replace(self, bands=tuple(replace(band, factor=factor) for band, factor in pairs))

    def on(self, grid: Grid) -> "Stack":
        """The same factors on another grid, resampled as they are read."""
        for file in dict.fromkeys(band.file for band in self.bands):
            if not covering_window(file, grid).cells:
                raise no_overlap(file.source.name, grid)
        return replace(self, grid=grid)

    def joined(self, *others: "Stack") -> "Stack":
        """With the factors of other stacks, brought onto this grid."""
        added = (band for other in others for band in other.on(self.grid).bands)
        return replace(self, bands=(*self.bands, *added))

    def read(self, window: Window | None = None) -> Floats:
        """Values as (bands, rows, columns). The window may reach off the grid."""
        window = window or self.grid.whole
        runs = groupby(self.bands, lambda band: band.file)
        parts = [self._read(file, list(bands), window) for file, bands in runs]
        return parts[0] if len(parts) == 1 else np.concatenate(parts)

    def _read(self, file: RasterFile, bands: list[Band], window: Window) -> Floats:
        if file.is_north_up and (place := self.grid.window_in(file.grid)):
            return file.read([band.number for band in bands], window.moved(place.row, place.col))
        return np.array(
            [warp(file, b.number, b.factor.resampled_as, self.grid, window) for b in bands]
        )

    def windows(self, extent: Extent | None = None) -> list[Window]:
        """Windows whose values fit in bounded memory, however many bands there are."""
        cells, crop = (
            min(WINDOW_CELLS, WINDOW_VALUES // len(self.bands)),
            self.grid.window_of(extent),
        )
        return [window.within(crop) for window in self.grid.windows(cells, extent)]

    def scan[R](
        self, work: Callable[[Window, Floats], R], progress: Progress, extent: Extent | None = None
    ) -> Iterator[R]:
        """`work(window, values)` for each window in order, computed on threads."""
        windows = self.windows(extent)
        return in_threads(lambda window: work(window, self.read(window)), windows, progress)

    def at_cells(self, rows: Integers, cols: Integers, progress: Progress) -> Floats:
        """Values as (bands, cells), reading only the windows that hold one."""
        values = np.empty((len(self.bands), len(rows)), np.float32)
        height, width = self.windows()[0].shape
        keys = rows // height * self.grid.width + cols // width
        order = np.argsort(keys, kind="stable")
        groups = np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(order) else []

        def pick(group: Integers) -> Floats:
            row, col = int(rows[group].min()), int(cols[group].min())
            down, across = rows[group] - row, cols[group] - col
            window = Window(row, col, int(down.max()) + 1, int(across.max()) + 1)
            return self.read(window)[:, down, across]

        for group, picked in zip(groups, in_threads(pick, groups, progress), strict=True):
            values[:, group] = picked
        return values

    def at_points(self, x: Floats, y: Floats, progress: Progress) -> Floats:
        """Values as (bands, points) for points in the grid's CRS; NaN off the grid."""
        rows, cols, inside = self.grid.locate(x, y)
        values = np.full((len(self.bands), len(x)), np.nan, np.float32)
        values[:, inside] = self.at_cells(rows[inside], cols[inside], progress)
        return values

    def overview(self, progress: Progress, side: int = 1000) -> tuple[Grid, Floats]:
        """Every nth cell, so that at most `side` remain each way: enough for a figure."""
        step = math.ceil(max(self.grid.whole.shape) / side)
        grid = self.grid.coarsened(step)
        values = np.empty((len(self.bands), grid.height, grid.width), np.float32)

        def thin(window: Window, block: Floats) -> tuple[int, int, Floats]:
            kept = block[:, -window.row % step :: step, -window.col % step :: step]
            return math.ceil(window.row / step), math.ceil(window.col / step), kept.copy()

        for row, col, kept in self.scan(thin, progress):
            values[:, row : row + kept.shape[1], col : col + kept.shape[2]] = kept
        return grid, values


def no_overlap(name: str, grid: Grid) -> LsmError:
    message = tr(
        "“{name}” does not overlap the mapped area ({bounds}): it covers 0 of its cells. "
        "Check that the layer is of the same place and that its CRS is right."
    )
    return LsmError(message.format(name=name, bounds=describe(grid.extent)))
