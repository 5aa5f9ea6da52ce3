"""Grow one classification tree by Gini impurity (Breiman et al. 1984). No bounds are checked.

Columns are ranked once for the whole forest, so a node sorts its rows by marking their ranks in a
bitset. Columns are drawn, and ties are broken, as in scikit-learn, so that a seed gives its tree.
"""

import numpy as np

from ..runtime.arrays import Floats, Integers
from ..runtime.kernels import kernel
from .lanes import count_bits
from .tree_kernels import LEAF, part

SAME = np.float32(1e-7)  # values this close are never parted
LANDSLIDE = 2**32  # a tally is its rows, plus this for each landslide among them

type Ranked = tuple[Integers, Floats]  # (columns, n): each row's rank, and each rank's value
type Marks = tuple[Integers, Integers, Integers]  # a bit for each rank, and for each 64; their sums
type Steps = tuple[Integers, Integers, Integers]  # ranks in order; the tally and rows up to each


def ranked(columns: Floats) -> Ranked:
    ranks, values = np.empty(columns.shape, np.uint32), np.empty_like(columns)
    for at, column in enumerate(columns):
        distinct, ranks[at] = np.unique(column, return_inverse=True)
        values[at, : len(distinct)] = distinct
    return ranks, values


@kernel
def grow(
    table: Ranked, tallies: Integers, limits: tuple[int, int, int, int], state: int
) -> tuple[Integers, Floats, Floats, Floats]:
    """The arrays of `Trees`, and the impurity that each column removed.

    `limits` are the depth, the columns to try, and the least rows of a leaf and of a split.
    """
    (ranks, values), (depth, tries, leaf, split) = table, limits
    rows = np.flatnonzero(tallies).astype(np.uint32)
    size, words = len(rows), len(tallies) // 64 + 1
    column = np.empty(2 * size, np.int16)
    value, cover = np.empty(2 * size, np.float32), np.empty(2 * size, np.float32)
    held = np.zeros((len(tallies), 2), np.int64)
    marks = np.zeros(words, np.uint64), np.zeros(words // 64 + 1, np.uint64), held
    places, sums, costs = np.empty(size, np.uint32), np.empty(size, np.int64), np.empty(size)
    steps = places, sums, sums.copy()
    x, spare, removed = np.empty(size, np.float32), rows.copy(), np.zeros(len(ranks))
    deck, constants = np.arange(len(ranks)), np.arange(len(ranks))
    waiting, node = [(0, size, 0, int(tallies.sum()), 0)], 0
    while waiting:
        start, stop, level, tally, known = waiting.pop()
        (ones, weight), here = divmod(tally, LANDSLIDE), rows[start:stop]
        column[node], value[node], cover[node] = LEAF, ones / weight, weight
        best, last, left, found = np.inf, np.uint32(0), 0, known
        if level < depth and len(here) >= split and 0 < ones < weight:
            # The deck holds the columns that are constant here, those not yet drawn, and the tried.
            passed, end, turn = 0, len(deck), 0
            while found < end and (turn < tries or end == len(deck)):
                state, turn = _next(state), turn + 1
                card = passed + state % 2**31 % (end - (found - known) - passed)
                if card < known:
                    deck[card], deck[passed] = deck[passed], deck[card]
                    passed += 1
                    continue
                card += found - known
                drawn = deck[card]
                count = _sort(ranks[drawn], here, tallies, marks, steps)
                for at in range(count):
                    x[at] = values[drawn, places[at]]
                if x[count - 1] <= x[0] + SAME:
                    deck[card], deck[found], constants[found] = deck[found], drawn, drawn
                    found += 1
                    continue
                end -= 1
                deck[card], deck[end] = deck[end], drawn
                at = _best_cut(x[:count], steps, leaf, best, costs)
                if at >= 0:
                    best, last, left = costs[at], places[at], sums[at]
                    column[node], value[node] = drawn, _between(x[at], x[at + 1])
            for at in range(known):
                deck[at] = constants[at]
        if column[node] != LEAF:
            removed[column[node]] += _impurity(tally) - best
            middle = start + part(ranks[column[node]], here, last, spare)
            waiting.append((middle, stop, level + 1, tally - left, found))
            waiting.append((start, middle, level + 1, left, found))
        node += 1
    return column[:node].copy(), value[:node].copy(), cover[:node].copy(), removed


@kernel
def _next(state: int) -> int:
    """Xorshift in 32 bits (Marsaglia 2003)."""
    state ^= (state << 13) % 2**32
    state ^= state >> 17
    return state ^ (state << 5) % 2**32


@kernel
def _sort(ranks: Integers, rows: Integers, tallies: Integers, marks: Marks, steps: Steps) -> int:
    """Fill in the steps of these rows, and count them. It leaves the marks clear."""
    (bits, groups, held), (places, sums, sizes) = marks, steps
    one, six, within = np.uint64(1), np.uint64(6), np.uint64(63)
    for row in rows:
        rank = np.uint64(ranks[row])
        held[rank, 0] += tallies[row]
        held[rank, 1] += 1
        bits[rank >> six] |= one << (rank & within)
        groups[rank >> six >> six] |= one << (rank >> six & within)
    at, tally, size = np.uint64(0), 0, 0
    for group in range(len(groups)):
        words, groups[group] = groups[group], 0
        while words:
            word = np.uint64(group) << six | count_bits(~words & words - one)
            marked, bits[word], words = bits[word], 0, words & words - one
            while marked:
                rank = word << six | count_bits(~marked & marked - one)
                tally, size = tally + held[rank, 0], size + held[rank, 1]
                places[at], sums[at], sizes[at] = rank, tally, size
                held[rank, 0] = held[rank, 1] = 0
                marked, at = marked & marked - one, at + one
    return np.int64(at)  # type: ignore[return-value]


@kernel
def _best_cut(x: Floats, steps: Steps, leaf: int, best: float, costs: Floats) -> int:
    """The step before the first cut that costs least, or -1 if none beats `best`."""
    (_, sums, sizes), last, chosen = steps, len(x) - 1, -1
    tally, most = sums[last], sizes[last] - leaf
    for at in range(last):
        cost = _impurity(tally - sums[at]) + _impurity(sums[at])
        allowed = (x[at + 1] > x[at] + SAME) & (sizes[at] >= leaf) & (sizes[at] <= most)
        costs[at] = cost if allowed else np.inf
    for at in range(last):
        if costs[at] < best:
            best, chosen = costs[at], at
    return chosen


@kernel
def _impurity(tally: int) -> float:
    """Gini's, times the weight."""
    ones, weight = float(tally >> 32), float(tally & LANDSLIDE - 1)
    zeros = weight - ones
    return weight * (1 - (zeros * zeros + ones * ones) / (weight * weight))


@kernel
def _between(low: np.float32, high: np.float32) -> np.float32:
    """The float32 at or just below the middle."""
    middle = np.float64(low) / 2 + np.float64(high) / 2
    rounded = np.float32(middle)
    return np.nextafter(rounded, low) if rounded > middle else rounded
