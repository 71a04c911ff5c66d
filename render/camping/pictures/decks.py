"""The cards: Amenities, End Game Bonuses and New Seasons."""

from collections.abc import Sequence

from engine.camping.cards import GUESTS, SEASONS, Amenity, Cards, Goal, Token
from engine.camping.state import Choice
from engine.camping.view import View
from render.camping import terms
from render.camping.pictures import parts, symbols
from render.camping.pictures.parts import INNER
from render.kit import headings, scenery
from render.kit import palette as ink
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture, piece
from render.kit.lettering import drawable

_CARD = Box(0, 0, 376, 356)
_BONUS = Box(0, 0, WIDTH - 32, 220)
_GAP = 16
_TABLE = ink.PINE
_ROW = 146
# A card's sky tells the first season in which it can be built.
_THEMES = (ink.SPRING, ink.SUMMER, ink.DAWN, ink.AUTUMN, ink.DUSK, ink.MIDNIGHT)

_GOALS: dict[Goal, Token | str] = {
    Goal.TENT_TOKENS: Token.TENT,
    Goal.TENT_EXPANSIONS: Token.TENT,
    Goal.CAMPER_TOKENS: Token.CAMPER,
    Goal.CAMPER_EXPANSIONS: Token.CAMPER,
    Goal.CABIN_EXPANSIONS: Token.CABIN,
    Goal.MAINTENANCE_TOKENS: Token.MAINTENANCE,
    Goal.PROJECTS: Token.PROJECT,
    Goal.NO_SMALL_PROJECTS: Token.PROJECT,
    Goal.IMPROVEMENTS: "arrow-up-bold",
    Goal.FEW_TILES: "view-grid",
    Goal.SOLAR_AND_PETS: "solar-power",
    Goal.EXTRA_CAPACITY: symbols.CAPACITY,
    Goal.NO_EXTRA_CAPACITY: symbols.CAPACITY,
}


def title(cards: Cards, card: int) -> str:
    return drawable(cards.amenities[card].name, f"Amenity {card + 1}")


def emblem(amenity: Amenity) -> str:
    return symbols.subject(amenity.name, "campfire")


def stars(canvas: Canvas, count: int, x: int, y: int) -> None:
    """A star and its number, 56 px wide."""
    canvas.icon("star", x + 16, y, 34, ink.GOLD, ink.INK)
    canvas.text(str(count), Box(x + 35, y - 18, 22, 36), 34, bold=True)


def _nothing(text: str) -> Picture:
    canvas = Canvas(WIDTH, 120, _TABLE)
    canvas.text(text, canvas.box.inset(MARGIN), 44, ink.CREAM, "centre", bold=True)
    return canvas


