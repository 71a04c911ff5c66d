"""The board that everyone shares."""

from collections.abc import Sequence

from engine.camping.campground import capacity
from engine.camping.cards import SEASONS
from engine.camping.state import Phase
from engine.camping.view import Neighbour, View
from render.camping import terms
from render.camping.pictures import parts, symbols
from render.camping.pictures.parts import INNER
from render.kit import headings, scenery
from render.kit import palette as ink
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture, Piece, piece
from render.kit.lettering import text_width

_TITLE = 72
_CALENDAR = 300
_LANE = 44
_ROW = 66
_LAP = 25  # the score track grows by this much at a time

_CAPTIONS = {
    Phase.UPKEEP: ("Tiles", "Capacity"),
    Phase.AMENITY: ("Hand", "Built"),
    Phase.NEW_SEASON: ("Bag", "Capacity"),
    Phase.MAINTENANCE: ("Maintenance",),
    Phase.GUESTS: ("Guests",),
    Phase.SCORING: ("Points", "Earned"),
}


def scores(view: View) -> tuple[int, ...]:
    return tuple([final.total for final in view.finals] or [n.camp.score for n in view.seats])


def strip(season: int, phase: Phase, names: Sequence[str], points: Sequence[int]) -> Picture:
    deep, height = symbols.THEMES[phase].deep, parts.roster_height(len(names))
    picture = Picture(WIDTH, _TITLE + height + 6, deep)
    picture.place(_title(season, phase), 0, 0)
    parts.roster(picture, names, points, _TITLE, 12, deep)
    return picture


@piece
def _title(season: int, phase: Phase) -> Picture:
    theme = symbols.THEMES[phase]
    canvas = Canvas(WIDTH, _TITLE, theme.deep)
    title = f"Season {season}/{SEASONS} · {terms.PHASES[phase]}"
    canvas.text(title, Box(20, 14, 480, 46), 38, ink.CREAM, bold=True)
    for step, box in zip(Phase, Box(506, 12, 282, 48).grid(len(Phase)), strict=True):
        if step is phase:
            canvas.disc(box.cx, box.cy, 25, ink.GOLD)
        canvas.icon(
            symbols.PHASES[step], box.cx, box.cy, 34, ink.INK if step is phase else theme.sky
        )
    return canvas


def board(view: View, names: Sequence[str]) -> Picture:
    track = _score_track(scores(view), symbols.THEMES[view.phase])
    top = _CALENDAR + track.box.h + 10
    picture = Picture(WIDTH, top + 54 + _ROW * len(view.seats))
    picture.place(_calendar(view.season, view.phase), 0, 0)
    picture.place(track, MARGIN, _CALENDAR)
    picture.place(_captions(view.phase), 0, top)
    for seat, name in enumerate(names):
        picture.place(Piece(_row(view, seat, name)), 0, top + 40 + seat * _ROW)
    return picture


def _waits(phase: Phase) -> bool:
    return phase not in (Phase.NEW_SEASON, Phase.SCORING)


def _facts(phase: Phase, height: int) -> Box:
    return Box(434, 0, 262 if _waits(phase) else 330, height)


@piece
def _captions(phase: Phase) -> Picture:
    canvas, captions = Canvas(WIDTH, 40), _CAPTIONS[phase]
    canvas.text("Money", Box(316, 0, 110, 36), fill=ink.SLATE)
    for caption, box in zip(captions, _facts(phase, 36).grid(len(captions)), strict=True):
        canvas.text(caption, box, fill=ink.SLATE)
    if _waits(phase):
        canvas.text("Ready", Box(686, 0, 90, 36), fill=ink.SLATE, align="right")
    return canvas


def _row(view: View, seat: int, name: str) -> Picture:
    canvas, row, neighbour = (
        Canvas(WIDTH, _ROW - 6),
        Box(MARGIN, 0, INNER, _ROW - 6),
        view.seats[seat],
    )
    waited_on = _waits(view.phase) and neighbour.waited_on
    outline = symbols.THEMES[view.phase].deep if waited_on else None
    canvas.panel(row, ink.CREAM, outline=outline, line=3)
    headings.name_tag(canvas, seat, name, Box(row.x + 12, 0, 270, row.h))
    money = parts.short_money(neighbour.camp.money)
    canvas.text(money, Box(316, 0, 110, row.h), 38, ink.FOREST, bold=True)
    _essentials(canvas, view, neighbour, _facts(view.phase, row.h))
    if waited_on:
        canvas.icon("timer-sand", 738, row.cy, 42, ink.RUST)
    elif _waits(view.phase):
        canvas.icon("check-circle", 738, row.cy, 46, ink.FOREST)
    return canvas


