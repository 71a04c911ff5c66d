"""`/learn`, `/daily`, `/game review` and `/me history`."""

import asyncio

import discord

from bot.core import daily, learning, refusals, reviewing
from bot.core.history import history_of
from bot.core.playing import Outcome
from bot.discord.handlers.options import game_key
from bot.discord.handlers.registry import Answer, GameKey, command, control
from bot.discord.handlers.request import Request
from engine.games import GAMES
from render.games import PRESENTERS
from render.screens.daily import standing_screen
from render.screens.history import history_screen, review_screen
from render.screens.ids import Verb
from render.screens.screen import Screen


@command("learn")
async def learn(request: Request, game: GameKey) -> Screen:
    outcome = await learning.resume(request.core, request.user, GAMES[game])
    return request.panel(outcome) if outcome else await _begin_lessons(request, game)


@control(Verb.LEARN)
async def learn_picked(request: Request) -> Screen:
    return await learn(request, game_key(request.value))


@control(Verb.LEARN_AGAIN)
async def learn_again(request: Request) -> Screen:
    return await _begin_lessons(request, game_key(request.value))


async def _begin_lessons(request: Request, key: str) -> Screen:
    if not (tutorial := await asyncio.to_thread(PRESENTERS[key].tutorial)):
        raise refusals.NoTutorial
    moves = [lesson.action for lesson in tutorial.lessons]
    setup = GAMES[key], tutorial.players, tutorial.seed, moves
    return request.panel(await learning.start(request.core, request.user, *setup))


@control(Verb.SKIP_LESSONS)
async def skip_lessons(request: Request) -> Screen:
    table = await learning.skip(*await request.at_table())
    return request.panel(Outcome(table, table.number_of(request.user), lessons_over=True))


@command("daily")
async def daily_deal(request: Request, game: GameKey) -> Screen:
    found = await daily.today(request.core, request.user, GAMES[game])
    return request.panel(found) if isinstance(found, Outcome) else standing_screen(found)


@control(Verb.DAILY)
async def daily_picked(request: Request) -> Screen:
    return await daily_deal(request, game_key(request.value))


@command("game review", at_table=True)
@control(Verb.REVIEW, answer=Answer.NEW)
async def review(request: Request) -> Screen:
    return review_screen(await reviewing.review(*await request.at_table()))


@control(Verb.RETRY, answer=Answer.NEW)
async def retry(request: Request) -> Screen:
    return request.panel(await reviewing.retry(*await request.at_table(), request.number))


@command("me history")
@control(Verb.HISTORY)
async def history(request: Request, player: discord.User | None = None) -> Screen:
    picked = int(request.value) % 2**63 if request.value.isdecimal() else None
    rival_id, user_id = player.id if player else picked, request.user.id
    found = await history_of(request.core, user_id, rival_id, request.number)
    return history_screen(found, user_id)
