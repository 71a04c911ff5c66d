"""The score sheets: one for each season, and one for the game."""

from collections.abc import Sequence

from engine.camping.cards import SEASONS
from engine.camping.scoring import RATING_BANDS
from engine.camping.view import View
from engine.game import Result
from render.camping.pictures import parts, symbols
from render.kit import palette as ink
from render.kit import scenery, scoresheet
from render.kit.canvas import MARGIN, WIDTH, Canvas, Picture
from render.kit.scoresheet import Line, points, table, table_height


def _money(icon: str, label: str, values: Sequence[int]) -> Line:
    return Line(icon, label, [parts.short_money(v) if v else "" for v in values], ink.LEAF)


def season(view: View, names: Sequence[str]) -> Picture:
    sheets = [neighbour.camp.sheets[-1] for neighbour in view.seats]
    scored = len(view.seats[0].camp.sheets)
    lines = [
        points("map-marker", "Filled sites", [s.sites for s in sheets]),
        points("home", "Cabins", [s.cabins for s in sheets]),
        points("star", "Correct tiles", [s.correct_tiles for s in sheets]),
        points("rv-truck", "Most Premiums", [s.most_premiums for s in sheets]),
        points("paw", "Animals", [s.animals for s in sheets]),
        points("check-circle", "Tidy", [s.tidy for s in sheets]),
        points("fire", "Unkempt", [s.unkempt for s in sheets]),
        points("plus-thick", "This season", [s.points for s in sheets], ink.BUTTER),
        points(symbols.POINTS, "Score", [s.score for s in sheets], ink.BARK),
        _money(symbols.MONEY, "Income", [s.income for s in sheets]),
        _money("hand-coin", "Fundraising", [s.fundraising for s in sheets]),
    ]
    top = scenery.BANNER_HEIGHT + 14 + parts.roster_height(len(sheets)) + 4
    canvas = Canvas(WIDTH, top + table_height(lines) + 20, ink.SAND)
    subtitle = f"Season {scored} of {SEASONS}"
    canvas.place(scenery.banner(ink.AUTUMN, "Score sheet", subtitle), 0, 0)
    scores = [s.score for s in sheets]
    parts.roster(canvas, names, scores, scenery.BANNER_HEIGHT + 14, MARGIN, ink.SAND)
    table(canvas, top, range(len(sheets)), lines)
    return canvas


def final(view: View, names: Sequence[str]) -> Picture:
    finals = view.finals
    lines = [
        points("calendar", "Seasons", [f.seasons for f in finals]),
        points("hammer", "Tokens drawn", [f.tokens for f in finals]),
        points(symbols.MONEY, "Money", [f.money for f in finals]),
        points("star", "Amenity stars", [f.stars for f in finals]),
        points("medal", "Bonus cards", [sum(points for _, points in f.bonuses) for f in finals]),
        points(symbols.POINTS, "Total", [f.total for f in finals], ink.GOLD),
    ]
    result = Result.ranked([(final.total,) for final in finals])
    ratings = [(final.rating, len(RATING_BANDS) + 1) for final in finals]
    return scoresheet.final(names, result, lines, f"A {finals[0].rating}-star campground", ratings)
