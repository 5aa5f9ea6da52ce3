"""How a model is to be validated."""

from dataclasses import dataclass
from enum import StrEnum

from ..runtime.i18n import tr


class Holdout(StrEnum):
    BLOCKS = "blocks"
    REGIONS = "regions"
    CROWDED = "crowded"  # blocks or regions that cannot part the landslides
    LATER = "later"  # later landslides, on ground that the model has seen
    RANDOM_FOLDS = "random_folds"
    RANDOM_SPLIT = "random_split"
    NONE = "none"  # nothing is held out

    @property
    def is_random(self) -> bool:
        return self in (Holdout.RANDOM_FOLDS, Holdout.RANDOM_SPLIT)

    @property
    def is_fair(self) -> bool:
        """Whether its score may stand as the headline."""
        return self in (Holdout.BLOCKS, Holdout.REGIONS, Holdout.LATER)


@dataclass(frozen=True)
class Plan:
    folds: int = 5  # 0 skips validation
    repeats: int = 1
    gap: float | None = None  # metres; None follows the inventory's clustering
    later_from: str = ""  # the first date that is held out; by default, that of `test_share`
    test_share: float = 0.3  # of the papers' random split; 0 skips it
    random_folds: int = 0  # the papers' random k-fold; 0 skips it
    threshold: float = 0.5  # an index from here up counts as a landslide
    search_budget: int = 0  # settings tried by random search inside each fold
    search_beta: bool = False  # search the weight of the deformation constraint too


def holdout_labels() -> dict[Holdout, str]:
    return {
        Holdout.BLOCKS: tr("Held-out blocks"),
        Holdout.REGIONS: tr("Held-out regions"),
        Holdout.CROWDED: tr("Folds too close together (optimistic)"),
        Holdout.LATER: tr("Later landslides, same ground"),
        Holdout.RANDOM_FOLDS: tr("Random folds (optimistic)"),
        Holdout.RANDOM_SPLIT: tr("Random split (optimistic)"),
        Holdout.NONE: tr("Fitted samples (no test)"),
    }
