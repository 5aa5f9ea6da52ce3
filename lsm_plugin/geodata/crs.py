"""Coordinate systems, held as text that GDAL reads, and what their units are on the ground."""

import struct
from contextlib import AbstractContextManager
from functools import lru_cache

import numpy as np
from osgeo import gdal, ogr, osr

from ..runtime.arrays import Floats
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from .faults import gdal_errors

# Projections truer than this, such as UTM, are taken at face value, as gdaldem takes them.
SCALE_TOLERANCE = 0.002
FEW_POINTS, POINTS_AT_ONCE = 100, 200_000


def _projecting() -> AbstractContextManager[None]:
    return gdal_errors(tr("Could not convert between the layers' CRSs. Check each layer's CRS."))


def require_crs(name: str, crs: str) -> str:
    if not crs:
        message = tr("“{name}” has no CRS. Set one with Assign projection, or in its properties.")
        raise LsmError(message.format(name=name))
    return crs


def spatial_reference(crs: str) -> osr.SpatialReference:
    """GDAL's object for a WKT or an `EPSG:` code, with x as easting or longitude."""
    with _projecting():
        reference = osr.SpatialReference()
        reference.SetFromUserInput(crs)
        reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


def horizontal(crs: str) -> osr.SpatialReference:
    reference = spatial_reference(crs)
    if reference.IsCompound():
        reference.StripVertical()
    return reference


def as_wkt(reference: osr.SpatialReference | None) -> str:
    return reference.ExportToWkt(["FORMAT=WKT2"]) if reference else ""


@lru_cache(256)
def same_crs(first: str, second: str) -> bool:
    """Whether two CRSs put a point in the same place on the map."""
    return first == second or bool(
        first and second and horizontal(first).IsSame(horizontal(second))
    )


def transformation(source: str, target: str) -> osr.CoordinateTransformation:
    with _projecting():
        return osr.CoordinateTransformation(horizontal(source), horizontal(target))


def transform_points(source: str, target: str, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The points in another CRS; NaN for those that it cannot hold."""
    if same_crs(source, target):
        return x, y
    transform = transformation(source, target)
    points = np.column_stack([np.ravel(x), np.ravel(y)]).astype(np.float64)
    with osr.ExceptionMgr(useExceptions=False):
        for start in range(0, len(points), POINTS_AT_ONCE):
            part = points[start : start + POINTS_AT_ONCE]
            part[:] = _transformed(part, transform)
    points[~np.isfinite(points).all(axis=1)] = np.nan
    return points[:, 0].reshape(np.shape(x)), points[:, 1].reshape(np.shape(y))


def _transformed(points: Floats, transform: osr.CoordinateTransformation) -> Floats:
    """As one line, which spares making a Python object of each point; if any fails, one by one."""
    if len(points) > FEW_POINTS and np.isfinite(points).all():
        head = struct.pack("<BII", 1, ogr.wkbLineString, len(points))
        with ogr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
            line = ogr.CreateGeometryFromWkb(head + points.astype("<f8").tobytes())
            failed = line.Transform(transform)
            gdal.ErrorReset()
            if not failed and line.GetPointCount() == len(points):
                moved = line.ExportToIsoWkb(ogr.wkbNDR)
                return np.frombuffer(moved, "<f8", offset=len(head)).reshape(-1, 2)
    return np.array(transform.TransformPoints(points.tolist()))[:, :2]


def ground_axes(crs: str, x: Floats, y: Floats) -> Floats:
    """Metres east and north (axis 0) for one unit of x and of y (axis 1), at each point."""
    reference = horizontal(crs)
    if reference.IsLocal():
        return np.multiply.outer(np.eye(2) * reference.GetLinearUnits(), np.ones(np.shape(x)))
    globe = reference.CloneGeogCS()
    radians, step = globe.GetAngularUnits(), 1e-5 if reference.IsGeographic() else 1.0
    xs, ys = np.array([x + step, x, x - step, x]), np.array([y, y + step, y, y - step])
    lon, lat = np.multiply(transform_points(crs, as_wkt(globe), xs, ys), radians)
    major, squashing = globe.GetSemiMajor(), (globe.GetSemiMinor() / globe.GetSemiMajor()) ** 2
    middle = lat.mean(axis=0)
    bulge = 1 - (1 - squashing) * np.sin(middle) ** 2
    turn = (lon[:2] - lon[2:] + np.pi) % (2 * np.pi) - np.pi
    east = turn * major * np.cos(middle) / np.sqrt(bulge)
    north = (lat[:2] - lat[2:]) * major * squashing / bulge**1.5
    return np.array([east, north]) / (2 * step)


def true_unit(crs: str, axes: Floats) -> float | None:
    """Metres in the CRS's unit, if that holds on the ground wherever `axes` were measured."""
    reference = horizontal(crs)
    matrices = np.moveaxis(axes.reshape(2, 2, -1), -1, 0)
    matrices = matrices[np.isfinite(matrices).all(axis=(1, 2))]
    scales = np.linalg.svd(matrices, compute_uv=False) / reference.GetLinearUnits()
    if reference.IsGeographic() or np.any(abs(scales - 1) > SCALE_TOLERANCE):
        return None
    return float(reference.GetLinearUnits())


def metric_crs(crs: str, x: Floats, y: Floats) -> str:
    """A CRS in which plain distances among these points are metres on the ground.

    It is the given one where that is so, and otherwise an equal-area projection centred on them.
    """
    known = np.isfinite(x) & np.isfinite(y)
    if not known.any():
        return crs
    xs, ys = np.meshgrid(*(np.linspace(v[known].min(), v[known].max(), 3) for v in (x, y)))
    if true_unit(crs, ground_axes(crs, xs, ys)) == 1:
        return crs
    local = horizontal(crs)
    with _projecting():
        if not local.IsLocal():
            local = local.CloneGeogCS()
            lon, lat = transform_points(crs, "EPSG:4326", xs[1, 1:2], ys[1, 1:2])
            local.SetLAEA(float(lat[0]), float(lon[0]), 0, 0)
        local.SetLinearUnits("metre", 1)
    return as_wkt(local)
