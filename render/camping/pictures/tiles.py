"""Tiles along a camp road. Plots that are not bought yet are still forest."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from engine.camping.cards import ANIMAL, Token
from engine.camping.state import SITES, Tile
from render.camping import terms
from render.camping.changes import Changes
from render.camping.pictures import parts, symbols
from render.kit import headings, scenery
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.palette import Theme

_VERGE = 16
_ROAD = 30


class Plan(NamedTuple):
    columns: int
    rows: int
    plot_height: int

    @property
    def plot_width(self) -> int:
        return (WIDTH - 2 * _VERGE) // self.columns

    @property
    def height(self) -> int:
        return self.rows * self.plot_height + (self.rows + 1) // 2 * _ROAD + _VERGE

    def corner(self, plot: int) -> tuple[int, int]:
        """A road runs between each pair of rows."""
        row, column = divmod(plot, self.columns)
        y = _VERGE // 2 + row * self.plot_height + (row + 1) // 2 * _ROAD
        return _VERGE + column * self.plot_width, y


def plan(tiles: int) -> Plan:
    """Tiles stay large for as long as three rows hold them."""
    return Plan(3, max(2, ceil(tiles / 3)), 156) if tiles <= 9 else Plan(4, ceil(tiles / 4), 128)


def lay(
    picture: Picture,
    top: int,
    theme: Theme,
    tiles: Sequence[Tile],
    takers: Sequence[int],
    changes: Changes,
) -> None:
    """Draw the grounds, picking out the `takers`: tiles that can take the token in hand."""
    layout = plan(len(tiles))
    picture.place(_forest(theme, layout, bool(tiles)), 0, top)
    for n, tile in enumerate(tiles):
        x, y = layout.corner(n)
        size, sites = (layout.plot_width, layout.plot_height), parts.occupants(tile)
        new = tile.new and theme is ink.WINTER
        fresh = tuple(site for site in range(SITES) if (n, site) in changes.sites)
        drawn = _tile(theme, size, tile.kind, sites, new, n in takers, n in changes.tiles, fresh)
        picture.place(drawn, x, top + y)
        # The number is a piece apart, so that tiles that are alike are drawn only once.
        picture.place(_number(tile.kind, n + 1), x + 12, top + y + 15)


@piece
def _forest(theme: Theme, layout: Plan, settled: bool) -> Picture:
    canvas = Canvas(WIDTH, layout.height, theme.ground)
    for row in range(0, layout.rows, 2):
        y = layout.corner(row * layout.columns)[1] + layout.plot_height
        canvas.rect(Box(0, y + 2, WIDTH, _ROAD - 4), ink.TAN)
        for x in range(10, WIDTH, 50):
            canvas.panel(Box(x, y + _ROAD // 2 - 2, 28, 4), ink.CREAM, 2)
    for plot in range(layout.columns * layout.rows):
        box = Box(*layout.corner(plot), layout.plot_width, layout.plot_height)
        if plot or settled:
            _grove(canvas, theme, box, plot)
        else:
            canvas.rect(Box(box.cx - 7, box.y + 60, 14, box.h - 64), ink.BARK)
            board = Box(box.x + 16, box.y + 30, box.w - 32, 72)
            canvas.panel(board, ink.BARK, 10)
            canvas.text("No tiles yet", board.inset(8), 38, ink.CREAM, "centre", bold=True)
    return canvas


def _grove(canvas: Canvas, theme: Theme, box: Box, plot: int) -> None:
    """Trees stay inside their plot, so that a tile clears them whole."""
    chance = Random(plot)
    behind = theme.far if theme is ink.WINTER else theme.near
    front: tuple[float, ...] = (0.8,)
    if plot % 6 == 2:
        for across, down, width in ((0.06, 0.62, 0.46), (0.2, 0.73, 0.48)):
            x, y = box.x + round(box.w * across), box.y + round(box.h * down)
            canvas.panel(Box(x, y, round(box.w * width), box.h // 4), ink.SKY, box.h)
        canvas.icon("duck", box.x + box.w // 3, box.bottom - box.h // 4, box.h // 4, theme.trees)
    elif plot % 6 == 4:
        rest, y = "snowman" if theme is ink.WINTER else "table-picnic", box.bottom - box.h // 5
        canvas.icon(rest, box.x + box.w // 5, y, box.h // 3, theme.trees)
        canvas.icon("campfire", box.cx, y, box.h // 3, ink.RUST)
    else:
        front = (0.24, 0.52, 0.77)
    for fill, foot, spots in ((behind, 0.6, (0.16, 0.38, 0.62, 0.84)), (theme.trees, 0.93, front)):
        for spot in spots:
            x = box.x + round(box.w * (spot + chance.uniform(-0.03, 0.03)))
            y = box.y + round(box.h * (foot + chance.uniform(-0.05, 0.04)))
            scenery.pine(canvas, x, y, round(box.h * foot**0.5 * chance.uniform(0.48, 0.7)), fill)


@piece
def _number(kind: Token, number: int) -> Picture:
    look = symbols.TOKENS[kind]
    canvas = Canvas(42, 36, look.tint)
    canvas.panel(canvas.box, ink.INK, 9)
    canvas.text(str(number), canvas.box, 32, ink.CREAM, "centre", bold=True)
    return canvas


@piece
def _tile(
    theme: Theme,
    size: tuple[int, int],
    kind: Token,
    sites: tuple[Token | None, ...],
    new: bool,
    taker: bool,
    bought: bool,
    fresh: tuple[int, ...],
) -> Picture:
    canvas, look = Canvas(*size, theme.ground), symbols.TOKENS[kind]
    box = canvas.box.inset(3, 6)
    if taker:
        canvas.panel(canvas.box.inset(0, 2), look.tint, 22, ink.INK, 8)
    elif bought:
        canvas.panel(canvas.box, ink.GOLD, 24, ink.INK, 3)
        canvas.panel(canvas.box.inset(9), look.tint, 14, ink.INK, 2)
    else:
        canvas.panel(box, look.tint, 18, look.colour)
    roomy = box.w > 200
    label = Box(60, 15, box.w - (108 if roomy else 64), 36)
    canvas.text(terms.TOKENS[kind], label, 34 if roomy else 29, bold=True)
    radius = 36 if roomy else 28
    row = Box(9, box.bottom - 2 * radius - 10, size[0] - 18, 2 * radius)
    parts.sites(canvas, kind, sites, row, fresh)
    x, y, badge = (box.right - 28, 34, 40) if roomy else (box.right - 12, 13, 26)
    if sites.count(kind) == SITES:
        canvas.icon("star", x, y, badge, ink.GOLD, ink.INK)
    elif new:
        headings.sparkle(canvas, x, y, badge)
    elif roomy and any(site not in (None, ANIMAL) for site in sites):
        canvas.icon("campfire", x, y, badge, ink.RUST)
    elif roomy:
        scenery.pine(canvas, x, y + 20, 40, ink.FOREST)
    return canvas
