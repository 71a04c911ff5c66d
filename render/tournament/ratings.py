"""The leaderboard, and one person's rating over time."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from render import presenter
from render.kit import chart
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Picture
from render.kit.words import lines, short
from render.presenter import Scene
from render.text import _, ngettext, pgettext
from render.tournament.pages import Page
from render.tournament.ranking import TOP, Row, ranking, sheet, shown_name

_MOST_DRAWN = 120
_MOST_DOTTED = 30


class Leader(NamedTuple):
    rank: int
    name: str
    rating: int
    games: int


def games_played(count: int) -> str:
    return ngettext("{count} game", "{count} games", count)


def leaderboard_scene(game: str, page: Page[Leader]) -> Scene:
    said = [
        f"`{each.rank}` **{short(each.name)}** {each.rating} ({games_played(each.games)})"
        for each in page.items
    ]
    picture = presenter.Picture(
        _("The leaderboard above, as a table."), lambda: leaderboard_picture(game, page).png()
    )
    title = page.titled(_("{game} leaderboard", game=game))
    return Scene(lines(f"### {title}", *said), [picture])


def leaderboard_picture(game: str, page: Page[Leader]) -> Picture:
    rows = [Row(each.rank, each.name, [str(each.rating), str(each.games)]) for each in page.items]
    columns = [pgettext("column", "Rating"), pgettext("column", "Games")]
    return ranking(game, page.titled(_("Leaderboard")), columns, rows)


def rating_chart(game: str, name: str, ratings: Sequence[int]) -> presenter.Picture:
    """A chart of `ratings`, which begin with the one before the first game."""
    some = ratings[:: -ceil(len(ratings) / 10)][::-1]
    return presenter.Picture(
        _(
            "A chart of the rating, from first game to last: {list}.",
            list=", ".join(map(str, some)),
        ),
        lambda: rating_picture(game, name, ratings).png(),
    )


def rating_picture(game: str, name: str, ratings: Sequence[int]) -> Picture:
    plot, games = Box(108, TOP + 52, 630, 340), len(ratings) - 1
    subtitle = _("{game} rating: {rating}", game=game, rating=ratings[-1])
    canvas = sheet(shown_name(name), subtitle, plot.h + 140)
    canvas.panel(Box(12, TOP + 12, WIDTH - 24, plot.h + 116), ink.CREAM)
    low, high = chart.axis(canvas, min(ratings), max(ratings), signed=False, plot=plot)
    drawn = sorted({*range(0, games, ceil(games / _MOST_DRAWN)), games})
    path = [
        (plot.x + plot.w * n // games, chart.height_of(ratings[n], low, high, plot)) for n in drawn
    ]
    canvas.line(path, ink.TEAL, 7)
    for x, y in path if games <= _MOST_DOTTED else ():
        canvas.disc(x, y, 9, ink.TEAL)
    canvas.icon("star", *path[-1], 52, ink.GOLD, ink.INK)
    foot = Box(plot.x, plot.bottom + 30, 200, 36)
    canvas.text(pgettext("a chart's first point", "Start"), foot, fill=ink.SLATE)
    canvas.text(games_played(games), foot._replace(x=plot.right - 200), 29, ink.SLATE, "right")
    return canvas
