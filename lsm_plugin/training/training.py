"""Train a model: its validation, the papers' scores beside it, and the final fit."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property

import numpy as np

from ..models import model as stored
from ..models.learning import Spec
from ..models.model import Model
from ..runtime.arrays import Array
from ..runtime.progress import Progress
from ..runtime.versions import versions
from ..sampling.table import Table
from ..validation.design import Design, whole
from ..validation.folds import honest_designs
from ..validation.options import Plan
from ..validation.random_folds import paper_designs
from ..validation.scores import Validation
from ..validation.summary import Summary, summarise
from .choosing import type_for
from .crossing import Crossed, Fit, cross
from .tuning import search_of


@dataclass(frozen=True, eq=False)
class Training:
    table: Table
    spec: Spec  # as asked for; `final.spec` has what a search chose
    plan: Plan
    seed: int
    fitted: Crossed  # the final fit, scored on its own samples
    crossed: Sequence[Crossed]  # the strictest design first; none with 0 folds
    fold_fits: Sequence[Fit]  # one without each fold, on the bands as they were given
    chosen_auc: float | None = None  # for the best of a comparison, allowing for that choice

    @property
    def final(self) -> Fit:
        return self.fitted.fits[0]

    @property
    def validations(self) -> list[Validation]:
        return [crossed.validation for crossed in self.crossed]

    @property
    def validation(self) -> Validation | None:
        return self.crossed[0].validation if self.crossed else None

    @cached_property
    def summary(self) -> Summary | None:
        if not self.crossed:
            return None
        return replace(summarise(self.table, self.validations), auc_chosen=self.chosen_auc)

    @property
    def auc_spatial(self) -> float:
        """NaN without validation, and for samples that have no place or lie in one tight group."""
        summary = self.summary
        return summary.expected if summary and summary.holdout.is_fair else np.nan

    @property
    def auc_random(self) -> float:
        found = self.summary.auc_random if self.summary else None
        return np.nan if found is None else found

    @cached_property
    def model(self) -> Model:
        spec = self.final.spec
        record = {
            **asdict(spec),
            "seed": self.seed,
            "versions": versions(),
            "crs": self.table.crs,
            "background": self.table.has_background,
            "validation": asdict(self.summary) if self.summary else {},
        }
        folds = [fit.predictor for fit in self.fold_fits]
        table, cell_size = self._stored_table(), self.table.cell_size
        return Model(self.table.factors, self.final.predictor, folds, table, record, cell_size)

    def _stored_table(self) -> dict[str, Array]:
        table, validation = self.table, self.validation
        columns = {
            stored.VALUES: table.values,
            stored.LABEL: table.label,
            stored.FITTED: table.fitting(),
            stored.FOLD: validation.fold.astype(np.int16) if validation else None,
            stored.HELD_OUT: validation.held_out if validation else None,
            "scored": table.score,
            **{name: getattr(table, name) for name in ("group", "x", "y", "area")},
        }
        return {name: column for name, column in columns.items() if column is not None}


def train(
    table: Table,
    spec: Spec | None = None,
    plan: Plan | None = None,
    seed: int = 42,
    progress: Progress | None = None,
) -> Training:
    """By default, the recommended model in five spatial folds."""
    spec, plan = spec or Spec(), plan or Plan()
    spec = replace(spec, model_type=type_for(spec.model_type, table.speed is not None))
    planning, fitting = (progress or Progress()).split(1, 20)
    designs = designs_of(table, plan, seed, planning)
    finals = final_designs(table, designs)
    results = cross(table, spec, [*finals, *designs], seed, fitting, search_of(plan))
    return assembled(
        table, spec, plan, seed, results[: len(finals)], results[len(finals) :], fitting
    )


def designs_of(table: Table, plan: Plan, seed: int, progress: Progress) -> list[Design]:
    if not plan.folds:
        return []
    strictest, *others = honest_designs(table, plan, seed, progress)
    return [replace(strictest, keeps=True), *others, *paper_designs(table, plan, seed)]


def final_designs(table: Table, designs: Sequence[Design]) -> list[Design]:
    """The final fit, and the folds again if validation leaves no models for the model file:
    those that read rebuilt bands cannot map the stack."""
    rebuilt = any(factor.from_inventory for factor in table.factors)
    if not designs or (designs[0].keeps and not rebuilt):
        return [whole(table)]
    first = designs[0].rounds[:1]
    return [whole(table), replace(designs[0], rounds=first, rebuilds=False, keeps=True)]


def assembled(
    table: Table,
    spec: Spec,
    plan: Plan,
    seed: int,
    finals: Sequence[Crossed],
    crossed: Sequence[Crossed],
    progress: Progress,
) -> Training:
    """From the results on `final_designs` and on `designs_of`."""
    for warning in finals[0].fits[0].warnings:
        progress.warn(warning)
    with_folds = [*finals[1:], *crossed]
    return Training(
        table, spec, plan, seed, finals[0], crossed, with_folds[0].fits if crossed else []
    )
