"""The report of a whole run."""

import numpy as np

from ..geodata.factor import Factor, Kind
from ..geodata.stack import Stack
from ..maps.classes import class_colours, class_labels
from ..models.applicability import OUTSIDE
from ..runtime.arrays import Floats, Mask
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from . import validation_sections as sections
from .map_figures import draw_classes, hillshade, map_chart
from .one_run_verdict import OneRun, verdict_of
from .page import Report, percent
from .record import ReportFile
from .shap_sections import add_explanation
from .training_report import add_constraint, add_model

MOST_DOTS, MOST_CATEGORIES_SHOWN = 20_000, 40


def write_one_run_report(run: OneRun, file: ReportFile, progress: Progress) -> None:
    assert run.classes
    training, report = run.training, Report(tr("Landslide susceptibility map"))
    mapping, moving, shuffling, explaining, writing = progress.split(
        1, 9 * bool(run.velocity), 1, 2, 3
    )
    for text, caution in verdict_of(run):
        report.verdict(text, caution=caution)
    sections.add_headlines(report, training, run.classes.breaks)
    _add_map(report, run, run.classes.stack, mapping)
    sections.add_classes(report, training, run.classes.breaks, run.classes.areas)
    if run.velocity:
        from .moving_ground import add_moving_ground

        listing, comparing = moving.split(1, 8)
        add_moving_ground(report, Stack.open(run.velocity), run.classes.stack, listing)
        add_constraint(report, training, comparing)
    sections.add_curves(report, training)
    sections.add_metrics(report, training)
    add_explanation(report, training.model, explaining, training.seed)
    sections.add_importance(report, training, shuffling)
    sections.add_fold_map(report, training.table, training.validation)
    add_model(report, training)
    _add_data(report, run)
    report.write(file, writing)


def _add_map(report: Report, run: OneRun, classes: Stack, progress: Progress) -> None:
    layers = [run.stack.first(), *([Stack.open(run.applicability)] if run.applicability else [])]
    grid, (codes, elevation, *applicable) = classes.joined(*layers).overview(progress)
    count = len(classes.factors[0].labels)
    figure, axes = map_chart(grid)
    draw_classes(
        axes, grid, codes, class_labels(count), class_colours(count), hillshade(grid, elevation)
    )
    rows = run.samples.features
    scored = (rows.column("landslide") == 1) & (rows.column("role") != "fit")
    x, y = rows.take(scored).take(slice(None, None, scored.sum() // MOST_DOTS + 1)).xy
    axes.scatter(x, y, min(max(6000 / len(x), 1.5), 9), "black", linewidths=0)
    if applicable and run.counts.outside:
        veil = {OUTSIDE: "#4d4d8c"}
        draw_classes(axes, grid, applicable[0], {}, veil, legend=False, opacity=0.55)
    caption = tr(
        "Natural breaks of the index, with landslides as black dots. Ground veiled in blue is "
        "unlike the training data. White has no index, which does not mean that it is safe."
    )
    report.figure(figure, caption)


def _add_data(report: Report, run: OneRun) -> None:
    landslides, cells, grid = run.samples.survey.counts, run.counts, run.stack.grid
    report.section(tr("Data"))
    rows: list[tuple[str, object]] = [
        (tr("Landslides used"), landslides.used),
        (tr("Landslides off the DEM"), landslides.off_grid),
        (tr("Landslides outside the surveyed area"), landslides.outside_area),
        (tr("Landslides on cells that lack a factor"), landslides.lacking_factor),
        (tr("Cell size (m)"), grid.cell_size),
        (tr("Cells mapped"), cells.mapped),
        (tr("Cells that lack a factor"), cells.cells - cells.mapped),
        *(
            (tr("Cells with a category of “{name}” unseen in training").format(name=name), count)
            for name, count in cells.unseen.items()
            if count
        ),
        (tr("Share of the map unlike the training data"), percent(cells.outside_share)),
    ]
    report.table(["", ""], rows)
    table = run.training.table.take(run.training.table.score)
    for factor, values in zip(table.factors, table.values, strict=True):
        if factor.kind is Kind.CATEGORICAL:
            _add_categories(report, factor, values, table.label)


def _add_categories(report: Report, factor: Factor, values: Floats, label: Mask) -> None:
    codes, places = np.unique(values, return_inverse=True)
    ground, landslides = (np.bincount(places, rows) for rows in (~label, label))
    rows = [
        (factor.label(codes[n]), percent(ground[n] / ground.sum()), int(landslides[n]))
        for n in np.argsort(-ground, kind="stable")[:MOST_CATEGORIES_SHOWN]
    ]
    report.table([factor.name, tr("Share of the ground"), tr("Landslides")], rows)
