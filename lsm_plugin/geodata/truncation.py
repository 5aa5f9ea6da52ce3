"""Truncated files whose libraries would read the missing part as zeros."""

from math import prod
from pathlib import Path
from typing import BinaryIO

from ..runtime.errors import LsmError
from ..runtime.i18n import tr

SQLITE = b"SQLite format 3\0"
# Bytes in a count and in an offset, by the first bytes of a NetCDF file.
WIDTHS = {b"CDF\x01": (4, 4), b"CDF\x02": (4, 8), b"CDF\x05": (8, 8)}
VALUE_BYTES = dict(enumerate((1, 1, 2, 4, 4, 8, 1, 2, 4, 8, 8), 1))  # by the type's code


def require_whole(path: Path) -> None:
    """Anything but a classic NetCDF file or a GeoPackage passes."""
    try:
        with path.open("rb") as file:
            is_cut = _is_cut(file, path.stat().st_size)
    except EOFError:
        is_cut = True
    except (OSError, ValueError, LookupError, OverflowError):
        return  # GDAL reports what cannot be read
    if is_cut:
        raise cut_short(path.name)


def _is_cut(file: BinaryIO, size: int) -> bool:
    if widths := WIDTHS.get(magic := file.read(4)):
        return _Header(file, *widths).end_of_data() > size
    if magic + file.read(12) == SQLITE:  # it notices missing pages, but not a part of one
        return size % max(int.from_bytes(file.read(2)), 512) > 0
    return False


def cut_short(name: str) -> LsmError:
    return LsmError(tr("“{name}” is cut short. Copy or download it again.").format(name=name))


class _Header:
    """That of the NetCDF Classic Format Specification, with its 64-bit variants."""

    def __init__(self, file: BinaryIO, count_bytes: int, offset_bytes: int) -> None:
        self._file, self._count_bytes, self._offset_bytes = file, count_bytes, offset_bytes

    def end_of_data(self) -> int:
        records = self._number()
        if records == 256**self._count_bytes - 1:  # streamed, so that their number is not stated
            records = 0
        lengths = [self._dimension() for _ in self._items()]
        self._skip_attributes()
        variables = [self._variable(lengths) for _ in self._items()]
        slabs = [size for _, size, by_record in variables if by_record]
        record = slabs[0] if len(slabs) == 1 else sum(map(_padded, slabs))
        ends = (
            start + size + by_record * (records - 1) * record
            for start, size, by_record in variables
            if records or not by_record
        )
        return max(ends, default=0)

    def _dimension(self) -> int:
        """Its length, which is 0 for that of the records."""
        self._skip_values(1)
        return self._number()

    def _variable(self, lengths: list[int]) -> tuple[int, int, bool]:
        """Its offset, its bytes (in one record, if it has records), and whether it has."""
        self._skip_values(1)
        shape = [lengths[self._number()] for _ in range(self._number())]
        self._skip_attributes()
        size = VALUE_BYTES[self._number(4)] * prod(filter(None, shape))
        self._number()  # the stated size, which overflows for a large variable
        return self._number(self._offset_bytes), size, 0 in shape

    def _skip_attributes(self) -> None:
        for _ in self._items():
            self._skip_values(1)
            self._skip_values(VALUE_BYTES[self._number(4)])

    def _skip_values(self, bytes_each: int) -> None:
        self._file.seek(_padded(self._number() * bytes_each), 1)

    def _items(self) -> range:
        self._number(4)  # the kind of list
        return range(self._number())

    def _number(self, width: int = 0) -> int:
        width = width or self._count_bytes
        if len(stored := self._file.read(width)) < width:
            raise EOFError
        return int.from_bytes(stored)


def _padded(size: int) -> int:
    return -(-size // 4) * 4
