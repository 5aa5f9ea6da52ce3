"""Compiled loops over trees in preorder. They check no bounds."""

from typing import Any

import numpy as np

from ..runtime.arrays import Array, Integers
from ..runtime.kernels import kernel

LEAF = -1


@kernel
def preorder(left: Integers, right: Integers) -> Integers:
    """The nodes under node 0: each split, then its left branch, then its right."""
    order, waiting = np.empty(len(left), np.int64), np.zeros(len(left) + 1, np.int64)
    done, top = 0, 0
    while top >= 0:
        node = order[done] = waiting[top]
        done, top = done + 1, top - 1
        if left[node] >= 0:
            waiting[top + 1], waiting[top + 2] = right[node], left[node]
            top += 2
    return order[:done]


@kernel
def link(column: Integers) -> tuple[Integers, Integers, int]:
    """The roots, each split's right child, and the greatest depth."""
    size = len(column)
    roots, right = np.empty(size, np.int32), np.zeros(size, np.int32)
    waiting, depths = np.empty(size, np.int32), np.empty(size, np.int32)
    trees = top = depth = deepest = 0
    for node in range(size):
        if depth == 0:
            roots[trees] = node
            trees += 1
        deepest = max(deepest, depth)
        if column[node] >= 0:
            depth += 1
            waiting[top], depths[top] = node, depth
            top += 1
        elif top:
            top -= 1
            right[waiting[top]], depth = node + 1, depths[top]
        else:
            depth = 0
    return roots[:trees].copy(), right, deepest


@kernel
def part(x: Array, rows: Integers, cut: Any, spare: Integers) -> int:
    """Move the rows that go left to the front, keeping their order, and count them."""
    left = right = 0
    for at in range(len(rows)):
        row = rows[at]
        goes = int(x[row] <= cut)
        rows[left], spare[right] = row, row
        left, right = left + goes, right + 1 - goes
    for at in range(right):
        rows[left + at] = spare[at]
    return left
