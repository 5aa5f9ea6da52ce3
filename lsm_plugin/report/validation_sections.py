"""The parts of a report that say how good a model is. Those with nothing to say add nothing."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..maps.class_table import ClassTable, ground_weights, held_out_classes
from ..maps.classes import class_ranges
from ..runtime.arrays import Floats
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..sampling.table import Table
from ..training.importance import importance
from ..training.training import Training
from ..validation.curves import calibration_curve, rate_curve
from ..validation.metrics import metric_labels
from ..validation.options import Holdout, holdout_labels
from ..validation.scores import Validation
from ..validation.summary import slope_of
from . import validation_figures as figures
from .figures import panels
from .page import Report, percent
from .verdict import model_verdict

MOST_FACTORS_SHOWN = 30


def add_verdict(report: Report, training: Training, breaks: Floats | None = None) -> None:
    """The sentences and the headline figures."""
    for text, caution in model_verdict(training.model, breaks):
        report.verdict(text, caution=caution)
    add_headlines(report, training, breaks)


def add_headlines(report: Report, training: Training, breaks: Floats | None) -> None:
    summary = training.summary
    classes = None if breaks is None else held_out_classes(training.model, breaks)
    if summary is None:
        return
    spatial = summary.holdout.is_fair
    for auc, label in (
        (summary.expected if spatial else None, tr("AUC on held-out ground")),
        (summary.auc_slope, tr("AUC of slope alone")),
        (summary.auc_area, tr("AUC of area alone")),
        (summary.auc_random, tr("AUC of a random split (optimistic)")),
    ):
        if auc is not None:
            report.headline(f"{auc:.2f}", label)
    if classes and spatial:
        report.headline(percent(classes.missed), tr("of held-out landslides in the low classes"))


def add_classes(
    report: Report, training: Training, breaks: Floats, areas: Floats | None = None
) -> None:
    """Ground, held-out landslides and FR by class. `areas` are those of a class map, in m²."""
    if not (classes := held_out_classes(training.model, breaks)):
        return
    report.section(tr("Classes"))
    if training.summary and not training.summary.holdout.is_fair:
        report.text(holdout_labels()[training.summary.holdout])
    ground, landslides = ground_label(training.table), tr("Held-out landslides")
    caption = tr(
        "Each place is classed by the model that had not seen it. A frequency ratio above 1 means "
        "more landslides than the class's share of the ground."
    )
    report.figure(figures.class_bars(classes, ground, landslides), caption)
    columns: dict[str, Any] = {tr("Index"): map(unbroken, class_ranges(breaks))}
    if areas is not None:
        columns[tr("On the map (km²)")] = areas / 1e6
        columns[tr("Share of the map")] = map(percent, areas / areas.sum())
        ground = tr("Share of the held-out ground")
    add_class_table(report, classes, columns, ground, landslides)


def unbroken(text: str) -> str:
    """Text that a narrow column will not wrap."""
    return text.replace(" ", "\u00a0").replace("–", "–\u2060")


def ground_label(table: Table) -> str:
    whole = table.has_background or table.area is not None
    return tr("Share of the ground") if whole else tr("Share of the non-landslide samples")


def add_class_table(
    report: Report, classes: ClassTable, first: dict[str, Any], ground: str, landslides: str
) -> None:
    """With further columns after the class's name."""
    columns = {
        tr("Class"): classes.labels,
        **first,
        ground: map(percent, classes.ground_share),
        landslides: classes.landslides.astype(int),
        tr("Share of the landslides"): map(percent, classes.landslide_share),
        tr("Frequency ratio"): classes.frequency_ratio,
    }
    report.table(list(columns), zip(*columns.values(), strict=True))


def add_curves(report: Report, training: Training) -> None:
    """ROC, success-rate, prediction-rate and calibration curves."""
    if not (validation := training.validation):
        return
    report.section(tr("Curves"))
    figure, (roc, rates, calibration) = panels(3, 3, 3.5, 10.8)
    figures.draw_roc(roc, [(name, v.auc.value, v.roc()) for name, v in _rivals(training)])
    curves = [
        (tr("Prediction rate (held out)"), _rate(training.table, validation)),
        (tr("Success rate (fitted)"), _rate(training.table, training.fitted.validation)),
    ]
    figures.draw_curves(rates, curves, ground_label(training.table), tr("Share of the landslides"))
    scored = np.isfinite(validation.held_out)
    calibration.plot(
        *calibration_curve(validation.label[scored], validation.held_out[scored]), "o-"
    )
    figures.unit_square(calibration, tr("Index"), tr("Share of landslides, classes balanced"))
    caption = tr(
        "Left: ROC curves with their AUCs. Middle: landslides caught, from the highest index down; "
        "the success rate flatters the model, which has seen those landslides. Right: held-out "
        "calibration. The index ranks ground, and is not a probability of failure."
    )
    report.figure(figure, caption)


