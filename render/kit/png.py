"""PNG files in the fixed palette, put together from bands of rows that are compressed apart.

A click changes little of a board, so most of its bands are ready from the click before. That
saves a fifth or more of a whole click, against Pillow's own PNG writer at the same level.
"""

import struct
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image
from zlib_ng import zlib_ng

from render.kit.palette import colours

LEVEL = 5  # as quick as the standard zlib's 3, and as small as its 6

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"
_ADLER = 65521


class Band(NamedTuple):
    packed: bytes  # a whole chunk of the file
    checksum: int  # Adler-32 of its rows
    length: int  # of its rows


def _chunk(kind: bytes, data: bytes) -> bytes:
    return (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib_ng.crc32(kind + data))
    )


def band(image: Image.Image) -> Band:
    """`image` has a column to spare on the left, where each row says that it is not filtered."""
    image.paste(0, (0, 0, 1, image.height))
    rows, deflate = image.tobytes(), zlib_ng.compressobj(LEVEL, wbits=-15)
    packed = deflate.compress(rows) + deflate.flush(zlib_ng.Z_SYNC_FLUSH)
    return Band(_chunk(b"IDAT", packed), zlib_ng.adler32(rows), len(rows))


def _checksum(bands: Sequence[Band]) -> int:
    """Adler-32 of all the rows: a sum of the bytes plus one, and a sum of those running sums."""
    low, high = 1, 0
    for each in bands:
        high += (each.checksum >> 16) + each.length * (low - 1)
        low += (each.checksum & 0xFFFF) - 1
    return high % _ADLER << 16 | low % _ADLER


@cache
def _opening() -> bytes:
    return _chunk(b"PLTE", colours()) + _chunk(b"IDAT", _ZLIB_HEADER)


def file(width: int, height: int, bands: Sequence[Band]) -> bytes:
    header = _chunk(b"IHDR", struct.pack(">II5B", width, height, 8, 3, 0, 0, 0))
    end = _chunk(b"IDAT", _LAST_BLOCK + struct.pack(">I", _checksum(bands))) + _chunk(b"IEND", b"")
    return b"".join([_SIGNATURE, header, _opening(), *[each.packed for each in bands], end])
