"""Metrics and curves, against scikit-learn and against simulations."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import norm
from sklearn import metrics as reference

from landslide_susceptibility.lsm_plugin.validation.auc import auc, estimate, ranking
from landslide_susceptibility.lsm_plugin.validation.curves import (
    STEPS,
    calibration_curve,
    rate_curve,
)
from landslide_susceptibility.lsm_plugin.validation.design import Design, Round, Split
from landslide_susceptibility.lsm_plugin.validation.metrics import Confusion
from landslide_susceptibility.lsm_plugin.validation.options import Holdout
from landslide_susceptibility.lsm_plugin.validation.scores import Validation

ROWS = st.lists(st.tuples(st.booleans(), st.integers(0, 8)), max_size=40).map(
    lambda rows: np.array([(True, 3), (False, 5), *rows]).T
)


def validation_of(label, index, fold, background=False):
    splits = [Split(fold != k, fold == k) for k in np.unique(fold)]
    design = Design(Holdout.BLOCKS, [Round(splits, np.arange(len(label)))])
    return Validation(design, label, [index], background)


@given(ROWS)
def test_auc_and_roc_equal_scikit_learn_with_ties(rows):
    label, index = rows[0] == 1, rows[1] / 8
    expected = reference.roc_auc_score(label, index)
    assert auc(label, index) == pytest.approx(expected)
    curve = rate_curve(index[label], index[~label])
    assert (np.diff(STEPS) * (curve[1:] + curve[:-1]) / 2).sum() == pytest.approx(
        expected, abs=2e-3
    )


@given(ROWS, st.booleans())
def test_metrics_equal_scikit_learn(rows, background):
    label, index = rows[0] == 1, rows[1] / 8
    called = index >= 0.5
    weight = np.where(label | (not background), 1, label.sum() / (~label).sum())
    found = validation_of(label, index, np.zeros(len(label)), background).metrics(0.5)
    given = {"y_true": label, "y_pred": called, "sample_weight": weight}
    expected = {
        "accuracy": reference.accuracy_score(**given),
        "precision": reference.precision_score(**given),
        "recall": reference.recall_score(**given),
        "f1": reference.f1_score(**given),
        "kappa": reference.cohen_kappa_score(label, called, sample_weight=weight),
    }
    assert {name: found[name][0] for name in expected} == pytest.approx(expected)
    counts = reference.confusion_matrix(label, called, labels=[True, False]).ravel()
    assert Confusion.of(label, index, 0.5) == tuple(counts)


def test_the_error_of_accuracy_is_binomial_for_independent_rows():
    rng = np.random.default_rng(0)
    label = rng.random(100) < 0.5
    mean, error = validation_of(label, rng.random(100), np.zeros(100)).metrics(0.5)["accuracy"]
    assert error == pytest.approx(np.sqrt(mean * (1 - mean) / 99))


def test_folds_are_weighted_by_landslides_and_never_pooled():
    fold = np.repeat([0, 1], 100)
    label = np.r_[np.arange(100) < 60, np.arange(100) < 20]
    constant = validation_of(label, fold * 1.0, fold)
    assert reference.roc_auc_score(label, fold) < 0.3
    assert constant.auc.value == 0.5
    assert constant.roc() == pytest.approx(STEPS)
    assert constant.of(np.where(fold == 0, label, 0.0)).auc.value == (60 * 1 + 20 * 0.5) / 80


def test_the_interval_covers_the_truth_when_blocks_differ():
    """The landslides of a block share a shift, which an interval over single rows would miss."""
    rng, block = np.random.default_rng(0), np.arange(2000) % 20
    label, truth = np.arange(2000) < 600, norm.cdf(1 / np.sqrt(2 + 0.6**2))
    covered = []
    for _ in range(200):
        index = rng.normal(size=2000) + label * rng.normal(1, 0.6, 20)[block]
        intervals = [
            estimate([ranking(label, index, block % 5, units)])
            for units in (block, np.arange(2000))
        ]
        covered.append([found.low < truth < found.high for found in intervals])
    by_block, by_row = np.mean(covered, axis=0)
    assert 0.91 < by_block < 0.99
    assert by_row < 0.7


def test_one_landslide_gives_no_narrow_interval():
    row = np.arange(1000)
    for place in (900, 999):
        found = estimate([ranking(row == place, row * 1.0, row * 0, row % 20)])
        assert found.low < 0.5


def test_a_paired_difference_is_sharper_than_either_score():
    rng = np.random.default_rng(0)
    label, fold = np.arange(400) % 2 == 0, np.arange(400) // 80
    shared = label + rng.normal(size=400)
    base = validation_of(label, shared, fold)
    gain = base.of(shared + 0.1 * label).gain_over(base)
    assert gain.low > 0
    assert gain.error < base.auc.error / 5
    assert base.gain_over(base) == (0, 0, 0, 0)


def test_a_true_probability_lies_on_the_diagonal():
    rng = np.random.default_rng(0)
    index = rng.random(50_000)
    label = rng.random(50_000) < index
    kept = ~label | (rng.random(50_000) < 0.2)  # fewer landslides must not move the curve
    predicted, observed = calibration_curve(label[kept], index[kept])
    assert len(predicted) == 10
    assert observed == pytest.approx(predicted, abs=0.03)


def test_rate_curves_weigh_polygons_by_area():
    curve = rate_curve(np.array([0.9]), np.array([0.9, 0.1]), np.array([3.0, 1.0]))
    assert np.interp([0.375, 0.75], STEPS, curve) == pytest.approx([0.5, 1])
