"""The tiles of the trail."""

from collections.abc import Callable
from dataclasses import replace

from engine.parks.cards import WATER, WILDLIFE, YIELDS, Site, Token
from render.kit import headings
from render.kit import palette as ink
from render.kit.canvas import Box, Canvas, Picture, piece
from render.kit.palette import Colour, Theme
from render.parks.pictures import figures, landmarks
from render.parks.pictures.easel import Easel
from render.parks.pictures.figures import CAMERA, CANTEEN, Glyph

TILE = Box(0, 0, 174, 196)
_ART = Box(4, 42, TILE.w - 8, 104)
_GOLDEN = replace(ink.SUMMER, sky=ink.BUTTER, sun=ink.ORANGE, far=ink.TAN, deep=ink.BARK)
_EVENING = replace(ink.SUMMER, sky=ink.ROSE, sun=ink.CREAM, far=ink.LILAC, deep=ink.PLUM)

# Each site's view, its inks, and the colour of its name board.
_LOOKS: dict[Site, tuple[Callable[[Easel], None], Theme, Colour]] = {
    Site.TRAILHEAD: (landmarks.signpost, _GOLDEN, ink.BARK),
    Site.FOREST: (landmarks.woods, replace(ink.SUMMER, sky=ink.MINT), ink.FOREST),
    Site.MOUNTAIN: (landmarks.peaks, replace(_EVENING, far=ink.RED, deep=ink.BARK), ink.RED),
    Site.VALLEY: (landmarks.valley, _GOLDEN, ink.RUST),
    Site.OCEAN: (landmarks.sea, ink.SUMMER, ink.LAKE),
    Site.WATERFALL: (landmarks.falls, replace(_GOLDEN, far=ink.MOSS, deep=ink.PINE), ink.TEAL),
    Site.VISTA: (landmarks.canyon, _EVENING, ink.PLUM),
    Site.WILDLIFE: (landmarks.bear, _GOLDEN, ink.NIGHT),
    Site.LODGE: (landmarks.lodge, ink.SUMMER, ink.NIGHT),
    Site.LOOKOUT: (landmarks.lookout, _EVENING, ink.NIGHT),
    Site.RIVER: (landmarks.river, ink.SUMMER, ink.NIGHT),
    Site.TRAIL_END: (landmarks.camp, _EVENING, ink.BARK),
}

_SIGNS: dict[Site, tuple[Glyph, ...]] = {
    **YIELDS,
    Site.TRAILHEAD: ("Start",),
    Site.VISTA: (CANTEEN, "or", CAMERA),
    Site.WILDLIFE: ("1 for", WILDLIFE),
    Site.LODGE: ("2 for 2",),
    Site.LOOKOUT: ("Park / Gear",),
    Site.RIVER: ("Copy for", WATER),
    Site.TRAIL_END: ("Park / Gear",),
}


@piece
def view(site: Site, width: int, height: int) -> Picture:
    landmark, theme, _ = _LOOKS[site]
    art = Easel(width, height, theme, site)
    art.sky(*((50, 50, 18) if site is Site.VALLEY else (76, 38, 6)))
    landmark(art)
    return art.canvas


@piece
def tile(
    site: Site, place: int, weather: Token | None, behind: Colour, crowd: tuple[int, ...] = ()
) -> Picture:
    """`place` is its number, or 0 for none. `crowd` is whoever finds no room on the path."""
    canvas = Canvas(TILE.w, TILE.h, behind)
    canvas.panel(TILE, _LOOKS[site][2], 14)
    canvas.text(site.title(), Box(6, 2, TILE.w - 12, 36), 34, ink.CREAM, "centre", bold=True)
    sign = Box(4, _ART.bottom, _ART.w, TILE.h - _ART.bottom - 4)
    canvas.panel(Box(sign.x, sign.y - 12, sign.w, sign.h + 12), ink.CREAM, 10)
    canvas.place(view(site, _ART.w, _ART.h), _ART.x, _ART.y)
    figures.row(canvas, _SIGNS[site], sign, 44)
    if place:
        canvas.panel(Box(0, _ART.y - 4, 46, 44), _LOOKS[site][2], 12)
        canvas.text(str(place), Box(2, _ART.y, 42, 36), 30, ink.CREAM, "centre", bold=True)
    if weather:
        x, y = _ART.right - 32, _ART.y + 32
        canvas.disc(x, y, 30, ink.INK)
        canvas.disc(x, y, 27, ink.CREAM)
        figures.token(canvas, weather, x, y, 40)
    if crowd:
        canvas.rect(Box(_ART.x, _ART.bottom - 60, _ART.w, 60), ink.CREAM)
        stand(canvas, crowd, _ART.bottom + 2)
    return canvas


def stand(canvas: Canvas, seats: tuple[int, ...], foot: int, latest: bool = False) -> None:
    """Hikers side by side, as close as they must be. The last, if the `latest` to move, glows."""
    step = min(58, (canvas.box.w - 54) // max(1, len(seats) - 1))
    spots = [canvas.box.cx - 2 + step * (2 * n + 1 - len(seats)) // 2 for n in range(len(seats))]
    if latest:
        spots[-1] = min(spots[-1], canvas.box.w - 44)
        headings.spotlight(canvas, spots[-1] + 2, foot - 37, 42)
    for seat, x in zip(seats, spots, strict=True):
        figures.hiker(canvas, seat, x, foot)
    if latest:
        headings.sparkle(canvas, spots[-1] + 28, foot - 62, 32)
