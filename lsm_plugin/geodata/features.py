"""Vector features and plain tables, held as columns."""

import struct
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from ..runtime.arrays import Array, Floats
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from . import parsing
from .crs import require_crs, same_crs, spatial_reference, transform_points, transformation
from .faults import reading

POINT_WKB = np.dtype([("order", "u1"), ("type", "<u4"), ("xy", "<f8", 2)])


@dataclass(frozen=True)
class Features:
    """Missing values are NaN, NaT, "" or, for whole numbers and booleans, masked.

    `geometry` is None for a table, (n, 2) coordinates for points (NaN if missing), and otherwise
    an object array of WKB (None if missing).
    """

    name: str
    columns: Mapping[str, Array]
    geometry: Array | None = None
    crs: str = ""
    geometry_type: int = ogr.wkbUnknown  # what a layer with no features is written as
    first_row: int = 1  # of a batch, in its layer

    @classmethod
    def points(cls, name: str, x: Floats, y: Floats, crs: str, /, **columns: Array) -> "Features":
        return cls(name, columns, np.column_stack([x, y]).astype(np.float64), crs)

    @classmethod
    def from_shapes(
        cls, name: str, shapes: Iterable[ogr.Geometry | None], crs: str, /, **columns: Array
    ) -> "Features":
        return cls(name, columns, _wkb_array(shapes), crs)

    @classmethod
    def table(cls, name: str, header: Sequence[str], rows: Sequence[Sequence[Any]]) -> "Features":
        return cls(name, {key: np.array([row[n] for row in rows]) for n, key in enumerate(header)})

    @classmethod
    def concatenate(cls, parts: Sequence["Features"]) -> "Features":
        """Parts with the same columns and CRS, one after another."""
        first = parts[0]
        columns = {key: _concatenate([p.columns[key] for p in parts]) for key in first.columns}
        if first.geometry is None:
            return replace(first, columns=columns)
        points = all(part.are_points for part in parts)
        geometry = np.concatenate([np.array(p.xy).T if points else p.wkb() for p in parts])
        return replace(first, columns=columns, geometry=geometry)

    def __len__(self) -> int:
        return len(
            next(iter(self.columns.values()), ()) if self.geometry is None else self.geometry
        )

    def take(self, rows: Array | slice) -> "Features":
        geometry = None if self.geometry is None else self.geometry[rows]
        columns = {key: values[rows] for key, values in self.columns.items()}
        return replace(self, columns=columns, geometry=geometry)

    def with_columns(self, added: Mapping[str, Array]) -> "Features":
        """With further columns, which replace any of the same name in whatever letter case."""
        taken = set(map(parsing.plain_name, added))
        kept = {k: v for k, v in self.columns.items() if parsing.plain_name(k) not in taken}
        return replace(self, columns={**kept, **added})

    def adding(self, added: Mapping[str, Array]) -> "Features":
        """With further columns. One that had the same name is kept as `input_<name>`."""
        clashes = filter(None, map(self.find, added))
        moved = {f"input_{name}": self.columns[name] for name in clashes}
        return (self.adding(moved) if moved else self).with_columns(added)

    def find(self, *names: str) -> str | None:
        """The first of these columns that exists, whatever its letter case or padding."""
        return parsing.find_name(self.columns, *names)

    def column(self, name: str) -> Array:
        return self.columns[parsing.require_name(self.name, self.columns, name)]

    def numbers(self, name: str) -> Floats:
        """A column as float64, also from text with decimal commas."""
        return parsing.numbers(self.column(name), self._place(name), self.first_row)

    def texts(self, name: str) -> Array:
        """A column as trimmed text, with 3.0 as "3"."""
        return parsing.texts(self.column(name))

    def days(self, name: str) -> tuple[Array, Array]:
        """The first and last day that each date can mean; they differ for a bare year or month."""
        return parsing.days(self.column(name), self._place(name), self.first_row)

    def _place(self, column: str) -> str:
        return tr("Field “{field}” of “{name}”").format(field=column, name=self.name)

    @property
    def are_points(self) -> bool:
        return self.geometry is not None and self.geometry.ndim == 2

    @property
    def xy(self) -> tuple[Floats, Floats]:
        """Coordinates of the points, or of a point on each other shape; NaN where missing."""
        if self.are_points:
            points = self._geometry()
        else:
            with reading(self.name):
                spots = [s and s.PointOnSurface().GetPoint_2D() for s in self.shapes()]
            points = np.array([spot or (np.nan, np.nan) for spot in spots]).reshape(-1, 2)
        return points[:, 0], points[:, 1]

    def wkb(self) -> Array:
        """Each geometry as WKB, or None."""
        if not self.are_points:
            return self._geometry()
        points = self._geometry().tolist()
        packed = [struct.pack("<BI2d", 1, 1, x, y) if x == x else None for x, y in points]
        return np.array(packed, object)

    def shapes(self) -> list[ogr.Geometry | None]:
        """Each geometry made flat, straight-edged and valid; None where missing or empty."""
        with reading(self.name), ogr.ExceptionMgr(useExceptions=False):
            return [_clean(ogr.CreateGeometryFromWkb(wkb)) if wkb else None for wkb in self.wkb()]

    def to_crs(self, crs: str) -> "Features":
        """In another CRS. A geometry that it cannot hold becomes missing."""
        self._geometry()
        if same_crs(require_crs(self.name, self.crs), crs):
            return replace(self, crs=crs)
        if self.are_points:
            geometry = np.column_stack(transform_points(self.crs, crs, *self.xy))
        else:
            transform, shapes = transformation(self.crs, crs), self.shapes()
            with ogr.ExceptionMgr(useExceptions=False):
                geometry = _wkb_array(
                    s if s and not s.Transform(transform) else None for s in shapes
                )
        moved = replace(self, geometry=geometry, crs=crs)
        if len(self) and not moved.located().any() and self.located().any():
            message = tr("No feature of “{name}” can lie in its CRS, {crs}. Assign its true CRS.")
            raise LsmError(
                message.format(name=self.name, crs=spatial_reference(self.crs).GetName())
            )
        return moved

    def located(self) -> Array:
        """Which features have a geometry."""
        geometry = self._geometry()
        return np.isfinite(geometry).all(axis=1) if self.are_points else geometry.astype(bool)

    def require_some(self) -> "Features":
        if not len(self) or (self.geometry is not None and not self.located().any()):
            message = tr(
                "“{name}” has 0 features. Check its filter and selection, or choose another."
            )
            raise LsmError(message.format(name=self.name))
        return self

    def _geometry(self) -> Array:
        if self.geometry is None:
            message = tr(
                "“{name}” is a table with no geometry. Make it a layer first, for example with "
                "Create points layer from table."
            )
            raise LsmError(message.format(name=self.name))
        return self.geometry


def _concatenate(parts: list[Array]) -> Array:
    masked = any(map(np.ma.isMaskedArray, parts))
    return np.ma.concatenate(parts) if masked else np.concatenate(parts)


def _wkb_array(shapes: Iterable[ogr.Geometry | None]) -> Array:
    return np.array([bytes(s.ExportToIsoWkb()) if s else None for s in shapes], object)


def _clean(shape: ogr.Geometry | None) -> ogr.Geometry | None:
    if shape is None or shape.IsEmpty():
        return None
    shape.FlattenTo2D()
    if shape.HasCurveGeometry():
        shape = shape.GetLinearGeometry()
    with gdal.quiet_errors():
        if shape.GetDimension() == 2 and not shape.IsValid():
            shape.CloseRings()
            shape = shape.MakeValid()
    return None if shape is None or shape.IsEmpty() else shape