@piece
def _calendar(season: int, phase: Phase) -> Picture:
    """The heading, with the season and phase tracks."""
    theme = symbols.THEMES[phase]
    canvas = Canvas(WIDTH, _CALENDAR)
    canvas.place(scenery.banner(theme, terms.PHASES[phase], "Front Office"), 0, 0)
    _lodge(canvas, 630, scenery.BANNER_HEIGHT - 6)
    canvas.rect(Box(0, scenery.BANNER_HEIGHT, WIDTH, 136), theme.deep)
    stops = [200 + 106 * n for n in range(SEASONS)]
    for label, y, now in (("Season", 184, season), ("Phase", 248, phase)):
        canvas.text(label, Box(MARGIN, y - 20, 130, 40), 36, ink.CREAM, bold=True)
        canvas.rect(Box(stops[0], y - 2, stops[-1] - stops[0], 4), theme.sky)
        for n, x in enumerate(stops, 1):
            fill = ink.GOLD if n == now else theme.sky if n < now else theme.deep
            reach = (44, 28) if n == now else (30, 24)
            box = Box(x, y, 0, 0).inset(-reach[0], -reach[1])
            canvas.panel(box, fill, 28, ink.CREAM if n == now else theme.sky, 3)
            mark = ink.readable_on(fill)
            if label == "Season":
                canvas.text(str(n), box, 44 if n == now else 32, mark, "centre", bold=True)
            else:
                canvas.icon(symbols.PHASES[Phase(n)], x, y, 42 if n == now else 34, mark)
    return canvas


def _lodge(canvas: Canvas, x: int, foot: int) -> None:
    canvas.rect(Box(x + 22, foot - 76, 12, 30), ink.SLATE)
    canvas.rect(Box(x - 46, foot - 42, 92, 42), ink.RUST)
    for log in range(1, 4):
        canvas.rect(Box(x - 46, foot - 11 * log, 92, 2), ink.BARK)
    canvas.polygon([(x - 60, foot - 40), (x, foot - 78), (x + 60, foot - 40)], ink.INK)
    canvas.rect(Box(x - 9, foot - 30, 18, 30), ink.INK)
    for left in (x - 36, x + 19):
        canvas.rect(Box(left, foot - 30, 17, 16), ink.BUTTER)


@piece
def _score_track(points: tuple[int, ...], theme: ink.Theme) -> Picture:
    """A lane for each player, so that markers never hide one another."""
    canvas = Canvas(INNER, 58 + _LANE * len(points))
    area = canvas.box
    canvas.panel(area, ink.CREAM)
    canvas.text("Score", Box(area.x + 16, area.y + 8, 100, 38), 34, theme.deep, bold=True)
    length, start, span = _LAP * (max(points) // _LAP + 1), area.x + 40, area.w - 130
    for fifth in range(6):
        x = start + span * fifth // 5
        canvas.rect(Box(x - 1, area.y + 48, 3, area.h - 58), ink.PAPER)
        if fifth:
            label = Box(x - 40, area.y + 10, 80, 34)
            canvas.text(str(length * fifth // 5), label, fill=ink.SLATE, align="centre")
    for seat, score in enumerate(points):
        x, y = start + span * score // length, area.y + 70 + seat * _LANE
        for dot in (start + span * step // _LAP for step in range(_LAP + 1)):
            if not x - 10 < dot < x + 34 + text_width(str(score), 36, True):
                canvas.disc(dot, y, 3, ink.TAN)
        canvas.panel(Box(start - 7, y - 7, x - start + 14, 14), ink.SEATS[seat].colour, 7)
        canvas.badge(seat, x, y, 42, ink.INK)
        canvas.text(str(score), Box(x + 26, y - 19, 64, 38), 36, bold=True)
    return canvas


def _essentials(canvas: Canvas, view: View, neighbour: Neighbour, box: Box) -> None:
    cards, camp, tint = view.cards, neighbour.camp, symbols.THEMES[view.phase].deep
    most = capacity(cards, camp)
    facts: list[tuple[str, object]] = []
    match view.phase:
        case Phase.UPKEEP:
            facts = [("view-grid", len(camp.tiles)), (symbols.CAPACITY, most)]
        case Phase.AMENITY:
            facts = [("cards", neighbour.hand), ("store", len(camp.built))]
        case Phase.NEW_SEASON:
            facts = [("sack", sum(camp.bag.values())), (symbols.CAPACITY, most)]
        case Phase.MAINTENANCE:
            for track, cell in enumerate(box.grid(len(camp.trackers))):
                parts.tracker(canvas, parts.wear(cards, camp, track), cell.cx, cell.cy, 20)
        case Phase.GUESTS:
            gauge = Box(box.x + 118, box.cy - 12, box.w - 124, 24)
            canvas.text(f"{camp.seated}/{most}", box._replace(w=112), 38, bold=True)
            canvas.panel(gauge, ink.SAND, 12)
            if camp.seated:
                filled = gauge.h + (gauge.w - gauge.h) * camp.seated // most
                canvas.panel(gauge._replace(w=filled), ink.FOREST, 12)
        case Phase.SCORING if camp.sheets:
            sheet = camp.sheets[-1]
            earned = parts.short_money(sheet.income + sheet.fundraising)
            facts = [(symbols.POINTS, f"{sheet.points:+}"), (symbols.MONEY, earned)]
    for (icon, figure), cell in zip(facts, box.grid(2), strict=False):
        parts.counter(canvas, icon, str(figure), cell, tint)
