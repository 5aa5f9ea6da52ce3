import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal
from scipy.interpolate import BSpline
from scipy.special import expit, softmax
from sklearn.ensemble import ExtraTreesRegressor, RandomForestClassifier
from sklearn.svm import SVC

from landslide_susceptibility.lsm_plugin.geodata.factor import FLAT
from landslide_susceptibility.lsm_plugin.models.forest import exported
from landslide_susceptibility.lsm_plugin.models.predictor import Predictor
from landslide_susceptibility.lsm_plugin.models.preprocessing import Column, Form, Preprocessing
from landslide_susceptibility.lsm_plugin.models.terms import (
    Activation,
    Kernel,
    Layer,
    Linear,
    Network,
    Spline,
    Trees,
)
from tests.core.models_by_hand import factor_values, predictor_of_every_term, random_trees


def flattened(forest, output):
    trees = (exported(each.tree_, each.tree_.value[:, 0, output]) for each in forest.estimators_)
    return Trees.joined(trees).scaled(1 / len(forest.estimators_))


def walked(trees, row):
    """The sum by recursion, which also works out where each branch ends."""

    def branch(node):
        if trees.column[node] < 0:
            return float(trees.value[node]), node + 1
        left, middle = branch(node + 1)
        right, end = branch(middle)
        return left if row[trees.column[node]] <= trees.value[node] else right, end

    total = node = 0
    while node < len(trees.column):
        value, node = branch(node)
        total += value
    return total


def test_forest_equals_scikit_learn_on_real_terrain(real):
    dem = str(real / "balakot" / "AW3D30.tif")
    kinds = ("slope", "aspect", "TPI")
    bands = [gdal.Open(dem), *(gdal.DEMProcessing("", dem, kind, format="MEM") for kind in kinds)]
    cells = np.array([band.ReadAsArray(300, 300, 200, 200).ravel() for band in bands], np.float32)
    label = cells[1, ::7] + np.random.default_rng(0).normal(0, 20, len(cells[1, ::7])) > 30
    forest = RandomForestClassifier(15, random_state=0).fit(cells[:, ::7].T, label)
    assert forest.estimators_[0].get_n_leaves() > 1000
    assert abs(flattened(forest, 1)(cells) - forest.predict_proba(cells.T)[:, 1]).max() < 1e-7


def test_values_beside_a_threshold_go_where_scikit_learn_sends_them():
    random = np.random.default_rng(0)
    x = (1000 + random.integers(0, 40, (400, 2)) * np.spacing(np.float32(1000))).astype(np.float32)
    forest = ExtraTreesRegressor(9, random_state=0).fit(x, random.random(400))
    assert flattened(forest, 0)(x.T) == pytest.approx(forest.predict(x), abs=1e-7)


@given(
    seed=st.integers(0, 999),
    count=st.integers(1, 19),
    depth=st.integers(0, 7),
    thresholds=st.sampled_from([1, 2, 15, 16, 17, 255, 256, 5000]),
    rows=st.sampled_from([0, 1, 63, 511, 512, 513, 1100]),
)
def test_any_trees_equal_a_plain_walk(seed, count, depth, thresholds, rows):
    random = np.random.default_rng(seed)
    cuts = random.normal(size=thresholds).astype(np.float32)
    trees = random_trees(random, count, 2, depth, cuts)
    columns = random.choice([*cuts, -3e38, 3e38, 0.0, -0.0], (2, rows)).astype(np.float32)
    sums = trees(columns)
    assert len(sums) == rows
    assert sums[::29] == pytest.approx([walked(trees, row) for row in columns.T[::29]], abs=1e-6)


@pytest.mark.parametrize("leaves", [16, 17, 256, 257, 4096, 4097, 2**16 + 1])
def test_every_leaf_of_a_full_tree_is_reached(leaves):
    """A balanced tree that gives back its input, at each size where a search gains a level."""

    def nodes(low, high):
        if high - low == 1:
            return [(-1, low)]
        middle = (low + high) // 2
        return [(0, middle - 1), *nodes(low, middle), *nodes(middle, high)]

    column, value = np.array(nodes(0, leaves)).T
    tree = Trees(column.astype(np.int16), value.astype(np.float32), np.ones(len(value), "f4"))
    x = np.random.default_rng(0).permutation(leaves).astype(np.float32)
    assert np.array_equal(Trees.joined([tree] * 5)(x[None]).round(), 5 * x)


