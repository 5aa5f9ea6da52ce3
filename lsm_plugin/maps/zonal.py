"""An index map summarised by district (the Bijie paper, §3.3)."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from ..geodata.features import Features
from ..geodata.stack import Stack, no_overlap
from ..runtime.arrays import Array, Floats, Integers
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..runtime.threads import in_threads
from .breaks import raster_breaks, value_breaks
from .class_key import OPPOSED, class_key, is_ours, levels_of, own_labels, runs_backwards
from .classes import as_classes, class_codes, class_labels, read_codes
from .options import MOST_CLASSES, Scheme
from .zone_cells import Classer, Strips, gather

PERCENTILES = {"min": 0, "p10": 10, "p25": 25, "median": 50, "p75": 75, "p90": 90, "max": 100}
SHARES = np.arange(101) / 100
VALUES_AT_ONCE, ZONES_AT_ONCE = 2**17, 2**13


@dataclass(frozen=True)
class ZoneSummary:
    """A row for each zone, with NaN for one that has no cell."""

    zones: Features
    cells: Floats
    mean: Floats
    deviation: Floats
    percentiles: Floats  # 0 to 100
    class_areas: Floats  # m²; the first column is ground without a class
    labels: list[str]  # of the classes
    tiers: int
    breaks: Floats | None  # if the classes were made here

    @property
    def rank(self) -> Array:
        """1 for the highest mean. Equal means share a rank."""
        rank = np.searchsorted(np.sort(-self.mean), -self.mean) + 1
        return np.ma.masked_array(rank, np.isnan(self.mean))

    @property
    def tier(self) -> Array:
        """1 for the highest of the natural groups of means."""
        count = min(self.tiers, len(np.unique(self.mean[np.isfinite(self.mean)])))
        breaks = value_breaks(self.mean, Scheme(count=count)) if count > 1 else np.empty(0)
        return np.ma.masked_array(count + 1 - class_codes(self.mean, breaks), np.isnan(self.mean))

    def features(self) -> Features:
        empty, areas = np.isnan(self.mean), self.class_areas[:, 1:].T
        classed = areas.sum(axis=0)
        classed[classed == 0] = np.nan
        shares = areas / classed
        return self.zones.adding(
            {
                "cells": np.ma.masked_array(self.cells.astype(np.int64), empty),
                "area_km2": classed / 1e6,
                "mean": self.mean,
                "std": self.deviation,
                **{name: self.percentiles[:, place] for name, place in PERCENTILES.items()},
                **{f"km2_{n}": share * classed / 1e6 for n, share in enumerate(shares, 1)},
                **{f"share_{n}": share for n, share in enumerate(shares, 1)},
                "rank": self.rank,
                "tier": self.tier,
            }
        )


def summarise_zones(
    index: Stack, zones: Features, progress: Progress, classes: Stack | None = None, tiers: int = 3
) -> ZoneSummary:
    """Without `classes`, the index is classed as Classify does by default."""
    outlining, classing, summing = progress.split(1, 2, 5)
    strips = Strips.of(zones.require_some(), index.grid, outlining)
    if not len(strips.zone):
        raise no_overlap(zones.name, index.grid)
    stack, classer, labels, breaks = _classing(index.first(), classes, classing)
    rows = np.full((len(zones), 3 + len(SHARES)), np.nan)
    class_areas, batches = np.zeros((len(zones), len(labels) + 1)), strips.batches(zones.name)
    for batch, part in zip(batches, summing.evenly(len(batches)), strict=True):
        _fill(rows, stack, batch, classer, class_areas, part)
    rows[:, 0] = np.nan_to_num(rows[:, 0])
    if not rows[:, 0].any():
        raise no_overlap(zones.name, index.grid)
    if empty := np.count_nonzero(rows[:, 0] == 0):
        message = tr("{count:,} of the {total:,} zones hold no mapped cell, and get empty values.")
        progress.warn(message.format(count=empty, total=len(zones)))
    cells, mean, deviation = rows[:, :3].T
    figures = cells, mean, deviation, rows[:, 3:], class_areas
    return ZoneSummary(zones, *figures, list(labels.values()), tiers, breaks)


def _classing(
    index: Stack, classes: Stack | None, progress: Progress
) -> tuple[Stack, Classer, dict[int, str], Floats | None]:
    named = levels_of(own_labels(index))
    if classes:
        both, key = index.joined(as_classes(classes)), class_key(classes, progress)
        if not key.is_known:
            _require_rising(both, classes.name, progress.still())
        return both, lambda block: read_codes(block[1]) * (block[0] == block[0]), key.names, None
    if is_ours(index) or (named and 1 <= min(named) < max(named) <= MOST_CLASSES):
        return index, lambda block: read_codes(block[0]), class_key(index, progress).names, None
    breaks = raster_breaks([index], Scheme(), progress, at_most=True)
    return index, lambda block: class_codes(block[0], breaks), class_labels(len(breaks) + 1), breaks


def _require_rising(both: Stack, name: str, progress: Progress) -> None:
    """The classes must not fall as the index rises."""
    index, codes = (pairs := both.overview(progress)[1])[:, np.isfinite(pairs).all(axis=0)]
    if index.size and np.ptp(index) and np.ptp(codes) and np.corrcoef(index, codes)[0, 1] < OPPOSED:
        raise LsmError(runs_backwards(name, both.name))


def _fill(
    rows: Floats, stack: Stack, strips: Strips, classer: Classer, areas: Floats, progress: Progress
) -> None:
    gathering, sorting = progress.split(2, 1)
    zones, values, edges = gather(stack, strips, classer, areas, gathering)
    firsts = np.unique(edges[:-1] // VALUES_AT_ONCE, return_index=True)[1]
    groups = [edges[a : b + 1] for a, b in pairwise([*firsts, len(zones)])]
    rows[zones, :3] = np.vstack(list(in_threads(partial(_describe, values), groups, sorting)))
    mapped = rows[zones, 0] > 0
    for part in np.array_split(np.flatnonzero(mapped), len(zones) // ZONES_AT_ONCE + 1):
        rows[zones[part], 3:] = _percentiles(values, edges[part], rows[zones[part], 0])


def _describe(values: Floats, edges: Integers) -> Floats:
    """The count, mean and standard deviation of each run. It sorts them in place, with NaN last."""
    for start, end in pairwise(edges.tolist()):
        values[start:end].sort()
    totals, lowest = np.zeros((3, len(edges) - 1)), values[edges[:-1]].astype(np.float64)
    for start in range(edges[0], edges[-1], VALUES_AT_ONCE):
        sizes = np.diff(edges.clip(start, start + VALUES_AT_ONCE))
        met = np.flatnonzero(sizes)
        above = values[start : start + sizes.sum()] - lowest.repeat(sizes)  # keeps the digits
        known, starts = above == above, (sizes.cumsum() - sizes)[met]
        np.fmax(above, 0, out=above)
        totals[:, met] += [np.add.reduceat(a, starts) for a in (known, above, above * above)]
    mean, square = totals[1:] / np.where(totals[0], totals[0], np.nan)
    return np.column_stack([totals[0], lowest + mean, np.sqrt(np.maximum(square - mean**2, 0))])


def _percentiles(values: Floats, starts: Integers, counts: Floats) -> Floats:
    """Of sorted runs of values, interpolated between the two nearest."""
    place = SHARES * (counts[:, None] - 1)
    low, high = (
        values[starts[:, None] + end(place).astype(np.intp)] for end in (np.floor, np.ceil)
    )
    return low + place % 1 * (high.astype(np.float64) - low)
