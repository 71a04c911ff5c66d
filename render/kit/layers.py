"""Pictures as lists of layers, which become pixels only where they have not been seen before."""

from collections.abc import Iterable, Sequence
from itertools import count, pairwise
from typing import TypeAlias

from cachetools import cached
from PIL import Image
from zlib_ng import zlib_ng

from render.kit import png
from render.kit.cache import BANDS
from render.kit.palette import colours

_LOWEST_BAND = 48
_PLATE_LEVEL = 2  # plates stay in memory, so speed matters more than size

_serials = count(256)  # past the inks' numbers


class Plate:
    """Pixels in the fixed palette, kept compressed."""

    __slots__ = ("packed", "serial", "size")

    def __init__(self, image: Image.Image) -> None:
        self.packed: bytes = zlib_ng.compress(image.tobytes(), _PLATE_LEVEL)
        self.size, self.serial = image.size, next(_serials)

    def image(self) -> Image.Image:
        pixels = zlib_ng.decompress(self.packed, bufsize=self.size[0] * self.size[1])
        return Image.frombuffer("L", self.size, pixels, "raw", "L", 0, 1)


Layer: TypeAlias = tuple[Plate | int, int, int, int, int]  # or an ink's number; x, y, width, height


def coloured(image: Image.Image) -> Image.Image:
    image.putpalette(colours())
    return image


def flatten(
    width: int,
    height: int,
    layers: Iterable[Layer],
    corner: tuple[int, int] = (0, 0),
    unpacked: dict[Plate, Image.Image] | None = None,
) -> Image.Image:
    """The palette's numbers, as a grey image, from `corner` on."""
    image, (left, top) = Image.new("L", (width, height), None), corner
    unpacked = {} if unpacked is None else unpacked
    for source, x, y, across, down in layers:
        box = (x - left, y - top, x - left + across, y - top + down)
        if isinstance(source, Plate):
            if source not in unpacked:
                unpacked[source] = source.image()
            image.paste(unpacked[source], box)
        else:
            image.paste(source, box)
    return image


def _cuts(height: int, layers: Sequence[Layer]) -> list[int]:
    """Where layers begin, so that a row of pieces is the same band wherever it lies."""
    cuts = [0]
    for y in sorted({layer[2] for layer in layers}):
        if cuts[-1] + _LOWEST_BAND <= y < height:
            cuts.append(y)
    return [*cuts, height]


def bands(width: int, height: int, layers: Sequence[Layer]) -> list[png.Band]:
    found = []
    unpacked: dict[Plate, Image.Image] = {}
    for top, bottom in pairwise(_cuts(height, layers)):
        within = [each for each in layers if top - each[4] < each[2] < bottom]
        found.append(_band(width, top, bottom, within, unpacked))
    return found


def _key(width: int, top: int, bottom: int, layers: Sequence[Layer], _: object) -> tuple[int, ...]:
    """Equal only for equal pixels. It holds no plate, which the cache could not then free."""
    key = [width, bottom - top]
    for source, x, y, across, down in layers:
        if isinstance(source, Plate):
            key += source.serial, x, y - top
        else:
            key += source, x, across, max(y, top) - top, min(y + down, bottom) - top
    return tuple(key)


@cached(BANDS, _key, BANDS.lock)
def _band(
    width: int, top: int, bottom: int, layers: Sequence[Layer], unpacked: dict[Plate, Image.Image]
) -> png.Band:
    return png.band(flatten(width + 1, bottom - top, layers, (-1, top), unpacked))
