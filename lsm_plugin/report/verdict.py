"""How far to trust a model, in plain words. A model file alone is enough to say it."""

from collections.abc import Iterator
from typing import NamedTuple

from ..maps.class_table import ClassTable, held_out_classes
from ..models.model import Model
from ..runtime.arrays import Floats
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..validation.options import Holdout
from ..validation.summary import Summary
from .page import percent

WEAK, FAIR, GOOD = 0.7, 0.8, 0.9  # the AUCs at which each grade ends
TOO_GOOD = 0.98
CLEAR_GAIN = 0.02  # over slope, area or nearness alone
MANY_MISSED = 0.1
FEW_LANDSLIDES = 50


class Sentence(NamedTuple):
    text: str
    caution: bool = False


def model_verdict(model: Model, breaks: Floats | None = None) -> list[Sentence]:
    """With the breaks of a class map, it also says how many landslides the low classes miss."""
    classes = None if breaks is None else held_out_classes(model, breaks)
    return verdict(Summary.from_json(model.record.get("validation")), classes)


def verdict(summary: Summary | None, classes: ClassTable | None = None) -> list[Sentence]:
    """The first sentence stands alone; the second gives its evidence."""
    if summary is None:
        return [Sentence(tr("This model was not validated, so its accuracy is unknown."), True)]
    if summary.holdout.is_random:
        message = tr(
            "There is no spatial score, because the samples have no coordinates. Random folds give "
            "an AUC of {auc:.2f}, which is optimistic: near neighbours are fitted and scored. "
            "Add x and y fields to learn how the model does on new ground."
        )
        return [Sentence(message.format(auc=summary.auc), True), *_caveats(summary)]
    if summary.holdout is Holdout.CROWDED:
        untested = tr("This model has no score: the landslides lie too close together to test it.")
        advice = tr(
            "Any model can tell one group from the rest of the ground. Do not read ground far from "
            "it as safe. If only its surroundings were surveyed, give that area as AREA."
        )
        return [Sentence(untested, True), Sentence(advice, True)]
    opening = [_headline(summary), Sentence(" ".join(_evidence(summary)))]
    return [*opening, *([missed(classes)] if classes else []), *_caveats(summary)]


def log_verdict(summary: Summary | None, progress: Progress) -> None:
    for sentence in verdict(summary):
        progress.info(sentence.text)


def grade(auc: float, low: float) -> Sentence:
    if low <= 0.5:
        return Sentence(tr("The result may be no better than chance. Do not plan with it."), True)
    if auc < WEAK:
        return Sentence(tr("Landslide-prone ground is identified only weakly."), True)
    if auc < FAIR:
        return Sentence(tr("Landslide-prone ground is identified fairly well."))
    if auc < GOOD:
        return Sentence(tr("Landslide-prone ground is identified well."))
    return Sentence(tr("Landslide-prone ground is identified very well."))


def missed(classes: ClassTable, held_out: bool = True) -> Sentence:
    message = (
        tr("{share} of the held-out landslides lie on ground classed {low}. Low is not safe.")
        if held_out
        else tr("{share} of the landslides lie on ground classed {low}. Low is not safe.")
    )
    low = " / ".join(f"“{label}”" for label in classes.labels[classes.low])
    return Sentence(
        message.format(share=percent(classes.missed), low=low), classes.missed >= MANY_MISSED
    )


def index_caveat() -> Sentence:
    return Sentence(
        tr("The index ranks ground. It is not a probability of failure, and gives no date or size.")
    )


def few_landslides(count: int) -> list[Sentence]:
    message = tr("With only {count} landslides to test on, these figures are rough.")
    return [Sentence(message.format(count=count), True)] if count < FEW_LANDSLIDES else []


def auc_in_words(auc: float, low: float, high: float) -> str:
    message = tr(
        "The AUC is {auc:.2f} (95% interval {low:.2f} to {high:.2f}), where 0.5 is chance."
    )
    return message.format(auc=auc, low=low, high=high)


def _headline(summary: Summary) -> Sentence:
    """A high score earns no praise if it may come from something other than the ground."""
    near, auc = summary.auc_nearness or 0, summary.expected
    if summary.low > 0.5 and near >= WEAK and auc < near + CLEAR_GAIN:
        message = tr(
            "The landslides lie too close together for a fair test: nearness to the fitted ones "
            "alone gives an AUC of {auc:.2f}. Do not read ground far from them as safe. If only "
            "their surroundings were surveyed, give that area as AREA."
        )
        return Sentence(message.format(auc=near), True)
    if auc >= TOO_GOOD:
        message = tr(
            "The score is too high to believe. Check that no factor was made from the landslides "
            "or shows their scars: such a model finds the old ones, and calls other ground safe."
        )
        return Sentence(message, True)
    return grade(auc, summary.low)


def _evidence(summary: Summary) -> Iterator[str]:
    if summary.holdout is not Holdout.LATER:
        message = tr(
            "The model was tested on {count:,} landslides, on ground that it had not seen."
        )
        yield message.format(count=summary.landslides)
    if summary.later_from:
        message = tr("The test fitted landslides before {date}, and scored the later ones.")
        yield message.format(date=summary.later_from)
    yield auc_in_words(summary.auc, summary.low, summary.high)
    if summary.auc_later is not None:
        message = tr("On the ground that it had seen, later landslides give {auc:.2f}.")
        yield message.format(auc=summary.auc_later)
    if summary.auc_chosen is not None:
        message = tr("It won a comparison; allowing for that choice, expect {auc:.2f}.")
        yield message.format(auc=summary.auc_chosen)
    if summary.auc_slope is not None:
        yield tr("Slope alone gives {auc:.2f}.").format(auc=summary.auc_slope)
    if summary.auc_area is not None:
        yield tr("The size of the polygons alone gives {auc:.2f}.").format(auc=summary.auc_area)
    if summary.auc_random is not None:
        message = tr("The optimistic test of most papers, a random split, gives {auc:.2f}.")
        yield message.format(auc=summary.auc_random)


def _caveats(summary: Summary) -> Iterator[Sentence]:
    if summary.auc_slope is not None and summary.expected < summary.auc_slope + CLEAR_GAIN:
        yield Sentence(tr("The model does little or no better than a plain slope map."), True)
    if summary.auc_area is not None and summary.expected < summary.auc_area + CLEAR_GAIN:
        message = tr(
            "The model does little or no better than size alone: a larger unit holds a landslide "
            "more often, whatever its ground."
        )
        yield Sentence(message, True)
    yield from few_landslides(summary.landslides)
    if not summary.background:
        message = tr(
            "Landslides are scored against your own non-landslide samples, not against all of the "
            "ground. If those are easy cases, such as flat land, the score is too high."
        )
        yield Sentence(message)
