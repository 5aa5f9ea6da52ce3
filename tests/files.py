"""Write and read test files with GDAL alone, so that tests do not trust the code they test."""

import html
import re

import numpy as np
from osgeo import gdal, gdal_array, ogr, osr

UTM = "EPSG:32633"
LEFT, TOP = 500_000.0, 5_000_000.0


def reference(crs):
    result = osr.SpatialReference()
    result.SetFromUserInput(crs)
    result.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return result


def write_tif(path, values, cell=10.0, crs=UTM, origin=(LEFT, TOP), nodata=None, names=(), unit=""):
    """`values` are (rows, columns) or (bands, rows, columns), and `cell` is one size or two."""
    dataset = gdal.GetDriverByName("GTiff").CreateCopy(
        str(path), gdal_array.OpenArray(np.ascontiguousarray(values))
    )
    dx, dy = np.broadcast_to(cell, 2).tolist()
    dataset.SetGeoTransform((origin[0], dx, 0, origin[1], 0, -dy))
    if crs:
        dataset.SetSpatialRef(reference(crs))
    if nodata is not None:
        dataset.GetRasterBand(1).SetNoDataValue(nodata)
    if unit:
        dataset.GetRasterBand(1).SetUnitType(unit)
    for number, name in enumerate(names, 1):
        dataset.GetRasterBand(number).SetDescription(name)
    dataset.Close()
    return path


def read_tif(path):
    with gdal.Open(str(path)) as dataset:
        return dataset.ReadAsArray()


def read_bands(path):
    """Each band by its description."""
    with gdal.Open(str(path)) as dataset:
        bands = [dataset.GetRasterBand(n + 1) for n in range(dataset.RasterCount)]
        return {band.GetDescription(): band.ReadAsArray() for band in bands}


def write_vector(path, wkts, crs=UTM, **columns):
    types = {"i": ogr.OFTInteger64, "f": ogr.OFTReal}
    with gdal.GetDriverByName("GPKG").CreateVector(str(path)) as dataset:
        kinds = {ogr.CreateGeometryFromWkt(wkt).GetGeometryType() for wkt in wkts if wkt}
        kind = kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown
        layer = dataset.CreateLayer(path.stem, reference(crs) if crs else None, kind)
        for name, values in columns.items():
            given = np.array([value for value in values if value is not None])
            layer.CreateField(ogr.FieldDefn(name, types.get(given.dtype.kind, ogr.OFTString)))
        layer.StartTransaction()
        for row, wkt in enumerate(wkts):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(ogr.CreateGeometryFromWkt(wkt) if wkt else None)
            for name, values in columns.items():
                feature[name] = np.asarray(values[row]).item()
            layer.CreateFeature(feature)
        layer.CommitTransaction()
    return path


def write_points(path, x, y, crs=UTM, **columns):
    return write_vector(
        path, [f"POINT ({a} {b})" for a, b in zip(x, y, strict=True)], crs, **columns
    )


def box(left, bottom, right, top):
    ring = f"{left} {bottom},{right} {bottom},{right} {top},{left} {top},{left} {bottom}"
    return f"POLYGON (({ring}))"


def read_rows(path):
    """Each feature's fields, with its `geometry`."""
    with gdal.OpenEx(str(path), gdal.OF_VECTOR) as dataset:
        return [
            feature.items() | {"geometry": feature.geometry() and feature.geometry().Clone()}
            for feature in dataset.GetLayer(0)
        ]


def report_text(path):
    """What a reader sees of a report."""
    body = path.read_text(encoding="utf-8").partition("<body>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).split())
