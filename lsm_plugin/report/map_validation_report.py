"""The report of a map's score against an inventory."""

from collections.abc import Iterator

from ..maps.classes import class_ranges
from ..maps.map_validation import ALL, FITTED_ONES, NEW, MapValidation, reversal
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..validation.folds import LEAST_LANDSLIDES
from . import validation_figures as figures
from .figures import chart
from .page import Report
from .record import ReportFile
from .validation_sections import add_class_table, unbroken
from .verdict import Sentence, auc_in_words, few_landslides, grade, missed


def write_map_validation_report(
    result: MapValidation, file: ReportFile, progress: Progress
) -> None:
    report, ground = Report(tr("Validation of a map")), tr("Share of the ground")
    names = {NEW: tr("New landslides"), FITTED_ONES: tr("Fitted landslides")}
    shown = {name: result.scores[key] for key, name in names.items() if key in result.scores}
    shown = shown or {tr("Landslides"): result.scores[ALL]}
    for text, caution in _verdict(result):
        report.verdict(text, caution=caution)
    for name, score in shown.items():
        report.headline(f"{score.auc.value:.2f}", f"AUC · {name} ({score.count:,})")
    figure, axes = chart(3.8, 5)
    curves = [(name, score.curve) for name, score in shown.items()]
    figures.draw_curves(axes, curves, ground, tr("Share of the landslides"))
    caption = tr(
        "Landslides caught, from the most susceptible ground down: the prediction rate for new "
        "landslides, and the success rate for those that the map was made from."
    )
    report.figure(figure, caption)
    for name, score in shown.items():
        report.section(name)
        caption = tr("Each landslide counts once, at a random cell inside it.")
        report.figure(figures.class_bars(score.classes, ground, name), caption)
        spans = class_ranges(result.breaks)
        ranges = {tr("Index"): map(unbroken, spans)} if result.codes is None else {}
        sizes = {
            tr("Area (km²)"): score.classes.ground / 1e6,
            tr("Landslides per km²"): score.classes.density,
        }
        add_class_table(report, score.classes, ranges | sizes, ground, tr("Landslides"))
    report.write(file, progress)


def _verdict(result: MapValidation) -> Iterator[Sentence]:
    score, scores = result.headline, result.scores
    value, _, low, high = score.auc
    if FITTED_ONES in scores and NEW not in scores:
        message = tr(
            "This is no test: the model was fitted on every one of these landslides. Use later "
            "landslides, or the score in the model's own report."
        )
        yield Sentence(message, True)
    elif high < 0.5:
        yield Sentence(reversal(), True)
    elif score.count >= LEAST_LANDSLIDES:
        yield grade(value, low)
    yield from few_landslides(score.count)
    message = (
        tr("The map is scored on the {count:,} landslides that the model was not fitted on.")
        if NEW in scores
        else tr("The map is scored on {count:,} landslides.")
    )
    yield Sentence(f"{message.format(count=score.count)} {auc_in_words(value, low, high)}")
    yield missed(score.classes, held_out=NEW in scores)
    if len(scores) == 1:
        message = tr(
            "If the map was made from these same landslides, every figure here is too good. Give "
            "its model, if you have it, to score the new landslides apart."
        )
        yield Sentence(message, True)
