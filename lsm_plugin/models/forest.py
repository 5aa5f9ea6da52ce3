"""Random forest (Breiman 2001)."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ..runtime.arrays import Floats, Integers
from ..runtime.threads import in_threads
from .forest_kernels import LANDSLIDE, grow, ranked
from .learner import Fitted, Learner, Task
from .predictor import Link
from .settings import NOT_NEGATIVE, SHARE, Setting, flag
from .terms import Trees

MOST_TREES = 10_000
MANY = 10**9
FOREST_SETTINGS = ("n_estimators", "bootstrap", "max_samples")
# Our kernel grows the trees under these settings, and scikit-learn under any other.
USUAL = {
    "bootstrap": True,
    "criterion": "gini",
    "max_leaf_nodes": None,
    "min_impurity_decrease": 0,
    "ccp_alpha": 0,
}

TREE_SETTINGS = {
    "max_depth": Setting(None, whole=(1, 1000), words=(None,)),
    "max_features": Setting("sqrt", whole=(1, MANY), real=SHARE, words=("sqrt", "log2", None)),
    "max_leaf_nodes": Setting(None, whole=(2, 100_000), words=(None,)),
    "min_samples_leaf": Setting(1, whole=(1, MANY), real=(1e-6, 0.5)),
    "min_samples_split": Setting(2, whole=(2, MANY), real=SHARE),
    "min_impurity_decrease": Setting(0.0, real=NOT_NEGATIVE),
    "ccp_alpha": Setting(0.0, real=NOT_NEGATIVE),
}


def fit_forest(task: Task) -> Fitted:
    """With equal classes, the very trees of `RandomForestClassifier`."""
    seeds = _seeds(task)
    if all(task.settings[name] == usual for name, usual in USUAL.items()):
        grown = (tree for tree, _ in in_threads(_grower(task), seeds, task.progress))
        trees = Trees.joined(grown)
    else:
        trees = Trees.joined(in_threads(partial(_by_library, task), seeds, task.progress))
    return Fitted((trees.scaled(1 / len(seeds)),), link=Link.IDENTITY)


def importances(task: Task) -> Floats:
    """Each column's share of the decrease in impurity, averaged over the usual forest's trees."""
    grown = in_threads(_grower(task), _seeds(task), task.progress)
    return np.mean([removed / (removed.sum() or 1) for _, removed in grown], axis=0)


def exported(tree: Any, leaf: Floats) -> Trees:
    """The `tree_` of a scikit-learn estimator, with a value for each of its nodes."""
    links = (tree.children_left, tree.children_right)
    return Trees.one(*links, tree.feature, tree.threshold, leaf, tree.weighted_n_node_samples)


def _seeds(task: Task) -> list[int]:
    random = np.random.RandomState(task.seed)
    return [random.randint(2**31 - 1) for _ in range(task.settings["n_estimators"])]


def _grower(task: Task) -> Callable[[int], tuple[Trees, Floats]]:
    """From a seed to its tree, and the impurity that each column removed."""
    table, limits = ranked(task.columns), _limits(task)
    tally = np.where(task.label, LANDSLIDE + 1, 1)

    def tree(seed: int) -> tuple[Trees, Floats]:
        state = np.random.RandomState(seed).randint(2**31 - 1) or 1
        column, value, cover, removed = grow(table, tally * _drawn(task, seed), limits, state)
        return Trees(column, value, cover), removed

    return tree


def _limits(task: Task) -> tuple[int, int, int, int]:
    """The settings as counts. Like scikit-learn, it reads a float as a share."""
    columns, rows = task.columns.shape
    tries = task.settings["max_features"] or columns
    tries = {"sqrt": math.isqrt(columns), "log2": columns.bit_length() - 1}.get(tries, tries)
    leaf, split = (
        math.ceil(least * rows) if isinstance(least, float) else least
        for least in (task.settings["min_samples_leaf"], task.settings["min_samples_split"])
    )
    tries = int(tries * columns) if isinstance(tries, float) else tries
    return task.settings["max_depth"] or rows, max(tries, 1), leaf, max(split, 2 * leaf)


def _by_library(task: Task, seed: int) -> Trees:
    from sklearn.tree import DecisionTreeClassifier

    settings = {name: v for name, v in task.settings.items() if name not in FOREST_SETTINGS}
    weight = _drawn(task, seed).astype(np.float64) if task.settings["bootstrap"] else task.weight
    model = DecisionTreeClassifier(random_state=seed, **settings)
    tree = model.fit(task.rows, task.label, sample_weight=weight, check_input=False).tree_
    return exported(tree, tree.value[:, 0, 1])


def _drawn(task: Task, seed: int) -> Integers:
    """How often a tree draws each row. Pure leaves ignore weights, so unequal classes are drawn in
    equal numbers (the balanced forest of Chen, Liaw and Breiman 2004)."""
    random, size = np.random.RandomState(seed), task.settings["max_samples"]
    groups = task.classes if np.ptp(task.weight) else [np.arange(len(task.label))]
    full = len(groups[0])
    count = min(size // len(groups), full) if isinstance(size, int) else int(full * (size or 1))
    drawn = [rows[random.randint(0, len(rows), max(count, 1))] for rows in groups]
    return np.bincount(np.concatenate(drawn), minlength=len(task.label))


FOREST = Learner(
    fit_forest,
    {
        "n_estimators": Setting(500, whole=(1, MOST_TREES)),
        "criterion": Setting("gini", words=("gini", "entropy", "log_loss")),
        **TREE_SETTINGS,
        "bootstrap": flag(True),
        "max_samples": Setting(None, whole=(2, MANY), real=SHARE, words=(None,)),
    },
    {
        "n_estimators": range(100, 501),
        "max_depth": range(3, 31),
        "min_samples_leaf": (1, 2, 3, 5, 10, 20),
        "max_features": ("sqrt", 0.15, 0.3, 0.5),
    },
)
