import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.svm import SVC

from landslide_susceptibility.lsm_plugin.models import svm_solver
from landslide_susceptibility.lsm_plugin.models.svm_solver import kernel_matrix, solve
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
    *_, ours = solve(kernel_matrix(columns, gamma), label, cost * weight, 1e-8, 10**7, Progress())
    known = weight > 0
    library = SVC(C=cost, gamma=gamma, tol=1e-8).fit(columns.T[known], label[known], weight[known])
    # Both fit a kernel matrix in single precision, but LIBSVM then predicts in double.
    assert ours == pytest.approx(library.decision_function(columns.T), abs=1e-6 + 1e-6 * cost)


@pytest.mark.parametrize("kept", [2, 7])
def test_a_matrix_too_large_to_keep_gives_the_same_machine(kept, monkeypatch):
    columns, label, cost = rows_of(200, 0)
    expected, *_ = solve(kernel_matrix(columns, 0.3), label, cost, 1e-5, 10**6, Progress())
    monkeypatch.setattr(svm_solver, "KEPT_VALUES", 200 * kept)
    weights, *_ = solve(kernel_matrix(columns, 0.3), label, cost, 1e-5, 10**6, Progress())
    assert np.array_equal(weights, expected)
