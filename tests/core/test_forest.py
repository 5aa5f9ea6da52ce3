import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestClassifier

from landslide_susceptibility.lsm_plugin.models.forest import FOREST, fit_forest, importances
from landslide_susceptibility.lsm_plugin.models.learner import Task
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress

SETTINGS = st.fixed_dictionaries(
    {"n_estimators": st.just(3)},
    optional={
        "max_depth": st.integers(1, 9),
        "max_features": st.sampled_from([None, "log2", 1, 4, 0.01, 0.5, 1.0]),
        "min_samples_leaf": st.sampled_from([2, 7, 0.05, 0.5]),
        "min_samples_split": st.sampled_from([5, 0.001, 0.3]),
    },
)


def task_of(count, seed, settings):
    """Columns that are smooth, tied, constant, rarely 1, and too fine to part."""
    rng, label = np.random.default_rng(seed), np.arange(count) % 2 == 0
    columns = rng.normal(size=(9, count)) + 0.5 * label
    columns[1], columns[2], columns[3:6] = columns[1].round(), 4, columns[3:6] > 1.5
    columns[6] *= 1e-6
    settings = {name: known.default for name, known in FOREST.settings.items()} | settings
    rest = np.ones(count), settings, seed, Progress(), np.arange(9)
    return Task(columns.astype(np.float32), label, *rest)


@given(st.sampled_from([2, 9, 64, 300, 5000]), st.integers(0, 999), SETTINGS)
def test_the_trees_are_scikit_learns_node_for_node(count, seed, settings):
    task = task_of(count, seed, settings)
    (ours,) = fit_forest(task).terms
    library = RandomForestClassifier(random_state=seed, **settings).fit(task.rows, task.label)
    trees = [estimator.tree_ for estimator in library.estimators_]
    assert np.array_equal(ours.column, np.concatenate([t.feature for t in trees]).clip(-1))
    assert np.array_equal(ours.cover, np.concatenate([t.weighted_n_node_samples for t in trees]))
    probes = task_of(500, seed + 1, settings)
    assert ours(probes.columns) == pytest.approx(library.predict_proba(probes.rows)[:, 1], abs=1e-6)


def test_the_importances_are_scikit_learns():
    task = task_of(400, 5, {"n_estimators": 20})
    library = RandomForestClassifier(20, random_state=5).fit(task.rows, task.label)
    assert importances(task) == pytest.approx(library.feature_importances_)
