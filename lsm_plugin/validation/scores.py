"""An index, scored on the held-out rows of a design."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..runtime.arrays import Floats, Integers, Mask
from .auc import REFITTING, Estimate, Ranking, difference, estimate, ranking
from .curves import rate_curve
from .design import NO_FOLD, Design, Round
from .metrics import Confusion, outcomes

MOST_UNITS = 100  # of the jackknife; more blocks than this are left out in groups


@dataclass(frozen=True, eq=False)
class Validation:
    design: Design
    label: Mask
    indices: Sequence[Floats]  # for each round, the index of each row; NaN where it is not scored
    background: bool = False  # the negatives are a uniform sample of the ground
    fixed: bool = False  # no fold had a part in the index

    @property
    def held_out(self) -> Floats:
        """The out-of-fold index of each row, in the first round."""
        return self.indices[0]

    @property
    def fold(self) -> Integers:
        return self.design.rounds[0].fold

    @property
    def landslides(self) -> int:
        """How many are scored in a round."""
        return int((self.label & (self.fold != NO_FOLD)).sum())

    @property
    def is_refitted(self) -> bool:
        return not self.fixed and len(self.design.rounds[0].splits) > 1

    @cached_property
    def rankings(self) -> list[Ranking]:
        rankings = []
        for turn, index in zip(self.design.rounds, self.indices, strict=True):
            rows = (fold := turn.fold) != NO_FOLD
            scored = self.label[rows], index[rows], fold[rows], turn.block[rows]
            rankings.append(ranking(*scored, self.is_refitted))
        return rankings

    @cached_property
    def auc(self) -> Estimate:
        return estimate(self.rankings)

    def gain_over(self, other: "Validation") -> Estimate:
        """The difference in AUC from another index on the same design."""
        return difference([a - b for a, b in zip(self.rankings, other.rankings, strict=True)])

    def of(self, index: Floats) -> "Validation":
        """A fixed index, such as the slope, scored in the same way."""
        return replace(self, indices=[index] * len(self.indices), fixed=True)

    def folds(self) -> Iterator[tuple[Mask, Floats]]:
        """The labels and the index of each fold of each round."""
        for turn, index in zip(self.design.rounds, self.indices, strict=True):
            yield from ((self.label[split.score], index[split.score]) for split in turn.splits)

    def roc(self) -> Floats:
        """The folds' curves, averaged as their AUCs are, at `curves.STEPS`."""
        curves = [rate_curve(index[label], index[~label]) for label, index in self.folds()]
        return np.average(curves, 0, [label.sum() for label, _ in self.folds()])

    def confusion(self, threshold: float) -> Confusion:
        """Counts in the first round."""
        rows = self.fold != NO_FOLD
        return Confusion.of(self.label[rows], self.held_out[rows], threshold)

    def metrics(self, threshold: float) -> dict[str, tuple[float, float]]:
        """Each metric's mean over the rounds, and its standard error."""
        rounds = zip(self.design.rounds, self.indices, strict=True)
        values, variances = np.mean([self._jackknifed(*pair, threshold) for pair in rounds], axis=0)
        variances *= REFITTING if self.is_refitted else 1
        pairs = zip(values.tolist(), np.sqrt(variances).tolist(), strict=True)
        names = Confusion(0, 0, 0, 0).metrics()
        return {"auc": (self.auc.value, self.auc.error), **dict(zip(names, pairs, strict=True))}

    def _jackknifed(self, turn: Round, index: Floats, threshold: float) -> Floats:
        """The metrics, and their variances from leaving out each block in turn."""
        rows = turn.fold != NO_FOLD
        unit = np.unique(turn.block[rows], return_inverse=True)[1] % MOST_UNITS
        counts = np.zeros((unit.max() + 1, len(Confusion._fields)))
        np.add.at(counts, (unit, outcomes(self.label[rows], index[rows], threshold)), 1)
        total = counts.sum(axis=0)
        without = [self._metrics(total - own) for own in counts]
        return np.array([self._metrics(total), (len(counts) - 1) * np.var(without, axis=0)])

    def _metrics(self, counts: Floats) -> Floats:
        confusion = Confusion(*counts.tolist())
        weighed = confusion.balanced() if self.background else confusion
        return np.array(list(weighed.metrics().values()))
