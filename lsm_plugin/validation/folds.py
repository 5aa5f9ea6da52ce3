"""The honest folds: whole blocks or regions are held out, behind a gap."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np

from ..runtime.arrays import Array, Floats, Integers, Mask
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..sampling.table import Table
from .blocks import cut_blocks, deal, distance_to, even_weights
from .clustering import clustering_distance, some
from .crowding import is_crowded
from .design import Design, Round, Split, over_draws
from .options import Holdout, Plan
from .periods import Sides, sides_in_time
from .random_folds import shuffled_shares, too_few_to_split

LEAST_LANDSLIDES = 10
BLOCKS_PER_FOLD = (4, 2, 1)  # more make the folds alike; fewer leave room for a wider gap
LANDSLIDE_WEIGHTS = (0.5, 1.0)  # in sizing the blocks, against that of the ground
GAP_COST = 1 / 3  # the most that the gap may take of a fold's landslides, or of its negatives
ROOM_SAMPLE = 12_000
MOST_ROWS_IN_SPLITS = 500_000_000  # samples × folds × repeats, at two bytes each


def honest_designs(table: Table, plan: Plan, seed: int, progress: Progress) -> list[Design]:
    """The strictest design that the samples allow, and after it any that dates add."""
    rng = np.random.default_rng([seed, 0])
    _require_enough(table, plan)
    _require_few_splits(table, plan)
    folder = _Folder(table, plan, sides_in_time(table, plan, progress), rng)
    makers = {}
    if table.region is not None:
        makers[Holdout.REGIONS] = folder.regions
    elif table.x is not None:
        makers[Holdout.BLOCKS] = folder.blocks
    # Where later landslides swayed the samples near them, the same ground would give them away.
    if folder.sides.later_from and not (table.reach and makers):
        makers[Holdout.LATER] = folder.later
    first, *others = [
        Design(
            holdout,
            over_draws(table, [make() for _ in progress.still().each(range(plan.repeats))]),
            folder.sides.later_from,
        )
        for holdout, make in (makers or {Holdout.RANDOM_FOLDS: folder.shuffled}).items()
    ]
    if first.holdout in (Holdout.BLOCKS, Holdout.REGIONS) and is_crowded(table):
        first = replace(first, holdout=Holdout.CROWDED)
    return [first, *others]


def _require_enough(table: Table, plan: Plan) -> None:
    count = min(table.landslides(table.score), table.landslides(table.fit))
    if count < (least := max(LEAST_LANDSLIDES, plan.folds)):
        message = tr(
            "“{name}” has {count} landslides, too few to validate: {folds} folds need at least "
            "{least}. Add landslides, or lower FOLDS in Train a model (0 skips validation)."
        )
        raise LsmError(message.format(name=table.name, count=count, folds=plan.folds, least=least))


def _require_few_splits(table: Table, plan: Plan) -> None:
    splits = (plan.folds + plan.random_folds) * max(plan.repeats, len(table.draws))
    if splits > (most := MOST_ROWS_IN_SPLITS // len(table)):
        message = tr(
            "The {count:,} samples of “{name}” can be split {most:,} times, and the settings ask "
            "for {splits:,}. Lower FOLDS or REPEATS."
        )
        raise LsmError(message.format(count=len(table), name=table.name, most=most, splits=splits))


@dataclass
class _Folder:
    """Makes one round at each call, from one random stream."""

    table: Table
    plan: Plan
    sides: Sides
    rng: np.random.Generator

    def __post_init__(self) -> None:
        table, scorable = self.table, self.table.score & self.sides.later
        # One row stands for each landslide: it is scored, and the others follow it into its fold.
        order = np.lexsort((self.rng.random(len(table)), ~scorable))
        _, first, group = np.unique(table.group[order], return_index=True, return_inverse=True)
        self.leader = np.empty(len(table), np.int64)
        self.leader[order] = order[first][group]
        self.leads = self.leader == np.arange(len(table))
        self.scored = scorable & self.leads
        self.landslides, self.others = self.scored & table.label, self.scored & ~table.label
        self.points = table.points
        if not self.others.any():
            raise self._no_folds(self.plan.folds)

    def blocks(self) -> Round:
        """The smallest blocks that leave room for the gap, or else those that leave the most."""
        best: tuple[float, Integers, Integers] | None = None
        for block, fold in self._layouts():
            room = self._room(fold)
            if best is None or room > best[0]:
                best = room, block, fold
            if room >= self._wanted_gap:
                break
        if best is None:
            raise self._no_folds(self.plan.folds)
        return self._round(*best)

    def regions(self) -> Round:
        _, block = np.unique(self._region_names()[self.leader], return_inverse=True)
        if (count := len(np.unique(block[self.landslides]))) < 2:
            message = tr(
                "The landslides of “{name}” lie in {count} region, and validation by region needs "
                "at least 2. Choose another region field, or none."
            )
            raise LsmError(message.format(name=self.table.name, count=count))
        block = self.rng.permutation(block.max() + 1)[block]
        fold = deal(block, self.landslides, self.others, folds := min(count, self.plan.folds))
        if not self._is_usable(fold, folds, 1):
            raise self._no_folds(folds)
        return self._round(self._room(fold), block, fold)

    def later(self) -> Round:
        """On the same ground. Negatives that could be on either side are split at random."""
        earlier, later, _ = self.sides
        either = earlier & later & self.table.score
        held = shuffled_shares(self.table.label, either, self.rng) < 0.5
        split = Split(earlier & ~held, self.scored & (held | ~either))
        return Round([split], self.table.group if self.points is None else self._cut(20, 0.5))

    def shuffled(self) -> Round:
        """For samples with no place: random folds that still keep each landslide whole."""
        shares = shuffled_shares(self.table.label, self.leads, self.rng)[self.leader]
        fold = (shares * self.plan.folds).astype(np.int64)
        if not self._is_usable(fold, self.plan.folds, 1):
            raise too_few_to_split(self.table, self.table.fit)
        return self._round(0, self.table.group, fold)

    def _layouts(self) -> Iterator[tuple[Integers, Integers]]:
        folds = self.plan.folds
        for per_fold, share in product(BLOCKS_PER_FOLD, LANDSLIDE_WEIGHTS):
            block = self._cut(per_fold * folds, share)
            fold = deal(block, self.landslides, self.others, folds)
            if self._is_usable(fold, folds, max(self.landslides.sum() // (3 * folds), 1)):
                yield block, fold

    def _cut(self, count: int, share: float) -> Integers:
        assert self.points is not None
        weight = even_weights(self.landslides, self.others, share)
        return cut_blocks(self.points, weight, count, self.rng.uniform(0, np.pi))[self.leader]

    def _is_usable(self, fold: Integers, folds: int, least: int) -> bool:
        """Whether each fold has both classes to score, and leaves both to fit."""
        scored = [np.bincount(fold[r], minlength=folds) for r in (self.landslides, self.others)]
        spread = all(len(np.unique(fold[rows])) > 1 for rows in self._fitted_classes)
        return bool(spread and scored[0].min() >= least and scored[1].min() >= 1)

    @cached_property
    def _fitted_classes(self) -> list[Mask]:
        fitted = self.table.fitting() & self.sides.earlier
        return [fitted & self.table.label, fitted & ~self.table.label]

    @cached_property
    def _wanted_gap(self) -> float:
        if self.points is None or self.plan.gap is not None:
            return 0.0 if self.points is None else float(self.plan.gap or 0)
        landslides = self.points[self.leads & self.table.label]
        clustering = clustering_distance(landslides, self.points[self.others], self.rng)
        return max(clustering, self.table.reach)

    def _room(self, fold: Integers) -> float:
        """The widest gap that every fold can afford."""
        if self.points is None:
            return 0.0
        room = np.inf
        for number in range(fold.max() + 1):
            held = self._some_points(fold == number, ROOM_SAMPLE)
            for rows in self._fitted_classes:
                metres = distance_to(held, self._some_points(rows & (fold != number), 500))
                room = min(room, float(np.quantile(metres, GAP_COST, method="lower")))
        return room

    def _some_points(self, rows: Mask, most: int) -> Floats:
        assert self.points is not None
        return self.points[np.flatnonzero(rows)[some(int(rows.sum()), most, self.rng)]]

    def _round(self, room: float, block: Integers, fold: Integers) -> Round:
        wanted = self._wanted_gap
        gap = min(wanted, room) if self.plan.gap is None else wanted
        splits = [self._split(fold == number, gap) for number in range(fold.max() + 1)]
        return Round(splits, block, gap=gap, wanted_gap=wanted)

    def _split(self, held: Mask, gap: float) -> Split:
        known = ~held & self.sides.earlier
        if self.points is not None and gap > 0:
            known[known] = np.isinf(distance_to(self.points[held], self.points[known], gap))
        if not all((known & rows).any() for rows in self._fitted_classes):
            message = tr(
                "A gap of {gap:,.0f} m leaves a fold of “{name}” nothing to fit. Lower GAP."
            )
            raise LsmError(message.format(gap=gap, name=self.table.name))
        return Split(known, held & self.scored)

    def _region_names(self) -> Array:
        """A row with no region, such as a negative of ours, takes that of the nearest with one."""
        from scipy.spatial import KDTree

        assert self.table.region is not None
        names, blank = self.table.region.copy(), self.table.region == ""
        if not blank.any():
            return names
        if self.points is None or blank.all():
            message = tr("{count:,} samples of “{name}” have no region. Fill in the region field.")
            raise LsmError(message.format(count=blank.sum(), name=self.table.name))
        names[blank] = names[~blank][KDTree(self.points[~blank]).query(self.points[blank])[1]]
        return names

    def _no_folds(self, folds: int) -> LsmError:
        message = tr(
            "The {landslides:,} landslides and {others:,} other scoring samples of “{name}” cannot "
            "fill {folds} folds: a fold would be without landslides, or without other samples. "
            "Lower FOLDS, or check that both kinds are spread over the area."
        )
        counts = {"landslides": self.landslides.sum(), "others": self.others.sum(), "folds": folds}
        return LsmError(message.format(name=self.table.name, **counts))
