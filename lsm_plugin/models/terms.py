"""The terms that a model adds up. Each maps float32 columns (columns, n) to n numbers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np

from ..runtime.arrays import Array, Floats, Integers
from . import term_kernels, tree_kernels
from .bitset_trees import BitsetTrees
from .blocks import affine, in_blocks
from .tree_kernels import LEAF

LEAST_POWER = -100.0  # exp is slow where it underflows


@dataclass(frozen=True, eq=False)
class Trees:
    """A sum of trees, one after another, each in preorder: a split's left child is the next node.

    A row goes left where `columns[column] <= value`. At a leaf, `column` is LEAF and `value` is
    what it adds. `cover` is the weight of the fitting rows at each node.
    """

    column: Integers  # int16
    value: Floats  # float32
    cover: Floats  # float32

    @classmethod
    def one(
        cls, left: Array, right: Array, column: Array, threshold: Array, leaf: Array, cover: Array
    ) -> "Trees":
        """A tree from a library's arrays: node 0 is the root, and leaves have `left < 0`.

        Rows go left where `x <= threshold`; for XGBoost's `x < t`, pass the float32 below `t`.
        """
        order = tree_kernels.preorder(left.astype(np.int64), right.astype(np.int64))
        is_leaf, exact = left[order] < 0, threshold[order]
        rounded = exact.astype(np.float32)
        below = np.where(rounded > exact, np.nextafter(rounded, np.float32(-np.inf)), rounded)
        return cls(
            np.where(is_leaf, LEAF, column[order]).astype(np.int16),
            np.where(is_leaf, leaf[order], below).astype(np.float32),
            cover[order].astype(np.float32),
        )

    @classmethod
    def joined(cls, parts: Iterable["Trees"]) -> "Trees":
        arrays = zip(*((part.column, part.value, part.cover) for part in parts), strict=True)
        return cls(*map(np.concatenate, arrays))

    def scaled(self, weight: float) -> "Trees":
        value = np.where(self.column == LEAF, self.value * np.float64(weight), self.value)
        return Trees(self.column, value.astype(np.float32), self.cover)

    @cached_property
    def _links(self) -> tuple[Integers, Integers, int]:
        return tree_kernels.link(self.column)

    @property
    def roots(self) -> Integers:
        """The first node of each tree (int32)."""
        return self._links[0]

    @property
    def right(self) -> Integers:
        """The right child of each split (int32)."""
        return self._links[1]

    @property
    def depth(self) -> int:
        """The most splits above any leaf."""
        return self._links[2]

    @cached_property
    def _bitsets(self) -> BitsetTrees:
        return BitsetTrees.of(self.column, self.value, self.cover, self.roots, self.right)

    def __call__(self, columns: Floats) -> Floats:
        """Each leaf counts to within 2⁻²⁵ of the widest range of a tree's leaves."""
        return self._bitsets(columns)


@dataclass(frozen=True, eq=False)
class Linear:
    weights: Floats  # one for each column

    def scaled(self, weight: float) -> "Linear":
        return Linear(self.weights * weight)

    def __call__(self, columns: Floats) -> Floats:
        if len(columns) != len(self.weights):
            raise ValueError("a linear term needs one column for each weight")
        return term_kernels.weighted_sum(self.weights.astype(np.float64), _plain(columns))


@dataclass(frozen=True, eq=False)
class Spline:
    """A piecewise cubic of one column, level beyond its first and last knots."""

    column: int
    knots: Floats  # ascending
    cubics: Floats  # (knots - 1, 4): of 1, t, t² and t³, where t runs from 0 to 1 between knots

    @classmethod
    def of(cls, column: int, knots: Floats, curve: Callable[[Floats], Floats]) -> "Spline":
        """The same curve as a function that is cubic between the knots, such as a `BSpline`."""
        knots, t = np.unique(knots).astype(np.float64), np.linspace(0.125, 0.875, 4)
        x = knots[:-1, None] + np.diff(knots)[:, None] * t
        heights = curve(x.ravel()).reshape(x.shape)
        cubics = np.linalg.solve(np.vander(t, increasing=True), heights.T).T
        return cls(column, knots, np.ascontiguousarray(cubics))

    def __call__(self, x: Floats) -> Floats:
        """The curve at values of its own column."""
        return Splines((Spline(0, self.knots, self.cubics),))(x.reshape(1, -1)).reshape(x.shape)


