"""Import, projection and kriging of a million points, beside GDAL's reading and writing alone."""

from dataclasses import replace

from benchmarks.insar_scenes import POINTS_IN_A_TILE, write_hills, write_table
from benchmarks.timing import Cost, Row, process, qgis_process
from tests.files import UTM

AS_POINTS = (
    "X_POSSIBLE_NAMES=x",
    "Y_POSSIBLE_NAMES=y",
    "KEEP_GEOM_COLUMNS=NO",
    "AUTODETECT_TYPE=YES",
)


def run_steps(folder, tiles):
    """A row for each step. The files stay in the folder."""
    count = f"{POINTS_IN_A_TILE * tiles**2 / 1e6:.1f} million points"
    table, dem = write_table(folder / "los.csv", tiles), write_hills(folder / "dem.tif", tiles)
    points, kept, rejected = (folder / f"{name}.gpkg" for name in ("los", "kept", "rejected"))
    steps = {
        "importinsar": {"FILES": table, "UNIT": 0, "SIGN": 0, "CRS": UTM, "OUTPUT": points},
        "lostoslope": {"INPUT": points, "DEM": dem, "OUTPUT": kept, "REJECTED": rejected},
        # All of the points, not only those that projection keeps.
        "kriging": {"INPUT": points, "FIELD": "velocity", "GRID": dem, "OUTPUT": folder / "v.tif"},
    }
    for name, parameters in steps.items():
        yield Row(f"{name}, {count}", qgis_process(name, **parameters))


def ogr2ogr(source, *options):
    return process("ogr2ogr", source.with_name(f"copy_{source.stem}.gpkg"), source, *options)


def measure(folder, tiles=28):
    list(run_steps(folder, 2))  # to compile the kernels
    imported, projected, kriged = run_steps(folder, tiles)
    options = [word for option in AS_POINTS for word in ("-oo", option)]
    converting = ogr2ogr(folder / "los.csv", "-a_srs", UTM, *options)
    yield replace(imported, peer_name="ogr2ogr, only converting the file", peer=converting)
    copying = sum(ogr2ogr(folder / f"{name}.gpkg").seconds for name in ("kept", "rejected"))
    yield replace(projected, peer_name="ogr2ogr, only copying the results", peer=Cost(copying))
    yield kriged
