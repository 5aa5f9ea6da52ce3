"""Tables as people save them: a title above the header, empty rows, any separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from .features import Features
from .parsing import texts
from .sources import VectorSource
from .truncation import cut_short

SHEET_DRIVERS = ("XLSX", "XLS", "ODS")
DELIMITED = (".csv", ".tsv", ".psv", ".txt")
# Of two that split the rows equally well the earlier wins, since commas also mark decimals.
SEPARATORS = {"\t": "TAB", ";": "SEMICOLON", "|": "PIPE", ",": "COMMA"}
HEAD_BYTES, HEAD_ROWS, TAIL_BYTES = 2**18, 60, 2**14
SNIFFED_BYTES = 2**16  # of a line; the csv module refuses a cell of twice as many
TOTALS = ("total", "totals", "grand total", "sum", "total general", "suma", "合计", "总计")
FILLERS = "-–—` "  # a row of nothing else holds no data


def open_delimited(source: VectorSource) -> gdal.Dataset | None:
    """A delimited text file opened from its header on; None for any other file."""
    if Path(source.path).suffix.lower() not in DELIMITED:
        return None
    with gdal.VSIFile(str(source.path), "rb") as file:
        head = file.read(HEAD_BYTES)
        is_long = len(head) == HEAD_BYTES
        tail = b""
        if not (is_long and str(source.path).startswith("/vsizip/")):  # it would all be unpacked
            file.seek(max(gdal.VSIStatL(str(source.path)).size - TAIL_BYTES, 0))
            tail = file.read(TAIL_BYTES)
    if not head.strip() or b"\0" in head:  # GDAL would cut the line there
        message = tr("“{name}” is empty, or is not plain text. Save it as CSV in UTF-8.")
        raise LsmError(message.format(name=source.name))
    lines = head.splitlines(keepends=True)[:HEAD_ROWS]
    text = [line[:SNIFFED_BYTES].decode("utf-8-sig", errors="replace") for line in lines]
    splits = {mark: [next(csv.reader([t], delimiter=mark)) for t in text] for mark in SEPARATORS}
    mark = max(SEPARATORS, key=lambda mark: _regularity(splits[mark]))
    ending = tail.decode(errors="replace").splitlines()[1:]
    last_rows = [next(csv.reader([line], delimiter=mark)) for line in ending]
    _require_no_total(source.name, last_rows)
    if is_long:
        _require_whole_ending(source.name, tail, last_rows)
    offset = [0, *accumulate(map(len, lines))][header_row(splits[mark])]
    path = f"/vsisubfile/{offset},{source.path}" if offset else source.path
    options = [*source.options, "HEADERS=YES", f"SEPARATOR={SEPARATORS[mark]}"]
    return gdal.OpenEx(f"CSV:{path}", gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR, open_options=options)


def estimated_rows(source: VectorSource) -> int:
    """Of a long delimited file, which GDAL would read to its end to count; 0 for any other."""
    if Path(source.path).suffix.lower() not in DELIMITED:
        return 0
    with gdal.VSIFile(str(source.path), "rb") as file:
        head = file.read(HEAD_BYTES)
    is_long = len(head) == HEAD_BYTES
    return head.count(b"\n") * gdal.VSIStatL(str(source.path)).size // HEAD_BYTES if is_long else 0


def _require_whole_ending(name: str, tail: bytes, rows: list[list[str]]) -> None:
    """A broken download stops in zeros, or inside a row where all the others are full."""
    if tail.endswith(b"\0"):
        raise cut_short(name)
    widths = {len(row) for row in rows[:-1]}
    if not tail.endswith((b"\n", b"\r", b'"')) and len(widths) == 1 < len(rows[-1]) < min(widths):
        remedy = tr("If its short last row is whole, end that with a line break.")
        raise LsmError(f"{cut_short(name)} {remedy}")


def _regularity(rows: list[list[str]]) -> int:
    """How many rows have the commonest number of cells, if that is more than one."""
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def header_row(rows: Sequence[Sequence[str]]) -> int:
    """The first row that is nearly as full as the table's rows are."""
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    usual = np.median([count for count in filled if count] or [0])
    notes = [bool(row) and row[0].startswith(("# ", "sep=")) for row in rows]
    # R and pandas give their row numbers no heading, which leaves 2 of 3 in a narrow table.
    headings = [
        n + (n == 2 == usual - 1 and not row[0]) for n, row in zip(filled, rows, strict=True)
    ]
    full = (n for n, count in enumerate(headings) if count > 0.7 * usual and not notes[n])
    return next(full, 0)


def sheet_data(sheet: Features) -> Features:
    """The rows of a spreadsheet that hold data, under their header."""
    sheet = without_empty_rows(_without_title(sheet))
    _require_no_total(sheet.name, _as_words(sheet, slice(-HEAD_ROWS, None)))
    return sheet


def _as_words(sheet: Features, rows: slice) -> list[list[str]]:
    columns = [texts(column[rows]).tolist() for column in sheet.columns.values()]
    return list(map(list, zip(*columns, strict=True)))


def _without_title(sheet: Features) -> Features:
    """A spreadsheet whose header GDAL did not find, with its columns named and its title gone."""
    names = ["" if re.fullmatch(r"Field\d+", name) else name for name in sheet.columns]
    rows = [names, *_as_words(sheet, slice(HEAD_ROWS))]
    header = header_row(rows)
    pairs = zip(rows[header], sheet.columns.items(), strict=True)
    return replace(sheet, columns={new or old: values[header:] for new, (old, values) in pairs})


def _require_no_total(name: str, last_rows: Iterable[Sequence[str]]) -> None:
    """Its sums would be read as one more row of data."""
    words = ([word for cell in row if (word := cell.strip(f"{FILLERS}:"))] for row in last_rows)
    heads = [row[0] for row in words if row]
    # A word that other rows begin with too is a class, such as total damage.
    if heads and heads[-1].casefold() in TOTALS and heads.count(heads[-1]) == 1:
        message = tr(
            "The last row of “{name}” is a sum of the others (“{label}”). Delete it or, if it is "
            "data, move it up."
        )
        raise LsmError(message.format(name=name, label=heads[-1]))


def without_empty_rows(table: Features) -> Features:
    empty = np.ones(len(table), bool) if table.geometry is None else ~table.located()
    for column in table.columns.values():
        if empty.any():
            rows = np.flatnonzero(empty)
            empty[rows] = np.char.strip(texts(column[rows]), FILLERS) == ""
    return table.take(~empty) if empty.any() else table
