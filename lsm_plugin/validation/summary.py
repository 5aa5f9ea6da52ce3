"""The figures behind a verdict, as a model file keeps them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_type_hints

from ..geodata.factor import Kind
from ..geodata.parsing import plain_name
from ..runtime.arrays import Floats
from ..sampling.table import Table
from .crowding import nearness_auc
from .design import Design
from .options import Holdout
from .scores import Validation

SLOPE_NAMES = ("slope", "slope_mean", "mean_slope", "slope_deg", "slope_angle", "pendiente", "坡度")


@dataclass(frozen=True)
class Summary:
    holdout: Holdout
    auc: float
    low: float
    high: float
    landslides: int  # held out
    background: bool
    later_from: str
    auc_random: float | None = None
    auc_slope: float | None = None
    auc_area: float | None = None
    auc_later: float | None = None  # of later landslides on the same ground
    auc_chosen: float | None = None  # allowing for the model's having won a comparison
    auc_nearness: float | None = None  # of nearness to the fitted landslides alone

    @property
    def expected(self) -> float:
        """The AUC to expect on new ground."""
        return self.auc if self.auc_chosen is None else self.auc_chosen

    @classmethod
    def from_json(cls, stored: object) -> "Summary | None":
        """None for a model that was not validated, or whose record says something else."""
        if not isinstance(stored, dict) or stored.get("holdout") not in list(Holdout):
            return None
        kinds = get_type_hints(cls)
        known: dict[str, Any] = {name: stored.get(name) for name in kinds}
        known["holdout"] = Holdout(stored["holdout"])
        return cls(**known) if all(isinstance(known[k], kinds[k]) for k in kinds) else None


def summarise(table: Table, validations: Sequence[Validation]) -> Summary:
    """The strictest validation comes first."""
    main, slope = validations[0], slope_of(table)
    aucs = {validation.design.holdout: validation.auc.value for validation in validations}
    return Summary(
        main.design.holdout,
        main.auc.value,
        main.auc.low,
        main.auc.high,
        main.landslides,
        main.background,
        main.design.later_from,
        auc_random=aucs.get(Holdout.RANDOM_FOLDS, aucs.get(Holdout.RANDOM_SPLIT)),
        auc_slope=None if slope is None else main.of(slope).auc.value,
        auc_area=None if table.area is None else main.of(table.area).auc.value,
        auc_later=None if main.design.holdout is Holdout.LATER else aucs.get(Holdout.LATER),
        auc_nearness=_nearness_auc(table, main.design),
    )


def _nearness_auc(table: Table, design: Design) -> float | None:
    if (points := table.points) is None or design.holdout is Holdout.LATER:
        return None
    return nearness_auc(table, points, design.rounds[0])


def slope_of(table: Table) -> Floats | None:
    """The slope factor, if there is one that no landslide had a part in."""
    plain = {
        plain_name(factor.name): values
        for factor, values in zip(table.factors, table.values, strict=True)
        if factor.kind is Kind.CONTINUOUS and not factor.from_inventory
    }
    return next((plain[name] for name in SLOPE_NAMES if name in plain), None)
