"""What a whole run found, and how far to trust its map."""

from dataclasses import dataclass
from pathlib import Path

from ..geodata.sources import RasterSource
from ..geodata.stack import Stack
from ..maps.classes import ClassMap
from ..models.counting import MapCounts
from ..runtime.i18n import tr
from ..sampling.samples import Samples
from ..training.training import Training
from .page import percent
from .verdict import Sentence, index_caveat, model_verdict

MUCH_OUTSIDE = 0.1


@dataclass(frozen=True)
class OneRun:
    stack: Stack
    samples: Samples
    training: Training
    counts: MapCounts
    classes: ClassMap | None
    assumptions: list[str]  # made in deriving the factors
    applicability: Path | None
    velocity: RasterSource | None


def verdict_of(run: OneRun) -> list[Sentence]:
    sentences = model_verdict(run.training.model, run.classes.breaks if run.classes else None)
    sentences += [Sentence(assumption, caution=True) for assumption in run.assumptions]
    sentences += survey_verdict(run.samples)
    if run.counts.outside:
        message = tr(
            "{share} of the map is unlike the ground that the model learned from, so these scores "
            "do not hold there."
        )
        share = run.counts.outside_share
        sentences.append(Sentence(message.format(share=percent(share)), share >= MUCH_OUTSIDE))
    return [*sentences, index_caveat()]


def survey_verdict(samples: Samples) -> list[Sentence]:
    if samples.empty_share is None:
        return []
    whole = tr("No surveyed area was given, so the whole DEM was taken as surveyed for landslides.")
    if not samples.empty_share:
        return [Sentence(whole)]
    message = tr(
        "{share} of it lies in large parts that hold no landslide. If nobody looked there, the map "
        "calls them safer than they are and the score is too high: give the surveyed area (AREA)."
    )
    return [Sentence(f"{whole} {message.format(share=percent(samples.empty_share))}", True)]
