"""One player's campground. Nearly every click redraws it, so it is made only of cached pieces."""

from collections.abc import Sequence

from engine.camping.bag import tiles_for
from engine.camping.campground import capacity, expansion_price
from engine.camping.cards import GUESTS, SEASONS, Cards, Token
from engine.camping.state import Campground, Phase, Step
from engine.camping.view import Neighbour, View
from render.camping import terms
from render.camping.changes import Changes
from render.camping.pictures import decks, guest_bag, parts, symbols, tiles
from render.camping.pictures.parts import INNER, Wear
from render.kit import headings
from render.kit import palette as ink
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture, Piece, piece
from render.kit.headings import HEADING
from render.kit.lettering import drawable, text_width
from render.kit.palette import Colour, Theme

_DIALS = 76
_YARD = 108
_TRACK = Box(0, 0, 244, 102)
_GAP = 10
_ATTRACTIONS = Box(510, 66, WIDTH - 510, HEADING - 66)


def campground(
    view: View, seat: int, names: Sequence[str], changes: Changes | None = None
) -> Picture:
    cards, neighbour, theme = view.cards, view.seats[seat], parts.season_theme(view)
    camp, plan = neighbour.camp, tiles.plan(len(neighbour.camp.tiles))
    yard = HEADING + _DIALS + plan.height + 14
    tracks = Box(MARGIN, yard + _YARD + _GAP, INNER, 2 * _TRACK.h + _GAP)
    picture = Picture(WIDTH, tracks.bottom + 18 + (guest_bag.ODDS if changes else 0))
    if changes:
        guest_bag.odds(picture, tracks.bottom + 18, camp.bag)
    changes = changes or Changes()
    headings.heading(picture, theme, seat, names[seat], f"Season {view.season} of {SEASONS}")
    if camp.built:
        picture.place(_attractions(theme, cards, tuple(camp.built)), *_ATTRACTIONS[:2])

    winter, most = theme is ink.WINTER, capacity(cards, camp)
    guests = (str(most), "capacity") if winter else (f"{camp.seated}/{most}", "guests")
    picture.place(_dial(theme.deep, 240, symbols.MONEY, terms.money(camp.money), ""), 0, HEADING)
    picture.place(_dial(theme.deep, 320, symbols.CAPACITY, *guests), 240, HEADING)
    score = view.finals[seat].total if view.finals else camp.score
    picture.place(_dial(theme.deep, 240, symbols.POINTS, str(score), "pts"), 560, HEADING)

    takers = tiles_for(cards, camp, camp.drawn) if camp.drawn else []
    tiles.lay(picture, HEADING + _DIALS, theme, camp.tiles, takers, changes)

    if winter:
        prices = tuple(expansion_price(cards, camp, kind) for kind in GUESTS)
        picture.place(_for_sale(prices), MARGIN, yard)
    else:
        picture.place(_in_hand(cards, neighbour, view.phase), MARGIN, yard)
        parked = tuple(camp.overflow.count(kind) for kind in GUESTS)
        picture.place(_overflow(parked, changes.overflow), MARGIN + 360, yard)
    _maintenance(picture, cards, camp, tracks)
    return picture


@piece
def _attractions(theme: Theme, cards: Cards, built: tuple[int, ...]) -> Picture:
    """A signpost on the skyline for each Amenity."""
    canvas = Canvas(_ATTRACTIONS.w, _ATTRACTIONS.h)
    canvas.place(headings.skyline(theme), -_ATTRACTIONS.x, -_ATTRACTIONS.y)
    for n, card in enumerate(built):
        x = _ATTRACTIONS.w - 36 - 46 * n
        canvas.rect(Box(x - 3, 30, 6, _ATTRACTIONS.h - 30), ink.BARK)
        headings.medallion(canvas, decks.emblem(cards.amenities[card]), x, 26, 24, ink.BARK)
    return canvas


@piece
def _dial(fill: Colour, width: int, icon: str, figure: str, unit: str) -> Picture:
    canvas = Canvas(width, _DIALS, fill)
    canvas.icon(icon, MARGIN + 22, 36, 46, ink.GOLD)
    box = Box(MARGIN + 54, 10, width - MARGIN - 54 - text_width(unit) - 8, 52)
    canvas.text(figure, box, 48, ink.CREAM, bold=True)
    end = box.x + min(box.w, text_width(figure, 48, True)) + 6
    canvas.text(unit, Box(end, 22, width - end, 38), fill=ink.CREAM)
    return canvas


