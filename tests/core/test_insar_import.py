import csv
import io
import zipfile

import numpy as np
import pytest
from osgeo import gdal

from landslide_susceptibility.lsm_plugin.insar.geometry import LOS_FIELDS, line_of_sight
from landslide_susceptibility.lsm_plugin.insar.importing.merging import import_insar
from landslide_susceptibility.lsm_plugin.insar.options import Importing, Preset, Sign, Unit
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import LEFT, TOP, UTM, read_rows, write_points, write_tif

# A row of EGMS gives this line of sight for this incidence and heading.
INCIDENCE, HEADING, SIGHT = 38.97, -8.94, (-0.621, -0.098, 0.777)
STATED = {"unit": Unit.MM_A_YEAR, "sign": Sign.TOWARDS}
HYP3 = "S1AA_20200101T070700_20200314T070658_VVP073_INT80_G_ueF_74C2"


@pytest.fixture
def imported(tmp_path):
    def run(*files, **given):
        progress, output = Progress(), tmp_path / "out" / "points.gpkg"
        count = import_insar(files, Importing(**given), output, progress)
        rows, run.warnings = read_rows(output), progress.warnings
        assert count == len(rows)
        return rows

    return run


def column(rows, name):
    return [row[name] for row in rows]


def sight(row):
    return pytest.approx([row[name] for name in LOS_FIELDS], abs=1e-3)


def place(row):
    return pytest.approx(row["geometry"].GetPoint_2D(), abs=1e-6)


def cells(value):
    return np.broadcast_to(value, (2, 2)).astype(np.float32)


def write_text(path, text):
    path.write_text(text)
    return path


def write_h5(path, datasets, **attributes):
    """As MintPy lays it out. A NetCDF-4 file is an HDF5 file."""
    if not all(map(gdal.GetDriverByName, ("netCDF", "HDF5"))):
        pytest.skip("This GDAL lacks HDF5")
    with gdal.GetDriverByName("netCDF").CreateMultiDimensional(str(path)) as file:
        root, text = file.GetRootGroup(), gdal.ExtendedDataType.CreateString()
        axes = [root.CreateDimension(name, "", "", 2) for name in ("row", "col")]
        for name, values in datasets.items():
            kind = gdal.ExtendedDataType.Create(gdal.GDT_Float32)
            root.CreateMDArray(name, axes, kind).Write(cells(values))
        for name, value in attributes.items():
            root.CreateAttribute(name, [], text).Write(str(value))
    return path


def test_both_ustica_zips_import_as_they_are(imported, real):
    zips, expected = sorted((real / "egms-ustica").glob("*.zip")), []
    for path in zips:
        text = zipfile.ZipFile(path).read(f"{path.stem}.csv").decode()
        head = io.StringIO("\n".join(",".join(r.split(",", 19)[:19]) for r in text.splitlines()))
        expected += [row | {"track": path.stem} for row in csv.DictReader(head)]
    expected = [row for row in expected if float(row["temporal_coherence"]) >= 0.8]
    rows = imported(*zips, min_coherence=0.8)
    assert column(rows, "track") == column(expected, "track")
    assert column(rows, "velocity") == [float(row["mean_velocity"]) for row in expected]
    assert place(rows[-1]) == (float(expected[-1]["easting"]), float(expected[-1]["northing"]))
    angles = (
        np.array(column(expected, name), float) for name in ("incidence_angle", "track_angle")
    )
    found = [column(rows, name) for name in LOS_FIELDS]
    np.testing.assert_allclose(line_of_sight(*angles), found, atol=7e-4)


def test_mintpy_hdf5(imported, tmp_path):
    where = {"X_FIRST": LEFT, "Y_FIRST": TOP, "X_STEP": 80, "Y_STEP": -80, "UTM_ZONE": "33N"}
    (tmp_path / "inputs").mkdir()
    angles = {"incidenceAngle": INCIDENCE, "azimuthAngle": 90 - HEADING, "height": 5}
    write_h5(tmp_path / "inputs/geometryGeo.h5", angles, FILE_TYPE="geometry", **where)
    write_h5(tmp_path / "temporalCoherence.h5", {"temporalCoherence": [0.7, 0.9]}, **where)
    write_h5(tmp_path / "maskTempCoh.h5", {"mask": [[1, 1], [0, 1]]}, **where)
    data = {"velocity": [[-0.012, 0.003], [0.5, 0]], "velocityStd": 1}
    file = write_h5(tmp_path / "velocity.h5", data, FILE_TYPE="velocity", UNIT="m/year", **where)
    rows = imported(file, min_coherence=0.7)
    assert column(rows, "velocity") == pytest.approx([-12, 3])
    assert column(rows, "coherence") == pytest.approx([0.7, 0.9])
    assert (sight(rows[0]), place(rows[1])) == (list(SIGHT), (LEFT + 120, TOP - 40))
    assert rows[0]["geometry"].GetSpatialReference().GetAuthorityCode(None) == "32633"
    with pytest.raises(LsmError, match="radar coordinates"):
        imported(write_h5(tmp_path / "radar.h5", data, FILE_TYPE="velocity"))


