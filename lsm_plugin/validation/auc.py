"""The area under the ROC curve over folds, and its uncertainty among spatial blocks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..runtime.arrays import Floats, Integers, Mask

CONFIDENCE = 0.95
# Two blocks that are alike by chance each raise the other's score, since each is fitted when the
# other is scored. No block's own error shows that, and it can double the variance.
REFITTING = 2.0


class Estimate(NamedTuple):
    """A figure with its standard error and its 95% interval."""

    value: float
    error: float
    low: float
    high: float


@dataclass(frozen=True)
class Ranking:
    """An AUC, and what each scored row adds to its error (DeLong et al. 1988)."""

    value: float
    influence: Floats
    label: Mask
    block: Integers
    refitted: bool  # each fold was scored by a model of the others

    def __sub__(self, other: "Ranking") -> "Ranking":
        """The paired difference, for two indices scored on the same rows."""
        value, influence = self.value - other.value, self.influence - other.influence
        refitted = self.refitted or other.refitted
        return replace(self, value=value, influence=influence, refitted=refitted)

    def variance(self) -> tuple[float, float]:
        """With its degrees of freedom. Rows of one block may be alike, so blocks are the units
        (Obuchowski 1997), and count for fewer where some hold most of the landslides. A few blocks
        can agree by luck, so single rows set a floor."""
        _, block = np.unique(self.block, return_inverse=True)
        sums, held = np.bincount(block, self.influence), np.bincount(block, self.label)
        freedom = max(float(held.sum() ** 2 / np.square(held).sum()) - 1, 1)
        among_blocks = np.square(sums).sum() * ((freedom + 1) / freedom) ** 2  # as a jackknife
        variance = float(max(among_blocks, np.square(self.influence).sum()))
        return variance * (REFITTING if self.refitted else 1), freedom


def auc(label: Mask, index: Floats) -> float:
    """The chance that a landslide outranks another row, with ties counting half."""
    return float(_share_below(index[label], index[~label]).mean())


def ranking(
    label: Mask, index: Floats, fold: Integers, block: Integers, refitted: bool = False
) -> Ranking:
    """The mean of the folds' AUCs, weighted by their landslides.

    Folds are never pooled: their models differ in level, which would count as skill or its lack.
    """
    placed, influence, landslides = np.zeros(len(label)), np.zeros(len(label)), label.sum()
    for number in np.unique(fold):
        ones, zeros = label & (fold == number), ~label & (fold == number)
        placed[ones] = _share_below(index[ones], index[zeros])
        outranked = 1 - _share_below(index[zeros], index[ones])
        influence[zeros] = (outranked - outranked.mean()) * ones.sum() / landslides / zeros.sum()
    value = float(placed[label].mean())
    influence[label] = (placed[label] - value) / landslides
    return Ranking(value, influence, label, block, refitted)


def difference(repeats: Sequence[Ranking], least_variance: float = 0) -> Estimate:
    """The mean over repeats. They reuse the same landslides, so they do not shrink the error."""
    from scipy.special import stdtrit

    value = float(np.mean([repeat.value for repeat in repeats]))
    variance, freedom = np.mean([repeat.variance() for repeat in repeats], axis=0)
    error = math.sqrt(max(variance, least_variance))
    reach = error * float(stdtrit(freedom, (1 + CONFIDENCE) / 2))
    return Estimate(value, error, value - reach, value + reach)


def estimate(repeats: Sequence[Ranking]) -> Estimate:
    """As `difference`, with the interval taken on the logit scale to keep it within 0 and 1.

    A few landslides may all rank alike, so the error is at least that of one ranked at random.
    """
    value, error, low, high = difference(repeats, 1 / 12 / int(repeats[0].label.sum()) ** 2)
    if not 0 < value < 1:
        return Estimate(value, error, max(low, 0), min(high, 1))
    shrink = math.exp(-min((high - value) / (value * (1 - value)), 50))
    odds = value / (1 - value)
    return Estimate(value, error, odds * shrink / (1 + odds * shrink), odds / (shrink + odds))


def _share_below(values: Floats, others: Floats) -> Floats:
    others = np.sort(others)
    below = np.searchsorted(others, values, "left") + np.searchsorted(others, values, "right")
    return below / (2 * len(others))
