"""Drawing and encoding.

    canvas = Canvas(WIDTH, 400)
    canvas.place(scenery.banner(SUMMER, "Trail", "Season 2"), 0, 0)
    row = Box(MARGIN, 180, WIDTH - 2 * MARGIN, 80)
    canvas.panel(row, CREAM)
    canvas.icon("tent", row.x + 40, row.cy, 56, FOREST)
    canvas.text("Pitch a tent", row.inset(80, 0), 36)
    data = canvas.png()

Discord shows a picture 265 px wide on a phone. So keep to `WIDTH`, keep text `MARGIN` from the
sides, and make icons 36 px or more. Icons go by their Material Design names: any of those in
`fonts/MaterialDesignIcons.json`.

For speed, draw each part that recurs (a tile, a card, a heading) in a function marked `@piece`, and
`place` it. A `Stack`, made only of pieces, is quickest of all.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import NamedTuple, ParamSpec, TypeAlias

from PIL import Image

from render.kit import layers, png, sprites
from render.kit.layers import Layer, Plate
from render.kit.lettering import SMALLEST, Align, Lettering, letter
from render.kit.palette import INK, PAPER, SEATS, Colour, fixed_palette, number_of
from render.kit.png import Band
from render.text.cache import kept

P = ParamSpec("P")

WIDTH = 800
MARGIN = 24

_encoder: ContextVar[Callable[["Picture"], bytes] | None] = ContextVar("encoder", default=None)
_pieces = kept(6000)  # of about 3 KB


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def cx(self) -> int:
        return self.x + self.w // 2

    @property
    def cy(self) -> int:
        return self.y + self.h // 2

    def inset(self, across: int, down: int | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def grid(self, columns: int, rows: int = 1, gap: int = 0) -> list["Box"]:
        """Equal cells, in reading order."""
        across, down = (self.w + gap) // columns, (self.h + gap) // rows
        return [
            Box(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]


class Text(NamedTuple):
    """A text as it was asked for. Its mask is not kept, since no cache would count that."""

    words: str
    box: Box
    size: int
    colour: Colour
    align: Align
    bold: bool

    @property
    def lettering(self) -> Lettering:
        return letter(self.words, self.box.w, self.box.h, self.size, self.bold, self.align)


class Picture(ABC):
    __slots__ = ("box",)
    box: Box

    @property
    @abstractmethod
    def texts(self) -> list[Text]:
        """Every text drawn, for the legibility tests."""

    @abstractmethod
    def flat(self) -> list[Layer]:
        """The picture as rectangles and plates."""

    def indexed(self) -> Image.Image:
        """The pixels in the fixed palette."""
        return layers.coloured(layers.flatten(self.box.w, self.box.h, self.flat()))

    def png(self) -> bytes:
        """The picture's file, or inside `encoded_by` whatever that makes of it."""
        encode = _encoder.get()
        return encode(self) if encode else png.file(self.box.w, self.box.h, self._bands())

    def _bands(self) -> list[Band]:
        return [png.band(self.indexed().crop((-1, 0, self.box.w, self.box.h)))]


class Piece(Picture):
    """A finished picture, to be placed on others."""

    __slots__ = ("_texts", "plate")

    def __init__(self, picture: Picture) -> None:
        self.box, self._texts, self.plate = picture.box, picture.texts, Plate(picture.indexed())

    @property
    def texts(self) -> list[Text]:
        return self._texts

    def texts_at(self, x: int, y: int) -> list[Text]:
        return [t._replace(box=Box(t.box.x + x, t.box.y + y, t.box.w, t.box.h)) for t in self.texts]

    def flat(self) -> list[Layer]:
        return [(self.plate, *self.box)]


# Pieces side by side, where the first begins, and the height of the line with any gap below it.
Line: TypeAlias = tuple[tuple[Piece, ...], int, int]


class Stack(Picture):
    """Lines of pieces, one under another. Only a line that is new gets any pixels."""

    __slots__ = ("_fill", "_lines")

    def __init__(self, lines: Sequence[Line], fill: Colour = PAPER) -> None:
        self.box = Box(0, 0, WIDTH, sum([height for _, _, height in lines]))
        self._lines, self._fill = lines, fill

    def _spots(self) -> Iterator[tuple[Piece, int, int]]:
        y = 0
        for pieces, x, height in self._lines:
            for each in pieces:
                yield each, x, y
                x += each.box.w
            y += height

    @property
    def texts(self) -> list[Text]:
        return [text for each, x, y in self._spots() for text in each.texts_at(x, y)]

    def flat(self) -> list[Layer]:
        plates = [(each.plate, x, y, each.box.w, each.box.h) for each, x, y in self._spots()]
        return [(number_of(self._fill), *self.box), *plates]

    def _bands(self) -> list[Band]:
        return [_band(line, self._fill) for line in self._lines]


@lru_cache(maxsize=5000)  # of about 2 KB
def _band(line: Line, fill: Colour) -> Band:
    return png.band(layers.flatten(WIDTH + 1, line[2], Stack([line], fill).flat(), left=-1))


