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
`place` it. A plain `Picture`, made only of pieces and rectangles, is quickest of all: only the
bands of it that are new get any pixels.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import NamedTuple, ParamSpec

from PIL import Image

from render.kit import layers, png, sprites
from render.kit.cache import PIECES
from render.kit.layers import Layer, Plate
from render.kit.lettering import SMALLEST, Align, Lettering, letter
from render.kit.palette import INK, PAPER, SEATS, Colour, fixed_palette, number_of
from render.kit.png import Band

P = ParamSpec("P")

WIDTH = 800
MARGIN = 24

_encoder: ContextVar[Callable[["Picture"], bytes] | None] = ContextVar("encoder", default=None)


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


class Picture:
    """Rectangles and pieces, one over another."""

    __slots__ = ("_layers", "_placed", "_texts", "box")

    def __init__(self, width: int, height: int, fill: Colour = PAPER) -> None:
        self.box = Box(0, 0, width, height)
        self._layers: list[Layer] = []
        self._texts: list[Text] = []
        self._placed: list[tuple[list[Text], int, int]] = []
        self.rect(self.box, fill)

    @property
    def texts(self) -> list[Text]:
        """Every text drawn, for the legibility tests."""
        return self._texts + [
            text._replace(box=Box(text.box.x + x, text.box.y + y, text.box.w, text.box.h))
            for texts, x, y in self._placed
            for text in texts
        ]

    def rect(self, box: Box, fill: Colour) -> None:
        self._layers.append((number_of(fill), *box))

    def place(self, piece: "Piece", x: int, y: int) -> None:
        """Cover this picture with a piece, whose top left corner goes at (x, y)."""
        self._layers.append((piece.plate, x, y, piece.box.w, piece.box.h))
        self._placed.append((piece._texts, x, y))

    def indexed(self) -> Image.Image:
        """The pixels in the fixed palette."""
        return layers.coloured(layers.flatten(self.box.w, self.box.h, self._layers))

    def flat(self) -> list[Layer]:
        """The picture as rectangles and plates."""
        return self._layers

    def png(self) -> bytes:
        """The picture's file, or inside `encoded_by` whatever that makes of it."""
        encode = _encoder.get()
        return encode(self) if encode else png.file(self.box.w, self.box.h, self._bands())

    def _bands(self) -> list[Band]:
        return layers.bands(self.box.w, self.box.h, self._layers)


class Piece(Picture):
    """A finished picture, to be placed on others. It is shared, so never draw on one."""

    __slots__ = ("plate",)

    def __init__(self, picture: Picture) -> None:
        self.plate = Plate(picture.indexed())
        self.box, self._texts, self._placed = picture.box, picture.texts, []
        self._layers = [(self.plate, *self.box)]

    @property
    def packed(self) -> bytes:
        return self.plate.packed


class Canvas(Picture):
    """A picture that also takes smooth shapes, icons and text. Round things go by their centres."""

    __slots__ = ("image",)

    def __init__(self, width: int, height: int, fill: Colour = PAPER) -> None:
        self.box, self._texts, self._placed = Box(0, 0, width, height), [], []
        self.image = Image.new("RGB", (width, height), fill)

    def rect(self, box: Box, fill: Colour) -> None:
        self.image.paste(fill, (box.x, box.y, box.x + box.w, box.y + box.h))

    def place(self, piece: Piece, x: int, y: int) -> None:
        self.image.paste(layers.coloured(piece.plate.image()), (x, y))
        self._placed.append((piece._texts, x, y))

    def indexed(self) -> Image.Image:
        return self.image.quantize(palette=fixed_palette(), dither=Image.Dither.NONE)

    def flat(self) -> list[Layer]:
        return [(Plate(self.indexed()), *self.box)]

    def _bands(self) -> list[Band]:
        return [png.band(self.indexed().crop((-1, 0, self.box.w, self.box.h)))]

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

    @PIECES.keeps
    @wraps(draw)
    def finished(*args: P.args, **kwargs: P.kwargs) -> Piece:
        return Piece(draw(*args, **kwargs))

    return finished


def cached_png(draw: Callable[..., Picture], *args: Hashable) -> bytes:
    """The file of a whole picture whose inputs seldom change."""
    return draw(*args).png() if _encoder.get() else _file(draw, *args)


@PIECES.keeps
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
