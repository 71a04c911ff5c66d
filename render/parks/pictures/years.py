"""Year cards: as dealt, and with the owner's progress."""

from engine.parks.cards import Cards, Goal, Tier, Year
from engine.parks.scoring import Progress
from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.lettering import drawable
from render.kit.palette import Colour
from render.parks import terms
from render.parks.pictures import figures
from render.parks.pictures.figures import PHOTO

TRACKER = Box(0, 0, WIDTH - 32, 168)
_CARD = Box(0, 0, WIDTH - 32, 270)
_GAP = 16
_EMBLEMS = {
    Goal.ANY_ICONS: "shape",
    Goal.PARKS_WORTH: "shield-star",
    Goal.GEAR_COST: "bag-personal",
}


def _title(cards: Cards, year: int) -> str:
    return drawable(cards.years[year].name, f"Year {year + 1}")


def _emblem(canvas: Canvas, card: Year, x: int, y: int, radius: int) -> None:
    canvas.disc(x, y, radius, ink.GOLD)
    canvas.disc(x, y, radius - 5, ink.CREAM)
    if card.goal in _EMBLEMS:
        canvas.icon(_EMBLEMS[card.goal], x, y, radius * 5 // 4, ink.PLUM)
    else:
        figures.token(canvas, card.token, x, y, radius * 5 // 4)


def hand(cards: Cards, years: tuple[int, ...]) -> Picture:
    picture = Picture(WIDTH, _GAP + len(years) * (_CARD.h + _GAP), ink.PLUM)
    for n, year in enumerate(years):
        picture.place(_card(cards, year), _GAP, _GAP + n * (_CARD.h + _GAP))
    return picture


@piece
def _card(cards: Cards, year: int) -> Picture:
    canvas, card = Canvas(_CARD.w, _CARD.h, ink.PLUM), cards.years[year]
    canvas.panel(_CARD, ink.CREAM, 18, ink.GOLD, 6)
    theme = (ink.DUSK, ink.DAWN, ink.SUMMER, ink.AUTUMN)[year % 4]
    canvas.place(scenery.sunburst(200, _CARD.h - 28, theme, card.name), 14, 14)
    _emblem(canvas, card, 114, 124, 62)
    canvas.text(_title(cards, year), Box(232, 16, 520, 58), 52, ink.PLUM, bold=True)
    canvas.text(terms.sentence(terms.goal(card)), Box(232, 74, 520, 64), 33)
    for n, tier in enumerate(card.tiers):
        row = Box(228, 144 + 58 * n, 526, 54)
        canvas.panel(row, ink.PAPER, 12)
        canvas.text(terms.tier(card, tier), Box(242, row.y + 6, 440, 42), 38, bold=True)
        figures.points(canvas, tier.points, row.right - 36, row.cy, 52)
    return canvas


@piece
def tracker(cards: Cards, year: int, progress: Progress, behind: Colour) -> Picture:
    canvas, card = Canvas(TRACKER.w, TRACKER.h, behind), cards.years[year]
    canvas.panel(TRACKER, ink.PLUM, 14)
    _emblem(canvas, card, 50, 48, 40)
    canvas.text(_title(cards, year), Box(102, 8, 654, 42), 38, ink.CREAM, bold=True)
    canvas.text(terms.sentence(terms.goal(card)), Box(102, 52, 654, 36), 31, ink.CREAM)
    cells = Box(10, 98, TRACKER.w - 20, 60).grid(len(card.tiers), gap=10)
    for tier, box in zip(card.tiers, cells, strict=True):
        _tier(canvas, tier, progress, box)
    return canvas


def _tier(canvas: Canvas, tier: Tier, progress: Progress, box: Box) -> None:
    reached = tier.points <= progress.points
    canvas.panel(box, ink.CREAM, 12)
    if filled := box.w * min(progress.count, tier.count) // tier.count:
        canvas.panel(box._replace(w=max(24, filled)), ink.GOLD if reached else ink.LILAC, 12)
    glyphs: list[figures.Glyph] = [figures.Icon("check-bold")] if reached else []
    glyphs.append(f"{progress.count} of {tier.count}")
    glyphs += [PHOTO, f"{progress.photos} of {tier.photos}"] if tier.photos else []
    figures.row(canvas, glyphs, Box(box.x + 8, box.y, box.w - 66, box.h), 36, centred=False)
    figures.points(canvas, tier.points, box.right - 32, box.cy, 52)
