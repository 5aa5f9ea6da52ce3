"""A stored model's parts, each checked before it exists, since our kernels check no bounds.

Damage raises one of `archive.DAMAGE`.
"""

import math
from typing import Any

import numpy as np

from ..factors.options_transforms import Transform
from ..geodata.factor import LARGEST_CODE, MOST_CATEGORIES, Factor
from ..runtime.arrays import Array, Floats
from .archive import Archive, require
from .model import FITTED, FOLD, GROUP, HELD_OUT, LABEL, VALUES, X, Y
from .predictor import Link, Predictor
from .preprocessing import Column, Form, Preprocessing
from .terms import Activation, Kernel, Layer, Linear, Network, Spline, Splines, Term, Trees
from .tree_kernels import LEAF

MOST_FACTORS = 2000
MOST_FOLDS = 1000
MOST_COLUMNS = 20_000
MOST_DEPTH = 2000
MOST_UNITS = 20_000  # of a layer of a network
LARGEST = float(np.finfo(np.float32).max)
TABLE_KINDS = {LABEL: "biuf", FITTED: "b", GROUP: "iu", FOLD: "i"} | dict.fromkeys(
    (VALUES, HELD_OUT, X, Y), "f"
)


def read_description(
    stored: Any, archive: Archive
) -> tuple[tuple[Factor, ...], dict[str, Array], dict[str, Any], float | None]:
    """The factors, the training table, the record and the cell size."""
    factors = tuple(map(Factor.from_json, _some(stored["factors"], MOST_FACTORS, "factors")))
    require(len({factor.name.casefold() for factor in factors}) == len(factors), "factors")
    require(all(abs(code) <= LARGEST_CODE for f in factors for code in f.labels), "labels")
    cell_size = None if stored["cell_size"] is None else _number(stored["cell_size"])
    require(cell_size is None or cell_size > 0, "cell_size")
    table = _table(_mapping(stored["table"]), archive, len(factors))
    return factors, table, _mapping(stored["record"]), cell_size


def _table(stored: dict[str, Any], archive: Archive, factors: int) -> dict[str, Array]:
    table = {name: archive.array(member) for name, member in stored.items()}
    require(len({array.shape[-1] for array in table.values()}) <= 1, "table")
    for name in table.keys() & TABLE_KINDS:
        require(table[name].dtype.kind in TABLE_KINDS[name], name)
        require(table[name].shape[:-1] == ((factors,) if name == VALUES else ()), name)
    for name in table.keys() & {VALUES, LABEL, X, Y}:
        require((abs(table[name]) <= LARGEST).all(), name)
    require(FOLD not in table or table[FOLD].max(initial=0) < MOST_FOLDS, FOLD)
    return table


def read_predictor(stored: Any, archive: Archive, factors: int) -> Predictor:
    preprocessing = _preprocessing(stored["preprocessing"], factors)
    terms = tuple(_term(term, archive, len(preprocessing.columns)) for term in stored["terms"])
    return Predictor(preprocessing, terms, _number(stored["intercept"]), Link(stored["link"]))


def _preprocessing(stored: Any, factors: int) -> Preprocessing:
    columns = _some(stored["columns"], MOST_COLUMNS, "columns")
    categories = {
        _index(int(factor), factors): tuple(
            int(_number(code)) for code in _some(codes, MOST_CATEGORIES + 1, "categories")
        )
        for factor, codes in _mapping(stored["categories"]).items()
    }
    return Preprocessing(tuple(_column(column, factors) for column in columns), categories)


def _column(stored: Any, factors: int) -> Column:
    form = Form(stored["form"])
    edges, levels = (tuple(map(_number, stored[key])) for key in ("edges", "levels"))
    low, high, centre, scale = (_number(stored[key]) for key in ("low", "high", "centre", "scale"))
    require(len(levels) == len(edges), "levels")
    require(list(edges) == sorted(edges) and (edges or form is not Form.CODES), "edges")
    require(low <= high and scale != 0, "scale")
    transform = None if stored["transform"] is None else Transform(stored["transform"])
    factor = _index(stored["factor"], factors)
    return Column(factor, form, edges, levels, transform, low, high, centre, scale)


def _term(stored: Any, archive: Archive, columns: int) -> Term:
    match stored["type"]:
        case "trees":
            return _trees(stored, archive, columns)
        case "linear":
            return Linear(_floats(archive, stored["weights"], columns))
        case "splines":
            return Splines(tuple(_spline(curve, archive, columns) for curve in stored["curves"]))
        case "kernel":
            vectors = _floats(archive, stored["vectors"], None, columns)
            require((gamma := _number(stored["gamma"])) >= 0, "gamma")
            return Kernel(vectors, _floats(archive, stored["weights"], len(vectors)), gamma)
        case "network":
            layers = _layers(_some(stored["layers"], 1000, "layers"), archive, columns, 1)
            return Network(layers, _layers(stored["attention"], archive, columns, columns))
    raise ValueError("term")


def _trees(stored: Any, archive: Archive, columns: int) -> Trees:
    column = archive.array(stored["column"])
    require(column.dtype.kind == "i" and column.ndim == 1 and 0 < len(column) < 2**30, "column")
    require(column.min() >= LEAF and column.max() < columns, "column")
    value, cover = (_floats(archive, stored[key], len(column)) for key in ("value", "cover"))
    require(cover.min() >= 0, "cover")
    trees = Trees(column.astype(np.int16), value.astype(np.float32), cover.astype(np.float32))
    # Each whole tree has one more leaf than splits, and only the last can be unfinished.
    require(2 * np.count_nonzero(column == LEAF) - len(column) == len(trees.roots), "last tree")
    require(trees.depth <= MOST_DEPTH, "depth")
    return trees


def _spline(stored: Any, archive: Archive, columns: int) -> Spline:
    knots = _floats(archive, stored["knots"], None).astype(np.float64)
    require((np.diff(knots) > 0).all(), "knots")
    cubics = _floats(archive, stored["cubics"], len(knots) - 1, 4).astype(np.float64)
    return Spline(_index(stored["column"], columns), knots, cubics)


def _layers(stored: Any, archive: Archive, inputs: int, outputs: int) -> tuple[Layer, ...]:
    layers = []
    for layer in stored:
        weights = _floats(archive, layer["weights"], None, inputs)
        require((inputs := len(weights)) <= MOST_UNITS, "units")
        bias = _floats(archive, layer["bias"], inputs)
        layers.append(Layer(weights, bias, Activation(layer["activation"])))
    require(inputs == outputs, "outputs")
    return tuple(layers)


def _floats(archive: Archive, name: str, *shape: int | None) -> Floats:
    """Finite numbers of that shape, in which None is any size but 0."""
    array = archive.array(name)
    require(array.dtype.kind in "fiu" and array.ndim == len(shape) and array.size, name)
    require(
        all(size in (None, found) for size, found in zip(shape, array.shape, strict=True)), name
    )
    require(float(array.min()) >= -LARGEST and float(array.max()) <= LARGEST, name)
    return array


def _number(stored: Any) -> float:
    require(type(stored) in (int, float) and math.fabs(stored) <= LARGEST, "number")
    return float(stored)


def _index(stored: Any, count: int) -> int:
    require(type(stored) is int and 0 <= stored < count, "index")
    return stored


def _some(stored: Any, most: int, what: str) -> list[Any]:
    require(type(stored) is list and 0 < len(stored) <= most, what)
    return stored


def _mapping(stored: Any) -> dict[str, Any]:
    require(type(stored) is dict, "mapping")
    return stored
