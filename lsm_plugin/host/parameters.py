"""Parameters that hold plain values."""

import math
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import Any, override

from qgis.core import (
    Qgis,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFile,
    QgsProcessingParameterMatrix,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterPoint,
    QgsProcessingParameterString,
)

from ..geodata import extent
from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from .call import Call, Input
from .layer_sources import crs_text

DEFAULT_SEED = 42


class _Bounded[N: float](Input[N]):
    kind: Qgis.ProcessingNumberParameterType
    least: float
    most: float

    def __init__(
        self,
        label: str,
        about: str,
        default: N | None = None,
        least: N | None = None,
        most: N | None = None,
    ) -> None:
        super().__init__(label, about)
        self.default = default
        self.least = self.least if least is None else least
        self.most = self.most if most is None else most

    @override
    def define(self) -> QgsProcessingParameterNumber:
        limits = {"minValue": self.least, "maxValue": self.most}
        return QgsProcessingParameterNumber(
            self.name, self.label, self.kind, self.default, **limits
        )


class Number(_Bounded[float]):
    """Say the unit in the label: "Radius (m)"."""

    kind = Qgis.ProcessingNumberParameterType.Double
    least, most = -sys.float_info.max, sys.float_info.max

    @override
    def read(self, call: Call) -> float:
        value = call.get("Double", self.name)
        if value != value:
            raise LsmError(tr("“{label}” is not a number. Give one.").format(label=self.label))
        return value


class Integer(_Bounded[int]):
    kind = Qgis.ProcessingNumberParameterType.Integer
    least, most = 0, 2**31 - 1

    @override
    def read(self, call: Call) -> int:
        return call.get("Int", self.name)


def seed() -> Integer:
    about = tr("The same seed and inputs give the same result.")
    return Integer(tr("Random seed"), about, DEFAULT_SEED).advanced()


class Flag(Input[bool]):
    def __init__(self, label: str, about: str, default: bool = False) -> None:
        super().__init__(label, about)
        self.default = default

    @override
    def define(self) -> QgsProcessingParameterBoolean:
        return QgsProcessingParameterBoolean(self.name, self.label, self.default)

    @override
    def read(self, call: Call) -> bool:
        return call.get("Boolean", self.name)


class Text(Input[str]):
    """Trimmed. With `default=""` it may be left empty."""

    def __init__(self, label: str, about: str, default: str | None = None) -> None:
        super().__init__(label, about)
        self.default = default

    @override
    def define(self) -> QgsProcessingParameterString:
        may_be_empty = self.default == ""
        return QgsProcessingParameterString(
            self.name, self.label, self.default or None, optional=may_be_empty
        )

    @override
    def read(self, call: Call) -> str:
        if isinstance(given := call.given(self.name), list):
            return ",".join(map(str, given))
        return call.get("String", self.name).strip() or self.default or ""


def listed_numbers(label: str, text: str) -> tuple[float, ...]:
    """The numbers in a text. Between semicolons, a comma is a decimal mark."""
    words = re.split(r"[;,\s]+", text.replace(",", ".") if ";" in text else text)
    with suppress(ValueError):
        numbers = tuple(float(word) for word in words if word)
        if all(map(math.isfinite, numbers)):
            return numbers
    message = tr("{label}: “{text}” are not all numbers. Write them as 0.2, 0.4, 0.6, 0.8.")
    raise LsmError(message.format(label=label, text=text))


def factor_name(default: str) -> Text:
    about = tr("What the factor is called in stacks, models and reports.")
    return Text(tr("Factor name"), about, default)


class Choice[E: IntEnum](Input[E]):
    """`options` gives each member of the enum its label. The members count from 0."""

    def __init__(
        self, label: str, about: str, options: dict[E, str], default: E | None = None
    ) -> None:
        super().__init__(label, about)
        self.options = dict(sorted(options.items()))
        self.default = min(options) if default is None else default

    @override
    def define(self) -> QgsProcessingParameterEnum:
        labels, default = (
            list(self.options.values()),
            None if self.is_optional else int(self.default),
        )
        return QgsProcessingParameterEnum(self.name, self.label, labels, False, default)

    @override
    def read(self, call: Call) -> E:
        return list(self.options)[call.get("Enum", self.name)]

    @override
    def shown(self, value: E) -> str:
        return f"{int(value)} ({self.options[value]})"


class Choices[E: IntEnum](Input[list[E]]):
    def __init__(
        self, label: str, about: str, options: dict[E, str], default: Sequence[E] = ()
    ) -> None:
        super().__init__(label, about)
        self.options, self.default = dict(sorted(options.items())), default

    @override
    def define(self) -> QgsProcessingParameterEnum:
        labels, default = list(self.options.values()), [int(member) for member in self.default]
        return QgsProcessingParameterEnum(self.name, self.label, labels, True, default or None)

    @override
    def read(self, call: Call) -> list[E]:
        return [list(self.options)[n] for n in dict.fromkeys(call.get("Enums", self.name))]

    @override
    def shown(self, value: list[E]) -> str:
        return ", ".join(f"{int(member)} ({self.options[member]})" for member in value)


