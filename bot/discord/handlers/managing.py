"""A running table as a whole: its clocks, its seats, its channel and its end."""

import discord

from bot.core import ending, pausing, seats
from bot.core.playing import Outcome
from bot.discord.handlers import opening
from bot.discord.handlers.options import number
from bot.discord.handlers.registry import Answer, Option, command, control
from bot.discord.handlers.request import Request, person_of
from bot.discord.handlers.tree import suggest_tables
from render.screens import managing as screens
from render.screens.ids import Verb
from render.screens.screen import Screen


async def options(request: Request) -> Screen:
    table = await request.table()
    table.player(request.user)
    return screens.options(table, request.user)


@command("game nudge", at_table=True)
@control(Verb.NUDGE, answer=Answer.NEW)
async def nudge(request: Request) -> Screen:
    await pausing.nudge(*await request.at_table())
    return screens.nudged()


@command("game extend", at_table=True)
@control(Verb.EXTEND, answer=Answer.NEW)
async def extend(request: Request, player: discord.User | None = None) -> Screen:
    only, seen = player.id if player else None, request.number if request.control else None
    return screens.extended(await pausing.extend(*await request.at_table(), only, seen))


@command("game pause", at_table=True)
@control(Verb.PAUSE, answer=Answer.NEW)
async def pause(request: Request) -> Screen:
    return screens.voted_to_pause(await pausing.vote_to_pause(*await request.at_table()))


@command("game resume", at_table=True)
@control(Verb.RESUME)
async def resume(request: Request) -> Screen:
    table = await pausing.resume(*await request.at_table())
    return request.panel(Outcome(table, table.number_of(request.user)))


@command("game move", at_table=True, more=lambda: [Option("game", str, suggest=suggest_tables)])
async def move_here(request: Request) -> Screen:
    request.check_can_post()
    await opening.check_played_here(request)
    await pausing.move_here(*await request.at_table())
    return screens.moved()


@command("game end", at_table=True)
@control(Verb.ASK_TO_END)
async def ask_to_end(request: Request) -> Screen:
    table = await request.table()
    ending.check_may_ask(table, request.user)
    return screens.ask_to_end(table, request.user)


@control(Verb.END)
async def end(request: Request) -> Screen:
    return screens.voted_to_end(await ending.end(*await request.at_table()))


@control(Verb.WITHDRAW_VOTE)
async def withdraw_vote(request: Request) -> Screen:
    await ending.withdraw_vote(*await request.at_table())
    return screens.vote_withdrawn()


@control(Verb.CANCEL)
async def cancel(_: Request) -> Screen:
    return screens.unchanged()


@command("game resign", at_table=True)
@control(Verb.ASK_TO_RESIGN)
async def ask_to_resign(request: Request) -> Screen:
    table = await request.table()
    table.player(request.user)
    return screens.ask_to_resign(table)


@control(Verb.RESIGN)
async def resign(request: Request) -> Screen:
    await seats.resign(*await request.at_table())
    return screens.resigned()


@command("game substitute", at_table=True)
async def offer_seat(request: Request, player: discord.User) -> Screen:
    await seats.offer(*await request.at_table(), person_of(player))
    return screens.seat_offered(request.user, person_of(player))


@command("game replace", at_table=True)
async def ask_to_replace(request: Request, player: discord.User) -> Screen:
    return await _ask_to_replace(request, player.id)


@control(Verb.ASK_TO_REPLACE)
async def ask_to_join_vote(request: Request) -> Screen:
    return await _ask_to_replace(request, number(request.value))


async def _ask_to_replace(request: Request, absent_id: int) -> Screen:
    table = await request.table()
    return screens.ask_to_replace(table, seats.check_replaceable(table, request.user, absent_id))


@control(Verb.REPLACE)
async def vote_to_replace(request: Request) -> Screen:
    table = await seats.vote_to_replace(*await request.at_table(), number(request.value))
    return screens.voted_to_replace(table, number(request.value))