class Canvas(Picture):
    """A picture that takes pieces, shapes, icons and text. Round things go by their centres."""

    __slots__ = ("_texts", "image")

    def __init__(self, width: int, height: int, fill: Colour = PAPER) -> None:
        self.box, self._texts = Box(0, 0, width, height), list[Text]()
        self.image = Image.new("RGB", (width, height), fill)

    @property
    def texts(self) -> list[Text]:
        return self._texts

    def rect(self, box: Box, fill: Colour) -> None:
        self.image.paste(fill, (box.x, box.y, box.x + box.w, box.y + box.h))

    def place(self, piece: Piece, x: int, y: int) -> None:
        """Cover this picture with a piece, whose top left corner goes at (x, y)."""
        self.image.paste(layers.coloured(piece.plate.image()), (x, y))
        self._texts += piece.texts_at(x, y)

    def indexed(self) -> Image.Image:
        return self.image.quantize(palette=fixed_palette(), dither=Image.Dither.NONE)

    def flat(self) -> list[Layer]:
        return [(Plate(self.indexed()), *self.box)]

    def _stamp(self, mask: Image.Image, x: int, y: int, fill: Colour) -> None:
        # Pillow blends an image three times as fast as a colour, which repays making one.
        ink = Image.new("RGB", mask.size, fill) if mask.width * mask.height > 1000 else fill
        self.image.paste(ink, (x, y, x + mask.width, y + mask.height), mask)

    def panel(
        self, box: Box, fill: Colour, radius: int = 16, outline: Colour | None = None, line: int = 4
    ) -> None:
        """A rounded rectangle; a large radius makes a pill."""
        if outline:
            self.panel(box, outline, radius)
            box, radius = box.inset(line), radius - line
        radius = max(1, min(radius, box.w // 2, box.h // 2))
        self.rect(box.inset(0, radius), fill)
        for lower, y in ((False, box.y), (True, box.bottom - radius)):
            self.rect(Box(box.x + radius, y, box.w - 2 * radius, radius), fill)
            for right, x in ((False, box.x), (True, box.right - radius)):
                self._stamp(sprites.corner(radius, right, lower), x, y, fill)

    def disc(self, x: int, y: int, radius: int, fill: Colour, ring: int = 0) -> None:
        """A disc, or only its outer `ring` pixels."""
        self._stamp(sprites.disc(radius, ring), x - radius, y - radius, fill)

    def polygon(self, points: Iterable[sprites.Point], fill: Colour) -> None:
        self.line(points, fill, 0)

    def line(self, points: Iterable[sprites.Point], fill: Colour, width: int = 4) -> None:
        points = list(points)
        left, top = (int(min(axis) // 1) - width for axis in zip(*points, strict=True))
        mask = sprites.path(tuple((x - left, y - top) for x, y in points), width)
        self._stamp(mask, left, top, fill)

    def icon(
        self, name: str, x: int, y: int, size: int, fill: Colour, outline: Colour | None = None
    ) -> None:
        if outline:
            spread = max(2, size // 16)
            reach = size // 2 + spread
            self._stamp(sprites.icon(name, size, spread), x - reach, y - reach, outline)
        self._stamp(sprites.icon(name, size), x - size // 2, y - size // 2, fill)

    def badge(self, seat: int, x: int, y: int, size: int = 44, outline: Colour = INK) -> None:
        """A seat's marker: its shape in its colour."""
        self.icon(SEATS[seat].shape, x, y, size, SEATS[seat].colour, outline)

    def text(
        self,
        text: str,
        box: Box,
        size: int = SMALLEST,
        fill: Colour = INK,
        align: Align = "left",
        bold: bool = False,
    ) -> None:
        """Write text midway down `box`, on as many lines as the box has room for.

        It shrinks from `size` towards `SMALLEST` until it fits, and ends in "…" if it still cannot.
        Pass anyone's own words through `lettering.player_name` or `lettering.printable` first.
        """
        if text:
            self._texts.append(asked := Text(text, box, size, fill, align, bold))
            lettering = asked.lettering
            self._stamp(lettering.image, box.x + lettering.left, box.y + lettering.top, fill)


def piece(draw: Callable[P, Picture]) -> Callable[P, Piece]:
    """Keep what `draw` makes of its (hashable) arguments, to be placed again and again.

    A piece is an opaque rectangle, so give it the colour that lies behind it.
    """

    @_pieces
    @wraps(draw)
    def finished(*args: P.args, **kwargs: P.kwargs) -> Piece:
        return Piece(draw(*args, **kwargs))

    return finished


def cached_png(draw: Callable[..., Picture], *args: Hashable) -> bytes:
    """The file of a whole picture whose inputs seldom change."""
    return draw(*args).png() if _encoder.get() else _file(draw, *args)


@kept(200)  # of about 12 KB
def _file(draw: Callable[..., Picture], *args: Hashable) -> bytes:
    return draw(*args).png()


@contextmanager
def encoded_by(encode: Callable[[Picture], bytes]) -> Iterator[None]:
    """Replaces the PNG format, for a caller that stores many pictures made of the same pieces."""
    token = _encoder.set(encode)
    try:
        yield
    finally:
        _encoder.reset(token)
