"""Fit models on every fold of some designs, on one pool of threads."""

import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..factors.rebuilding import Rebuilder
from ..models.learning import Spec, fit, kept_factors
from ..models.options import ModelType, Transform
from ..models.predictor import Predictor
from ..runtime.arrays import Floats
from ..runtime.errors import CancelledError, LsmError
from ..runtime.progress import Progress
from ..runtime.threads import in_threads, single_blas
from ..sampling.table import Table
from ..validation.design import Design, Split
from ..validation.scores import Validation

type Trials = Sequence[tuple[Spec, float]]  # what a search tried, best first, with each AUC
type Search = Callable[[Table, Spec, int, Progress], Trials]


@dataclass(frozen=True, eq=False)
class Fit:
    """One fold's model."""

    predictor: Predictor
    spec: Spec  # after any search
    trials: Trials
    values: Floats  # of the scored rows, as this model reads them
    warnings: Sequence[str]


@dataclass(frozen=True, eq=False)
class Crossed:
    validation: Validation
    fits: Sequence[Fit]


def cross(
    table: Table,
    spec: Spec,
    designs: Sequence[Design],
    seed: int,
    progress: Progress,
    search: Search | None = None,
) -> list[Crossed]:
    """One model on each design."""
    (outcome,) = cross_each(table, [spec], designs, seed, progress, search)
    if isinstance(outcome, LsmError):
        raise outcome
    return outcome


def cross_each(
    table: Table,
    specs: Sequence[Spec],
    designs: Sequence[Design],
    seed: int,
    progress: Progress,
    search: Search | None = None,
) -> list[list[Crossed] | LsmError]:
    """For each spec, its result on each design, or the first error that stopped it."""
    rebuilder = Rebuilder(table)
    folds = [
        _Fold(table, rebuilder if design.rebuilds else None, (d, r), split, turn.draw, seed + r)
        for d, design in enumerate(designs)
        for r, turn in enumerate(design.rounds)
        for split in turn.splits
    ]
    outcomes: list[list[Crossed] | LsmError] = [[_blank(table, d) for d in designs] for _ in specs]
    jobs = [(fold, number) for fold in folds for number in range(len(specs))]

    def work(job: tuple[_Fold, int]) -> tuple[Fit, Floats] | LsmError:
        fold, number = job
        failed = outcomes[number]
        return failed if isinstance(failed, LsmError) else fold.run(specs[number], search, progress)

    with single_blas():
        # A lone fit stays off the pool, so that its learner has the threads.
        alone = len(jobs) == 1
        results = map(work, progress.each(jobs)) if alone else in_threads(work, jobs, progress)
        for (fold, number), result in zip(jobs, results, strict=True):
            outcomes[number] = _with_result(outcomes[number], fold, result)
            if number == len(specs) - 1:
                fold.shared.clear()
    return outcomes


def _blank(table: Table, design: Design) -> Crossed:
    indices = np.full((len(design.rounds), len(table)), np.nan, np.float32)
    background = bool((design.rounds[0].splits[0].score & ~table.fit & ~table.label).any())
    return Crossed(Validation(design, table.label, list(indices), background), [])


def _with_result(
    outcome: list[Crossed] | LsmError, fold: "_Fold", result: tuple[Fit, Floats] | LsmError
) -> list[Crossed] | LsmError:
    if isinstance(outcome, LsmError):
        return outcome
    if isinstance(result, LsmError):
        return result
    (design, turn), (fitted, index) = fold.place, result
    crossed = outcome[design]
    crossed.validation.indices[turn][fold.split.score] = index
    if turn == 0 and crossed.validation.design.keeps:
        outcome[design] = replace(crossed, fits=[*crossed.fits, fitted])
    return outcome


@dataclass
class _Fold:
    """One split, and the work on it that all specs share."""

    table: Table
    rebuilder: Rebuilder | None
    place: tuple[int, int]  # the design and the round
    split: Split
    draw: int | None
    seed: int
    shared: dict[Hashable, Any] = field(default_factory=dict)
    lock: threading.Lock = field(default_factory=threading.Lock)

    def run(
        self, spec: Spec, search: Search | None, progress: Progress
    ) -> tuple[Fit, Floats] | LsmError:
        try:
            return self._fit(spec, search, Progress(_Silent(progress)))
        except CancelledError:
            raise
        except LsmError as error:
            return error

    def _fit(self, spec: Spec, search: Search | None, progress: Progress) -> tuple[Fit, Floats]:
        trials = search(self._known(), spec, self.seed, progress) if search else []
        spec = trials[0][0] if trials else spec
        rows, scored = self._once("rows", self._sides)
        data = rows.factors, rows.values, rows.label, self.seed
        by_forest = spec.transform is Transform.FOREST_SELECTED
        kept = self._once(
            (by_forest, spec.screening, spec.vif_limit, spec.correlation_limit),
            lambda: kept_factors(spec, *data, progress),
        )
        speed = rows.speed if spec.model_type is ModelType.ATTENTION_NETWORK else None
        predictor = fit(spec, *data, progress, speed, kept)
        return Fit(predictor, spec, trials, scored, progress.warnings), predictor.predict(scored)

    def _known(self) -> Table:
        """All that a search may see."""
        table = self.table
        return table.take(self.split.known & (table.fitting(self.draw) | table.score))

    def _sides(self) -> tuple[Table, Floats]:
        """The rows to fit, and the values to score."""
        table = self.rebuilder.rebuilt(self.split.known) if self.rebuilder else self.table
        rows = table.take(self.split.known & table.fitting(self.draw))
        return rows, table.values[:, self.split.score]

    def _once[T](self, key: Hashable, compute: Callable[[], T]) -> T:
        with self.lock:
            if key not in self.shared:
                self.shared[key] = compute()
            result: T = self.shared[key]
        return result


@dataclass(frozen=True)
class _Silent:
    """Passes on Cancel alone: fits that run side by side would log in no fixed order."""

    progress: Progress

    def isCanceled(self) -> bool:
        return bool(self.progress.feedback and self.progress.feedback.isCanceled())

    def setProgress(self, percent: float, /) -> None: ...
    def pushInfo(self, text: str, /) -> None: ...
    def pushWarning(self, text: str, /) -> None: ...
