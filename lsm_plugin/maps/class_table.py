"""Ground and landslides by susceptibility class."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..models.model import HELD_OUT, LABEL, Model
from ..runtime.arrays import Array, Floats, Mask
from ..runtime.errors import LsmError
from .breaks import value_breaks
from .class_key import low_class_count
from .classes import class_codes, class_labels
from .options import Scheme


@dataclass(frozen=True)
class ClassTable:
    """From the lowest class up. `ground` is in m², or a count of samples."""

    labels: Sequence[str]
    ground: Floats
    landslides: Array

    @property
    def ground_share(self) -> Floats:
        return self.ground / self.ground.sum()

    @property
    def landslide_share(self) -> Floats:
        return self.landslides / max(float(self.landslides.sum()), 1)

    @property
    def frequency_ratio(self) -> Floats:
        """NaN for a class with no ground."""
        return self.landslide_share / np.where(self.ground > 0, self.ground_share, np.nan)

    @property
    def low(self) -> slice:
        """The classes that a planner reads as safe: two of five."""
        return slice(low_class_count(self.labels))

    @property
    def missed(self) -> float:
        """The share of the landslides that lie in the low classes."""
        return float(self.landslide_share[self.low].sum())

    @property
    def density(self) -> Floats:
        """Landslides per km², where the ground is in m²."""
        return self.landslides / np.where(self.ground > 0, self.ground / 1e6, np.nan)


def ground_weights(label: Mask, area: Floats | None) -> Floats:
    """What each sample stands for: a polygon its area, and otherwise each negative the same."""
    return (~label).astype(np.float64) if area is None else area


def class_table(label: Mask, index: Floats, breaks: Floats, area: Floats | None) -> ClassTable:
    """From samples. Those with no index are not counted."""
    codes, labels = class_codes(index, breaks), list(class_labels(len(breaks) + 1).values())
    weights = ground_weights(label, area), label
    return ClassTable(labels, *(np.bincount(codes, w, len(labels) + 1)[1:] for w in weights))


def held_out_classes(model: Model, breaks: Floats) -> ClassTable | None:
    """Each sample is classed by the model that did not see it. None without validation."""
    table = model.table
    if HELD_OUT not in table or LABEL not in table:
        return None
    return class_table(table[LABEL] == 1, table[HELD_OUT], breaks, table.get("area"))


def sample_breaks(label: Mask, index: Floats, area: Floats | None) -> Floats:
    """Five natural classes of the ground that samples stand for, where there is no map yet."""
    try:
        return value_breaks(index[ground_weights(label, area) > 0], Scheme())
    except LsmError:  # too few different values
        return np.array([0.2, 0.4, 0.6, 0.8], np.float32)
