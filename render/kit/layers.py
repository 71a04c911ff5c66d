"""Pictures as lists of layers, which become pixels only when they must."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from PIL import Image
from zlib_ng import zlib_ng

from render.kit.palette import colours

_PLATE_LEVEL = 2  # plates stay in memory, so speed matters more than size


class Plate:
    """Pixels in the fixed palette, kept compressed."""

    __slots__ = ("packed", "size")

    def __init__(self, image: Image.Image) -> None:
        # Copied, since zlib's result is the start of a larger block, whose rest would lie unused.
        self.packed = bytes(memoryview(zlib_ng.compress(image.tobytes(), _PLATE_LEVEL)))
        self.size = image.size

    def image(self) -> Image.Image:
        pixels = zlib_ng.decompress(self.packed, bufsize=self.size[0] * self.size[1])
        return Image.frombuffer("L", self.size, pixels, "raw", "L", 0, 1)


Layer: TypeAlias = tuple[Plate | int, int, int, int, int]  # or an ink's number; x, y, width, height

_unpacked = lru_cache(maxsize=128)(Plate.image)


def coloured(image: Image.Image) -> Image.Image:
    image.putpalette(colours())
    return image


def flatten(width: int, height: int, layers: Iterable[Layer], left: int = 0) -> Image.Image:
    """The palette's numbers, as a grey image, from the column `left` on."""
    image = Image.new("L", (width, height), None)
    for source, x, y, across, down in layers:
        box = (x - left, y, x - left + across, y + down)
        image.paste(_unpacked(source) if isinstance(source, Plate) else source, box)
    return image
