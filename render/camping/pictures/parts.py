"""Tokens, headings and counters that several pictures share."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from math import ceil

from engine.camping.cards import ANIMAL, CABIN, CAMPER, GUESTS, TENT, Cards, Token
from engine.camping.maintenance import on_warning
from engine.camping.state import SITES, Campground, Phase, Sitting, Tile
from engine.camping.view import View
from render.camping import terms
from render.camping.pictures import symbols
from render.kit import headings
from render.kit import palette as ink
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture, piece
from render.kit.lettering import SMALLEST, text_width
from render.kit.palette import Colour, Theme, readable_on

INNER = WIDTH - 2 * MARGIN


def figure(canvas: Canvas, kind: Token, x: int, y: int, size: int, fill: Colour) -> None:
    """A token's emblem. Tents and cabins are our own, since their icons are too thin when small."""
    if kind is TENT:
        half = [(0.0, -0.44), (0.52, 0.34), (0.17, 0.34), (0.0, -0.04)]
    elif kind is CABIN:
        half = [(0.0, -0.46), (0.52, -0.02), (0.36, -0.02), (0.36, 0.38), (0.11, 0.38)]
        half += [(0.11, 0.08), (0.0, 0.08)]
    else:
        # The caravan's icon leaves more room around it than the others.
        canvas.icon(
            symbols.TOKENS[kind].icon, x, y, size * 6 // 5 if kind is CAMPER else size, fill
        )
        return
    outline = half + [(-across, down) for across, down in reversed(half)]
    canvas.polygon([(x + round(a * size), y + round(d * size)) for a, d in outline], fill)


