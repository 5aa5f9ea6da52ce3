"""Cells as runs along the rows, and the connected patches that those form."""

from typing import NamedTuple

import numpy as np

from ..runtime.arrays import Array, Integers, Mask
from ..runtime.kernels import kernel


class Runs(NamedTuple):
    """Cells of one value, sorted by row and then column."""

    row: Integers
    cols: Integers  # (runs, 2): the first column, and the one after the last
    value: Array

    @classmethod
    def of(cls, values: Array, top: int = 0, left: int = 0) -> "Runs":
        """Those of a block of cells, whose corner lies at a row and a column of the grid."""
        bits, new = values.view(f"u{values.itemsize}"), np.ones(values.shape, bool)
        np.not_equal(bits[:, 1:], bits[:, :-1], out=new[:, 1:])  # by their bits, NaNs are equal
        row, start = np.divmod(np.flatnonzero(new).astype(np.int32), values.shape[1])
        end = np.roll(start, -1)
        end[end == 0] = values.shape[1]
        return cls(row + top, np.column_stack([start, end]) + left, values[row, start])

    @classmethod
    def concatenate(cls, parts: list["Runs"]) -> "Runs":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    @property
    def cells(self) -> Integers:
        return self.cols[:, 1] - self.cols[:, 0]

    def take(self, kept: Mask | Integers) -> "Runs":
        return Runs(self.row[kept], self.cols[kept], self.value[kept])

    def patches(self, diagonal: bool = False) -> Integers:
        """The patch of each run, numbered from the top. Runs of one value join where they touch."""
        return _patches(*self, int(diagonal))


@kernel
def _patches(row: Integers, cols: Integers, value: Array, reach: int) -> Integers:
    """Union-find, in which a run's parent never comes after it."""
    parent, above, count = np.empty(len(row), np.int32), 0, 0
    for run in range(len(row)):
        parent[run] = run
        while (row[above], cols[above, 1] + reach) <= (row[run] - 1, cols[run, 0]):
            above += 1
        other = above
        while row[other] < row[run] and cols[other, 0] < cols[run, 1] + reach:
            if value[other] == value[run]:
                first, second = _root(parent, other), _root(parent, run)
                parent[max(first, second)] = min(first, second)
            other += 1
    for run in range(len(row)):
        is_root = parent[run] == run
        parent[run] = count if is_root else parent[parent[run]]
        count += is_root
    return parent


@kernel
def _root(parent: Integers, run: int) -> int:
    while parent[run] != run:
        parent[run] = parent[parent[run]]
        run = parent[run]
    return run
