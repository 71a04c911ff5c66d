"""Many pictures in little room, and little time.

From one turn to the next most of a board stays the same. So each piece's pixels are kept once, as
the kit compressed them, and a picture is only its list of layers, which the page paints.
"""

from collections.abc import Callable
from itertools import accumulate
from typing import TypeAlias

from render.kit.canvas import Picture, encoded_by
from render.kit.layers import Plate

# A plate's number or the complement of an ink's, then x, y, width and height.
Layer: TypeAlias = tuple[int, int, int, int, int]
Layered: TypeAlias = tuple[int, int, tuple[Layer, ...]]  # width, height, layers


class Atlas:
    def __init__(self) -> None:
        self.pictures: list[Layered] = []
        self._numbers: dict[Layered, int] = {}
        self._plates: dict[bytes, int] = {}

    def add(self, draw: Callable[[], bytes]) -> int:
        """The number of the picture that `draw` makes with the kit. Identical ones share it."""
        with encoded_by(self._encode):
            return int(draw())

    def _encode(self, picture: Picture) -> bytes:
        layers = tuple((self._source(source), x, y, w, h) for source, x, y, w, h in picture.flat())
        layered = picture.box.w, picture.box.h, layers
        number = self._numbers.setdefault(layered, len(self.pictures))
        if number == len(self.pictures):
            self.pictures.append(layered)
        return b"%d" % number

    def _source(self, source: Plate | int) -> int:
        if isinstance(source, Plate):
            return self._plates.setdefault(source.packed, len(self._plates))
        return ~source

    def packed(self) -> bytes:
        return b"".join(self._plates)

    def index(self) -> list[int]:
        """Where each plate starts in `packed`, and where the last ends."""
        return [0, *accumulate(map(len, self._plates))]
