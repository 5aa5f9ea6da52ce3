"""A support vector machine with a radial kernel, and Platt's scaling of its output."""

import numpy as np

from ..runtime.arrays import Floats, Integers, Mask
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from .learner import Fitted, Learner, Task
from .settings import Setting, geometric
from .svm_solver import MOST_ROWS, Matrix, solve
from .terms import Kernel, logistic

CALIBRATION_FOLDS = 5


def fit_svm(task: Task) -> Fitted:
    settings = task.settings
    chosen, weight = _thinned(task, settings["max_samples"])
    columns, label = task.columns[:, chosen], task.label[chosen]
    named = {"scale": 1 / (len(columns) * columns.var(dtype=float)), "auto": 1 / len(columns)}
    gamma, fold = float(named.get(settings["gamma"], settings["gamma"])), _folds(label)
    matrix, cost = Matrix.of(columns, gamma), settings["C"] * weight
    limits = settings["tol"], settings["max_iter"], task.progress
    held_out = np.empty(len(label))
    for number in task.progress.each(range(fold.max() + 1)):
        _, _, decision = solve(matrix, label, cost * (fold != number), *limits)
        held_out[fold == number] = decision[fold == number]
    weights, intercept, _ = solve(matrix, label, cost, *limits)
    (slope, shift), used = _platt(held_out, label, weight), weights != 0
    term = Kernel(columns.T[used].astype(np.float64), slope * weights[used], gamma)
    return Fitted((term,), slope * intercept + shift)


def _folds(label: Mask) -> Integers:
    """Each fold takes a run of each class."""
    if (count := min(CALIBRATION_FOLDS, int(label.sum()), int((~label).sum()))) < 2:
        message = tr("A support vector machine needs 2 samples of each kind, and has 1. Add more.")
        raise LsmError(message)
    fold = np.empty(len(label), np.intp)
    for kind in label, ~label:
        fold[kind] = np.arange(kind.sum()) * count // kind.sum()
    return fold


def _platt(decision: Floats, label: Mask, weight: Floats) -> tuple[float, float]:
    """The line from decisions to log-odds, fitted to softened labels (Platt 1999)."""
    from scipy.optimize import minimize

    ones, zeros = weight[label].sum(), weight[~label].sum()
    target = np.where(label, (ones + 1) / (ones + 2), 1 / (zeros + 2))
    spread = decision.std() or 1.0
    terms = np.array([(decision - decision.mean()) / spread, np.ones(len(label))])

    def loss(line: Floats) -> tuple[float, Floats]:
        odds = line @ terms
        misfit = np.logaddexp(0, odds) - target * odds
        return float(weight @ misfit), terms @ (weight * (logistic(odds) - target))

    slope, shift = minimize(loss, np.zeros(2), jac=True, method="L-BFGS-B", tol=1e-14).x
    return float(slope / spread), float(shift - slope * decision.mean() / spread)


def _thinned(task: Task, most: int) -> tuple[Integers, Floats]:
    """At most that many rows, since time grows with their square. Classes keep their weight."""
    if len(task.label) <= most:
        return np.arange(len(task.label)), task.weight
    message = tr(
        "The support vector machine was fitted on {count:,} samples drawn at random, since its "
        "time grows with their square. The setting max_samples changes that."
    )
    task.progress.warn(message.format(count=most))
    rare, common = task.classes
    random, few = np.random.default_rng(task.seed), min(len(rare), most // 2)
    weight = np.zeros(len(task.label))
    for rows, count in ((rare, few), (common, most - few)):
        share = task.weight[rows].sum() / task.weight.sum()
        weight[random.choice(rows, count, replace=False)] = share * most / count
    return np.flatnonzero(weight), weight[weight > 0]


SVM = Learner(
    fit_svm,
    {
        "C": Setting(1.0, real=(1e-6, 1e6)),
        "gamma": Setting("scale", real=(1e-9, 1e6), words=("scale", "auto")),
        "kernel": Setting("rbf", words=("rbf",)),
        "tol": Setting(1e-5, real=(1e-9, 1.0)),
        "max_iter": Setting(10**7, whole=(1, 10**9)),
        "max_samples": Setting(8000, whole=(10, MOST_ROWS)),
    },
    {"C": geometric(0.1, 100), "gamma": geometric(0.001, 1)},
    scaled=True,
)
