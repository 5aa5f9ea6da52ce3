"""Samples as users bring them."""

import numpy as np
import pytest

from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.sources import RasterSource
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from landslide_susceptibility.lsm_plugin.sampling.labels import read_labels
from landslide_susceptibility.lsm_plugin.sampling.options_table import Columns
from landslide_susceptibility.lsm_plugin.sampling.table_reader import read_table
from tests.files import LEFT, TOP, box, write_points, write_tif, write_vector

COLUMNS = Columns(factors=["slope"], categorical=["rock"])
CLEAN = "x,y,landslide,slope,rock\n1000,2000,1,30.5,shale\n1500,2000,0,2.25,granite\n"


def labels(values, is_count=False):
    return read_labels(Features("s", {"slid": np.array(values)}), "slid", is_count).tolist()


def sheet(folder, text):
    (folder / "samples.csv").write_text(text, encoding="utf-8")
    return folder / "samples.csv"


@pytest.mark.parametrize(
    "pair",
    [
        (1, 0),
        (1.0, 0.0),
        (True, False),
        ("TRUE", "false"),
        (" Yes", "no "),
        ("1,0", "0"),
        ("是", "否"),
    ],
)
def test_labels_in_any_spelling(pair):
    assert labels(pair) == [1, 0]


def test_counts_need_their_option():
    assert labels([0, 1, 7], is_count=True) == [0, 1, 1]
    with pytest.raises(LsmError, match=r"3 different values \(0, 1, 7\).*LABEL_IS_COUNT"):
        labels([0, 1, 7])
    with pytest.raises(LsmError, match="2 different values"):
        labels(["slide", "stable"], is_count=True)
    with pytest.raises(LsmError, match="2 samples as landslides and 0 as none"):
        labels([1, 1])


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeffX;Y;Landslide;SLOPE;Rock\n1000;2000;yes;30,5; shale\n;;;;\n"
        "1500;2000;no;2,25;granite\n",
        "Survey of 2020\n\n" + CLEAN.replace("x,y", "Easting,Northing"),
    ],
)
def test_sheets_as_people_save_them(text, tmp_path):
    table = read_table(sheet(tmp_path, text), COLUMNS)
    assert table.label.tolist() == [True, False]
    assert table.values[0].tolist() == [30.5, 2.25]
    assert list(map(table.factors[1].label, table.values[1])) == ["shale", "granite"]
    assert table.points.tolist() == [[1000, 2000], [1500, 2000]]


def test_degrees_become_metres_and_no_coordinates_is_no_place(tmp_path):
    table = read_table(
        sheet(tmp_path, "lon,lat,landslide,v\n10,60,1,1\n10.1,60,0,2\n"), Columns(factors=["v"])
    )
    assert np.hypot(*np.diff(table.points, axis=0)[0]) == pytest.approx(5580, abs=5)
    assert read_table(sheet(tmp_path, CLEAN.replace("x,y", "a,b")), COLUMNS).points is None


def test_incomplete_rows_are_counted_by_cause(tmp_path):
    progress = Progress()
    path = sheet(tmp_path, CLEAN + "1,2,1,NA,shale\n1,2,,3,shale\n1,2,0,3,\n,2,1,3,shale\n")
    assert len(read_table(path, COLUMNS, progress=progress)) == 2
    (warning,) = progress.warnings
    assert "4 of the 6 samples in “samples”, 2 of them landslides" in warning
    assert "label (1), slope (1), rock (1), position (1)" in warning


def test_the_label_is_no_factor_and_a_users_group_is_not_ours(tmp_path):
    path = sheet(tmp_path, "landslide,group,v\n1,Lias,1\n1,Lias,2\n0,Lias,3\n")
    with pytest.raises(LsmError, match="“landslide” is the label"):
        read_table(path, Columns(factors=["v", "LANDSLIDE"]))
    assert read_table(path, Columns(factors=["v"])).landslides() == 2
    assert read_table(path, Columns(factors=["v"], group="group")).landslides() == 1


def test_rasters_are_read_at_the_samples(tmp_path):
    stack = Stack.open(write_tif(tmp_path / "v.tif", np.array([[-3, 4]], "f4")))
    points = write_points(
        tmp_path / "p.gpkg", [LEFT + 5, LEFT + 15], [TOP - 5] * 2, landslide=[1, 0]
    )
    table = read_table(points, Columns(), stack, RasterSource(tmp_path / "v.tif"))
    assert (table.values.tolist(), table.speed.tolist(), table.cell_size) == ([[-3, 4]], [3, 4], 10)
    away = write_tif(tmp_path / "away.tif", np.ones((2, 2), "f4"), origin=(LEFT + 9000, TOP))
    with pytest.raises(LsmError, match="“away” has a velocity at 0 of the 2 samples"):
        read_table(points, Columns(), stack, RasterSource(away))
    with pytest.raises(LsmError, match=r"2 of the 2 samples.*nothing to fit: away \(2\)"):
        read_table(points, Columns(), Stack.open(away))


def test_a_sheet_without_a_crs_takes_that_of_the_velocity(tmp_path):
    velocity = write_tif(tmp_path / "v.tif", np.float32([[3, -4]]), 500, origin=(750, 2250))
    (tmp_path / "s.csv").write_text(CLEAN)
    table = read_table(tmp_path / "s.csv", COLUMNS, None, RasterSource(velocity), log := Progress())
    assert table.speed.tolist() == [3, 4]
    assert log.warnings == ["“s” has no CRS, so its coordinates were taken in that of “v”."]


def test_polygons_have_their_true_area(tmp_path):
    north = 8_399_738  # 60° N in Web Mercator, which doubles lengths there
    shapes = [box(0, north, 200, north + 200), box(200, north, 600, north + 200)]
    path = write_vector(tmp_path / "units.gpkg", shapes, "EPSG:3857", landslide=[0, 1], v=[1, 2])
    assert read_table(path, Columns(factors=["v"])).area == pytest.approx([1e4, 2e4], rel=0.01)


OURS = "x,y,landslide,group,role,v\n1000,0,1,1,score,1\n1010,0,1,1,fit,2\n1500,0,0,0,fit,3\n"


def test_our_samples_keep_their_roles_when_rows_are_added_by_hand(tmp_path):
    table = read_table(sheet(tmp_path, OURS + "3000,0,1,,,4\n"), Columns(factors=["v"]))
    assert table.fit.tolist() == [False, True, True, True]
    assert table.score.tolist() == [True, False, False, True]
    assert table.landslides() == 2


def test_merged_samples_keep_their_landslides_apart(tmp_path):
    path = sheet(tmp_path, OURS + "9010,0,1,1,fit,4\n9000,0,1,1,both,5\n1020,0,1,2,both,6\n")
    group = read_table(path, Columns(factors=["v"])).group
    assert group[0] == group[1] != group[3] == group[4]
    assert len(set(group)) == 4
    assert read_table(path, Columns(factors=["v"], group="group")).landslides() == 2


def test_our_own_fields_are_no_factors(tmp_path):
    with pytest.raises(LsmError, match="“group” is the label, or gives it away"):
        read_table(sheet(tmp_path, OURS), Columns(factors=["v", "group"]))
