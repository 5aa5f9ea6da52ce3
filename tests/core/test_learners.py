import csv
import sys
import time
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit, logit
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.svm import SVC
from xgboost import XGBClassifier

from landslide_susceptibility.lsm_plugin.geodata.factor import Factor, Kind
from landslide_susceptibility.lsm_plugin.models import forest
from landslide_susceptibility.lsm_plugin.models.learner import Fitted
from landslide_susceptibility.lsm_plugin.models.learning import (
    Spec,
    fit,
    learner_of,
    parse_settings,
    search_candidates,
)
from landslide_susceptibility.lsm_plugin.models.logistic import coefficients
from landslide_susceptibility.lsm_plugin.models.options import (
    Encoding,
    ModelType,
    Screening,
    Transform,
)
from landslide_susceptibility.lsm_plugin.runtime.errors import CancelledError, LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress

RECOMMENDED, FOREST, XGBOOST, BOOSTED, LOGISTIC, SVM = TYPES = list(ModelType)[:6]
QUICK = {kind: {"n_estimators": 25} for kind in (RECOMMENDED, FOREST, XGBOOST, BOOSTED)}
FACTORS = (
    Factor("slope"),
    Factor("curvature"),
    Factor("aspect", Kind.CIRCULAR),
    Factor("rock", Kind.CATEGORICAL),
)


def world(ones=150, zeros=150, seed=0):
    """Landslides favour steep, hollow, north-facing ground on rock 2."""
    rng, count = np.random.default_rng(seed), 20_000
    ground = [rng.uniform(0, 50, count), rng.normal(0, 0.01, count), rng.uniform(0, 360, count)]
    values = np.array([*ground, rng.integers(1, 5, count)], np.float32)
    odds = np.exp(
        values[0] / 12 - 60 * values[1] + np.cos(np.radians(values[2])) + (values[3] == 2)
    )
    rows = np.r_[rng.choice(count, ones, p=odds / odds.sum()), rng.choice(count, zeros)]
    return values[:, rows], np.arange(ones + zeros) < ones


def fitted(kind, data=None, factors=FACTORS, settings=None, progress=None, **options):
    spec = Spec(kind, QUICK.get(kind, {}) if settings is None else settings, **options)
    return fit(spec, factors, *(data or world()), 7, progress or Progress())


def used(predictor):
    return set(predictor.preprocessing.owners.tolist())


CAMERON = {"n_estimators": 10, "max_depth": 5, "subsample": 0.7, "colsample_bytree": 0.5}
ZHENBA = {"C": 1.33, "gamma": 0.43}
SHAPED = {"n_estimators": 25, "max_depth": 6, "min_samples_leaf": 3, "max_features": 0.5}


class CalibratedMachine(dict):
    """scikit-learn's, solved in full, with one gamma for the machine and its calibration."""

    def fit(self, rows, label):
        settings = {"gamma": 1 / (rows.shape[1] * rows.var()), "tol": 1e-9} | self
        return CalibratedClassifierCV(SVC(**settings), ensemble=False).fit(rows, label)


@pytest.mark.parametrize(
    ("kind", "settings", "library", "tolerance"),
    [
        (FOREST, QUICK[FOREST], RandomForestClassifier, 1e-6),
        (FOREST, SHAPED | {"max_samples": 0.5}, RandomForestClassifier, 1e-6),
        (
            FOREST,
            SHAPED | {"criterion": "entropy", "ccp_alpha": 0.01},
            RandomForestClassifier,
            1e-6,
        ),
        (XGBOOST, {}, XGBClassifier, 1e-5),
        (XGBOOST, CAMERON, XGBClassifier, 1e-5),
        (XGBOOST, {"tree_method": "exact", "gamma": 2.0}, XGBClassifier, 1e-5),
        (BOOSTED, SHAPED | {"subsample": 0.7}, GradientBoostingClassifier, 1e-5),
        (LOGISTIC, {"alpha": 2.0, "tol": 1e-10}, LogisticRegression, 1e-5),
        (SVM, {}, CalibratedMachine, 1e-5),
        (SVM, ZHENBA, CalibratedMachine, 1e-5),
    ],
)
def test_predicts_as_its_library_does(kind, settings, library, tolerance):
    values, label = world()
    predictor = fitted(kind, settings=settings)
    probes = np.hstack([values, world(500, 500, 1)[0]])  # fitted rows lie on XGBoost's thresholds
    rows = predictor.preprocessing.apply(probes).T.astype(float)
    model = library(random_state=7, **settings).fit(rows[: len(label)], label)
    assert abs(predictor.predict(probes) - model.predict_proba(rows)[:, 1]).max() < tolerance