def test_spline_equals_scipy_and_is_level_beyond_its_knots():
    knots = np.array([0, 0, 0, 0, 0.5, 2, 3, 3, 3, 3])
    curve = BSpline(knots, [1, -2, 0.5, 4, 2, -1], 3)
    x = np.linspace(-1, 4, 3001, dtype=np.float32)
    assert Spline.of(0, knots, curve)(x) == pytest.approx(curve(x.clip(0, 3)), abs=1e-9)


def test_kernel_equals_scikit_learn_with_large_weights():
    random = np.random.default_rng(0)
    x = random.normal(size=(301, 5)).astype(np.float32)
    machine = SVC(C=1000, gamma=0.1).fit(x, random.random(301) < 0.5)
    ours = Kernel(machine.support_vectors_, machine.dual_coef_[0], 0.1)(x.T) + machine.intercept_
    assert ours == pytest.approx(machine.decision_function(x), abs=1e-8)


@pytest.mark.parametrize(
    ("activation", "function"),
    [
        (Activation.RELU, lambda x: x.clip(0)),
        (Activation.TANH, np.tanh),
        (Activation.SIGMOID, expit),
        (Activation.SOFTMAX, lambda x: softmax(x, axis=0)),
    ],
)
def test_network_equals_plain_matrix_products(activation, function):
    random = np.random.default_rng(0)
    gate, hidden, last = (random.normal(size=shape) for shape in ((3, 4), (301, 4), (1, 302)))
    x = random.normal(size=(3, 1000)).astype(np.float32)

    def affine(weights, x):
        return weights[:, :-1] @ x + weights[:, -1:]

    def layer(weights, ending):
        return Layer(weights[:, :-1], weights[:, -1], ending)

    layers = (layer(hidden, activation), layer(last, Activation.IDENTITY))
    network, weights = Network(layers, (layer(gate, Activation.SIGMOID),)), expit(affine(gate, x))
    expected = affine(last, function(affine(hidden, x * weights)))[0]
    assert network(x) == pytest.approx(expected, abs=1e-4)


def test_forms_of_a_column():
    aspect = np.array([0, 90, 360, FLAT], np.float32)
    assert Column(0, Form.SINE).of(aspect) == pytest.approx([0, 1, 0, 0], abs=1e-6)
    assert Column(0, Form.COSINE).of(aspect) == pytest.approx([1, 0, 1, 0], abs=1e-6)
    codes = np.array([1, 4, 5, 9], np.float32)
    assert Column(0, Form.CODES, (1, 5), (7, 3)).of(codes).tolist() == [7, 0, 3, 0]


def test_a_row_does_not_depend_on_the_others_or_on_the_threads(monkeypatch):
    predictor, values = predictor_of_every_term(), factor_values(50_000)
    monkeypatch.setenv("LSM_THREADS", "3")
    whole = predictor.margin(values)
    monkeypatch.setenv("LSM_THREADS", "1")
    for rows in (slice(None), slice(7, 8), slice(1001, 1034), slice(None, None, -13)):
        assert np.array_equal(predictor.margin(values[:, rows]), whole[rows])


def test_a_row_that_lacks_a_factor_has_no_index():
    predictor, values = predictor_of_every_term(), factor_values(5)
    whole = predictor.predict(values)
    values[0, 0], values[1, 1], values[2, 2] = np.nan, np.inf, np.nan
    np.testing.assert_array_equal(predictor.predict(values), [np.nan] * 3 + list(whole[3:]))


def test_an_unseen_category_gets_the_highest_index_of_the_known_ones():
    predictor, values = predictor_of_every_term(), factor_values(200)
    indices = [predictor.predict(np.vstack([values[:2], [code] * 200])) for code in (1, 2, 3)]
    values[2] = 99
    assert np.array_equal(predictor.predict(values), np.max(indices, axis=0))
    assert (values[2] == 99).all()


def test_two_unseen_categories_in_one_row():
    columns = tuple(Column.indicator(factor, code) for factor in (0, 1) for code in (1, 2))
    known = Preprocessing(columns, {0: (1, 2), 1: (1, 2)})
    predictor = Predictor(known, (Linear(np.array([1.0, 2, 30, 10])),))
    assert predictor.margin(np.array([[9, 9, 1], [9, 2, 9]])).tolist() == [32, 12, 31]
