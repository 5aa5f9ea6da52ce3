"""How much two periods' models would differ if nothing had changed.

The periods' samples are shuffled among them, and the models fitted again. What then differs is
chance alone.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from scipy.special import stdtrit

from ..explain.summary import summarise
from ..maps.classes import class_codes
from ..models.learning import fit
from ..runtime.arrays import Floats, Integers, Mask
from ..runtime.progress import Progress
from ..runtime.threads import in_threads
from ..sampling.table import Table
from ..training.training import Training

RISK = 0.01  # of calling a change real when nothing has changed
LEAST_SHIFT = 0.03  # in relative importance; a smaller one is of no use even if it is real
ROWS, EVALUATIONS, EFFORT = 300, 512, 0.5


@dataclass(frozen=True)
class Noise:
    codes: Integers  # (refits, periods, places): the classes of the same ground
    importance: Mapping[str, Floats]  # (refits, periods) for each factor

    @property
    def risk(self) -> float:
        """For each pair of periods, so that many periods do not find change by chance."""
        return RISK / math.comb(self.codes.shape[1], 2)

    def class_change(self, before: int, after: int) -> tuple[float, float]:
        """The share of the ground that changes class by chance: as a rule, and at the most."""
        shares = (self.codes[:, before] != self.codes[:, after]).mean(axis=1)
        margin = stdtrit(len(shares) - 1, 1 - self.risk) * np.sqrt(1 + 1 / len(shares))
        return float(shares.mean()), float(shares.mean() + margin * shares.std(ddof=1))

    def importance_limit(self, factor: str, before: int, after: int) -> float:
        """The largest shift in a factor's relative importance that chance explains."""
        shares = self.importance[factor][:, [before, after]]
        margin = stdtrit(2 * len(shares) - 2, 1 - self.risk / len(self.importance))
        return max(float(margin * np.sqrt(shares.var(axis=0, ddof=1).sum())), LEAST_SHIFT)


def refit_noise(
    trainings: Sequence[Training], breaks: Floats, refits: int, seed: int, progress: Progress
) -> Noise:
    first = trainings[0]
    tables = [training.table.take(training.table.fitting()) for training in trainings]
    values = np.hstack([_in_codes_of(first.table, table) for table in tables])
    label = np.hstack([table.label for table in tables])
    periods = np.repeat(np.arange(len(tables)), [len(table) for table in tables])
    ground = first.table.values[:, first.table.score & ~first.table.label]
    random = np.random.default_rng(seed)
    shuffles = [_shuffled(periods, label, random) for _ in range(refits)]

    def refit(job: tuple[int, int]) -> tuple[Integers, dict[str, float]]:
        turn, period = job
        rows, quiet = shuffles[turn] == period, replace(progress.still(), warnings=[])
        predictor = fit(first.spec, first.table.factors, values[:, rows], label[rows], seed, quiet)
        model = replace(first.model, predictor=predictor)
        effects = summarise(
            model, quiet, seed + turn * len(tables) + period, ROWS, EVALUATIONS, EFFORT
        ).effects
        shares = {effect.factor.name: effect.relative_importance for effect in effects}
        return class_codes(predictor.predict(ground), breaks), shares

    shape = refits, len(tables)
    codes, shares = zip(
        *in_threads(refit, list(product(range(refits), range(len(tables)))), progress), strict=True
    )
    importance = {name: np.reshape([s[name] for s in shares], shape) for name in shares[0]}
    return Noise(np.reshape(codes, (*shape, -1)), importance)


def _in_codes_of(first: Table, table: Table) -> Floats:
    """A period's land cover, say, may number the same labels in another way."""
    values = table.values.copy()
    for row, known, factor in zip(values, first.factors, table.factors, strict=True):
        codes, given = {label: code for code, label in known.labels.items()}, row.copy()
        for code, label in factor.labels.items():
            row[given == code] = codes.get(label, -1 - code)
    return values


def _shuffled(periods: Integers, label: Mask, random: np.random.Generator) -> Integers:
    """Each period keeps its numbers of landslides and of other samples."""
    shuffled = periods.copy()
    for rows in (label, ~label):
        shuffled[rows] = random.permutation(periods[rows])
    return shuffled
