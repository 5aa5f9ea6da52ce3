"""The values of a raster in each of many zones, which may overlap."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

import numpy as np

from ..geodata.features import Features
from ..geodata.grid import Grid, Window
from ..geodata.stack import Stack
from ..runtime.arrays import Floats, Integers
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..runtime.threads import in_threads
from ..sampling.outlines import Outlines, runs
from .classes import area_by_code

CELLS_AT_ONCE = 2**27  # 512 MB of values; more zones than that take further passes
CELLS_IN_CACHE, ZONES_IN_CACHE = 2**17, 1000
MOST_ZONE_CELLS, MOST_STRIPS = 2_000_000_000, 12_500_000

type Classer = Callable[[Floats], Integers]  # (bands, rows, columns) to codes from 1, or 0


@dataclass(frozen=True)
class Strips:
    """Stretches of cells along rows, ordered by zone."""

    zone: Integers
    row: Integers
    left: Integers
    length: Integers

    @classmethod
    def of(cls, zones: Features, grid: Grid, progress: Progress) -> "Strips":
        """Cells count by their centres. A zone that holds none takes the cell that it is in."""
        found: list[Integers] = []
        for first in progress.each(range(0, len(zones), ZONES_IN_CACHE)):
            outlines = Outlines.of(
                zones.take(slice(first, first + ZONES_IN_CACHE)), progress.still()
            )
            found.append(_strips_of(outlines.near(grid), grid))
            found[-1][0] += first
            if sum(part.shape[1] for part in found) > MOST_STRIPS:
                message = tr(
                    "The zones of “{name}” span over {limit:,} rows of cells in all. Summarise "
                    "fewer at a time."
                )
                raise LsmError(message.format(name=zones.name, limit=MOST_STRIPS))
        return cls(*np.hstack(found))

    def take(self, chosen: Integers | slice) -> "Strips":
        return Strips(self.zone[chosen], self.row[chosen], self.left[chosen], self.length[chosen])

    def within(self, window: Window) -> "Strips":
        """The parts that lie in a window's columns."""
        left = np.maximum(self.left, window.col)
        length = np.minimum(self.left + self.length, window.col + window.width) - left
        return Strips(self.zone, self.row, left, length).take(np.flatnonzero(length > 0))

    def totals(self) -> tuple[Integers, Integers]:
        """The zones, and the cells of each."""
        firsts = runs(self.zone)[0]
        return self.zone[firsts], np.add.reduceat(self.length, firsts)

    def batches(self, name: str) -> list["Strips"]:
        """Whole zones, in groups whose values fit in memory."""
        sizes = np.bincount(self.zone, self.length).astype(np.int64)
        if sizes.max() > MOST_ZONE_CELLS:
            message = tr(
                "A zone of “{name}” has {cells:,} cells, and the limit is {limit:,}. Split it."
            )
            raise LsmError(message.format(name=name, cells=sizes.max(), limit=MOST_ZONE_CELLS))
        groups, reached, first = [], np.cumsum(sizes), 0
        while first < len(sizes):
            room = reached[first] - sizes[first] + CELLS_AT_ONCE
            end = max(int(np.searchsorted(reached, room, "right")), first + 1)
            groups.append(self.take(slice(*np.searchsorted(self.zone, [first, end]))))
            first = end
        return [group for group in groups if len(group.zone)]


def _strips_of(outlines: Outlines, grid: Grid) -> Integers:
    columns = np.array(outlines.where(outlines.dimension == 2).strips(grid))
    columns = columns[:, columns[3] > 0]
    small = outlines.where(~np.isin(outlines.owner, columns[0]))
    if len(small.owner):
        rows, cols, inside = grid.locate(*small.interior())
        lone = np.array([np.unique(small.owner), rows, cols, np.ones_like(rows)])
        columns = np.hstack([columns, lone[:, inside]])
    return columns[:, np.argsort(columns[0], kind="stable")]


def gather(
    stack: Stack, strips: Strips, classer: Classer, class_areas: Floats, progress: Progress
) -> tuple[Integers, Floats, Integers]:
    """The zones, the first band's values in one after another, and the edges between those runs.

    A zone's values come in any order. It adds each zone's m² by code to `class_areas`.
    """
    zones, sizes = strips.totals()
    edges, codes, claiming = np.cumsum(np.append(0, sizes)), class_areas.shape[1], threading.Lock()
    values, free = np.empty(edges[-1], np.float32), np.zeros(len(class_areas), np.int64)
    free[zones] = edges[:-1]
    by_row = np.argsort(strips.row, kind="stable")
    sorted_rows = strips.row[by_row]

    def keep(some: Integers, counts: Integers, found: Floats) -> None:
        with claiming:
            free[some] += counts
            stops = free[some].tolist()
        for stop, count, end in zip(stops, counts.tolist(), counts.cumsum().tolist(), strict=True):
            values[stop - count : stop] = found[end - count : end]

    def work(window: Window) -> list[tuple[Integers, Floats]]:
        first, end = np.searchsorted(sorted_rows, [window.row, window.row + window.height])
        cut = strips.take(np.sort(by_row[first:end])).within(window)
        if not len(cut.zone):
            return []
        block, cell_areas = stack.read(window), stack.grid.cell_areas(window)
        classes, results = classer(block), []
        if cell_areas.size > 1:
            cell_areas = np.broadcast_to(cell_areas, window.shape).ravel()
        parts = min(int(cut.length.sum()) // CELLS_IN_CACHE + 1, len(cut.zone))
        for part in map(cut.take, np.array_split(np.arange(len(cut.zone)), parts)):
            starts = (part.row - window.row) * window.width + part.left - window.col
            cells, (some, counts) = _spread(starts, part.length), part.totals()
            keep(some, counts, block[0].take(cells))
            keys = np.arange(0, len(some) * codes, codes).repeat(counts)
            keys += classes.take(cells)
            each = cell_areas if cell_areas.size == 1 else cell_areas.take(cells)
            results.append((some, area_by_code(keys, each, len(some) * codes).reshape(-1, codes)))
        return results

    for some, areas in chain.from_iterable(in_threads(work, stack.windows(), progress)):
        class_areas[some] += areas
    return zones, values, edges


def _spread(starts: Integers, lengths: Integers) -> Integers:
    """The ranges from each start, one after another."""
    cells = (starts - np.cumsum(lengths) + lengths).repeat(lengths)
    cells += np.arange(len(cells))
    return cells
