"""A server's leaderboard, and a person's own figures."""

from collections.abc import Sequence
from statistics import fmean

from bot.core.tournament.ratings import START, Figures
from bot.store.people import Person
from bot.store.tournament import leaders
from render.games import PRESENTERS
from render.kit.words import lines, small
from render.presenter import Scene
from render.screens.ids import Id
from render.screens.names import distinct, name
from render.screens.screen import Button, Screen, say
from render.screens.tournament.controls import LEADERBOARD, page_turns
from render.text import N_, _, ngettext
from render.text.formats import decimal, ordinal
from render.tournament.pages import Page
from render.tournament.ratings import Leader, games_played, leaderboard_scene, rating_chart

_HOW = N_("Tournament games are rated, and so is one opened with `/game new rated:True`.")


def leaderboard(game: str, page: Page[leaders.Leader], other_games: Sequence[str]) -> Screen:
    title = PRESENTERS[game].title
    if not page.items:
        return say(_("Nobody here has a {game} rating yet.", game=title) + " " + _(_HOW))
    names = distinct([each.person for each in page.items])
    rows = [Leader(e.rank, n, e.rating, e.games) for n, e in zip(names, page.items, strict=True)]
    pages = [Button(label, Id(LEADERBOARD, 0, n, game)) for label, n in page_turns(page).items()]
    others = [Button(PRESENTERS[key].title, Id(LEADERBOARD, 0, 0, key)) for key in other_games]
    return Screen([leaderboard_scene(title, Page(rows, page.number, page.pages))], [pages, others])


def stats(person: Person, figures: Sequence[Figures]) -> Screen:
    none = Scene(_("You have not finished a game on this server yet. `/game new` opens one."))
    return Screen([_of_game(person, each) for each in figures if each.played] or [none])


def _of_game(person: Person, figures: Figures) -> Scene:
    played, title = figures.played, PRESENTERS[figures.game].title
    own = [game for game in played if not game.finish.forfeit]
    wins = sum(game.finish.rank == 1 and game.players > 1 for game in own)
    won = ngettext("{count} win", "{count} wins", wins)
    counts = f"{games_played(len(played))}, {won}."
    if scores := [game.finish.score for game in own]:
        mean = decimal(fmean(scores), "0.0")
        counts += " " + _("Best score {best}, mean {mean}.", best=max(scores), mean=mean)
    text = lines(f"### {title}", counts)
    if not (leader := figures.leader):
        return Scene(lines(text, small(_("No rating yet.") + " " + _(_HOW))))
    ratings = [START, *(game.rating for game in played if game.rating is not None)]
    standing = _(
        "Rating **{rating}**, {place} of {count} here.",
        rating=leader.rating,
        place=ordinal(leader.rank),
        count=figures.rated_people,
    )
    return Scene(lines(text, standing), [rating_chart(title, name(person), ratings)])