@pytest.mark.parametrize("unpenalised", [("penalty", "None"), ("C", "inf"), ("alpha", "0")])
def test_gives_the_published_coefficients_for_ecuador(real, unpenalised):
    published = {"slope": 0.0790106, "cplan": -28.94196, "cprof": -17.56360}
    published |= {"elev": 1.789238e-4, "log10_carea": -2.274878}
    rows = list(csv.DictReader((real / "ecuador/lsl.csv").read_text().splitlines()))
    values = np.array([[float(row[name]) for row in rows] for name in published])
    label, factors = np.array([row["lslpts"] == "TRUE" for row in rows]), [*map(Factor, published)]
    settings = parse_settings(LOGISTIC, [unpenalised])
    predictor = fitted(LOGISTIC, (values, label), factors, settings)
    expected = {"Intercept": 2.511364} | published
    assert dict(coefficients(predictor, factors)) == pytest.approx(expected, rel=1e-5)
    assert roc_auc_score(label, predictor.predict(values)) == pytest.approx(0.8216, abs=1e-4)


@pytest.mark.parametrize("kind", TYPES)
def test_threads_layer_order_and_codes_do_not_change_a_model(kind, monkeypatch):
    values, label = world(100, 300)
    monkeypatch.setenv("LSM_THREADS", "1")
    expected = fitted(kind, (values, label)).predict(values)
    monkeypatch.setenv("LSM_THREADS", "3")
    values[3] = np.array([0, 900, 5, 70, 1])[values[3].astype(int)]
    other = fitted(kind, (values[::-1], label), FACTORS[::-1])
    assert np.array_equal(other.predict(values[::-1]), expected)


@pytest.mark.parametrize("kind", TYPES)
def test_the_index_keeps_its_scale_with_more_negatives(kind):
    predictor, (values, label) = fitted(kind, world(150, 900)), world(seed=1)
    index = predictor.predict(values)
    assert index.mean() == pytest.approx(0.5, abs=0.06)
    assert roc_auc_score(label, index) > 0.75


@pytest.mark.parametrize(
    ("kind", "library"), [(XGBOOST, XGBClassifier), (BOOSTED, GradientBoostingClassifier)]
)
def test_balanced_boosting_is_the_mean_log_odds_of_its_librarys_fits(kind, library):
    values, label = world(60, 180)
    predictor = fitted(kind, (values, label))
    rows, margins = predictor.preprocessing.apply(values).T, []
    for share in np.split(np.random.default_rng(7).permutation(np.arange(60, 240)), 3):
        own = np.r_[:60, np.sort(share)]
        model = library(random_state=7, **QUICK[kind]).fit(rows[own], label[own])
        margins.append(logit(model.predict_proba(rows)[:, 1].astype(float)))
    assert abs(predictor.predict(values) - expit(np.mean(margins, axis=0))).max() < 1e-5


def test_without_class_weights_unequal_classes_go_to_the_library_as_they_are():
    values, label = world(60, 300)
    predictor = fitted(XGBOOST, (values, label), settings={"class_weight": None})
    rows = predictor.preprocessing.apply(values).T
    expected = XGBClassifier().fit(rows, label).predict_proba(rows)[:, 1]
    assert abs(predictor.predict(values) - expected).max() < 1e-5


