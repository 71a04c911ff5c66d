"""The end of the game: the score sheet, and the album of everyone's Parks."""

from collections.abc import Sequence
from math import ceil

from engine.parks import scoring
from engine.parks.view import View
from render.kit import headings, scenery, scoresheet
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.scoresheet import points
from render.parks.pictures import parks
from render.parks.pictures.figures import MARKER, PHOTO
from render.parks.pictures.parks import STAMP

_ACROSS = 6
_MOST_STAMPS = 2 * _ACROSS
_TAG = 56


def final(view: View, names: Sequence[str]) -> Picture:
    finals = view.finals
    lines = [
        points("pine-tree", "Parks", [final.parks for final in finals]),
        points(PHOTO.name, "Photos", [final.photos for final in finals]),
        points(MARKER.name, "First Hiker", [final.marker for final in finals]),
        points("calendar-star", "Year card", [final.year_points for final in finals]),
        points("trophy", "Total", [final.total for final in finals], ink.GOLD),
    ]
    rating = scoring.rating(finals[0].total)
    ratings = [(rating, len(scoring.RATING_BANDS) + 1)] if view.rangers else []
    return scoresheet.final(names, scoring.result(view), lines, f"A {rating}-star year", ratings)


def album(view: View, names: Sequence[str]) -> Picture:
    pages = [(p.seat, p.visited[:_MOST_STAMPS]) for p in view.players if p.visited]
    heights = [_TAG + ceil(len(visited) / _ACROSS) * (STAMP.h + 6) for _, visited in pages]
    top = scenery.BANNER_HEIGHT
    picture = Picture(WIDTH, top + sum(heights) + 14, ink.SAND)
    picture.place(scenery.banner(ink.DAWN, "Our year in the Parks"), 0, 0)
    for (seat, visited), height in zip(pages, heights, strict=True):
        picture.place(_tag(seat, names[seat]), 0, top)
        for n, park in enumerate(visited):
            x, y = 16 + n % _ACROSS * (STAMP.w + 6), top + _TAG + n // _ACROSS * (STAMP.h + 6)
            picture.place(parks.stamp(view.cards, park, ink.SAND), x, y)
        top += height
    return picture


@piece
def _tag(seat: int, name: str) -> Picture:
    canvas = Canvas(WIDTH, _TAG, ink.SAND)
    headings.name_tag(canvas, seat, name, Box(18, 6, WIDTH - 36, _TAG - 6))
    return canvas
