"""Class maps that another program made: reversed, or without their top class."""

import numpy as np
import pytest
from osgeo import gdal

from landslide_susceptibility.lsm_plugin.geodata.sources import VectorSource
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.geodata.vector_reader import read_features
from landslide_susceptibility.lsm_plugin.maps.change import compare_maps
from landslide_susceptibility.lsm_plugin.maps.class_key import levels_of
from landslide_susceptibility.lsm_plugin.maps.map_validation import validate_map
from landslide_susceptibility.lsm_plugin.maps.options import Scheme
from landslide_susceptibility.lsm_plugin.maps.zonal import summarise_zones
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from landslide_susceptibility.lsm_plugin.training.training import train
from landslide_susceptibility.lsm_plugin.validation.options import Plan
from landslide_susceptibility.lsm_plugin.workflows.sheet_content import legend_labels
from tests import scenes
from tests.files import LEFT, TOP, box, write_tif, write_vector

INDEX, INVENTORY = scenes.fields(0)[0], scenes.inventory_at(scenes.on_slopes(0))
CODES = np.digitize(INDEX, [-1, 0, 1, 2]) + 1
FIVE = ["Very Low", "Low", "Moderate", "High", "Very High"]


@pytest.fixture
def classes(tmp_path):
    def write(name, codes, labels=()):
        path = write_tif(tmp_path / f"{name}.tif", np.uint8(codes), scenes.CELL, nodata=0)
        table = gdal.RasterAttributeTable()
        table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
        table.CreateColumn("Class", gdal.GFT_String, gdal.GFU_Generic)
        for row, label in enumerate(labels):
            table.SetValueAsInt(row, 0, row + 1)
            table.SetValueAsString(row, 1, label)
        with gdal.Open(str(path), gdal.GA_Update) as dataset:
            dataset.GetRasterBand(1).SetDefaultRAT(table if labels else None)
        return Stack.open(path)

    return write


@pytest.fixture
def summarised(tmp_path):
    path = write_vector(tmp_path / "zone.gpkg", [box(LEFT, TOP - 5000, LEFT + 5000, TOP)])
    zones = read_features(VectorSource(path))
    return lambda index, classes=None: summarise_zones(index, zones, Progress(), classes)


def validated(stack, progress):
    return validate_map(stack, INVENTORY, None, None, Scheme(), 0, progress).headline


@pytest.mark.parametrize(
    "labels",
    [
        "1_VeryLow,2_Low,3_Medium,4_High,5_VeryHigh",
        "Muy baja,Baja,Media,Alta,MUY ALTA",
        "très faible,faible,moyen,élevé,très élevé",
        "极低易发区,低易发区,中易发区,高易发区,极高易发区",
    ],
)
def test_labels_are_understood_and_other_words_are_not(labels):
    words = [*labels.split(","), "Highlands", "Water", "Flow"]
    assert levels_of(dict(enumerate(words))) == dict(enumerate([-2, -1, 0, 1, 2]))


def test_every_reader_refuses_labels_that_fall(classes, summarised):
    backwards, plain = classes("theirs", 6 - CODES, FIVE[::-1]), classes("plain", CODES)
    for read in (
        lambda: validated(backwards, Progress()),
        lambda: compare_maps(plain, backwards, None, Progress()),
        lambda: summarised(plain, backwards),
        lambda: summarised(backwards),
        lambda: legend_labels(backwards, None, Progress()),
    ):
        with pytest.raises(LsmError, match="In “theirs”, 1 is “Very High” and 2 is “High”"):
            read()


def test_without_labels_the_other_inputs_give_a_reversed_map_away(classes, summarised, tmp_path):
    backwards, right = classes("theirs", 6 - CODES), classes("right", CODES, FIVE)
    validated(backwards, progress := Progress())
    compare_maps(right, backwards, None, progress)
    assert ["runs the other way" in warning for warning in progress.warnings] == [True, True]
    with pytest.raises(LsmError, match="“theirs” is low where “right” is high"):
        summarised(right, backwards)
    table = scenes.table_of(scenes.stack_of(tmp_path, 0), INVENTORY)
    model = train(table, scenes.LOGISTIC, Plan(0)).model
    with pytest.raises(LsmError, match="landslides lie in the low classes of “theirs”"):
        legend_labels(backwards, model, Progress())
    assert legend_labels(classes("plain", CODES), model, Progress())[1] == "Very low"


@pytest.mark.parametrize("listed", [4, 5])
def test_a_map_without_its_top_class_keeps_its_names(listed, classes, summarised):
    short, whole = classes("short", CODES.clip(1, 4), FIVE[:listed]), classes("all", CODES, FIVE)
    table = validated(short, Progress()).classes
    assert table.labels[table.low] == ["Very Low", "Low"]
    assert summarised(short).labels == summarised(whole, short).labels == FIVE[:listed]
    assert list(legend_labels(short, None, Progress()).values()) == FIVE[:listed]
    assert compare_maps(short, whole, None, Progress()).labels == FIVE


def test_maps_whose_codes_mean_other_things_are_not_compared(classes):
    lower = classes("lower", CODES.clip(1, 4), FIVE[:4])
    with pytest.raises(LsmError, match="Class 1 is “Very Low” in “lower” and “Low” in “upper”"):
        compare_maps(lower, classes("upper", CODES.clip(2, 5) - 1, FIVE[1:]), None, Progress())


@pytest.mark.parametrize(
    "labels",
    [
        ("geringe Gefährdung", "mittlere Gefährdung", "hohe Gefährdung"),
        ("Lowest", "Lower", "Moderate", "Higher", "Highest"),
        ("不易发", "低易发", "中易发", "高易发"),
    ],
)
def test_inflected_labels_keep_their_order(labels):
    levels = list(levels_of(dict(enumerate(labels))).values())
    assert levels == sorted(set(levels))
    assert len(levels) == len(labels)
