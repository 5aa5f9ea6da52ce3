import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsProcessingFeedback

from landslide_susceptibility.lsm_plugin.factors.band_dates import date_in, dated_bands
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from tests.files import read_tif, write_tif
from tests.qgis.running import run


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
        ("CHELSAcruts_prec_7_2001_V.1.0", "2001-07"),
        ("CHELSA_bio12_1981-2010_V.2.1", "1981"),
        ("MOD13Q1.061__250m_16_days_NDVI_doy2001032000000_aid0001", "2001-02-01"),
        ("rain_2001_0.05deg", "2001"),
        ("rain_2001_2.5m", "2001"),
        ("rain_2001_07_30s", "2001-07"),
        ("rain_marche_2001", "2001"),
        ("ndvi_2001_decadal", "2001"),
        ("meanJulyTotal2001", "2001-07"),
        ("septrain_2001", "2001-09"),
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


@pytest.mark.parametrize("prefix", ["", "rain_"])
def test_bands_are_dated_by_their_names(prefix, tmp_path):
    names = [f"{prefix}{month}" for month in MONTHS]
    bands = write_tif(tmp_path / "rain.tif", RAIN.reshape(-1, 1, 1), names=names)
    assert period_value(tmp_path, [bands], "2001-03", "2001-05", statistic=0)[0].item() == 40


def test_twelve_bands_are_months_unless_the_name_spans_twelve_years(tmp_path):
    def total(name):
        return period_value(tmp_path, [write_tif(tmp_path / name, RAIN[:12].reshape(-1, 1, 1))])[0]

    assert total("rain_2001.tif").item() == total("rain_2001-2030.tif").item() == 780
    with pytest.raises(QgsProcessingException, match="have no dates"):
        total("rain_2001_2012.tif")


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
        ("mm·day⁻¹", 30.5),
        ("mm/día", 30.5),
        ("mm/24h", 30.5),
        ("[mm/hr]", 732),
        ("kg/(m^2*s)", 732 * 3600),
        ("kg m**-2 s**-1", 732 * 3600),
        ("0.1 mm", 0.1),
        ("0,1 mm", 0.1),
    ],
)
def test_only_rates_are_multiplied_by_the_length_of_a_month(unit, times, tmp_path):
    bands = write_tif(
        tmp_path / "rain.tif", RAIN.reshape(-1, 1, 1), names=map(str, MONTHS), unit=unit
    )
    assert period_value(tmp_path, [bands])[0].item() == pytest.approx(780 * times, rel=0.01)
    assert Stack.open(tmp_path / "period.tif").factors[0].unit == "mm/yr"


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
    rain = np.float32([[700]])
    return [write_tif(folder / f"rain_{day}.tif", rain, unit=unit) for day in dates.split()]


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


YEAR = " ".join(map(str, MONTHS[:12]))


@pytest.mark.parametrize("unit", ["m", "[m]", "metres", "m of water equivalent"])
def test_months_in_metres_may_be_daily_means(unit, tmp_path):
    files = rain_of(tmp_path, YEAR, unit)
    with pytest.raises(QgsProcessingException, match="in ERA5 means m a day"):
        period_value(tmp_path, files)
    assert period_value(tmp_path, files, 2001, 2001, UNIT="m/day")[0].item() == 700 * 365


@pytest.mark.parametrize("unit", ["mm/3-month", "mm/day*10", "mm par jour", "毫米/天"])
def test_a_unit_that_is_not_understood_gets_no_total(unit, tmp_path):
    files = rain_of(tmp_path, YEAR, unit)
    with pytest.raises(QgsProcessingException, match="does not read as an amount or a rate"):
        period_value(tmp_path, files)
    assert period_value(tmp_path, files, statistic=0)[0].item() == 700


def test_imerg_without_a_unit_is_not_taken_for_amounts(tmp_path):
    dates = " ".join(f"3B-MO-GIS.MS.MRG.3IMERG.2001{n:02}01-S000000-E235959" for n in range(1, 13))
    files = rain_of(tmp_path, dates, "")
    with pytest.raises(QgsProcessingException, match="states no unit"):
        period_value(tmp_path, files)
    total, _ = period_value(tmp_path, files, 2001, 2001, UNIT="0.001 mm/hr")
    assert total.item() == pytest.approx(0.7 * 24 * 365)


@pytest.mark.parametrize(
    ("first", "second", "times"),
    [("mm/day", "mm d-1", 365), ("mm", "mm/month", 12), ("", "mm/month", 12), ("kg m-2", "MM", 12)],
)
def test_spellings_of_one_unit_go_together(first, second, times, tmp_path):
    files = rain_of(tmp_path, YEAR, first) + rain_of(tmp_path, "2002-01", second)
    assert period_value(tmp_path, files)[0].item() == 700 * times