@pytest.mark.parametrize("transform", Transform)
def test_every_transform_stays_finite_far_outside_the_training_range(transform):
    probes = world(seed=1)[0]
    probes[:2] *= np.random.default_rng(0).choice([-1e6, 0, 1e6], probes[:2].shape)
    assert np.isfinite(fitted(LOGISTIC, transform=transform).predict(probes)).all()


def test_north_is_one_direction():
    probes = np.array([[30, 30], [0, 0], [0.01, 359.99], [2, 2]])
    assert np.ptp(fitted(LOGISTIC).predict(probes)) < 1e-3


def test_ranks_follow_the_frequency_ratio_and_one_hot_overrides_them():
    values = np.repeat([[5, 7, 9]], 10, axis=1)
    label = np.arange(30) % 10 < np.repeat([5, 9, 1], 10)
    given = {"data": (values, label), "factors": FACTORS[3:], "encoding": Encoding.FR_RANK}
    (column,) = fitted(FOREST, **given).preprocessing.columns
    assert (column.edges, column.levels) == ((5, 7, 9), (2, 3, 1))
    assert len(fitted(FOREST, transform=Transform.ONE_HOT, **given).preprocessing.columns) == 3


def test_many_categories_take_few_columns_and_thousands_are_refused():
    values, label = world(600, 600)
    values[3] = np.arange(1200) % 300
    assert len(fitted(LOGISTIC, (values, label)).preprocessing.columns) == 4 + 100
    values[3] = np.arange(1200)
    with pytest.raises(LsmError, match="“rock” has at least 1200 different values"):
        fitted(LOGISTIC, (values, label))


@pytest.mark.parametrize("screening", Screening)
def test_screening_drops_a_copy_and_a_constant_is_named(screening):
    values, label = world()
    values, progress = np.vstack([values, 2 * values[0], np.ones(300)]), Progress()
    factors = (*FACTORS, Factor("twice"), Factor("level"))
    predictor = fitted(LOGISTIC, (values, label), factors, None, progress, screening=screening)
    assert used(predictor) == ({0, 1, 2, 3} if screening else {0, 1, 2, 3, 4})
    assert "“level” has one value" in progress.warnings[0]


def test_forest_selection_finds_the_factors_that_matter():
    values = np.random.default_rng(0).normal(size=(6, 300))
    data, factors = (values, values[1] + values[4] > 0), [*map(Factor, "abcdef")]
    assert used(fitted(LOGISTIC, data, factors, transform=Transform.FOREST_SELECTED)) == {1, 4}


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("n_estimators", "500.0", 500),
        ("max_depth", "none", None),
        ("max_features", "1", 1),
        ("max_features", "1.0", 1.0),
        ("class_weight", "'balanced'", "balanced"),
        ("bootstrap", "FALSE", False),
        ("n_jobs", "-1", -1),
    ],
)
def test_settings_are_typed(name, text, value):
    (parsed,) = parse_settings(FOREST, [(name, text)]).values()
    assert (parsed, type(parsed)) == (value, type(value))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([("trees", "5")], "no setting “trees”.*n_estimators, learning_rate"),
        ([("max_depth", "deep")], "cannot be “deep”.*whole number from 1 to 30"),
        ([("max_depth", "2.5")], "cannot be “2.5”"),
        ([("subsample", "nan")], "cannot be “nan”"),
        ([("tree_method", "")], "hist; approx; exact"),
        ([("eta", "0.1"), ("learning_rate", "0.2")], "“learning_rate” is given twice"),
    ],
)
def test_a_bad_setting_names_the_valid_ones(rows, message):
    with pytest.raises(LsmError, match=message):
        parse_settings(XGBOOST, rows)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", TYPES)
