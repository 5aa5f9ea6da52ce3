import numpy as np
import pytest
from osgeo import gdal, osr
from qgis.core import QgsProcessingException, QgsProcessingFeedback

from landslide_susceptibility.lsm_plugin.factors.band_dates import date_in
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from tests.files import (
    LEFT,
    TOP,
    UTM,
    box,
    read_tif,
    reference,
    report_text,
    write_tif,
    write_vector,
)
from tests.qgis.running import run


@pytest.fixture
def grid(tmp_path):
    return write_tif(tmp_path / "grid.tif", np.zeros((2, 4), np.float32))


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        (["Schist ", "花岗岩 <&>", ""], ["Schist", "花岗岩 <&>"]),
        ([20.0, 7.0, None], ["20", "7"]),
        ([0.5, 1.5, None], ["0.5", "1.5"]),
    ],
)
def test_categories_keep_their_labels(values, labels, grid, tmp_path):
    wkts = [box(LEFT + x, TOP - 20, LEFT + x + 10, TOP) for x in (0, 10, 20)]
    polygons = write_vector(tmp_path / "rocks.gpkg", wkts, rock=values)
    run("categoryfactor", INPUT=polygons, FIELD="ROCK", GRID=grid, OUTPUT=tmp_path / "out.tif")
    (factor,), codes = Stack.open(tmp_path / "out.tif").factors, read_tif(tmp_path / "out.tif")[0]
    assert [factor.label(code) for code in codes[:2]] == labels
    assert np.isnan(codes[2:]).all()


def test_balakot_goes_from_raw_layers_to_a_report_with_labels(real, tmp_path):
    area, geology = real / "balakot", tmp_path / "geology.tif"
    dem, report = area / "AW3D30.tif", tmp_path / "report.html"
    run("categoryfactor", INPUT=area / "Geology.shp", FIELD="Formation", GRID=dem, OUTPUT=geology)
    results = run(
        "mapsusceptibility",
        DEM=dem,
        INVENTORY=area / "landslides.shp",
        CATEGORICAL=[geology, area / "Landcover.tif"],
        DISTANCE_TO=[area / "Confirmed_faults.shp"],
        OUTPUT=tmp_path / "index.tif",
        REPORT=report,
    )
    assert 0.74 < results["AUC_SPATIAL"] < 0.85
    for label in ("Murree", "Shrub land", "distance_to_Confirmed_faults"):
        assert label in report_text(report)


def test_ndvi_honours_scale_and_offset_from_the_file_or_the_user(tmp_path):
    red, nir = np.array([[0.3, 0.2, 0.1, 0.05, -0.2], [0.05, 0.15, 0.2, 0.45, -0.2]])
    counts = np.uint16((np.array([[red], [nir]]) + 0.2) / 2e-5 + 0.5)
    bare, stated = (write_tif(tmp_path / f"{name}.tif", counts) for name in ("bare", "stated"))
    with gdal.Open(str(stated), gdal.GA_Update) as dataset:
        for number in (1, 2):
            dataset.GetRasterBand(number).SetScale(2e-5)
            dataset.GetRasterBand(number).SetOffset(-0.2)
    outputs = {"NIR_BAND": 2, "OUTPUT": tmp_path / "ndvi.tif", "CLASSES": tmp_path / "classes.tif"}
    for image, given in (stated, {}), (bare, {"SCALE": 2e-5, "OFFSET": -0.2}):
        run("ndvi", RED=image, NIR=image, **given, **outputs)
        expected = [*((nir - red) / (nir + red))[:4], np.nan]
        np.testing.assert_allclose(read_tif(outputs["OUTPUT"])[0], expected, atol=1e-5)
        np.testing.assert_equal(Stack.open(outputs["CLASSES"]).read()[0, 0], [1, 2, 3, 4, np.nan])
    with pytest.raises(QgsProcessingException, match="both band 1"):
        run("ndvi", RED=bare, NIR=bare, OUTPUT=outputs["OUTPUT"])


@pytest.mark.parametrize(
    ("name", "day"),
    [
        ("chirps-v2.0.2005.10", "2005-10"),
        ("chirps-v2.0.2005.10.08", "2005-10-08"),
        ("pre_200510", "2005-10"),
        ("MOD13Q1.A2005281.h24v05", "2005-10-08"),
        ("rain 20051008", "2005-10-08"),
        ("Rain October 2005", "2005-10"),
        ("rain_10_2005", "2005-10"),
        ("ndvi_2005", "2005"),
        ("rain_2005_1km", "2005"),
        ("rain_2005_07_5km", "2005-07"),
        ("rain_2005_07mean", "2005-07"),
        ("lluvia_Agosto_2005", "2005-08"),
        ("降水2005年7月", "2005-07"),
        ("降水2005年7月8日", "2005-07-08"),
        ("ndvi_2005_JJAS", "2005-06"),
        ("MODIS_NDVI_2005", "2005"),
        ("chirps-v2.0.2005.060708", "None"),
        ("rain_1970-1-1", "1970-01-01"),
        ("rain_2005-02-30", "None"),
        ("rain_08-10-2005", "None"),
    ],
)
def test_dates_in_names(name, day):
    assert str(date_in(name)) == day


