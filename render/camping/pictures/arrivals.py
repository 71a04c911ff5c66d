"""Who came to every campground this season."""

from collections.abc import Sequence
from math import ceil

from engine.camping.campground import capacity
from engine.camping.cards import SEASONS, Token
from engine.camping.state import SITES
from engine.camping.view import View
from render.camping.pictures import parts, symbols
from render.camping.pictures.parts import INNER
from render.kit import headings, scenery
from render.kit import palette as ink
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture, piece

_TILE_GAP = 4


def everyone(view: View, names: Sequence[str]) -> Picture:
    camps = [neighbour.camp for neighbour in view.seats]
    occupied = [[tile for tile in camp.tiles if tile.guests or tile.animals] for camp in camps]
    # Tiles shrink only when they would otherwise make the picture too tall.
    columns = 4 if sum(ceil(len(tiles) / 4) for tiles in occupied) <= 8 else 6
    width = (INNER - 20) // columns
    height = width // 3 + 12
    heights = [64 + height * max(1, ceil(len(tiles) / columns)) for tiles in occupied]
    y = scenery.BANNER_HEIGHT + 14
    canvas = Canvas(WIDTH, y + sum(heights) + 8 * len(camps) + 8, ink.MEADOW)
    subtitle = f"Season {view.season} of {SEASONS}"
    canvas.place(scenery.banner(ink.SUMMER, "Who came camping", subtitle), 0, 0)
    for seat, (camp, tiles) in enumerate(zip(camps, occupied, strict=True)):
        canvas.panel(Box(MARGIN, y, INNER, heights[seat]), ink.CREAM)
        headings.name_tag(canvas, seat, names[seat], Box(MARGIN + 12, y + 6, 420, 48))
        if camp.overflow:
            parked = Box(480, y + 6, 110, 48)
            parts.counter(canvas, "alpha-p-box", str(len(camp.overflow)), parked, ink.SLATE)
        seated = f"{camp.seated}/{capacity(view.cards, camp)}"
        parts.counter(canvas, symbols.CAPACITY, seated, Box(600, y + 6, 168, 48), ink.FOREST)
        if not tiles:
            canvas.text("Nobody stayed", Box(MARGIN + 16, y + 56, 400, height), 32, ink.SLATE)
        for n, tile in enumerate(tiles):
            drawn = _tile(width - _TILE_GAP, height - _TILE_GAP, tile.kind, parts.occupants(tile))
            canvas.place(drawn, MARGIN + 12 + n % columns * width, y + 58 + n // columns * height)
        y += heights[seat] + 8
    return canvas


@piece
def _tile(width: int, height: int, kind: Token, sites: tuple[Token | None, ...]) -> Picture:
    canvas, look = Canvas(width, height, ink.CREAM), symbols.TOKENS[kind]
    correct = sites.count(kind) == SITES
    canvas.panel(canvas.box, look.tint, 14, look.colour if correct else None, 3)
    row = canvas.box.inset(4, 0)
    parts.sites(canvas, kind, sites, row.inset(0, (height - row.w // SITES) // 2))
    return canvas
