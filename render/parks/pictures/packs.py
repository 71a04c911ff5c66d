"""All that lies in front of one player. Nearly every click redraws it from cached pieces."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from engine.parks.cards import Token
from engine.parks.scoring import open_score, year_progress
from engine.parks.state import TOKEN_LIMIT, Player
from engine.parks.view import View
from render.kit import headings
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, Piece, piece
from render.kit.headings import HEADING
from render.kit.palette import Colour
from render.kit.words import count
from render.parks.pictures import figures, gear, parks, years
from render.parks.pictures.figures import CAMERA, CAMPFIRE, DOUSED, MARKER, PHOTO, Icon

T = TypeVar("T")

_CLOTH = ink.SAND
_POCKET = Box(0, 0, WIDTH // len(Token), 128)
_BELT = 76
_CAPTION = 44
_GAP = 6


class _Shelf(NamedTuple):
    caption: str
    items: Sequence[Piece]


def pack(view: View, seat: int, names: Sequence[str], year: int | None = None) -> Picture:
    """With a `year` it is for its owner's eyes only."""
    player, theme = view.players[seat], figures.THEMES[view.season - 1]
    spots, bottom = _arrange(_shelves(view, player), HEADING + _POCKET.h + _BELT)
    picture = Picture(WIDTH, bottom + (10 if year is None else years.TRACKER.h + 22), _CLOTH)
    total = view.finals[seat].total if view.finals else open_score(view, player)
    subject = f"{count(total, 'point')} · {player.tokens} of {TOKEN_LIMIT} tokens"
    headings.heading(picture, theme, seat, names[seat], subject)
    for n, (kind, held) in enumerate(player.pack.items()):
        picture.place(_pocket(theme.deep, kind, held), n * _POCKET.w, HEADING)
    belt = _belt(player.photos, player.campfire, view.camera == seat, view.marker == seat)
    picture.place(belt, 0, HEADING + _POCKET.h)
    for item, x, y in spots:
        picture.place(item, x, y)
    if year is not None:
        progress = year_progress(view, player, year)
        picture.place(years.tracker(view.cards, year, progress, _CLOTH), 16, bottom + 6)
    return picture


def _shelves(view: View, player: Player) -> list[_Shelf]:
    cards = view.cards
    canteens = [(n, False) for n in player.canteens] + [(n, True) for n in player.filled]
    return [
        _shelf("Canteens", canteens, 6, lambda each: gear.canteen_tag(cards, *each, _CLOTH)),
        _shelf("Gear", player.gear, 8, lambda n: gear.gear_tag(cards, n, _CLOTH)),
        _shelf("Reserved Parks", player.reserved, 5, lambda n: parks.ticket(cards, n, _CLOTH)),
        _shelf("Visited Parks", player.visited, 12, lambda n: parks.stamp(cards, n, _CLOTH)),
    ]


def _shelf(title: str, things: Sequence[T], room: int, draw: Callable[[T], Piece]) -> _Shelf:
    """Past `room` the picture would be too tall for a phone, and the text has the rest."""
    caption = title if len(things) <= room else f"{title}: {room} of {len(things)} shown"
    return _Shelf(caption, [draw(thing) for thing in things[:room]])


def _arrange(shelves: Sequence[_Shelf], top: int) -> tuple[list[tuple[Piece, int, int]], int]:
    """Where each piece goes, and where the last shelf ends."""
    spots = []
    for caption, items in shelves:
        if items:
            spots.append((_caption(caption), 16, top))
            across, down = items[0].box.w + _GAP, items[0].box.h + _GAP
            columns = (WIDTH - 32 + _GAP) // across
            for n, item in enumerate(items):
                spots.append(
                    (item, 16 + n % columns * across, top + _CAPTION + n // columns * down)
                )
            top += _CAPTION + ceil(len(items) / columns) * down
    return spots, top


@piece
def _caption(text: str) -> Picture:
    canvas = Canvas(WIDTH - 32, _CAPTION, _CLOTH)
    canvas.text(text, Box(6, 4, 600, 36), 31, ink.BARK, bold=True)
    return canvas


@piece
def _pocket(behind: Colour, kind: Token, held: int) -> Picture:
    canvas, pocket = Canvas(_POCKET.w, _POCKET.h, behind), _POCKET.inset(5, 8)
    canvas.panel(pocket, ink.CREAM if held else ink.STONE, 16)
    figures.token(canvas, kind, 46, 48, 58)
    canvas.text(str(held), Box(82, 16, 66, 64), 62, align="centre", bold=bool(held))
    canvas.text(kind.title(), Box(pocket.x, 82, pocket.w, 34), 30, align="centre")
    return canvas


@piece
def _belt(photos: int, campfire: bool, camera: bool, marker: bool) -> Picture:
    canvas, x = Canvas(WIDTH, _BELT, _CLOTH), 16
    clips: list[tuple[Icon, str, int, bool]] = [
        (CAMPFIRE, "Fire lit", 176, True) if campfire else (DOUSED, "Fire out", 176, True),
        (PHOTO, count(photos, "Photo"), 196, True),
        (CAMERA, "Camera", 172, camera),
        (MARKER, "First Hiker", 206, marker),
    ]
    for icon, text, width, held in clips:
        if held:
            clip = Box(x, 12, width, _BELT - 16)
            canvas.panel(clip, ink.STONE if icon is DOUSED else ink.CREAM, 30)
            figures.row(canvas, (icon, text), clip.inset(6, 0), 42)
            x += width + _GAP
    return canvas
