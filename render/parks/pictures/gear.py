"""Gear and Canteen cards: in full when on show, and as short formulas in a pack."""

from engine.parks.cards import SUN, WATER, WILDLIFE, Ability, Cards, Gear, Sip
from render.kit import headings
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.lettering import drawable
from render.kit.palette import Colour
from render.parks import terms
from render.parks.pictures import figures
from render.parks.pictures.figures import CANTEEN, PHOTO, RESERVED, Glyph, Icon

CARD = Box(0, 0, WIDTH - 28, 116)
GEAR_TAG = Box(0, 0, 381, 58)
CANTEEN_TAG = Box(0, 0, 252, 62)

_EMBLEMS = {
    Ability.PARK_DISCOUNT: Icon("map", ink.FOREST),
    Ability.GEAR_DISCOUNT: Icon("flashlight", ink.RUST),
    Ability.INSTEAD: Icon("swap-horizontal-bold", ink.BARK),
    Ability.BOTTLE: Icon("bottle-soda", ink.TEAL),
    Ability.LENS: Icon("camera-iris", ink.PLUM),
    Ability.PARK_PASS: Icon("ticket", ink.BERRY),
    Ability.STAND_IN: Icon("umbrella", ink.LAKE),
    Ability.TENT: Icon("tent", ink.RED),
}
# Where cards share an ability, their names tell them apart.
_NAMED = {
    "compass": "compass",
    "journal": "notebook",
    "binoculars": "binoculars",
    "sleeping": "sleep",
    "filter": "filter",
    "sunscreen": "lotion",
}


def _emblem(card: Gear) -> Icon:
    usual = _EMBLEMS[card.ability]
    named = (icon for word, icon in _NAMED.items() if word in card.name.lower())
    return usual._replace(name=next(named, usual.name))


@piece
def on_show(cards: Cards, gear: int, behind: Colour) -> Picture:
    canvas, card = Canvas(CARD.w, CARD.h, behind), cards.gear[gear]
    emblem, price = _emblem(card), Box(CARD.w - 166, 8, 158, CARD.h - 16)
    canvas.panel(CARD, ink.CREAM, 16)
    headings.medallion(canvas, emblem.name, 56, CARD.cy, 52, emblem.colour)
    canvas.text(drawable(card.name, f"Gear {gear + 1}"), Box(114, 6, 486, 40), 36, bold=True)
    canvas.text(terms.gear(card), Box(114, 46, 486, 64), 30)
    canvas.panel(price, ink.SAND, 12)
    figures.row(canvas, (SUN,) * card.cost, price.inset(2), 56)
    return canvas


def _formula(card: Gear) -> tuple[Glyph, ...]:
    site = f"{card.site.title()}:"
    formulas: dict[Ability, tuple[Glyph, ...]] = {
        Ability.PARK_DISCOUNT: ("Parks cost −", *card.tokens),
        Ability.GEAR_DISCOUNT: ("Gear costs −", SUN),
        Ability.INSTEAD: (site, *card.tokens),
        Ability.BOTTLE: (site, "fill", CANTEEN),
        Ability.LENS: (site, "buy", PHOTO),
        Ability.PARK_PASS: ("Visit a second Park",),
        Ability.STAND_IN: (card.token, "pays for", card.icon),
        Ability.TENT: ("Use a site again",),
    }
    return formulas[card.ability]


@piece
def gear_tag(cards: Cards, gear: int, behind: Colour) -> Picture:
    canvas, card = Canvas(GEAR_TAG.w, GEAR_TAG.h, behind), cards.gear[gear]
    emblem = _emblem(card)
    canvas.panel(GEAR_TAG, ink.CREAM, 12)
    headings.medallion(canvas, emblem.name, 32, GEAR_TAG.cy, 28, emblem.colour)
    figures.row(canvas, _formula(card), Box(64, 0, GEAR_TAG.w - 70, GEAR_TAG.h), 42, centred=False)
    return canvas


@piece
def canteen_tag(cards: Cards, canteen: int, filled: bool, behind: Colour) -> Picture:
    canvas, card = Canvas(CANTEEN_TAG.w, CANTEEN_TAG.h, behind), cards.canteens[canteen]
    effects: dict[Sip, tuple[Glyph, ...]] = {
        Sip.GAIN: card.tokens,
        Sip.SWAP: ("2 swaps",),
        Sip.WILDLIFE_OR_RESERVE: (WILDLIFE, "or", RESERVED),
    }
    canvas.panel(CANTEEN_TAG, ink.STONE if filled else ink.CREAM, 12)
    canvas.icon(CANTEEN.name + "-outline" * (not filled), 28, CANTEEN_TAG.cy, 52, CANTEEN.colour)
    glyphs = ("Used",) if filled else (WATER, Icon("arrow-right-thin"), *effects[card.effect])
    figures.row(canvas, glyphs, Box(52, 0, CANTEEN_TAG.w - 56, CANTEEN_TAG.h), 42, centred=False)
    return canvas
