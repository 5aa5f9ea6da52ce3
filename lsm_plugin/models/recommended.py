"""The recommended model: the mean of two members' log-odds.

One is a smooth additive model that boosted trees then correct, which carries best to new ground
and needs few landslides. The other is boosted trees alone, for thresholds and interactions. All
trees have random cuts, so that their sum is smooth where the data do not ask for a step.
"""

from functools import partial
from operator import call
from typing import cast

import numpy as np

from ..runtime.arrays import Floats
from ..runtime.threads import in_threads
from .additive import fit_additive
from .forest import MOST_TREES
from .growing_kernels import bundled, grow
from .learner import Fitted, Learner, Task
from .settings import SHARE, Setting, geometric
from .terms import Linear, Splines, Trees, logistic

RATE = 0.05
LARGE = 4000  # landslides
CORRECTING_SHARE = 0.4  # of the trees
CORRECTING_RIDGE = 5.0  # on a leaf's value, in units of one landslide's weight
ALONE_RIDGE = 1.0
LEAST_CURVATURE = 0.25  # in a leaf, for each unit of ridge: at first, one landslide's worth


def fit_recommended(task: Task) -> Fitted:
    # The rarer class counts 1 a row, so that more negatives do not loosen the penalties.
    weight, count = task.weight / task.weight.max(), task.settings["n_estimators"]
    correcting, flat = round(CORRECTING_SHARE * count), np.zeros(len(weight))
    first, second = np.random.default_rng(task.seed).spawn(2)
    boosted = partial(_boosted, task, bundled(task.columns), weight.astype(np.float32))

    def corrected() -> tuple[Fitted, list[Trees]]:
        additive = fit_additive(task, weight)
        start = sum((term(task.columns) for term in additive.terms), flat + additive.intercept)
        return additive, boosted(start, correcting, CORRECTING_RIDGE, first)

    def alone() -> tuple[Fitted, list[Trees]]:
        trees = boosted(flat + task.log_odds, count - correcting, ALONE_RIDGE, second)
        return Fitted((), task.log_odds), trees

    (additive, some), (level, more) = in_threads(call, [corrected, alone], task.progress)
    smooth = cast("tuple[Splines | Linear, ...]", additive.terms)
    terms = (Trees.joined(some + more).scaled(_rate(task) / 2), *(t.scaled(0.5) for t in smooth))
    return Fitted(terms, (additive.intercept + level.intercept) / 2)


def _rate(task: Task) -> float:
    """A large inventory can support more detail, so it takes longer steps."""
    rarer = len(task.classes[0])
    return task.settings["learning_rate"] or RATE * float(np.clip(rarer / LARGE, 1, 10)) ** (1 / 3)


def _boosted(
    task: Task,
    rows: Floats,
    weight: Floats,
    start: Floats,
    count: int,
    ridge: float,
    chance: np.random.Generator,
) -> list[Trees]:
    """Newton boosting of the log loss from the log-odds `start`. Leaves are not yet shrunk."""
    tries = max(round(task.settings["max_features"] * len(task.columns)), 1)
    limits = (task.settings["max_depth"], tries, ridge, ridge * LEAST_CURVATURE)
    margin, pulls, trees = start.astype(np.float32), np.column_stack([weight] * 3), []
    rate = np.float32(_rate(task))
    for _ in range(count):
        task.progress.check()
        index = logistic(margin)
        pulls[:, 0], pulls[:, 1] = weight * (task.label - index), weight * index * (1 - index)
        column, value, cover, steps = grow(task.columns, rows, pulls, limits, chance)
        margin += rate * steps
        trees.append(Trees(column, value, cover))
    return trees


RECOMMENDED = Learner(
    fit_recommended,
    {
        "n_estimators": Setting(250, whole=(1, MOST_TREES)),
        "learning_rate": Setting(None, real=SHARE, words=(None,)),
        "max_depth": Setting(5, whole=(1, 12)),
        "max_features": Setting(0.7, real=SHARE),
    },
    {
        "learning_rate": geometric(0.015, 0.15),
        "max_depth": range(2, 8),
        "max_features": (0.3, 0.5, 0.7, 1.0),
    },
)
