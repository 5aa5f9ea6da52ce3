"""The parts of a report that say what a model has learned."""

from collections.abc import Sequence
from math import isnan

from ..explain.summary import CORRELATED, Effect, Summary, quick_summary
from ..explain.wording import amount, sampling_sentence
from ..geodata.factor import Kind
from ..models.model import Model
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .page import Report, percent
from .shap_figures import response_figure, summary_figure
from .verdict import model_verdict

LEADING, RANKED = 6, 15


def add_explanation(report: Report, model: Model, progress: Progress, seed: int = 42) -> Summary:
    """The SHAP summary and the leading responses, in about a second for any model."""
    summary = quick_summary(model, progress, seed)
    report.section(tr("What drives the model"))
    report.text(leaders_sentence(summary), associations_sentence())
    add_importance(report, summary, RANKED)
    add_responses(report, summary, summary.effects[:LEADING])
    return summary


def leaders_sentence(summary: Summary) -> str:
    leaders = [f"{e.factor.name} ({percent(e.relative_importance)})" for e in summary.effects[:3]]
    return tr("The model relies most on: {factors}.").format(factors=", ".join(leaders))


def associations_sentence() -> str:
    return tr(
        "These are the model's associations, not causes: changing a factor on the ground need not "
        "change the hazard."
    )


def add_reservations(report: Report, model: Model) -> None:
    """An explanation is no better than its model, so a poor or unknown score is said with it."""
    if (grade := model_verdict(model)[0]).caution:
        report.verdict(grade.text, caution=True)
    used = model.predictor.preprocessing.owners.tolist()
    if unused := [name for at, name in enumerate(model.names) if at not in used]:
        message = tr(
            "Training left these factors out, so they show no effect, though they may matter on "
            "the ground: {factors}."
        )
        report.verdict(message.format(factors=", ".join(unused)))
    report.verdict(associations_sentence())


def add_importance(report: Report, summary: Summary, most: int) -> None:
    caption = tr(
        "The {shown} leading factors of {count}. Left: mean |SHAP|, with each factor's share of "
        "the total. Right: a dot for each of {rows:,} training rows; those right of the line raise "
        "the index. Classes and directions are grey."
    )
    shown = summary.effects[:most]
    counts = {"shown": len(shown), "count": len(summary.effects), "rows": summary.rows}
    report.figure(summary_figure(shown, summary.link), caption.format(**counts))
    if not summary.is_exact:
        error = max(effect.error for effect in summary.effects)
        report.text(sampling_sentence(error))
    _add_shared_credit(report, summary)


def _add_shared_credit(report: Report, summary: Summary) -> None:
    if not (groups := summary.shared_credit()):
        return
    sentence = tr(
        "Some factors are so correlated (Spearman's |ρ| above {limit} with the first of their row) "
        "that they share credit. Read each row as one influence: the split within it means little."
    )
    report.text(sentence.format(limit=CORRELATED))
    rows = [(", ".join(group.names), group.mean_abs_shap) for group in groups]
    report.table([tr("Factors that share credit"), tr("Mean |SHAP| together")], rows)


def add_responses(
    report: Report, summary: Summary, effects: Sequence[Effect], others: Sequence[Effect] = ()
) -> None:
    caption = tr(
        "SHAP values against each factor, with their smoothed trend; above zero, the factor raises "
        "the index. T1 is the zero crossing, T2 the peak or saturation, and the shaded band the "
        "sensitive range. Bars are the means of the leading classes."
    )
    dashed = " " + tr("The other model's trend is dashed.") if others else ""
    report.figure(response_figure(effects, summary.link, others), caption + dashed)
    rows = [[effect.factor.name, *response_cells(effect)] for effect in effects]
    report.table([tr("Factor"), *response_header()], rows, thresholds_caption())


def thresholds_caption() -> str:
    return tr("The thresholds describe the model. They are not physical limits.")


def response_header() -> list[str]:
    return [tr("Response type"), "T1", "T2", tr("Sensitive range")]


def response_cells(effect: Effect) -> list[str]:
    """A factor's response type and thresholds as text, with their unit."""
    found = effect.response
    points = found.t1, found.t2, found.sensitive_from, found.sensitive_to
    t1, t2, start, end = ("–" if isnan(x) else amount(effect.factor, x) for x in points)
    span = tr("{start} to {end}").format(start=start, end=end)
    shape = tr("by class") if effect.factor.kind is Kind.CATEGORICAL else found.shape.label
    return [shape, t1, t2, "–" if isnan(found.sensitive_from) else span]
