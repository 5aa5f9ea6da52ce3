import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.svm import SVC

from landslide_susceptibility.lsm_plugin.models import svm_solver
from landslide_susceptibility.lsm_plugin.models.svm_solver import Matrix, solve
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress


def rows_of(count, seed):
    """Columns, labels, and weights that hold every fifth row out."""
    rng, label = np.random.default_rng(seed), np.arange(count) % 3 == 0
    weight = rng.uniform(0.5, 2, count) * (np.arange(count) % 5 != 4)
    return rng.normal(size=(4, count)) + 0.7 * label, label, weight


@given(
    count=st.sampled_from([2, 7, 130, 900]),
    seed=st.integers(0, 999),
    cost=st.sampled_from([1e-3, 1, 30]),
    gamma=st.sampled_from([0.01, 0.4, 50.0]),
    tied=st.booleans(),
)
def test_the_decisions_are_libsvms(count, seed, cost, gamma, tied):
    columns, label, weight = rows_of(count, seed)
    columns = columns.round() if tied else columns  # equal rows, some of either class
    *_, ours = solve(Matrix.of(columns, gamma), label, cost * weight, 1e-8, 10**7, Progress())
    known = weight > 0
    library = SVC(C=cost, gamma=gamma, tol=1e-8).fit(columns.T[known], label[known], weight[known])
    # Both fit a kernel matrix in single precision, but LIBSVM then predicts in double.
    assert ours == pytest.approx(library.decision_function(columns.T), abs=1e-6 + 1e-6 * cost)


@pytest.mark.parametrize("kept", [2, 7])
def test_a_matrix_too_large_to_keep_gives_the_same_machine(kept, monkeypatch):
    columns, label, cost = rows_of(200, 0)
    expected, *_ = solve(Matrix.of(columns, 0.3), label, cost, 1e-5, 10**6, Progress())
    monkeypatch.setattr(svm_solver, "KEPT_VALUES", 200 * kept)
    weights, *_ = solve(Matrix.of(columns, 0.3), label, cost, 1e-5, 10**6, Progress())
    assert np.array_equal(weights, expected)


def test_a_long_search_sets_settled_rows_aside_and_ends_at_the_optimum(monkeypatch):
    (columns, label, weight), sizes, of = rows_of(1500, 1), [], Matrix.of
    matrix, cost = of(columns[:2], 0.5), 100 * weight
    monkeypatch.setattr(Matrix, "of", lambda *given: sizes.append(given[0].shape[1]) or of(*given))
    weights, _, decision = solve(matrix, label, cost, 1e-5, 10**7, Progress())
    margin = np.where(label, decision, -decision)
    assert 0 < max(sizes) < 500
    assert abs(weights.sum()) < 1e-8
    assert margin[abs(weights) < cost].min() > 1 - 1e-5
    assert margin[weights != 0].max() < 1 + 1e-5