def amenities(cards: Cards, ids: Sequence[int]) -> Picture:
    if not ids:
        return _nothing("No Amenity cards")
    picture = Picture(WIDTH, _GAP + (len(ids) + 1) // 2 * (_CARD.h + _GAP), _TABLE)
    for n, card in enumerate(ids):
        alone = n == len(ids) - 1 and n % 2 == 0
        x = (WIDTH - _CARD.w) // 2 if alone else _GAP + n % 2 * (_CARD.w + _GAP)
        picture.place(_amenity(cards, card), x, _GAP + n // 2 * (_CARD.h + _GAP))
    return picture


@piece
def _amenity(cards: Cards, card: int) -> Picture:
    amenity, canvas = cards.amenities[card], Canvas(_CARD.w, _CARD.h, _TABLE)
    theme = _THEMES[amenity.season - 1]
    canvas.panel(_CARD, ink.CREAM, 18)
    canvas.place(scenery.sunburst(_CARD.w - 20, 118, theme, amenity.name), 10, 10)
    headings.medallion(canvas, emblem(amenity), _CARD.cx, 78, 46, theme.deep)
    canvas.panel(Box(2, 2, 148, 44), ink.CREAM, 16)
    canvas.text(f"Season {amenity.season}+", Box(14, 6, 134, 36), bold=True)
    canvas.panel(Box(_CARD.w - 82, 2, 80, 44), ink.CREAM, 16)
    stars(canvas, amenity.stars, _CARD.w - 72, 24)
    canvas.rect(Box(10, 128, _CARD.w - 20, 72), theme.deep)
    canvas.text(title(cards, card), Box(20, 131, _CARD.w - 40, 66), 40, ink.CREAM, "centre", True)
    canvas.text("+", Box(14, 212, 24, 40), 38, ink.SLATE, bold=True)
    if amenity.adds:
        parts.counted_tokens(canvas, amenity.adds, 40, 233, 24)
    else:
        canvas.text("no tokens", Box(40, 212, 200, 40), fill=ink.SLATE)
    canvas.text(terms.ability(amenity), Box(16, 264, _CARD.w - 32, 38), 34, bold=True)
    foot = Box(10, 306, _CARD.w - 20, 40)
    canvas.panel(foot, ink.PEACH if amenity.needs else ink.PAPER, 10)
    needs = f"Needs {terms.PROJECTS[amenity.needs]}" if amenity.needs else "No project needed"
    canvas.text(needs, foot.inset(6, 0), fill=ink.INK if amenity.needs else ink.SLATE)
    return canvas


def bonuses(cards: Cards, ids: Sequence[int]) -> Picture:
    if not ids:
        return _nothing("No Bonus cards")
    picture = Picture(WIDTH, _GAP + len(ids) * (_BONUS.h + _GAP), _TABLE)
    for n, card in enumerate(ids):
        picture.place(_bonus(cards, card), _GAP, _GAP + n * (_BONUS.h + _GAP))
    return picture


@piece
def _bonus(cards: Cards, card: int) -> Picture:
    bonus, canvas = cards.bonuses[card], Canvas(_BONUS.w, _BONUS.h, _TABLE)
    canvas.panel(_BONUS, ink.CREAM, 18, ink.GOLD, 6)
    canvas.place(scenery.sunburst(210, _BONUS.h - 28, ink.MIDNIGHT, bonus.name), 14, 14)
    for side in (-1, 1):
        tail = [(6, 120), (46, 112), (62, 186), (40, 176), (24, 194)]
        canvas.polygon([(119 + side * x, y) for x, y in tail], ink.RED)
    canvas.disc(119, 90, 62, ink.OCHRE)
    canvas.disc(119, 90, 55, ink.GOLD)
    canvas.text(str(bonus.points), Box(74, 50, 90, 80), 76, align="centre", bold=True)
    counted = _GOALS.get(bonus.goal, Token.AMENITY)
    if isinstance(counted, Token):
        parts.token(canvas, counted, _BONUS.w - 54, 52, 32)
    else:
        headings.medallion(canvas, counted, _BONUS.w - 54, 52, 37, ink.NIGHT)
    canvas.text("End Game Bonus", Box(244, 16, 400, 32), fill=ink.RUST)
    canvas.text(drawable(bonus.name, f"Bonus {card + 1}"), Box(244, 50, 430, 66), 50, bold=True)
    canvas.text(terms.goal(bonus), Box(244, 120, 504, 82), 36)
    return canvas


def new_season(cards: Cards, card: int, season: int | None) -> Picture:
    drawn = cards.new_seasons[card]
    theme = (ink.DAWN, ink.SUMMER, ink.DUSK, ink.SPRING, ink.AUTUMN)[card % 5]
    adds = list(drawn.adds.items())
    rows = [adds] if len(adds) <= 4 else [adds[:3], adds[3:]]
    canvas = Canvas(WIDTH, 500 + 150 * len(rows), _TABLE)
    canvas.panel(canvas.box.inset(_GAP), ink.CREAM, 24)
    canvas.place(scenery.landscape(WIDTH - 64, 290, theme, drawn.name), 32, 32)
    campers = [kind for kind in GUESTS if kind in drawn.adds]
    for n, kind in enumerate(campers):
        parts.figure(canvas, kind, (240, 324, 408, 572)[n], 290, 72, ink.CREAM)
    canvas.panel(Box(20, 20, 270, 58), ink.CREAM, 20)
    when = f"Season {season} of {SEASONS}" if season else "New Season"
    canvas.text(when, Box(40, 28, 236, 42), 38, bold=True)
    canvas.rect(Box(32, 316, WIDTH - 64, 90), theme.deep)
    name = drawable(drawn.name, "New Season")
    canvas.text(name, Box(48, 324, WIDTH - 96, 72), 64, ink.CREAM, "centre", bold=True)
    caption = "Every Guest Bag gains" if adds else "Every Guest Bag stays as it is"
    canvas.text(caption, Box(48, 416, WIDTH - 96, 44), 34, ink.SLATE, "centre")
    for row, tokens in enumerate(rows):
        step = 184 if len(rows) == 1 else 220
        for n, (kind, count) in enumerate(tokens):
            x, y = WIDTH // 2 + step * (2 * n + 1 - len(tokens)) // 2, 518 + 150 * row
            parts.token(canvas, kind, x - 34, y, 44)
            canvas.text(f"+{count}", Box(x + 16, y - 30, 66, 60), 54, bold=True)
            canvas.text(terms.TOKENS[kind], Box(x - 90, y + 50, 180, 36), 32, align="centre")
    return canvas


def reveal(view: View, names: Sequence[str]) -> Picture:
    """What each player chose in Phase 2."""
    top = scenery.BANNER_HEIGHT + 14
    canvas = Canvas(WIDTH, top + _ROW * len(view.seats) + 8)
    subtitle = f"Season {view.season} of {SEASONS}"
    canvas.place(scenery.banner(ink.SPRING, "New Amenities", subtitle), 0, 0)
    for seat, neighbour in enumerate(view.seats):
        y, choice = top + seat * _ROW, neighbour.camp.played or Choice()
        canvas.place(_played(view.cards, choice), MARGIN, y)
        headings.name_tag(canvas, seat, names[seat], Box(MARGIN + 142, y + 8, 500, 40), 30)
    return canvas


@piece
def _played(cards: Cards, choice: Choice) -> Picture:
    canvas = Canvas(INNER, _ROW - 8)
    canvas.panel(canvas.box, ink.CREAM)
    art, line = Box(10, 10, 118, 118), Box(144, 48, INNER - 156, 42)
    if choice.card is None:
        canvas.panel(art, ink.PAPER, 10)
        if choice.guest:
            parts.token(canvas, choice.guest, art.cx, art.cy, 44)
            text = f"Invited a {terms.TOKENS[choice.guest]} instead"
        else:
            canvas.icon("sleep", art.cx, art.cy, 64, ink.TAN)
            text = "Built nothing"
        canvas.text(text, line._replace(y=64), 38, ink.SLATE, bold=True)
        return canvas
    amenity = cards.amenities[choice.card]
    theme = _THEMES[amenity.season - 1]
    canvas.place(scenery.sunburst(art.w, art.h, theme, amenity.name), art.x, art.y)
    headings.medallion(canvas, emblem(amenity), art.cx, art.cy, 42, theme.deep)
    stars(canvas, amenity.stars, INNER - 72, 28)
    canvas.text(title(cards, choice.card), line, 40, theme.deep, bold=True)
    parts.counted_tokens(canvas, amenity.adds, line.x, 112, 20)
    ability = Box(line.right - 304, 94, 304, 36)
    canvas.text(terms.ability(amenity), ability, fill=ink.SLATE, align="right")
    return canvas