@dataclass(frozen=True, eq=False)
class Splines:
    """An additive model: the sum of `curve(columns[curve.column])`."""

    curves: tuple[Spline, ...]

    def scaled(self, weight: float) -> "Splines":
        return Splines(tuple(Spline(c.column, c.knots, c.cubics * weight) for c in self.curves))

    def __call__(self, columns: Floats) -> Floats:
        total = np.zeros(columns.shape[1])
        for curve in self.curves:
            term_kernels.add_spline(curve.knots, curve.cubics, _plain(columns[curve.column]), total)
        return total


@dataclass(frozen=True, eq=False)
class Kernel:
    """`Σ weights[i] × exp(-gamma × |x - vectors[i]|²)`, as in a support vector machine."""

    vectors: Floats  # (vectors, columns)
    weights: Floats
    gamma: float

    def __call__(self, columns: Floats) -> Floats:
        """In float64, since large weights of either sign nearly cancel."""
        vectors = self.vectors.astype(np.float64)
        slopes = self.gamma * np.column_stack([2 * vectors, -np.ones(len(vectors))])
        bias = -self.gamma * (vectors**2).sum(axis=1)

        def total(x: Floats) -> Floats:
            powers = affine(slopes, bias, x, LEAST_POWER)
            return affine(self.weights[None], np.zeros(1), np.exp(powers, out=powers))

        x = columns.astype(np.float64)
        return in_blocks(total, np.vstack([x, sum(row**2 for row in x)]), len(vectors))[0]


class Activation(StrEnum):
    IDENTITY = "identity"
    RELU = "relu"
    TANH = "tanh"
    SIGMOID = "sigmoid"
    SOFTMAX = "softmax"


@dataclass(frozen=True, eq=False)
class Layer:
    """`activation(weights @ x + bias)`, with any batch normalisation folded in."""

    weights: Floats  # (outputs, inputs)
    bias: Floats
    activation: Activation = Activation.IDENTITY

    def __call__(self, x: Floats) -> Floats:
        """For blocks of rows, as (blocks, inputs, rows)."""
        x = affine(self.weights, self.bias, x, 0 if self.activation is Activation.RELU else -np.inf)
        match self.activation:
            case Activation.TANH:
                return np.tanh(x, out=x)
            case Activation.SIGMOID:
                return logistic(x)
            case Activation.SOFTMAX:
                x = np.exp(x - x.max(axis=1, keepdims=True))
                return x / x.sum(axis=1, keepdims=True)
        return x


@dataclass(frozen=True, eq=False)
class Network:
    """Layers that end in one output. With `attention`, they read `x × attention(x)`."""

    layers: tuple[Layer, ...]
    attention: tuple[Layer, ...] = ()

    def __call__(self, columns: Floats) -> Floats:
        def output(x: Floats) -> Floats:
            return _through(self.layers, x * _through(self.attention, x) if self.attention else x)

        widest = max(len(layer.bias) for layer in (*self.attention, *self.layers))
        return in_blocks(output, _plain(columns), widest)[0].astype(np.float64)


type Term = Trees | Linear | Splines | Kernel | Network


def logistic(x: Floats) -> Floats:
    with np.errstate(over="ignore"):
        return 1 / (1 + np.exp(-x))


def _through(layers: tuple[Layer, ...], x: Floats) -> Floats:
    for layer in layers:
        x = layer(x)
    return x


def _plain(values: Floats) -> Floats:
    return np.ascontiguousarray(values, np.float32)
