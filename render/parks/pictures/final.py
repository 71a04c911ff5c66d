"""The score sheet that ends a game."""

from collections.abc import Sequence

from engine.parks import scoring
from engine.parks.view import View
from render.kit import palette as ink
from render.kit import scoresheet
from render.kit.canvas import Picture
from render.kit.words import clip_name
from render.parks.pictures.figures import MARKER, PHOTO
from render.parks.pictures.packs import LONGEST_NAME
from render.text import _, ngettext

_ICONS = ("pine-tree", PHOTO.name, MARKER.name, "calendar-star", "trophy")


def columns(view: View) -> dict[str, list[int]]:
    """Each source of points, and the total, by seat."""
    finals = view.finals
    return {
        _("Parks"): [final.parks for final in finals],
        _("Photos"): [final.photos for final in finals],
        _("First Hiker"): [final.marker for final in finals],
        _("Year card"): [final.year_points for final in finals],
        _("Total"): [final.total for final in finals],
    }


def sheet(view: View, names: Sequence[str], places: Sequence[int]) -> Picture:
    lines = [
        scoresheet.points(icon, title, points, ink.GOLD if icon == "trophy" else None)
        for icon, (title, points) in zip(_ICONS, columns(view).items(), strict=True)
    ]
    rating = scoring.rating(view.finals[0].total)
    ratings = [(rating, len(scoring.RATING_BANDS) + 1)] if view.rangers else []
    solo = ngettext("A {count}-star year", "A {count}-star year", rating)
    shown = [clip_name(name, LONGEST_NAME) for name in names]
    return scoresheet.final(shown, scoring.result(view), lines, solo, ratings, places)
