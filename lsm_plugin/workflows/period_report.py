"""The report on several periods. It is here because report/ lies below the `Study` it shows."""

from itertools import pairwise

import numpy as np
from matplotlib.figure import Figure

from ..geodata.stack import Stack
from ..maps.change import CHANGE_COLOURS, change_labels
from ..maps.classes import class_colours, class_ranges
from ..maps.persistence import ALWAYS, PERSISTENCE_COLOURS
from ..report import change
from ..report.figures import panels, shortened
from ..report.map_figures import draw_classes, frame_map, map_chart
from ..report.one_run_verdict import survey_verdict
from ..report.page import Report, percent
from ..report.record import ReportFile
from ..report.shap_sections import (
    associations_sentence,
    response_cells,
    response_header,
    thresholds_caption,
)
from ..report.validation_sections import add_class_table, metric_cells, metrics_caption
from ..report.verdict import verdict
from ..runtime.arrays import Floats
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..validation.metrics import metric_labels
from .period_study import Mapped, Study

LEADING, DRAWN = 6, 15


def write_period_report(study: Study, file: ReportFile, progress: Progress) -> None:
    report, (mapping, writing) = Report(tr("Susceptibility over time")), progress.split(1, 3)
    _add_verdict(report, study)
    stacks = {one.period.name: one.classes.stack for one in study.mapped}
    figure = _maps(stacks, class_colours(5), mapping.still())
    report.figure(figure, tr("Each period's classes, on the same breaks."))
    _add_scores(report, study)
    _add_change(report, study, mapping)
    _add_drivers(report, study)
    report.write(file, writing)


def _steps(study: Study) -> list[tuple[int, int]]:
    return list(pairwise(range(len(study.mapped))))


def _add_verdict(report: Report, study: Study) -> None:
    real = any(study.is_real(pair) or study.shifts(pair) for pair in study.moves)
    report.verdict(
        tr("Susceptibility differs between the periods by more than chance.")
        if real
        else tr("Susceptibility is stable: the periods differ no more than refitting explains.")
    )
    for pair in study.moves:
        if pair in _steps(study) or study.is_real(pair) or study.shifts(pair):
            report.verdict(*_pair_sentences(study, pair))
    for one in study.mapped:
        summary = one.training.summary
        assert summary
        if (sentence := verdict(summary)[0]).caution:
            report.verdict(f"{one.period.name}: {sentence.text}", caution=True)
        if summary.holdout.is_fair:
            label = f"{one.period.name}: {tr('AUC on held-out ground')}"
            report.headline(f"{summary.auc:.2f}", label)
    for text, caution in survey_verdict(
        min((one.samples for one in study.mapped), key=lambda s: s.empty_share or 0)
    ):
        report.verdict(text, caution=caution)
    report.verdict(
        tr(
            "Each map ranks the ground within its own period, so it does not show that landslides "
            "became more or less frequent. A change in how they were mapped also reads as change."
        )
    )
    always = study.persistence_areas[ALWAYS - 1] / study.persistence_areas.sum()
    report.headline(percent(always), tr("Always high"))


def _pair_sentences(study: Study, pair: tuple[int, int]) -> list[str]:
    (before, after), (usual, _) = study.names(pair), study.noise.class_change(*pair)
    opening = tr(
        "From {before} to {after}, {changed} of the area changes class; refitting alone changes "
        "{noise}."
    )
    shares = {"changed": percent(study.moves[pair].changed), "noise": percent(usual)}
    shifts = [f"{s.factor} ({percent(s.before)} → {percent(s.after)})" for s in study.shifts(pair)]
    return [
        opening.format(before=before, after=after, **shares),
        tr("That is beyond noise.") if study.is_real(pair) else tr("That is within noise."),
        tr("These factors changed in importance: {factors}.").format(factors=", ".join(shifts))
        if shifts
        else tr("The importance of each factor is stable."),
    ]


def _maps(stacks: dict[str, Stack], colours: dict[int, str], progress: Progress) -> Figure:
    across, first = min(len(stacks), 2 if len(stacks) == 4 else 3), next(iter(stacks.values()))
    width, height = first.grid.cell_metres
    shape = first.grid.height * height / (first.grid.width * width)
    figure, all_axes = panels(len(stacks), across, min(max(7 / across * shape, 1.5), 5.5) + 0.3)
    for n, (axes, (title, stack)) in enumerate(zip(all_axes, stacks.items(), strict=True)):
        grid, codes = stack.overview(progress, 700)
        frame_map(axes, grid)
        draw_classes(axes, grid, codes[0], stack.factors[0].labels, colours, legend=n == across - 1)
        axes.set_title(title, size=10)
    return figure


