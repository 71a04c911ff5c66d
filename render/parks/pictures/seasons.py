"""The Season cards, and the solo game's Events."""

from engine.parks.cards import SEASONS, Cards, Site, Token
from engine.parks.state import TRACKER
from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.lettering import drawable
from render.kit.palette import Colour
from render.parks import terms
from render.parks.pictures import figures, sites

EVENT = Box(0, 0, WIDTH - 24, 200)


def opening(cards: Cards, card: int, number: int, added: Site) -> Picture:
    """A new season's card, beside the site that it adds to the trail."""
    season, theme = cards.seasons[card], figures.THEMES[number - 1]
    canvas = Canvas(WIDTH, 330, theme.deep)
    canvas.panel(Box(16, 16, 568, 298), ink.CREAM, 20)
    canvas.place(scenery.landscape(548, 150, theme, season.name), 26, 26)
    canvas.panel(Box(18, 18, 228, 52), ink.CREAM, 18)
    canvas.text(f"Season {number} of {SEASONS}", Box(34, 24, 204, 40), 34, bold=True)
    name = drawable(season.name, f"Season {number}")
    canvas.text(name, Box(32, 184, 536, 64), 54, theme.deep, "centre", bold=True)
    canvas.text(terms.season(season), Box(32, 252, 536, 46), 36, align="centre")
    canvas.text("New site", Box(604, 44, sites.TILE.w, 44), 36, ink.CREAM, "centre", bold=True)
    canvas.panel(Box(597, 99, sites.TILE.w + 14, sites.TILE.h + 14), ink.CREAM, 20)
    canvas.place(sites.tile(added, 0, None, ink.CREAM), 604, 106)
    return canvas


@piece
def event(
    cards: Cards, card: int, tracker: tuple[tuple[Token, int], ...], behind: Colour
) -> Picture:
    """Both halves, each with the weather that the Rangers have collected towards it."""
    canvas, face = Canvas(EVENT.w, EVENT.h, behind), cards.events[card]
    canvas.panel(EVENT, ink.CREAM, 14)
    title = f"Event: {drawable(face.name, str(card + 1))}"
    canvas.text(title, Box(16, 6, EVENT.w - 32, 42), 34, bold=True)
    rows = Box(8, 52, EVENT.w - 16, EVENT.h - 60).grid(1, 2, 6)
    for (weather, collected), row in zip(tracker, rows, strict=True):
        canvas.panel(row, ink.BUTTER if weather is Token.SUN else ink.ICE, 10)
        for n in range(TRACKER):
            x = row.x + 36 + 58 * n
            canvas.disc(x, row.cy, 27, ink.CREAM)
            if n < collected:
                figures.token(canvas, weather, x, row.cy, 44)
            else:
                outline = "white-balance-sunny" if weather is Token.SUN else "water-outline"
                canvas.icon(outline, x, row.cy, 36, ink.STONE)
        effect = terms.sentence(terms.twist(face.half(weather)))
        canvas.text(effect, Box(row.x + 196, row.y + 2, row.w - 204, row.h - 4), 33)
    return canvas
