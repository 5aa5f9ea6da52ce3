"""Transform a stack, to inspect or to export."""

from pathlib import Path

from ..factors.options_transforms import Transform, transform_labels
from ..factors.summaries import summarise
from ..factors.transformed_stack import NewBand, new_bands, write_bands
from ..factors.transforms import OF_VALUES, shift
from ..geodata.sources import RasterSource, VectorSource
from ..geodata.stack import Stack
from ..report.record import ReportFile
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from ..sampling.options_table import Columns


def transform_factors(
    factors: RasterSource,
    transform: Transform,
    output: Path,
    progress: Progress,
    *,
    samples: VectorSource | None = None,
    label_field: str = Columns.label,
    seed: int = 42,
    report: ReportFile | None = None,
) -> Stack:
    """Ranges are those of the whole stack. Forest selection needs `samples`."""
    choosing, reading, writing, checking, reporting = progress.split(1, 2, 4, 2, 3)
    stack, shares = Stack.open(factors), dict[int, float]()
    chosen = list(range(len(stack.bands)))
    if transform is Transform.FOREST_SELECTED and samples:
        shares, chosen = _selection(stack, samples, label_field, seed, choosing)
    before = summarise(stack, reading, in_full=report is not None)
    bands = [b for at in chosen for b in new_bands(at, stack.factors[at], before[at], transform)]
    for band in bands:
        _log(band, transform, before[band.source].low, before[band.source].high, progress)
    if not (shares or any(band.change for band in bands)):
        message = tr("“{transform}” applies to 0 factors of “{name}”, so they are unchanged.")
        progress.warn(message.format(transform=transform_labels()[transform], name=stack.name))
    written = write_bands(stack, bands, output, writing)
    if report:
        from ..report.transform_report import Transformation, write_transform_report

        after = summarise(written, checking)
        done = Transformation(transform, stack.factors, before, bands, after, shares)
        write_transform_report(done, report, reporting)
    return written


def _selection(
    stack: Stack, samples: VectorSource, label_field: str, seed: int, progress: Progress
) -> tuple[dict[int, float], list[int]]:
    from ..models.learning import by_name, forest_selected, forest_shares
    from ..sampling.table_reader import read_table

    reading, fitting = progress.split(1, 2)
    table = read_table(samples, Columns(label_field), stack, progress=reading)
    table, every = table.take(table.fitting()), by_name(table.factors)
    shares = forest_shares(table.factors, every, table.values, table.label, seed, fitting)
    message = tr(
        "These factors were chosen with all the samples, so Train a model refuses this stack. "
        "Give it the whole stack and the same transform, and it will choose inside each fold."
    )
    progress.warn(message)
    return shares, sorted(forest_selected(shares))


def _log(band: NewBand, transform: Transform, low: float, high: float, progress: Progress) -> None:
    if transform not in OF_VALUES or not band.change:
        return
    if low == high:
        message = tr("“{name}” is {value:g} in every cell, so it tells nothing apart.")
        progress.warn(message.format(name=band.factor.name, value=low))
    elif added := shift(transform, low, high):
        message = tr("“{name}” goes down to {low:g}, so {added:g} was added to it first.")
        progress.info(message.format(name=band.factor.name, low=low, added=added))
