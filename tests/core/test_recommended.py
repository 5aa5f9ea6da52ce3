import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from landslide_susceptibility.lsm_plugin.geodata.factor import Factor, Kind
from landslide_susceptibility.lsm_plugin.models import additive
from landslide_susceptibility.lsm_plugin.models.growing_kernels import bundled, grow
from landslide_susceptibility.lsm_plugin.models.learner import Task
from landslide_susceptibility.lsm_plugin.models.learning import Spec, fit
from landslide_susceptibility.lsm_plugin.models.options import ModelType
from landslide_susceptibility.lsm_plugin.models.options_recommended import (
    recommended_ratio,
    recommended_terrain,
)
from landslide_susceptibility.lsm_plugin.models.terms import Trees
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress

FACTORS = [*map(Factor, "abcdef"), Factor("rock", Kind.CATEGORICAL)]
TRUTHS = {
    "smooth": lambda x: 0.8 * x[0] - 0.4 * x[1] ** 2 + 0.5 * np.tanh(x[2]) + (x[6] == 2),
    "stepped": lambda x: 2.5 * ((x[0] > 0.5) & (x[1] < 0)) + 2.0 * ((x[6] == 2) & (x[2] > 0)),
}


def draw(truth, ones, zeros, seed):
    rng = np.random.default_rng(seed)
    ground = np.vstack([rng.normal(size=(6, 50_000)), rng.integers(1, 6, 50_000)])
    odds = np.exp(truth(ground))
    rows = np.r_[rng.choice(50_000, ones, p=odds / odds.sum()), rng.choice(50_000, zeros)]
    return ground[:, rows].astype(np.float32), np.arange(ones + zeros) < ones


@given(st.integers(1, 300), st.integers(1, 8), st.integers(0, 99))
def test_a_leaf_is_the_newton_step_of_the_rows_that_reach_it(count, depth, seed):
    rng = np.random.default_rng(seed)
    columns = rng.normal(size=(20, count)).round(seed % 3).astype(np.float32)
    pulls = np.array([rng.normal(size=count), *rng.uniform(0.1, 1, (2, count))], np.float32)
    *arrays, steps = grow(columns, bundled(columns), pulls.T.copy(), (depth, 15, 1.5, 0.25), rng)
    tree = Trees(*arrays)
    assert tree.depth <= depth
    assert tree(columns) == pytest.approx(steps, abs=1e-6)
    for leaf in np.flatnonzero(tree.column < 0):
        residual, curvature, weight = pulls[:, steps == tree.value[leaf]].sum(axis=1)
        assert tree.value[leaf] == pytest.approx(residual / (curvature + 1.5), abs=1e-5)
        assert tree.cover[leaf] == pytest.approx(weight, rel=1e-5)


def test_the_additive_member_is_scikit_learns_ridge_fit():
    values, label = draw(TRUTHS["smooth"], 200, 600, 0)
    columns = np.array([np.exp(3 * values[0]), values[1].clip(0), values[6] == 2], np.float32)
    weight = np.where(label, 1, 1 / 3)
    task = Task(columns, label, weight, {}, 0, Progress(), np.arange(3))
    ours = additive.fit_additive(task, weight)
    bases = [additive.Scale.of(at, columns[at]).basis(columns[at]) for at in (0, 1)]
    ridges = [*additive.RIDGES * 2, additive.INDICATOR_RIDGE]
    rows = np.vstack([*bases, columns[2]]).T / np.sqrt(ridges)
    library = LogisticRegression(tol=1e-10, solver="newton-cg").fit(rows, label, weight)
    margin = ours.intercept + sum(term(columns) for term in ours.terms)
    assert abs(margin - library.decision_function(rows)).max() < 1e-5


@pytest.mark.parametrize("name", TRUTHS)
@pytest.mark.parametrize(("landslides", "shortfall"), [(35, 0.07), (3000, 0.01)])
def test_comes_close_to_the_true_model_and_beats_a_forest(name, landslides, shortfall):
    truth = TRUTHS[name]
    probes, answers = draw(truth, 4000, 4000, 1)

    def score(spec, ratio):
        data = draw(truth, landslides, ratio * landslides, 0)
        return roc_auc_score(answers, fit(spec, FACTORS, *data, 1, Progress()).predict(probes))

    ours = score(Spec(), recommended_ratio(landslides))
    assert ours > roc_auc_score(answers, truth(probes)) - shortfall
    assert ours > score(Spec(ModelType.RANDOM_FOREST, {"n_estimators": 40}), 1)


@given(st.integers(1, 30), st.integers(1, 300), st.integers(-30, 30), st.integers(0, 99))
def test_fits_awkward_tables(ones, zeros, exponent, seed):
    rng, label = np.random.default_rng(seed), np.arange(ones + zeros) < ones
    noise = rng.normal(size=len(label))
    rare = np.where(np.arange(len(label)) == 0, 5, 0)
    values = [label + noise / 100, noise * 10.0**exponent, noise, noise**9, rare, label, label * 3]
    predictor = fit(Spec(settings={"n_estimators": 5}), FACTORS, values, label, 1, Progress())
    index = predictor.predict(values)
    assert index[label].mean() > index[~label].mean()


@pytest.mark.parametrize(
    ("cell", "radii"),
    [(1, {15, 60, 250}), (10, {60, 250, 1000}), (30.9, {60, 250, 1000}), (90, {250, 1000})],
)
def test_the_radii_follow_the_cell_size(cell, radii):
    assert {band.radius for band in recommended_terrain(cell)} == {0, *radii}
    assert all(not band.radius for band in recommended_terrain(1000))