MONTHS = np.arange("2001-01", "2004-01", dtype="datetime64[M]")
RAIN = np.float32(np.tile(np.arange(1, 13) * 10, 3))  # 780 a year


def period_value(folder, rasters, start=2001, end=2003, statistic=1, **more):
    feedback, output = QgsProcessingFeedback(), folder / "period.tif"
    run(
        "periodfactor",
        feedback,
        INPUT=rasters,
        START=start,
        END=end,
        STATISTIC=statistic,
        OUTPUT=output,
        **more,
    )
    return read_tif(output), feedback.textLog()


def test_a_missing_month_does_not_lower_the_rainfall(tmp_path):
    files = [
        write_tif(tmp_path / f"rain_{month}.tif", np.float32([[rain, np.nan if n == 11 else rain]]))
        for n, (month, rain) in enumerate(zip(MONTHS, RAIN, strict=True))
        if str(month) != "2002-07"
    ]
    total, log = period_value(tmp_path, files)
    assert total.tolist() == [[780, 780]]
    assert "2002-07" in log
    assert "1 cells lack a value" in log
    with pytest.raises(QgsProcessingException, match="is of month 7"):
        period_value(tmp_path, files, 2002, 2002)
    with pytest.raises(QgsProcessingException, match="0 of the 35 rasters lie in the period"):
        period_value(tmp_path, files, 1990, 1999)


def test_bands_are_dated_by_their_names(tmp_path):
    bands = write_tif(tmp_path / "rain.tif", RAIN.reshape(-1, 1, 1), names=map(str, MONTHS))
    assert period_value(tmp_path, [bands], "2001-03", "2001-05", statistic=0)[0].item() == 40


@pytest.mark.parametrize(
    ("unit", "times"),
    [
        ("mm month-1", 1),
        ("mm/month", 1),
        ("mm d-1", 30.5),
        ("mmday-1", 30.5),
        ("mm per Day", 30.5),
        ("mm/hr", 732),
        ("kg/m2s", 732 * 3600),
        ("mm/yr", 1 / 12),
    ],
)
def test_only_rates_are_multiplied_by_the_length_of_a_month(unit, times, tmp_path):
    bands = write_tif(tmp_path / "rain.tif", RAIN.reshape(-1, 1, 1), names=map(str, MONTHS))
    with gdal.Open(str(bands), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).SetUnitType(unit)
    assert period_value(tmp_path, [bands])[0].item() == pytest.approx(780 * times, rel=0.01)


@pytest.mark.parametrize("west", [-80, 280])
def test_coarse_rasters_are_interpolated_onto_a_grid(west, tmp_path):
    rain = RAIN[:, None, None] * np.ones((20, 1), np.float32) + np.arange(20, dtype=np.float32)
    bands = write_tif(
        tmp_path / "rain.tif", rain, 1, "EPSG:4326", (west, 20), None, map(str, MONTHS)
    )
    grid = write_tif(tmp_path / "grid.tif", np.zeros((5, 30)), 0.1, "EPSG:4326", (-72, 10))
    total, _ = period_value(tmp_path, [bands], GRID=grid)
    np.testing.assert_allclose(total, [780 + 12 * (7.55 + np.arange(30) / 10)] * 5, rtol=1e-5)


def rain_of(folder, dates, unit):
    files = [write_tif(folder / f"rain_{day}.tif", np.float32([[700]])) for day in dates.split()]
    for file in files:
        with gdal.Open(str(file), gdal.GA_Update) as dataset:
            dataset.GetRasterBand(1).SetUnitType(unit)
    return files


@pytest.mark.parametrize(
    ("dates", "unit"),
    [
        ("2003-07", ""),
        ("2003-01", "mm"),
        ("2003-01-01", "mm/day"),
        ("2001-07 2002-07 2003-07", ""),
        ("2003.01", ""),
        ("2001.07 2002.07", ""),
        ("20020701 20030701", "mm"),
        ("2001-02 2002-03 2003-04", ""),
        ("2002 2003", "mm/month"),
    ],
)
def test_a_part_of_a_year_is_not_taken_for_all_of_it(dates, unit, tmp_path):
    files = rain_of(tmp_path, dates, unit)
    with pytest.raises(QgsProcessingException, match="annual total would be too low"):
        period_value(tmp_path, files)
    assert period_value(tmp_path, files, statistic=0)[0].item() == 700


@pytest.mark.parametrize(
    ("dates", "unit"),
    [
        ("2003", ""),
        ("2003-01-01", "mm a-1"),
        ("2001-10 2002-10", "mm/yr"),
        ("2002 2003 2004-02", ""),
    ],
)
def test_a_year_is_known_by_its_name_or_its_unit(dates, unit, tmp_path):
    assert period_value(tmp_path, rain_of(tmp_path, dates, unit))[0].item() == 700