def test_scenes_on_the_first_three_days_of_months_keep_their_dates(tmp_path):
    scenes = {"2001-03-01": 1, "2001-06-02": 2, "2001-09-03": 9}
    files = [write_tif(tmp_path / f"{day}.tif", np.float32([[v]])) for day, v in scenes.items()]
    assert period_value(tmp_path, files, 2001, "2001-09-10", statistic=0)[0].item() == 4


def test_rasters_of_different_kinds_are_not_added_up(tmp_path):
    months, year = rain_of(tmp_path, YEAR, "mm"), "2002"
    with pytest.raises(QgsProcessingException, match="others for shorter times"):
        period_value(tmp_path, months + rain_of(tmp_path, year, "mm"))
    with pytest.raises(QgsProcessingException, match="different units: mm, m"):
        period_value(tmp_path, months + rain_of(tmp_path, "2002-01", "m"), statistic=0)
    with pytest.raises(QgsProcessingException, match="different units: mm/day, no unit"):
        period_value(tmp_path, rain_of(tmp_path, YEAR, "") + rain_of(tmp_path, "2002-01", "mm/day"))


def write_netcdf(path, times, rain, unit="mm", since="days since 2001-1-1 0:0:0", calendar=None):
    with gdal.GetDriverByName("netCDF").CreateMultiDimensional(str(path)) as file:
        group, axes = file.GetRootGroup(), []
        for name, units, values in (
            ("time", since, np.float64(times)),
            ("latitude", "degrees_north", np.array([34.0, 34.05])),
            ("longitude", "degrees_east", np.array([73.0, 73.05, 73.1])),
        ):
            axes.append(group.CreateDimension(name, None, None, len(values)))
            axis = group.CreateMDArray(
                name, axes[-1:], gdal.ExtendedDataType.Create(gdal.GDT_Float64)
            )
            axis.Write(values)
            axis.SetUnit(units)
            if name == "time" and calendar:
                text = gdal.ExtendedDataType.CreateString()
                axis.CreateAttribute("calendar", [], text).Write(calendar)
        array = group.CreateMDArray("precip", axes, gdal.ExtendedDataType.Create(gdal.GDT_Float32))
        array.Write(np.ones((len(times), 2, 3), np.float32) * rain)
        array.SetUnit(unit)
        del group, axes, axis, array
    return path


def test_daily_netcdf_gives_the_mean_annual_total(tmp_path):
    rain = np.random.default_rng(0).gamma(0.5, 8, (731, 2, 3)).astype(np.float32)  # 2003 and 2004
    file = write_netcdf(tmp_path / "rain.nc", np.arange(731) + 730, rain, "mm/day")
    total, _ = period_value(tmp_path, [file], 2003, 2004)
    np.testing.assert_allclose(total, rain.sum(axis=0)[::-1] / 2, rtol=1e-5)


def test_netcdf_files_of_one_step_are_years_if_named_so(tmp_path):
    files = [write_netcdf(tmp_path / f"rain_{2001 + n}.nc", [365 * n], 700) for n in (0, 1)]
    assert (period_value(tmp_path, files)[0] == 700).all()


def test_netcdf_months_are_not_taken_for_days(tmp_path):
    starts = (MONTHS[:12].astype("datetime64[D]") - np.datetime64("2001-01-01")).astype(int)
    months = write_netcdf(tmp_path / "months.nc", starts, 100)
    days = write_netcdf(tmp_path / "days.nc", np.arange(365, 730), 3)
    with pytest.raises(QgsProcessingException, match="others for shorter times"):
        period_value(tmp_path, [months, days])


def test_hours_are_to_be_summed_up_first(tmp_path):
    file = write_netcdf(tmp_path / "rain.nc", range(48), 1, since="hours since 2001-01-01")
    with pytest.raises(QgsProcessingException, match="Sum them up to one a day"):
        period_value(tmp_path, [file])


@pytest.mark.parametrize(
    ("since", "calendar", "time", "day"),
    [
        ("hours since 1-1-1 00:00:0.0", None, 17067072, "1948-01-01"),  # NCEP's reanalysis begins
        ("days since 1582-10-04", "standard", 1, "1582-10-15"),
        ("days since 0001-01-01", "proleptic_gregorian", 730119, "2000-01-01"),
        ("seconds since 1970-01-01 00:00:00 UTC", "julian", 978307200, "2001-01-01"),
        ("months since 1960-01-01", "360", 492.5, "2001-01-01"),
        ("days since 2001-01-01", "noleap", 1, None),
        ("days since 1800-01-01", "julian", 1, None),
        ("days since 0000-01-01", None, 730852, None),
        ("days since 2001-01-01", None, 1e30, None),
    ],
)
def test_time_axes_follow_their_calendar(since, calendar, time, day, tmp_path):
    stack = Stack.open(write_netcdf(tmp_path / "rain.nc", [time], 1, "mm", since, calendar))
    if day:
        assert str(dated_bands(stack)[0][0]) == day
    else:
        with pytest.raises(LsmError, match="Convert its time axis"):
            dated_bands(stack)