def _rivals(training: Training) -> Iterator[tuple[str, Validation]]:
    """Each validation, and then what the model has to beat."""
    validations, table = training.validations, training.table
    yield from ((holdout_labels()[v.design.holdout], v) for v in validations)
    for name, index in ((tr("Slope alone"), slope_of(table)), (tr("Area alone"), table.area)):
        if index is not None:
            yield name, validations[0].of(index)


def _rate(table: Table, validation: Validation) -> Floats:
    index, weight = validation.held_out, ground_weights(table.label, table.area)
    scored = np.isfinite(index)
    ground = scored & (weight > 0)
    return rate_curve(index[scored & table.label], index[ground], weight[ground])


def add_metrics(report: Report, training: Training) -> None:
    """Every metric under every design, and the confusion matrix of the strictest."""
    if not (validation := training.validation):
        return
    threshold = training.plan.threshold
    report.section(tr("Metrics"))
    rows = [
        (holdout_labels()[v.design.holdout], *metric_cells(v, threshold))
        for v in training.validations
    ]
    caption = metrics_caption(validation, threshold)
    report.table([tr("Test"), *metric_labels().values()], rows, caption)
    if len(aucs := [ranking.value for ranking in validation.rankings]) > 1:
        message = tr(
            "Over {count} runs with other folds or other draws of negatives, the AUC is "
            "{mean:.3f}, with a standard deviation of {spread:.3f}."
        )
        report.text(
            message.format(count=len(aucs), mean=np.mean(aucs), spread=np.std(aucs, ddof=1))
        )
    caught, missed, alarms, cleared = validation.confusion(threshold)
    others = tr("Background") if validation.background else tr("Non-landslide samples")
    report.table(
        [
            tr("Held-out samples"),
            f"{tr('Index')} ≥ {threshold:g}",
            f"{tr('Index')} < {threshold:g}",
        ],
        [(tr("Landslides"), caught, missed), (others, alarms, cleared)],
        tr("The confusion matrix, in the first run of the first test."),
    )


def metric_cells(validation: Validation, threshold: float) -> list[str]:
    return [
        unbroken(f"{mean:.3f} ± {error:.3f}")
        for mean, error in validation.metrics(threshold).values()
    ]


def metrics_caption(validation: Validation, threshold: float) -> str:
    message = tr("Mean ± standard error. An index of {threshold:g} or more counts as a landslide.")
    balanced = tr("The background is weighted to count as much as the landslides.")
    return f"{message.format(threshold=threshold)} {balanced if validation.background else ''}"


def add_fold_map(report: Report, table: Table, validation: Validation | None) -> None:
    spatial = Holdout.BLOCKS, Holdout.REGIONS, Holdout.CROWDED
    points = table.points
    if not validation or validation.design.holdout not in spatial or points is None:
        return
    turn = validation.design.rounds[0]
    report.section(tr("Folds"))
    message = tr(
        "Each colour was held out in turn. No sample within {gap:,.0f} m of it was fitted, and "
        "each landslide is in one fold only."
    )
    report.figure(figures.fold_map(table, points, turn), message.format(gap=turn.gap))
    if turn.gap < turn.wanted_gap:
        message = tr(
            "Landslides here are related over about {wanted:,.0f} m. A gap that wide would leave "
            "too little to fit, so the score may be somewhat high for ground farther away."
        )
        report.text(message.format(wanted=turn.wanted_gap))
    if rebuilt := [factor.name for factor in table.factors if factor.from_inventory]:
        message = tr("Each fold rebuilt these factors from its own landslides: {names}.")
        report.text(message.format(names=", ".join(rebuilt)))


def add_importance(report: Report, training: Training, progress: Progress) -> None:
    if not training.crossed:
        return
    losses, errors = importance(training.crossed[0], training.seed, progress)
    order = np.argsort(-losses, kind="stable")[:MOST_FACTORS_SHOWN]
    names = [training.table.factors[n].name for n in order]
    report.section(tr("Factor importance"))
    caption = tr(
        "The held-out AUC that is lost when a factor's values are shuffled, with its standard "
        "error over the folds. Factors that say the same thing share their importance."
    )
    figure = figures.ranked_bars(names, losses[order], errors[order], tr("Loss of AUC"))
    report.figure(figure, caption)