def test_every_value_at_the_edge_of_a_setting_fits_or_is_explained(kind):
    data, slow = world(20, 30), ("n_estimators", "max_iter")
    for name, setting in learner_of(kind).settings.items():
        ends = [*(setting.whole or ()), *(setting.real or ())]
        for value in [*ends[: 1 if name in slow else None], *setting.words]:
            few = {"n_estimators": 2} if kind in QUICK else {}
            try:
                predictor = fitted(kind, data, settings=few | {name: value})
            except LsmError:
                assert name in ("max_iter", "tol", "C", "alpha", "penalty")
            else:
                assert np.isfinite(predictor.predict(data[0])).all()


@pytest.mark.parametrize("kind", TYPES)
def test_the_search_tries_different_valid_settings(kind):
    spec = Spec(kind, {"max_depth": 4} if kind in QUICK else {})
    first, *tried = search_candidates(spec, 9, 1)
    assert [first, *tried] == search_candidates(spec, 9, 1) != search_candidates(spec, 9, 2)
    assert first == spec
    assert len({str(candidate.settings) for candidate in tried}) == 8
    for settings in (candidate.settings for candidate in tried):
        assert parse_settings(kind, [(k, str(v)) for k, v in settings.items()]) == settings
        assert spec.settings.items() <= settings.items()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", [LOGISTIC, SVM])
def test_a_fit_that_does_not_converge_is_an_error(kind):
    with pytest.raises(LsmError, match="did not converge in 2 iterations"):
        fitted(kind, settings={"max_iter": 2})


def test_classes_that_part_exactly_need_a_penalty():
    values = world()[0]
    data = (values, values[0] > 25)
    with pytest.raises(LsmError, match="did not converge"):
        fitted(LOGISTIC, data, settings={"penalty": None})
    assert roc_auc_score(data[1], fitted(LOGISTIC, data).predict(values)) > 0.99


def test_a_fit_that_gives_nan_is_an_error(monkeypatch):
    monkeypatch.setattr(forest, "FOREST", replace(forest.FOREST, fit=lambda _: Fitted((), np.nan)))
    with pytest.raises(LsmError, match="“Random forest” gave values that are not numbers"):
        fitted(FOREST)


def test_one_kind_of_sample_is_an_error():
    with pytest.raises(LsmError, match="0 landslides and 150 others"):
        fitted(FOREST, world(0, 150))


def test_a_missing_library_names_its_model_and_spares_the_default(monkeypatch):
    for name in [name for name in sys.modules if name.split(".")[0] in ("xgboost", "sklearn")]:
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(LsmError, match="“XGBoost” needs the Python library “xgboost”"):
        fitted(XGBOOST)
    with pytest.raises(LsmError, match="“Logistic regression” needs the Python library “scikit-l"):
        fitted(LOGISTIC)
    assert fitted(RECOMMENDED).terms


def test_the_svm_weighs_unequal_classes_as_its_library_does():
    values, label = world(50, 250)
    predictor = fitted(SVM, (values, label), settings=ZHENBA)
    rows, library = predictor.preprocessing.apply(values).T.astype(float), SVC(tol=1e-9, **ZHENBA)
    model = CalibratedClassifierCV(library, ensemble=False).fit(
        rows, label, np.where(label, 3, 0.6)
    )
    assert abs(predictor.predict(values) - model.predict_proba(rows)[:, 1]).max() < 1e-5


def test_the_svm_thins_a_large_table_and_says_so():
    progress = Progress()
    predictor = fitted(SVM, world(100, 3000), settings={"max_samples": 400}, progress=progress)
    assert len(predictor.terms[0].weights) <= 400
    assert "fitted on 400 samples" in progress.warnings[0]
    assert predictor.predict(world(seed=1)[0]).mean() == pytest.approx(0.5, abs=0.06)


class CancelledSoon:
    def __init__(self):
        self.at = time.monotonic() + 0.05

    def isCanceled(self):
        return time.monotonic() > self.at

    def setProgress(self, percent):
        pass


@pytest.mark.parametrize("kind", QUICK)
def test_cancel_ends_a_long_fit(kind):
    with pytest.raises(CancelledError):
        fitted(kind, settings={"n_estimators": 10_000}, progress=Progress(CancelledSoon()))
