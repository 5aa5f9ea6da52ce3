"""The report of a comparison of models."""

from collections.abc import Callable

import numpy as np

from ..maps.candidate_table import candidate_classes
from ..maps.class_table import sample_breaks
from ..maps.classes import class_labels
from ..models.options import Transform, transform_labels
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..training.comparison import Candidate, Comparison
from ..training.training import Training
from ..validation.metrics import metric_labels
from ..validation.options import holdout_labels
from . import validation_figures as figures
from . import validation_sections as sections
from .figures import chart
from .page import Report, percent
from .record import ReportFile

MOST_CURVES = 8


def write_comparison_report(
    comparison: Comparison, winner: Training, file: ReportFile, progress: Progress
) -> None:
    report, table = Report(tr("Comparison of models")), comparison.table
    report.verdict(*_outcome(comparison))
    breaks = sample_breaks(table.label, comparison.best.validation.held_out, table.area)
    sections.add_verdict(report, winner, breaks)
    _add_ranking(report, comparison)
    _add_transforms(report, comparison)
    _add_metrics(report, comparison)
    _add_classes(report, comparison)
    sections.add_fold_map(report, table, comparison.best.validation)
    report.write(file, progress)


def _outcome(comparison: Comparison) -> list[str]:
    best, *others = comparison.ranked
    message = tr("Of {count} candidates, “{model}” scores best.")
    first = message.format(count=len(others) + 1, model=best.title)
    if close := sum(comparison.shortfall(other).low <= 0 for other in others):
        return [
            first,
            tr("Its lead over {count} of the others is within the noise.").format(count=close),
        ]
    return [first, tr("Its lead exceeds the noise.")] if others else [first]


def _add_ranking(report: Report, comparison: Comparison) -> None:
    report.section(tr("Ranking"))
    rows = []
    for candidate in comparison.ranked:
        auc, short = candidate.validation.auc, comparison.shortfall(candidate)
        behind = () if candidate is comparison.best else (f"{short.value:.3f}", bool(short.low > 0))
        interval = sections.unbroken(f"{auc.low:.2f} – {auc.high:.2f}")
        rows.append((candidate.title, auc.value, interval, *(behind or (None, None))))
    header = [tr("Model"), "AUC", tr("95% interval"), tr("Below the best"), tr("Beyond the noise")]
    caption = tr(
        "All candidates have the same folds, so their differences are known better than their "
        "AUCs. A difference is beyond the noise if its own 95% interval excludes 0."
    )
    report.table(header, rows, caption)
    _add_roc(report, comparison)


def _add_roc(report: Report, comparison: Comparison) -> None:
    shown, caption = comparison.ranked, tr("Held-out ROC curves, with their AUCs.")
    if len(shown) > MOST_CURVES:
        leaders = {candidate.spec.model_type: candidate for candidate in reversed(shown)}
        shown = [candidate for candidate in shown if candidate in leaders.values()]
        caption = f"{caption} {tr('Each model is shown with its best transform.')}"
    figure, axes = chart(4.6, 6)
    figures.draw_roc(axes, [(c.title, c.validation.auc.value, c.validation.roc()) for c in shown])
    report.figure(figure, caption)


def _add_transforms(report: Report, comparison: Comparison) -> None:
    """Transforms down and models across, as in Cameron's Table 3."""
    if len({candidate.spec.transform for candidate in comparison.candidates}) < 2:
        return

    def auc(candidate: Candidate, base: Candidate | None) -> str:
        if base is None:
            return f"{candidate.validation.auc.value:.3f}"
        gain = candidate.validation.gain_over(base.validation)
        return f"{auc(candidate, None)} ({gain.value:+z.3f}{'*' * (gain.low * gain.high > 0)})"

    def accuracy(candidate: Candidate, base: Candidate | None) -> str:
        ours, theirs = (
            c.crossed[-1].validation.metrics(comparison.plan.threshold)["accuracy"][0]
            for c in (candidate, base or candidate)
        )
        return f"{ours:.3f} ({ours - theirs:+z.3f})" if base else f"{ours:.3f}"

    report.section(tr("Transforms"))
    caption = tr("Held-out AUC, and in brackets the gain over no transform; * is beyond the noise.")
    _add_grid(report, comparison, auc, caption)
    if random := comparison.best.random:
        caption = tr("Accuracy, and in brackets the gain over no transform. {test}.")
        _add_grid(
            report,
            comparison,
            accuracy,
            caption.format(test=holdout_labels()[random.design.holdout]),
        )


def _add_grid(
    report: Report,
    comparison: Comparison,
    cell: Callable[[Candidate, Candidate | None], str],
    caption: str,
) -> None:
    cells = {}
    for candidate in comparison.candidates:
        spec = candidate.spec
        base = None if spec.transform is Transform.NONE else comparison.base_of(candidate)
        cells[spec.transform, spec.title] = cell(candidate, base)
    transforms, models = (list(dict.fromkeys(keys)) for keys in zip(*cells, strict=True))
    rows = [(transform_labels()[t], *(cells.get((t, m)) for m in models)) for t in transforms]
    report.table([tr("Transform"), *models], rows, caption)


def _add_metrics(report: Report, comparison: Comparison) -> None:
    threshold = comparison.plan.threshold
    for number, crossed in enumerate(comparison.best.crossed):
        report.section(holdout_labels()[crossed.validation.design.holdout])
        rows = [
            (c.title, *sections.metric_cells(c.crossed[number].validation, threshold))
            for c in comparison.ranked
        ]
        caption = sections.metrics_caption(crossed.validation, threshold)
        report.table([tr("Model"), *metric_labels().values()], rows, caption)


def _add_classes(report: Report, comparison: Comparison) -> None:
    report.section(tr("Classes"))
    rows = []
    for candidate in comparison.ranked:
        classes = candidate_classes(comparison.table, candidate)
        figures_by_class = np.transpose(
            [classes.ground_share, classes.landslide_share, classes.frequency_ratio]
        )
        cells = (
            f"{percent(ground)}\u00a0/\u00a0{percent(slides)} "
            + (f"({fr:.2f})" if fr == fr else "")
            for ground, slides, fr in figures_by_class
        )
        rows.append((candidate.title, *cells))
    caption = tr(
        "{ground} / share of the held-out landslides (frequency ratio), in five natural classes "
        "of each candidate's held-out index."
    )
    ground = sections.ground_label(comparison.table)
    report.table([tr("Model"), *class_labels(5).values()], rows, caption.format(ground=ground))
