"""Class labels and colours in raster attribute tables."""

from collections.abc import Mapping

from osgeo import gdal

from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from .palette import rgb
from .parsing import plain_text

VALUE_COLUMNS = ("value", "code", "class", "id")
LABEL_COLUMNS = ("label", "class_name", "classname", "name", "class", "description")


def read_labels(band: gdal.Band, column: str = "") -> dict[int, str]:
    """Labels by code, from `column` if the table has it, and otherwise from the likeliest one."""
    table = band.GetDefaultRAT()
    if table is None:
        return {code: name for code, name in enumerate(band.GetCategoryNames() or []) if name}
    columns, rows = range(table.GetColumnCount()), range(table.GetRowCount())
    texts = [n for n in columns if table.GetTypeOfCol(n) == gdal.GFT_String]
    numbers = [n for n in columns if n not in texts]
    value = _choose(table, numbers, gdal.GFU_MinMax, VALUE_COLUMNS)
    label = _choose(table, list(columns), None, (column.casefold(),))
    if label is None:
        label = _choose(table, texts, gdal.GFU_Name, LABEL_COLUMNS)
    if label is None and not texts:
        return {}
    codes = rows if value is None else [table.GetValueAsInt(row, value) for row in rows]
    names = [table.GetValueAsString(row, texts[0] if label is None else label) for row in rows]
    return {code: name for code, name in zip(codes, map(plain_text, names), strict=True) if name}


def column_names(band: gdal.Band) -> list[str]:
    table = band.GetDefaultRAT()
    return [table.GetNameOfCol(n) for n in range(table.GetColumnCount())] if table else []


def require_column(column: str, present: list[str]) -> None:
    if column and column.casefold() not in map(str.casefold, present):
        message = tr(
            "No attribute table has a column “{column}”. Choose one of these, or none: {present}."
        )
        raise LsmError(message.format(column=column, present=", ".join(dict.fromkeys(present))))


def _choose(
    table: gdal.RasterAttributeTable, among: list[int], usage: int | None, names: tuple[str, ...]
) -> int | None:
    used = [n for n in among if table.GetUsageOfCol(n) == usage]
    named = [n for name in names for n in among if table.GetNameOfCol(n).casefold() == name]
    return next(iter([n for n in named if n in used] + named + used), None)


def write_attribute_table(
    band: gdal.Band, labels: Mapping[int, str], colours: Mapping[int, str] | None
) -> None:
    table = gdal.RasterAttributeTable()
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Label", gdal.GFT_String, gdal.GFU_Name)
    for row, code in enumerate(sorted(colours or labels)):
        table.SetValueAsInt(row, 0, code)
        table.SetValueAsString(row, 1, labels.get(code, str(code)))
    if colours:
        palette = gdal.ColorTable()
        for name, usage in (
            ("Red", gdal.GFU_Red),
            ("Green", gdal.GFU_Green),
            ("Blue", gdal.GFU_Blue),
        ):
            table.CreateColumn(name, gdal.GFT_Integer, usage)
        for row, code in enumerate(sorted(colours)):
            palette.SetColorEntry(code, rgb(colours[code]))
            for column, level in enumerate(rgb(colours[code]), 2):
                table.SetValueAsInt(row, column, level)
        band.SetColorTable(palette)
    band.SetDefaultRAT(table)
