"""Fit a model. All that it learns, preprocessing included, comes from the rows that it is given."""

import math
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any

import numpy as np

from ..factors.screening import screen, warn_of_constants
from ..geodata.factor import Factor
from ..runtime.arrays import Array, Floats, Mask
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..runtime.threads import single_blas
from .encoding import fit_preprocessing, standardised
from .forest import FOREST, importances
from .learner import Learner, Task, balancing
from .options import Encoding, ModelType, Screening, Transform, model_labels
from .predictor import Predictor
from .preprocessing import Preprocessing
from .settings import Setting, parsed

LEARNERS = {
    ModelType.RECOMMENDED: ("recommended", "RECOMMENDED"),
    ModelType.RANDOM_FOREST: ("forest", "FOREST"),
    ModelType.XGBOOST: ("boosting", "XGBOOST"),
    ModelType.BOOSTED_TREES: ("boosting", "BOOSTED_TREES"),
    ModelType.LOGISTIC: ("logistic", "LOGISTIC"),
    ModelType.SVM: ("svm", "SVM"),
    ModelType.NETWORK: ("networks", "NETWORK"),
    ModelType.ATTENTION_NETWORK: ("networks", "ATTENTION_NETWORK"),
}
COMMON_SETTINGS = {
    "class_weight": Setting("balanced", words=("balanced", None)),
    "random_state": Setting(None, whole=(0, 2**31 - 1), words=(None,)),
    "n_jobs": Setting(None, whole=(-1, 1024), words=(None,)),  # papers give it; it has no effect
}
CHECKED_ROWS = 256


@dataclass(frozen=True)
class Spec:
    """How to fit. `settings` holds typed values, as `parse_settings` gives them."""

    model_type: ModelType = ModelType.RECOMMENDED
    settings: Mapping[str, Any] = field(default_factory=dict)
    transform: Transform = Transform.NONE
    encoding: Encoding = Encoding.ONE_HOT
    screening: Screening = Screening.NONE
    vif_limit: float = 10.0
    correlation_limit: float = 0.8

    @property
    def title(self) -> str:
        return model_labels()[self.model_type]


def learner_of(model_type: ModelType) -> Learner:
    module, name = LEARNERS[model_type]
    return getattr(import_module(f".{module}", __package__), name)


def parse_settings(model_type: ModelType, rows: Iterable[tuple[str, ...]]) -> dict[str, Any]:
    """Typed settings from rows of name and text. An error names the valid ones."""
    known = {**learner_of(model_type).settings, **COMMON_SETTINGS}
    return parsed(rows, known, model_labels()[model_type])


def search_candidates(spec: Spec, budget: int, seed: int) -> list[Spec]:
    """Up to `budget` different specs: this one, then random ones that keep its given settings."""
    space = learner_of(spec.model_type).space
    free = {name: choices for name, choices in space.items() if name not in spec.settings}
    count = min(budget - 1, math.prod(map(len, free.values())) if free else 0)
    generator, drawn = random.Random(seed), dict[tuple[Any, ...], None]()
    while len(drawn) < count:
        drawn[tuple(generator.choice(choices) for choices in free.values())] = None
    tried = (dict(zip(free, values, strict=True)) for values in drawn)
    return [spec, *(replace(spec, settings={**spec.settings, **more}) for more in tried)]


