"""A server's leaderboard, and a person's own figures."""

from statistics import fmean

from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.hosted import User
from bot.host.tournament.ratings import START
from bot.ui.ids import Id, Verb
from bot.ui.screen import Screen, button, notice
from bot.ui.tournament.controls import turns
from render.games import PRESENTERS
from render.kit.words import count, lines
from render.presenter import Scene
from render.text.formats import ordinal
from render.tournament.ranking import ROWS
from render.tournament.ratings import Leader, leaderboard_scene, rating_chart
from render.tournament.words import Page, paged

HOW_TO_BE_RATED = "Tournament games are rated, and so is one opened with `/game new rated:True`."


def _server(guild_id: int | None) -> int:
    if guild_id is None:
        raise Denied("Each server keeps its own figures. Use this command in one.")
    return guild_id


async def leaderboard(
    host: Host, guild_id: int | None, game: str | None, number: int = 0
) -> Screen:
    """With no `game`, of the one that most people here are rated in."""
    boards = {key: await host.ratings.board(_server(guild_id), key) for key in PRESENTERS}
    sizes = {key: await board.count() for key, board in boards.items()}
    key = game if game in boards else max(sizes, key=sizes.__getitem__)
    title, places = PRESENTERS[key].title, paged(range(sizes[key]), ROWS, number)
    if not places.items:
        return notice(f"Nobody here has a {title} rating yet. {HOW_TO_BE_RATED}")
    leaders = [Leader(*each) for each in await boards[key].best(places.items[0], ROWS)]
    page = Page(leaders, places.number, places.pages)
    pages = [button(label, Id(Verb.LEADERBOARD, 0, n, key)) for label, n in turns(page).items()]
    others = [
        button(PRESENTERS[other].title, Id(Verb.LEADERBOARD, 0, 0, other))
        for other, size in sizes.items()
        if size and other != key
    ]
    return Screen([leaderboard_scene(title, page)], [pages, others])


async def stats(host: Host, guild_id: int | None, user: User) -> Screen:
    scenes = [await _of_game(host, _server(guild_id), user, key) for key in PRESENTERS]
    none = Scene("You have not finished a game on this server yet. `/game new` opens one.")
    return Screen([scene for scene in scenes if scene] or [none])


async def _of_game(host: Host, guild_id: int, user: User, game: str) -> Scene | None:
    outings, title = await host.ratings.outings(guild_id, game, user.id), PRESENTERS[game].title
    if not outings:
        return None
    own = [outing for outing in outings if not outing.finish.forfeit]
    wins = sum(outing.finish.rank == 1 and outing.players > 1 for outing in own)
    text = lines(f"### {title}", f"{count(len(outings), 'game')}, {count(wins, 'win')}.")
    if scores := [outing.finish.score for outing in own]:
        text += f" Best score {max(scores)}, mean {fmean(scores):.1f}."
    board = await host.ratings.board(guild_id, game)
    if not (leader := await board.find(user.id)):
        return Scene(lines(text, f"-# No rating yet. {HOW_TO_BE_RATED}"))
    ratings = [START, *(outing.rating for outing in outings if outing.rating is not None)]
    standing = f"Rating **{leader.rating}**, {ordinal(leader.rank)} of {await board.count()} here."
    return Scene(lines(text, standing), [rating_chart(title, user.name, ratings)])
