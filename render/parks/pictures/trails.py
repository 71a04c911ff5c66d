"""The trail, winding down the picture. Every turn redraws it, so it is made of cached pieces."""

from collections.abc import Sequence
from math import ceil

from engine.parks.cards import SEASONS, Cards
from engine.parks.scoring import open_score
from engine.parks.state import Step
from engine.parks.view import View
from render.kit import headings, scenery
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.lettering import drawable
from render.kit.palette import Colour, Theme
from render.parks import terms
from render.parks.pictures import figures, seasons, sites
from render.parks.pictures.figures import CAMERA, CAMPFIRE, MARKER, RANGER, Icon
from render.parks.pictures.sites import TILE

_COLUMNS = 4
_ACROSS = TILE.w + 6
_LEFT = (WIDTH - _COLUMNS * _ACROSS + 6) // 2
_VERGE = 84  # under a tile, where its hikers stand
_ROW = TILE.h + _VERGE + 20
_PATH = 58  # from the top of the verge to the middle of the path
_ON_PATH = 4
_CHIP = Box(0, 0, 384, 56)


def trail(view: View, names: Sequence[str]) -> Picture:
    theme = figures.THEMES[view.season - 1]
    ground = _ground(theme, len(view.trail))
    top = scenery.BANNER_HEIGHT
    roster = top + ground.box.h + 10
    below = roster + ceil(len(names) / 2) * (_CHIP.h + 8)
    picture = Picture(WIDTH, below + (seasons.EVENT.h + 12 if view.rangers else 6), theme.deep)
    picture.place(_heading(view.cards, view.seasons[-1], view.season), 0, 0)
    picture.place(ground, 0, top)

    standing = [(place, player.seat) for player in view.players for place in player.hikers]
    standing += [(place, RANGER) for place in view.rangers.places] if view.rangers else []
    latest = view.last_stop[::-1] if view.last_stop else None
    if latest and latest in standing:  # an Event may have pushed it on
        standing.append(standing.pop(standing.index(latest)))
    for place, site in enumerate(view.trail):
        x, y = _corner(place)
        here = tuple(seat for at, seat in standing if at == place)
        front, back = (
            (here, ())
            if len(here) <= _ON_PATH
            else (here[len(here) // 2 :], here[: len(here) // 2])
        )
        number = place if place < view.end else 0
        picture.place(sites.tile(site, number, view.weather[place], theme.ground, back), x, top + y)
        if here:
            hikers = _hikers(theme.ground, front, latest == (place, here[-1]))
            picture.place(hikers, x, top + y + TILE.h)

    for player in view.players:
        seat = player.seat
        held = (CAMERA,) * (view.camera == seat) + (MARKER,) * (view.marker == seat)
        held += (CAMPFIRE,) * player.campfire
        turn = view.turn.seat == seat and view.turn.step is not Step.YEAR
        chip = _chip(theme.deep, seat, names[seat], held, open_score(view, player), turn)
        picture.place(chip, 12 + seat % 2 * (_CHIP.w + 8), roster + seat // 2 * (_CHIP.h + 8))
    if rangers := view.rangers:
        picture.place(_rangers(theme.deep, view.marker is None), 20 + _CHIP.w, roster)
        tracker = tuple(rangers.tracker.items())
        picture.place(seasons.event(view.cards, rangers.event, tracker, theme.deep), 12, below)
    return picture


def _corner(place: int) -> tuple[int, int]:
    row, column = divmod(place, _COLUMNS)
    return _LEFT + (_COLUMNS - 1 - column if row % 2 else column) * _ACROSS, 12 + row * _ROW


@piece
def _heading(cards: Cards, card: int, number: int) -> Picture:
    season, theme = cards.seasons[card], figures.THEMES[number - 1]
    canvas = Canvas(WIDTH, scenery.BANNER_HEIGHT)
    title = drawable(season.name, f"Season {number}")
    canvas.place(scenery.banner(theme, title, terms.season(season)), 0, 0)
    tab = Box(WIDTH - 126, 14, 112, 48)
    canvas.panel(tab, theme.deep, 24)
    canvas.text(f"{number} of {SEASONS}", tab, 34, ink.CREAM, "centre", bold=True)
    return canvas


@piece
def _ground(theme: Theme, stops: int) -> Picture:
    rows = ceil(stops / _COLUMNS)
    canvas = Canvas(WIDTH, rows * _ROW, theme.ground)
    if stops % _COLUMNS:
        _beyond(canvas, theme, *_corner(stops))
    route = _route(stops)
    canvas.line(route, ink.OCHRE, 36)
    canvas.line(route, ink.TAN, 28)
    for place in range(stops):
        x, y = _corner(place)
        row = place // _COLUMNS
        _posts(canvas, x, y + TILE.h)
        if place < stops - 1:
            onward = "chevron-left" if row % 2 else "chevron-right"
            canvas.icon(onward, x + TILE.w // 2, y + TILE.h + _PATH, 48, ink.CREAM)
        if place and place % _COLUMNS == 0:
            canvas.icon("chevron-down", WIDTH - 22 if row % 2 else 22, y + 110, 48, ink.CREAM)
    return canvas


def _beyond(canvas: Canvas, theme: Theme, left: int, top: int) -> None:
    """The country past Trail End, where the last row leaves room."""
    span = WIDTH - left
    scenery.mountain(canvas, left + span * 3 // 5, top + 170, min(160, span * 2 // 5), theme.far)
    canvas.panel(Box(left + 24, top + 186, span - 60, 62), ink.SKY, 31)
    canvas.icon("waves", left + span // 2, top + 216, 40, ink.CREAM)
    for n, x in enumerate(range(left + 40, WIDTH, 62)):
        scenery.pine(canvas, x, top + 182, 60 + n * 23 % 41, theme.trees)
    for x, height in ((left + 44, 86), (WIDTH - 40, 120), (WIDTH - 96, 80)):
        scenery.pine(canvas, x, top + 280, height, theme.trees)


def _posts(canvas: Canvas, x: int, y: int) -> None:
    """A tile stands on posts, which tie it to its own stretch of the path."""
    for across in (16, TILE.w - 26):
        canvas.rect(Box(x + across, y, 10, _PATH - 10), ink.BARK)


def _route(stops: int) -> list[tuple[int, int]]:
    """Along the foot of each row, and round the outside to the next."""
    route = [(_LEFT, 12 + TILE.h + _PATH)]
    for row in range((stops - 1) // _COLUMNS):
        y = route[-1][1]
        bend = [(40, 0), (32, 3), (25, 11), (22, 24)]
        bend += [(x, _ROW - down) for x, down in reversed(bend)]
        route += [(x if row % 2 else WIDTH - x, y + down) for x, down in bend]
    leftwards = (stops - 1) // _COLUMNS % 2
    return [*route, (_corner(stops - 1)[0] + (0 if leftwards else TILE.w), route[-1][1])]


@piece
def _hikers(ground: Colour, seats: tuple[int, ...], latest: bool) -> Picture:
    canvas = Canvas(TILE.w, _VERGE, ground)
    canvas.rect(Box(0, _PATH - 18, TILE.w, 36), ink.OCHRE)
    canvas.rect(Box(0, _PATH - 14, TILE.w, 28), ink.TAN)
    _posts(canvas, 0, 0)
    sites.stand(canvas, seats, _VERGE - 5, latest)
    return canvas


@piece
def _chip(
    behind: Colour, seat: int, name: str, held: tuple[Icon, ...], points: int, turn: bool
) -> Picture:
    canvas = Canvas(_CHIP.w, _CHIP.h, behind)
    canvas.panel(_CHIP, ink.BUTTER if turn else ink.CREAM, 14, ink.GOLD if turn else None)
    if turn:
        canvas.polygon([(0, 14), (13, 28), (0, 42)], ink.INK)
    icons = Box(_CHIP.w - 64 - 38 * len(held), 0, 38 * len(held), _CHIP.h)
    headings.name_tag(canvas, seat, name, Box(14, 0, icons.x - 16, _CHIP.h), 32)
    figures.row(canvas, held, icons, 36)
    canvas.text(str(points), Box(_CHIP.w - 62, 6, 52, 44), 40, align="right", bold=True)
    return canvas


@piece
def _rangers(behind: Colour, marker: bool) -> Picture:
    canvas = Canvas(_CHIP.w, _CHIP.h, behind)
    canvas.panel(_CHIP, ink.CREAM, 14)
    canvas.panel(Box(17, 9, 34, 38), ink.PINE, 9)
    canvas.icon("star", 34, 27, 26, ink.GOLD)
    canvas.text("Rangers", Box(62, 8, 200, 40), 32)
    figures.row(canvas, (MARKER,) * marker, Box(_CHIP.w - 54, 0, 40, _CHIP.h), 36)
    return canvas