def fit(
    spec: Spec,
    factors: Sequence[Factor],
    values: Floats,
    label: Array,
    seed: int,
    progress: Progress,
    speed: Floats | None = None,
    kept: Sequence[int] | None = None,
) -> Predictor:
    """A predictor of raw factors, from finite `values` as (factors, n) and a label of 1 or 0.

    Fits on the same rows can share `kept`, the result of `kept_factors`.
    """
    values, label = np.asarray(values, np.float32), np.asarray(label, bool)
    _require_fittable(factors, values, label)
    learner = learner_of(spec.model_type)
    try:
        with single_blas():
            kept = kept or kept_factors(spec, factors, values, label, seed, progress)
            prepared = fit_preprocessing(
                factors, kept, values, label, spec.transform, spec.encoding
            )
            prepared = standardised(prepared, values) if learner.scaled else prepared
            task = _task(learner, spec.settings, prepared, values, label, seed, progress)
            fitted = learner.fit(replace(task, speed=speed))
    except ModuleNotFoundError as error:
        raise missing_library(spec.title, error.name or "") from error
    predictor = Predictor(prepared, fitted.terms, fitted.intercept, fitted.link)
    if not np.isfinite(predictor.margin(values[:, :: len(label) // CHECKED_ROWS + 1])).all():
        message = tr(
            "“{model}” gave values that are not numbers. Lower its learning rate, or go back to "
            "its default settings."
        )
        raise LsmError(message.format(model=spec.title))
    return predictor


def forest_shares(
    factors: Sequence[Factor],
    kept: Sequence[int],
    values: Floats,
    label: Mask,
    seed: int,
    progress: Progress,
) -> dict[int, float]:
    """Each kept factor's importance in a forest of 200 trees. The shares add up to 1."""
    prepared = fit_preprocessing(factors, kept, values, label)
    task = _task(FOREST, {"n_estimators": 200}, prepared, values, label, seed, progress)
    shares = np.bincount(prepared.owners, importances(task), len(factors))
    return {at: float(shares[at]) for at in kept}


def forest_selected(shares: Mapping[int, float]) -> list[int]:
    """The factors of at least average importance."""
    average = min(sum(shares.values()) / len(shares), max(shares.values()))
    return [at for at, share in shares.items() if share >= average]


def by_name(factors: Sequence[Factor]) -> list[int]:
    return sorted(range(len(factors)), key=lambda at: factors[at].name.casefold())


def missing_library(model: str, library: str) -> LsmError:
    message = tr(
        "“{model}” needs the Python library “{name}”, which this QGIS lacks. Run Install "
        "libraries (lsm:installdependencies), or choose another model."
    )
    name = library.partition(".")[0].replace("sklearn", "scikit-learn")
    return LsmError(message.format(model=model, name=name))


def kept_factors(
    spec: Spec,
    factors: Sequence[Factor],
    values: Floats,
    label: Mask,
    seed: int,
    progress: Progress,
) -> list[int]:
    """The positions of the factors that screening and forest selection leave.

    They are in the order of their names, so that the order of the layers cannot change a model.
    """
    by_vif = spec.screening in (Screening.VIF, Screening.BOTH)
    by_correlation = spec.screening in (Screening.CORRELATION, Screening.BOTH)
    limits = (
        spec.vif_limit if by_vif else math.inf,
        spec.correlation_limit if by_correlation else math.inf,
    )
    warn_of_constants(factors, values, progress)
    order = by_name(factors)
    steps = screen([factors[at] for at in order], values[order], *limits)
    removed = {order[step.factor] for step in steps}
    if not (kept := [at for at in order if at not in removed]):
        message = tr(
            "Each of the {count} factors has one value at all the samples that a model is fitted "
            "on, in one fold or in all. Add a factor that varies across the area."
        )
        raise LsmError(message.format(count=len(factors)))
    if spec.transform is Transform.FOREST_SELECTED:
        return forest_selected(forest_shares(factors, kept, values, label, seed, progress.still()))
    return kept


def _task(
    learner: Learner,
    given: Mapping[str, Any],
    prepared: Preprocessing,
    values: Floats,
    label: Mask,
    seed: int,
    progress: Progress,
) -> Task:
    settings = {name: given.get(name, known.default) for name, known in learner.settings.items()}
    weight = balancing(label) if given.get("class_weight", "balanced") else np.ones(len(label))
    seed = seed if given.get("random_state") is None else given["random_state"]
    columns = prepared.apply(values)
    return Task(columns, label, weight, settings, seed % 2**32, progress, prepared.owners)


def _require_fittable(factors: Sequence[Factor], values: Floats, label: Mask) -> None:
    if label.all() or not label.any():
        message = tr(
            "A model needs both kinds of sample, but there are {ones} landslides and {zeros} "
            "others to fit it on. Add samples, or use fewer folds."
        )
        raise LsmError(message.format(ones=int(label.sum()), zeros=int((~label).sum())))
    for factor, count in zip(factors, (~np.isfinite(values)).sum(axis=1), strict=True):
        if count:
            message = tr("“{name}” has no value at {count} samples. Remove those samples.")
            raise LsmError(message.format(name=factor.name, count=count))
