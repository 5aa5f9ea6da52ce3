"""Validation and comparison, beside the scikit-learn scripts that do the same."""

from dataclasses import replace
from functools import partial

import numpy as np
from joblib import parallel_config
from sklearn.calibration import CalibratedClassifierCV
from sklearn.cluster import KMeans
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.feature_selection import SelectFromModel
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import LeaveOneGroupOut, ShuffleSplit, cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, StandardScaler
from sklearn.svm import SVC
from xgboost import XGBClassifier

from benchmarks.bijie_ablation import balakot_factors, table_of
from benchmarks.timing import Row, clock
from landslide_susceptibility.lsm_plugin.geodata.factor import Kind
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.maps.map_validation import validate_map
from landslide_susceptibility.lsm_plugin.maps.options import Method, Scheme
from landslide_susceptibility.lsm_plugin.models.learning import Spec
from landslide_susceptibility.lsm_plugin.models.options import ModelType, Transform
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from landslide_susceptibility.lsm_plugin.sampling.settings import Sampling
from landslide_susceptibility.lsm_plugin.training.comparison import compare
from landslide_susceptibility.lsm_plugin.training.training import train
from landslide_susceptibility.lsm_plugin.validation.options import Plan
from tests.files import LEFT, TOP, read_tif, write_points, write_tif
from tests.scenes import LOGISTIC, plain_table

TREES = 100
FOREST = Spec(ModelType.RANDOM_FOREST, {"n_estimators": TREES})


def forest(trees=TREES):
    return RandomForestClassifier(trees, n_jobs=-1, random_state=0)


def script(table, estimators, final):
    """Five k-means folds and a 70:30 split. It has no gap and no background to score."""
    rows = table.take(table.fitting())
    groups = KMeans(5, random_state=0).fit_predict(rows.points)
    splits = [
        *LeaveOneGroupOut().split(groups, groups=groups),
        *ShuffleSplit(1, test_size=0.3).split(groups),
    ]
    for estimator in estimators:
        cross_validate(estimator, rows.values.T, rows.label, cv=splits, scoring="roc_auc")
        if final:
            estimator.fit(rows.values.T, rows.label)


def library_rows(table):
    """The other learners, beside their libraries. The script runs its folds on all cores too."""
    machine = CalibratedClassifierCV(SVC(), ensemble=False)
    peers = {
        ModelType.XGBOOST: XGBClassifier(n_jobs=1),
        ModelType.BOOSTED_TREES: GradientBoostingClassifier(),
        ModelType.LOGISTIC: make_pipeline(StandardScaler(), LogisticRegression()),
        ModelType.SVM: make_pipeline(StandardScaler(), machine),
    }
    for kind, estimator in peers.items():
        ours = clock(partial(train, table, Spec(kind)))
        with parallel_config("threading", n_jobs=-1):
            peer = clock(partial(script, table, [estimator], True))
        job = f"Train and validate, Balakot: {Spec(kind).title}"
        yield Row(job, ours, "Its library in a script", peer, 2)


def comparison_row(table):
    steps = {
        Transform.NONE: FunctionTransformer(),
        Transform.MIN_MAX: MinMaxScaler(),
        Transform.FOREST_SELECTED: SelectFromModel(forest(200)),
    }
    learners = [(FOREST, [forest()]), (LOGISTIC, [StandardScaler(), LogisticRegression()])]
    specs = [replace(spec, transform=how) for spec, _ in learners for how in steps]
    pipelines = [make_pipeline(step, *rest) for _, rest in learners for step in steps.values()]
    ours = clock(lambda: compare(table, specs, Plan(), 0, Progress()))
    peer = clock(lambda: script(table, pipelines, False))
    return Row("Compare 2 models × 3 transforms, Balakot", ours, "scikit-learn script", peer, 2)


def map_row(folder, side=3000):
    rng = np.random.default_rng(0)
    path = write_tif(folder / "index.tif", rng.random((side, side), np.float32))
    rows, cols = rng.integers(side, size=(2, 5000))
    slides = write_points(folder / "slides.gpkg", LEFT + 10 * cols + 5, TOP - 10 * rows - 5)
    breaks = Scheme(Method.GIVEN, given=(0.2, 0.4, 0.6, 0.8))

    def every_cell():
        index, label = read_tif(path), np.zeros((side, side), bool)
        label[rows, cols] = True
        roc_auc_score(label.ravel(), index.ravel())
        np.bincount(np.digitize(index, breaks.given).ravel())

    ours = clock(lambda: validate_map(Stack.open(path), slides, None, None, breaks, 0, Progress()))
    return Row(
        "Validate a map of 9 million cells", ours, "scikit-learn's AUC", clock(every_cell), 2
    )


def measure(folder):
    stack = balakot_factors(folder)
    numeric = [factor.name for factor in stack.factors if factor.kind is Kind.CONTINUOUS]
    table = table_of(stack.select(numeric), Sampling())
    train(plain_table(0), FOREST)  # compiles the kernels
    ours, peer = clock(lambda: train(table, FOREST)), clock(lambda: script(table, [forest()], True))
    yield Row(f"Train and validate {TREES} trees, Balakot", ours, "scikit-learn script", peer, 2)
    yield from library_rows(table)
    yield comparison_row(table)
    yield map_row(folder)
    for landslides in (10_000, 100_000):
        many = plain_table(0, 2 * landslides)
        cost = clock(lambda many=many: train(many, LOGISTIC))
        yield Row(f"Train and validate a logistic model, {landslides:,} landslides", cost)
