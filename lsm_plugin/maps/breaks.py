"""Class breaks. A value belongs to the lowest class whose break it does not exceed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..geodata.stack import Stack
from ..runtime.arrays import Array, Floats, Integers, Mask
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .options import Method, Scheme

FINE_BITS = 12  # a float32's last bits, which the first pass ignores
BINS, FINE = 2 ** (32 - FINE_BITS), 2**FINE_BITS
CELLS_IN_CACHE = 2**16
REACH = 3  # bins on each side of a rough break that the second pass resolves


class Tally(NamedTuple):
    """Runs of sorted values: the largest in each, how many it holds, and their sum."""

    tops: Floats
    counts: Array
    sums: Floats


def value_breaks(values: Floats, scheme: Scheme, name: str = "") -> Floats:
    """The inner breaks of an array's finite values."""
    tops, counts = np.unique(values[np.isfinite(values)], return_counts=True)
    return _breaks(Tally(tops, counts, tops * counts.astype(np.float64)), scheme, name)


def raster_breaks(
    maps: Sequence[Stack], scheme: Scheme, progress: Progress, at_most: bool = False
) -> Floats:
    """The inner breaks of every cell of one-band rasters, pooled. With `at_most`, a map with too
    few different values gets a class for each.

    One pass counts the cells by their leading bits, and finds the breaks roughly. A second counts
    each distinct value near them, so that they come out as if all cells had been sorted.
    """
    if scheme.method == Method.GIVEN:
        return np.array(scheme.given, np.float32)
    first, second = progress.split(1, 1)
    counts, sums = np.zeros(BINS, np.int64), np.zeros(BINS)
    for stack, part in zip(maps, first.evenly(len(maps)), strict=True):
        for bins, block_counts, block_sums in stack.scan(lambda _, v: _count_bins(v), part):
            counts[bins] += block_counts
            sums[bins] += block_sums
    bins = np.flatnonzero(counts)
    rough = Tally(_values((bins + 1) * FINE - 1), counts[bins], sums[bins])
    near = _near_breaks(rough, scheme)
    exact = _count_values(maps, bins, near, second)
    merged = [np.concatenate([a[~near], b]) for a, b in zip(rough, exact, strict=True)]
    order = np.argsort(merged[0])
    tally = Tally(*(column[order] for column in merged))
    few = at_most and len(order) < scheme.count
    return tally.tops[:-1] if few else _breaks(tally, scheme, maps[0].name)


def _known(values: Floats) -> Floats:
    finite = np.isfinite(values)
    return values.ravel() if finite.all() else values[finite]


def _keys(values: Floats) -> Integers:
    """Whole numbers in the same order as the values."""
    bits = (values + np.float32(0)).view(np.int32)  # −0 becomes 0
    flips = bits >> 31
    flips |= np.int32(-(2**31))
    bits ^= flips
    return bits.view(np.uint32)


def _values(keys: Integers) -> Floats:
    return np.where(keys >= 2**31, keys - 2**31, 2**32 - 1 - keys).astype(np.uint32).view("f4")


