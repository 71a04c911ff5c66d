"""Many pictures in little room.

From one turn to the next most of a board stays the same. So pictures are cut into tiles, and each
distinct tile is kept once. A tile is its pixels' places in the kit's fixed palette, row by row.
"""

import struct
import zlib
from collections import defaultdict
from hashlib import sha256
from io import BytesIO
from itertools import count
from typing import NamedTuple

from PIL import Image

TILE_WIDTH, TILE_HEIGHT = 100, 8
_TILE = TILE_WIDTH * TILE_HEIGHT


class Placed(NamedTuple):
    width: int
    height: int
    start: int  # of its tiles' numbers, which run down each column in turn


class Mosaic:
    def __init__(self) -> None:
        self.pictures: list[Placed] = []
        self._known: dict[bytes, int] = {}
        self._tiles: defaultdict[bytes, int] = defaultdict(count().__next__)
        self._layout: list[int] = []

    def add(self, png: bytes) -> int:
        """The picture's number, which an identical one shares."""
        number = self._known.setdefault(sha256(png).digest(), len(self.pictures))
        if number == len(self.pictures):
            image = Image.open(BytesIO(png))
            self.pictures.append(Placed(*image.size, len(self._layout)))
            foot = image.height + -image.height % TILE_HEIGHT
            for x in range(0, image.width, TILE_WIDTH):
                column = image.crop((x, 0, x + TILE_WIDTH, foot)).tobytes()
                self._layout += [
                    self._tiles[column[n : n + _TILE]] for n in range(0, len(column), _TILE)
                ]
        return number

    def tiles(self) -> bytes:
        return zlib.compress(b"".join(self._tiles))

    def layout(self) -> bytes:
        """Each number as the difference from the one before, since they come in runs."""
        steps = [now - last for last, now in zip([0, *self._layout], self._layout, strict=False)]
        return zlib.compress(struct.pack(f"<{len(steps)}i", *steps))
