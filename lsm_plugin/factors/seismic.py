"""The Himalaya paper's seismic disturbance proxy (§2.2.2), from an earthquake catalogue.

It sums each earthquake's Arias intensity, which measures the energy of shaking and so adds up.
Wilson and Keefer's relation gives it in m/s from the magnitude and the distance to the source in
km: log10 Ia = M − 2 log10 R − 4.1 (USGS Open-File Report 03-005).
"""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..geodata.crs import transform_points
from ..geodata.factor import Factor
from ..geodata.features import Features
from ..geodata.grid import Grid, Window, extent_in
from ..geodata.raster_writer import write_raster
from ..runtime.arrays import Array, Floats, Integers, Mask
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress

LEAST_DEPTH, USUAL_DEPTH = 5.0, 10.0  # km; the relation has no limit at the source itself
NODE_SPACING = 250.0  # m; between nodes this close, interpolation is within 0.2%


@dataclass(frozen=True)
class _Sources:
    x: Floats  # km
    y: Floats
    depth: Floats
    strength: Floats  # the weighted intensity at 1 km


def seismic_index(
    catalogue: Features,
    grid: Grid,
    first: np.datetime64,
    last: np.datetime64,
    output: Path,
    progress: Progress,
    name: str = "seismic_index",
    reach: float = 100_000.0,
    half_life: float = 5.0,
) -> None:
    """Earthquakes within `reach` metres of the grid count half as much for every `half_life` years
    before the period's end; 0 weighs all alike."""
    sources = _sources(catalogue.require_some(), grid, first, last, reach, half_life, progress)
    step = max(int(NODE_SPACING / max(grid.cell_metres)), 1)

    def compute(window: Window) -> Floats:
        (rows, below, down), (cols, before, across) = (_nodes(s, step) for s in window.slices)
        x, y = transform_points(grid.crs, grid.metric_crs, *np.meshgrid(*grid.centres(rows, cols)))
        nodes = _intensity(x / 1000, y / 1000, sources, progress).astype(np.float32)
        lines = nodes[:, before] + across * np.diff(nodes, axis=1)[:, before]
        return lines[below] + down[:, None] * np.diff(lines, axis=0)[below]

    recipe = {"method": "seismic", "first": str(first), "last": str(last), "half_life": half_life}
    write_raster(output, grid, [Factor(name, unit="m/s", recipe=recipe)], compute, progress)


def _nodes(cells: slice, step: int) -> tuple[Integers, Integers, Floats]:
    """The nodes round some rows or columns, the one before each cell, and its way to the next."""
    before, past = np.divmod(np.arange(cells.start, cells.stop), step)
    nodes = np.arange(before[0], before[-1] + 2) * step
    return nodes, before - before[0], (past / step).astype(np.float32)


def _intensity(x: Floats, y: Floats, sources: _Sources, progress: Progress) -> Floats:
    total = np.zeros(x.shape)
    for east, north, depth, strength in zip(
        sources.x, sources.y, sources.depth, sources.strength, strict=True
    ):
        progress.check()
        total += strength / ((x - east) ** 2 + (y - north) ** 2 + depth**2)
    return total


def _sources(
    catalogue: Features,
    grid: Grid,
    first: np.datetime64,
    last: np.datetime64,
    reach: float,
    half_life: float,
    progress: Progress,
) -> _Sources:
    day, _ = catalogue.days(catalogue.find("time", "date", "datetime", "origin_time") or "time")
    firsts = _first_mentions(catalogue, day)
    catalogue, day = catalogue.take(firsts), day[firsts]
    magnitude = catalogue.numbers(catalogue.find("mag", "magnitude", "mw") or "mag")
    field = catalogue.find("depth", "depth_km")
    depth = catalogue.numbers(field) if field else np.full(len(day), np.nan)
    x, y = _epicentres(catalogue).to_crs(grid.metric_crs).xy
    _require_plausible(catalogue.name, magnitude, depth)
    if unusable := np.count_nonzero(np.isnat(day) | np.isnan(magnitude + x)):
        message = tr(
            "{count:,} earthquakes of “{name}” lack a date, place or magnitude, and are left out."
        )
        progress.warn(message.format(count=unusable, name=catalogue.name))
    left, bottom, right, top, _ = extent_in(grid.extent, grid.metric_crs)
    near = np.hypot(x - np.clip(x, left, right), y - np.clip(y, bottom, top)) <= reach
    timely = (day >= first) & (day <= last)
    used = near & timely & np.isfinite(magnitude)
    counts = {"near": near.sum(), "timely": timely.sum(), "used": used.sum(), "total": len(day)}
    found = tr(
        "{used:,} of the {total:,} earthquakes of “{name}” count: {near:,} are near enough to the "
        "grid, and {timely:,} lie in the period."
    ).format(name=catalogue.name, **counts)
    if not used.any():
        raise LsmError(f"{found} {tr('Check the period, and the area that was exported.')}")
    progress.info(found)
    age = (last - day[used]).astype(float) / 365.25
    strength = 10 ** (magnitude[used] - 4.1) * 0.5 ** (age / (half_life or math.inf))
    depth = np.maximum(np.nan_to_num(depth[used], nan=USUAL_DEPTH), LEAST_DEPTH)
    return _Sources(x[used] / 1000, y[used] / 1000, depth, strength)


def _first_mentions(catalogue: Features, day: Array) -> Mask:
    """Exports that overlap in time repeat events. Lists that each count from 1 repeat only ids."""
    key = catalogue.find("id")
    ids = catalogue.texts(key) if key else np.full(len(day), "")
    firsts = np.unique(np.char.add(day.astype(str), ids), return_index=True)[1]
    return np.isin(np.arange(len(ids)), firsts) | (ids == "")


def _epicentres(catalogue: Features) -> Features:
    lon, lat = catalogue.find("longitude", "lon", "long"), catalogue.find("latitude", "lat")
    if catalogue.geometry is not None and (catalogue.crs or not (lon and lat)):
        return catalogue
    x, y = catalogue.numbers(lon or "longitude"), catalogue.numbers(lat or "latitude")
    return Features.points(catalogue.name, x, y, "EPSG:4326")


def _require_plausible(name: str, magnitude: Floats, depth: Floats) -> None:
    if (magnitude > 10).any() or (depth > 800).any():
        message = tr(
            "“{name}” has magnitudes up to {magnitude:g} and depths up to {depth:g} km. "
            "Check those columns, and give depths in km."
        )
        most = {"magnitude": np.fmax.reduce(magnitude), "depth": np.fmax.reduce(depth, initial=0)}
        raise LsmError(message.format(name=name, **most))