def chip(canvas: Canvas, kind: Token, x: int, y: int, radius: int) -> None:
    """A token without its emblem. Whatever can stand on a site is round; the rest are square."""
    colour, rim = symbols.TOKENS[kind].colour, max(2, radius // 12)
    if kind in GUESTS or kind is ANIMAL:
        canvas.disc(x, y, radius, ink.INK)
        canvas.disc(x, y, radius - rim, colour)
    else:
        canvas.panel(Box(x, y, 0, 0).inset(rim - radius), colour, radius // 3, ink.INK, rim)


def token(canvas: Canvas, kind: Token, x: int, y: int, radius: int) -> None:
    chip(canvas, kind, x, y, radius)
    face = symbols.TOKENS[kind].colour
    if kind is CABIN:  # light, since its red and a Tent's green can look alike
        face = symbols.TOKENS[kind].tint
        canvas.disc(x, y, radius * 4 // 5, face)
    figure(canvas, kind, x, y, radius * (6 if kind is CABIN else 7) // 5, readable_on(face))


def counted_tokens(
    canvas: Canvas, counts: Mapping[Token, int], x: int, y: int, radius: int, fill: Colour = ink.INK
) -> None:
    """Tokens in a row from `x`, each followed by its number."""
    size = max(SMALLEST, radius * 4 // 3)
    for kind, count in counts.items():
        token(canvas, kind, x + radius, y, radius)
        box = Box(x + 2 * radius + 5, y - radius, text_width(str(count), size, True), 2 * radius)
        canvas.text(str(count), box, size, fill, bold=True)
        x = box.right + radius // 2


def counter(
    canvas: Canvas, icon: str, text: str, box: Box, tint: Colour, fill: Colour = ink.INK
) -> None:
    """An icon and its figure."""
    canvas.icon(icon, box.x + 20, box.cy, 40, tint)
    canvas.text(text, Box(box.x + 48, box.cy - 22, box.w - 48, 44), 38, fill, bold=True)


def short_money(thousands: int) -> str:
    """At most five characters, for narrow columns."""
    if thousands < 1000:
        return terms.money(thousands)
    return f"${thousands // 100 / 10}M" if thousands < 10_000 else f"${thousands // 1000}M"


def roster_height(players: int) -> int:
    return 58 * ceil(players / 3)


def roster(
    picture: Picture,
    names: Sequence[str],
    scores: Sequence[int],
    top: int,
    margin: int,
    behind: Colour,
) -> None:
    """Each player's badge, name and score."""
    rows = ceil(len(names) / 3)
    area = Box(margin, top, WIDTH - 2 * margin, roster_height(len(names)) - 6)
    cells = area.grid(ceil(len(names) / rows), rows, 6)
    for seat, (name, score, box) in enumerate(zip(names, scores, cells, strict=False)):
        picture.place(_entry(box.w, box.h, behind, seat, name, score), box.x, box.y)


@piece
def _entry(width: int, height: int, behind: Colour, seat: int, name: str, score: int) -> Picture:
    canvas, figures = Canvas(width, height, behind), text_width(str(score), 38, True)
    canvas.panel(canvas.box, ink.CREAM, 14)
    headings.name_tag(canvas, seat, name, Box(8, 0, width - figures - 24, height), 30)
    box = Box(width - figures - 10, 0, figures, height)
    canvas.text(str(score), box, 38, align="right", bold=True)
    return canvas


def season_theme(view: View) -> Theme:
    if view.phase is Phase.SCORING:
        return ink.AUTUMN
    return ink.SUMMER if view.sitting is Sitting.SUMMER else ink.WINTER


def sites(
    canvas: Canvas, kind: Token, taken: Sequence[Token | None], row: Box, fresh: Sequence[int] = ()
) -> None:
    """A tile's three sites. An open one shows the tile's own kind, faintly."""
    radius = row.h // 2
    for n, (occupant, pad) in enumerate(zip(taken, row.grid(SITES), strict=True)):
        if occupant and n in fresh:
            headings.spotlight(canvas, pad.cx, pad.cy, radius + 3)
            token(canvas, occupant, pad.cx, pad.cy, radius - 6)
            headings.sparkle(canvas, pad.cx + radius * 2 // 3, pad.cy + radius * 2 // 3, radius)
        elif occupant:
            token(canvas, occupant, pad.cx, pad.cy, radius)
        elif n and ANIMAL in taken:
            canvas.icon("close-thick", pad.cx, pad.cy, radius * 5 // 4, ink.BARK)
        else:
            canvas.disc(pad.cx, pad.cy, radius - 2, ink.CREAM)
            figure(canvas, kind, pad.cx, pad.cy, radius * 6 // 5, ink.TAN)


def occupants(tile: Tile) -> tuple[Token | None, ...]:
    """What stands on each site. Animals come from the right, as they close two sites."""
    empty = SITES - len(tile.guests) - tile.animals
    return (*tile.guests, *[None] * empty, *[ANIMAL] * tile.animals)


class Wear(Enum):
    TIDY = auto()
    WORN = auto()
    WARNING = auto()
    UNKEMPT = auto()


_TRACKERS = {
    Wear.TIDY: ("check-bold", ink.FOREST),
    Wear.WORN: ("wrench", ink.SLATE),
    Wear.WARNING: ("exclamation-thick", ink.GOLD),
    Wear.UNKEMPT: ("fire", ink.RED),
}


def wear(cards: Cards, camp: Campground, track: int) -> Wear:
    if track in camp.unkempt:
        return Wear.UNKEMPT
    if on_warning(cards, camp, track):
        return Wear.WARNING
    return Wear.WORN if camp.trackers[track] else Wear.TIDY


def tracker(canvas: Canvas, state: Wear, x: int, y: int, radius: int) -> None:
    icon, colour = _TRACKERS[state]
    # A flipped tracker is square, since its red and a tidy one's green can look alike.
    corner = 5 if state is Wear.UNKEMPT else radius
    canvas.panel(Box(x, y, 0, 0).inset(-radius), colour, corner, ink.INK, 2)
    canvas.icon(icon, x, y, radius * 3 // 2, readable_on(colour))