def test_mintpy_exports_differ_in_unit(imported, tmp_path):
    raster = write_tif(tmp_path / "geo_velocity.tif", cells(-0.012))
    tilt = write_tif(tmp_path / "geo_incidenceAngle.tif", cells(INCIDENCE))
    write_tif(tmp_path / "geo_azimuthAngle.tif", cells(90 - HEADING))
    points = write_points(tmp_path / "ts.gpkg", [LEFT], [TOP], VEL=[-12.0], COHERENCE=[0.9])
    rows = imported(raster, tilt, points, preset=Preset.MINTPY)
    assert column(rows, "velocity") == pytest.approx([-12] * 5)
    assert (sight(rows[0]), rows[-1]["los_up"]) == (list(SIGHT), None)


def test_licsbas_tracks_keep_their_own_geometry(imported, tmp_path):
    for frame, east in (("085A", SIGHT[0]), ("092D", -SIGHT[0]), ("150A", None)):
        write_tif(tmp_path / f"{frame}.vel.filt.mskd.geo.tif", cells([-7, np.nan]))
        for letter, value in zip("ENU", (east, *SIGHT[1:]), strict=True) if east else ():
            write_tif(tmp_path / f"{frame}.geo.{letter}.tif", cells(value))
    rows = imported(*sorted(tmp_path.glob("*.tif")))
    assert column(rows, "velocity") == [-7] * 6
    assert column(rows, "los_east")[::2] == pytest.approx([SIGHT[0], -SIGHT[0], None])
    assert "2 points of “150A.vel.filt.mskd.geo” have no line of sight" in imported.warnings[0]


def test_a_hyp3_zip(imported, tmp_path):
    east, north, up = SIGHT
    layers = {"los_disp": [-0.01, 0], "vert_disp": 9, "unw_phase": 9, "corr": 0.6}
    layers |= {"lv_theta": np.arcsin(up), "lv_phi": np.arctan2(north, east)}
    with zipfile.ZipFile(tmp_path / "product.zip", "w") as archive:
        for name, value in layers.items():
            archive.write(write_tif(tmp_path / "t.tif", cells(value)), f"{HYP3}/{HYP3}_{name}.tif")
    rows = imported(tmp_path / "product.zip")
    assert column(rows, "velocity") == pytest.approx([-10 * 365.25 / 73] * 2)
    assert (sight(rows[0]), rows[0]["coherence"]) == (list(SIGHT), pytest.approx(0.6))
    assert "one interferogram" in imported.warnings[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ps_mean_v.xy", "   1.3170000e+01   3.8690000e+01  -4.5000000e+00\n\n"),
        ("ts.csv", "export_res_1,export_res_2,export_res_3\n13,38,NaN\n13.17,38.69,-4.5\n"),
    ],
)
def test_stamps(imported, tmp_path, name, text):
    (row,) = imported(write_text(tmp_path / name, text), incidence=INCIDENCE, heading=HEADING)
    assert (row["velocity"], place(row), sight(row)) == (-4.5, (13.17, 38.69), list(SIGHT))


def test_any_table_with_its_columns_unit_and_sign(imported, tmp_path):
    text = (
        "Survey\n\nE;N;Rate;Q;Inc;Dir\n500000;5000000;1,2;0,9;38,97;-8,94\n500010;5000000;1;0,2;;\n"
    )
    fields = zip(
        ("x", "y", "velocity", "coherence", "incidence", "heading"),
        ["E", "N", "rate", "Q", "Inc", "Dir"],
        strict=True,
    )
    given = {f"{role}_field": name for role, name in fields}
    given |= {"unit": Unit.CM_A_YEAR, "sign": Sign.AWAY, "crs": UTM, "min_coherence": 0.5}
    (row,) = imported(write_text(tmp_path / "survey.csv", text), **given)
    assert (row["velocity"], place(row), sight(row)) == (-12, (LEFT, TOP), list(SIGHT))


