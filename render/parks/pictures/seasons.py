"""The Season cards, and the solo game's Events."""

from collections.abc import Mapping

from engine.parks.cards import EventCard, Season, Site, Token
from engine.parks.state import TRACKER
from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import WIDTH, Box, Canvas, Picture
from render.kit.lettering import printable
from render.parks import terms
from render.parks.pictures import figures, sites
from render.parks.pictures.rows import Cell, Row, kept_row, row, snug
from render.text import _


@kept_row
def heading(card: Season, number: int) -> Row:
    when = snug(text=terms.season_number(number), fill=ink.GOLD)
    return row([when, Cell(text=terms.season(card))], figures.THEMES[number - 1].deep)


def opening(card: Season, number: int, added: Site) -> Picture:
    """A new season's card, beside the site that it adds to the trail."""
    theme = figures.THEMES[number - 1]
    canvas = Canvas(WIDTH, 270, theme.deep)
    canvas.rect(Box(8, 8, 784, 254), ink.CREAM)
    canvas.place(scenery.landscape(544, 150, theme, card.name), 8, 8)
    canvas.rect(Box(552, 8, 8, 254), theme.deep)
    canvas.place(sites.view(added, 232, 150), 560, 8)
    name = printable(terms.name(card), terms.season_number(number))
    canvas.text(name, Box(20, 160, 520, 100), 54, theme.deep, "centre", bold=True)
    new = _("New site: {site}", site=terms.site(added))
    canvas.text(new, Box(570, 160, 212, 100), 36, align="centre")
    return canvas


def event(card: EventCard, tracker: Mapping[Token, int]) -> list[Row]:
    """Both halves, each with the weather that the Rangers have collected towards it."""
    return [
        row(
            [
                Cell((figures.RANGER, weather, f"{collected}/{TRACKER}"), "", 150, ink.PEACH),
                Cell(text=terms.twist(card.half(weather))),
            ]
        )
        for weather, collected in tracker.items()
    ]
