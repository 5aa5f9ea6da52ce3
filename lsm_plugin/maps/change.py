"""Change between two class maps (the Himalaya paper, §3.2.2)."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..geodata.factor import Factor, Kind
from ..geodata.features import Features
from ..geodata.grid import Window
from ..geodata.raster_writer import raster_writer
from ..geodata.stack import Stack
from ..runtime.arrays import Floats, Integers
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..runtime.threads import in_threads
from .class_key import OPPOSED, ClassKey, class_key, runs_backwards
from .classes import area_by_code, as_classes, code_reader

DECREASE, UNCHANGED, SLIGHT_INCREASE, INCREASE = 1, 2, 3, 4
CHANGE_COLOURS = {
    DECREASE: "#2166ac",
    UNCHANGED: "#f0f0f0",
    SLIGHT_INCREASE: "#f4a582",
    INCREASE: "#b2182b",
}


def change_labels() -> dict[int, str]:
    return {
        DECREASE: tr("Decrease"),
        UNCHANGED: tr("Unchanged"),
        SLIGHT_INCREASE: tr("Slight increase"),
        INCREASE: tr("Increase"),
    }


@dataclass(frozen=True)
class Transitions:
    """The area that went from each class (rows) to each class (columns), in m²."""

    areas: Floats
    labels: Sequence[str]
    left_out: float = 0.0  # m² with a class in one map only

    @property
    def shares(self) -> Floats:
        return self.areas / self.areas.sum()

    @property
    def kappa(self) -> float:
        """Cohen's kappa; 1 where both maps are all one class."""
        chance = self.shares.sum(axis=1) @ self.shares.sum(axis=0)
        return float((self.shares.trace() - chance) / (1 - chance)) if chance < 1 else 1.0

    @property
    def changed(self) -> float:
        """The share of the area that is in another class."""
        return float(1 - self.shares.trace())

    @property
    def are_opposed(self) -> bool:
        """Whether one map is high where the other is low."""
        classes = np.indices(self.areas.shape).reshape(2, -1)
        spread = np.cov(classes, aweights=self.shares.ravel(), bias=True)
        return bool(spread[0, 1] < OPPOSED * np.sqrt(spread[0, 0] * spread[1, 1]) - 1e-12)

    @property
    def kinds(self) -> Integers:
        return _kinds(len(self.areas))

    def by_kind(self) -> dict[int, float]:
        return {kind: float(self.shares[self.kinds == kind].sum()) for kind in CHANGE_COLOURS}

    def table(self) -> Features:
        before, after = np.indices(self.areas.shape).reshape(2, -1)
        labels = np.array(self.labels)
        with np.errstate(invalid="ignore"):
            within = self.areas / self.areas.sum(axis=1, keepdims=True)
        columns = {
            "before": before + 1,
            "after": after + 1,
            "before_label": labels[before],
            "after_label": labels[after],
            "change": np.array([change_labels()[kind] for kind in self.kinds.ravel().tolist()]),
            "area_km2": self.areas.ravel() / 1e6,
            "share": self.shares.ravel(),
            "share_of_before": within.ravel(),
        }
        return Features("transitions", columns)


def compare_maps(
    before: Stack, after: Stack, output: Path | None, progress: Progress
) -> Transitions:
    """Count transitions on the grid of `before`, and write the kind of change of each cell.

    A slight increase is one class up, and an increase is two or more.
    """
    checking, counting = progress.split(1, 3)
    keys = list(map(class_key, (before, after), checking.evenly(2)))
    labels = _common_labels(before.name, after.name, *keys)
    _warn_of_other_breaks(before, after, progress)
    grid, side = before.grid, len(labels) + 1
    first, second = (code_reader(as_classes(stack).on(grid)) for stack in (before, after))
    kinds = np.pad(_kinds(len(labels)), (1, 0)).astype(np.uint8).ravel()

    def work(window: Window) -> tuple[Window, Integers, Floats]:
        pairs = (first(window).astype(np.uint16) * side + second(window)).astype(np.intp)
        return window, kinds.take(pairs), area_by_code(pairs, grid.cell_areas(window), side**2)

    areas = np.zeros((side, side))
    factor = Factor("change", Kind.CATEGORICAL, labels=change_labels())
    with ExitStack() as files:
        write = output and files.enter_context(
            raster_writer(output, grid, [factor], CHANGE_COLOURS)
        )
        for window, change, block_areas in in_threads(work, grid.windows(), counting):
            areas += block_areas.reshape(side, side)
            if write:
                write(window, change)
        if not areas[1:, 1:].any():
            message = tr(
                "“{before}” and “{after}” have 0 cells with a class in both. Check their CRSs."
            )
            raise LsmError(message.format(before=before.name, after=after.name))
    left_out = float(areas[0, 1:].sum() + areas[1:, 0].sum())
    if left_out:
        message = tr("{area:,.2f} km² has a class in only one of the maps, and is left out.")
        progress.warn(message.format(area=left_out / 1e6))
    moves = Transitions(areas[1:, 1:], labels, left_out)
    for stack, other, key in zip((before, after), (after, before), keys, strict=True):
        if moves.are_opposed and not key.is_known:
            progress.warn(runs_backwards(stack.name, other.name))
    return moves


def _kinds(count: int) -> Integers:
    """The kind of change of each pair of classes."""
    classes = np.arange(count)
    return np.clip(classes - classes[:, None], -1, 2) + UNCHANGED


def _common_labels(before: str, after: str, first: ClassKey, second: ClassKey) -> list[str]:
    """One map may lack the other's top classes, if their labels show that the rest agree."""
    shorter, longer = sorted((first, second), key=lambda key: (len(key.names), key.is_known))
    shared = first.levels.keys() & second.levels.keys()
    if differing := [code for code in shared if first.levels[code] != second.levels[code]]:
        code = min(differing)
        message = tr(
            "Class {code} is “{first}” in “{before}” and “{second}” in “{after}”. "
            "Classify both index maps with the same breaks."
        )
        words = {"code": code, "first": first.names[code], "second": second.names[code]}
        raise LsmError(message.format(before=before, after=after, **words))
    if len(shorter.names) < len(longer.names) and len(shorter.names) not in shared:
        message = tr(
            "“{before}” has {first} classes and “{after}” has {second}. "
            "Classify both index maps with the same breaks."
        )
        counts = {"first": len(first.names), "second": len(second.names)}
        raise LsmError(message.format(before=before, after=after, **counts))
    return list(longer.names.values())


def _warn_of_other_breaks(before: Stack, after: Stack, progress: Progress) -> None:
    breaks = [stack.bands[0].factor.recipe.get("breaks") for stack in (before, after)]
    if all(breaks) and breaks[0] != breaks[1]:
        message = tr(
            "“{before}” and “{after}” were classed with different breaks, so a cell can change "
            "class though its index is the same. Classify both with the same breaks."
        )
        progress.warn(message.format(before=before.name, after=after.name))
