"""Each site's landscape and colour."""

from collections.abc import Callable
from dataclasses import replace

from engine.parks.cards import Site
from render.kit import palette as ink
from render.kit.canvas import Picture, piece
from render.kit.palette import Colour, Theme
from render.parks.pictures import landmarks
from render.parks.pictures.easel import Easel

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


def colour(site: Site) -> Colour:
    return _LOOKS[site][2]


@piece
def view(site: Site, width: int, height: int) -> Picture:
    landmark, theme, _ = _LOOKS[site]
    art = Easel(width, height, theme, site)
    art.sky(*((50, 50, 18) if site is Site.VALLEY else (76, 38, 6)))
    landmark(art)
    return art.canvas