def test_a_given_unit_never_rescales_a_known_product(imported, tmp_path):
    known = write_tif(tmp_path / "vel.geo.tif", cells(-7))
    other = write_text(tmp_path / "other.csv", "lon,lat,vel\n15,45.1534772,0.007\n")
    rows = imported(known, other, unit=Unit.M_A_YEAR, sign=Sign.AWAY, incidence=35, heading=-12)
    assert column(rows, "velocity") == pytest.approx([-7] * 5)
    assert rows[-1]["geometry"].GetPoint_2D() == pytest.approx((LEFT, TOP), abs=0.1)
    assert "unit and sign of LiCSBAS" in imported.warnings[0]
    assert "One heading was applied to 2 tracks" in imported.warnings[1]


def test_files_of_one_name_are_different_tracks(imported, tmp_path):
    for folder in "ad":
        (tmp_path / folder).mkdir()
    files = [write_tif(tmp_path / folder / "vel.geo.tif", cells(1)) for folder in "ada"]
    assert column(imported(*files), "track")[::4] == ["a/vel.geo", "d/vel.geo"]


@pytest.mark.parametrize(
    ("text", "given", "message"),
    [
        ("lon,lat,velocity\n13,38,1", {}, "unit and the sign of “t” are not known"),
        ("lon,lat,velocity\n13,38,1", {"unit": Unit.MM_A_YEAR}, "are not known"),
        ("lon,lat,velocity\n13,38,1", {"sign": Sign.TOWARDS}, "are not known"),
        ("lon,lat,velocity\n13,38,1", STATED | {"incidence": 0.6}, "radians.*34.4"),
        ("lon,lat,vel,incidence,heading\n13,38,1,0.6,3", STATED, "“t”.*radians"),
        ("x,y,velocity\n13,38,1", STATED, "“t” has no CRS"),
        ("lon,lat,velocity\n500000,5000000,1", STATED, "degrees"),
        ("a,b,velocity\n13,38,1", STATED, "hold x and y: a, b"),
        ("lon,lat,rate\n13,38,1", STATED, "holds the velocity: lon, lat, rate"),
        ("lon,lat,vel,coh\n13,38,1,200", STATED, "coherence of 200"),
        ("lon,lat,vel,coh\n13,38,1,0.2", STATED | {"min_coherence": 0.5}, "0 points kept, 1 below"),
        ("lon,lat,vel,los_east,los_north,los_up\n13,38,1,0.6,0,-0.8", STATED, "downwards"),
        ("pid,easting,northing,mean_velocity\na,4598603,1739722,1", {}, "Ortho"),
        ("lon,lat,velocity\n13,38,1", {"preset": Preset.HYP3}, "not a velocity file as HyP3"),
    ],
)
def test_names_the_cause(imported, tmp_path, text, given, message):
    with pytest.raises(LsmError, match=message):
        imported(write_text(tmp_path / "t.csv", text + "\n"), **given)
    assert not list(tmp_path.glob("out/*"))


EGMS_HEAD = b"pid,easting,northing,mean_velocity,los_east,los_north,los_up\n"
EGMS_ROWS = b"166ax5Ofja,4598603.43,1739722.18,-2.1,0.594,-0.12,0.795\n" * 5000


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", b"", "“t” is empty"),
        ("t.csv", b"\r\n\r\n", "“t” is empty"),
        ("t.csv", bytes(900), "“t” is empty, or is not plain text"),
        ("t.csv", EGMS_HEAD, "“t” holds 0 values"),
        ("t.xy", bytes(900), "“t” holds 0 values"),
        ("t.csv", EGMS_HEAD + EGMS_ROWS[:-20], "“t” is cut short"),
        ("t.csv", EGMS_HEAD + EGMS_ROWS + bytes(90_000), "“t” is cut short"),
    ],
    ids=range(7),
)
def test_a_broken_download_is_called_that(imported, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(LsmError, match=message):
        imported(tmp_path / name)


def test_a_long_table_needs_no_last_newline(imported, tmp_path):
    (tmp_path / "t.csv").write_bytes(EGMS_HEAD + EGMS_ROWS[:-1])
    assert len(imported(tmp_path / "t.csv")) == 5000


def test_a_truncated_zip_is_an_error(imported, real, tmp_path):
    whole = next((real / "egms-ustica").glob("*.zip")).read_bytes()
    (tmp_path / "cut.zip").write_bytes(whole[: len(whole) // 2])
    with pytest.raises(LsmError, match=r"cut\.zip"):
        imported(tmp_path / "cut.zip")
