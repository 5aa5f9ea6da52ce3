"""Layers and tables as people have them give the same features as a clean file."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal

from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.sources import VectorSource
from landslide_susceptibility.lsm_plugin.geodata.vector_reader import read_batches, read_features
from landslide_susceptibility.lsm_plugin.geodata.vector_writer import write_features
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import LEFT, TOP, UTM, box, read_rows, write_points, write_vector

CLEAN = "name,slope,date\n滑坡 é,12.5,2005-10-08\nb,-3.25,2011-01-31\n"
SHEETS = {
    "clean": CLEAN,
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "title": "Landslides of 2005, by district\n\n" + CLEAN,
    "padded title": "Landslides,,\n,,\n" + CLEAN,
    "empty rows": CLEAN.replace("\nb", "\n\n,,\nb") + ",,\n\n",
    "dashes for units": CLEAN.replace("date\n", "date\n,-,-\n"),
    "pasted from a web page": CLEAN.replace(" é", "\u00a0e\u0301").replace("slope", "slope\u200b"),
    "letter case and spaces": CLEAN.replace("name,slope,date", "NAME, Slope ,Date"),
    "day first": CLEAN.replace("2005-10-08", "8/10/2005").replace("2011-01-31", "31/01/2011"),
    "month first": CLEAN.replace("2005-10-08", "10/8/2005").replace("2011-01-31", "1/31/2011"),
    "in words": CLEAN.replace("2005-10-08", "8 Oct 2005").replace("2011-01-31", "2011年1月31日"),
    "compact": CLEAN.replace("2005-10-08", "20051008").replace("2011-01-31", "2011/1/31 14:00"),
}


def assert_clean(table):
    assert table.texts("name").tolist() == ["滑坡 é", "b"]
    assert table.numbers("slope").tolist() == [12.5, -3.25]
    assert table.days("date")[0].astype(str).tolist() == ["2005-10-08", "2011-01-31"]


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_csv_gives_the_clean_values(sheet, tmp_path):
    (tmp_path / "t.csv").write_bytes(SHEETS[sheet].encode())
    assert_clean(read_features(tmp_path / "t.csv"))


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
@pytest.mark.parametrize("sheet", ["clean", "padded title", "empty rows"])
def test_a_spreadsheet_gives_the_clean_values(sheet, ending, tmp_path):
    # GDAL writes no header for fields of these names, so the rows are all that the sheet holds.
    (tmp_path / "t.csv").write_bytes(f"Field1,Field2,Field3\n{SHEETS[sheet]}".encode())
    gdal.VectorTranslate(str(tmp_path / f"t.{ending}"), str(tmp_path / "t.csv")).Close()
    assert_clean(read_features(tmp_path / f"t.{ending}"))


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_row_of_totals_is_not_taken_for_data(ending, tmp_path):
    (tmp_path / "t.csv").write_bytes(f"{CLEAN}TOTAL:,9.25,\n,,\n".encode())
    gdal.VectorTranslate(str(tmp_path / f"sums.{ending}"), str(tmp_path / "t.csv")).Close()
    with pytest.raises(LsmError, match="last row of “sums” is a sum"):
        read_features(tmp_path / f"sums.{ending}", ["slope"])


def test_a_class_may_be_called_total(tmp_path):
    (tmp_path / "t.csv").write_text("damage,slope\nTotal,1\nSlight,2\nTotal,3\n")
    assert len(read_features(tmp_path / "t.csv")) == 3


def test_a_long_cell_and_a_last_cell_of_two_lines_are_read(tmp_path):
    rows = f"id,x,y,note\n0,1,2,{'a' * 200_000}\n" + "1,1,2,dry\n" * 9000
    (tmp_path / "t.csv").write_text(f'{rows}9,1,2,"road cut\nrepaired, 2019"')
    assert read_features(tmp_path / "t.csv", ["id"]).numbers("id")[-1] == 9


def test_row_numbers_need_no_heading(tmp_path):
    (tmp_path / "t.csv").write_text(",slope,landslide\n0,12.5,1\n1,3,0\n")
    assert read_features(tmp_path / "t.csv").numbers("slope").tolist() == [12.5, 3]


def test_a_name_that_a_shapefile_cut_is_pointed_out_but_never_guessed(tmp_path):
    fields = {"distance_to_faults": np.ones(1), "distance_to_roads": np.zeros(1)}
    write_features(tmp_path / "a.shp", Features("a", fields, np.ones((1, 2)), UTM))
    with pytest.raises(LsmError, match="“distance_t” may be “distance_to_roads”, as a shapefile"):
        read_features(tmp_path / "a.shp").numbers("distance_to_roads")


def column(*words):
    return Features("t", {"v": np.array(words)})


@pytest.mark.parametrize(
    ("words", "values"),
    [
        (["1,234.5", "7"], [1234.5, 7]),
        (["1.234,5", "1 234,5"], [1234.5, 1234.5]),
        (["0,125", "1,250"], [0.125, 1.25]),
        (["−2", "NA", ""], [-2, np.nan, np.nan]),
    ],
)
def test_numbers_as_typed(words, values):
    np.testing.assert_equal(column(*words).numbers("v"), values)


@pytest.mark.parametrize(
    ("read", "words", "cause"),
    [
        (Features.numbers, ["1,234", "2,500"], "“1,234”, where the comma may mark"),
        (Features.numbers, ["1", "steep"], "“steep” in row 2, which is not a number"),
        (Features.days, ["01/02/2024", "03/04/2024"], "“01/02/2024”, which is ambiguous"),
        (Features.days, ["13/02/2024", "02/13/2024"], "ambiguous"),
        (Features.days, ["2005", "monsoon"], "“monsoon” in row 2, which is not a date"),
    ],
)
def test_what_is_ambiguous_names_the_cause(read, words, cause):
    with pytest.raises(LsmError, match=cause):
        read(column(*words), "v")


def test_a_year_or_month_spans_its_days():
    first, last = column("2005", "2004-02", "", "2005.0").days("v")
    assert first.astype(str).tolist() == ["2005-01-01", "2004-02-01", "NaT", "2005-01-01"]
    assert last.astype(str).tolist() == ["2005-12-31", "2004-02-29", "NaT", "2005-12-31"]


@pytest.mark.parametrize("ending", ["shp", "geojson", "kml", "fgb"])
@pytest.mark.parametrize("dimensions", ["XY", "XYZM"])
def test_every_format_gives_the_same_shapes(ending, dimensions, tmp_path):
    clean = write_vector(
        tmp_path / "clean.gpkg", [box(LEFT, TOP, LEFT + 100, TOP + 50)], depth=[2.5]
    )
    options = {"dim": dimensions, "dstSRS": "EPSG:4326"}
    options |= {"format": "KML"} if ending == "kml" else {}  # LIBKML's writer fails in GDAL 3.13
    gdal.VectorTranslate(str(tmp_path / f"a.{ending}"), str(clean), **options).Close()
    features = read_features(tmp_path / f"a.{ending}").to_crs(UTM)
    assert features.shapes()[0].GetEnvelope() == pytest.approx(
        (LEFT, LEFT + 100, TOP, TOP + 50), abs=0.01
    )
    assert features.numbers("DEPTH").tolist() == [2.5]


def test_invalid_shapes_are_mended_and_empty_ones_are_missing(tmp_path):
    bow_tie = "POLYGON ((0 0,2 2,2 0,0 2,0 0))"
    mended, *missing = read_features(
        write_vector(tmp_path / "a.gpkg", [bow_tie, "POLYGON EMPTY", None])
    ).shapes()
    assert (mended.IsValid(), mended.Area(), missing) == (True, 2, [None, None])


def test_a_layer_is_chosen_by_name(tmp_path):
    path = write_points(tmp_path / "first.gpkg", [1], [2])
    second = write_points(tmp_path / "second.gpkg", [3], [4])
    gdal.VectorTranslate(str(path), str(second), accessMode="update").Close()
    assert read_features(VectorSource(path, layer="second")).geometry.tolist() == [[3, 4]]


def test_a_truncated_shapefile_is_an_error(real, tmp_path):
    for part in (real / "balakot").glob("landslides.*"):
        data = part.read_bytes()
        (tmp_path / part.name).write_bytes(
            data[: len(data) // 2] if part.suffix == ".shp" else data
        )
    with pytest.raises(LsmError, match="Could not read “landslides”"):
        read_features(tmp_path / "landslides.shp")


@given(
    st.lists(st.text(st.characters(exclude_categories=["C"]), max_size=8), min_size=1, max_size=5)
)
def test_any_text_and_missing_values_survive_writing(tmp_path_factory, words):
    count, path = len(words), tmp_path_factory.mktemp("written") / "a.gpkg"
    whole = np.ma.masked_equal(np.arange(count), 0)
    columns = {"fid": np.zeros(count), 'a "b" <区>': np.array(words, object), "n": whole}
    write_features(path, Features("a", columns, np.ones((count, 2)), UTM))
    back = read_features(path)
    assert back.column('a "b" <区>').tolist() == words
    assert back.column("n").tolist() == whole.tolist()
    assert back.column("fid").tolist() == [0] * count


def test_text_in_a_csv_is_never_a_formula(tmp_path):
    words = ["=1+1", "@SUM(A1)", "-2+3", "+x", "-2.5", "plain"]
    write_features(
        tmp_path / "t.csv", Features("t", {"=a": np.array(words), "n": np.arange(6) - 3})
    )
    rows = read_rows(tmp_path / "t.csv")
    assert [row["'=a"] for row in rows] == ["'=1+1", "'@SUM(A1)", "'-2+3", "'+x", "-2.5", "plain"]
    assert rows[0]["n"] == "-3"


def test_an_error_counts_rows_from_the_top_of_a_long_table(tmp_path):
    (path := tmp_path / "long.csv").write_text("id,size\n" + "1,2\n" * 24 + "1,wide\n")
    *_, last = read_batches(VectorSource(path), None, Progress(), size=10)
    with pytest.raises(LsmError, match="“wide” in row 25"):
        last.numbers("size")
