"""Choose the scale of the clusters by the score on held-out blocks.

Each fold clusters its own landslides. One ordering for each `min_points` serves every distance.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.spatial import KDTree

from ..factors.rebuilding import Rebuilder, known_rows
from ..geodata.factor import Factor, Kind
from ..runtime.arrays import Floats, Integers
from ..runtime.progress import Progress
from ..runtime.threads import in_threads, single_blas
from ..sampling.clusters import as_categories, cluster_codes
from ..sampling.optics import optics
from ..sampling.table import Table
from ..validation.auc import Ranking, ranking
from ..validation.design import Split
from ..validation.folds import honest_designs
from ..validation.options import Plan

# A light forest: it is fitted over a hundred times, and only the differences matter.
FOREST = {"n_estimators": 40, "min_samples_leaf": 5, "max_samples": 1000}


@dataclass(frozen=True)
class Search:
    min_points: Sequence[int]
    distances: Sequence[float]  # metres
    rankings: Sequence[Ranking]  # by `min_points`, then by distance
    baseline: Ranking | None  # of the factors without clusters

    @property
    def aucs(self) -> Floats:
        return np.reshape([each.value for each in self.rankings], (len(self.min_points), -1))


def search_scales(
    table: Table,
    min_points: Sequence[int],
    distances: Sequence[float],
    seed: int,
    progress: Progress,
) -> Search:
    """Score a forest on the table's factors and the clusters; with no factors, the clusters' FR."""
    turn = honest_designs(table, Plan(), seed, progress)[0].rounds[0]
    rebuilder = Rebuilder(table)
    folds = [_Fold.of(rebuilder.rebuilt(split.known), split, seed) for split in turn.splits]
    jobs = list(product(folds, [*min_points, *([None] if table.factors else [])]))

    def work(job: tuple[_Fold, int | None]) -> list[Floats]:
        fold, least = job
        return fold.indices(least, distances, progress.still()) if least else [fold.modelled(None)]

    with single_blas():
        results = list(in_threads(work, jobs, progress))
    by_fold = np.array_split(np.arange(len(jobs)), len(folds))
    indices = np.hstack([np.vstack([results[job] for job in own]) for own in by_fold])
    rows = np.concatenate([np.flatnonzero(split.score) for split in turn.splits])
    label, fold, block = table.label[rows], turn.fold[rows], turn.block[rows]
    rankings = [ranking(label, index, fold, block, refitted=True) for index in indices]
    baseline = rankings.pop() if table.factors else None
    return Search(min_points, distances, rankings, baseline)


@dataclass(frozen=True)
class _Fold:
    table: Table
    split: Split
    points: Floats  # of the known landslides
    nearest: Integers  # of those, to each row
    background: Integers  # known rows
    seed: int

    @classmethod
    def of(cls, table: Table, split: Split, seed: int) -> "_Fold":
        points = table.points
        assert points is not None
        landslides, background = known_rows(table, split.known)
        nearest = KDTree(points[landslides]).query(points)[1]
        return cls(table, split, points[landslides], nearest, background, seed)

    def indices(self, least: int, distances: Sequence[float], progress: Progress) -> list[Floats]:
        """The scored rows' index at each distance."""
        ordering, indices, last = optics(self.points, least, max(distances)), list[Floats](), None
        for distance in progress.each(distances):
            codes = as_categories(cluster_codes(self.points, ordering, distance))
            if last is not None and np.array_equal(codes, last):
                indices.append(indices[-1])
            else:
                indices.append(self.modelled(codes) if self.table.factors else self._ratios(codes))
            last = codes
        return indices

    def modelled(self, codes: Integers | None) -> Floats:
        from ..models.learning import Spec, fit
        from ..models.options import Encoding, ModelType

        factors, values = self.table.factors, self.table.values
        if codes is not None:
            factors = (*factors, Factor("clusters", Kind.CATEGORICAL))
            values = np.vstack([values, codes[self.nearest].astype(np.float32)])
        rows = self.split.known & self.table.fitting()
        spec = Spec(ModelType.RANDOM_FOREST, FOREST, encoding=Encoding.FR_RANK)
        predictor = fit(
            spec, factors, values[:, rows], self.table.label[rows], self.seed, Progress()
        )
        return predictor.predict(values[:, self.split.score])

    def _ratios(self, codes: Integers) -> Floats:
        found = np.bincount(codes)
        ground = np.bincount(codes[self.nearest[self.background]], minlength=len(found))
        return (found / (ground + 1))[codes[self.nearest[self.split.score]]]
