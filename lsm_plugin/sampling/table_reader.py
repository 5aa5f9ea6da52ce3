"""Read the training table from our samples, or from any layer or sheet of the user's."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from ..geodata import parsing
from ..geodata.crs import metric_crs, transform_points
from ..geodata.factor import LARGEST_CODE, Factor, Kind, require_few_categories, require_unique
from ..geodata.features import Features
from ..geodata.raster_file import blank_undeclared
from ..geodata.sources import RasterSource, VectorSource
from ..geodata.stack import Stack
from ..geodata.vector_reader import read_features
from ..runtime.arrays import Array, Floats, Integers, Mask
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from . import fields
from .labels import read_labels
from .options_table import Columns
from .table import EVERY_DRAW, Table

X_NAMES = (
    "x",
    "easting",
    "east",
    "point_x",
    "x_coord",
    "xcoord",
    "longitude",
    "lon",
    "long",
    "lng",
)
Y_NAMES = ("y", "northing", "north", "point_y", "y_coord", "ycoord", "latitude", "lat")
MOST_VALUES = 200_000_000  # samples × factors
FAR = 1e9  # metres: more than between any two places


def read_table(
    samples: Features | VectorSource | str | Path,
    columns: Columns,
    stack: Stack | None = None,
    velocity: RasterSource | None = None,
    progress: Progress | None = None,
) -> Table:
    """Factors come from the stack, or else from fields. Incomplete rows are counted, not kept."""
    reading, picking, measuring = (progress or Progress()).split(2, 4, 1)
    if not isinstance(samples, Features):
        samples = read_features(samples, None, reading)
    label = read_labels(samples.require_some(), columns.label, columns.label_is_count)
    raster = stack or (Stack.open(velocity) if velocity else None)
    points = _points(samples, columns.label, raster, picking)
    if stack:
        _require_small(samples, len(stack.factors))
        factors, values = stack.factors, _read_at(stack, points, picking)
    else:
        factors, values = _field_factors(samples, columns)
    cell_size = stack.grid.cell_size if stack else None
    table = replace(Table.of(factors, values, label == 1), name=samples.name, cell_size=cell_size)
    table = _with_place(_with_fields(table, samples, columns), samples, points)
    table = _complete_rows(table, np.isnan(label), measuring)
    table = table if columns.group else _parted(table)
    return with_speed(table, velocity, measuring) if velocity else table


def with_speed(table: Table, velocity: RasterSource, progress: Progress) -> Table:
    """With the speed at each sample, from a raster of velocity of either sign."""
    points = Features(table.name, {}, table.points, table.crs)
    speed = abs(_read_at(Stack.open(velocity).first(), points, progress)[0])
    if not np.isfinite(speed[table.fit]).any():
        message = tr(
            "“{name}” has a velocity at 0 of the {count:,} samples. Check that it covers the "
            "same ground, or krige the InSAR points onto the grid first."
        )
        raise LsmError(message.format(name=velocity.name, count=table.fit.sum()))
    return replace(table, speed=speed)


def _require_small(samples: Features, factors: int) -> None:
    if len(samples) * factors > MOST_VALUES:
        message = tr(
            "“{name}” has {count:,} samples of {factors} factors, and the limit is {limit:,} "
            "values. Use fewer samples."
        )
        counts = {"count": len(samples), "factors": factors, "limit": MOST_VALUES}
        raise LsmError(message.format(name=samples.name, **counts))


def _points(samples: Features, label: str, stack: Stack | None, progress: Progress) -> Features:
    """A point for each sample; no geometry if the samples do not say where they are."""
    if samples.geometry is not None:
        return Features.points(samples.name, *samples.xy, samples.crs)
    across, up = samples.find(*X_NAMES), samples.find(*Y_NAMES)
    if not (across and up) or up == samples.find(label):
        return samples
    x, y = samples.numbers(across), samples.numbers(up)
    crs = samples.crs
    if not crs and not ((abs(x) > 180) | (abs(y) > 90)).any():
        crs = "EPSG:4326"
    if not crs and stack:
        crs = stack.grid.crs
        message = tr("“{name}” has no CRS, so its coordinates were taken in that of “{factors}”.")
        progress.warn(message.format(name=samples.name, factors=stack.name))
    return Features.points(samples.name, x, y, crs)


def _read_at(stack: Stack, points: Features, progress: Progress) -> Floats:
    return stack.at_points(*points.to_crs(stack.grid.crs).xy, progress)


def _field_factors(samples: Features, columns: Columns) -> tuple[tuple[Factor, ...], Floats]:
    kinds = {
        parsing.require_name(samples.name, samples.columns, name): kind
        for kind, names in (
            (Kind.CONTINUOUS, columns.factors),
            (Kind.CIRCULAR, columns.circular),
            (Kind.CATEGORICAL, columns.categorical),
        )
        for name in names
    }
    require_unique(kinds)
    _require_small(samples, len(kinds))
    in_shapefile = fields.COUNT[:10]
    ours = () if _roles(samples) is None else (fields.GROUP, fields.ROLE, fields.DRAW)
    answers = map(samples.find, (columns.label, fields.LABEL, fields.COUNT, in_shapefile, *ours))
    if label := next((answer for answer in answers if answer in kinds), None):
        message = tr("“{field}” is the label, or gives it away. Take it off the factors.")
        raise LsmError(message.format(field=label))
    factors, values = zip(*(_field_factor(samples, *item) for item in kinds.items()), strict=True)
    with np.errstate(over="ignore"):
        return factors, blank_undeclared(np.array(values, np.float32))


def _field_factor(samples: Features, name: str, kind: Kind) -> tuple[Factor, Floats]:
    if kind != Kind.CATEGORICAL:
        return Factor(name.strip(), kind), samples.numbers(name)
    words, rows = np.unique(samples.texts(name), return_inverse=True)
    require_few_categories(name, len(words))
    if (codes := _whole_numbers(samples, name)) is not None:
        return Factor(name.strip(), kind), codes
    labels = {code: word for code, word in enumerate(words.tolist(), 1) if word}
    codes = np.where(words[rows] == "", np.nan, rows + 1)
    return Factor(name.strip(), kind, labels=labels), codes


def _whole_numbers(samples: Features, name: str) -> Floats | None:
    try:
        numbers = samples.numbers(name)
    except LsmError:
        return None
    known = numbers[~np.isnan(numbers)]
    return numbers if np.all((known == known.round()) & (abs(known) <= LARGEST_CODE)) else None


def _with_fields(table: Table, samples: Features, columns: Columns) -> Table:
    """`group` and `draw` count only beside our `role`: a user's “group” may be of rocks."""
    group = columns.group
    if (roles := _roles(samples)) is not None:
        group = group or samples.find(fields.GROUP) or ""
        table = replace(table, fit=roles != fields.Role.SCORE, score=roles != fields.Role.FIT)
        if samples.find(fields.DRAW):
            table = replace(table, draw=_draws(samples.numbers(fields.DRAW), table))
        if samples.find(fields.REACH):
            table = replace(
                table, reach=float(np.fmax.reduce(samples.numbers(fields.REACH), initial=0))
            )
    if group:
        table = replace(table, group=_groups(samples, group, table.label))
    if columns.date:
        first, last = samples.days(columns.date)
        table = replace(table, day=first, last_day=last)
    return replace(table, region=samples.texts(columns.region)) if columns.region else table