def _count_bins(values: Floats) -> tuple[Integers, Integers, Floats]:
    known = _known(values)
    if not known.size:
        return np.empty(0, np.intp), np.empty(0, np.int64), np.empty(0)
    lowest, highest = (_keys(np.array([known.min(), known.max()])) >> FINE_BITS).tolist()
    counts, sums = np.zeros(highest + 1 - lowest, np.int64), np.zeros(highest + 1 - lowest)
    for part in np.array_split(known, len(known) // CELLS_IN_CACHE + 1):
        bins = np.subtract(_keys(part) >> FINE_BITS, lowest, dtype=np.intp)
        np.add.at(counts, bins, 1)
        np.add.at(sums, bins, part.astype(np.float64))
    used = np.flatnonzero(counts)
    return used + lowest, counts[used], sums[used]


def _near_breaks(rough: Tally, scheme: Scheme) -> Mask:
    """The bins that decide the breaks, and those that hold the least and the largest value."""
    near = np.full(len(rough.tops), len(rough.tops) <= 2 * REACH * scheme.count)
    if not near.all():
        places = np.searchsorted(rough.tops, _breaks(rough, scheme, ""))
        near[np.clip(places[:, None] + np.arange(-REACH, REACH + 1), 0, len(near) - 1)] = True
        near[[0, -1]] = True
    return near


def _count_values(maps: Sequence[Stack], bins: Integers, near: Mask, progress: Progress) -> Tally:
    """Each different value in the bins that are near a break."""
    starts, ends = np.flatnonzero(np.diff(near, prepend=False, append=False)).reshape(-1, 2).T
    spans = np.column_stack(
        [_values(bins[starts] * FINE), _values((bins[ends - 1] + 1) * FINE - 1)]
    )
    bins, slots = bins[near], np.zeros(BINS, np.int16)
    slots[bins] = np.arange(len(bins))

    def pick(_: object, values: Floats) -> Integers:
        wanted = np.zeros(values.shape, bool)
        for low, high in spans:
            wanted |= (values >= low) & (values <= high)
        keys = _keys(values[wanted])
        return slots[keys >> FINE_BITS].astype(np.intp) * FINE + keys % FINE

    counts = np.zeros(len(bins) * FINE, np.int64)
    for stack, part in zip(maps, progress.evenly(len(maps)), strict=True):
        for places in stack.scan(pick, part):
            np.add.at(counts, places, 1)
    used = np.flatnonzero(counts)
    tops = _values(bins[used // FINE] * FINE + used % FINE)
    return Tally(tops, counts[used], tops.astype(np.float64) * counts[used])


def _breaks(tally: Tally, scheme: Scheme, name: str) -> Floats:
    tops, shares = tally.tops, np.arange(1, scheme.count) / scheme.count
    if scheme.method == Method.GIVEN:
        return np.array(scheme.given, tops.dtype)
    if len(tops) < (scheme.count if scheme.method == Method.JENKS else 2):
        message = tr(
            "“{name}” has {distinct} different values, too few for {count} classes. "
            "Check the layer, or ask for fewer classes."
        )
        raise LsmError(message.format(name=name, distinct=len(tops), count=scheme.count))
    if scheme.method == Method.EQUAL_INTERVAL:
        return (tops[0] + shares * (float(tops[-1]) - float(tops[0]))).astype(tops.dtype)
    if scheme.method == Method.QUANTILE:
        below = np.cumsum(tally.counts)
        places = np.searchsorted(below * scheme.count, below[-1] * np.arange(1, scheme.count))
        return tops[np.minimum(places, len(tops) - 2)]  # the top value is in the top class
    return tops[_natural_cuts(tally, scheme.count) - 1]


def _natural_cuts(tally: Tally, count: int) -> Integers:
    """Where the classes after the first start, for the least variance within classes.

    Fisher's (1958) exact method, which jenkspy also follows, but in n log n steps.
    """
    mean = tally.sums.sum() / tally.counts.sum()
    cells = np.cumsum(np.append(0.0, tally.counts))
    sums = np.cumsum(np.append(0.0, tally.sums - mean * tally.counts))
    explained = np.append(-np.inf, sums[1:] ** 2 / cells[1:])  # by one class of the first n runs
    starts = []
    for _ in range(count - 2):
        explained, start = _with_another_class(explained, cells, sums)
        starts.append(start)
    with_last = explained[:-1] + (sums[-1] - sums[:-1]) ** 2 / (cells[-1] - cells[:-1])
    cuts = [int(with_last.argmax())]
    for start in reversed(starts):
        cuts.append(start[cuts[-1]])
    return np.array(cuts[::-1])


def _with_another_class(explained: Floats, cells: Floats, sums: Floats) -> tuple[Floats, Integers]:
    """The best start of a last class never falls as its end rises, so each end is searched only
    between the starts found for its neighbours, at a spacing that halves."""
    last = len(cells) - 1
    best, start = np.full(last + 1, -np.inf), np.zeros(last + 2, np.intp)
    start[-1] = last
    for step in 2 ** np.arange(last.bit_length())[::-1]:
        ends = np.arange(step, last + 1, 2 * step)
        lowest = start[ends - step]
        sizes = np.minimum(start[np.minimum(ends + step, last + 1)], ends - 1) - lowest + 1
        firsts = np.cumsum(sizes) - sizes
        tried, end = np.arange(sizes.sum()) + np.repeat(lowest - firsts, sizes), ends.repeat(sizes)
        gains = explained[tried] + (sums[end] - sums[tried]) ** 2 / (cells[end] - cells[tried])
        best[ends] = np.maximum.reduceat(gains, firsts)
        start[ends] = np.minimum.reduceat(np.where(gains == best[end], tried, last), firsts)
    return best, start
