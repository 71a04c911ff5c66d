"""`/leaderboard` and `/me stats`."""

from bot.discord.handlers.registry import GameKey, command, control
from bot.discord.handlers.request import Request
from engine.games import GAMES
from render.screens.screen import Screen
from render.screens.tournament import ratings as screens
from render.screens.tournament.controls import LEADERBOARD
from render.tournament.pages import Page, paged
from render.tournament.ranking import ROWS


@command("leaderboard")
@control(LEADERBOARD)
async def leaderboard(request: Request, game: GameKey | None = None) -> Screen:
    """Shows a game's ratings; by default, of the one in which most people here are rated."""
    boards = {key: await request.core.ratings.board(request.server(), key) for key in GAMES}
    sizes = {key: await board.count() for key, board in boards.items()}
    asked = game or request.value
    key = asked if asked in boards else max(sizes, key=sizes.__getitem__)
    page = paged(range(sizes[key]), ROWS, request.number)
    leaders = await boards[key].best(page.number * ROWS, ROWS)
    others = [other for other, size in sizes.items() if size and other != key]
    return screens.leaderboard(key, Page(leaders, page.number, page.pages), others)


@command("me stats")
async def stats(request: Request) -> Screen:
    ratings, user = request.core.ratings, request.user
    return screens.stats(user, [await ratings.figures(request.server(), k, user.id) for k in GAMES])