@pytest.mark.parametrize("parts", [[""], [".1", ".2", ".3"], [".1", ".2", ".3", ".4", ".5", ".6"]])
def test_chirps_months_and_their_parts_add_up(parts, tmp_path):
    dates = " ".join(f"v2.0.2003.{month:02}{part}" for month in range(1, 13) for part in parts)
    total, log = period_value(tmp_path, rain_of(tmp_path, dates, ""), 2003, 2003)
    assert total.item() == 700 * 12 * len(parts)
    assert f"is {12 * len(parts)} times their mean" in log
    assert "lacks" not in log


def test_months_in_metres_may_be_daily_means(tmp_path):
    with pytest.raises(QgsProcessingException, match="in ERA5 means m a day"):
        period_value(tmp_path, rain_of(tmp_path, " ".join(map(str, MONTHS[:12])), "m"))


def test_rasters_of_different_kinds_are_not_added_up(tmp_path):
    months, year = rain_of(tmp_path, " ".join(map(str, MONTHS[:12])), "mm"), "2002"
    with pytest.raises(QgsProcessingException, match="others for shorter times"):
        period_value(tmp_path, months + rain_of(tmp_path, year, "mm"))
    with pytest.raises(QgsProcessingException, match="different units: mm, m"):
        period_value(tmp_path, months + rain_of(tmp_path, "2002-01", "m"), statistic=0)


def test_daily_netcdf_gives_the_mean_annual_total(tmp_path):
    rain = np.random.default_rng(0).gamma(0.5, 8, (731, 2, 3)).astype(np.float32)  # 2003 and 2004
    with gdal.GetDriverByName("netCDF").CreateMultiDimensional(str(tmp_path / "rain.nc")) as file:
        group, axes = file.GetRootGroup(), []
        for name, unit, values in (
            ("time", "days since 2003-1-1 0:0:0", np.arange(731.0)),
            ("latitude", "degrees_north", np.array([34.0, 34.05])),
            ("longitude", "degrees_east", np.array([73.0, 73.05, 73.1])),
        ):
            axes.append(group.CreateDimension(name, None, None, len(values)))
            axis = group.CreateMDArray(
                name, axes[-1:], gdal.ExtendedDataType.Create(gdal.GDT_Float64)
            )
            axis.Write(values)
            axis.SetUnit(unit)
        array = group.CreateMDArray("precip", axes, gdal.ExtendedDataType.Create(gdal.GDT_Float32))
        array.Write(rain)
        array.SetUnit("mm/day")
        del group, axes, axis, array
    total, _ = period_value(tmp_path, [tmp_path / "rain.nc"], 2003, 2004)
    np.testing.assert_allclose(total, rain.sum(axis=0)[::-1] / 2, rtol=1e-5)


def test_seismic_index_follows_the_attenuation_relation(tmp_path):
    grid = write_tif(tmp_path / "grid.tif", np.zeros((300, 300), np.float32), cell=30)
    to_degrees = osr.CoordinateTransformation(reference(UTM), reference("EPSG:4326"))
    events = [  # date, east of the grid's corner (km), depth, magnitude, weight
        ("2010-12-31", 4, 6, 6.0, 1),
        ("2005-12-31", -90, 20, 7.5, 0.5),
        ("2010-12-31", -101, 10, 8.0, 0),
        ("2011-01-01", 0, 10, 8.0, 0),
    ]
    lines = ["time,latitude,longitude,depth,mag"]
    for day, east, depth, magnitude, _ in events:
        lon, lat, _ = to_degrees.TransformPoint(LEFT + 1000 * east, TOP - 2000)
        lines.append(f"{day}T03:50:40.800Z,{lat},{lon},{depth},{magnitude}")
    (tmp_path / "usgs.csv").write_text("\n".join(lines))
    inputs = {"INPUT": tmp_path / "usgs.csv", "GRID": grid, "OUTPUT": tmp_path / "index.tif"}
    run("seismicindex", START="2001", END="2010", **inputs)
    south, across = (np.indices((300, 300)) + 0.5) * 0.03
    expected = sum(
        weight
        * 10 ** (m - 2 * np.log10(np.sqrt((across - e) ** 2 + (south - 2) ** 2 + d**2)) - 4.1)
        for _, e, d, m, weight in events
    )
    np.testing.assert_allclose(read_tif(inputs["OUTPUT"]), expected, rtol=2e-3)
    with pytest.raises(QgsProcessingException, match="0 of the 4 earthquakes of “usgs” count"):
        run("seismicindex", START="1990", END="1999", **inputs)


def test_an_earthquake_counts_once_but_an_id_may_serve_again(grid, tmp_path):
    def index(*events):
        lines = (f"{number},{day},45.1,15,10,6\n" for number, day in events)
        (tmp_path / "list.csv").write_text(
            "id,time,latitude,longitude,depth,mag\n" + "".join(lines)
        )
        inputs = {"INPUT": tmp_path / "list.csv", "GRID": grid, "OUTPUT": tmp_path / "index.tif"}
        run("seismicindex", START="2001", END="2010", HALF_LIFE=0, **inputs)
        return read_tif(inputs["OUTPUT"])

    first, second = (1, "2003-05-01"), (1, "2004-02-07")
    np.testing.assert_allclose(index(first, first, second), 2 * index(first), rtol=1e-6)
