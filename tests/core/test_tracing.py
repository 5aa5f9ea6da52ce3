"""Patches of cells as polygons, against GDAL's Polygonize."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal, gdal_array, ogr

from landslide_susceptibility.lsm_plugin.geodata import tracing
from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.grid import Grid
from landslide_susceptibility.lsm_plugin.geodata.vector_writer import write_features
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import LEFT, TOP, UTM, read_rows


def grid_of(codes):
    return Grid(UTM, LEFT, TOP, 30, 20, *codes.shape[::-1])


def in_order(pairs):
    """Each code with its polygon's rings, whichever corner they start at."""
    return sorted((code, shape.Normalize().ExportToWkt()) for code, shape in pairs)


def polygonized(codes):
    raster = gdal_array.OpenArray(codes)
    raster.SetGeoTransform(grid_of(codes).geotransform)
    with gdal.GetDriverByName("GPKG").CreateVector("/vsimem/polygonized.gpkg") as store:
        band, layer = raster.GetRasterBand(1), store.CreateLayer("patches")
        layer.CreateField(ogr.FieldDefn("code", ogr.OFTInteger))
        gdal.Polygonize(band, None, layer, 0)
        found = in_order((patch["code"], patch.geometry()) for patch in layer if patch["code"])
    gdal.Unlink("/vsimem/polygonized.gpkg")
    return found


@settings(max_examples=60)
@given(st.integers(0, 10**6), st.integers(1, 16), st.integers(1, 16), st.integers(2, 4))
def test_polygons_are_valid_and_equal_gdals(seed, height, width, kinds):
    rng = np.random.default_rng(seed)
    codes = rng.choice(kinds, (height, width), p=rng.dirichlet([2] * kinds)).astype(np.uint8)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tracing, "WORDS_AT_ONCE", 100)
        patch.setattr(tracing, "WINDOW_CELLS", 40)
        batches = list(tracing.traced(codes, grid_of(codes), "code", Progress()))
    found = Features.concatenate(batches)
    shapes = list(map(ogr.CreateGeometryFromWkb, found.geometry))
    assert all(shape.IsValid() for shape in shapes)
    assert in_order(zip(found.column("code"), shapes, strict=True)) == polygonized(codes)


def test_no_patch_gives_an_empty_layer_of_polygons(tmp_path):
    codes, path = np.zeros((3, 4), np.uint8), tmp_path / "none.gpkg"
    write_features(path, tracing.traced(codes, grid_of(codes), "code", Progress()))
    assert read_rows(path) == []
    with gdal.OpenEx(str(path)) as dataset:
        assert dataset.GetLayer(0).GetGeomType() == ogr.wkbMultiPolygon