@piece
def _for_sale(prices: tuple[int | None, ...]) -> Picture:
    canvas = Canvas(INNER, _YARD)
    canvas.panel(canvas.box, ink.BARK)
    canvas.text("Next tile", Box(16, 10, 76, _YARD - 20), 34, ink.CREAM, bold=True)
    cells = Box(96, 8, INNER - 104, _YARD - 16).grid(4, gap=6)
    for kind, price, box in zip(GUESTS, prices, cells, strict=True):
        canvas.panel(box, symbols.TOKENS[kind].tint, 10)
        canvas.text(terms.TOKENS[kind], Box(box.x, box.y + 4, box.w, 34), align="centre")
        parts.token(canvas, kind, box.x + 30, box.y + 62, 22)
        label = "Gone" if price is None else terms.money(price)
        canvas.text(label, Box(box.x + 58, box.y + 42, box.w - 62, 40), 38, bold=True)
    return canvas


def _in_hand(cards: Cards, neighbour: Neighbour, phase: Phase) -> Piece:
    camp = neighbour.camp
    if camp.drawn:
        return _notice("Drawn", terms.TOKENS[camp.drawn], token=camp.drawn)
    if camp.die is not None:
        icon, name = _item(cards.maintenance[camp.die].name, camp.die)
        return _notice("Rolled", name, die=icon)
    if neighbour.step is Step.ROLL and phase is not Phase.SCORING:
        return _notice("Next", "Roll the die", icon="dice-multiple")
    return _notice("Guest Bag", f"{sum(camp.bag.values())} left", icon="sack")


def _item(name: str, track: int) -> tuple[str, str]:
    """A maintenance item's icon and name."""
    return symbols.subject(name, f"dice-{track + 1}"), drawable(name, f"Item {track + 1}")


@piece
def _notice(
    caption: str, text: str, token: Token | None = None, die: str = "", icon: str = ""
) -> Picture:
    canvas = Canvas(350, _YARD)
    if icon:
        canvas.panel(canvas.box, ink.CREAM)
        canvas.icon(icon, 56, _YARD // 2, 76, ink.BARK)
    else:
        canvas.panel(canvas.box, ink.BUTTER, outline=ink.INK)
    if token:
        parts.token(canvas, token, 56, _YARD // 2, 42)
    if die:
        canvas.panel(Box(18, 16, 76, 76), ink.CREAM, 16, ink.INK)
        canvas.icon(die, 56, _YARD // 2, 56, ink.INK)
    canvas.text(caption, Box(110, 14, 226, 32), fill=ink.SLATE)
    canvas.text(text, Box(110, 46, 226, 48), 44, bold=True)
    return canvas


@piece
def _overflow(parked: tuple[int, ...], fresh: bool) -> Picture:
    canvas = Canvas(INNER - 360, _YARD)
    canvas.panel(canvas.box, ink.SLATE)
    canvas.text("Overflow parking", Box(0, 6, canvas.box.w, 34), fill=ink.CREAM, align="centre")
    if fresh:
        headings.sparkle(canvas, canvas.box.w - 34, 24, 38)
    bays = Box(8, 46, canvas.box.w - 16, _YARD - 46).grid(4)
    for bay in bays[1:]:
        canvas.rect(Box(bay.x - 1, bay.y, 3, bay.h), ink.STONE)
    guests = [(kind, count) for kind, count in zip(GUESTS, parked, strict=True) if count]
    for (kind, count), bay in zip(guests, bays, strict=False):
        parts.counted_tokens(canvas, {kind: count}, bay.x + 7, bay.cy - 2, 23, ink.CREAM)
    return canvas


def _maintenance(picture: Picture, cards: Cards, camp: Campground, area: Box) -> None:
    for n, (track, box) in enumerate(zip(cards.maintenance, area.grid(3, 2, _GAP), strict=True)):
        state, spaces = parts.wear(cards, camp, n), len(track.prices) + 1
        drawn = _track(n, track.name, spaces, camp.trackers[n], state, camp.die == n)
        picture.place(drawn, box.x, box.y)


@piece
def _track(track: int, name: str, spaces: int, space: int, state: Wear, rolled: bool) -> Picture:
    canvas = Canvas(_TRACK.w, _TRACK.h)
    fill = ink.ROSE if state is Wear.UNKEMPT else ink.BUTTER if rolled else ink.CREAM
    canvas.panel(_TRACK, fill, outline=ink.INK if rolled else None)
    icon, name = _item(name, track)
    canvas.icon(icon, 30, 26, 36, ink.SLATE)
    canvas.text(name, Box(54, 8, _TRACK.w - 62, 36), 30)
    stops = [38 + (_TRACK.w - 76) * n // (spaces - 1) for n in range(spaces)]
    canvas.rect(Box(stops[0], 67, stops[-1] - stops[0], 6), ink.TAN)
    for x in stops[:-1]:
        canvas.disc(x, 70, 14, ink.TAN)
        canvas.disc(x, 70, 9, fill)
    if space < spaces - 1:
        canvas.disc(stops[-1], 70, 22, fill)
        canvas.icon("alert", stops[-1], 69, 40, ink.ORANGE)
    parts.tracker(canvas, state, stops[space], 70, 24)
    return canvas