def _add_scores(report: Report, study: Study) -> None:
    report.section(tr("Metrics"))
    rows, later = [], []
    for one in study.mapped:
        validation = one.training.validation
        assert validation
        threshold = one.training.plan.threshold
        cells = metric_cells(validation, threshold)
        rows.append([one.period.name, *cells])
        caption = metrics_caption(validation, threshold)
    header = [tr("Period"), *metric_labels().values()]
    report.table(header, rows, caption)
    for one, following in pairwise(study.mapped):
        auc = one.next_auc
        assert auc
        estimate = f"{auc.value:.3f} ({auc.low:.2f} – {auc.high:.2f})"
        later.append(
            [one.period.name, following.period.name, estimate, following.training.auc_spatial]
        )
    caption = tr(
        "Each map as a forecast, with the 95% interval. It is scored on the ground that it was "
        "fitted on, while the later period's own score is on held-out ground."
    )
    header = [tr("Map"), tr("Landslides"), "AUC", tr("The later period's own AUC")]
    report.table(header, later, caption)
    report.section(tr("Classes"))
    for one in study.mapped:
        report.text(
            tr("{period}: {count:,} landslides.").format(
                period=one.period.name, count=one.samples.survey.counts.used
            )
        )
        first = {
            tr("Index"): class_ranges(one.classes.breaks),
            tr("On the map (km²)"): one.classes.areas / 1e6,
        }
        labels = tr("Share of the held-out ground"), tr("Held-out landslides")
        add_class_table(report, one.class_table, first, *labels)


def _add_change(report: Report, study: Study, progress: Progress) -> None:
    report.section(tr("Transitions"))
    rows = [
        [
            " → ".join(study.names(pair)),
            *map(percent, moves.by_kind().values()),
            moves.kappa,
            *map(percent, (moves.changed, *study.noise.class_change(*pair))),
        ]
        for pair, moves in study.moves.items()
    ]
    noise = tr("Changed"), tr("By refitting"), tr("Noise limit")
    caption = tr(
        "To measure noise, the samples were shuffled among the periods and the models refitted, "
        "{count} times. A change above the limit has under a 1% chance of being noise."
    )
    header = ["", *change_labels().values(), tr("Kappa"), *noise]
    report.table(header, rows, caption.format(count=len(study.noise.codes)))
    steps = _steps(study)
    stacks = {" → ".join(study.names(pair)): study.changes[pair] for pair in steps}
    report.figure(_maps(stacks, CHANGE_COLOURS, progress.still()), change.change_caption())
    figure, all_axes = panels(len(steps), min(len(steps), 2))
    for axes, pair in zip(all_axes, steps, strict=True):
        change.draw_flows(axes, study.moves[pair], study.names(pair))
    report.figure(figure, change.flow_caption())
    for pair in steps:
        change.add_matrix(report, study.moves[pair], study.names(pair))
    grid, codes = study.persistence.overview(progress)
    figure, axes = map_chart(grid, 5.5)
    draw_classes(axes, grid, codes[0], study.persistence.factors[0].labels, PERSISTENCE_COLOURS)
    report.figure(figure, tr("Where the class is high or very high: in every period, or in some."))


def _add_drivers(report: Report, study: Study) -> None:
    report.section(tr("What drives the model"))
    report.text(associations_sentence())
    periods, factors = [one.period.name for one in study.mapped], list(study.mapped[0].effects)
    shares = np.array(
        [[one.effects[f].relative_importance for one in study.mapped] for f in factors]
    )
    order = np.argsort(-shares.mean(axis=1), kind="stable")
    factors, shares = [factors[n] for n in order], shares[order]
    caption = tr(
        "Left: each factor's share of mean |SHAP|. Right: the share of the leading factors "
        "together."
    )
    report.figure(_importance_figure(factors[:DRAWN], shares, periods), caption)
    kinds = {False: tr("Static"), True: tr("Dynamic")}
    rows = [
        [name, kinds[name in study.dynamic]] + [_share_and_rank(one, name) for one in study.mapped]
        for name in factors
    ]
    is_dynamic = np.isin(factors, list(study.dynamic))
    rows += [
        [tr("Mean of a factor"), label, *map(percent, shares[is_dynamic == kind].mean(axis=0))]
        for kind, label in kinds.items()
        if 0 < is_dynamic.sum() < len(factors)
    ]
    report.table([tr("Factor"), "", *periods], rows, tr("Relative importance, and rank."))
    if study.screened_out:
        message = tr("Left out as constant, redundant or unimportant: {names}.")
        report.text(message.format(names=", ".join(study.screened_out)))
    responses = [
        [name, one.period.name, *response_cells(one.effects[name])]
        for name in factors[:LEADING]
        for one in study.mapped
    ]
    header = [tr("Factor"), tr("Period"), *response_header()]
    report.table(header, responses, thresholds_caption())


def _share_and_rank(one: Mapped, factor: str) -> str:
    rank = list(one.effects).index(factor) + 1
    return f"{percent(one.effects[factor].relative_importance)} (#{rank})"


def _importance_figure(names: list[str], shares: Floats, periods: list[str]) -> Figure:
    figure, (bars, curves) = panels(
        2, height=max(3.2, 1 + len(names) * (0.12 + 0.07 * len(periods)))
    )
    thickness, ranks = 0.8 / len(periods), np.arange(1, len(shares) + 1)
    for n, (period, column) in enumerate(zip(periods, 100 * shares.T, strict=True)):
        bars.barh(
            np.arange(len(names)) - 0.4 + (n + 0.5) * thickness, column[: len(names)], thickness
        )
        curves.plot(ranks, np.cumsum(np.sort(column)[::-1]), "o-", markersize=3, label=period)
    bars.set_yticks(range(len(names)), [shortened(name) for name in names])
    bars.set(xlabel=tr("Relative importance (%)"), ylim=(len(names) - 0.5, -0.5))
    curves.set(xlabel=tr("Rank"), ylabel=tr("Cumulative share (%)"), ylim=(0, 102))
    curves.locator_params("x", integer=True)
    curves.legend(frameon=False, loc="lower right")
    return figure