class Matrix(Input[list[tuple[str, ...]]]):
    """Rows of text, without the empty ones. It may be left empty."""

    def __init__(self, label: str, about: str, headers: Sequence[str]) -> None:
        super().__init__(label, about)
        self.headers = list(headers)

    @override
    def define(self) -> QgsProcessingParameterMatrix:
        return QgsProcessingParameterMatrix(
            self.name, self.label, 1, False, self.headers, optional=True
        )

    @override
    def read(self, call: Call) -> list[tuple[str, ...]]:
        given = call.given(self.name) or []
        # Split here, since QGIS would turn the text "1" into 1.0.
        cells = [
            _cell(cell) for cell in _flat(given.split(",") if isinstance(given, str) else given)
        ]
        width = len(self.headers)
        if any(cells) and len(cells) % width:
            message = tr("“{label}” has {count} values, but needs rows of {width}: {headers}.")
            headers = ", ".join(self.headers)
            raise LsmError(
                message.format(label=self.label, count=len(cells), width=width, headers=headers)
            )
        rows = (tuple(cells[start : start + width]) for start in range(0, len(cells), width))
        return [row for row in rows if any(row)]

    @override
    def shown(self, value: list[tuple[str, ...]]) -> str:
        return ",".join(cell for row in value for cell in row)


def _flat(cells: Any) -> list[Any]:
    return [c for cell in cells for c in _flat(cell)] if isinstance(cells, list) else [cells]


def _cell(value: Any) -> str:
    return "" if hasattr(value, "isNull") or value is None else str(value).strip()


class Extent(Input[extent.Extent]):
    @override
    def define(self) -> QgsProcessingParameterExtent:
        return QgsProcessingParameterExtent(self.name, self.label)

    @override
    def read(self, call: Call) -> extent.Extent:
        box, crs = call.get("Extent", self.name), crs_text(call.get("ExtentCrs", self.name))
        return extent.Extent(box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum(), crs)

    @override
    def shown(self, value: extent.Extent) -> str:
        return f"{value.left},{value.right},{value.bottom},{value.top} [{value.crs}]"


class Point(Input[tuple[float, float, str]]):
    """x, y and the CRS, which is empty if the user named none."""

    @override
    def define(self) -> QgsProcessingParameterPoint:
        return QgsProcessingParameterPoint(self.name, self.label)

    @override
    def read(self, call: Call) -> tuple[float, float, str]:
        point = call.get("Point", self.name)
        return point.x(), point.y(), crs_text(call.get("PointCrs", self.name))


class Crs(Input[str]):
    @override
    def define(self) -> QgsProcessingParameterCrs:
        return QgsProcessingParameterCrs(self.name, self.label)

    @override
    def read(self, call: Call) -> str:
        if crs := crs_text(call.get("Crs", self.name)):
            return crs
        message = tr("“{value}” is not a known CRS. Give one such as EPSG:4326.")
        raise LsmError(message.format(value=call.given(self.name)))


class File(Input[Path]):
    """An existing file, or a folder if `file_filter` is None."""

    def __init__(self, label: str, about: str, file_filter: str | None) -> None:
        super().__init__(label, about)
        self.file_filter = file_filter

    @override
    def define(self) -> QgsProcessingParameterFile:
        kinds = Qgis.ProcessingFileParameterBehavior
        kind = kinds.Folder if self.file_filter is None else kinds.File
        return QgsProcessingParameterFile(self.name, self.label, kind, fileFilter=self.file_filter)

    @override
    def read(self, call: Call) -> Path:
        return _existing(call, call.get("File", self.name))


def model_file(label: str, about: str) -> File:
    return File(label, about, model_filter())


def model_filter() -> str:
    return tr("Susceptibility models") + " (*.lsm)"


class Files(Input[list[Path]]):
    """Files that QGIS need not be able to open as layers."""

    @override
    def define(self) -> QgsProcessingParameterMultipleLayers:
        kind = Qgis.ProcessingSourceType.File
        return QgsProcessingParameterMultipleLayers(self.name, self.label, kind)

    @override
    def read(self, call: Call) -> list[Path]:
        return [_existing(call, path) for path in call.get("FileList", self.name)]

    @override
    def shown(self, value: list[Path]) -> str:
        return "; ".join(map(str, value))


def _existing(call: Call, path: str) -> Path:
    if not (path and Path(path).exists()):  # a skipped output of an earlier step is empty
        raise LsmError(tr("“{path}” does not exist. Check its name.").format(path=path))
    call.reads(path, Path(path).name)
    return Path(path)
