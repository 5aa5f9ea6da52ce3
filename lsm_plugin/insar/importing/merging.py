"""Import any number of velocity files as one layer of points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from ...geodata.features import Features
from ...geodata.vector_writer import write_features
from ...runtime.errors import LsmError
from ...runtime.i18n import tr
from ...runtime.progress import Progress
from ..geometry import require_degrees
from ..options import Importing, Preset, preset_labels
from ..sight import shared_heading
from .files import beside, file_name, unpacked
from .products import COMPANIONS, Product, is_companion, raster_product, recognise, table_product
from .readers import RasterReader, no_velocities, open_reader
from .tracks import Track


def import_insar(files: Sequence[Path], given: Importing, output: Path, progress: Progress) -> int:
    """Write the points in the CRS of the first file, and count them."""
    if given.incidence is not None:
        require_degrees(given.incidence, "INCIDENCE")
    tracks = open_tracks(files, given, progress)

    def batches() -> Iterator[Features]:
        crs = ""
        for track, part in zip(tracks, progress.evenly(len(tracks)), strict=True):
            for batch in track.batches(part):
                yield batch.to_crs(crs := crs or batch.crs)
            _log(track, progress)
            part.reach(1)

    write_features(output, batches(), progress)
    return sum(track.counts["kept"] for track in tracks)


def open_tracks(files: Sequence[Path], given: Importing, progress: Progress) -> list[Track]:
    groups = [_velocities(unpacked(file)) for file in dict.fromkeys(files)]
    paths = [path for group in groups for path in group]
    presets = {given.preset or recognise(path) for path in paths}
    helpers = [path for path in paths if any(is_companion(path, preset) for preset in presets)]
    if not (velocities := [path for path in paths if path not in helpers]):
        message = tr("None of the {count} files holds velocities. Add the velocity file.")
        raise LsmError(message.format(count=len(paths)))
    elsewhere = helpers if len(velocities) == 1 else []  # else, whose would they be?
    tracks = [
        Track(name, _product(path, name, elsewhere, given), given, progress)
        for path, name in zip(velocities, _names(velocities), strict=True)
    ]
    used = {path for track in tracks for path in track.product.companions.values()}
    for path in (path for path in helpers if path not in used):
        message = tr("“{name}” was not used. Put it in the folder of its velocity file.")
        progress.warn(message.format(name=file_name(path)))
    constant = [track.name for track in tracks if not track.has_heading]
    if given.heading is not None and len(constant) > 1:
        progress.warn(shared_heading(constant))
    return tracks


def _velocities(members: list[str]) -> list[str]:
    """Of the many rasters in a processor's zip, only the velocity; it finds its own companions."""
    known = [path for path in members if len(members) > 1 and recognise(path) in COMPANIONS]
    if not known and any("_unw_phase" in file_name(path) for path in members):
        message = tr(
            "“{name}” is phase, not displacement. Order the HyP3 product with displacement maps, "
            "or make a velocity from it with MintPy."
        )
        phase = next(path for path in members if "_unw_phase" in file_name(path))
        raise LsmError(message.format(name=file_name(phase)))
    return known or members


def _product(path: str, name: str, elsewhere: list[str], given: Importing) -> Product:
    preset = given.preset or recognise(path)
    if preset != Preset.MINTPY or not path.endswith(".h5"):
        reader = open_reader(path, name, given.crs)
        preset = given.preset or recognise(path, reader.names())
        if preset == Preset.OTHER:
            return Product(preset, reader)
        if not isinstance(reader, RasterReader):
            return table_product(preset, reader, name)
    return raster_product(preset, path, name, list(dict.fromkeys([*elsewhere, *beside(path)])))


def _names(paths: list[str]) -> list[str]:
    """Each file's stem, with as many of its folders as tell it from the others."""
    parts = [(*PurePosixPath(path).parent.parts, PurePosixPath(path).stem) for path in paths]
    for depth in range(1, max(map(len, parts)) + 1):
        names = ["/".join(part[-depth:]) for part in parts]
        if max(Counter(names).values()) == 1:
            return names
    return list(map(file_name, paths))


def _log(track: Track, progress: Progress) -> None:
    name, counts, preset = track.name, track.counts, track.product.preset
    if not counts.total():
        raise no_velocities(name)
    message = tr(
        "“{name}” ({product}): {kept:,} points kept, {incoherent:,} below the least coherence, "
        "and {empty:,} masked or without a velocity or a place."
    ).format(
        name=name,
        product=preset_labels()[preset],
        **{key: counts[key] for key in ("kept", "incoherent", "empty")},
    )
    if not counts["kept"]:
        remedy = tr("Lower the least coherence, or check the file and its fields.")
        raise LsmError(f"{message} {remedy}")
    progress.info(message)
    if files := dict.fromkeys(map(file_name, track.product.companions.values())):
        progress.info(tr("Read with it: {files}.").format(files=", ".join(files)))
    if preset == Preset.HYP3:
        message = tr(
            "“{name}” is one interferogram, scaled to a year. Over a short interval it shows "
            "mostly the atmosphere: prefer a velocity from a time series."
        )
        progress.warn(message.format(name=name))
    if track.given.min_coherence and not track.has_coherence:
        progress.warn(tr("“{name}” has no coherence, so it was not filtered.").format(name=name))
    if counts["blind"]:
        message = tr(
            "{count:,} points of “{name}” have no line of sight. Give the incidence angle and the "
            "heading, here or when projecting onto the slope."
        )
        progress.warn(message.format(count=counts["blind"], name=name))