def _roles(samples: Features) -> Array | None:
    """None unless the samples are ours. A row added by hand has no role, and counts as both."""
    if not (field := samples.find(fields.ROLE)):
        return None
    roles = np.char.lower(samples.texts(field))
    ours = np.isin(roles, list(fields.Role))
    return roles if ours.any() and (ours | (roles == "")).all() else None


def _parted(table: Table) -> Table:
    """Merged layers repeat the landslides' numbers. Of a number, a row joins the nearest scored."""
    scored = table.label & table.score
    if (points := table.points) is None or table.landslides(scored) == scored.sum():
        return table
    from scipy.spatial import KDTree

    rows, group = np.isin(table.group, table.group[scored]), table.group.copy()
    places = np.column_stack([points, group * FAR])
    group[rows] = group.max() + 1 + KDTree(places[scored]).query(places[rows])[1]
    return replace(table, group=group)


def _draws(numbers: Floats, table: Table) -> Integers:
    drawn = table.fit & ~table.label & (numbers > EVERY_DRAW)
    draw = np.full(len(table), EVERY_DRAW)
    draw[drawn] = np.unique(numbers[drawn], return_inverse=True)[1] + 1
    return draw


def _groups(samples: Features, field: str, label: Mask) -> Integers:
    names = samples.texts(field)
    named = label & (names != "")
    group = np.arange(len(label)) + len(label)
    group[named] = np.unique(names[named], return_inverse=True)[1]
    return np.unique(group, return_inverse=True)[1]


def _with_place(table: Table, samples: Features, points: Features) -> Table:
    if points.geometry is None or not points.located().any():
        return table
    x, y = points.xy
    crs = points.crs and metric_crs(points.crs, x, y)
    x, y = transform_points(points.crs, crs, x, y)
    table = replace(table, x=np.ascontiguousarray(x), y=np.ascontiguousarray(y), crs=crs)
    if samples.geometry is None or samples.are_points:
        return table
    shapes = (samples.to_crs(crs) if crs else samples).shapes()
    area = np.array([s.GetArea() if s and s.GetDimension() == 2 else 0.0 for s in shapes])
    return replace(table, area=area) if area.any() else table


def _complete_rows(table: Table, unlabelled: Mask, progress: Progress) -> Table:
    names = [factor.name for factor in table.factors]
    lacking = [(tr("label"), unlabelled), *zip(names, ~np.isfinite(table.values), strict=True)]
    if (points := table.points) is not None:
        lacking.append((tr("position"), ~np.isfinite(points).all(axis=1)))
    incomplete = np.any([rows for _, rows in lacking], axis=0)
    if not incomplete.any():
        return table
    kept = table.take(~incomplete)
    words = {
        "name": table.name,
        "count": incomplete.sum(),
        "total": len(table),
        "landslides": (incomplete & table.label).sum(),
        "lacking": ", ".join(f"{name} ({rows.sum():,})" for name, rows in lacking if rows.any()),
    }
    if len(np.unique(kept.label[kept.fit])) < 2:
        message = tr(
            "{count:,} of the {total:,} samples in “{name}” lack a value, which leaves nothing to "
            "fit: {lacking}. Check that the factors cover the samples, and each layer's CRS."
        )
        raise LsmError(message.format(**words))
    message = tr(
        "{count:,} of the {total:,} samples in “{name}”, {landslides:,} of them landslides, were "
        "left out because they lack a value: {lacking}."
    )
    progress.warn(message.format(**words))
    return kept
